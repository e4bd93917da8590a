//! How the two players played, side by side.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::figures::{Figures, racks_played};
use crate::game::modes::matches::words;
use crate::game::ui::{PaintExt, Text, theme, tr, widgets};
use crate::matches::Match;
use crate::matches::rating::Tally;
use crate::text_key::key;

/// In points.
const ROW_HEIGHT: f32 = 26.0;
const BAR: f32 = 5.0;

pub(super) fn show(ui: &mut Ui, text: &Text, shown: &Match, figures: &Figures) {
    ui.spacing_mut().item_spacing.y = 8.0;
    let unit = words::unit(text, shown);
    let span = match figures.racks {
        1 => tr!(text, "result-of-rack", unit = unit),
        all if all == racks_played(shown) => tr!(text, "result-of-match"),
        some => tr!(text, "result-of-some", count = some, unit = unit),
    };
    ui.vertical_centered(|ui| widgets::heading(ui, span));
    let summary = &figures.summary;
    let share = |it: Tally| {
        let share = it.share().unwrap_or(0.0) as f32;
        match it.tried {
            0 => (share, "–".into()),
            tried => (share, format!("{} / {tried}", it.made)),
        }
    };
    for (name, both) in [
        (key!("result-pots"), summary.pots),
        (key!("progress-position"), summary.position),
        (key!("progress-safeties"), summary.safeties),
    ] {
        if both.iter().any(|it| it.tried > 0) {
            row(ui, tr!(text, name), both.map(share));
        }
    }
    let longest = summary.best_runs.into_iter().fold(1, u32::max) as f32;
    let runs = (summary.best_runs).map(|run| (run as f32 / longest, run.to_string()));
    row(ui, tr!(text, "result-best-run"), runs);
    if let [first, second] = figures.fouls
        && first + second > 0
    {
        let words = tr!(text, "result-fouls", first = first, second = second);
        ui.vertical_centered(|ui| widgets::small_print(ui, words, theme::MUTED));
    }
}

/// Each player's bar grows outward from the middle, and the longer is brass.
fn row(ui: &mut Ui, name: String, both: [(f32, String); 2]) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let (painter, font) = (ui.painter(), theme::regular(theme::BODY - 1.5));
    let place = (row.center_top() + vec2(0.0, 1.0), Align2::CENTER_TOP);
    painter.one_line(place, name, font, theme::MUTED, row.width() / 2.0);
    for (player, side, corner) in [(0, -1.0, Align2::LEFT_TOP), (1, 1.0, Align2::RIGHT_TOP)] {
        let (share, words) = &both[player];
        let (ink, fill) = match *share > both[1 - player].0 {
            true => (theme::ACCENT, theme::ACCENT),
            false => (theme::TEXT, theme::MUTED),
        };
        let font = theme::strong(theme::BODY);
        painter.text(corner.pos_in_rect(&row), corner, words, font, ink);
        let root = row.center_bottom() + vec2(side * 2.0, 0.0);
        for (share, colour) in [(1.0, theme::RAISED), (*share, fill)] {
            let end = root + vec2(side * share * (row.width() / 2.0 - 2.0), -BAR);
            if share > 0.0 {
                painter.rect_filled(Rect::from_two_pos(root, end), BAR / 2.0, colour);
            }
        }
    }
}
