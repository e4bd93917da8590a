use super::*;
use crate::physics::simulate;
use crate::rules::classic::{self, Score};

fn solo_verdict(balls: &[(Number, f64, f64)], stroke: Stroke) -> classic::Verdict {
    let lineup = Lineup::new(&FIELD, &table(Game::Classic, balls).layout);
    classic::Verdict::of(&simulate(&lineup.struck(stroke)).unwrap().events, 0)
}

#[test]
fn pots_in_a_row_build_a_combo_that_a_miss_or_a_scratch_resets() {
    let lined_up = [(CUE, 0.0, 0.1), (1, 0.0, 0.4)];
    let with_tip = |up| Stroke {
        tip: DVec2::new(0.0, up),
        ..stroke(90.0, 2.0)
    };
    let pot = solo_verdict(&lined_up, with_tip(-0.15));
    let followed_in = solo_verdict(&lined_up, with_tip(0.4));
    let miss = solo_verdict(&lined_up, stroke(0.0, 0.5));
    assert!(followed_in.potted == 1 && followed_in.scratch && followed_in.cue_ball_down);

    let mut score = Score::default();
    let combos = [&pot, &pot, &miss, &pot, &pot, &pot, &followed_in].map(|verdict| {
        score.record(verdict);
        score.combo
    });
    assert_eq!(combos, [1, 2, 0, 1, 2, 3, 0]);
    assert_eq!((score.shots, score.best_combo), (7, 3));
}

#[test]
fn an_object_ball_off_the_table_is_a_scratch_and_is_spotted() {
    let flown = event(EventKind::OffTable, 3, DVec2::ZERO);
    let verdict = classic::Verdict::of([&flown], 0);
    assert!(verdict.scratch && !verdict.cue_ball_down);
    assert_eq!((verdict.potted, verdict.to_spot), (0, vec![3]));
}

#[test]
fn between_two_players_a_pot_keeps_the_table_and_a_miss_is_no_foul() {
    let before = spread(Game::Classic, &[1, 2, 3]);
    let verdict = Shot::hitting(&before, 1).pots(&[2, 3]).uncalled();
    assert_turn(&verdict, Reason::Potted, 0);
    assert_eq!(verdict.next.scores, [2, 0]);
    assert_turn(&Shot::missing_all(&before).uncalled(), Reason::Missed, 1);
}

#[test]
fn between_two_players_a_scratch_scores_nothing_and_brings_the_balls_back() {
    let before = spread(Game::Classic, &[1, 2]);
    let next = Shot::hitting(&before, 1).pots(&[1, CUE]).uncalled().next;
    assert_eq!((next.player, next.scores, next.in_hand), (1, [0, 0], None));
    assert_eq!(next.layout[1], FIELD.table.foot_spot());
    assert_eq!(next.layout[CUE], FIELD.table.head_spot());
}

#[test]
fn the_eighth_ball_is_most_of_the_rack() {
    let before = Situation {
        scores: [7, 6],
        ..spread(Game::Classic, &[1, 2])
    };
    assert_won(
        &Shot::hitting(&before, 1).pots(&[1]).uncalled(),
        Reason::MostBalls,
        0,
    );
}
