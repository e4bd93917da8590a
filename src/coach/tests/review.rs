use super::*;
use crate::text::{Language, Text};

fn one_pot_from_home() -> Situation {
    nine_ball(&[CUE_BALL, LINED_UP, (NINE, 0.45, 0.4)])
}

#[test]
fn a_review_tells_a_poor_choice_from_poor_execution() {
    let situation = one_pot_from_home();
    let advice = hint(&FIELD, &situation);
    let off_line = Stroke {
        aim: advice.stroke.aim + 3.0,
        ..advice.stroke
    };
    let followed_in = with_tip(0.0, 0.4, stroke(90.0, 2.0));
    let shots =
        [advice.stroke, off_line, followed_in].map(|it| review(&situation, it, advice.call));
    let blames = shots.each_ref().map(|it| it.blames().first().copied());
    assert_eq!(blames, [None, Some(Blame::Execution), Some(Blame::Choice)]);
    assert!(shots[1].diagnosis.is_some() && !shots[1].blames().contains(&Blame::Choice));
    assert!(!costliest(&shots).contains(&0));
}

#[test]
fn the_hint_that_is_shown_first_is_never_a_poor_choice() {
    let crowded = nine_ball(&[
        (CUE, -0.8, 0.3),
        (1, 0.6, -0.5),
        (2, 0.66, -0.52),
        (NINE, 0.2, 0.4),
    ]);
    for situation in [one_pot_from_home(), crowded] {
        let first = coach().hint(&situation, Depth::Glance)[0].plan;
        let played = turn(&situation, first.stroke, first.call);
        assert!(coach().is_first_hint(&played) && !coach().review(&played).is_poor_choice());
        let harder = Stroke {
            speed: first.stroke.speed + 0.5,
            ..first.stroke
        };
        assert!(!coach().is_first_hint(&turn(&situation, harder, first.call)));
    }
}

#[test]
fn a_scratch_that_hardly_any_other_try_would_repeat_is_bad_luck() {
    let situation = nine_ball(&[(CUE, -0.25, -0.1), LINED_UP, (NINE, -0.9, 0.4)]);
    let strokes =
        (0..400).map(|step| with_tip(0.0, 0.3, stroke(57.4, 2.5 + 0.005 * f64::from(step))));
    let scratches = strokes.filter(|&it| play(&FIELD, &situation.layout, it).potted().len() == 2);
    let mut reviews = scratches
        .take(6)
        .map(|it| review(&situation, it, IN_THE_SIDE));
    let is_bad_luck = |it: ShotReview| {
        it.blames().contains(&Blame::Luck) && it.cost(Blame::Luck) > it.cost(Blame::Execution)
    };
    assert!(reviews.any(is_bad_luck));
}

#[test]
fn the_winning_chance_follows_the_rack() {
    let own = one_pot_from_home();
    let situations = [
        own,
        Situation { player: 1, ..own },
        Situation {
            stage: Stage::Won(1),
            ..own
        },
    ];
    let chances = coach().winning_chances(0, &situations);
    assert!(
        chances[0] > 0.6 && chances[1] < 0.4 && chances[2] == 0.0,
        "{chances:?}"
    );
}

#[test]
fn the_commentary_names_the_pot_and_notices_a_fluke_a_safety_and_a_run_out() {
    let (situation, stop) = (one_pot_from_home(), with_tip(0.0, -0.2, stroke(90.0, 1.5)));
    let said = |call| coach().comment(&[turn(&situation, stop, call)]);
    assert_eq!(
        said(IN_THE_SIDE),
        Commentary {
            potted: vec![1],
            ..Commentary::default()
        }
    );
    assert_eq!(
        said(Call::Pot {
            ball: 1,
            pocket: PocketId::FootLeft
        })
        .remark,
        Some(Remark::Fluke)
    );

    let hidden = nine_ball(&[(CUE, -0.3, 0.0), (1, -0.1, 0.0), (NINE, -0.1, 0.07)]);
    let safeties =
        (0..200).map(|step| with_tip(0.0, -0.3, stroke(-2.0 + 0.02 * f64::from(step), 1.0)));
    let remarks = Vec::from_iter(
        safeties.filter_map(|it| coach().comment(&[turn(&hidden, it, Call::Safety)]).remark),
    );
    assert!(remarks.contains(&Remark::GoodSafety));

    let last = nine_ball(&[CUE_BALL, (NINE, 0.0, 0.35)]);
    let (ball, pocket) = (NINE, PocketId::SideLeft);
    let remark = |first| {
        let turn = |it| turn(&it, stop, Call::Pot { ball, pocket });
        let turns = [first, last, last, last, last].map(turn);
        coach().comment(&turns).remark.unwrap()
    };
    assert_eq!(remark(Situation { player: 1, ..last }), Remark::RunOut(4));
    let stage = Stage::Break;
    assert_eq!(remark(Situation { stage, ..last }), Remark::BreakAndRun);
}

fn verdict(turn: &Turn) -> Vec<(String, Tone)> {
    let text = Text::with_terms(Language::English, String::new());
    Wording::of(&text, &turn.situation).verdict(&coach().review(turn))
}

#[test]
fn a_shot_that_did_not_do_what_it_was_for_is_never_praised() {
    let situation = one_pot_from_home();
    let advice = hint(&FIELD, &situation);
    assert_eq!(
        verdict(&turn(&situation, advice.stroke, advice.call))[0].1,
        Tone::Praise
    );
    let beside_the_pocket = nine_ball(&[(CUE, 0.6, 0.3), (1, 0.9, 0.45), (NINE, -0.9, 0.0)]);
    let is_legal_and_on = |it: &Stroke| {
        let verdict = coach().judged(&beside_the_pocket, *it, Call::Safety).1;
        verdict.foul.is_none()
            && verdict.next.player == 1
            && coach().sight.easiest_pot(&verdict.next) > 0.9
    };
    let mut safeties = (0..400).map(|step| {
        stroke(
            18.0 + 0.8 * f64::from(step % 20),
            0.4 + 0.04 * f64::from(step / 20),
        )
    });
    let sells_out = safeties.rfind(is_legal_and_on).unwrap();
    for (situation, stroke, said) in [
        (beside_the_pocket, sells_out, "sold out"),
        (situation, stroke(0.0, 0.1), "foul"),
    ] {
        let verdict = verdict(&turn(&situation, stroke, Call::Safety));
        assert!(verdict[0].0.contains(said), "{verdict:?}");
        assert!(verdict.iter().all(|it| it.1 != Tone::Praise));
    }
}

#[test]
fn error_that_the_game_added_is_named_and_is_not_the_players_fault() {
    let situation = one_pot_from_home();
    let advice = hint(&FIELD, &situation);
    let played = Stroke {
        aim: advice.stroke.aim + 3.0,
        ..advice.stroke
    };
    let turn = Turn {
        played,
        ..turn(&situation, advice.stroke, advice.call)
    };
    let (review, comment) = (coach().review(&turn), coach().comment(&[turn]));
    assert_eq!(review.blames(), [Blame::AddedError]);
    assert!(costliest(&[review]).is_empty());
    assert_eq!(
        (comment.diagnosis.unwrap().cause, comment.remark),
        (MissCause::AddedError, None)
    );
}
