//! What a character says, now and then, of what has just happened.

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Rect, Ui, pos2, vec2};

use super::coach::Comment;
use super::{InMatch, ShownMatch, billboard, words};
use crate::coach::Remark;
use crate::game::mode::Mode;
use crate::game::mode_scope::ModeScope;
use crate::game::platform::Settings;
use crate::game::step::Step;
use crate::game::ui::{PaintExt, Text, portrait, theme, tr, widgets};
use crate::matches::Match;
use crate::text_key::{TextKey, key};
use crate::training::career::{Character, Temper};

/// After a line in the middle of a rack, so many shots pass before another.
const QUIET_SHOTS: usize = 8;
const FACE: f32 = 36.0;

/// The match, its rack, and the shots played in that.
type Moment = (u64, u64, usize);

#[derive(Resource, Default)]
pub(super) struct Banter {
    /// Until the next shot.
    line: Option<(&'static Character, TextKey)>,
    /// Each is said once in a match.
    said: Vec<(Moment, TextKey)>,
}

impl Banter {
    pub(super) fn show(&self, ui: &mut Ui, text: &Text) {
        let Some((character, line)) = self.line else {
            return;
        };
        ui.horizontal_top(|ui| {
            portrait::show(ui, character, FACE);
            let words = widgets::sized(spoken(text, character, line), theme::BODY - 1.0);
            ui.add(egui::Label::new(words.color(ink_of(character))).wrap());
        });
    }

    /// The same on a result. The end of a match always has its line.
    pub(super) fn show_on_result(&self, ui: &mut Ui, text: &Text, shown: &Match, is_title: bool) {
        let parting = shown.winner().map(|winner| match winner {
            _ if is_title => key!("banter-your-title"),
            0 => key!("banter-your-match"),
            _ => key!("banter-own-match"),
        });
        let line = parting.or(self.line.map(|it| it.1));
        if let Some((character, line)) = words::character(shown, 1).zip(line) {
            bubble(ui, text, character, line);
        }
    }

    fn hear(&mut self, shown: &Match, remark: Option<Remark>) {
        let now = (shown.seed(), shown.situation().seed, shown.shot_count());
        self.said.retain(|(then, _)| then.0 == now.0);
        let is_over = shown.situation().winner().is_some();
        let is_too_soon = |then: &Moment| then.1 == now.1 && now.2 < then.2 + QUIET_SHOTS;
        if let Some(line) = occasion(shown, remark)
            && !(self.said.iter()).any(|it| it.1 == line || is_too_soon(&it.0) && !is_over)
        {
            self.said.push((now, line));
        }
        let line = self.said.last().filter(|it| it.0 == now).map(|it| it.1);
        self.line = words::character(shown, 1).zip(line);
    }
}

/// Under the second face of a billboard.
pub(super) fn bubble(ui: &mut Ui, text: &Text, character: &Character, line: TextKey) {
    let (padding, tail, width) = (vec2(12.0, 5.0), 6.0, ui.available_width());
    let (words, font) = (
        spoken(text, character, line),
        theme::regular(theme::BODY - 1.0),
    );
    let words = (ui.painter()).layout(words, font, theme::BACKDROP, width - 2.0 * padding.x);
    let size = words.size() + 2.0 * padding;
    let (_, row) = ui.allocate_space(vec2(width, size.y + tail));
    let tip = row.center_top() + vec2(billboard::ASIDE * width, 0.0);
    let left = (tip.x - size.x / 2.0).min(row.right() - size.x);
    let bubble = Rect::from_min_size(pos2(left, tip.y + tail), size);
    let (painter, root) = (ui.painter(), tip + vec2(0.0, tail + 1.0));
    painter.rect_filled(bubble, 10, theme::TEXT);
    painter.polygon(
        [tip, root + vec2(tail, 0.0), root - vec2(tail, 0.0)],
        theme::TEXT,
    );
    painter.galley(bubble.min + padding, words, theme::BACKDROP);
}

/// Its own colour, pale enough to read.
fn ink_of(character: &Character) -> egui::Color32 {
    theme::rgb(character.colour).lerp_to_gamma(theme::TEXT, 0.5)
}

fn spoken(text: &Text, character: &Character, line: TextKey) -> String {
    let temper = match character.temper() {
        Temper::Cheerful => "cheerful",
        Temper::Brash => "brash",
        Temper::Dry => "dry",
        Temper::Quiet => "quiet",
    };
    tr!(text, "banter", line = tr!(text, line, temper = temper))
}

/// A character has the second seat.
fn occasion(shown: &Match, remark: Option<Remark>) -> Option<TextKey> {
    let Some(last) = shown.shots_of_rack().last() else {
        let decides = shown.is_level_on_the_hill() && shown.situation().winner().is_none();
        return decides.then_some(key!("banter-decider"));
    };
    Some(match (remark?, last.before.player == 1) {
        (Remark::Fluke, true) => key!("banter-own-fluke"),
        (Remark::Fluke, false) => key!("banter-your-fluke"),
        (Remark::Snooker(_), true) => key!("banter-own-snooker"),
        (Remark::Snooker(_), false) => key!("banter-your-snooker"),
        (Remark::RunOut(_) | Remark::BreakAndRun, true) => key!("banter-own-run-out"),
        (Remark::RunOut(_) | Remark::BreakAndRun, false) => key!("banter-your-run-out"),
        (Remark::GoodSafety, _) => return None,
    })
}

pub(super) fn plugin(app: &mut App) {
    app.init_in_modes::<Banter>(Mode::matches())
        .add_systems(Update, listen.in_set(Step::View).in_set(InMatch));
}

fn listen(
    shown: Res<ShownMatch>,
    comment: Res<Comment>,
    settings: Res<Settings>,
    mut banter: ResMut<Banter>,
) {
    match settings.banter {
        true => banter.hear(&shown, comment.remark()),
        false => banter.line = None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::rules::tests::stroke;
    use crate::skill::Rating;
    use crate::training::career::quick_match;

    #[test]
    fn a_line_answers_the_last_shot_and_is_then_followed_by_silence() {
        let (mut current, mut banter) = (
            quick_match(Game::IN_ORDER, Rating(500), 1),
            Banter::default(),
        );
        let mut hear = |current: &Match, remark| {
            banter.hear(current, remark);
            banter.line.map(|it| it.1)
        };
        assert_eq!(hear(&current, None), None);
        current.stroke(stroke(0.0, 6.0)).unwrap();
        for _ in 0..2 {
            let line = hear(&current, Some(Remark::Fluke));
            assert_eq!(line, Some(key!("banter-your-fluke")));
        }
        current.stroke(stroke(0.0, 0.2)).unwrap();
        assert_eq!(hear(&current, Some(Remark::Snooker(1))), None);
    }
}
