//! The real table's rating, skills, scores and matches.

use bevy_egui::egui::{self, Button, RichText, Ui};
use egui_plot::MarkerShape;

use super::parts::{self, SMALL_TYPE};
use super::{Page, Request, Shown, drills_page};
use crate::game::ui::{plots, theme, tr, widgets};
use crate::text_key::key;
use crate::training::real_table::{Exercise, NotedMatch, words};

const RATING_HEIGHT: f32 = 150.0;
const SCORES_HEIGHT: f32 = 90.0;
const MOST_MATCHES: usize = 20;

pub(super) fn show(ui: &mut Ui, shown: &Shown, asked: &mut Vec<Request>) {
    let text = &*shown.text;
    match shown.assessment.overall {
        Some(_) => parts::each_in_columns(ui, &[rating, findings], |ui, part| {
            parts::readable(ui, |ui| part(ui, shown))
        }),
        None => {
            ui.label(tr!(text, "real-no-rating"));
            drills_page::test(ui, shown, asked);
        }
    }
    parts::section(ui, tr!(text, "real-matches"));
    asked.extend(
        parts::button(ui, Button::new(tr!(text, "real-note-match")))
            .then_some(Request::Turn(Page::NoteMatch)),
    );
    let matches = Vec::from_iter(shown.record.matches().rev().take(MOST_MATCHES));
    parts::each_in_columns(ui, &matches, |ui, noted| {
        noted_match(ui, shown, noted, asked)
    });

    let drills = shown
        .real
        .courses
        .iter()
        .filter(|it| matches!(it.exercise, Exercise::Drill(_)) && !it.is_lesson());
    let played = Vec::from_iter(
        drills
            .map(|it| (it, shown.record.scores(it)))
            .filter(|it| !it.1.is_empty()),
    );
    if !played.is_empty() {
        parts::section(ui, tr!(text, "drills-tab"));
    }
    parts::each_in_columns(ui, &played, |ui, (course, scores)| {
        parts::readable(ui, |ui| {
            let (name, perfect) = (words::title(text, course), course.perfect_score());
            let best = tr!(
                text,
                "drills-best-of",
                score = scores.iter().copied().max().unwrap_or(0),
                perfect = perfect
            );
            parts::headline(
                ui,
                name,
                RichText::new(best).size(SMALL_TYPE).color(theme::MUTED),
            );
            plot(
                ui,
                &format!("{:?}", course.exercise),
                scores,
                perfect,
                SCORES_HEIGHT,
            );
        });
    });
}

fn rating(ui: &mut Ui, shown: &Shown) {
    let (text, Some(overall)) = (&*shown.text, shown.assessment.overall) else {
        return;
    };
    let words = tr!(
        text,
        "real-rated",
        rating = overall.rating().0,
        doubt = overall.std_dev.round()
    );
    ui.label(widgets::strong(words, theme::TITLE).color(theme::ACCENT));
    plots::rating(ui, &shown.assessment.history, RATING_HEIGHT, String::new());
    parts::aside(ui, tr!(text, "real-rating-about"));
}

/// Each skill's rating, from the weakest, and the player's pace.
pub(super) fn findings(ui: &mut Ui, shown: &Shown) {
    let (text, assessment) = (&*shown.text, &**shown.assessment);
    let weakness = assessment.clear_weakness();
    if !shown.record.matches().any(NotedMatch::is_rated) {
        ui.label(widgets::sized(tr!(text, "real-provisional"), SMALL_TYPE).color(theme::ACCENT));
    }
    parts::aside(
        ui,
        tr!(
            text,
            if weakness.is_some() {
                key!("real-skills")
            } else {
                key!("real-skills-even")
            }
        ),
    );
    for it in &assessment.skills {
        let (rating, doubt) = (it.estimate.rating(), it.estimate.std_dev);
        let ink = if weakness == Some(it.skill) {
            theme::BAD
        } else {
            theme::TEXT
        };
        let figures = |ui: &mut Ui| {
            ui.label(widgets::sized(format!("±{doubt:.0}"), SMALL_TYPE).color(theme::MUTED));
            ui.label(widgets::strong(rating.0.to_string(), parts::TYPE + 1.0).color(ink));
        };
        let name = |ui: &mut Ui| {
            ui.colored_label(ink, words::skill(text, it.skill));
            ui.label(
                widgets::sized(format!("{}/{}", it.made, it.tried), SMALL_TYPE).color(theme::MUTED),
            );
        };
        egui::Sides::new().height(22.0).show(ui, name, figures);
    }
    if let Some(pace) = words::pace(text, assessment) {
        ui.label(widgets::sized(pace, SMALL_TYPE + 1.0));
    }
    if let Some((_, habits)) = shown.settings.coached_real_player() {
        parts::aside(
            ui,
            tr!(
                text,
                "real-coach-says",
                tuning = words::tuning(text, &habits)
            ),
        );
    }
}

pub(super) fn plot(ui: &mut Ui, id: &str, scores: &[u32], perfect: u32, height: f32) {
    let points = Vec::from_iter(
        scores
            .iter()
            .map(|&it| (it, theme::ACCENT, MarkerShape::Circle)),
    );
    plots::scores(ui, id, &points, perfect, height);
}

fn noted_match(ui: &mut Ui, shown: &Shown, noted: &NotedMatch, asked: &mut Vec<Request>) {
    let text = &*shown.text;
    let (way, ink) = match noted.won.cmp(&noted.lost) {
        std::cmp::Ordering::Greater => ("won", theme::GOOD),
        std::cmp::Ordering::Equal => ("drawn", theme::TEXT),
        std::cmp::Ordering::Less => ("lost", theme::BAD),
    };
    let opponent = [
        Some(noted.opponent.clone()).filter(|it| !it.is_empty()),
        noted.rating.map(|it| format!("({})", it.0)),
    ];
    let parts = [
        noted.day.to_string(),
        tr!(text, noted.game.about().title.name),
        Vec::from_iter(opponent.into_iter().flatten()).join(" "),
    ];
    let about = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let result = tr!(
                text,
                "real-match-result",
                way = way,
                won = noted.won,
                lost = noted.lost
            );
            ui.label(widgets::strong(result, parts::TYPE).color(ink));
            parts::aside(
                ui,
                Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · "),
            );
        })
    };
    // It takes a second press.
    let asking = egui::Id::new("deleting a match");
    let delete = |ui: &mut Ui| {
        let is_sure = ui.data(|it| it.get_temp(asking)) == Some(noted.id);
        let words = if is_sure {
            tr!(text, "tables-delete-surely")
        } else {
            tr!(text, "tables-delete")
        };
        if parts::button(ui, Button::new(widgets::sized(words, SMALL_TYPE))) {
            ui.data_mut(|it| it.insert_temp(asking, noted.id));
            asked.extend(is_sure.then_some(Request::Forget(noted.id)));
        }
    };
    egui::Sides::new()
        .height(parts::BUTTON)
        .shrink_left()
        .show(ui, about, delete);
}
