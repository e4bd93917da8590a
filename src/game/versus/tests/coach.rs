use super::*;
use crate::game::versus::coach::{Hint, Review};

fn two_balls_left() -> Situation {
    table(
        Game::NineBall,
        &[CUE_BALL, (1, 0.05, 0.4), (NINE, 0.9, 0.3)],
    )
}

#[test]
fn a_hint_sets_up_its_stroke_with_ball_in_hand_and_one_key_plays_it() {
    let in_hand = Some(Area::Anywhere);
    let situation = Situation {
        in_hand,
        ..two_balls_left()
    };
    let mut game = match_at(situation, None);
    game.click_on("Hint (G)");
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    assert!(game.shows("To pot") && game.shows("1 in the"));
    for key in [KeyCode::KeyG, KeyCode::Space] {
        game.tap(key);
    }
    let shot = game.finish_shot();
    let plan = crate::opponent::coach::hint(&game.contest().field, &situation);
    assert_eq!(
        (shot.start[0].position.truncate(), shot.stroke),
        (plan.place, plan.stroke)
    );
    game.frames(2);
    assert!(game.shows("Player 1 made a pot") && !game.get::<Hint>().is_ready());
}

#[test]
fn a_review_marks_the_costly_shot_and_opens_it_on_the_practice_table() {
    let situation = table(Game::NineBall, &[CUE_BALL, lined_up(NINE)]);
    let mut game = match_at(situation, None);
    game.shoot(stroke(180.0, 0.2));
    game.click_table(DVec2::new(0.0, 0.1));
    game.shoot(POT);
    game.click_on("Review");
    game.wait_while(|game| game.get::<Review>().comparisons.len() < 2);
    assert!(game.shows("1 !") && game.shows("This choice cost"));
    game.tap(KeyCode::ArrowRight);
    assert!(game.shows("Shot 2 of 2") && game.shows("A sound choice."));

    game.click_on("Costliest");
    let position = game.balls();
    assert_eq!(position[1].1.position.truncate(), situation.layout[NINE]);
    game.click_on("Try on the practice table");
    assert_eq!(*game.get::<State<Mode>>().get(), Mode::Practice);
    assert_eq!(game.balls(), position);
}

#[test]
fn the_call_of_a_hint_goes_when_the_cue_is_freed() {
    let balls = [CUE_BALL, lined_up(1), (2, 0.0, -0.4), (EIGHT, 0.8, 0.0)];
    let mut game = match_at(eight_ball(&balls), None);
    game.tap(KeyCode::KeyG);
    game.wait_while(|game| !game.get::<Hint>().is_ready());
    game.click_on("Set up the stroke (G)");
    game.gesture(Gesture::Cancel);
    for (ball, y, pocket) in [(1, 0.4, PocketId::SideLeft), (2, -0.4, PocketId::SideRight)] {
        game.gesture(Gesture::Point(DVec2::new(0.0, y)));
        assert_eq!(game.call(), Some(Call::Pot { ball, pocket }));
    }
}
