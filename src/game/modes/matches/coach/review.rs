//! Review: each of the player's shots beside the coach's choice, with the costliest marked.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::chances::Chances;
use super::{coach_of, is_reviewable, turn_of};
use crate::coach::ShotReview;
use crate::game::coaching::{AdviceList, COACH_COLOUR, Faces, PLAYER_COLOUR, ShownAdvice};
use crate::game::controls::Shortcuts;
use crate::game::mode::Mode;
use crate::game::mode_scope::{ModeScope, between_modes};
use crate::game::modes::matches::{InMatch, MatchScreen, ShownMatch};
use crate::game::platform::{Settings, Wake};
use crate::game::shot_cycle::ShotCycle;
use crate::game::step::Step;
use crate::game::ui::{Draw, Screen, Text};
use crate::jobs::ReviewJob;
use crate::matches::{Match, PlayedShot};

#[derive(Resource, Default)]
pub struct Review {
    /// The shots studied so far, in order.
    pub comparisons: Vec<ShotReview>,
    studying: Option<Task<ShotReview>>,
    pub(super) chances: Option<Chances>,
    pub(super) selected: usize,
    /// The shot whose position is on the table.
    laid_out: Option<usize>,
    /// The player's and the coach's, once that shot has been studied.
    pub(super) choices: Option<AdviceList>,
    /// The player is taking one of its shots to the practice table.
    pub(super) is_left_for_practice: bool,
}

/// A review and its match, until the player comes back from the practice table.
#[derive(Resource, Default)]
pub struct SetAsideReview(pub Option<(Match, Review)>);

/// The shots that people here played in this rack. A break is no decision to learn from.
pub fn reviewable(shown: &Match) -> impl Iterator<Item = PlayedShot<'_>> {
    shown
        .shots_of_rack()
        .filter(|shot| is_reviewable(shown, shot))
}

impl Review {
    /// The shot that is being looked at.
    pub fn shot<'a>(&self, shown: &'a Match) -> Option<PlayedShot<'a>> {
        reviewable(shown).nth(self.selected)
    }
}

pub(super) fn plugin(app: &mut App) {
    let reviewing = || in_state(MatchScreen::Reviewing);
    for mode in Mode::matches() {
        app.add_systems(OnExit(mode), set_aside);
    }
    between_modes(app, |entered, commands| {
        if !matches!(entered, Mode::Practice | Mode::Match(_)) {
            commands.insert_resource(SetAsideReview(None));
        }
    })
    .init_resource::<SetAsideReview>()
    .remove_with_mode::<Review>()
    .add_systems(
        Update,
        (step, study, lay_out)
            .chain()
            .run_if(reviewing())
            .in_set(Step::Intercept)
            .in_set(InMatch),
    )
    .add_systems(
        EguiPrimaryContextPass,
        paths
            .in_set(Draw::Table)
            .run_if(reviewing())
            .in_set(InMatch),
    );
}

fn set_aside(
    shown: Res<ShownMatch>,
    mut review: ResMut<Review>,
    mut aside: ResMut<SetAsideReview>,
) {
    if std::mem::take(&mut review.is_left_for_practice) {
        aside.0 = Some((shown.0.clone(), std::mem::take(&mut review)));
    }
}

/// Left and right step through the shots.
fn step(
    (shown, screen): (Res<ShownMatch>, Res<Screen>),
    shortcuts: Res<Shortcuts>,
    mut review: ResMut<Review>,
) {
    let pressed = |key| usize::from(shortcuts.pressed(key) && !screen.has_keyboard());
    let last = reviewable(&shown).count().saturating_sub(1);
    let forward = (review.selected + pressed(egui::Key::ArrowRight)).min(last);
    review.selected = forward.saturating_sub(pressed(egui::Key::ArrowLeft));
}

/// One shot at a time, so that the first can be read while the rest are searched.
fn study(
    (shown, settings): (Res<ShownMatch>, Res<Settings>),
    mut review: ResMut<Review>,
    mut wake: ResMut<Wake>,
) {
    let studied = wake.collect(&mut review.studying);
    review.comparisons.extend(studied);
    if let (None, Some(shot)) = (
        &review.studying,
        reviewable(&shown).nth(review.comparisons.len()),
    ) {
        let job = ReviewJob(coach_of(&shown, &settings), turn_of(shot));
        review.studying = Some(wake.start(job));
    }
}

fn lay_out(
    (shown, settings): (Res<ShownMatch>, Res<Settings>),
    mut review: ResMut<Review>,
    mut cycle: ResMut<ShotCycle>,
) {
    let (field, selected) = (shown.field(), review.selected);
    let Some(PlayedShot { before, entry, .. }) = review.shot(&shown) else {
        return;
    };
    if review.laid_out.replace(selected) != Some(selected) {
        cycle.restart();
        review.choices = None;
    }
    if let (None, Some(shot)) = (&review.choices, review.comparisons.get(selected)) {
        let show = |advice, colour| ShownAdvice::new(field, advice, Faces::of(&before), colour);
        let mut own = show(shot.chosen.clone(), PLAYER_COLOUR);
        if let Some(tracks) = &entry.tracks {
            own.use_recorded_tracks(tracks);
        }
        let choices = AdviceList {
            is_provisional: false,
            chosen: (shot.is_poor_choice() || shot.hit_wrong_ball()).into(),
            all: vec![own, show(shot.best.clone(), COACH_COLOUR)],
        };
        review.choices = Some(choices);
        if review
            .chances
            .as_ref()
            .is_none_or(|it| it.player != before.player)
        {
            review.chances = Some(Chances::of(
                &shown,
                &coach_of(&shown, &settings).coach(),
                before.player,
            ));
        }
    }
}

/// What the player did is always in view.
fn paths(review: Res<Review>, screen: Res<Screen>, text: Res<Text>) {
    if let (Some(choices), Some(shot)) = (&review.choices, review.comparisons.get(review.selected))
    {
        choices.all[1 - choices.chosen].draw_faintly(&screen);
        match choices.chosen == 0 && shot.hit_wrong_ball() {
            true => choices.current().draw_faintly(&screen),
            false => choices.current().draw(&screen, &text, true),
        }
    }
}
