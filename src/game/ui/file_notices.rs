//! The store's faults, in the player's language.

use bevy::prelude::*;

use crate::files::store::{FileNotice, FileProblem};
use crate::files::text::file_name;
use crate::game::platform::SharedStore;
use crate::game::step::Step;
use crate::game::ui::{Notice, Text, tr};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, report_faults.in_set(Step::View));
}

fn report_faults(saves: Res<SharedStore>, text: Res<Text>, mut notices: MessageWriter<Notice>) {
    for notice in saves.take_notices() {
        notices.write(Notice(in_words(notice, &text)));
    }
}

fn in_words(notice: FileNotice, text: &Text) -> String {
    let file = file_name(&notice.file);
    match notice.problem {
        FileProblem::Damaged { cause, kept_as } => {
            let kept = file_name(&kept_as);
            tr!(
                text,
                "store-damaged",
                file = file,
                cause = cause,
                kept = kept
            )
        }
        FileProblem::Newer { kept_as, .. } => {
            tr!(text, "store-newer", file = file, kept = file_name(&kept_as))
        }
        FileProblem::DiskFull => tr!(text, "store-disk-full", file = file),
        FileProblem::ReadOnly => tr!(text, "store-read-only", file = file),
        FileProblem::Busy => tr!(text, "store-busy", file = file),
        FileProblem::NoHome => tr!(text, "store-no-home"),
        #[cfg(target_arch = "wasm32")]
        FileProblem::BrowserFull => tr!(text, "store-browser-full"),
        #[cfg(target_arch = "wasm32")]
        FileProblem::BrowserRefuses => tr!(text, "store-browser-refuses"),
        FileProblem::Failed { cause } => tr!(text, "store-failed", file = file, cause = cause),
    }
}
