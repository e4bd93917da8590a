mod cards;
mod plans;
mod players;
#[cfg(feature = "game")]
mod sheets;

use std::sync::LazyLock;

use rand::SeedableRng;

use super::trial::{Flaw, SimulatedPlayer};
use super::*;
use crate::calendar::Day;
use crate::files::store::tests::{fixture, open_fixture};
use crate::math::Rng;
use crate::physics::TableName;
use crate::rules::Game;
use crate::skill::Rating;
use crate::text::{Language, Text};

static TEST: LazyLock<SetOutCourse> = LazyLock::new(|| on_nine_foot(&Exercise::Placement));

fn on_nine_foot(exercise: &Exercise) -> SetOutCourse {
    SetOutCourse::of(exercise, TableName::NineFoot.into()).unwrap()
}

fn drill(id: &str) -> Exercise {
    Exercise::Drill(id.into())
}

fn english() -> Text {
    Text::with_terms(Language::English, String::new())
}

/// Of a good league player who has taken the test ten times, all on day 0.
fn record_of(flaw: Option<Flaw>) -> RealRecord {
    let (player, mut rng) = (
        SimulatedPlayer::new(Rating(550), flaw),
        Rng::seed_from_u64(1),
    );
    let mut record = RealRecord::default();
    (0..10).for_each(|_| record.keep(TEST.played_by(&player, &mut rng)));
    record
}

#[test]
fn levels_go_up_and_down_and_undo_takes_back_even_the_last_try() {
    let SetOutCourse { course, cards } = on_nine_foot(&drill("cut"));
    let (mut round, mut levels) = (RealRound::new(&course, 1, Day(1)), Vec::new());
    for is_made in [
        true, true, false, true, true, true, true, false, false, true, true,
    ] {
        let level = course.standing(&round.tries).level;
        let outcome = if is_made {
            Outcome::Made
        } else {
            Outcome::Missed
        };
        round.note(&course, &cards[0][level], outcome, Day(1));
        levels.push(level + 1);
    }
    assert_eq!(levels, [1, 2, 3, 2, 3, 4, 5, 5, 4, 3, 3]);
    assert_eq!((round.tries.len(), round.score), (10, Some(20)));
    round.undo();
    assert_eq!(
        (course.standing(&round.tries).score, round.score),
        (17, None)
    );
}

#[test]
fn a_lesson_stays_on_its_step_until_that_is_made() {
    let SetOutCourse { course, cards } = on_nine_foot(&drill("lesson-stop"));
    let mut round = RealRound::new(&course, 1, Day(1));
    for outcome in [Outcome::Made, Outcome::Missed, Outcome::Missed] {
        round.note(&course, &cards[0][0], outcome, Day(1));
    }
    let standing = course.standing(&round.tries);
    assert_eq!((standing.level, standing.is_over), (1, false));
    assert!(round.tries.iter().all(|it| it.rated.is_none()));
}

#[test]
fn a_match_counts_only_in_pool_and_with_the_opponents_rating() {
    let rating = |game, rating| {
        let noted = NotedMatch {
            id: 1,
            day: Day(1),
            game,
            opponent: String::new(),
            rating,
            won: 40,
            lost: 20,
        };
        Some(Assessment::of(&[Entry::Match(noted)]).overall?.mean)
    };
    // Two racks to one is 100 points, less what the doubt of the opponent takes back.
    assert!((rating(Game::USUAL, Some(Rating(500))).unwrap() - 600.0).abs() < 35.0);
    assert_eq!(rating(Game::USUAL, None), None);
    assert_eq!(rating(Game::SNOOKER, Some(Rating(500))), None);
}

#[test]
fn the_record_opens() {
    let record: RealRecord = open_fixture(fixture!("real-table.json"));
    assert_eq!((record.rounds().count(), record.matches().count()), (3, 1));
    assert!(record.week.is_some() && Assessment::of(record.entries()).overall.is_some());
}
