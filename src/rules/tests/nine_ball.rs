use super::*;

fn breaking(first: Number) -> Shot {
    Shot::hitting(&racked(Game::NineBall), first).cushions(&[1, 2, 3, 4])
}

fn middle() -> Situation {
    spread(Game::NineBall, &[3, 5, 9])
}

fn after_clean_break() -> Situation {
    breaking(1).pots(&[7]).uncalled().next
}

#[test]
fn the_break_hits_the_one_and_pots_a_ball_or_drives_four_to_a_cushion() {
    assert_turn(&breaking(1).uncalled(), Reason::Missed, 1);
    assert_turn(
        &breaking(1).cushions(&[]).pots(&[4]).uncalled(),
        Reason::Potted,
        0,
    );
    assert_ball_in_hand(&breaking(2).uncalled(), Foul::WrongBall(2));
    let weak = breaking(1).cushions(&[CUE, 1, 2, 3]).uncalled();
    assert_ball_in_hand(&weak, Foul::WeakBreak);
}

#[test]
fn the_lowest_ball_is_hit_first_and_any_ball_down_keeps_the_turn() {
    assert_turn(
        &Shot::hitting(&middle(), 3).pots(&[5]).uncalled(),
        Reason::Potted,
        0,
    );
    assert_turn(&Shot::hitting(&middle(), 3).uncalled(), Reason::Missed, 1);
    let wrong = Shot::hitting(&middle(), 5).pots(&[3]).uncalled();
    assert_ball_in_hand(&wrong, Foul::WrongBall(5));
    assert!(!middle().needs_call());
}

#[test]
fn the_nine_wins_last_on_the_break_or_by_combination() {
    let last = Shot::hitting(&spread(Game::NineBall, &[9]), NINE);
    for (shot, reason) in [
        (last, Reason::NinePotted),
        (breaking(1), Reason::NineOnBreak),
        (Shot::hitting(&middle(), 3), Reason::NineByCombination),
    ] {
        assert_won(&shot.pots(&[NINE]).uncalled(), reason, 0);
    }
}

#[test]
fn the_nine_is_spotted_after_a_foul_and_no_other_ball_is() {
    let scratch = Shot::hitting(&middle(), 3).pots(&[5, NINE, CUE]);
    let off = Shot::hitting(&middle(), 3).drives_off(5).drives_off(NINE);
    for (shot, foul) in [(scratch, Foul::Scratch), (off, Foul::OffTable)] {
        let verdict = shot.uncalled();
        assert_ball_in_hand(&verdict, foul);
        assert_eq!(verdict.next.layout[NINE], FIELD.table.foot_spot());
        assert_eq!(verdict.next.layout.get(5), None);
    }
}

#[test]
fn a_push_out_needs_no_hit_or_cushion_and_the_opponent_picks_who_shoots() {
    let before = after_clean_break();
    for shot in [
        Shot::missing_all(&before),
        Shot::hitting(&before, 5).pots(&[NINE]),
    ] {
        let verdict = shot.called(Call::PushOut);
        assert_turn(&verdict, Reason::PushOut, 1);
        assert!(verdict.next.layout.get(NINE).is_some());
        let picks = verdict.next.options();
        let after = picks
            .iter()
            .map(|&pick| verdict.next.after_pick(&FIELD, pick));
        assert!(
            after
                .map(|it| (it.player, it.stage))
                .eq([(1, Stage::Shot), (0, Stage::Shot)])
        );
    }
}

#[test]
fn a_scratch_on_a_push_out_is_a_foul() {
    let shot = Shot::missing_all(&after_clean_break()).pots(&[CUE]);
    assert_ball_in_hand(&shot.called(Call::PushOut), Foul::Scratch);
}

#[test]
fn only_the_shot_after_a_clean_break_may_be_a_push_out() {
    assert_eq!(breaking(1).uncalled().next.stage, Stage::MayPushOut);
    assert_eq!(breaking(1).pots(&[CUE]).uncalled().next.stage, Stage::Shot);
    let later = Shot::hitting(&after_clean_break(), 1)
        .pots(&[1])
        .uncalled()
        .next;
    assert_ball_in_hand(
        &Shot::missing_all(&later).called(Call::PushOut),
        Foul::NoHit,
    );
}

#[test]
fn three_fouls_in_a_row_lose_and_a_legal_shot_starts_the_count_again() {
    let foul = |before: &Situation| Shot::missing_all(before).uncalled();
    let legal = |before: &Situation| Shot::hitting(before, 3).uncalled().next;
    let on_two = legal(&foul(&legal(&foul(&middle()).next)).next);
    assert_eq!((on_two.player, on_two.fouls), (0, [2, 0]));
    assert_won(&foul(&on_two), Reason::ThreeFouls, 1);
    assert_eq!(legal(&on_two).fouls, [0, 0]);
}

#[test]
fn several_fouls_in_one_shot_count_as_one() {
    let verdict = Shot::hitting(&middle(), 5)
        .pots(&[CUE])
        .drives_off(3)
        .uncalled();
    assert_eq!(
        (verdict.foul, verdict.next.fouls),
        (Some(Foul::OffTable), [1, 0])
    );
}
