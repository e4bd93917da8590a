use super::*;
use crate::files::store::tests::{Scratch, open_fixture};
use crate::game::versus::save::Matches;

const FIXTURE: &str = include_str!("../../../../tests/fixtures/matches.json");

fn launch(scratch: &Scratch) -> TestGame {
    let mode = Some(Mode::EightBall);
    TestGame::launch(Launch { mode, ..default() }, scratch.store())
}

#[test]
fn a_match_that_is_killed_resumes_at_the_last_finished_shot() {
    let scratch = Scratch::new();
    let mut game = launch(&scratch);
    let balls = [CUE_BALL, lined_up(3), (4, 0.5, 0.0), (EIGHT, 0.8, 0.0)];
    game.start_at(eight_ball(&balls), Some(Level::Pro));
    game.shoot(POT);
    let (balls, kept) = (game.balls(), game.contest().clone());
    game.world_mut().write_message(Strike(stroke(0.0, 1.0)));
    game.frames(5);

    let mut resumed = launch(&scratch);
    assert_eq!(
        (resumed.balls(), resumed.situation()),
        (balls, kept.situation)
    );
    assert_eq!(
        (resumed.contest().terms, &resumed.contest().turns),
        (kept.terms, &kept.turns)
    );
    assert_eq!(*resumed.get::<Control>(), Control::Aim);
    assert!(resumed.shows("You made a pot and kept the table."));
}

#[test]
fn a_save_that_cannot_be_played_is_reported_and_a_new_match_offered() {
    let scratch = Scratch::new();
    scratch.write(
        "matches.json",
        FIXTURE.replace(r#""won":[0,0]"#, r#""won":[9,0]"#),
    );
    let game = launch(&scratch);
    assert!(game.shows("`race` does not fit the rack") && game.shows("Start match"));
}

#[test]
fn a_file_from_the_first_release_opens() {
    let contest = open_fixture::<Matches>(FIXTURE)
        .of(Game::EightBall)
        .unwrap();
    assert_eq!(contest.terms.computer, Some(Level::Amateur));
    assert_eq!((contest.turns.len(), contest.news.len()), (1, 1));
}
