//! The bar along the top: the menu, the mode's scoreboard, help and settings.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Panel};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Overlay;
use crate::game::mode::Mode;
use crate::game::platform::{Settings, View};
use crate::game::ui::{Draw, PaintExt, Screen, Text, theme, tr, widgets};
use crate::text_key::{TextKey, key};

const HEIGHT: f32 = 54.0;
const TOUCH_HEIGHT: f32 = 52.0;
const SPARE_BUTTON: egui::Vec2 = egui::vec2(72.0, 28.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            draw.run_if(|screen: Res<Screen>| !screen.is_handheld()),
            draw_for_fingers.run_if(|screen: Res<Screen>| screen.is_handheld()),
        )
            .in_set(Draw::Bars),
    );
}

fn draw(
    mode: Res<State<Mode>>,
    text: Res<Text>,
    mut screen: ResMut<Screen>,
    mut overlay: ResMut<Overlay>,
    mut settings: ResMut<Settings>,
) {
    let mut button = |ui: &mut egui::Ui, key: TextKey, opens| {
        if ui.button(tr!(text, key)).clicked() {
            *overlay = opens;
        }
    };
    let panel = Panel::top("top bar").exact_size(HEIGHT);
    let mut spare = egui::Rect::ZERO;
    screen.scoreboard = screen.panel("top bar", panel, |ui| {
        let bar = ui.max_rect();
        let row = ui.horizontal_centered(|ui| {
            button(ui, key!("menu"), Overlay::Menu);
            view_switch(ui, &text, **mode, &mut settings);
            let name = widgets::strong(tr!(text, mode.title().name), theme::BODY + 2.0);
            let left = ui.label(name.color(theme::ACCENT)).rect.right() - bar.left();
            let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                button(ui, key!("settings"), Overlay::Settings);
                button(ui, key!("help"), Overlay::Help);
                spare = ui.allocate_space(SPARE_BUTTON).1;
                bar.right() - ui.cursor().right()
            });
            left.max(buttons.inner) + ui.spacing().item_spacing.x
        });
        bar.shrink2(egui::vec2(row.inner, 0.0))
    });
    screen.beside_help = spare;
}

fn view_switch(ui: &mut egui::Ui, text: &Text, mode: Mode, settings: &mut ResMut<Settings>) {
    if mode != Mode::Lab {
        let is_on = settings.view == View::DownTheCue;
        let switch = ui.add(egui::Button::new(tr!(text, "view-switch")).selected(is_on));
        if switch
            .on_hover_text(tr!(text, "view-switch-about"))
            .clicked()
        {
            settings.switch_view();
        }
    }
}

/// Help and the settings are left to the menu. Upright, the scoreboard has a row of its own.
fn draw_for_fingers(
    mode: Res<State<Mode>>,
    text: Res<Text>,
    mut screen: ResMut<Screen>,
    mut overlay: ResMut<Overlay>,
    mut settings: ResMut<Settings>,
) {
    let bar = screen.bare_panel("top bar", Panel::top("top bar").exact_size(TOUCH_HEIGHT));
    let mut left = screen.ui("bar's left", bar, Layout::left_to_right(Align::Center));
    left.spacing_mut().item_spacing.x = 5.0;
    if left.button(tr!(text, "menu")).clicked() {
        *overlay = Overlay::Menu;
    }
    view_switch(&mut left, &text, **mode, &mut settings);
    let mut right = screen.ui("bar's right", bar, Layout::right_to_left(Align::Center));
    right.spacing_mut().item_spacing.x = 5.0;
    if screen.sheet.exists() {
        let switch = egui::Button::new(tr!(text, "sheet", open = u8::from(screen.sheet.is_open)));
        let switch = switch.selected(screen.sheet.is_open);
        screen.sheet.is_open ^= right.add(switch).clicked();
    }
    screen.beside_help = right
        .allocate_space(egui::vec2(SPARE_BUTTON.x, theme::FINGER))
        .1;
    let middle = bar
        .with_min_x(left.cursor().left())
        .with_max_x(right.cursor().right());
    screen.scoreboard = middle.expand2(egui::vec2(0.0, 2.0));
    if screen.is_upright() {
        let (name, font) = (tr!(text, mode.title().name), theme::strong(theme::BODY));
        let place = (middle.center(), egui::Align2::CENTER_CENTER);
        left.painter()
            .one_line(place, name, font, theme::ACCENT, middle.width());
        screen.scoreboard =
            screen.bare_panel("score", Panel::top("score").exact_size(TOUCH_HEIGHT + 4.0));
    }
}
