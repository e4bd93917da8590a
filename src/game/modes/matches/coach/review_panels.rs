//! The review's words and buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::chances::ink_of;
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
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.spacing_mut().interact_size.y = 14.0;
        let (Some(choices), Some(chances), Some(shot)) =
            (choices, chances, comparisons.get(*selected))
        else {
            return show_progress(ui, &text, comparisons.len(), reviewable(&shown).count());
        };
        verdict(ui, &text, shot);
        let unit = words::unit(&text, &shown);
        widgets::section(ui, tr!(text, "review-chances", unit = unit));
        *selected = (chances.show(ui, &text, *selected, comparisons)).unwrap_or(*selected);

        let title = |index: usize| {
            choices.all[index]
                .wording(&text)
                .title(&choices.all[index].advice)
        };
        let own = match shot.hit_wrong_ball() {
            true => tr!(text, "review-wrong-ball"),
            false => title(0),
        };
        let labels = [
            (words::name(&text, &shown, played.before.player), own),
            (tr!(text, "review-coach"), title(1)),
        ];
        let labels =
            labels.map(|(author, shot)| tr!(text, "review-choice", author = author, shot = shot));
        choices.chosen = (choices.show_as(ui, &text, labels.into_iter())).unwrap_or(choices.chosen);
        if choices.chosen == 1 || !shot.hit_wrong_ball() {
            ui.scope(|ui| choices.current().describe(ui, &text, true));
        }
        ui.horizontal(|ui| {
            let size = vec2(0.0, widgets::target(ui, 32.0));
            if ui
                .add(egui::Button::new(tr!(text, "review-retry")).min_size(size))
                .clicked()
            {
                requests.write(MatchRequest::Show(MatchScreen::Retrying));
            }
            let practise = egui::Button::new(tr!(text, "review-practise"));
            if ui
                .add_sized([ui.available_width(), size.y], practise)
                .clicked()
            {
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

fn show_progress(ui: &mut Ui, text: &Text, studied: usize, count: usize) {
    let number = (studied + 1).min(count);
    ui.add_space(8.0);
    ui.label(tr!(text, "review-studying", number = number, count = count));
    let bar = egui::ProgressBar::new((studied as f32 + 0.5) / count as f32);
    ui.add(bar.fill(theme::ACCENT).desired_height(6.0));
}

fn verdict(ui: &mut Ui, text: &Text, shot: &ShotReview) {
    let wording = Wording::of(text, &shot.chosen.situation);
    ui.add_space(2.0);
    ui.label(widgets::strong(wording.headline(shot), theme::LARGE).color(ink_of(shot)));
    let sentences = Vec::from_iter(wording.verdict(shot).into_iter().map(|it| it.0));
    widgets::small_print(ui, text.paragraph(&sentences), theme::TEXT);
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
        ui.horizontal(|ui| {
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
            // A phone has room only for the last, and its shots are a tap away.
            let is_narrow = widgets::is_narrow(ui);
            for &(key, goal) in &steps[if is_narrow { 2 } else { 0 }..] {
                let button = ui.add_enabled(goal.is_some(), egui::Button::new(tr!(text, key)));
                selected = goal.filter(|_| button.clicked()).unwrap_or(selected);
            }
            ui.label(tr!(
                text,
                "review-shot",
                number = selected + 1,
                count = count
            ));
            if review.comparisons.len() == count && !is_narrow {
                let shots = review.comparisons.iter();
                let good = shots.filter(|it| it.tone() == Tone::Praise).count();
                ui.weak(tr!(text, "review-summary", good = good, count = count));
            }
        });
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for shot in 0..count {
                    let mark = if marked.contains(&shot) { " !" } else { "" };
                    let button = egui::Button::new(format!("{}{mark}", shot + 1));
                    let size = vec2(theme::FINGER, widgets::target(ui, 0.0));
                    let button = ui.add(button.selected(shot == selected).min_size(size));
                    if let Some(studied) = review.comparisons.get(shot) {
                        let foot = button.rect.with_min_y(button.rect.bottom() - 3.0);
                        (ui.painter()).rect_filled(
                            foot.shrink2(vec2(6.0, 0.0)),
                            2,
                            ink_of(studied),
                        );
                    }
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
