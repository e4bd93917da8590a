//! The games in their families, each family under a picture of its table and its balls.

use std::sync::LazyLock;

use bevy_egui::egui::{Align2, Painter, Rect, Ui, vec2};

use super::play::Choice;
use super::{Home, tile};
use crate::calendar::Day;
use crate::game::mode::Mode;
use crate::game::platform::Cloth;
use crate::game::table::Face;
use crate::game::ui::{PaintExt, TablePainter, spotlight, theme, tr, widgets};
use crate::matches::Slot;
use crate::physics::TableName;
use crate::rules::{Game, Paint, Playfield, Situation};
use crate::text_key::{Described, described};

/// All in points.
const BUTTON_HEIGHT: f32 = 46.0;
const GAP: f32 = 5.0;
const ABOUT_HEIGHT: f32 = 20.0;
const LEAST_BALL: f32 = 1.3;
const NARROW_HEIGHT: f32 = 310.0;
/// One for each family, so that they are told apart at a glance.
const CLOTHS: [Cloth; 5] = [
    Cloth::Green,
    Cloth::Blue,
    Cloth::Plum,
    Cloth::Moss,
    Cloth::Red,
];

/// Games that are played on the same table, with balls that look alike.
struct Family {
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

/// A family of one game shares its column with another.
static COLUMNS: LazyLock<Vec<Vec<Family>>> = LazyLock::new(|| {
    let kind = |game: Game| (game.about().format.table, is_plain(game));
    let mut families: Vec<Family> = Vec::new();
    for game in Game::all() {
        match families
            .iter_mut()
            .find(|it| kind(it.games[0]) == kind(game))
        {
            Some(family) => family.games.push(game),
            None => {
                let field = Playfield::standard(kind(game).0.unwrap_or(TableName::SevenFoot));
                families.push(Family {
                    games: vec![game],
                    rack: Situation::racked(game, &field, 0, 0),
                    field,
                    cloth: CLOTHS[families.len() % CLOTHS.len()],
                });
            }
        }
    }
    let is_small = |it: &Family| it.games.len() == 1 && !is_plain(it.games[0]);
    let (small, large): (Vec<_>, Vec<_>) = families.into_iter().partition(is_small);
    let mut columns = Vec::from_iter(large.into_iter().map(|family| vec![family]));
    let mut small = small.into_iter().peekable();
    while small.peek().is_some() {
        columns.push(small.by_ref().take(2).collect());
    }
    columns
});

/// Classic's family, which also has the games for one.
fn is_plain(game: Game) -> bool {
    game.paint(1, 0) == Paint::Plain
}

/// Fills the rest of the page. Its last line tells of the game that is pointed at.
pub(super) fn show(ui: &mut Ui, home: &Home) -> Option<Choice> {
    let (gap, room) = (ui.spacing().item_spacing, ui.available_size());
    let (across, height) = match widgets::is_narrow(ui) {
        true => (2, NARROW_HEIGHT),
        false => (COLUMNS.len(), room.y - ABOUT_HEIGHT - gap.y),
    };
    let (width, mut pressed, mut about) = ((room.x + gap.x) / across as f32 - gap.x, None, None);
    for columns in COLUMNS.chunks(across) {
        let (_, row) = ui.allocate_space(vec2(room.x, height));
        for (index, column) in columns.iter().enumerate() {
            let corner = row.min + vec2(index as f32 * (width + gap.x), 0.0);
            let ui = &mut widgets::part(ui, Rect::from_min_size(corner, vec2(width, height)));
            ui.spacing_mut().item_spacing.y = GAP;
            for family in column {
                let entries = entries(home, family);
                let buttons = entries.len() as f32 * (BUTTON_HEIGHT + GAP);
                let left = (height + GAP) / column.len() as f32 - GAP - buttons;
                let (_, place) = ui.allocate_space(vec2(width, left));
                picture(ui.painter(), place, family);
                for entry in entries {
                    let response = button(ui, home, &entry, width);
                    pressed = pressed.or(response.clicked().then_some(entry.choice));
                    if response.hovered() || response.has_focus() && about.is_none() {
                        about = Some(entry.title.about);
                    }
                }
            }
        }
    }
    if let Some(about) = about.filter(|_| !widgets::is_narrow(ui)) {
        widgets::small_print(ui, tr!(home.text, about), theme::MUTED);
    }
    pressed
}

fn picture(painter: &Painter, place: Rect, family: &Family) {
    let Family {
        field, rack, cloth, ..
    } = family;
    painter.add(spotlight(place, 10, theme::rgb(cloth.srgb())));
    // A tall picture has the table above and a few of its balls, large, in front.
    let spare = (place.height() - 0.62 * place.width()).clamp(0.0, 90.0);
    let area = place
        .shrink(9.0)
        .with_max_y(place.bottom() - 9.0 - 0.6 * spare);
    let table = TablePainter::picture(painter, area, &field.spec, &field.table, *cloth);
    let radius = table.mapping.length(field.radius()).max(LEAST_BALL);
    for (ball, place) in rack.layout.iter() {
        table.small_ball(place, radius, Face::of(rack, ball));
    }
    let radius = 12.0 + 0.17 * spare;
    let front = area.center()
        + vec2(
            0.0,
            (0.27 * area.width() + 0.2 * spare).min(area.height() / 2.0 - 8.0 + 0.3 * spare),
        );
    let emblem = family.games[0].about().emblem.into();
    let last = rack
        .layout
        .iter()
        .last()
        .map_or(Face::Cue, |it| Face::of(rack, it.0));
    let emblem = if is_plain(family.games[0]) {
        Face::Plain
    } else {
        emblem
    };
    for (aside, size, face) in [
        (-1.7, 0.82, Face::Cue),
        (1.7, 0.82, last),
        (0.0, 1.0, emblem),
    ] {
        let centre = front + vec2(aside, size - 1.0) * radius;
        let shadow = bevy_egui::egui::Color32::from_black_alpha(90);
        painter.circle_filled(centre + vec2(1.5, 2.5), size * radius, shadow);
        widgets::paint_ball(painter, centre, size * radius, face);
    }
}

fn button(ui: &mut Ui, home: &Home, entry: &Entry, width: f32) -> bevy_egui::egui::Response {
    let (rect, response) = tile::frame(ui, vec2(width, BUTTON_HEIGHT), entry.is_current);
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
