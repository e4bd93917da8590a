//! Things to press, alone and in rows.

use bevy_egui::egui::{self, Id, Rect, Response, Sense, Ui, vec2};

use super::labels::strong;
use super::layout::{is_narrow, part, set_row_height, target};
use crate::game::ui::{PaintExt, theme};

pub const LEAD_BUTTON: egui::Vec2 = vec2(220.0, 44.0);

/// The button for the step that most players will take.
pub fn primary_button(ui: &mut Ui, label: impl Into<String>) -> Response {
    ui.add(brass_button(label).min_size(vec2(96.0, target(ui, 32.0))))
}

pub fn brass_button(label: impl Into<String>) -> egui::Button<'static> {
    egui::Button::new(strong(label, theme::BODY).color(theme::BACKDROP)).fill(theme::ACCENT)
}

/// The one gold button of a screen, across the width that is left.
pub fn lead_button(ui: &mut Ui, label: impl Into<String>) -> Response {
    let label = strong(label, theme::BODY + 1.0).color(theme::BACKDROP);
    let button = egui::Button::new(label).fill(theme::ACCENT);
    ui.add_sized([ui.available_width(), LEAD_BUTTON.y], button)
}

/// The ways on from a card. The first is gold, and is made first so that it has the keyboard.
/// Returns the index of the one that is pressed.
pub fn actions(ui: &mut Ui, labels: &[String], is_first_enabled: bool) -> Option<usize> {
    let (first, others) = labels.split_first()?;
    let lead = |ui: &mut Ui| {
        let shown = ui.add_enabled_ui(is_first_enabled, |ui| lead_button(ui, first));
        shown.inner.clicked().then_some(0)
    };
    let other = |ui: &mut Ui, width: f32, index: usize| {
        let button = egui::Button::new(&others[index]);
        let size = vec2(width, LEAD_BUTTON.y);
        let response = match width > 0.0 {
            true => ui.add_sized(size, button.wrap()),
            false => ui.add(button.min_size(size)),
        };
        response.clicked().then_some(index + 1)
    };
    let (mut pressed, width) = if is_narrow(ui) {
        let gap = ui.spacing().item_spacing.x;
        (
            lead(ui),
            (ui.available_width() + gap) / others.len().max(1) as f32 - gap,
        )
    } else {
        let row = ui.available_rect_before_wrap();
        let right = row.with_min_x(row.right() - LEAD_BUTTON.x);
        ui.set_min_height(LEAD_BUTTON.y);
        (lead(&mut part(ui, right)), 0.0)
    };
    if !others.is_empty() {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = if width > 0.0 { 4.0 } else { 18.0 };
            for index in 0..others.len() {
                pressed = pressed.or(other(ui, width, index));
            }
        });
    }
    pressed
}

/// A button across a whole panel.
pub fn wide_button(ui: &mut Ui, label: String) -> Response {
    let button = egui::Button::new(label).wrap();
    ui.add_sized([ui.available_width(), target(ui, 28.0)], button)
}

/// A large button with no label, to paint on.
pub fn tile(ui: &mut Ui, size: egui::Vec2, is_current: bool) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let fill = ui.style().interact(&response).bg_fill;
    let edge = if is_current { theme::ACCENT } else { fill };
    ui.painter().framed(rect, 10, fill, edge);
    (rect, response)
}

/// A tick box. In the theme's own round shape it would look like one of several choices.
pub fn tick_box(ui: &mut Ui, is_ticked: &mut bool, label: impl Into<egui::WidgetText>) -> Response {
    let usual = ui.style().clone();
    let looks = &mut ui.visuals_mut().widgets;
    for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
        (look.corner_radius, look.bg_stroke) = (4.into(), (1.0, theme::MUTED).into());
        if *is_ticked {
            look.bg_fill = usual.visuals.selection.bg_fill;
        }
    }
    ui.spacing_mut().icon_spacing = 8.0;
    set_row_height(ui, usual.spacing.interact_size.y);
    let response = ui.checkbox(is_ticked, label);
    ui.set_style(usual);
    response
}

/// A row of options of which one is chosen. Returns whether the choice changed.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) -> bool {
    let mut changed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (option, label) in options {
            let button = egui::Button::new(label).selected(*value == option);
            let button = button.min_size(egui::Vec2::splat(target(ui, 0.0)));
            let button = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
            if button.gained_focus() {
                button.scroll_to_me(None);
            }
            if button.clicked() && *value != option {
                (*value, changed) = (option, true);
            }
        }
    });
    changed
}

/// Two tabs at the top of a page. Returns whether the second is open.
pub fn tabs(ui: &mut Ui, id: &str, names: [String; 2]) -> bool {
    let id = Id::new(("tabs", id));
    let mut is_second = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    choice(ui, &mut is_second, [false, true].into_iter().zip(names));
    ui.data_mut(|data| data.insert_temp(id, is_second));
    ui.separator();
    is_second
}

/// Has [`tabs`] show its second page.
pub fn open_second_tab(ctx: &egui::Context, id: &str) {
    ctx.data_mut(|data| data.insert_temp(Id::new(("tabs", id)), true));
}
