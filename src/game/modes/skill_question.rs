//! "How well do you play?", asked once of a player who has no rating, and what follows from the rating.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui, vec2};

use crate::game::platform::{Saved, Settings};
use crate::game::step::Step;
use crate::game::table::Face;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::matches::rating::Progress;
use crate::skill::Rating;
use crate::text_key::{Described, described};
use crate::training::puzzle::PuzzleRecord;

const ANSWERS: [(Rating, Described); 5] = [
    (Rating(200), described!("skill-new")),
    (Rating(300), described!("skill-casual")),
    (Rating(400), described!("skill-regular")),
    (Rating(500), described!("skill-league")),
    (Rating(650), described!("skill-tournament")),
];

/// Without it, nobody is asked.
#[derive(Resource, Default)]
pub struct AsksSkill;

#[derive(Message)]
struct SkillAnswer(Rating);

/// It takes the place of whatever page needs the rating, until it is answered.
#[derive(SystemParam)]
pub struct SkillQuestion<'w> {
    asks: Option<Res<'w, AsksSkill>>,
    progress: Res<'w, Saved<Progress>>,
    answers: MessageWriter<'w, SkillAnswer>,
}

impl SkillQuestion<'_> {
    pub fn is_due(&self) -> bool {
        self.asks.is_some() && self.progress.is_unknown()
    }

    pub fn show(&mut self, ui: &mut Ui, text: &Text, width: f32) {
        let width = widgets::fitting_width(ui, width);
        ui.set_width(width);
        ui.label(widgets::strong(
            tr!(text, "skill-question"),
            theme::LARGE + 4.0,
        ));
        ui.weak(tr!(text, "skill-question-why"));
        ui.add_space(4.0);
        let has_appeared = widgets::has_appeared(ui, "skill question");
        for (index, (rating, words)) in ANSWERS.into_iter().enumerate() {
            let answer = answer(ui, text, words, index, width);
            // Otherwise Enter would close the page with the question unanswered.
            if index == 0 && (has_appeared || ui.memory(|memory| memory.focused().is_none())) {
                widgets::focus(&answer);
            }
            if answer.clicked() {
                self.answers.write(SkillAnswer(rating));
            }
        }
    }
}

/// Its picture is a run of balls, one more for each answer.
fn answer(ui: &mut Ui, text: &Text, words: Described, index: usize, width: f32) -> Response {
    let is_narrow = widgets::is_narrow(ui);
    let (radius, step, height) = if is_narrow {
        (11.0, 9.0, 76.0)
    } else {
        (16.0, 25.0, 62.0)
    };
    let (rect, response) = widgets::tile(ui, vec2(width, height), false);
    let painter = ui.painter();
    let centre = |ball: usize| rect.left_center() + vec2(14.0 + radius + step * ball as f32, 0.0);
    for ball in index + 1..ANSWERS.len() {
        painter.circle_filled(centre(ball), radius / 4.0, theme::CARD);
    }
    for ball in 0..=index {
        widgets::paint_ball(painter, centre(ball), radius, Face::Number(ball as u8 + 1));
    }
    let start = centre(ANSWERS.len() - 1) + vec2(radius + 16.0, 0.0);
    let line =
        |key, font, ink| painter.layout(tr!(text, key), font, ink, rect.right() - start.x - 8.0);
    let name = line(words.name, theme::strong(theme::BODY + 2.0), theme::TEXT);
    let about = line(words.about, theme::regular(theme::BODY - 1.0), theme::MUTED);
    let top = start - vec2(0.0, (name.size().y + about.size().y) / 2.0);
    painter.galley(top + vec2(0.0, name.size().y + 1.0), about, theme::MUTED);
    painter.galley(top, name, theme::TEXT);
    response
}

pub(super) fn plugin(app: &mut App) {
    let systems = (take_answer, follow_rating).chain();
    app.init_resource::<AsksSkill>()
        .add_message::<SkillAnswer>()
        .add_systems(Update, systems.in_set(Step::Input));
}

fn take_answer(
    mut answers: MessageReader<SkillAnswer>,
    mut progress: ResMut<Saved<Progress>>,
    mut puzzles: ResMut<Saved<PuzzleRecord>>,
) {
    for &SkillAnswer(rating) in answers.read() {
        progress.update(move |progress| progress.declare(rating));
        puzzles.update(move |record| record.start_at(rating));
    }
}

fn follow_rating(progress: Res<Saved<Progress>>, mut settings: ResMut<Settings>) {
    let rating = progress.rating(settings.play_kind());
    if settings.own_rating != rating {
        settings.own_rating = rating;
    }
}
