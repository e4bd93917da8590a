//! The commentary on the last shot that the players have seen.

use bevy::prelude::*;
use bevy::tasks::Task;
use bevy_egui::egui::Ui;

use super::{coach_of, turn_of};
use crate::coach::{Commentary, Remark, Turn, Wording};
use crate::game::coaching;
use crate::game::controls::Prompt;
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::modes::matches::{InMatch, ShownMatch, words};
use crate::game::platform::{Settings, Wake};
use crate::game::shot_cycle::CycleStep;
use crate::game::step::Step;
use crate::game::ui::{Text, theme, tr};
use crate::jobs::CommentJob;
use crate::matches::{Action, Seat};
use crate::physics::REVISION;

#[derive(Resource, Default)]
pub struct Comment {
    about: Option<Turn>,
    watching: Option<Task<Commentary>>,
    said: Commentary,
}

impl Comment {
    #[cfg(test)]
    pub(in crate::game::modes::matches) fn is_pending(&self) -> bool {
        self.watching.is_some()
    }

    pub(in crate::game::modes::matches) fn remark(&self) -> Option<Remark> {
        self.said.remark
    }

    pub(in crate::game::modes::matches) fn show(&self, ui: &mut Ui, text: &Text) {
        let Some(wording) = self.about.map(|turn| Wording::of(text, &turn.situation)) else {
            return;
        };
        let balls = wording.balls_in_sentence(
            self.said
                .potted
                .iter()
                .copied()
                .filter(|&it| wording.is_named(it)),
        );
        if !balls.is_empty() {
            ui.weak(tr!(text, "remark-potted", balls = balls));
        }
        self.show_remark(ui, text);
    }

    pub(in crate::game::modes::matches) fn show_remark(&self, ui: &mut Ui, text: &Text) {
        let Some((remark, turn)) = self.said.remark.zip(self.about) else {
            return;
        };
        let words = match remark {
            Remark::BreakAndRun => tr!(text, "remark-break-and-run"),
            Remark::RunOut(shots) => tr!(text, "remark-run-out", shots = shots),
            Remark::Fluke => tr!(text, "remark-fluke"),
            Remark::Snooker(ball) => tr!(
                text,
                "remark-snooker",
                ball = Wording::of(text, &turn.situation).ball(ball)
            ),
            Remark::GoodSafety => tr!(text, "remark-safety"),
        };
        ui.colored_label(theme::GOOD, words);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_in_modes::<Comment>(Mode::matches()).add_systems(
        Update,
        watch
            .after(CycleStep::SetOut)
            .in_set(Step::Turn)
            .in_set(InMatch),
    );
}

fn watch(
    (shown, settings, text): (Res<ShownMatch>, Res<Settings>, Res<Text>),
    mut comment: ResMut<Comment>,
    (mut prompt, mut wake): (ResMut<Prompt>, ResMut<Wake>),
) {
    let is_out_of_time = words::latest(&shown)
        .first()
        .is_some_and(|it| it.action == Action::RunOutOfTime);
    // A shot from older physics cannot be played again to see what it did.
    let last = shown
        .shots_of_rack()
        .last()
        .filter(|shot| shot.entry.engine == REVISION && !is_out_of_time)
        .map(turn_of);
    if comment.about != last {
        let turns = shown.shots_of_rack().map(turn_of).collect();
        let watching = last.map(|_| wake.start(CommentJob(coach_of(&shown, &settings), turns)));
        *comment = Comment {
            about: last,
            watching,
            ..default()
        };
    }
    let Some((said, turn)) = wake.collect(&mut comment.watching).zip(last) else {
        return;
    };
    // How the pot would have gone is beside the point when the wrong ball was hit.
    let foul = shown.shots_of_rack().last().and_then(|it| it.entry.foul);
    let diagnosis = said
        .diagnosis
        .filter(|_| foul.is_none_or(|it| it.ball().is_none()));
    if let (Some(miss), Seat::Local) = (&diagnosis, shown.terms().seats[turn.situation.player]) {
        coaching::explain_miss(&mut prompt, Wording::of(&text, &turn.situation).miss(miss));
    }
    comment.said = said;
}
