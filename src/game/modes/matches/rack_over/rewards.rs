//! What a rack has earned: a moment, rating, goals and prizes.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::game::modes::{Rewards, RoomRewards};
use crate::game::platform::Appearance;
use crate::game::ui::{Celebration, PaintExt, Text, honours, theme, tr, widgets};
use crate::matches::rating::{PlayKind, Progress};
use crate::matches::{Match, Seat};
use crate::training::career::{Career, Goal, Honours, Room};

const RATING_HEIGHT: f32 = 50.0;

/// If the last shot won the rack for a person.
pub(in crate::game::modes::matches) fn celebration(
    current: &Match,
    rewards: &Rewards,
) -> Option<Celebration> {
    let is_person = |player: usize| current.terms().seats[player] == Seat::Local;
    let is_title = (rewards.0.as_ref()).is_some_and(|it| it.after.titles > it.before.titles);
    match current.situation().winner().filter(|&it| is_person(it))? {
        _ if is_title || current.is_run_out() => Some(Celebration::Triumph),
        _ => Some(Celebration::Win),
    }
}

/// It is read from the saves, so it is the same after a restart. Only what is new is not.
pub(super) struct Earnings<'a> {
    shown: &'a Match,
    /// The kind of play, the rating and its change.
    rating: Option<(PlayKind, u16, i16)>,
    room: Option<(&'static Room, Honours)>,
    is_title: bool,
    news: Option<&'a RoomRewards>,
}

impl<'a> Earnings<'a> {
    pub(super) fn of(
        shown: &'a Match,
        progress: &Progress,
        career: &Career,
        rewards: &'a Rewards,
    ) -> Option<Self> {
        let rating = (progress.change_by(shown))
            .map(|(play, change)| (play, progress.standing(play).estimate.rating().0, change));
        let room = (shown.terms().billing.as_ref()).and_then(|it| Room::named(it.room.as_deref()?));
        (rating.is_some() || room.is_some()).then(|| Self {
            shown,
            rating,
            room: room.map(|it| (it, career.honours(it))),
            is_title: career.is_title_match(shown),
            news: rewards.0.as_ref(),
        })
    }

    pub(super) fn show(&self, ui: &mut Ui, text: &Text) {
        ui.spacing_mut().item_spacing.y = 3.0;
        if let Some(rating) = self.rating {
            self.show_rating(ui, text, rating);
            ui.add_space(3.0);
        }
        if let Some((room, honours)) = self.room {
            self.show_honours(ui, text, room, honours);
        }
    }

    fn show_rating(&self, ui: &mut Ui, text: &Text, (play, rating, change): (PlayKind, u16, i16)) {
        if self.shown.situation().winner() == Some(0) && self.shown.was_hinted() {
            return widgets::small_print(ui, tr!(text, "rating-hinted"), theme::MUTED);
        }
        let (_, card) = ui.allocate_space(vec2(ui.available_width(), RATING_HEIGHT));
        let (painter, inside) = (ui.painter(), card.shrink2(vec2(12.0, 6.0)));
        painter.rect_filled(card, 8, theme::PANEL);
        let (sign, ink) = match change.signum() {
            1 => ("▲ ", theme::GOOD),
            -1 => ("▼ ", theme::BAD),
            _ => ("", theme::MUTED),
        };
        let name = tr!(
            text,
            "result-rating",
            real = u8::from(play == PlayKind::Real)
        );
        let (small, large) = (theme::regular(theme::SMALL), theme::strong(theme::LARGE));
        let change = format!("{sign}{}", change.abs());
        for (align, words, font, ink) in [
            (Align2::LEFT_TOP, name, small.clone(), theme::MUTED),
            (
                Align2::LEFT_BOTTOM,
                rating.to_string(),
                large.clone(),
                theme::TEXT,
            ),
            (
                Align2::RIGHT_TOP,
                tr!(text, "result-this-rack"),
                small,
                theme::MUTED,
            ),
            (Align2::RIGHT_BOTTOM, change, large, ink),
        ] {
            let place = (align.pos_in_rect(&inside), align);
            painter.one_line(place, words, font, ink, inside.width());
        }
    }

    fn show_honours(&self, ui: &mut Ui, text: &Text, room: &Room, now: Honours) {
        let before = self.news.map_or(now, |it| it.before);
        let name = |goal: Goal| goal.in_words(text);
        let look = Appearance::of_room(room);
        if self.is_title && now.titles == 1 {
            honours::cloth(ui, text, look.cloth, true);
        }
        if now.has_cue() && (self.is_title || !before.has_cue()) {
            honours::cue(ui, text, look.cue, true);
        }
        let voided = self.news.map_or(&[][..], |it| &it.voided);
        let goals = room.goals.iter().enumerate();
        for (index, &goal) in goals.filter(|it| !voided.contains(it.1)) {
            let words = match now.goals[index] && !before.goals[index] {
                true => tr!(text, "career-goal-met", goal = name(goal)),
                false => name(goal),
            };
            honours::goal(ui, words, now.goals[index]);
        }
        if !voided.is_empty() {
            let goals = Vec::from_iter(voided.iter().copied().map(name)).join(" · ");
            let words = tr!(text, "career-goal-void", goal = goals);
            widgets::small_print(ui, words, theme::MUTED);
        }
    }
}
