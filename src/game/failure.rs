//! When the game cannot start or go on: another back end is tried, or the player is told why.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;

use crate::calendar::seconds_since_1970;
use crate::files::store::Store;
use crate::game::platform::desktop::{back_end, message_box};
use crate::game::ui::{Text, tr};
use crate::text_key::{TextKey, key};

const LOG_FILE: &str = "runout.log";
/// A back end that has drawn this many frames works.
const PROOF_FRAMES: u32 = 5;

/// Bevy panics when it finds no device, so what it was doing is all that tells the cause.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StartupStage {
    Display,
    Graphics,
    Playing,
}

#[derive(Resource, Clone)]
pub(super) struct Failures {
    text: Text,
    log: PathBuf,
    /// It stays locked while a failure is told, so that only the first is.
    stage: Arc<Mutex<StartupStage>>,
}

pub(super) fn plugin(app: &mut App) {
    let has_drawn = |frames: Res<FrameCount>| frames.0 == PROOF_FRAMES;
    app.insert_resource(RenderErrorHandler(|error, world, _| {
        world.resource::<Failures>().fail(
            key!("graphics-lost"),
            &format!("{:?}: {}", error.ty, error.description),
        )
    }))
    .add_systems(
        Last,
        (|failures: Res<Failures>| failures.enter(StartupStage::Playing)).run_if(has_drawn),
    );
}

impl Failures {
    /// From now on a panic ends the game with a message.
    pub fn new(text: Text, store: &Store) -> Self {
        let log = store.data_path(LOG_FILE);
        let failures = Self {
            text,
            log: log.unwrap_or_else(|| std::env::temp_dir().join(LOG_FILE)),
            stage: Arc::new(StartupStage::Playing.into()),
        };
        let hooked = failures.clone();
        std::panic::set_hook(Box::new(move |panic| {
            hooked.fail(key!("game-failed"), &panic.to_string())
        }));
        failures
    }

    pub fn enter(&self, stage: StartupStage) {
        *self.stage.lock().unwrap_or_else(PoisonError::into_inner) = stage;
    }

    fn fail(&self, in_play: TextKey, cause: &str) -> ! {
        let stage = self.stage.lock().unwrap_or_else(PoisonError::into_inner);
        let is_logged = self.write_log(*stage, cause).is_ok();
        let key = match *stage {
            StartupStage::Display => key!("no-display"),
            StartupStage::Graphics => {
                back_end::start_again_with_next();
                key!("no-adapter")
            }
            StartupStage::Playing => in_play,
        };
        let details = if is_logged {
            tr!(self.text, "see-log", file = self.log.display().to_string())
        } else {
            cause.into()
        };
        let words = format!("{}\n{details}", tr!(self.text, key));
        let _ = writeln!(io::stderr(), "{words}");
        if !io::stderr().is_terminal() {
            message_box::show_error(&words);
        }
        std::process::exit(1)
    }

    fn write_log(&self, stage: StartupStage, cause: &str) -> io::Result<()> {
        self.log.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().create(true).append(true).open(&self.log)?;
        let (time, version) = (seconds_since_1970(), env!("CARGO_PKG_VERSION"));
        let trace = std::backtrace::Backtrace::capture();
        writeln!(
            file,
            "{time} runout {version}, {stage:?}, {:?}: {cause}\n{trace}",
            back_end::back_end()
        )
    }
}
