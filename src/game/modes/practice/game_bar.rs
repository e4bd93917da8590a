//! The bar over the practice table: the game, whose turn it is, and all else that the rules need.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Button, DragValue, RichText, Ui};

use super::arrangement::Arrangement;
use super::edit::Edit;
use super::game_change::GameChange;
use super::{Practice, words};
use crate::files::shot::{GameName, GameState, Group};
use crate::game::controls::Control;
use crate::game::ui::{Screen, Text, theme, tr, widgets};
use crate::rules::{BallOn, Call, Game, Pick, Situation, Stage, TargetScore};
use crate::text_key::key;

/// In points. With less width than one row needs, the game has a row to itself.
const ONE_ROW_WIDTH: f32 = 1000.0;
const HEIGHTS: [f32; 2] = [41.0, 69.0];
const GAP: f32 = 8.0;
/// No break in snooker comes near it.
const MOST_POINTS: i32 = 999;

pub(super) fn draw(
    mut screen: ResMut<Screen>,
    text: Res<Text>,
    control: Res<Control>,
    mut practice: ResMut<Practice>,
    mut edits: MessageWriter<Edit>,
) {
    if screen.is_handheld() {
        return;
    }
    let has_two_rows = screen.table_area().width() < ONE_ROW_WIDTH;
    let mut bar = Bar {
        text: &text,
        layout: practice.layout(),
        no_pot: practice.no_pot,
        change: None,
    };
    screen.top_panel("game bar", HEIGHTS[usize::from(has_two_rows)], |ui| {
        widgets::make_compact(ui);
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.add_enabled_ui(*control == Control::Aim, |ui| {
            ui.horizontal(|ui| {
                bar.games(ui);
                if !has_two_rows {
                    ui.add_space(GAP);
                    bar.state(ui);
                }
            });
            if has_two_rows {
                ui.horizontal(|ui| bar.state(ui));
            }
        });
    });
    let Bar { no_pot, change, .. } = bar;
    edits.write_batch(change.map(Edit::Game));
    if practice.no_pot != no_pot {
        practice.no_pot = no_pot;
    }
}

/// The same in rows that wrap.
pub(super) fn in_sheet(
    ui: &mut Ui,
    text: &Text,
    layout: &Arrangement,
    no_pot: &mut Option<Call>,
) -> Option<Edit> {
    let mut bar = Bar {
        text,
        layout,
        no_pot: *no_pot,
        change: None,
    };
    ui.horizontal_wrapped(|ui| bar.games(ui));
    ui.horizontal_wrapped(|ui| bar.state(ui));
    *no_pot = bar.no_pot;
    bar.change.map(Edit::Game)
}

struct Bar<'a> {
    text: &'a Text,
    layout: &'a Arrangement,
    no_pot: Option<Call>,
    change: Option<GameChange>,
}

