//! Jobs are sent to Web Workers as messages, since a static host cannot grant shared memory.

use std::any::type_name;

use bevy::tasks::{AsyncComputeTaskPool, Task};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::attachment::{from_message, to_message};
use crate::jobs::Job;

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    type SentJob;
    #[wasm_bindgen(js_name = sendJob)]
    fn send_job(kind: &str, job: Vec<u8>) -> SentJob;
    #[wasm_bindgen(method, getter)]
    fn output(this: &SentJob) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &SentJob);
}

/// A job whose task is dropped must not keep a worker from the next.
struct CancelOnDrop(SentJob);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// A job that fails panics here, as it would on a thread.
pub(crate) fn spawn<J: Job>(job: J) -> Task<J::Output> {
    let kind = type_name::<J>();
    let sent = CancelOnDrop(send_job(kind, to_message(&job).expect(kind)));
    AsyncComputeTaskPool::get().spawn_local(async move {
        let output = JsFuture::from(sent.0.output()).await.expect(kind);
        drop(sent);
        from_message(Uint8Array::from(output).to_vec()).expect(kind)
    })
}
