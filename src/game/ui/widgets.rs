//! Small pieces of interface that every screen shares.

use bevy::math::DVec2;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{
    Align, Align2, Color32, Id, Layout, Mesh, Painter, Pos2, Rect, Response, RichText, Sense, Ui,
    UiBuilder, vec2,
};

use crate::game::table::Face;
use crate::game::ui::{PaintExt, theme};

const FOOT_HEIGHT: f32 = 32.0;
pub const LEAD_BUTTON: egui::Vec2 = vec2(220.0, 44.0);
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

pub fn text_field<'a>(ui: &Ui, words: &'a mut String) -> egui::TextEdit<'a> {
    let margin = if is_for_fingers(ui) { 13.0 } else { 6.0 };
    egui::TextEdit::singleline(words).margin(vec2(8.0, margin))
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

pub fn strong(words: impl Into<String>, size: f32) -> RichText {
    RichText::new(words).font(theme::strong(size))
}

pub fn sized(words: impl Into<String>, size: f32) -> RichText {
    RichText::new(words).size(size)
}

/// A result or a figure that stands out from the words around it.
pub fn verdict(ui: &mut Ui, words: String, colour: Color32) {
    ui.label(strong(words, theme::BODY).color(colour));
}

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

pub fn title(ui: &mut Ui, title: impl Into<String>) -> Response {
    ui.label(strong(title, theme::TITLE))
}

/// The name of a group of widgets.
pub fn heading(ui: &mut Ui, heading: impl Into<String>) -> Response {
    let heading = strong(heading.into().to_uppercase(), theme::SMALL);
    ui.label(heading.extra_letter_spacing(0.8).color(theme::MUTED))
}

/// A heading, set off from the widgets above it.
pub fn section(ui: &mut Ui, name: String) {
    ui.add_space(ui.spacing().item_spacing.y);
    heading(ui, name);
}

pub fn small_print(ui: &mut Ui, words: String, ink: Color32) {
    ui.add(egui::Label::new(sized(words, theme::SMALL + 1.5).color(ink)).wrap());
}

/// The first character that the fonts would draw as a box, as in `U+D55C`.
pub fn missing_glyph(ui: &Ui, words: &str) -> Option<String> {
    let font = theme::regular(theme::BODY);
    let is_missing = |&it: &char| it != ' ' && !ui.fonts_mut(|fonts| fonts.has_glyph(&font, it));
    let letter = words.chars().find(is_missing)?;
    Some(format!("U+{:04X}", u32::from(letter)))
}

