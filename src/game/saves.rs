//! The store as Bevy resources, and its faults as notices.

use std::path::Path;

use super::prelude::*;
use crate::files::store::{self, Document, Problem, Store, Stored};

#[derive(Resource, Deref)]
pub(super) struct Saves(pub(super) Store);

/// A stored document. `init_resource` loads it; `update` and `replace` save it.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Saved<D: Document>(Stored<D>);

impl<D: Document> FromWorld for Saved<D> {
    fn from_world(world: &mut World) -> Self {
        Self(world.resource::<Saves>().load())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_faults.in_set(Step::View));
}

fn report_faults(saves: Res<Saves>, text: Res<Text>, mut notices: MessageWriter<Notice>) {
    for notice in saves.take_notices() {
        notices.write(Notice(in_words(notice, &text)));
    }
}

fn in_words(notice: store::Notice, text: &Text) -> String {
    let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let file = name(&notice.file);
    match notice.problem {
        Problem::Damaged { cause, kept_as } => {
            let kept = name(&kept_as);
            tr!(
                text,
                "store-damaged",
                file = file,
                cause = cause,
                kept = kept
            )
        }
        Problem::Newer { kept_as, .. } => {
            tr!(text, "store-newer", file = file, kept = name(&kept_as))
        }
        Problem::DiskFull => tr!(text, "store-disk-full", file = file),
        Problem::ReadOnly => tr!(text, "store-read-only", file = file),
        Problem::Busy => tr!(text, "store-busy", file = file),
        Problem::NoHome => tr!(text, "store-no-home"),
        Problem::Failed { cause } => tr!(text, "store-failed", file = file, cause = cause),
    }
}
