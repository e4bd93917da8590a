//! A plot of one player's chance of winning, from shot to shot of a rack.

use bevy_egui::egui::{Align2, Color32, Sense, Shape, Ui, pos2, vec2};

use super::is_reviewable;
use crate::coach::{Coach, ShotReview, Tone};
use crate::game::ui::{Text, strip, theme};
use crate::matches::Match;
use crate::rules::Player;

const HEIGHT: f32 = 88.0;
/// Room for the scale on the left, and around the curve, in points.
const SCALE_WIDTH: f32 = 38.0;
const MARGIN: f32 = 8.0;

pub(super) struct Chances {
    pub player: Player,
    /// Before each shot, and at the end.
    values: Vec<f64>,
    /// Where the shots of the review are among those.
    reviewed: Vec<usize>,
}

impl Chances {
    pub fn of(shown: &Match, coach: &Coach, player: Player) -> Self {
        // After the last shot, and not after a concession that may have followed it.
        let end = shown.shots_of_rack().last().map(|shot| shot.entry.after);
        let situations = shown.shots_of_rack().map(|shot| shot.before).chain(end);
        let reviewed = shown
            .shots_of_rack()
            .enumerate()
            .filter(|(_, shot)| is_reviewable(shown, shot));
        Self {
            player,
            values: coach.winning_chances(player, &Vec::from_iter(situations)),
            reviewed: reviewed.map(|(index, _)| index).collect(),
        }
    }

    /// Returns the shot of the review that is clicked.
    pub fn show(
        &self,
        ui: &mut Ui,
        text: &Text,
        selected: usize,
        studied: &[ShotReview],
    ) -> Option<usize> {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
        let painter = ui.painter();
        let plot = rect.with_min_x(rect.left() + SCALE_WIDTH).shrink(MARGIN);
        let point = |index: usize| {
            plot.lerp_inside(vec2(
                index as f32 / (self.values.len() - 1) as f32,
                1.0 - self.values[index] as f32,
            ))
        };
        painter.rect_filled(plot.expand(MARGIN), 6, theme::BACKDROP);
        painter.hline(plot.x_range(), plot.center().y, (1.0, theme::LINE));
        for share in [0.0, 0.5, 1.0] {
            let place = pos2(
                plot.left() - MARGIN - 4.0,
                plot.bottom() - share * plot.height(),
            );
            let (label, font) = (
                text.percent(share.into()),
                theme::regular(theme::SMALL - 1.0),
            );
            painter.text(place, Align2::RIGHT_CENTER, label, font, theme::MUTED);
        }
        let curve = Vec::from_iter((0..self.values.len()).map(point));
        let pairs = curve.iter().map(|&top| [top, pos2(top.x, plot.bottom())]);
        let under = strip(pairs, theme::TEXT.gamma_multiply(0.1));
        painter.extend([under.into(), Shape::line(curve, (1.5, theme::MUTED))]);
        for (shot, &index) in self.reviewed.iter().enumerate() {
            let colour = studied.get(shot).map_or(theme::MUTED, ink_of);
            painter.circle_filled(point(index), 3.0, colour);
            if shot == selected {
                painter.line_segment([point(index), point(index + 1)], (3.0, colour));
                painter.circle_stroke(point(index), 6.0, (1.5, theme::TEXT));
            }
        }
        let clicked = response
            .interact_pointer_pos()
            .filter(|_| response.clicked())?;
        let distance = |shot: &usize| (point(self.reviewed[*shot]).x - clicked.x).abs();
        (0..self.reviewed.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

pub(super) fn ink_of(shot: &ShotReview) -> Color32 {
    match shot.tone() {
        Tone::Praise => theme::GOOD,
        Tone::Blame => theme::BAD,
        Tone::Note => theme::ACCENT,
    }
}
