//! Sizes that suit a mouse or a finger, and sharing a page's width.

use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder, vec2};

use crate::game::ui::theme;

const FOOT_HEIGHT: f32 = 32.0;
const GUTTER: f32 = 24.0;
/// A page with less width has one column.
const NARROW: f32 = 520.0;

/// Whether the window has the layout for fingers.
pub fn is_for_fingers(ui: &Ui) -> bool {
    ui.ctx().global_style().spacing.interact_size.y >= theme::FINGER
}

/// The size of something to press: `usual`, or as much more as a finger needs.
pub fn target(ui: &Ui, usual: f32) -> f32 {
    if is_for_fingers(ui) {
        usual.max(theme::FINGER)
    } else {
        usual
    }
}

/// The same of a whole size, of which only the height need grow.
pub fn target_size(ui: &Ui, width: f32, usual_height: f32) -> egui::Vec2 {
    vec2(width, target(ui, usual_height))
}

/// Lets the widgets that follow be as low as `usual`, unless they are for fingers.
pub fn set_row_height(ui: &mut Ui, usual: f32) {
    ui.spacing_mut().interact_size.y = target(ui, usual);
}

/// `wanted`, or as much of it as a page or a dialog has in this window.
pub fn fitting_width(ui: &Ui, wanted: f32) -> f32 {
    wanted.min(ui.ctx().content_rect().width() - 2.0 * theme::SHEET_MARGIN - 4.0)
}

/// A column that fills `rect` from the top, and takes no room from `ui`.
pub fn part(ui: &mut Ui, rect: Rect) -> Ui {
    let layout = Layout::top_down(Align::Min);
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
}

/// The row for the buttons at the foot of `page`. It takes no room from `ui`.
pub fn foot(ui: &mut Ui, page: Rect, id: &str) -> Ui {
    let rect = page.with_min_y(page.bottom() - target(ui, FOOT_HEIGHT));
    let layout = Layout::left_to_right(Align::Center);
    ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect).layout(layout))
}

pub fn is_narrow(ui: &Ui) -> bool {
    ui.available_width() < NARROW
}

/// Two columns, of which the first has `share` of the width; on a narrow page, one above the other.
/// `contents` is told whether it fills the first.
pub fn two_columns(ui: &mut Ui, share: f32, mut contents: impl FnMut(&mut Ui, bool)) {
    if is_narrow(ui) {
        ui.vertical(|ui| contents(ui, true));
        ui.add_space(GUTTER / 4.0);
        ui.vertical(|ui| contents(ui, false));
        return;
    }
    let (left, right) = ui
        .available_rect_before_wrap()
        .split_left_right_at_fraction(share);
    let columns = [
        (left, true),
        (right.with_min_x(right.left() + GUTTER), false),
    ];
    let heights = columns.map(|(rect, is_first)| {
        let mut column = part(ui, rect);
        contents(&mut column, is_first);
        column.min_rect().height()
    });
    ui.allocate_space(vec2(ui.available_width(), heights[0].max(heights[1])));
}

/// Keeps `contents` from the edges of a [stage](crate::game::ui::Screen::stage).
pub fn inset<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let margin = egui::Margin {
        left: 20,
        right: 20,
        top: 4,
        bottom: 12,
    };
    egui::Frame::new()
        .inner_margin(margin)
        .show(ui, contents)
        .inner
}

/// Lays out `contents` in the middle of a row, by the width that they had in the last pass.
pub fn centred<R>(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let id = ui.id().with(id);
    let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let row = |ui: &mut Ui| {
        ui.add_space(((ui.available_width() - known) / 2.0).max(0.0));
        let shown = ui.scope(contents);
        let width = shown.response.rect.width();
        if (width - known).abs() > 1.0 {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.ctx().request_discard("centring");
        }
        shown.inner
    };
    match ui.layout().is_horizontal() {
        true => row(ui),
        false => ui.horizontal(row).inner,
    }
}

/// For a bar or a panel with many small widgets.
pub fn make_compact(ui: &mut Ui) {
    set_row_height(ui, 24.0);
    let style = ui.style_mut();
    style.override_font_id = Some(theme::regular(theme::BODY - 1.5));
    style.spacing.item_spacing = vec2(4.0, 4.0);
    style.spacing.button_padding = vec2(7.0, 3.0);
}

/// Clear of the words of a sheet or a page.
pub fn put_scroll_bar_in_margin(ui: &mut Ui) {
    ui.spacing_mut().scroll.bar_outer_margin = -theme::SHEET_MARGIN / 2.0;
}
