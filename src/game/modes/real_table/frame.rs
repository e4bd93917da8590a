//! What all the pages share: the window that they fill, its scale, their heading and their widgets.
//! Everything is sized for a finger, and for reading with the screen on the rail.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{
    Align, Button, Color32, Key, Layout, Rect, Response, RichText, Sense, TextStyle, Ui, UiBuilder,
    vec2,
};

use super::match_page::MatchDraft;
use super::{
    Page, Request, Shown, drills_page, match_page, scores_page, setup_page, shot_page, week_page,
};
use crate::game::platform::Settings;
use crate::game::ui::{Screen, theme, tr, widgets};
use crate::text_key::{TextKey, key};

/// In points: a phone's shorter side, the same of a larger window, and the least that a scale leaves.
const PHONE: f32 = 390.0;
const DESK: f32 = 560.0;
const LEAST: f32 = 360.0;
pub(super) const TYPE: f32 = 17.0;
pub(super) const SMALL_TYPE: f32 = 14.5;
pub(super) const BUTTON: f32 = 42.0;
pub(super) const GAP: f32 = 8.0;
const MARGIN: f32 = 10.0;
const WIDEST_LIST: f32 = 860.0;
/// From this width there is room for two columns, and for the tabs beside the title.
const WIDE: f32 = 700.0;

const TABS: [(Page, TextKey); 4] = [
    (Page::Week, key!("real-tab-week")),
    (Page::Drills, key!("drills-tab")),
    (Page::Scores, key!("real-scores")),
    (Page::Setup, key!("real-tab-setup")),
];

/// In place of the game's own scale, which would fit a desk's layout on a phone.
pub(super) fn scale_with_window(
    window: Single<&Window>,
    settings: Res<Settings>,
    screen: Res<Screen>,
) {
    let side = window.size().min_element();
    let wanted = (side / DESK).max((side / PHONE).min(1.0)) * f32::from(settings.ui_scale) / 100.0;
    if wanted > 0.0 {
        screen.ctx().set_zoom_factor(wanted.min(side / LEAST));
    }
}

pub(super) fn draw(
    screen: Res<Screen>,
    shown: Shown,
    mut draft: Local<MatchDraft>,
    mut requests: MessageWriter<Request>,
) {
    let (window, mut asked) = (screen.ctx().content_rect(), Vec::new());
    let modal = egui::Modal::new(egui::Id::new("real table")).frame(egui::Frame::NONE);
    let modal = modal.backdrop_color(theme::PANEL).show(screen.ctx(), |ui| {
        ui.allocate_space(window.size());
        enlarge(ui);
        let arrows = [
            Key::ArrowUp,
            Key::ArrowDown,
            Key::ArrowLeft,
            Key::ArrowRight,
        ];
        if ui.memory(|it| it.focused().is_none())
            && ui.input(|it| arrows.iter().any(|&key| it.key_pressed(key)))
        {
            widgets::focus_next(ui);
        }
        let mut room = window.shrink(MARGIN);
        if let Some(news) = &shown.real.news {
            let words = ui.painter().layout(
                news.clone(),
                theme::regular(SMALL_TYPE),
                theme::ACCENT,
                room.width(),
            );
            room.max.y -= words.size().y + GAP / 2.0;
            ui.painter().galley(
                room.left_bottom() + vec2(0.0, GAP / 2.0),
                words,
                theme::ACCENT,
            );
        }
        match &shown.real.playing {
            Some(playing) => shot_page::show(ui, room, &shown, playing, &mut asked),
            None => list(ui, room, &shown, &mut draft, &mut asked),
        }
    });
    asked.extend(modal.should_close().then_some(Request::Back));
    requests.write_batch(asked);
}

fn enlarge(ui: &mut Ui) {
    let style = ui.style_mut();
    (style.text_styles)
        .extend([TextStyle::Body, TextStyle::Button].map(|it| (it, theme::regular(TYPE))));
    style.spacing.interact_size.y = 0.0;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.button_padding = vec2(12.0, 10.0);
    style.spacing.scroll.floating_allocated_width = 8.0;
    style.spacing.scroll.dormant_handle_opacity = 0.6;
}

fn list(ui: &mut Ui, room: Rect, shown: &Shown, draft: &mut MatchDraft, asked: &mut Vec<Request>) {
    let (text, page) = (&*shown.text, shown.real.page);
    let room = room.shrink2(vec2((room.width() - WIDEST_LIST).max(0.0) / 2.0, 0.0));
    let (head, mut body) = cut_top(room, BUTTON);
    let (title, close) = cut_right(head, 84.0);
    let tabs = match room.width() >= WIDE {
        true => title.with_min_x(title.left() + 190.0),
        false => {
            let tabs;
            (tabs, body) = cut_top(body, BUTTON);
            tabs
        }
    };
    let name = widgets::strong(tr!(text, "real-table"), theme::LARGE + 2.0).color(theme::ACCENT);
    row(ui, "title", title).label(name);
    let is_new = widgets::has_appeared(ui, &format!("real table {page:?}"));
    for ((own, key), rect) in TABS.into_iter().zip(columns(tabs, TABS.len())) {
        let is_open = own == page || (own, page) == (Page::Scores, Page::NoteMatch);
        let tab = put(
            ui,
            key.name(),
            rect,
            Button::new(tr!(text, key)).selected(is_open),
        );
        if is_open && is_new {
            tab.request_focus();
        }
        asked.extend(tab.clicked().then_some(Request::Turn(own)));
    }
    asked.extend(
        put(ui, "close", close, Button::new(tr!(text, "close")))
            .clicked()
            .then_some(Request::Back),
    );
    scrolling(ui, &format!("{page:?}"), body, |ui| match page {
        Page::Week => week_page::show(ui, shown, asked),
        Page::Drills => drills_page::show(ui, shown, asked),
        Page::Scores => scores_page::show(ui, shown, asked),
        Page::Setup => setup_page::show(ui, shown, asked),
        Page::NoteMatch => match_page::show(ui, text, draft, asked),
    });
}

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
