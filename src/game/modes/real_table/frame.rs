//! The window that the pages fill, its scale, and their heading.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Button, Key, Rect, TextStyle, Ui, vec2};

use super::match_page::MatchDraft;
use super::parts::{
    BUTTON, GAP, SMALL_TYPE, TYPE, WIDE, columns, cut_right, cut_top, put, row, scrolling,
};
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
const MARGIN: f32 = 10.0;
const WIDEST_LIST: f32 = 860.0;

const TABS: [(Page, TextKey); 4] = [
    (Page::Week, key!("real-tab-week")),
    (Page::Drills, key!("drills-tab")),
    (Page::Scores, key!("real-scores")),
    (Page::Setup, key!("real-tab-setup")),
];

/// Larger than the game's own scale, since the screen is read from across a table.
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