/// A figure over its name.
pub fn stat(ui: &mut Ui, name: impl Into<String>, value: impl ToString) -> Response {
    let line = |text, font, colour| ui.painter().layout_no_wrap(text, font, colour);
    let value = line(value.to_string(), theme::strong(theme::LARGE), theme::TEXT);
    let name = line(name.into(), theme::regular(theme::SMALL), theme::MUTED);
    let size = vec2(
        value.size().x.max(name.size().x) + if is_for_fingers(ui) { 14.0 } else { 20.0 },
        38.0,
    );
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    for (line, align) in [(value, Align2::CENTER_TOP), (name, Align2::CENTER_BOTTOM)] {
        let corner = align.align_size_within_rect(line.size(), rect).min;
        ui.painter().galley(corner, line, theme::TEXT);
    }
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

/// A ball as it looks from above.
pub fn paint_ball(painter: &Painter, centre: Pos2, radius: f32, face: Face) {
    let ivory = colour_of(Face::Cue);
    let painted = if face.is_stripe() {
        painter.circle_filled(centre, radius, ivory);
        let band = Rect::from_center_size(centre, vec2(3.0, 1.2) * radius);
        painter.with_clip_rect(band)
    } else {
        painter.clone()
    };
    painted.circle_filled(centre, radius, colour_of(face));
    painter.add(shading(centre, radius));
    // The 8 would be lost on a dark panel without an edge.
    painter.circle_stroke(centre, radius, (1.0, Color32::from_white_alpha(40)));
    if let Face::Number(number) = face {
        painter.circle_filled(centre, radius * 0.56, ivory);
        painter.label(centre, number, radius * 0.8, Color32::BLACK);
    }
}

/// Light from the upper left, which makes a flat disc look round.
fn shading(centre: Pos2, radius: f32) -> Mesh {
    const SIDES: u32 = 32;
    let highlight = centre - vec2(0.35, 0.4) * radius;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(highlight, Color32::from_white_alpha(90));
    for side in 0..SIDES {
        let outward = egui::Vec2::angled(std::f32::consts::TAU * side as f32 / SIDES as f32);
        let rim = centre + outward * radius;
        let shade = 55.0 + 32.0 * (outward.x + outward.y);
        mesh.colored_vertex(highlight.lerp(rim, 0.5), Color32::TRANSPARENT);
        mesh.colored_vertex(rim, Color32::from_black_alpha(shade as u8));
        let (inner, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
        mesh.add_triangle(0, inner, next);
        mesh.add_triangle(inner, inner + 1, next);
        mesh.add_triangle(inner + 1, next + 1, next);
    }
    mesh
}

pub fn colour_of(face: Face) -> Color32 {
    theme::rgb(face.colour())
}

/// Where a stroke's tip is on a picture of the cue ball.
pub fn tip_point(centre: Pos2, radius: f32, tip: DVec2) -> Pos2 {
    centre + vec2(tip.x as f32, -tip.y as f32) * radius
}

/// Gives the keyboard to the next widget, if the screen called `id` has just appeared.
pub fn focus_on_appearing(ui: &Ui, id: &str) {
    if has_appeared(ui, id) {
        focus_next(ui);
    }
}

/// Whether the screen called `id` was not there in the last pass.
pub fn has_appeared(ui: &Ui, id: &str) -> bool {
    // An area's first pass only measures it, and its widgets cannot take the focus then.
    if ui.is_sizing_pass() {
        return false;
    }
    let (id, pass) = (Id::new(("last seen", id)), ui.ctx().cumulative_pass_nr());
    let seen: Option<u64> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, pass));
    seen.is_none_or(|seen| seen + 1 < pass)
}

/// Gives the keyboard to this widget, though it was to go to the next.
pub fn focus(widget: &Response) {
    widget
        .ctx
        .memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    widget.request_focus();
}

/// Gives the keyboard to the next widget.
pub fn focus_next(ui: &Ui) {
    ui.memory_mut(|memory| {
        memory.stop_text_input();
        memory.move_focus(egui::FocusDirection::Next);
    });
}

/// Whether Enter was pressed with no widget to take it, so that it confirms the screen.
pub fn is_confirmed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none())
        && ui.input(|input| input.key_pressed(egui::Key::Enter))
}

/// Paints `words` on a small card that the pointer passes through, and returns the card's place.
pub fn bubble(
    painter: &Painter,
    (anchor, align): (Pos2, Align2),
    words: &str,
    most_width: f32,
    edge: Color32,
) -> Rect {
    let (font, padding) = (theme::regular(theme::BODY - 1.0), vec2(12.0, 7.0));
    let wrap_at = most_width - 2.0 * padding.x;
    let words = painter.layout(words.to_owned(), font, theme::TEXT, wrap_at);
    let rect = align.anchor_size(anchor, words.size() + 2.0 * padding);
    painter.framed(rect, 10, theme::CARD, edge);
    painter.galley(rect.min + padding, words, theme::TEXT);
    rect
}

/// A typed figure, with a comma or a point, and as a Chinese keyboard gives either.
pub fn parse_figure(typed: &str) -> Option<f64> {
    let typed = typed
        .trim()
        .replace([',', '，', '。'], ".")
        .replace('−', "-");
    typed.parse().ok().filter(|figure: &f64| figure.is_finite())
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
