//! The bar along the bottom: room for words and for the cue's widgets.

use bevy::prelude::*;
use bevy_egui::egui::{Panel, Rect};
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::ui::{Draw, Screen, theme};

/// The widths of the power, tip and elevation widgets, and the gap between them, in points.
const WIDGET_WIDTHS: [f32; 3] = [250.0, 140.0, 134.0];
const GAP: f32 = 22.0;
/// The share of the height that the prompt has, above the tip.
const PROMPT_SHARE: f32 = 0.58;
/// For fingers: the slider's strip and its longest pull, the tip's button, and the room for words.
const STRIP_WIDTH: f32 = 52.0;
const LONGEST_PULL: f32 = 300.0;
const TIP_BUTTON: f32 = 54.0;
const WORDS: egui::Vec2 = egui::vec2(132.0, 50.0);
/// In a window that is this many times as wide as it is high, the dock is beside the table.
const LONG_WINDOW: f32 = 1.85;

/// Where the cue's widgets go.
#[derive(Resource)]
pub struct Dock {
    /// Nothing, while the dock is not shown.
    pub words: Rect,
    pub power: Rect,
    pub tip: Rect,
    pub elevation: Rect,
    /// Only the layout for fingers has these.
    pub slider: Rect,
    pub wheel: Rect,
}

impl Dock {
    pub const HEIGHT: f32 = 92.0;

    pub fn prompt_row(&self) -> Rect {
        self.rows().0
    }

    pub fn tip_row(&self) -> Rect {
        self.rows().1
    }

    /// Fingers have room for one sentence at a time.
    fn rows(&self) -> (Rect, Rect) {
        match self.slider.is_positive() {
            true => (self.words, self.words),
            false => self.words.split_top_bottom_at_fraction(PROMPT_SHARE),
        }
    }

    /// How far a finger pulls for full power.
    pub fn pull_length(&self) -> f32 {
        (self.slider.height() - 64.0).clamp(1.0, LONGEST_PULL)
    }

    pub fn reserve(mut screen: ResMut<Screen>, mut dock: ResMut<Self>) {
        *dock = match screen.is_handheld() {
            true => Self::for_fingers(&mut screen),
            false => Self::within(screen.bottom_panel("dock", Self::HEIGHT, |ui| ui.max_rect())),
        };
    }

    fn for_fingers(screen: &mut Screen) -> Self {
        let window = screen.ctx().content_rect();
        let (words, wheel, tip);
        if window.aspect_ratio() > LONG_WINDOW && !screen.sheet.is_shown() {
            let side = Panel::right("side dock").exact_size(WORDS.x + TIP_BUTTON + 20.0);
            let side = screen.bare_panel("side dock", side);
            let (left, column) = side.split_left_right_at_x(side.right() - TIP_BUTTON);
            (tip, wheel) = column.split_top_bottom_at_y(column.top() + TIP_BUTTON);
            words = left.with_max_x(left.right() - 6.0);
        } else {
            let rows = if screen.is_upright() { WORDS.y } else { 0.0 };
            let foot = Panel::bottom("dock").exact_size(rows + TIP_BUTTON + 8.0);
            let foot = screen.bare_panel("dock", foot);
            let row;
            (words, row) = match screen.is_upright() {
                true => foot.split_top_bottom_at_y(foot.top() + rows),
                false => foot.split_left_right_at_fraction(0.6),
            };
            (tip, wheel) = row.split_left_right_at_x(row.left() + row.height());
        }
        let strip = if screen.is_upright() {
            Panel::right("slider")
        } else {
            Panel::left("slider")
        };
        let slider = screen.bare_panel("slider", strip.exact_size(STRIP_WIDTH));
        let slider = slider.expand2(egui::vec2(6.0, 0.0));
        Self {
            words,
            power: slider,
            tip,
            elevation: tip,
            slider,
            wheel: wheel.shrink(2.0),
        }
    }

    /// A widget's name and value, to the right of it.
    pub fn caption(painter: &egui::Painter, widget: Rect, name: &str, value: &str) {
        let corner = widget.right_top() + egui::vec2(10.0, 13.0);
        let align = egui::Align2::LEFT_TOP;
        let font = theme::strong(theme::SMALL);
        let name = painter.text(corner, align, name.to_uppercase(), font, theme::MUTED);
        let corner = name.left_bottom() + egui::vec2(0.0, 3.0);
        let font = theme::strong(theme::BODY);
        painter.text(corner, align, value, font, theme::TEXT);
    }

    fn within(mut rest: Rect) -> Self {
        let [power, tip, elevation] = WIDGET_WIDTHS;
        let [elevation, tip, power] = [elevation, tip, power].map(|width| {
            let (left, widget) = rest.split_left_right_at_x(rest.right() - width);
            rest = left.with_max_x(left.right() - GAP);
            widget
        });
        let words = rest;
        Self {
            words,
            power,
            tip,
            elevation,
            slider: Rect::NOTHING,
            wheel: Rect::NOTHING,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let hide = |mut dock: ResMut<Dock>| [dock.words, dock.slider, dock.wheel] = [Rect::NOTHING; 3];
    app.insert_resource(Dock::within(Rect::ZERO))
        .add_systems(EguiPrimaryContextPass, hide.before(Draw::Bars));
}
