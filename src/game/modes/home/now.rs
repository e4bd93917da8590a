//! The row that the home screen leads with.

use bevy_egui::egui::{Align2, Painter, Pos2, Ui, vec2};

use super::Home;
use super::choice::Choice;
use crate::calendar::Day;
use crate::game::mode::Mode;
use crate::game::table::Face;
use crate::game::ui::{PaintExt, portrait, theme, tr, trophy, widgets};
use crate::matches::Slot;
use crate::training::career::Character;
use crate::training::puzzle;

/// In points.
const HEIGHT: f32 = 68.0;
const PICTURE: f32 = 19.0;

struct Card {
    picture: Picture,
    heading: String,
    name: String,
    choice: Choice,
}

enum Picture {
    /// A character on a brass disc.
    Sign(char),
    Ball(Face),
    Rival(&'static Character),
    Cup,
}

pub(super) fn row(ui: &mut Ui, home: &Home) -> Option<Choice> {
    let (text, rating) = (&*home.text, home.standing().estimate.rating());
    let game = tr!(
        text,
        puzzle::daily(Day::today()).start.game.about().title.name
    );
    let cards = [
        next_step(home),
        Card {
            picture: Picture::Sign('★'),
            heading: (home.daily_puzzle_note())
                .unwrap_or_else(|| tr!(text, "home-today", game = game)),
            name: tr!(text, "home-daily-puzzle"),
            choice: Choice::DailyPuzzle,
        },
        Card {
            picture: Picture::Rival(Character::rated_near(rating, 0)),
            heading: (home.under_way(Slot::Quick)).unwrap_or_else(|| tr!(text, "home-your-level")),
            name: tr!(text, "home-quick-match"),
            choice: Choice::QuickMatch,
        },
        Card {
            picture: Picture::Ball(Face::Cue),
            heading: tr!(text, "home-any-position"),
            name: tr!(text, "mode-practice"),
            choice: Choice::Mode(Mode::Practice),
        },
    ];
    let across = if widgets::is_narrow(ui) {
        2
    } else {
        cards.len()
    };
    let (gap, mut pressed) = (ui.spacing().item_spacing.x, None);
    let width = (ui.available_width() + gap) / across as f32 - gap;
    for row in cards.chunks(across) {
        ui.horizontal(|ui| {
            for card in row {
                pressed = pressed.or(card.show(ui, width).then_some(card.choice));
            }
        });
    }
    pressed
}

impl Card {
    fn show(&self, ui: &mut Ui, width: f32) -> bool {
        let (rect, response) = widgets::tile(ui, vec2(width, HEIGHT), false);
        let (painter, centre) = (ui.painter(), rect.left_center() + vec2(PICTURE + 9.0, 0.0));
        self.picture.paint(painter, centre);
        let start = centre + vec2(PICTURE + 8.0, 0.0);
        let (room, font) = (rect.right() - start.x - 4.0, theme::strong(theme::BODY));
        let name = painter.layout(self.name.clone(), font, theme::TEXT, room);
        let top = start + vec2(0.0, 8.0 - name.size().y / 2.0);
        let (place, font) = ((top, Align2::LEFT_BOTTOM), theme::strong(theme::SMALL));
        painter.one_line(place, self.heading.clone(), font, theme::ACCENT, room);
        painter.galley(top, name, theme::TEXT);
        response.clicked()
    }
}

impl Picture {
    fn paint(&self, painter: &Painter, centre: Pos2) {
        match *self {
            Self::Sign(sign) => {
                painter.circle_filled(centre, PICTURE, theme::ACCENT);
                painter.label(centre, sign, theme::LARGE, theme::BACKDROP);
            }
            Self::Ball(face) => widgets::paint_ball(painter, centre, PICTURE, face),
            Self::Rival(character) => portrait::paint(painter, centre, PICTURE, character),
            Self::Cup => trophy::paint(painter, centre, 2.3 * PICTURE),
        }
    }
}

/// A round of a tournament that is under way, or else a lesson, or else a new tournament.
fn next_step(home: &Home) -> Card {
    let (text, tournament) = (&*home.text, home.career.tournament.as_ref());
    let career = |heading, name| Card {
        picture: Picture::Cup,
        heading,
        name,
        choice: Choice::Career,
    };
    match (
        tournament.filter(|it| it.champion().is_none()),
        &home.next_lesson.0,
    ) {
        (Some(begun), _) => career(
            tr!(text, "home-next-round"),
            tr!(text, begun.room().title.name),
        ),
        (None, Some((id, name))) => Card {
            picture: Picture::Sign('▶'),
            heading: tr!(text, "home-next-lesson"),
            name: name.clone(),
            choice: Choice::Lesson(id),
        },
        (None, None) => career(tr!(text, "home-career-about"), tr!(text, "home-career")),
    }
}

impl Home<'_> {
    pub(super) fn daily_puzzle_note(&self) -> Option<String> {
        let (today, record) = (Day::today(), &self.puzzles);
        let streak = record.streak(today);
        match record.daily_tries(today) {
            Some(_) => Some(tr!(self.text, "home-daily-solved", days = streak)),
            None => (streak > 0).then(|| tr!(self.text, "home-streak", days = streak)),
        }
    }
}
