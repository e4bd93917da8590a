//! A shipped puzzle as a link.

use bevy::prelude::*;

use super::Puzzles;
use crate::game::mode::Mode;
use crate::game::modes::Entrance;
use crate::game::platform::{FollowedLink, LinkKind, as_link};
use crate::game::step::Step;
use crate::game::ui::{Notice, Text, tr};
use crate::training::puzzle::{self, Puzzle, PuzzleSet, SHIPPED};

/// Of a puzzle's id, in hexadecimal.
const DIGITS: usize = 8;

/// Exists until the mode has opened on it.
#[derive(Resource)]
struct LinkedPuzzle(&'static Puzzle);

pub(super) fn plugin(app: &mut App) {
    let set_out = set_out.run_if(resource_exists::<LinkedPuzzle>);
    app.add_systems(Update, follow.in_set(Step::Input))
        .add_systems(OnEnter(Mode::Puzzles), set_out.after(super::enter));
}

/// A player's own mistakes are in nobody else's game.
pub(super) fn to(puzzles: &Puzzles) -> Option<String> {
    let (mark, id) = (LinkKind::Puzzle.mark(), puzzles.puzzle.id());
    (puzzles.set != PuzzleSet::Mistakes).then(|| as_link(&format!("{mark}{id:0DIGITS$x}")))
}

fn named_in(text: &str) -> Option<&'static Puzzle> {
    let text = text.to_ascii_lowercase();
    let (_, rest) = text.rsplit_once(LinkKind::Puzzle.mark())?;
    let id = u32::from_str_radix(rest.get(..DIGITS)?, 16).ok()?;
    SHIPPED.iter().find(|it| it.id() == id)
}

fn follow(mut links: MessageReader<FollowedLink>, text: Res<Text>, mut commands: Commands) {
    for link in links.read().filter_map(|it| it.to(LinkKind::Puzzle)) {
        match named_in(link) {
            Some(puzzle) => {
                commands.insert_resource(LinkedPuzzle(puzzle));
                Entrance::Usual.go(Mode::Puzzles, &mut commands);
            }
            None => _ = commands.write_message(Notice(tr!(text, "puzzles-unknown-link"))),
        }
    }
}

/// Today's daily puzzle counts as that, and keeps its secret.
fn set_out(linked: Res<LinkedPuzzle>, mut puzzles: ResMut<Puzzles>, mut commands: Commands) {
    let LinkedPuzzle(puzzle) = *linked;
    commands.remove_resource::<LinkedPuzzle>();
    if puzzle.id() == puzzle::daily(puzzles.day).id() {
        puzzles.set = PuzzleSet::Daily;
    }
    if puzzle.id() != puzzles.puzzle.id() {
        (puzzles.field, puzzles.puzzle) = (puzzle.field(), puzzle.clone());
        puzzles.start_again();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;
    use crate::game::testing::TestGame;

    #[test]
    fn a_puzzles_link_opens_it_from_any_mode() {
        let mut game = TestGame::new(Mode::Classic);
        let days = [Day::today().later(7), Day::today()];
        for (day, set) in days.into_iter().zip([PuzzleSet::Rated, PuzzleSet::Daily]) {
            let puzzle = puzzle::daily(day);
            let link = format!("Try https://example.org/#RunoutPuzzle{:08X}.", puzzle.id());
            game.post(FollowedLink(link));
            game.frames(4);
            let shown = game.get::<Puzzles>();
            assert_eq!((&shown.puzzle, shown.set), (puzzle, set));
            assert_eq!(named_in(&to(shown).unwrap()), Some(puzzle));
            assert_eq!(game.balls().len(), puzzle.start.layout.iter().count());
        }
        game.post(FollowedLink("runoutpuzzle12".into()));
        game.frames(3);
        assert!(game.shows("cut short"));
    }
}
