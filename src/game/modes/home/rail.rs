//! The game's name, and the list of the home screen's pages.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align2, Color32, Rect, RichText, Ui, vec2};

use super::{Home, SIZE};
use crate::game::mode::NewGame;
use crate::game::modes::HomePage;
use crate::game::platform::IS_PAGE;
use crate::game::table::Face;
use crate::game::ui::{Overlay, PaintExt, portrait, theme, tr, widgets};
use crate::text_key::key;

/// All in points.
const WIDTH: f32 = 168.0;
const GUTTER: f32 = 20.0;
const GRID_GAP: f32 = 4.0;
const ENTRY_HEIGHT: f32 = 34.0;
const LESSER_HEIGHT: f32 = 28.0;
const CONTINUE_HEIGHT: f32 = 52.0;

/// The name, after a cue ball and the 9.
pub(super) fn wordmark(ui: &mut Ui, name: String) -> Rect {
    const RADIUS: f32 = 13.0;
    let row = ui.horizontal(|ui| {
        let (_, place) = ui.allocate_space(vec2(3.6 * RADIUS, 2.0 * RADIUS));
        let name = widgets::strong(name.to_uppercase(), theme::TITLE - 2.0);
        let name = ui.label(name.extra_letter_spacing(2.5)).rect;
        for (from_left, face) in [(1.0, Face::Cue), (2.5, Face::Number(9))] {
            let centre = egui::pos2(place.left() + from_left * RADIUS, name.center().y);
            widgets::paint_ball(ui.painter(), centre, RADIUS, face);
        }
    });
    row.response.rect
}

/// Returns the room for the page. On a narrow screen the rail is above it.
pub(super) fn show(ui: &mut Ui, home: &Home, page: &mut HomePage, commands: &mut Commands) -> Ui {
    let size = vec2(ui.available_width(), SIZE.y);
    if widgets::is_narrow(ui) {
        ui.horizontal_wrapped(|ui| entries(ui, home, page, commands));
        ui.separator();
        return widgets::part(ui, Rect::from_min_size(ui.cursor().min, size));
    }
    let whole = ui.allocate_space(size).1;
    let (left, right) = whole.split_left_right_at_x(whole.left() + WIDTH);
    let mut left = widgets::part(ui, left);
    left.spacing_mut().item_spacing.y = 2.0;
    if way_back(&mut left, home, *page) {
        commands.insert_resource(Overlay::Closed);
    }
    left.add_space(8.0);
    entries(&mut left, home, page, commands);
    if widgets::is_for_fingers(ui) {
        ui.expand_to_include_rect(left.min_rect());
    }
    let (rule, stroke) = (right.left() + GUTTER / 2.0, (1.0, theme::RAISED));
    ui.painter().vline(rule, whole.y_range(), stroke);
    widgets::part(ui, right.with_min_x(right.left() + GUTTER))
}

/// It says what is on the table.
fn way_back(ui: &mut Ui, home: &Home, page: HomePage) -> bool {
    let (rect, response) = widgets::tile(ui, vec2(WIDTH, CONTINUE_HEIGHT), false);
    let (painter, text) = (ui.painter(), &*home.text);
    let inks = match page {
        // Those pages have a gold button of their own.
        HomePage::Career | HomePage::Progress => [theme::TEXT, theme::MUTED],
        _ => {
            painter.rect_filled(rect, 10, theme::ACCENT);
            [theme::BACKDROP; 2]
        }
    };
    let (above, below) = (
        rect.center() - vec2(0.0, 8.0),
        rect.center() + vec2(0.0, 11.0),
    );
    painter.label(
        above,
        tr!(text, "home-continue"),
        theme::BODY + 1.0,
        inks[0],
    );
    let (what, font) = (
        tr!(text, home.mode.title().name),
        theme::regular(theme::SMALL),
    );
    painter.one_line((below, Align2::CENTER_CENTER), what, font, inks[1], WIDTH);
    response.clicked()
}

