//! Playing a shot of the review again where it lay. Nothing of it is kept.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Review, coach_of};
use crate::coach::{Turn, Wording};
use crate::game::coaching;
use crate::game::controls::{Cue, Gestures, Prompt, StrokeMade};
use crate::game::mode_scope::ModeScope;
use crate::game::modes::matches::{InMatch, MatchRequest, MatchScreen, ShownMatch, words};
use crate::game::platform::Settings;
use crate::game::shot_cycle::{self, Pause, ShotVerdict};
use crate::game::step::Step;
use crate::game::table::{Balls, Strike};
use crate::game::ui::{Draw, Screen, Text, tr, widgets};
use crate::rules::{CUE, Call};

#[derive(Resource, Default)]
struct Retry {
    /// What the rolling shot leaves, and why it misses if it does.
    unseen: Option<(f64, Option<String>)>,
    /// The chance of winning that the latest try left.
    result: Option<f64>,
}

pub(super) fn plugin(app: &mut App) {
    let retrying = || in_state(MatchScreen::Retrying);
    let systems = (
        go_back.in_set(Step::Intercept),
        strike.in_set(Step::Judge),
        shot_cycle::verdicts_from(verdict),
    );
    let clear = |mut commands: Commands| {
        commands.insert_resource(Retry::default());
        commands.insert_resource(Cue::default());
    };
    app.remove_with_mode::<Retry>()
        .add_systems(OnEnter(MatchScreen::Retrying), clear)
        .add_systems(Update, systems.run_if(retrying()).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            card.run_if(retrying()).in_set(Draw::Panels).in_set(InMatch),
        );
}

fn go_back(
    cue: Res<Cue>,
    mut gestures: ResMut<Gestures>,
    mut requests: MessageWriter<MatchRequest>,
) {
    if !cue.is_drawn_back() && gestures.take_back() {
        requests.write(MatchRequest::Show(MatchScreen::Reviewing));
    }
}

fn strike(
    mut strokes: MessageReader<StrokeMade>,
    (shown, review, settings): (Res<ShownMatch>, Res<Review>, Res<Settings>),
    (balls, text): (Balls, Res<Text>),
    mut retry: ResMut<Retry>,
    mut strikes: MessageWriter<Strike>,
) {
    let (Some(&StrokeMade(played)), Some(shot), Some(place)) =
        (strokes.read().last(), review.shot(&shown), balls.cue_ball())
    else {
        return;
    };
    let mut situation = shot.before;
    situation.layout.put(CUE, place);
    let turn = Turn {
        situation,
        meant: played,
        played,
        call: Call::inferred(shown.field(), &situation, played),
    };
    let (value, diagnosis) = coach_of(&shown, &settings).coach().retry(&turn);
    let words = diagnosis.map(|it| Wording::of(&text, &situation).miss(&it));
    retry.unseen = Some((value, words));
    strikes.write(Strike(played));
}

fn verdict(mut retry: ResMut<Retry>, mut prompt: ResMut<Prompt>) -> ShotVerdict {
    let (result, miss) = retry.unseen.take().unzip();
    retry.result = result;
    if let Some(words) = miss.flatten() {
        coaching::explain_miss(&mut prompt, words);
    }
    ShotVerdict {
        pause: Some(Pause::Reading),
        ..default()
    }
}

fn card(
    (shown, review, retry): (Res<ShownMatch>, Res<Review>, Res<Retry>),
    (mut screen, text): (ResMut<Screen>, Res<Text>),
    mut requests: MessageWriter<MatchRequest>,
) {
    let then = review
        .comparisons
        .get(review.selected)
        .map(|shot| shot.result);
    screen.open_sheet_for("retry");
    screen.side_card("retry", |ui| {
        widgets::heading(ui, tr!(text, "review-retry-title"));
        ui.label(tr!(text, "review-retry-about"));
        widgets::section(
            ui,
            tr!(text, "review-chances", unit = words::unit(&text, &shown)),
        );
        ui.horizontal(|ui| {
            for (name, value) in [
                (tr!(text, "review-retry-then"), then),
                (tr!(text, "review-retry-now"), retry.result),
            ] {
                widgets::stat(ui, name, value.map_or("–".into(), |it| text.percent(it)));
            }
        });
        if widgets::wide_button(ui, tr!(text, "review-retry-back")).clicked() {
            requests.write(MatchRequest::Show(MatchScreen::Reviewing));
        }
    });
}
