//! What a rack has earned: a moment, rating, goals and prizes.

use bevy_egui::egui::Ui;

use crate::game::modes::{Rewards, RoomRewards};
use crate::game::platform::Appearance;
use crate::game::ui::{Celebration, Text, appearance_names, theme, tr, widgets};
use crate::matches::rating::{PlayKind, Progress};
use crate::matches::{Match, Seat};
use crate::training::career::Goal;

/// If the last shot won the rack for a person.
pub(super) fn celebration(current: &Match, rewards: &Rewards) -> Option<Celebration> {
    let is_person = |player: usize| current.terms().seats[player] == Seat::Local;
    let is_title = (rewards.0.as_ref()).is_some_and(|it| it.after.titles > it.before.titles);
    match current.situation().winner().filter(|&it| is_person(it))? {
        _ if is_title || current.is_run_out() => Some(Celebration::Triumph),
        _ => Some(Celebration::Win),
    }
}

pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    shown: &Match,
    progress: &Progress,
    rewards: &Rewards,
) {
    ui.spacing_mut().item_spacing.y = 4.0;
    if let Some(won) = (rewards.0.as_ref()).filter(|it| it.after.titles > it.before.titles) {
        let words = tr!(
            text,
            "career-title-won",
            room = tr!(text, won.room.title.name)
        );
        ui.label(widgets::strong(format!("★ {words}"), theme::LARGE).color(theme::ACCENT));
    }
    if let Some((play, change)) = progress.change_by(shown) {
        let is_hinted = shown.situation().winner() == Some(0) && shown.was_hinted();
        let rating = progress.standing(play).estimate.rating().0;
        let real = u8::from(play == PlayKind::Real);
        let gain = format!("{change:+}");
        let words = tr!(
            text,
            "rating-change",
            real = real,
            rating = rating,
            change = gain
        );
        let ink = if change > 0 { theme::GOOD } else { theme::TEXT };
        match is_hinted {
            true => ui.weak(tr!(text, "rating-hinted")),
            false => ui.label(widgets::strong(words, theme::LARGE).color(ink)),
        };
    }
    if let Some(rewards) = &rewards.0 {
        show_honours(ui, text, rewards);
    }
}

fn show_honours(ui: &mut Ui, text: &Text, rewards: &RoomRewards) {
    let (room, before, after) = (rewards.room, rewards.before, rewards.after);
    let look = Appearance::of_room(room);
    let new_goals = (0..room.goals.len()).filter(|&it| after.goals[it] && !before.goals[it]);
    let name = |goal: Goal| goal.in_words(text);
    let goal = |index: usize| tr!(text, "career-goal-met", goal = name(room.goals[index]));
    let prizes = [
        (after.has_cloth() && !before.has_cloth()).then(|| {
            tr!(
                text,
                "career-cloth-won",
                cloth = tr!(text, appearance_names::cloth_name(look.cloth))
            )
        }),
        (after.has_cue() && !before.has_cue()).then(|| {
            tr!(
                text,
                "career-cue-won",
                cue = tr!(text, appearance_names::cue_name(look.cue))
            )
        }),
    ];
    for words in new_goals.map(goal).chain(prizes.into_iter().flatten()) {
        widgets::small_print(ui, words, theme::GOOD);
    }
    if !rewards.voided.is_empty() {
        let goals = Vec::from_iter(rewards.voided.iter().copied().map(name)).join(" · ");
        widgets::small_print(
            ui,
            tr!(text, "career-goal-void", goal = goals),
            theme::MUTED,
        );
    }
}
