//! The page on which people choose, add and name themselves.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{RichText, Ui, vec2};

use super::{Home, backup, keyboard};
use crate::files::players::{LONGEST_NAME, MOST_PLAYERS, PlayerChange, Players, fit_name};
use crate::game::platform::{IS_PAGE, Saved, SharedStore};
use crate::game::step::Step;
use crate::game::ui::{Device, Text, portrait, theme, tr, widgets};

#[derive(Default)]
pub(super) struct PageState {
    name: String,
    keyboard_page: usize,
    /// The player whose removal has been pressed once.
    removing: Option<u32>,
}

#[derive(Message)]
struct ChangePlayers(PlayerChange);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChangePlayers>()
        .add_systems(Update, apply.in_set(Step::View));
}

fn apply(
    mut changes: MessageReader<ChangePlayers>,
    store: Res<SharedStore>,
    mut players: ResMut<Saved<Players>>,
) {
    for ChangePlayers(change) in changes.read() {
        players.apply(change.clone(), &store);
    }
}

pub(super) fn shown_name(text: &Text, name: &str) -> String {
    if name.is_empty() {
        tr!(text, "players-unnamed")
    } else {
        name.into()
    }
}

pub(super) fn page(ui: &mut Ui, home: &Home, state: &mut PageState, commands: &mut Commands) {
    let (text, players) = (&*home.text, &home.players);
    ui.horizontal(|ui| {
        widgets::heading(ui, tr!(text, "players-title"));
        let from_right = egui::Layout::right_to_left(egui::Align::Center);
        ui.with_layout(from_right, |ui| backup::buttons(ui, text, commands));
    });
    let chosen = ui.scope(|ui| list(ui, text, players, state)).inner;
    let face = faces(ui, players.face()).map(PlayerChange::ChooseFace);
    widgets::section(ui, tr!(text, "players-name"));
    let typed = name_field(ui, text, players, state);
    // A phone has a keyboard of its own.
    if !(IS_PAGE && *home.device == Device::Touch) {
        keyboard::show(ui, text, &mut state.keyboard_page, &mut state.name);
    }
    state.name = fit_name(state.name.trim_start());
    if let Some(change) = chosen.or(face).or(typed) {
        commands.write_message(ChangePlayers(change));
    }
}

/// Returns the one that is pressed.
fn faces(ui: &mut Ui, own: u8) -> Option<u8> {
    let across = portrait::FACES / if widgets::is_narrow(ui) { 2 } else { 1 };
    let gap = ui.spacing().item_spacing.x;
    let side = ((ui.available_width() + gap) / f32::from(across) - gap)
        .floor()
        .max(theme::FINGER);
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        for face in 0..portrait::FACES {
            let (rect, response) = widgets::tile(ui, egui::Vec2::splat(side), face == own);
            let colour = if face == own {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            portrait::paint_face(ui.painter(), rect.center(), 0.43 * side, face, colour);
            pressed = pressed.or(response.clicked().then_some(face));
        }
    });
    pressed
}

fn list(
    ui: &mut Ui,
    text: &Text,
    players: &Players,
    state: &mut PageState,
) -> Option<PlayerChange> {
    let cross_size = vec2(widgets::target(ui, 30.0), widgets::target(ui, 30.0));
    let columns = if widgets::is_narrow(ui) { 2 } else { 4 };
    let (width, mut change) = ((ui.available_width() + 10.0) / columns as f32 - 10.0, None);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for row in players.all.chunks(columns) {
        ui.horizontal(|ui| {
            for player in row {
                let is_current = player.number == players.current;
                let is_removing = state.removing == Some(player.number);
                let words = match is_removing {
                    true => RichText::new(tr!(text, "players-remove")).color(theme::BAD),
                    false => RichText::new(shown_name(text, &player.name)),
                };
                let cross = if is_current { 0.0 } else { cross_size.x + 2.0 };
                let button = egui::Button::new(words).selected(is_current).truncate();
                if ui
                    .add_sized([width - cross, cross_size.y], button)
                    .clicked()
                {
                    change = Some(match is_removing {
                        true => PlayerChange::Remove(player.number),
                        false => PlayerChange::Choose(player.number),
                    });
                }
                if !is_current && ui.add_sized(cross_size, egui::Button::new("×")).clicked() {
                    state.removing = (!is_removing).then_some(player.number);
                }
                if row.last().is_some_and(|last| last.number != player.number) {
                    ui.add_space(8.0);
                }
            }
        });
    }
    change
}

fn name_field(
    ui: &mut Ui,
    text: &Text,
    players: &Players,
    state: &mut PageState,
) -> Option<PlayerChange> {
    let name = state.name.trim().to_owned();
    let namesakes = players.named(&name);
    let is_taken = !name.is_empty() && namesakes.iter().any(|&it| it != players.current);
    let fault = match widgets::missing_glyph(ui, &name) {
        Some(code) => Some(tr!(text, "players-no-glyph", code = code)),
        None => is_taken.then(|| tr!(text, "players-taken")),
    };
    let mut change = None;
    ui.horizontal_wrapped(|ui| {
        let field = widgets::text_field(ui, &mut state.name).char_limit(LONGEST_NAME);
        ui.add(field.desired_width(280.0));
        let is_fit = !name.is_empty() && fault.is_none();
        let mut pressed = |is_on, words| ui.add_enabled(is_on, egui::Button::new(words)).clicked();
        if pressed(is_fit, tr!(text, "players-rename")) {
            change = Some(PlayerChange::RenameCurrent(name.clone()));
        }
        let may_add = is_fit && namesakes.is_empty() && players.all.len() < MOST_PLAYERS;
        if pressed(may_add, tr!(text, "players-add")) {
            change = Some(PlayerChange::Add(name));
        }
    });
    let about = tr!(text, "players-about", most = MOST_PLAYERS);
    let (words, ink) = fault.map_or((about, theme::MUTED), |it| (it, theme::BAD));
    ui.label(RichText::new(words).size(theme::SMALL + 1.0).color(ink));
    change.inspect(|_| state.name.clear())
}
