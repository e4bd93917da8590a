//! Making a backup, and restoring one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::tasks::{IoTaskPool, Task};
use bevy_egui::egui::Ui;

use crate::calendar::Day;
use crate::files::backup::{Backup, BackupError, EXTENSION, Restored};
use crate::files::players::Players;
use crate::files::store::{Access, Store};
use crate::files::text::file_name;
use crate::game::platform::{
    FileDialog, IS_PAGE, Saved, SharedStore, Wake, load_shared_again, players_own_files,
};
use crate::game::step::Step;
use crate::game::ui::{Notice, Text, tr};
use crate::text_key::key;

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum BackupRequest {
    Make,
    Restore,
}

/// It gives nothing if it is cancelled.
type OpenDialog = Task<Option<(BackupRequest, PathBuf)>>;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<BackupRequest>()
        .add_systems(Update, ask_for_file.in_set(Step::View));
}

/// In a row that runs from the right.
pub(super) fn buttons(ui: &mut Ui, text: &Text, commands: &mut Commands) {
    for (request, key) in [
        (BackupRequest::Restore, key!("backup-restore")),
        (BackupRequest::Make, key!("backup-make")),
    ] {
        if ui.button(tr!(text, key)).clicked() {
            commands.write_message(request);
        }
    }
}

fn ask_for_file(
    mut requests: MessageReader<BackupRequest>,
    mut wake: ResMut<Wake>,
    mut asking: Local<Option<OpenDialog>>,
    mut commands: Commands,
) {
    if let Some(&request) = requests.read().last().filter(|_| asking.is_none()) {
        // A phone offers no file of a kind that it does not know.
        let dialog = match IS_PAGE {
            true => FileDialog::new(),
            false => FileDialog::new().add_filter("Runout", &[EXTENSION]),
        };
        let name = format!("backup-{}.{EXTENSION}", Day::today());
        *asking = Some(IoTaskPool::get().spawn(async move {
            let file = match request {
                BackupRequest::Make => dialog.set_file_name(name).save_file().await,
                BackupRequest::Restore => dialog.pick_file().await,
            };
            Some((request, file?.into()))
        }));
    }
    if let Some((request, path)) = wake.collect(&mut asking).flatten() {
        commands.queue(move |world: &mut World| carry_out(world, request, &path));
    }
}

pub(super) fn carry_out(world: &mut World, request: BackupRequest, path: &Path) {
    let store = Store::clone(world.resource::<SharedStore>());
    let (text, file) = (world.resource::<Text>().clone(), file_name(path));
    let words = match request {
        BackupRequest::Make => match make(world, &store, path) {
            Ok(()) => tr!(text, "backup-made", file = file),
            Err(error) => tr!(text, "backup-not-made", cause = cause(&text, error)),
        },
        BackupRequest::Restore => match restore(world, &store, path, &text) {
            Ok(restored) => outcome(&text, &restored),
            Err(error) => {
                let cause = cause(&text, error);
                tr!(text, "backup-not-restored", file = file, cause = cause)
            }
        },
    };
    world.write_message(Notice(words));
}

fn make(world: &World, store: &Store, path: &Path) -> Result<(), BackupError> {
    let players = world.resource::<Saved<Players>>();
    let bytes = Backup::of(store, players, players_own_files(world))?.to_bytes()?;
    Ok(store.storage().write(path, &bytes, Access::Usual)?)
}

fn restore(
    world: &mut World,
    store: &Store,
    path: &Path,
    text: &Text,
) -> Result<Restored, BackupError> {
    let backup = Backup::read(store.storage().open(path)?)?;
    let mut players = world.resource_mut::<Saved<Players>>();
    let restored = backup.restore(store, &mut players, &tr!(text, "backup-unnamed"))?;
    load_shared_again(world);
    Ok(restored)
}

fn outcome(text: &Text, restored: &Restored) -> String {
    let (names, files) = (restored.players.join(", "), restored.shared_files);
    let mut sentences = vec![match (restored.players.is_empty(), files) {
        (true, 0) => tr!(text, "backup-nothing-new"),
        (true, _) => tr!(text, "backup-restored-files", files = files),
        (false, _) => tr!(text, "backup-restored", names = names),
    }];
    if restored.left_out > 0 {
        sentences.push(tr!(text, "backup-no-room", count = restored.left_out));
    }
    text.paragraph(&sentences)
}

fn cause(text: &Text, error: BackupError) -> String {
    match error {
        BackupError::NotABackup => tr!(text, "backup-not-one"),
        BackupError::Newer => tr!(text, "backup-newer"),
        BackupError::Damaged => tr!(text, "backup-damaged"),
        BackupError::TooLarge => tr!(text, "backup-too-large"),
        BackupError::ForbiddenPath(path) => tr!(text, "backup-forbidden-path", path = path),
        BackupError::Storage(error) => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::store::tests::Scratch;
    use crate::game::platform::{Launch, RackHistory, Settings};
    use crate::game::testing::{TestGame, source_files};
    use crate::matches::rating::Progress;
    use crate::training::my_table::MyTables;

    fn summary(game: &TestGame) -> serde_json::Value {
        serde_json::json!([
            ***game.get::<Saved<Progress>>(),
            ***game.get::<Saved<MyTables>>(),
            game.get::<Settings>(),
            game.get::<RackHistory>().files().len(),
        ])
    }

    #[test]
    fn a_released_games_folder_moves_to_a_new_device_and_is_in_use_at_once() {
        let [old, new, elsewhere] = [(); 3].map(|()| Scratch::new());
        for (name, text) in source_files("tests/fixtures/data-folder") {
            old.write(&name, text);
        }
        let [mut old, mut new] =
            [&old, &new].map(|it| TestGame::launch(Launch::default(), it.store()));
        let (path, untouched) = (elsewhere.0.join("all.runout"), summary(&new));
        carry_out(old.world_mut(), BackupRequest::Make, &path);
        carry_out(new.world_mut(), BackupRequest::Restore, &path);
        new.frames(3);
        assert_ne!(summary(&old), untouched);
        assert_eq!(summary(&new), summary(&old));
        assert_eq!(new.get::<Saved<Players>>().all.len(), 3);
    }
}