fn entries(ui: &mut Ui, home: &Home, page: &mut HomePage, commands: &mut Commands) {
    let (text, is_row) = (&*home.text, ui.layout().is_horizontal());
    let whole = ui.available_width();
    // Above the page, the entries fill a grid.
    let width = |share: f32| match is_row {
        true => (share * (whole + GRID_GAP) - GRID_GAP).floor(),
        false => WIDTH,
    };
    if is_row {
        ui.spacing_mut().item_spacing = vec2(GRID_GAP, GRID_GAP);
        ui.spacing_mut().button_padding.x = 2.0;
    } else {
        let visuals = ui.visuals_mut();
        visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
        visuals.selection.bg_fill = theme::RAISED;
    }
    let mut entry = |words: String, aside: &str, is_open: bool, has_face: bool| {
        let aside = RichText::new(aside).color(theme::ACCENT);
        let response = if is_row {
            let button = egui::Button::new(words).selected(is_open).truncate();
            let size = vec2(width(if has_face { 0.5 } else { 0.25 }), theme::FINGER);
            let response = ui.add_sized(size, button);
            let corner = (
                response.rect.right_top() + vec2(-4.0, 1.0),
                Align2::RIGHT_TOP,
            );
            let font = theme::strong(theme::SMALL - 1.0);
            (ui.painter()).one_line(corner, aside.text().into(), font, theme::ACCENT, size.x);
            response
        } else {
            let button = egui::Button::new(widgets::sized(words, theme::BODY + 1.0)).truncate();
            let button = button.right_text(aside).selected(is_open);
            ui.add(button.min_size(vec2(WIDTH, ENTRY_HEIGHT)))
        };
        let rect = response.rect;
        if is_open && !is_row {
            let mark = rect.with_max_x(rect.left() + 3.0).shrink2(vec2(0.0, 7.0));
            ui.painter().rect_filled(mark, 2, theme::ACCENT);
        }
        if has_face {
            let centre = rect.right_center() - vec2(20.0, 0.0);
            portrait::paint_person(ui.painter(), centre, 13.0, true);
        }
        response.clicked()
    };
    let (rating, name) = (home.rating_words(), home.player_name());
    for (own, words, aside) in [
        (HomePage::Play, tr!(text, "home-play"), ""),
        (HomePage::Learn, tr!(text, "home-learn"), ""),
        (HomePage::Career, tr!(text, "home-career"), ""),
        (HomePage::Progress, tr!(text, "home-progress"), &*rating),
        (HomePage::PastRacks, tr!(text, "home-past-racks"), ""),
        // The spaces keep room for the face.
        (HomePage::Players, name, "     "),
    ] {
        if entry(words, aside, *page == own, own == HomePage::Players) {
            *page = own;
        }
        let mark = if home.online.0 { "●" } else { "" };
        if own == HomePage::Play
            && cfg!(feature = "online")
            && entry(tr!(text, "online"), mark, false, false)
        {
            commands.insert_resource(Overlay::Online);
        }
    }
    let count = if IS_PAGE { 3.0 } else { 4.0 };
    if !widgets::is_for_fingers(ui) {
        ui.add_space(ui.available_height() - count * (LESSER_HEIGHT + ui.spacing().item_spacing.y));
    }
    let mut lesser = |key| {
        let button = egui::Button::new(RichText::new(tr!(text, key)).color(theme::MUTED));
        let response = match is_row {
            true => ui.add_sized([width(1.0 / count), theme::FINGER], button.truncate()),
            false => ui.add(button.right_text("").min_size(vec2(WIDTH, LESSER_HEIGHT))),
        };
        response.clicked()
    };
    if lesser(key!("menu-new-game")) {
        commands.write_message(NewGame);
        commands.insert_resource(Overlay::Closed);
    }
    for (key, page) in [
        (key!("settings"), Overlay::Settings),
        (key!("help"), Overlay::Help),
    ] {
        if lesser(key) {
            commands.insert_resource(page);
        }
    }
    if !IS_PAGE && lesser(key!("menu-quit")) {
        commands.write_message(AppExit::Success);
    }
}
