//! The figures that a result compares: a rack's, and at the end of a match those of all its racks.

use std::collections::BTreeMap;

use crate::game::platform::RackHistory;
use crate::matches::rating::RackSummary;
use crate::matches::{FinishedRack, Match};

/// A match's earlier racks are looked for among so many of the latest records of its game.
const MOST_RECORDS: usize = 120;

pub(super) struct Figures {
    pub summary: RackSummary,
    pub fouls: [u32; 2],
    /// How many racks they cover.
    pub racks: u32,
    /// The rack that `summary.best_shot` was played in.
    pub best_rack: Match,
}

impl Figures {
    pub(super) fn of_rack(rack: &Match) -> Self {
        let fouls = [0, 1].map(|player| {
            let own = rack.shots_of_rack().filter(|it| it.before.player == player);
            own.filter(|it| it.entry.foul.is_some()).count() as u32
        });
        Self {
            summary: RackSummary::of(rack),
            fouls,
            racks: 1,
            best_rack: rack.clone(),
        }
    }

    /// With as many of the racks before `last` as the history still has.
    pub(super) fn of_match(last: &Match, history: &RackHistory) -> Self {
        let earlier = earlier_racks(last, history).into_values();
        earlier.fold(Self::of_rack(last), |sum, it| sum.and(Self::of_rack(&it)))
    }

    fn and(mut self, other: Self) -> Self {
        let (sum, added) = (&mut self.summary, other.summary);
        for player in 0..2 {
            self.fouls[player] += other.fouls[player];
            sum.pots[player] = sum.pots[player] + added.pots[player];
            sum.position[player] = sum.position[player] + added.position[player];
            sum.safeties[player] = sum.safeties[player] + added.safeties[player];
            sum.best_runs[player] = sum.best_runs[player].max(added.best_runs[player]);
        }
        if added
            .best_rank
            .is_some_and(|new| sum.best_rank.is_none_or(|old| new < old))
        {
            (sum.best_shot, sum.best_rank) = (added.best_shot, added.best_rank);
            self.best_rack = other.best_rack;
        }
        self.racks += other.racks;
        self
    }
}

pub(super) fn racks_played(shown: &Match) -> u32 {
    shown.won().iter().sum()
}

/// By their numbers. Of a match that was played twice from one seed, the later is taken.
fn earlier_racks(last: &Match, history: &RackHistory) -> BTreeMap<u32, Match> {
    let (wanted, mut found) = (racks_played(last).saturating_sub(1), BTreeMap::new());
    if wanted == 0 {
        return found;
    }
    let (mut files, mode) = (history.files(), last.terms().game.about().mode);
    files.retain(|it| (it.file_name()).is_some_and(|it| it.to_string_lossy().starts_with(mode)));
    for path in files.iter().take(MOST_RECORDS) {
        if let Ok(FinishedRack::Match(rack)) = history.read(path).map(|it| it.rack)
            && (rack.seed(), rack.terms()) == (last.seed(), last.terms())
            && racks_played(&rack) <= wanted
        {
            found.entry(racks_played(&rack)).or_insert(*rack);
        }
        if found.len() == wanted as usize {
            break;
        }
    }
    found
}
