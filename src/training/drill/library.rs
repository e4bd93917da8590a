//! The drills that come with the game, and the player's own.

use std::path::{Path, PathBuf};

use super::{Drill, MAX_BYTES};
use crate::files::store::Store;
use crate::files::text::file_name;

/// Of the player's own drills, in the data folder.
pub(crate) const FOLDER: &str = "drills";
/// More than anyone can practise, and few enough to read at once.
const MAX_OWN: usize = 200;

macro_rules! shipped {
    ($($id:literal),+) => {
        &[$(($id, include_str!(concat!("../../../assets/drills/", $id, ".toml")))),+]
    };
}

/// In the order in which they are best learnt.
pub(super) const SHIPPED: &[(&str, &str)] = shipped!(
    "stop",
    "follow",
    "draw",
    "stun",
    "cut",
    "long-pot",
    "along-the-rail",
    "speed",
    "one-rail",
    "two-rails",
    "bank",
    "kick",
    "swerve",
    "jump",
    "safety",
    "run-out",
    "ghost",
    "snooker-long-blue",
    "snooker-blacks",
    "snooker-colours",
    "snooker-line-up",
    "carom-big-ball",
    "carom-cushions-first",
    "lesson-ghost-ball",
    "lesson-stop",
    "lesson-90",
    "lesson-30",
    "lesson-draw",
    "lesson-speed",
    "lesson-throw",
    "lesson-squirt",
    "lesson-two-to-one",
    "lesson-corner-five",
    "lesson-break",
    "lesson-patterns",
    "lesson-key-ball",
    "lesson-clusters",
    "lesson-safety"
);

/// The ids of the shipped lessons, in order.
pub(crate) fn lessons() -> impl Iterator<Item = &'static str> {
    (SHIPPED.iter().map(|it| it.0)).filter(|id| id.starts_with("lesson-"))
}

#[derive(Debug, Default)]
pub(crate) struct Library {
    /// Each with the id that its scores are kept under: for the player's own, the file's name.
    pub drills: Vec<(String, Drill)>,
    /// Files that could not be used, and why.
    pub refused: Vec<(PathBuf, String)>,
}

impl Library {
    /// With every `.toml` file in the store's [`FOLDER`].
    pub(crate) fn load(store: &Store) -> Self {
        let mut library = Self::default();
        for (id, text) in SHIPPED {
            library.add(Path::new(id), Drill::parse(text));
        }
        let mut paths = store.files_in(FOLDER, &["toml"]);
        paths.sort();
        if let Some(path) = paths.get(MAX_OWN) {
            library.add(
                path,
                Err(format!("only the first {MAX_OWN} drills are read")),
            );
        }
        for path in paths.iter().take(MAX_OWN) {
            let text = store
                .read_text(path, MAX_BYTES)
                .map_err(|it| it.to_string());
            library.add(path, text.and_then(|text| Drill::parse(&text)));
        }
        library
    }

    fn add(&mut self, path: &Path, drill: Result<Drill, String>) {
        match drill {
            Ok(drill) => self.drills.push((file_name(path), drill)),
            Err(cause) => self.refused.push((path.to_owned(), cause)),
        }
    }
}
