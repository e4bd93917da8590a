//! The pictures on the page of progress.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

pub(super) use crate::game::ui::plots::rating;
use crate::game::ui::{Text, theme};
use crate::matches::rating::Tally;

const BAR_ROW: f32 = 21.0;
const NAME_WIDTH: f32 = 112.0;
const FIGURES_WIDTH: f32 = 92.0;

pub(super) fn bar(ui: &mut Ui, text: &Text, name: String, tally: Tally, is_weakest: bool) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), BAR_ROW), Sense::hover());
    let (painter, font) = (ui.painter(), theme::regular(theme::SMALL + 1.0));
    let (start, end) = (row.left_center(), row.right_center());
    painter.text(start, Align2::LEFT_CENTER, name, font.clone(), theme::TEXT);
    let track = Rect::from_x_y_ranges(
        row.left() + NAME_WIDTH..=row.right() - FIGURES_WIDTH,
        row.y_range().shrink(6.0),
    );
    painter.rect_filled(track, 4, theme::BACKDROP);
    let figures = tally.share().map_or("–".into(), |share| {
        let filled = track.with_max_x(track.left() + track.width() * share as f32);
        painter.rect_filled(filled, 4, if is_weakest { theme::BAD } else { theme::GOOD });
        format!("{}  {}/{}", text.percent(share), tally.made, tally.tried)
    });
    painter.text(end, Align2::RIGHT_CENTER, figures, font, theme::MUTED);
}
