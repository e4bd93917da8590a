//! Hashes of the search's choices, down to the bits of their values. Regrouping the code must not
//! change them. A change that is meant to has its own commit, with the hashes that the test prints.

use glam::DVec2;

use super::*;
use crate::coach::{Blame, Coach, Depth, Leave, PotQuestion, Turn, open_table};
use crate::physics::PocketId;
use crate::rules::lag;
use crate::rules::tests::{EIGHT_BALL, FIELD, NINE_BALL, THREE_CUSHION, racked, stroke, table};
use crate::search::{Budget, round};
use crate::skill::Rating;
use crate::training::drill::{Drill, LevelRunner};

const GAMES: [(&str, u32); 9] = [
    ("classic", 3071628750),
    ("8ball", 4045839506),
    ("9ball", 3438877853),
    ("10ball", 2964050236),
    ("straight", 323262014),
    ("heyball", 3672985603),
    ("snooker", 4027101279),
    ("snooker6", 2410355453),
    ("3cushion", 2024839200),
];
const COACH: u32 = 3006993538;
const DRILLS: u32 = 621784796;

/// Small, but with variations, jumps and a look at the next shot.
const SMALL: Budget = Budget {
    proposals: 96,
    rounds: &[round(40, 0, 4), round(6, 6, 8), round(2, 0, 16)],
    lookahead: 2,
    ..PRO.budget
};

#[derive(Default)]
struct Signature(crc32fast::Hasher);

impl Signature {
    fn numbers(&mut self, numbers: &[f64]) {
        (numbers.iter()).for_each(|it| self.0.update(&it.to_le_bytes()));
    }

    fn stored(&mut self, value: impl serde::Serialize) {
        self.0.update(&serde_json::to_vec(&value).unwrap());
    }

    fn stroke(&mut self, it: Stroke) {
        self.numbers(&[it.aim, it.speed, it.tip.x, it.tip.y, it.elevation]);
    }

    fn plans(&mut self, plans: impl IntoIterator<Item = Plan>) {
        for it in plans {
            self.numbers(&[it.place.x, it.place.y, it.chance, it.value, it.merit]);
            self.stroke(it.stroke);
            self.stored(it.call);
        }
    }

    /// Notes the decision, and returns what it leaves.
    fn decision(&mut self, before: &Situation, profile: Profile, seed: u64) -> Situation {
        let field = field_of(before.game);
        let search = Search::new(field, before, profile, seed);
        self.numbers(&[search.value_of(before), search.at_stake()]);
        let decision = decide_with(field, before, profile, seed);
        match decision {
            Decision::Pick(pick) => self.stored(pick),
            Decision::Shoot { plan, played } => {
                self.plans([plan]);
                self.stroke(played);
            }
        }
        after(before, decision)
    }
}

/// The choice of break and the first shots of a rack, by each player in turn. In some of those
/// positions also a safety, and what follows a foul.
fn of_game(game: Game) -> u32 {
    let (mut signature, field) = (Signature::default(), field_of(game));
    let styled = [Style::Banks, Style::Safe, Style::Soft, Style::Spin].map(|style| {
        Level::Styled(Rating(400), style)
            .profile()
            .with_budget(SMALL)
    });
    let [human, pro] = [Level::Rated(Rating(550)).profile(), PRO.with_budget(SMALL)];
    let won_lag = Situation {
        stage: Stage::Choose(&lag::WHO_BREAKS),
        ..racked(game)
    };
    signature.decision(&won_lag, human, 0);
    signature.decision(&racked(game), pro, 0);
    let players = [human, pro, Level::Beginner.profile(), pro, human, pro];
    let mut situation = racked(game);
    for (seed, profile) in (1..).zip(players.into_iter().chain(styled)) {
        situation = signature.decision(&situation, profile, seed);
        if situation.winner().is_some() {
            situation = Situation::racked(game, field, 0, seed);
        } else if situation.stage == Stage::Shot && seed % 3 == 0 {
            if !field.table.pockets.is_empty() {
                let search = Search::new(field, &situation, profile, seed);
                signature.plans(search.best_safety());
            }
            let fouled = play(&situation, stroke(0.0, 0.05), Call::Safety).1.next;
            if fouled.winner().is_none() {
                signature.decision(&fouled, profile, seed);
            }
        }
    }
    if game == NINE_BALL {
        // Only the full budget refines a break.
        signature.decision(&racked(game), PRO, 0);
    }
    signature.0.finalize()
}

#[test]
#[cfg_attr(target_arch = "wasm32", unsafe(export_name = "test: the computer"))]
fn the_computer_chooses_as_it_did_in_every_game() {
    let found = GAMES.map(|(id, _)| (id, of_game(id.parse().unwrap())));
    assert_eq!(found, GAMES);
    assert_eq!(GAMES.len(), Game::all().count());
}

#[test]
fn the_number_of_threads_changes_no_choice() {
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        (pool.unwrap()).install(|| [NINE_BALL, THREE_CUSHION].map(of_game))
    });
    assert_eq!(one, three);
}

#[test]
#[cfg_attr(target_arch = "wasm32", unsafe(export_name = "test: the coach"))]
fn the_coach_answers_as_it_did() {
    let (mut signature, coach) = (Signature::default(), Coach::new(&FIELD, Rating(500), None));
    let solids = [(CUE, -0.2, 0.1), (1, 0.7, 0.35), (2, -0.6, -0.4)];
    let others = [(8, 0.9, -0.2), (9, 0.2, -0.3)];
    let situation = table(EIGHT_BALL, &[&solids[..], &others].concat());
    let hint = coach.hint(&situation, Depth::Full);
    for advice in &hint {
        signature.plans([advice.plan]);
        signature.plans(advice.reasons.next);
        signature.stored(&advice.reasons.order);
    }
    let Plan { stroke, call, .. } = hint[0].plan;
    let speed = 1.3 * stroke.speed;
    let review = coach.review(&Turn {
        situation,
        meant: stroke,
        played: Stroke { speed, ..stroke },
        call,
    });
    signature.plans([review.chosen.plan]);
    signature.numbers(&[review.result, review.cost(Blame::Luck)]);

    let alone = open_table(&FIELD, situation.layout).unwrap();
    let question = PotQuestion {
        ball: 1,
        pocket: PocketId::FootLeft,
        leave: Leave::Zone {
            centre: DVec2::ZERO,
            radius: 0.3,
        },
    };
    signature.plans(coach.ways(&alone, question).iter().map(|it| it.plan));
    assert_eq!(signature.0.finalize(), COACH);
}

#[test]
#[cfg_attr(target_arch = "wasm32", unsafe(export_name = "test: the drill solver"))]
fn the_drill_solver_finds_what_it_did() {
    let mut signature = Signature::default();
    for (text, keeps_solution) in [
        (include_str!("../../../assets/drills/draw.toml"), true),
        (include_str!("../../../assets/drills/stop.toml"), false),
        (include_str!("../../../assets/drills/run-out.toml"), false),
    ] {
        let drill = Drill::parse(text).unwrap();
        let mut level = drill.levels[0].clone();
        level.solution = level.solution.filter(|_| keeps_solution);
        let mut runner = LevelRunner::new(&level, &drill.field);
        let stroke = match level.goal.clear {
            Some(_) => level.demonstration(&drill.field).unwrap().stroke.into(),
            None => runner.solve().unwrap(),
        };
        signature.stroke(stroke);
        signature.numbers(&[runner.margin(stroke)]);
    }
    assert_eq!(signature.0.finalize(), DRILLS);
}
