//! The side panel during a rack: what just happened, and what the player to act can do.

use egui::{RichText, Ui};

use super::calling::Calling;
use super::coach::{Hint, Shooter};
use super::contest::{Contest, News};
use super::{InMatch, Request, Scene, Versus, words};
use crate::game::prelude::*;
use crate::game::ui::widgets::{section, wide_button};
use crate::rules::{Call, Choice, Game, LOSING_FOULS, Stage};

pub(super) fn plugin(app: &mut App) {
    let playing = |versus: Res<Versus>| versus.scene != Scene::Reviewing;
    let draw = draw.run_if(resource_exists::<Versus>.and_then(playing));
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Panels).in_set(InMatch),
    );
}

fn draw(
    (versus, text, mut screen): (Res<Versus>, Res<Text>, ResMut<Screen>),
    (mut hint, device): (ResMut<Hint>, Res<Device>),
    mut shooter: Shooter,
    mut requests: MessageWriter<Request>,
) {
    let (contest, situation) = (&versus.contest, &versus.contest.situation);
    let may_take_keyboard = !screen.is_covered();
    screen.side_panel("versus", Screen::SIDE_PANEL_WIDTH, |ui| {
        ui.add_space(ui.spacing().item_spacing.y);
        if !hint.is_ready() {
            story(ui, &text, contest);
        }
        if situation.fouls[situation.player] == LOSING_FOULS - 1 && contest.is_open() {
            let warning = RichText::new(tr!(text, "versus-two-fouls"));
            ui.label(warning.font(theme::strong(theme::BODY)).color(theme::BAD));
        }
        if !versus.awaits_person() {
            if let Some(call) = shooter.calling.shown().filter(|_| situation.needs_call()) {
                section(ui, tr!(text, "versus-call"));
                ui.label(words::call(&text, situation.game, call));
            }
        } else if let Stage::Choose(choice) = situation.stage {
            offer(ui, &text, contest, choice, may_take_keyboard, &mut requests);
        } else {
            ui.add_enabled_ui(shooter.may_act(), |ui| {
                if hint.is_ready() {
                    return hint.card(ui, (&text, *device), &mut shooter);
                }
                declarations(ui, &text, contest, &mut shooter.calling);
                hint.button(ui, (&text, *device), contest);
                if situation.may_agree_stalemate() {
                    stalemate(ui, &text, contest, &mut requests);
                }
            });
        }
    });
}

/// The last shot; before the first, how the game goes.
fn story(ui: &mut Ui, text: &Text, contest: &Contest) {
    if contest.news.is_empty() {
        widgets::heading(ui, tr!(text, "versus-rules"));
        let key = match contest.game() {
            Game::Classic => "versus-rules-classic",
            Game::EightBall => "versus-rules-eight-ball",
            Game::NineBall => "versus-rules-nine-ball",
        };
        ui.label(tr!(text, key));
    } else {
        widgets::heading(ui, tr!(text, "versus-last-shot"));
    }
    for news in &contest.news {
        let is_foul = matches!(news, News::Shot(_, verdict) if verdict.foul.is_some());
        let colour = if is_foul { theme::BAD } else { theme::TEXT };
        ui.colored_label(colour, words::news(text, contest, news));
    }
}

/// The choices sit beside the table, which the chooser needs to see.
fn offer(
    ui: &mut Ui,
    text: &Text,
    contest: &Contest,
    choice: Choice,
    may_take_keyboard: bool,
    requests: &mut MessageWriter<Request>,
) {
    section(ui, tr!(text, "versus-choose"));
    ui.colored_label(theme::ACCENT, words::choice(text, choice));
    if may_take_keyboard {
        widgets::focus_on_appearing(ui, "choice");
    }
    for pick in contest.situation.options() {
        if wide_button(ui, tr!(text, words::pick_key(pick))).clicked() {
            requests.write(Request::Pick(pick));
        }
    }
}

fn declarations(ui: &mut Ui, text: &Text, contest: &Contest, calling: &mut Calling) {
    let situation = &contest.situation;
    if situation.needs_call() {
        section(ui, tr!(text, "versus-call"));
        ui.label(match calling.shown() {
            Some(call) => words::call(text, situation.game, call),
            None => tr!(text, "versus-call-follows"),
        });
        calling.picker(ui, &contest.field, situation);
        calling.switch(ui, Call::Safety, tr!(text, "call-safety"));
    } else if situation.stage == Stage::MayPushOut {
        section(ui, tr!(text, "call-push-out"));
        ui.weak(tr!(text, "versus-push-out-about"));
        calling.switch(ui, Call::PushOut, tr!(text, "versus-push-out"));
    }
}

/// A person answers for themselves, so between two people it takes a second click.
fn stalemate(ui: &mut Ui, text: &Text, contest: &Contest, requests: &mut MessageWriter<Request>) {
    let id = ui.id().with(("stalemate", contest.shots));
    let proposed = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let mut agreed = false;
    if proposed {
        ui.label(tr!(text, "versus-stalemate-question"));
        ui.horizontal(|ui| {
            agreed = ui.button(tr!(text, "versus-agree")).clicked();
            if ui.button(tr!(text, "versus-decline")).clicked() || agreed {
                ui.data_mut(|data| data.insert_temp(id, false));
            }
        });
    } else if wide_button(ui, tr!(text, "versus-stalemate")).clicked() {
        agreed = contest.terms.computer.is_some();
        ui.data_mut(|data| data.insert_temp(id, !agreed));
    }
    if agreed {
        requests.write(Request::Stalemate);
    }
}
