//! Everything that is saved of a match: the match, its racks, and what they earn.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::tasks::Task;

use crate::calendar::Day;
use crate::files::players::Players;
use crate::game::mode_scope::ModeScope;
use crate::game::platform::{MatchesInProgress, PerPlayer, RackHistory, Saved, Settings, Wake};
use crate::game::step::Step;
use crate::jobs::MistakesJob;
use crate::matches::rating::{Progress, rated_opponent};
use crate::matches::{HelpShown, Match, PendingHelp, Slot};
use crate::skill::Rating;
use crate::training::career::{Career, Goal, Honours};
use crate::training::puzzle::{Puzzle, PuzzleRecord};

#[derive(SystemParam)]
pub struct Ledger<'w> {
    pub matches: ResMut<'w, MatchesInProgress>,
    pub progress: ResMut<'w, Saved<Progress>>,
    pub career: ResMut<'w, Saved<Career>>,
    pub history: ResMut<'w, RackHistory>,
    pending_help: ResMut<'w, Saved<PendingHelp>>,
    rewards: ResMut<'w, Rewards>,
    unreviewed: ResMut<'w, UnreviewedRacks>,
    settings: Res<'w, Settings>,
}

/// What the rack that has just ended came to, if it was in a room of the career.
#[derive(Resource, Default)]
pub struct Rewards(pub Option<RoomRewards>);

pub struct RoomRewards {
    pub before: Honours,
    pub after: Honours,
    /// Met, but with a hint.
    pub voided: Vec<Goal>,
}

/// Racks that have yet to be searched for mistakes.
#[derive(Resource, Default)]
struct UnreviewedRacks(Vec<Match>);

pub(super) fn plugin(app: &mut App) {
    app.save_per_player::<Progress>()
        .save_per_player::<PendingHelp>()
        .save_per_player::<PuzzleRecord>()
        .reset_with_mode::<Rewards>()
        .init_resource::<UnreviewedRacks>()
        .add_systems(Update, collect_mistakes.in_set(Step::View));
}

impl Ledger<'_> {
    pub fn rating(&self) -> Option<Rating> {
        self.progress.rating(self.settings.play_kind())
    }

    /// In place of the match in its slot.
    pub fn begin(&mut self, new: &Match) {
        let old = self.matches.of(new.terms().slot()).cloned();
        self.keep(new);
        if let Some(old) = old {
            self.close(&old);
        }
    }

    /// The match goes before its loss is rated, so that a rated rack is never resumed.
    pub fn abandon(&mut self, slot: Slot) {
        if let Some(old) = self.matches.of(slot).cloned() {
            self.matches.forget(slot);
            self.close(&old);
        }
    }

    /// For the shot that is due.
    pub fn help_shown(&self, current: &Match) -> HelpShown {
        self.pending_help.for_next_shot(current)
    }

    pub fn note_help(&mut self, current: &Match, shown: HelpShown) {
        if let Some(change) = self.pending_help.noting(current, shown) {
            self.pending_help.update(change);
        }
    }

    pub fn keep(&mut self, current: &Match) {
        self.matches.keep(current.clone());
        self.settle(current);
    }

    /// Does nothing twice, so it is done on resuming too, in case the game was killed midway.
    pub fn settle(&mut self, current: &Match) {
        self.rewards.0 = None;
        if current.situation().winner().is_none() {
            return;
        }
        self.history.keep_if_finished(current);
        // It is counted before it is rated, so a rated rack that it lacks is older than the records.
        if self.progress.rivalries.lacks(current) && self.progress.change_by(current).is_none() {
            let rack = current.clone();
            (self.progress).update(move |progress| progress.rivalries.count(&rack));
        }
        if self.rate(current) {
            self.unreviewed.0.push(current.clone());
        }
        let tournament =
            (self.career.tournament.as_ref()).filter(|_| self.career.is_next_match(current));
        if let Some(room) = tournament.map(|it| it.room()) {
            let (before, finished) = (self.career.honours(room), current.clone());
            self.career
                .update(move |career| career.record_rack(&finished));
            self.rewards.0 = Some(RoomRewards {
                before,
                after: self.career.honours(room),
                voided: before.voided_by_hint(room, current),
            });
        }
    }

    fn close(&mut self, old: &Match) {
        let slot = old.terms().slot();
        self.rate(old);
        self.pending_help.update(move |help| help.forget(slot));
    }

    fn rate(&mut self, current: &Match) -> bool {
        let is_due =
            rated_opponent(current).is_some() && self.progress.change_by(current).is_none();
        if is_due {
            let (rack, play) = (current.clone(), self.settings.play_kind());
            self.progress
                .update(move |progress| progress.count(&rack, play));
        }
        is_due
    }
}

fn collect_mistakes(
    (mut unreviewed, mut wake): (ResMut<UnreviewedRacks>, ResMut<Wake>),
    (players, settings): (Res<Saved<Players>>, Res<Settings>),
    mut record: ResMut<Saved<PuzzleRecord>>,
    mut search: Local<Option<(u32, Task<Vec<Puzzle>>)>>,
) {
    search.take_if(|(player, _)| *player != players.current);
    if let Some(found) = search.as_mut().and_then(|it| wake.finished(&mut it.1)) {
        *search = None;
        if !found.is_empty() {
            record.update(move |record| record.add_mistakes(&found, Day::today()));
        }
    }
    if let Some(rack) = unreviewed.0.pop_if(|_| search.is_none()) {
        let rating = settings.coached_rating();
        *search = Some((players.current, wake.start(MistakesJob(rack, rating))));
    }
}
