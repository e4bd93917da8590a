use std::fmt::Debug;

use super::*;
use crate::attachment::{from_message, to_message};
use crate::coach::{Depth, Leave, PotQuestion, Turn};
use crate::matches::Seat;
use crate::physics::PocketId;
use crate::rules::tests::{NINE, NINE_BALL, stroke, table};
use crate::rules::{CUE, Call, Lineup};
use crate::training::drill::library::Library;

fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Runs it here, and as a worker would: sent there as text, with its output sent back.
fn run_both_ways<J: Job<Output: PartialEq + Debug>>(job: J) -> J::Output {
    let by_worker = worker::run_job(std::any::type_name::<J>(), to_message(&job).unwrap());
    let by_worker: J::Output = from_message(by_worker.unwrap()).unwrap();
    assert_eq!(by_worker, job.run());
    by_worker
}

#[test]
fn a_job_that_is_sent_away_gives_the_same_output() {
    let situation = table(
        NINE_BALL,
        &[(CUE, 0.0, 0.1), (1, 0.0, 0.4), (NINE, 0.8, 0.2)],
    );
    let mut current = Match::at(
        situation,
        [Seat::Local, Seat::Computer(Level::Beginner)],
        [0, 0],
    );
    let (rating, start) = (Rating(400), current.clone());
    let coach = || CoachSetup::of(&start, rating);
    let (ball, pocket, miss) = (1, PocketId::SideLeft, stroke(84.0, 1.5));
    let call = Call::Pot { ball, pocket };
    let turn = Turn {
        situation,
        meant: miss,
        played: miss,
        call,
    };
    let leave = Leave::On(NINE);
    let question = PotQuestion {
        ball,
        pocket,
        leave,
    };
    let mut field = current.field().clone();
    field.equipment.ball_mass *= 1.1;

    for question in [HintQuestion::BestShot, HintQuestion::Ways(question)] {
        let job = HintJob {
            coach: coach(),
            situation,
            question,
            depth: Depth::Glance,
        };
        assert!(!run_both_ways(job).is_empty());
    }
    assert!(
        run_both_ways(CommentJob(coach(), vec![turn]))
            .diagnosis
            .is_some()
    );
    assert!(run_both_ways(ReviewJob(coach(), turn)).diagnosis.is_some());
    assert!(run_both_ways(DiagnosisJob(field.clone(), situation.layout, miss, call)).is_some());
    let margin = MarginJob {
        balls: Lineup::new(&field, &situation.layout).balls,
        field,
        cue: CUE,
        stroke: stroke(90.0, 1.0),
        skill: Level::Amateur,
        limit: (40.0, 1_500),
    };
    assert_eq!(run_both_ways(margin).unwrap().pot, Some((1, pocket)));
    let (player, action) = run_both_ways(ComputerJob(current.clone(), 0, Level::Beginner));
    current.apply(player, action).unwrap();
    run_both_ways(MistakesJob(current, rating));
}

#[test]
fn every_level_of_a_drill_can_be_sent() {
    for (id, drill) in Library::load(&Default::default()).drills {
        for level in drill.levels {
            let DrillJob(field, arrived) = sent(&DrillJob(drill.field.clone(), level.clone()));
            assert_eq!((&field, arrived), (&drill.field, level), "{id}");
        }
    }
}
