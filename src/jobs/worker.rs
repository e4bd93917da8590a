//! What a page's workers run. They are built without Bevy, and `web/worker.js` calls this.

use std::any::type_name;

use super::*;
use crate::attachment::{from_message, to_message};

/// `kind` is the name of the job's type. The job and its output are messages.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub fn run_job(kind: &str, job: Vec<u8>) -> Result<Vec<u8>, String> {
    macro_rules! run_if_named {
        ($($(#[$condition:meta])* $job:ty,)+) => {$(
            $(#[$condition])*
            if kind == type_name::<$job>() {
                return run::<$job>(job).map_err(|error| format!("{kind}: {error}"));
            }
        )+};
    }
    with_every_job!(run_if_named);
    Err(format!("{kind} is no job"))
}

fn run<J: Job>(job: Vec<u8>) -> serde_json::Result<Vec<u8>> {
    to_message(&from_message::<J>(job)?.run())
}

/// Otherwise a panic would reach the page as `unreachable`, and no more.
#[cfg(all(target_arch = "wasm32", not(test)))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|it| wasm_bindgen::throw_str(&it.to_string())));
}
