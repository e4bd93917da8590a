//! How each player played one rack, by the same reading of shots as the rating's.

use super::{AttemptKind, AttemptReader, Tally};
use crate::matches::{Match, PlayedShot, Seat};
use crate::rules::{Call, Stage};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RackSummary {
    /// Each by seat.
    pub pots: [Tally; 2],
    /// It was got if it left an easy pot, or if the next ball was made anyway.
    pub position: [Tally; 2],
    pub safeties: [Tally; 2],
    /// Points in a game that has them, or else shots in a row that kept the table.
    pub best_runs: [u32; 2],
    /// Among the rack's shots: the hardest that came off, and by a person here if any did.
    pub best_shot: Option<usize>,
    /// Of two racks' best shots, the one with the lesser is the better.
    pub best_rank: Option<(bool, f64)>,
}

impl RackSummary {
    pub fn of(current: &Match) -> Self {
        let (reader, mut summary) = (AttemptReader::new(current.field()), Self::default());
        let has_pockets = !current.field().table.pockets.is_empty();
        let (mut run, mut made) = (0, Vec::new());
        let shots = Vec::from_iter(current.shots_of_rack());
        for (index, shot) in shots.iter().enumerate() {
            let next = shots
                .get(index + 1)
                .filter(|it| it.before.player == shot.before.player);
            let got_on = next.is_some_and(is_scoring);
            let (player, is_scoring) = (shot.before.player, is_scoring(shot));
            // A person's call may only have been read from the aim, but a computer's is meant.
            let is_for_pot = current.terms().seats[player].level().is_some()
                && matches!(shot.action.call, Call::Pot { .. });
            run = if is_scoring { run + 1 } else { 0 };
            summary.best_runs[player] = summary.best_runs[player].max(run);
            let attempts =
                reader.attempts(&shot.before, shot.action.played.into(), shot.action.call);
            let mut ease = None;
            for attempt in attempts.iter().filter(|_| has_pockets) {
                let (tallies, is_made) = match attempt.kind {
                    AttemptKind::Pot => (&mut summary.pots, attempt.made),
                    AttemptKind::Position => (&mut summary.position, attempt.made || got_on),
                    AttemptKind::Safety if is_for_pot => (&mut summary.pots, false),
                    // A foul has its own row, and is no sign that a safety was meant.
                    AttemptKind::Safety if shot.entry.foul.is_some() => continue,
                    AttemptKind::Safety => (&mut summary.safeties, attempt.made),
                    AttemptKind::Break => continue,
                };
                tallies[player].count(is_made, 0.0);
                if attempt.kind == AttemptKind::Pot {
                    // The odds of easy pots are capped, so their length tells those apart.
                    ease = Some(attempt.ease - attempt.distance);
                }
            }
            if is_scoring && shot.before.stage != Stage::Break {
                // The reader knows only plain pots, and any other is harder than those.
                if ease.is_none() && has_pockets {
                    summary.pots[player].count(true, 0.0);
                }
                let is_others = current.terms().seats[player] != Seat::Local;
                made.push((is_others, ease.unwrap_or(f64::NEG_INFINITY), index));
            }
        }
        let hardest = made
            .iter()
            .min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        summary.best_shot = hardest.map(|it| it.2);
        summary.best_rank = hardest.map(|it| (it.0, it.1));
        let end = current.situation();
        if end.game.scoreboard(end).is_some() {
            summary.best_runs = end.runs.best.map(u32::from);
        }
        summary
    }
}

fn is_scoring(shot: &PlayedShot) -> bool {
    let (before, after) = (&shot.before, &shot.entry.after);
    shot.entry.foul.is_none() && after.is_held_by(before.player)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matches::{Action, ShotAction};
    use crate::physics::{PocketId, Stroke};
    use crate::rules::cue_body::raised;
    use crate::rules::tests::{NINE_BALL, stroke, table};
    use crate::rules::{CUE, Lineup};

    #[test]
    fn each_player_gets_their_own_shots_and_the_harder_pot_is_the_best() {
        let balls = [
            (CUE, 0.0, 0.1),
            (7, 0.0, 0.4),
            (8, 0.0, -0.4),
            (9, 0.8, 0.0),
        ];
        let mut current = Match::at(table(NINE_BALL, &balls), [Seat::Local; 2], [0, 0]);
        let stop = |aim, speed| Stroke {
            tip: [0.0, -0.25].into(),
            ..stroke(aim, speed)
        };
        for (stroke, ball, pocket) in [
            (stop(90.0, 1.5), 7, PocketId::SideLeft),
            (stop(270.0, 2.0), 8, PocketId::SideRight),
            (stroke(180.0, 0.1), 9, PocketId::FootLeft),
        ] {
            let place = current.situation().layout[CUE];
            let balls = Lineup::new(current.field(), &current.situation().layout).balls;
            let stroke = raised(current.field(), &balls, CUE, stroke).unwrap();
            let shot = ShotAction::exact(place, stroke, Call::Pot { ball, pocket });
            current.apply(0, Action::Shoot(shot)).unwrap();
        }
        let summary = RackSummary::of(&current);
        let counts = |tallies: [Tally; 2]| tallies.map(|it| (it.made, it.tried));
        assert_eq!(counts(summary.pots), [(2, 2), (0, 0)]);
        // The last stroke touches nothing, which is a foul and no try at a safety.
        assert_eq!(counts(summary.safeties), [(0, 0), (0, 0)]);
        assert_eq!((summary.best_runs, summary.best_shot), ([2, 0], Some(1)));
    }
}
