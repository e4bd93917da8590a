//! The games in their families, each family on a card with a picture of its table.

use std::sync::LazyLock;

use bevy_egui::egui::{self, Align2, Color32, Painter, Rect, Response, Ui, vec2};

use super::Home;
use super::choice::Choice;
use crate::calendar::Day;
use crate::game::mode::Mode;
use crate::game::platform::Cloth;
use crate::game::table::Face;
use crate::game::ui::{PaintExt, TablePainter, spotlight, theme, tr, widgets};
use crate::matches::Slot;
use crate::physics::TableName;
use crate::rules::{Game, Paint, Playfield, Situation};
use crate::text_key::{Described, TextKey, described, key};

/// All in points.
const BUTTON_HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 10.0;
const NAME_HEIGHT: f32 = 28.0;
const LEAST_HEIGHT: f32 = 140.0;
const LEAST_BALL: f32 = 1.6;
/// The share of a card's width that its buttons have.
const BUTTONS_SHARE: f32 = 0.45;

/// Games that are played on the same table, with balls that look alike.
struct Family {
    /// None for one game, whose card is its button.
    name: Option<TextKey>,
    games: Vec<Game>,
    field: Playfield,
    rack: Situation,
    cloth: Cloth,
}

struct Entry {
    title: Described,
    face: Face,
    /// News of it, in brass.
    note: Option<String>,
    choice: Choice,
    is_current: bool,
}

/// Those with several games come first.
static FAMILIES: LazyLock<Vec<Family>> = LazyLock::new(|| {
    let kind = |game: Game| (game.about().format.table, is_plain(game));
    let mut families: Vec<Family> = Vec::new();
    for game in Game::all() {
        match families
            .iter_mut()
            .find(|it| kind(it.games[0]) == kind(game))
        {
            Some(family) => family.games.push(game),
            None => families.push(Family::beginning_with(game)),
        }
    }
    families.sort_by_key(|it| it.name.is_none());
    families
});

impl Family {
    fn beginning_with(game: Game) -> Self {
        let table = game.about().format.table.unwrap_or(TableName::SevenFoot);
        let (name, cloth) = match table {
            _ if is_plain(game) => (Some(key!("home-family-arcade")), Cloth::Green),
            TableName::Snooker => (Some(key!("home-family-snooker")), Cloth::Moss),
            TableName::Heyball => (None, Cloth::Teal),
            TableName::Carom => (None, Cloth::Red),
            _ => (Some(key!("home-family-pool")), Cloth::Blue),
        };
        let field = Playfield::standard(table);
        Self {
            name,
            games: vec![game],
            rack: Situation::racked(game, &field, 0, 0),
            field,
            cloth,
        }
    }

    /// In columns of the page.
    fn span(&self) -> usize {
        if self.name.is_some() { 2 } else { 1 }
    }

    /// Its ground, its name and its table.
    fn paint(&self, painter: &Painter, card: Rect, place: Rect, name: String) {
        painter.add(spotlight(card, 10, theme::rgb(self.cloth.srgb())));
        let (corner, font) = (place.min + vec2(2.0, 0.0), theme::strong(theme::BODY + 2.0));
        painter.one_line(
            (corner, Align2::LEFT_TOP),
            name,
            font,
            theme::TEXT,
            place.width(),
        );
        let (field, area) = (&self.field, place.with_min_y(place.top() + NAME_HEIGHT));
        let table = TablePainter::picture(painter, area, &field.spec, &field.table, self.cloth);
        let radius = table.mapping.length(field.radius()).max(LEAST_BALL);
        for (ball, place) in self.rack.layout.iter() {
            table.small_ball(place, radius, Face::of(&self.rack, ball));
        }
    }

    /// Returns the response of each entry.
    fn show(&self, ui: &mut Ui, home: &Home, entries: &[Entry], size: egui::Vec2) -> Vec<Response> {
        let Some(name) = self.name else {
            return vec![self.show_as_button(ui, home, &entries[0], size)];
        };
        let (_, card) = ui.allocate_space(size);
        let inside = card.shrink(PADDING);
        let (left, right) = inside.split_left_right_at_fraction(1.0 - BUTTONS_SHARE);
        let place = left.with_max_x(left.right() - PADDING);
        self.paint(ui.painter(), card, place, tr!(home.text, name));
        let column = vec2(right.width(), buttons_height(entries.len()));
        let ui = &mut widgets::part(ui, Rect::from_center_size(right.center(), column));
        ui.spacing_mut().item_spacing.y = GAP;
        let looks = &mut ui.visuals_mut().widgets;
        looks.inactive.bg_fill = Color32::from_black_alpha(130);
        Vec::from_iter(entries.iter().map(|it| button(ui, home, it, column.x)))
    }

