//! The review's words and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::review::{Review, reviewable};
use crate::coach::{ShotReview, Tone, Wording, costliest};
use crate::game::modes::OpenOnPractice;
use crate::game::modes::matches::{InMatch, MatchRequest, MatchScreen, ShownMatch, words};
use crate::game::ui::{Dock, Draw, Screen, Text, theme, tr, widgets};
use crate::text_key::key;

pub(super) fn plugin(app: &mut App) {
    let drawing = (panel, strip).chain().in_set(Draw::Panels).in_set(InMatch);
    app.add_systems(
        EguiPrimaryContextPass,
        drawing.run_if(in_state(MatchScreen::Reviewing)),
    );
}

fn panel(
    (shown, text): (Res<ShownMatch>, Res<Text>),
    (mut review, mut screen): (ResMut<Review>, ResMut<Screen>),
    (mut open, mut requests): (MessageWriter<OpenOnPractice>, MessageWriter<MatchRequest>),
) {
    let Some(played) = review.shot(&shown) else {
        return;
    };
    let Review {
        comparisons,
        chances,
        selected,
        choices,
        is_left_for_practice,
        ..
    } = &mut *review;
    screen.side_panel("review", Screen::SIDE_PANEL_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.spacing_mut().interact_size.y = 14.0;
        let (Some(choices), Some(chances), Some(shot)) =
            (choices, chances, comparisons.get(*selected))
        else {
            return widgets::section(ui, tr!(text, "hint-thinking"));
        };
        widgets::section(
            ui,
            tr!(text, "review-chances", unit = words::unit(&text, &shown)),
        );
        *selected = chances
            .show(ui, *selected, &costliest(comparisons))
            .unwrap_or(*selected);
        verdict(ui, &text, shot);

        let authors = [
            words::name(&text, &shown, played.before.player),
            tr!(text, "review-coach"),
        ];
        let labels = (choices.all.iter().zip(authors)).map(|(it, author)| {
            tr!(
                text,
                "review-choice",
                author = author,
                shot = it.wording(&text).title(&it.advice)
            )
        });
        let preface = Some(tr!(text, "review-beforehand"));
        choices.chosen = choices
            .show_as(ui, &text, labels, preface)
            .unwrap_or(choices.chosen);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 7.0;
            if ui.button(tr!(text, "review-retry")).clicked() {
                requests.write(MatchRequest::Show(MatchScreen::Retrying));
            }
            if ui.button(tr!(text, "review-practise")).clicked() {
                let advice = &choices.current().advice;
                let stroke = [played.action.meant.into(), advice.plan.stroke][choices.chosen];
                let before = shown.as_own(advice.situation);
                open.write(OpenOnPractice::rack(shown.field(), &before, stroke));
                *is_left_for_practice = true;
            }
        });
        if played.entry.tracks.is_none() {
            ui.weak(widgets::sized(
                tr!(text, "review-simulated-afresh"),
                theme::SMALL,
            ));
        }
    });
}

fn verdict(ui: &mut Ui, text: &Text, shot: &ShotReview) {
    for (words, tone) in Wording::of(text, &shot.chosen.situation).verdict(shot) {
        let colour = match tone {
            Tone::Praise => theme::GOOD,
            Tone::Blame => theme::BAD,
            Tone::Note => theme::ACCENT,
        };
        ui.label(widgets::sized(words, theme::SMALL + 1.5).color(colour));
    }
}

/// A button for each shot, in the place of the cue's widgets.
fn strip(
    (shown, text): (Res<ShownMatch>, Res<Text>),
    (mut review, mut screen): (ResMut<Review>, ResMut<Screen>),
    mut requests: MessageWriter<MatchRequest>,
    mut scrolled_to: Local<Option<usize>>,
) {
    let count = reviewable(&shown).count();
    let (marked, mut selected) = (costliest(&review.comparisons), review.selected);
    screen.bottom_panel("review strip", Dock::HEIGHT, |ui| {
        ui.horizontal_wrapped(|ui| {
            if widgets::primary_button(ui, tr!(text, "review-done")).clicked()
                || widgets::is_confirmed(ui)
            {
                requests.write(MatchRequest::Show(MatchScreen::Playing));
            }
            let steps = [
                (key!("review-previous"), selected.checked_sub(1)),
                (
                    key!("review-next"),
                    Some(selected + 1).filter(|&next| next < count),
                ),
                (key!("review-costliest"), marked.first().copied()),
            ];
            for (key, goal) in steps {
                let button = ui.add_enabled(goal.is_some(), egui::Button::new(tr!(text, key)));
                selected = goal.filter(|_| button.clicked()).unwrap_or(selected);
            }
            ui.label(tr!(
                text,
                "review-shot",
                number = selected + 1,
                count = count
            ));
        });
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for shot in 0..count {
                    let is_marked = marked.contains(&shot);
                    let mark = if is_marked { " !" } else { "" };
                    let label = RichText::new(format!("{}{mark}", shot + 1));
                    let label = match is_marked {
                        // Red cannot be read on the selected button's brass.
                        true if shot != selected => label.color(theme::BAD),
                        false if shot >= review.comparisons.len() => label.weak(),
                        _ => label,
                    };
                    let button = ui.add(egui::Button::new(label).selected(shot == selected));
                    if button.gained_focus() || (shot == selected && *scrolled_to != Some(shot)) {
                        button.scroll_to_me(None);
                        *scrolled_to = Some(selected);
                    }
                    if button.clicked() {
                        selected = shot;
                    }
                }
            });
        });
    });
    review.selected = selected;
}
