//! "How well do you play?", asked once of a player who has no rating, and what follows from the rating.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Button, Ui};

use crate::game::platform::{Saved, Settings};
use crate::game::step::Step;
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
const ANSWER_HEIGHT: f32 = 46.0;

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

    pub fn show(&mut self, ui: &mut Ui, text: &Text, size: egui::Vec2) {
        let size = egui::vec2(widgets::fitting_width(ui, size.x), size.y);
        ui.set_width(size.x);
        ui.label(widgets::strong(
            tr!(text, "skill-question"),
            theme::LARGE + 4.0,
        ));
        ui.weak(tr!(text, "skill-question-why"));
        ui.add_space(4.0);
        widgets::focus_on_appearing(ui, "skill question");
        for (rating, words) in ANSWERS {
            let name = widgets::strong(tr!(text, words.name), theme::BODY + 1.0);
            let about = widgets::sized(tr!(text, words.about), theme::BODY - 1.0);
            let button = match widgets::is_narrow(ui) {
                true => Button::new(two_lines(ui, name, about))
                    .right_text("")
                    .wrap(),
                false => Button::new(name).right_text(about.color(theme::MUTED)),
            };
            let size = egui::vec2(size.x, ANSWER_HEIGHT);
            if ui.add(button.min_size(size)).clicked() {
                self.answers.write(SkillAnswer(rating));
            }
        }
    }
}

fn two_lines(ui: &Ui, name: egui::RichText, about: egui::RichText) -> egui::text::LayoutJob {
    let mut job = egui::text::LayoutJob::default();
    for part in [
        name.color(theme::TEXT),
        "\n".into(),
        about.color(theme::MUTED),
    ] {
        part.append_to(&mut job, ui.style(), default(), egui::Align::Min);
    }
    job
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
