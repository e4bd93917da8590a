//! Noting the result of a match that was played at a real table.

use bevy_egui::egui::{self, Button, Ui, vec2};

use super::Request;
use super::parts::{self, TYPE};
use crate::calendar::Day;
use crate::game::ui::{Text, theme, tr, widgets};
use crate::rules::Game;
use crate::skill::Rating;
use crate::text_key::key;
use crate::training::real_table::NotedMatch;

const LABEL_WIDTH: f32 = 126.0;
const FIGURE_WIDTH: f32 = 104.0;
const RATING_STEP: i16 = 25;
/// Where an unknown rating goes at the first step.
const FIRST_RATING: Rating = Rating(450);

/// The game stays from one match to the next.
pub(super) struct MatchDraft(NotedMatch);

impl Default for MatchDraft {
    fn default() -> Self {
        Self(NotedMatch {
            id: 0,
            day: Day::default(),
            game: Game::USUAL,
            opponent: String::new(),
            rating: None,
            won: 0,
            lost: 0,
        })
    }
}

pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    MatchDraft(draft): &mut MatchDraft,
    asked: &mut Vec<Request>,
) {
    let games = NotedMatch::games().map(|it| (it, tr!(text, it.about().title.name)));
    widgets::choice(ui, &mut draft.game, games);
    let keys = [
        key!("real-racks-won"),
        key!("real-racks-lost"),
        key!("real-opponent"),
        key!("real-their-rating"),
    ];
    parts::each_in_columns(ui, &[0, 1, 2, 3], |ui, &field| {
        ui.horizontal(|ui| {
            let label = ui.allocate_space(vec2(LABEL_WIDTH, parts::BUTTON)).1;
            parts::row(ui, "label", label).label(tr!(text, keys[field]));
            match field {
                0 => racks(ui, &mut draft.won),
                1 => racks(ui, &mut draft.lost),
                2 => name(ui, text, &mut draft.opponent),
                _ => rating(ui, text, &mut draft.rating),
            }
        });
    });
    parts::aside(ui, tr!(text, "real-match-about"));
    ui.horizontal(|ui| {
        let save = parts::filled(tr!(text, "practice-save"), TYPE, theme::ACCENT)
            .min_size(vec2(120.0, 0.0));
        if ui
            .add_enabled_ui(draft.won + draft.lost > 0, |ui| parts::button(ui, save))
            .inner
        {
            let next = NotedMatch {
                game: draft.game,
                ..MatchDraft::default().0
            };
            let noted = std::mem::replace(draft, next);
            let (id, day, opponent) = (
                rand::random(),
                Day::today(),
                noted.opponent.trim().to_owned(),
            );
            asked.push(Request::NoteMatch(NotedMatch {
                id,
                day,
                opponent,
                ..noted
            }));
        }
        asked.extend(
            parts::button(ui, Button::new(tr!(text, "real-back"))).then_some(Request::Back),
        );
    });
}

fn racks(ui: &mut Ui, count: &mut u8) {
    let step = parts::stepper(ui, count.to_string(), FIGURE_WIDTH);
    *count = count
        .saturating_add_signed(step as i8)
        .min(NotedMatch::MOST_RACKS);
}

fn name(ui: &mut Ui, text: &Text, name: &mut String) {
    let field = egui::TextEdit::singleline(name)
        .char_limit(NotedMatch::LONGEST_NAME)
        .margin(vec2(8.0, 10.0));
    parts::kept_in_view(
        ui.add(
            field
                .hint_text(tr!(text, "real-optional"))
                .desired_width(FIGURE_WIDTH + 112.0),
        ),
    );
}

/// A step below the lowest is unknown again.
fn rating(ui: &mut Ui, text: &Text, rating: &mut Option<Rating>) {
    let words = rating.map_or_else(|| tr!(text, "real-unknown"), |it| it.0.to_string());
    let step = parts::stepper(ui, words, FIGURE_WIDTH);
    if step != 0 {
        let stepped = rating.map_or(FIRST_RATING, |it| {
            Rating(it.0.saturating_add_signed(step * RATING_STEP))
        });
        *rating = Some(stepped.min(Rating::HIGHEST)).filter(|&it| it >= Rating::LOWEST);
    }
}
