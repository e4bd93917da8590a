//! The store as Bevy resources, and whose saves they hold.

use bevy::prelude::*;

use super::Settings;
use crate::files::players::Players;
use crate::files::store::{Archive, Document, Store, Stored};
use crate::game::mode::Mode;
use crate::matches::{MATCHES_FOLDER, RackRecord, SavedMatches};

/// What everyone at this machine shares.
#[derive(Resource, Deref)]
pub(crate) struct SharedStore(pub Store);

/// A stored document. `init_resource` loads one that is shared; `update` and `replace` save it.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Saved<D: Document>(Stored<D>);

impl<D: Document> FromWorld for Saved<D> {
    fn from_world(world: &mut World) -> Self {
        let load = |world: &mut World| {
            let saved = Self(world.resource::<SharedStore>().load());
            world.insert_resource(saved);
        };
        world.get_resource_or_init::<SharedLoaders>().0.push(load);
        Self(world.resource::<SharedStore>().load())
    }
}

#[derive(Resource, Default)]
struct SharedLoaders(Vec<fn(&mut World)>);

/// For when a backup has brought files that were not there.
pub(crate) fn load_shared_again(world: &mut World) {
    for load in world.resource::<SharedLoaders>().0.clone() {
        load(world);
    }
    let settings = Settings::clone(world.resource::<Saved<Settings>>());
    world.insert_resource(settings);
}

/// The names of the files and folders that each player has for themselves.
pub(crate) fn players_own_files(world: &World) -> &[&'static str] {
    &world.resource::<PlayerResources>().files
}

/// The current player's.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct MatchesInProgress(SavedMatches);

/// The records of the current player's finished racks.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct RackHistory(Archive<RackRecord>);

/// How to load each resource that belongs to a player, and whose they are now.
#[derive(Resource)]
struct PlayerResources {
    loaders: Vec<fn(&mut World, &Store)>,
    files: Vec<&'static str>,
    player: u32,
}

pub(crate) trait PerPlayer {
    /// Loads the current player's, and another's whenever the player changes.
    fn save_per_player<D: Document>(&mut self) -> &mut Self;
}

impl PerPlayer for App {
    fn save_per_player<D: Document>(&mut self) -> &mut Self {
        add_loader(self.world_mut(), |world, store| {
            world.insert_resource(Saved::<D>(store.load()))
        });
        let mut resources = self.world_mut().resource_mut::<PlayerResources>();
        resources.files.push(D::FILE);
        self
    }
}

pub(super) fn plugin(app: &mut App) {
    let world = app.init_resource::<Saved<Players>>().world_mut();
    let player = world.resource::<Saved<Players>>().current;
    world.insert_resource(PlayerResources {
        loaders: Vec::new(),
        // Earlier releases kept all of a player's matches in the last.
        files: vec![RackRecord::FILE, MATCHES_FOLDER, "matches.json"],
        player,
    });
    add_loader(world, |world, store| {
        world.insert_resource(MatchesInProgress(SavedMatches::load(store)));
        world.insert_resource(RackHistory(Archive::open(store)));
    });
    // The mode is entered afresh in the same frame, so nothing of one player's is saved as another's.
    app.add_systems(PreUpdate, change_player);
}

fn players_store(world: &World) -> Store {
    world
        .resource::<Saved<Players>>()
        .store(world.resource::<SharedStore>())
}

fn add_loader(world: &mut World, load: fn(&mut World, &Store)) {
    load(world, &players_store(world));
    world.resource_mut::<PlayerResources>().loaders.push(load);
}

fn change_player(world: &mut World) {
    let player = world.resource::<Saved<Players>>().current;
    if std::mem::replace(&mut world.resource_mut::<PlayerResources>().player, player) != player {
        let store = players_store(world);
        for load in world.resource::<PlayerResources>().loaders.clone() {
            load(world, &store);
        }
        world.resource_mut::<NextState<Mode>>().set(Mode::Classic);
    }
}