impl Bar<'_> {
    /// A game that these balls cannot be in is faint, and pressing it tells why.
    fn games(&mut self, ui: &mut Ui) {
        let (text, layout) = (self.text, self.layout);
        let current = layout.situation().map(|it| it.game);
        let is_guess = layout.stated().name.is_none();
        caption(ui, tr!(text, "board-game", guessed = u8::from(is_guess)));
        let mut games = Game::usual_on(&layout.field().spec);
        let plain = current.map(|game| game.without_options());
        games.extend(plain.filter(|game| !games.contains(game)));
        let free = (GameName::Free, tr!(text, "board-free"), current.is_none());
        let named = games.into_iter().map(|game| {
            let title = tr!(text, game.about().title.name);
            (GameName::Game(game), title, Some(game) == plain)
        });
        for (name, title, is_chosen) in [free].into_iter().chain(named) {
            let fits = is_chosen || layout.with_state(GameState::named(name)).is_ok();
            let title = match fits {
                true => RichText::new(title),
                false => RichText::new(title).color(theme::MUTED.gamma_multiply(0.6)),
            };
            // Pressing a guess confirms it, and pressing a game that is over starts from its balls.
            let is_settled = is_chosen
                && !is_guess
                && (name == GameName::Free || layout.rack_in_play().is_some());
            if ui.add(Button::new(title).selected(is_chosen)).clicked() && !is_settled {
                self.change = Some(GameChange::Name(name));
            }
        }
    }

    fn state(&mut self, ui: &mut Ui) {
        let text = self.text;
        let Some(rack) = self.layout.situation() else {
            return caption(ui, tr!(text, "board-free-about"));
        };
        match rack.stage {
            Stage::Won(winner) => {
                let unit = tr!(text, rack.game.about().format.unit.word());
                let player = words::subject(text, winner);
                let words = tr!(text, "match-rack-won", player = player, unit = unit);
                ui.colored_label(theme::ACCENT, words);
            }
            Stage::Choose(_) => self.picks(ui, rack),
            Stage::Break | Stage::MayPushOut | Stage::Shot => {
                self.turn(ui, rack);
                self.balls_on(ui, rack);
                self.counts(ui, rack);
                self.switches(ui, rack);
            }
        }
    }

    fn picks(&mut self, ui: &mut Ui, rack: &Situation) {
        let text = self.text;
        ui.colored_label(
            theme::ACCENT,
            tr!(text, "board-chooser", seat = rack.player),
        );
        for pick in rack.picks() {
            // Its usual name is that of the button that starts a rack against the computer.
            let name = match pick {
                Pick::PlayOn => key!("board-pick-play-on"),
                _ => pick.words().name,
            };
            if ui.button(tr!(text, name)).clicked() {
                self.change = Some(GameChange::Pick(pick));
            }
        }
    }

    fn turn(&mut self, ui: &mut Ui, rack: &Situation) {
        let is_break = u8::from(rack.stage == Stage::Break);
        let words = tr!(
            self.text,
            "board-turn",
            seat = rack.player,
            breaks = is_break
        );
        let button = ui.add(Button::new(words).min_size(egui::vec2(92.0, 0.0)));
        if button
            .on_hover_text(tr!(self.text, "board-turn-about"))
            .clicked()
        {
            self.change = Some(GameChange::PassTurn);
        }
        ui.add_space(GAP);
    }

    fn balls_on(&mut self, ui: &mut Ui, rack: &Situation) {
        let options = match rack.stage {
            Stage::Break => return,
            _ if rack.game.groups().is_some() => [
                (Group::Open, key!("standing-open-table")),
                (Group::Solids, key!("standing-solids")),
                (Group::Stripes, key!("standing-stripes")),
            ]
            .map(|(group, name)| (GameChange::Group(group), name, group == Group::of(rack))),
            _ if rack.objective().alternates() => [
                (BallOn::Usual, key!("board-on-usual")),
                (BallOn::Colour, key!("board-on-colour")),
                (BallOn::FreeBall, key!("board-on-free-ball")),
            ]
            .map(|(on, name)| (GameChange::On(on), name, on == rack.on)),
            _ => return,
        };
        for (change, name, is_chosen) in options {
            if switch(ui, tr!(self.text, name), is_chosen) && !is_chosen {
                self.change = Some(change);
            }
        }
        ui.add_space(GAP);
    }

    /// Snooker's misses come only from play, and leave room for its balls on.
    fn counts(&mut self, ui: &mut Ui, rack: &Situation) {
        let (text, game) = (self.text, rack.game);
        if game.most_fouls() > 0 && !rack.objective().alternates() {
            caption(ui, tr!(text, "figure-fouls"));
            for seat in 0..2 {
                let button = ui.button(rack.fouls[seat].to_string());
                let about = tr!(text, "board-fouls-about", seat = seat);
                if button.on_hover_text(about).clicked() {
                    let mut fouls = rack.fouls;
                    fouls[seat] = (fouls[seat] + 1) % (game.most_fouls() + 1);
                    self.change = Some(GameChange::Fouls(fouls));
                }
            }
            ui.add_space(GAP);
        }
        if rack.objective().is_clearance() {
            return;
        }
        caption(ui, tr!(text, "board-score"));
        ui.spacing_mut().interact_size.x = 30.0;
        let highest = game.target().map_or(MOST_POINTS, |it| i32::from(it) - 1);
        let lowest = -MOST_POINTS * i32::from(rack.objective().reracks());
        for seat in 0..2 {
            let (mut scores, about) = (rack.scores, tr!(text, "board-score-about", seat = seat));
            if figure(ui, &mut scores[seat], lowest..=highest, about) {
                self.change = Some(GameChange::Score(scores));
            }
        }
        if let Some(mut target) = game.target() {
            caption(ui, tr!(text, "board-target"));
            let lowest = rack.scores[0].max(rack.scores[1]).max(0) as u16 + 1;
            let range = lowest.min(TargetScore::HIGHEST)..=TargetScore::HIGHEST;
            if figure(ui, &mut target, range, tr!(text, "figure-target")) {
                self.change = Some(GameChange::Target(target));
            }
        }
        ui.add_space(GAP);
    }

    fn switches(&mut self, ui: &mut Ui, rack: &Situation) {
        let (text, is_break) = (self.text, rack.stage == Stage::Break);
        let is_in_hand = rack.in_hand.is_some();
        let has_hand = rack.game.about().format.break_area.is_some();
        if has_hand && switch(ui, tr!(text, "board-in-hand"), is_in_hand) {
            self.change = Some(GameChange::InHand(!is_in_hand));
        }
        let may_push_out = rack.stage == Stage::MayPushOut;
        if rack.game.has_push_out()
            && !is_break
            && switch(ui, tr!(text, "board-after-break"), may_push_out)
        {
            self.change = Some(GameChange::MayPushOut(!may_push_out));
        }
        for call in rack.no_pot_calls().filter(|_| !is_break) {
            let is_said = self.no_pot == Some(call);
            let name = match call {
                Call::PushOut => key!("call-push-out"),
                _ => key!("call-safety"),
            };
            if switch(ui, tr!(text, name), is_said) {
                self.no_pot = Some(call).filter(|_| !is_said);
            }
        }
    }
}

fn caption(ui: &mut Ui, words: String) {
    ui.colored_label(theme::MUTED, words);
}

/// Returns whether it was pressed.
fn switch(ui: &mut Ui, name: String, is_on: bool) -> bool {
    ui.add(Button::new(name).selected(is_on)).clicked()
}

/// Returns whether it changed.
fn figure<T: egui::emath::Numeric>(
    ui: &mut Ui,
    value: &mut T,
    range: std::ops::RangeInclusive<T>,
    about: String,
) -> bool {
    let field = DragValue::new(value)
        .range(range)
        .update_while_editing(false);
    let field = ui.add(field.clamp_existing_to_range(false));
    field.on_hover_text(about).changed()
}
