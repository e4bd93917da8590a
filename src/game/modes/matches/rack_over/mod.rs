//! The card at the end of a rack: who won, how each played, what it earned, and what is next.

mod comparison;
mod figures;
mod headline;
mod next;
mod rewards;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::banter::Banter;
use super::coach::{Comment, reviewable};
use super::{
    CurrentMatch, InMatch, MatchAndRemote, MatchRequest, MatchScreen, ShownMatch, balls_of,
    between_shots, billboard, words,
};
use crate::game::controls::Control;
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::modes::{HomePage, Rewards, WatchRack, WatchedShot};
use crate::game::platform::{Appearance, RackHistory, Saved, Settings};
use crate::game::step::Step;
use crate::game::ui::{Draw, Screen, Text, theme, tr, widgets};
use crate::game::view::predict;
use crate::matches::rating::Progress;
use crate::matches::{Action, Match, Slot};
use crate::rules::Player;
use crate::text_key::{TextKey, key};
use crate::training::career::{Career, Tournament};
use figures::Figures;
use headline::Headline;
use rewards::Earnings;
pub(super) use rewards::celebration;

const WIDTH: f32 = 720.0;
/// The share of it that the comparison has.
const COMPARISON_SHARE: f32 = 0.5;

/// Of the rack that is over.
#[derive(Resource, Default)]
struct Summary(Option<Figures>);

pub(super) fn plugin(app: &mut App) {
    // A replay takes the cue away, and the card must not hide it.
    let draw = draw.run_if(between_shots).run_if(Control::has_cue);
    let sum_up = sum_up.run_if(resource_exists_and_changed::<ShownMatch>);
    app.init_in_modes::<Summary>(Mode::matches())
        .add_systems(Update, sum_up.in_set(Step::View).in_set(InMatch))
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Overlay).in_set(InMatch),
        );
}

fn is_last_rack(shown: &Match, table: &MatchAndRemote) -> bool {
    shown.winner().is_some()
        || table.plays_all() && figures::racks_played(shown) >= shown.terms().race
}

fn sum_up(
    (shown, table): (Res<ShownMatch>, MatchAndRemote),
    history: Res<RackHistory>,
    mut summary: ResMut<Summary>,
) {
    let is_whole = is_last_rack(&shown, &table) && !table.current.is_past;
    summary.0 = shown.situation().winner().map(|_| match is_whole {
        true => Figures::of_match(&shown, &history),
        false => Figures::of_rack(&shown),
    });
}

/// What a rack came to, beyond its score.
#[derive(SystemParam)]
struct Outcome<'w> {
    summary: Res<'w, Summary>,
    progress: Res<'w, Saved<Progress>>,
    career: Res<'w, Saved<Career>>,
    rewards: Res<'w, Rewards>,
    banter: Res<'w, Banter>,
    comment: Res<'w, Comment>,
}

fn draw(
    (shown, screen, text): (Res<ShownMatch>, Res<Screen>, Res<Text>),
    (table, outcome): (MatchAndRemote, Outcome),
    (settings, appearance): (Res<Settings>, Res<Appearance>),
    mut commands: Commands,
) {
    let (Some(winner), Some(figures)) = (shown.situation().winner(), &outcome.summary.0) else {
        return;
    };
    let (current, remote, career) = (&*table.current, table.online(), &outcome.career);
    let is_last = is_last_rack(&shown, &table);
    let title = (career.tournament.as_ref()).filter(|_| career.is_title_match(&shown));
    let headline = Headline {
        shown: &shown,
        is_last,
        title: title.map(Tournament::room),
    };
    screen.stage("rack over", WIDTH, |ui, foot| {
        let is_waiting = remote.is_some_and(|it| it.is_waiting);
        let steps = next_steps(current, winner, is_last);
        buttons(
            foot,
            &text,
            (&shown, figures),
            steps,
            is_waiting,
            &mut commands,
        );
        billboard::show(ui, appearance.cloth, |ui| {
            billboard::billing(ui, &text, &shown, career, table.plays_all());
            headline.show(ui, &text);
            if settings.banter {
                (outcome.banter).show_on_result(ui, &text, &shown, title.is_some());
            }
        });
        widgets::inset(ui, |ui| {
            let earnings = Earnings::of(&shown, &outcome.progress, career, &outcome.rewards);
            match earnings.filter(|_| !current.is_past) {
                None => comparison::show(ui, &text, &shown, figures),
                Some(earnings) => {
                    widgets::two_columns(ui, COMPARISON_SHARE, |ui, is_first| match is_first {
                        true => comparison::show(ui, &text, &shown, figures),
                        false => earnings.show(ui, &text),
                    })
                }
            }
            ui.add_space(4.0);
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                outcome.comment.show_remark(ui, &text);
                if !current.is_past {
                    next::show(
                        ui,
                        &text,
                        &shown,
                        career,
                        outcome.progress.declared(),
                        is_last,
                    );
                }
                if let Some(word) = remote.and_then(|it| it.word.as_ref()) {
                    ui.colored_label(theme::GOOD, word);
                }
            });
        });
    });
}

fn to_watch(shown: &Match, index: usize) -> Option<WatchedShot> {
    let (field, played) = (shown.field(), shown.shots_of_rack().nth(index)?);
    let balls = balls_of(field, &played.before);
    Some(WatchedShot {
        field: field.clone(),
        shot: predict(field, &balls, played.action.played.into())?,
        before: Some(shown.as_own(played.before)),
    })
}

/// The likeliest first.
fn next_steps(
    current: &CurrentMatch,
    winner: Player,
    is_last: bool,
) -> Vec<(TextKey, MatchRequest)> {
    use MatchRequest::*;
    let rematch = (key!("match-rematch"), Start(current.terms().clone()));
    match (is_last, current.terms().slot()) {
        _ if current.is_past => vec![(key!("past-back"), Leave(HomePage::PastRacks))],
        (false, _) => vec![(key!("match-next-rack"), Act(winner, Action::NextRack))],
        (_, Slot::Tournament) => vec![(key!("career-to-bracket"), Leave(HomePage::Career))],
        (_, Slot::Online) => vec![rematch, (key!("online-options"), OpenLobby)],
        (_, Slot::Quick) => vec![rematch, (key!("match-new"), Leave(HomePage::Play))],
        (_, Slot::PlayedOn) => vec![
            (key!("board-try-again"), rematch.1),
            (key!("board-return"), OpenPractice),
        ],
        (_, Slot::Friendly(_)) => vec![rematch, (key!("match-new"), Show(MatchScreen::SettingUp))],
    }
}

fn buttons(
    ui: &mut Ui,
    text: &Text,
    (shown, figures): (&Match, &Figures),
    mut steps: Vec<(TextKey, MatchRequest)>,
    is_waiting: bool,
    commands: &mut Commands,
) {
    if reviewable(shown).next().is_some() {
        steps.push((key!("review"), MatchRequest::Show(MatchScreen::Reviewing)));
    }
    let best = figures.summary.best_shot;
    let keys = (steps.iter().map(|it| it.0)).chain(best.map(|_| key!("result-best-shot")));
    let labels = Vec::from_iter(keys.map(|key| tr!(text, key, unit = words::unit(text, shown))));
    let Some(pressed) = widgets::actions(ui, &labels, !is_waiting) else {
        return;
    };
    if let Some((_, request)) = steps.into_iter().nth(pressed) {
        commands.write_message(request);
    } else if let Some(watched) = best.and_then(|it| to_watch(&figures.best_rack, it)) {
        commands.insert_resource(WatchRack(vec![watched]));
    }
}
