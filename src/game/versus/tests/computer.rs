use super::*;
use crate::game::ui::Overlay;
use crate::game::versus::computer::Computer;
use crate::opponent::{Action, act, turn_seed};
use crate::rules::Choice;

const LEVEL: Level = Level::Beginner;

fn computers_turn(situation: Situation) -> TestGame {
    let mut game = match_at(
        Situation {
            player: 1,
            ..situation
        },
        Some(LEVEL),
    );
    game.wait_while(|game| matches!(game.get::<Computer>(), Computer::Thinking { .. }));
    game
}

fn in_hand() -> Situation {
    Situation {
        in_hand: Some(Area::Anywhere),
        ..table(
            Game::NineBall,
            &[(CUE, -0.8, 0.0), lined_up(1), (NINE, 0.8, 0.0)],
        )
    }
}

#[test]
fn it_is_seen_to_place_and_line_up_and_plays_the_stroke_of_its_seed() {
    let mut game = computers_turn(in_hand());
    let (field, situation) = (game.contest().field.clone(), game.situation());
    let Action::Shoot { plan, played } = act(&field, &situation, LEVEL, turn_seed(&situation, 0))
    else {
        panic!("a shot is due");
    };
    game.run_until(|game| *game.get::<Control>() == Control::Watch);
    game.click_table(DVec2::ZERO);
    assert!(game.shows("The computer lines up") && !game.get::<Playback>().is_running());
    let shot = game.finish_shot();
    assert_eq!(
        (shot.start[0].position.truncate(), shot.stroke),
        (plan.place, played)
    );
    assert_ne!(played, plan.stroke);
}

#[test]
fn it_waits_while_a_menu_is_open() {
    let mut game = computers_turn(in_hand());
    game.insert_resource(Overlay::Menu);
    game.frames(150);
    assert!(game.contest().turns.is_empty() && !game.get::<Playback>().is_running());
    game.tap(KeyCode::Escape);
    game.finish_shot();
}

#[test]
fn a_stroke_that_it_had_begun_does_not_follow_into_another_game() {
    let mut game = computers_turn(in_hand());
    game.run_until(|game| *game.get::<Control>() == Control::Watch);
    game.world_mut().commands().set_state(Mode::EightBall);
    game.world_mut().flush();
    game.frames(150);
    assert!(game.contest().turns.is_empty() && !game.get::<Playback>().is_running());
}

#[test]
fn its_choice_is_announced() {
    let game = computers_turn(Situation {
        stage: Stage::Choose(Choice::AfterPushOut),
        ..table(Game::NineBall, &[CUE_BALL, lined_up(NINE)])
    });
    assert!(game.shows("The computer chose to play on."));
}
