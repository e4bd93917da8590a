//! The people who play on this machine. Each has a folder for their own saves.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::store::{Document, Migration, Store, Stored, only_gained_fields};
use super::text::file_name;

/// In characters.
pub(crate) const LONGEST_NAME: usize = 16;
pub(crate) const MOST_PLAYERS: usize = 8;
pub(super) const FOLDER: &str = "players";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Player {
    /// Names the folder, so that a name is never a path. Number 0 has the data folder itself, which
    /// is where the saves of a release without players are.
    pub number: u32,
    /// Empty until it is given.
    pub name: String,
    /// Among the faces that the game offers.
    #[serde(default)]
    pub face: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Players {
    pub all: Vec<Player>,
    /// In memory, the player of this copy of the game. In the file, the one that the next start is for.
    pub current: u32,
    /// No number is used twice, since a removed player's folder stays.
    last_number: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum PlayerChange {
    Choose(u32),
    /// The new player becomes the current one.
    Add(String),
    RenameCurrent(String),
    ChooseFace(u8),
    /// Anyone but the current player.
    Remove(u32),
}

impl Default for Players {
    fn default() -> Self {
        Self {
            all: vec![Player::default()],
            current: 0,
            last_number: 0,
        }
    }
}

impl Players {
    pub(crate) fn name(&self) -> &str {
        self.get(self.current).map_or("", |it| &it.name)
    }

    pub(crate) fn face(&self) -> u8 {
        self.get(self.current).map_or(0, |it| it.face)
    }

    pub(crate) fn store(&self, root: &Store) -> Store {
        Self::store_of(self.current, root)
    }

    pub(super) fn store_of(number: u32, root: &Store) -> Store {
        match number {
            0 => root.clone(),
            number => root.within(&format!("{FOLDER}/{number}")),
        }
    }

    /// The numbers of those who have this name, in any letter case.
    pub(crate) fn named(&self, name: &str) -> Vec<u32> {
        let same = (self.all.iter()).filter(|it| it.name.to_lowercase() == name.to_lowercase());
        same.map(|it| it.number).collect()
    }

    fn get(&self, number: u32) -> Option<&Player> {
        self.all.iter().find(|it| it.number == number)
    }

    fn edit(&mut self, number: u32, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.all.iter_mut().find(|it| it.number == number) {
            change(player);
        }
    }

    /// Puts the player on the list if they are not, and there is room.
    fn choose(&mut self, player: Player) {
        let number = player.number;
        if self.get(number).is_none() && self.all.len() < MOST_PLAYERS {
            self.all.push(player);
        }
        if self.get(number).is_some() {
            self.current = number;
            self.last_number = self.last_number.max(number);
        }
    }

    fn unused_number(&self, folders: &[u32]) -> u32 {
        let highest = (self.all.iter().map(|it| it.number)).fold(self.last_number, u32::max);
        let mut numbers = (highest..=u32::MAX).skip(1).chain(1..highest);
        let unused = numbers.find(|&it| self.get(it).is_none() && !folders.contains(&it));
        unused.unwrap_or_default()
    }
}

impl Stored<Players> {
    pub(crate) fn apply(&mut self, change: PlayerChange, root: &Store) {
        let own = self.get(self.current).cloned().unwrap_or_default();
        let folders = (root.data_path(FOLDER)).map_or(Vec::new(), |it| root.storage().list(&it));
        let folders = Vec::from_iter(folders.iter().flat_map(|it| file_name(&it.0).parse()));
        self.update(move |players| {
            // Another copy of the game may have chosen someone else, or removed this player.
            players.choose(own.clone());
            match change.clone() {
                PlayerChange::Choose(number) => {
                    players.current = players.get(number).map_or(players.current, |_| number)
                }
                PlayerChange::Add(name) => {
                    let number = players.unused_number(&folders);
                    players.choose(Player {
                        number,
                        name,
                        face: 0,
                    });
                }
                PlayerChange::RenameCurrent(name) => players.edit(own.number, |it| it.name = name),
                PlayerChange::ChooseFace(face) => players.edit(own.number, |it| it.face = face),
                PlayerChange::Remove(number) => {
                    (players.all).retain(|it| it.number != number || number == players.current)
                }
            }
        });
    }
}

/// As much of `name` as a player may have.
pub(crate) fn fit_name(name: &str) -> String {
    let letters = name.chars().filter(|it| !it.is_control());
    letters.take(LONGEST_NAME).collect()
}

impl Document for Players {
    const FILE: &'static str = "players.json";
    const VERSION: u64 = 2;
    const MIGRATIONS: &'static [Migration] = &[only_gained_fields];

    fn check(&self) -> Result<(), String> {
        if self.all.len() > MOST_PLAYERS || self.all.iter().any(|it| it.name != fit_name(&it.name))
        {
            return Err(format!(
                "`all` may have {MOST_PLAYERS} names, each one line of {LONGEST_NAME} characters"
            ));
        }
        if self.all.iter().any(|it| self.get(it.number) != Some(it)) {
            return Err("two players have one `number`".into());
        }
        let current = self.get(self.current).map(|_| ());
        current.ok_or("`current` is nobody's number".into())
    }

    /// Everyone with a number of their own stays, under what fits of their name.
    fn repair(fields: &mut Map<String, Value>) {
        let number_in = |value: &Value| u32::try_from(value.as_u64()?).ok();
        let old = Value::Object(std::mem::take(fields));
        let mut players = Self {
            all: Vec::new(),
            current: 0,
            last_number: number_in(&old["last_number"]).unwrap_or(0),
        };
        for entry in old["all"].as_array().into_iter().flatten() {
            if let Some(number) = number_in(&entry["number"]) {
                let name = fit_name(entry["name"].as_str().unwrap_or_default());
                let face = number_in(&entry["face"]).and_then(|it| it.try_into().ok());
                players.choose(Player {
                    number,
                    name,
                    face: face.unwrap_or(0),
                });
            }
        }
        let current = number_in(&old["current"]).and_then(|it| players.get(it));
        players.choose(current.or(players.all.first()).cloned().unwrap_or_default());
        if let Value::Object(repaired) = json!(players) {
            *fields = repaired;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PlayerChange::*;
    use super::*;
    use crate::files::store::tests::{Scratch, fixture, open_fixture};

    fn list(players: &Players) -> Vec<(u32, &str)> {
        Vec::from_iter(players.all.iter().map(|it| (it.number, &*it.name)))
    }

    fn stored(text: &str) -> (Scratch, Store, Stored<Players>) {
        let scratch = Scratch::new();
        scratch.write(Players::FILE, text);
        let store = scratch.store();
        let players = store.load();
        (scratch, store, players)
    }

    #[test]
    fn stored_players_open_and_no_folder_is_used_twice() {
        let players: Players = open_fixture(fixture!("players.json"));
        assert!(players.name() == "Дарья" && players.named("ZOË") == [0]);
        let (scratch, store, mut players) = stored(fixture!("players.json"));
        for change in [Remove(2), Remove(3), Add("../x".into())] {
            players.apply(change, &store);
        }
        assert_eq!(list(&players), [(0, "Zoë"), (2, "Дарья"), (5, "../x")]);
        let own = players.store(&store).data_path("");
        assert_eq!(own, Some(scratch.0.join("players/5")));
    }

    #[test]
    fn each_player_keeps_a_face() {
        let players: Players = open_fixture(fixture!("players-2.json"));
        assert_eq!((players.name(), players.face()), ("Дарья", 5));
        let (_scratch, store, mut players) = stored(fixture!("players.json"));
        players.apply(ChooseFace(7), &store);
        let saved = store.load::<Players>();
        assert_eq!(
            Vec::from_iter(saved.all.iter().map(|it| it.face)),
            [0, 7, 0]
        );
    }

    #[test]
    fn a_fault_in_one_player_costs_no_other() {
        for (sound, damaged, last) in [
            ("王小明", "Seventeen letters", Some("Seventeen letter")),
            ("王小明", r"two\nlines", Some("twolines")),
            (r#""王小明""#, "7", Some("")),
            (r#""number":3"#, r#""number":3,"age":9"#, Some("王小明")),
            (r#""last_number":4"#, r#""last":4"#, Some("王小明")),
            (r#""number":3"#, r#""number":-3"#, None),
            (r#""number":3"#, r#""number":2"#, None),
        ] {
            let (_scratch, store, players) =
                stored(&fixture!("players.json").replace(sound, damaged));
            let mut expected = vec![(0, "Zoë"), (2, "Дарья")];
            expected.extend(last.map(|name| (3, name)));
            assert_eq!((list(&players), players.current), (expected, 2));
            assert_eq!(*store.load::<Players>(), *players);
            assert_eq!(store.take_notices().len(), 1);
        }
    }

    #[test]
    fn a_folder_that_exists_is_not_given_out_when_the_list_is_lost() {
        let (scratch, store, mut players) = stored(r#"{"version":1,"all":[{"#);
        scratch.write("players/1/progress.json", "");
        scratch.write("players/2/progress.json", "");
        players.apply(Add("New".into()), &store);
        assert_eq!(list(&players), [(0, ""), (3, "New")]);
    }

    #[test]
    fn a_copy_of_the_game_keeps_its_player_whatever_another_does() {
        for change in [RenameCurrent("Dasha".into()), Remove(0), Choose(9)] {
            for others in [vec![Choose(3)], vec![Add("Bo".into()), Remove(2)]] {
                let (scratch, store, mut first) = stored(fixture!("players.json"));
                let mut second = scratch.store().load::<Players>();
                others.into_iter().for_each(|it| second.apply(it, &store));
                let theirs = second.current;
                first.apply(change.clone(), &store);
                second.apply(RenameCurrent("Other".into()), &store);
                let is_renamed = matches!(change, RenameCurrent(_));
                assert_eq!((first.current, first.name() == "Dasha"), (2, is_renamed));
                assert_eq!((second.current, second.name()), (theirs, "Other"));
                assert_eq!(second.named(first.name()), [2]);
            }
        }
    }
}