    fn show_as_button(
        &self,
        ui: &mut Ui,
        home: &Home,
        entry: &Entry,
        size: egui::Vec2,
    ) -> Response {
        let (card, response) = ui.allocate_exact_size(size, egui::Sense::click());
        let (painter, place) = (ui.painter(), card.shrink(PADDING));
        self.paint(painter, card, place, tr!(home.text, entry.title.name));
        if let Some(note) = &entry.note {
            widgets::bubble(
                painter,
                (place.center_bottom(), Align2::CENTER_BOTTOM),
                note,
                size.x,
                theme::ACCENT,
            );
        }
        if entry.is_current || response.hovered() {
            let edge = if entry.is_current {
                theme::ACCENT
            } else {
                theme::MUTED
            };
            painter.framed(card, 10, Color32::TRANSPARENT, edge);
        }
        response
    }
}

fn buttons_height(count: usize) -> f32 {
    count as f32 * (BUTTON_HEIGHT + GAP) - GAP
}

/// Classic's family, which also has the games for one.
fn is_plain(game: Game) -> bool {
    game.paint(1, 0) == Paint::Plain
}

/// Its last line tells of the game that is pointed at.
pub(super) fn show(ui: &mut Ui, home: &Home) -> Option<Choice> {
    let (gap, across) = (
        ui.spacing().item_spacing.x,
        if widgets::is_narrow(ui) { 2 } else { 4 },
    );
    let column = (ui.available_width() + gap) / across as f32;
    let mut rows: Vec<Vec<(&Family, Vec<Entry>)>> = vec![Vec::new()];
    let mut filled = 0;
    for family in &*FAMILIES {
        if filled + family.span() > across {
            filled = 0;
            rows.push(Vec::new());
        }
        filled += family.span();
        rows.last_mut()?.push((family, entries(home, family)));
    }
    let (mut pressed, mut about) = (None, None);
    for row in rows {
        let most = row.iter().map(|it| it.1.len()).max()?;
        let height = (buttons_height(most) + 2.0 * PADDING).max(LEAST_HEIGHT);
        ui.horizontal(|ui| {
            for (family, entries) in &row {
                let size = vec2(family.span() as f32 * column - gap, height);
                for (response, entry) in family.show(ui, home, entries, size).iter().zip(entries) {
                    pressed = pressed.or(response.clicked().then_some(entry.choice));
                    if response.hovered() || response.has_focus() && about.is_none() {
                        about = Some(entry.title.about);
                    }
                }
            }
        });
    }
    if let Some(about) = about.filter(|_| !widgets::is_for_fingers(ui)) {
        widgets::small_print(ui, tr!(home.text, about), theme::MUTED);
    }
    pressed
}

fn button(ui: &mut Ui, home: &Home, entry: &Entry, width: f32) -> Response {
    let (rect, response) = widgets::tile(ui, vec2(width, BUTTON_HEIGHT), entry.is_current);
    let (painter, start) = (ui.painter(), rect.left_center() + vec2(42.0, 0.0));
    widgets::paint_ball(
        painter,
        rect.left_center() + vec2(22.0, 0.0),
        12.0,
        entry.face,
    );
    let (room, font) = (rect.right() - start.x - 4.0, theme::strong(theme::BODY));
    let align = entry
        .note
        .as_ref()
        .map_or(Align2::LEFT_CENTER, |_| Align2::LEFT_BOTTOM);
    painter.one_line(
        (start, align),
        tr!(home.text, entry.title.name),
        font,
        theme::TEXT,
        room,
    );
    if let Some(note) = entry.note.clone() {
        let font = theme::strong(theme::SMALL);
        painter.one_line((start, Align2::LEFT_TOP), note, font, theme::ACCENT, room);
    }
    response
}

fn entries(home: &Home, family: &Family) -> Vec<Entry> {
    let mut entries = Vec::new();
    if is_plain(family.games[0]) {
        let bests = home.records.bests.iter();
        let stars = bests.fold(0_u32, |sum, it| sum.saturating_add(it.stars));
        let best = home.records.daily_best(Day::today());
        entries.push(Entry {
            title: Mode::Classic.title(),
            face: Face::Plain,
            note: (stars > 0).then(|| format!("★ {stars}")),
            choice: Choice::Mode(Mode::Classic),
            is_current: **home.mode == Mode::Classic,
        });
        entries.push(Entry {
            title: described!("home-daily-rack"),
            face: Face::Cue,
            note: best.map(|shots| tr!(home.text, "home-daily-best", shots = shots)),
            choice: Choice::DailyRack,
            is_current: false,
        });
    }
    entries.extend(family.games.iter().map(|&game| Entry {
        title: game.about().title,
        face: game.about().emblem.into(),
        note: home.under_way(Slot::Friendly(game)),
        choice: Choice::Friendly(game),
        is_current: **home.mode == Mode::Match(game),
    }));
    entries
}
