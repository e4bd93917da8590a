//! The pages' widgets, sized for a finger and for reading with the screen on the rail.

use bevy_egui::egui::{
    self, Align, Button, Color32, Key, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, vec2,
};

use crate::game::ui::{theme, widgets};

pub(super) const TYPE: f32 = 17.0;
pub(super) const SMALL_TYPE: f32 = 14.5;
pub(super) const BUTTON: f32 = theme::FINGER;
pub(super) const GAP: f32 = 8.0;
/// From this width there is room for two columns, and for the tabs beside the title.
pub(super) const WIDE: f32 = 700.0;

/// Whatever has the keyboard is brought into view, and Page Up and Page Down show the rest.
pub(super) fn scrolling(ui: &mut Ui, id: &str, rect: Rect, contents: impl FnOnce(&mut Ui)) {
    let builder = UiBuilder::new()
        .id(egui::Id::new(("real table", id)))
        .max_rect(rect);
    let ui = &mut ui.new_child(builder.layout(Layout::top_down(Align::Min)));
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| {
            let pages = ui.input(|it| {
                f32::from(it.key_pressed(Key::PageUp)) - f32::from(it.key_pressed(Key::PageDown))
            });
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, 0.8 * pages * rect.height()));
            }
            contents(ui);
        });
}

pub(super) fn kept_in_view(response: Response) -> Response {
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Words that a gamepad or the arrows can go to, and so scroll to.
pub(super) fn readable(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let block = ui.vertical(contents).response;
    kept_in_view(ui.interact(
        block.rect,
        block.id.with("read"),
        Sense::focusable_noninteractive(),
    ));
}

/// The part of this height, and the rest beyond a gap.
pub(super) fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    (
        rect.with_max_y(rect.top() + height),
        rect.with_min_y(rect.top() + height + GAP),
    )
}

/// The rest, and the part of this height.
pub(super) fn cut_bottom(rect: Rect, height: f32) -> (Rect, Rect) {
    cut_top(rect, rect.height() - height - GAP)
}

pub(super) fn cut_right(rect: Rect, width: f32) -> (Rect, Rect) {
    let edge = rect.right() - width;
    (rect.with_max_x(edge - GAP), rect.with_min_x(edge))
}

pub(super) fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + GAP) / count as f32;
    (0..count).map(move |it| {
        Rect::from_min_size(
            rect.min + vec2(pitch * it as f32, 0.0),
            vec2(pitch - GAP, rect.height()),
        )
    })
}

/// Widgets from the left of `rect`, in the middle of its height.
pub(super) fn row(ui: &mut Ui, id: &str, rect: Rect) -> Ui {
    ui.new_child(
        UiBuilder::new()
            .id_salt(id)
            .max_rect(rect)
            .layout(Layout::left_to_right(Align::Center)),
    )
}

/// A button that fills `rect`, and keeps the keyboard whatever else comes and goes.
pub(super) fn put(ui: &mut Ui, id: &str, rect: Rect, button: Button) -> Response {
    let builder = UiBuilder::new()
        .id(egui::Id::new(("real button", id)))
        .max_rect(rect);
    let mut ui =
        ui.new_child(builder.layout(Layout::centered_and_justified(egui::Direction::TopDown)));
    ui.spacing_mut().button_padding = vec2(2.0, 0.0);
    ui.add(button.truncate())
}

pub(super) fn filled(words: String, size: f32, fill: Color32) -> Button<'static> {
    Button::new(widgets::strong(words, size).color(theme::BACKDROP)).fill(fill)
}

/// In a list.
pub(super) fn button(ui: &mut Ui, button: Button) -> bool {
    kept_in_view(ui.add(button.wrap_mode(egui::TextWrapMode::Extend))).clicked()
}

pub(super) fn aside(ui: &mut Ui, words: String) {
    ui.add(egui::Label::new(RichText::new(words).size(SMALL_TYPE).color(theme::MUTED)).wrap());
}

pub(super) fn section(ui: &mut Ui, name: String) {
    ui.add_space(GAP / 2.0);
    ui.label(widgets::strong(name, TYPE + 1.0).color(theme::ACCENT));
}

/// A figure between − and +. Returns the step that is asked for.
pub(super) fn stepper(ui: &mut Ui, words: String, width: f32) -> i16 {
    let pressed = |ui: &mut Ui, sign| {
        i16::from(button(
            ui,
            Button::new(sign).min_size(vec2(BUTTON + 6.0, BUTTON)),
        ))
    };
    let less = pressed(ui, "−");
    ui.add_sized(
        [width, BUTTON],
        egui::Label::new(widgets::strong(words, TYPE + 1.0)).truncate(),
    );
    pressed(ui, "+") - less
}

/// A card that is pressed as a whole. It is as wide as there is room, and as tall as its contents.
pub(super) fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
    let whole = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        let fill = ui.style().interact(&ui.response()).bg_fill;
        egui::Frame::new()
            .fill(fill)
            .corner_radius(10)
            .inner_margin(10)
            .show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 3.0;
                contents(ui);
            });
    });
    kept_in_view(whole.response).clicked()
}

/// A name, with a word at the right.
pub(super) fn headline(ui: &mut Ui, name: String, beside: RichText) {
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(widgets::strong(name, TYPE + 1.0).color(theme::TEXT)),
        |ui| ui.label(beside),
    );
}

/// In two columns where there is room.
pub(super) fn each_in_columns<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let count = if ui.available_width() >= WIDE { 2 } else { 1 };
    for items in items.chunks(count) {
        ui.columns(count, |columns| {
            for (ui, item) in columns.iter_mut().zip(items) {
                ui.vertical(|ui| show(ui, item));
            }
        });
    }
}
