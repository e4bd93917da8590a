//! The head of a result: who won, the score between the two faces, and the rival's word.

use bevy_egui::egui::{Align2, Painter, Pos2, Ui, vec2};

use crate::game::modes::matches::billboard::{self, Faces};
use crate::game::modes::matches::words;
use crate::game::ui::{PaintExt, Text, theme, tr, trophy, widgets};
use crate::matches::Match;
use crate::rules::Player;
use crate::text_key::key;
use crate::training::career::Room;

/// All in points.
const FACE: f32 = 36.0;
const SCORE: f32 = 54.0;
const TROPHY: f32 = 124.0;
/// A narrower row is drawn smaller.
const FULL_WIDTH: f32 = 440.0;

pub(super) struct Headline<'a> {
    pub shown: &'a Match,
    pub is_last: bool,
    /// The room whose tournament this match has won.
    pub title: Option<&'static Room>,
}

impl Headline<'_> {
    /// Of the match if it is over, or else of the rack. None for a draw.
    fn winner(&self) -> Option<Player> {
        let [first, second] = self.shown.won();
        match self.is_last {
            true => (self.shown.winner()).or((first != second).then_some((second > first).into())),
            false => self.shown.situation().winner(),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text) {
        let shown = self.shown;
        if let Some(room) = self.title {
            let words = tr!(text, "career-title-won", room = tr!(text, room.title.name));
            ui.label(widgets::strong(words, theme::TITLE).color(theme::ACCENT));
        } else {
            let key = match self.winner() {
                None => key!("online-drawn"),
                _ if self.is_last && shown.terms().position.is_none() => key!("match-won"),
                _ => key!("match-rack-won"),
            };
            let player = words::subject(text, shown, self.winner().unwrap_or_default());
            let unit = words::unit(text, shown);
            widgets::title(ui, tr!(text, key, player = player, unit = unit));
            if let Some(news) = (shown.entries().last()).and_then(|it| words::news(text, shown, it))
            {
                ui.label(widgets::sized(news, theme::BODY - 1.0).color(billboard::PALE));
            }
        }
        let scale = (ui.available_width() / FULL_WIDTH).min(1.0);
        let faces = Faces {
            shown,
            radius: FACE * scale,
            winner: self.winner(),
            details: Default::default(),
        };
        let height = self.title.map_or(faces.height(), |_| TROPHY * scale);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), height + 12.0));
        let painter = ui.painter();
        if self.title.is_some() {
            trophy::paint_rays(painter, row.center() - vec2(0.0, 14.0), 1.15 * height);
            trophy::paint(painter, row.center(), height);
        }
        let middle = faces.paint(painter, text, row);
        self.paint_score(painter, middle, scale);
    }

    /// The points in a game that has them, with the racks beneath.
    fn paint_score(&self, painter: &Painter, middle: Pos2, scale: f32) {
        let (situation, [first, second]) = (self.shown.situation(), self.shown.won());
        let points = situation.game.scoreboard(situation).map(|it| it.scores);
        let score = points.unwrap_or([first, second].map(|it| it as i32));
        let size = scale * SCORE * points.map_or(1.0, |_| 0.8);
        let gap = scale * self.title.map_or(26.0, |_| 0.58 * TROPHY);
        if self.title.is_none() {
            painter.label(middle, '–', 0.6 * size, billboard::PALE);
        }
        for (player, side, align) in [
            (0, -1.0, Align2::RIGHT_CENTER),
            (1, 1.0, Align2::LEFT_CENTER),
        ] {
            let ink = match self.winner() == Some(player) {
                true => theme::ACCENT,
                false => theme::TEXT,
            };
            let place = middle + vec2(side * gap, 0.0);
            painter.text(place, align, score[player], theme::strong(size), ink);
        }
        if points.is_some() && self.shown.terms().race > 1 {
            let (under, racks) = (
                middle + vec2(0.0, 0.9 * size),
                format!("{first} – {second}"),
            );
            painter.label(under, racks, theme::LARGE, billboard::PALE);
        }
    }
}
