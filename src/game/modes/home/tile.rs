//! The large buttons of the home screen.

use bevy_egui::egui;
use bevy_egui::egui::{Align2, Color32, Response, Ui, vec2};

use crate::game::table::Face;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::text_key::Described;

const ICON_WIDTH: f32 = 62.0;
const NARROW_HEIGHT: f32 = 88.0;
const ICON_RADIUS: f32 = 20.0;

pub(super) enum Icon {
    Ball(Face),
    /// A character on a brass disc.
    Sign(&'static str),
}

pub(super) struct Tile {
    pub icon: Icon,
    pub name: String,
    pub about: String,
    /// News of it, in brass.
    pub note: Option<String>,
    pub is_current: bool,
}

impl Tile {
    pub(super) fn of(text: &Text, title: Described, icon: Icon) -> Self {
        Self {
            icon,
            name: tr!(text, title.name),
            about: tr!(text, title.about),
            note: None,
            is_current: false,
        }
    }

    pub(super) fn with_note(self, note: Option<String>) -> Self {
        Self { note, ..self }
    }

    fn show(self, ui: &mut Ui, size: egui::Vec2) -> Response {
        let (rect, response) = widgets::tile(ui, size, self.is_current);
        let painter = ui.painter();
        let icon = rect.left_center() + vec2(ICON_WIDTH / 2.0, 0.0);
        match self.icon {
            Icon::Ball(face) => widgets::paint_ball(painter, icon, ICON_RADIUS, face),
            Icon::Sign(sign) => {
                painter.circle_filled(icon, ICON_RADIUS, theme::ACCENT);
                let font = theme::strong(theme::LARGE);
                painter.text(icon, Align2::CENTER_CENTER, sign, font, theme::BACKDROP);
            }
        }
        let ink = accent_if(self.is_current, theme::TEXT);
        let lines = [
            Some((self.name, theme::strong(theme::BODY + 2.0), ink)),
            Some((self.about, theme::regular(theme::SMALL + 0.5), theme::MUTED)),
            self.note
                .map(|note| (note, theme::strong(theme::SMALL), theme::ACCENT)),
        ];
        let laid_out =
            |(words, font, colour)| painter.layout(words, font, colour, size.x - ICON_WIDTH - 8.0);
        let lines = Vec::from_iter(lines.into_iter().flatten().map(laid_out));
        let height: f32 = lines.iter().map(|line| line.size().y + 2.0).sum();
        let mut corner = rect.left_center() + vec2(ICON_WIDTH, 1.0 - height / 2.0);
        for line in lines {
            let below = line.size().y + 2.0;
            painter.galley(corner, line, theme::TEXT);
            corner.y += below;
        }
        response
    }
}

pub(super) fn accent_if(is_marked: bool, plain: Color32) -> Color32 {
    if is_marked { theme::ACCENT } else { plain }
}

/// Fills the page, and returns what goes with the tile that is pressed.
pub(super) fn grid<T>(ui: &mut Ui, columns: usize, tiles: Vec<(Tile, T)>) -> Option<T> {
    let is_narrow = widgets::is_narrow(ui);
    let columns = if is_narrow { 1 } else { columns };
    let (gap, rows) = (ui.spacing().item_spacing, tiles.len().div_ceil(columns));
    let size = (ui.available_size() + gap) / vec2(columns as f32, rows as f32) - gap;
    let size = if is_narrow {
        vec2(size.x, NARROW_HEIGHT)
    } else {
        size
    };
    let (mut tiles, mut pressed) = (tiles.into_iter(), None);
    for _ in 0..rows {
        ui.horizontal(|ui| {
            for (tile, meaning) in tiles.by_ref().take(columns) {
                if tile.show(ui, size).clicked() {
                    pressed = Some(meaning);
                }
            }
        });
    }
    pressed
}
