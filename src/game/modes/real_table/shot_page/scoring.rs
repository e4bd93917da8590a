//! Made and Missed, and the score that takes their place when the round is over.

use bevy_egui::egui::{Button, Rect, Ui};

use super::ShotPage;
use crate::game::modes::real_table::parts::{
    self, BUTTON, SMALL_TYPE, TYPE, columns, cut_top, put,
};
use crate::game::modes::real_table::{Playing, Request, scores_page};
use crate::game::ui::{PaintExt, theme, tr, widgets};
use crate::text_key::key;
use crate::training::real_table::{Exercise, Outcome};

const PLOT_HEIGHT: f32 = 110.0;

impl ShotPage<'_, '_> {
    pub(super) fn summary(&self, ui: &mut Ui) {
        let (shown, Playing { course, round, .. }) = (self.shown, self.playing);
        let (text, is_test) = (&*shown.text, course.exercise == Exercise::Placement);
        ui.label(tr!(
            text,
            "real-made-of",
            made = round.made(),
            tries = round.tries.len()
        ));
        let is_rated = round.tries.iter().any(|it| it.rated.is_some());
        if let Some(rating) = shown.rating_words().filter(|_| is_rated && !is_test) {
            parts::aside(ui, rating);
        }
        if is_test {
            scores_page::findings(ui, shown);
        } else if !course.is_lesson() {
            let scores = shown.record.scores(course);
            scores_page::plot(ui, "round", &scores, course.perfect_score(), PLOT_HEIGHT);
        }
    }

    /// In place of Made and Missed, so that one press too many does nothing.
    fn result(&self) -> String {
        let (shown, course) = (self.shown, &self.playing.course);
        match shown.assessment.overall {
            _ if course.is_lesson() => tr!(shown.text, "drills-lesson-done"),
            Some(overall) if course.exercise == Exercise::Placement => {
                tr!(
                    shown.text,
                    "real-rated",
                    rating = overall.rating().0,
                    doubt = overall.std_dev.round()
                )
            }
            _ => tr!(
                shown.text,
                "real-scored",
                score = self.standing.score,
                perfect = course.perfect_score()
            ),
        }
    }

    pub(super) fn buttons(&self, ui: &mut Ui, rect: Rect, asked: &mut Vec<Request>) {
        let (text, is_over) = (&*self.shown.text, self.standing.is_over);
        let (small, big) = cut_top(rect, BUTTON);
        let is_new = widgets::has_appeared(ui, if is_over { "real result" } else { "real shot" });
        // Enter and a gamepad's A always have a button to press.
        let takes_focus = is_new || ui.memory(|it| it.focused().is_none());
        if is_over {
            ui.painter()
                .label(big.center(), self.result(), theme::TITLE, theme::ACCENT);
        } else {
            let answers = [
                (key!("real-made"), theme::GOOD, Outcome::Made),
                (key!("real-missed"), theme::BAD, Outcome::Missed),
            ];
            for ((key, fill, outcome), rect) in answers.into_iter().zip(columns(big, 2)) {
                let fill = if self.card.is_some() {
                    fill
                } else {
                    theme::LINE
                };
                let button = put(
                    ui,
                    key.name(),
                    rect,
                    parts::filled(tr!(text, key), theme::TITLE - 2.0, fill),
                );
                if takes_focus && outcome == Outcome::Made {
                    button.request_focus();
                }
                asked.extend(button.clicked().then_some(Request::Note(outcome)));
            }
        }
        let mut others = vec![(key!("practice-undo"), Request::Undo)];
        others.extend(match (is_over, self.tells_pace()) {
            (true, _) => vec![
                (key!("real-again"), Request::Again),
                (key!("real-done"), Request::Back),
            ],
            (false, true) => vec![
                (key!("real-restart"), Request::Again),
                (key!("real-short"), Request::Note(Outcome::Short)),
                (key!("real-long"), Request::Note(Outcome::Long)),
            ],
            (false, false) => vec![(key!("real-restart"), Request::Again)],
        });
        let count = others.len();
        for ((key, request), rect) in others.into_iter().zip(columns(small, count)) {
            let ink = if matches!(request, Request::Note(_)) {
                theme::BAD
            } else {
                theme::TEXT
            };
            let size = if count > 3 { SMALL_TYPE } else { TYPE };
            let button = put(
                ui,
                key.name(),
                rect,
                Button::new(widgets::sized(tr!(text, key), size).color(ink)),
            );
            if takes_focus && request == Request::Back {
                button.request_focus();
            }
            let is_idle = request == Request::Again && self.playing.round.tries.is_empty();
            asked.extend((button.clicked() && !is_idle).then_some(request));
        }
    }
}
