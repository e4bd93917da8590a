//! The career's page: the ladder of rooms, and the chosen room's players, goals and tournament.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, RichText, Ui, vec2};

use super::{Home, HomeRequest, bracket, tile};
use crate::game::modes::Entrance;
use crate::game::platform::Appearance;
use crate::game::ui::{
    PaintExt, Text, honours, portrait, spotlight, tables, theme, tr, trophy, widgets,
};
use crate::text_key::key;
use crate::training::career::{Character, ROOMS, Room, Tournament};

/// All in points.
const LADDER_HEIGHT: f32 = 50.0;
const FLOOR_HEIGHT: f32 = 402.0;
/// The share of the width that the bracket has.
const FLOOR_SHARE: f32 = 0.66;

#[derive(Default)]
pub(super) struct PageState {
    room: Option<&'static Room>,
    /// Among the room's games.
    game: usize,
    is_withdrawing: bool,
}

impl PageState {
    fn of(room: &'static Room) -> Self {
        Self {
            room: Some(room),
            ..default()
        }
    }
}

pub(super) fn page(ui: &mut Ui, home: &Home, state: &mut PageState, commands: &mut Commands) {
    let (text, career) = (&*home.text, &home.career);
    let highest = ROOMS.iter().rfind(|room| home.is_open(room));
    let latest = career.tournament.as_ref().map(Tournament::room);
    let room = *(state.room).get_or_insert(latest.or(highest).unwrap_or(&ROOMS[0]));
    let is_narrow = widgets::is_narrow(ui);
    let (gap, across) = (
        ui.spacing().item_spacing.x,
        if is_narrow { 2 } else { ROOMS.len() },
    );
    let width = (ui.available_width() + gap) / across as f32 - gap;
    for rooms in ROOMS.chunks(across) {
        ui.horizontal(|ui| {
            for other in rooms {
                if room_button(ui, home, other, other == room, width) {
                    *state = PageState::of(other);
                }
            }
        });
    }
    // In one column, what to do comes first.
    widgets::two_columns(ui, FLOOR_SHARE, |ui, is_first| {
        if is_first != is_narrow {
            return floor(ui, text, room, career.tournament.as_ref());
        }
        ui.spacing_mut().item_spacing.y = 7.0;
        tournament_panel(ui, home, room, state, commands);
        prizes(ui, home, room);
    });
}

fn room_button(ui: &mut Ui, home: &Home, room: &Room, is_chosen: bool, width: f32) -> bool {
    let (rect, response) = widgets::tile(ui, vec2(width, LADDER_HEIGHT), is_chosen);
    let (text, painter) = (&*home.text, ui.painter());
    let (honours, is_open) = (home.career.honours(room), home.is_open(room));
    let goals = String::from_iter(honours.goals.map(|it| if it { '●' } else { '○' }));
    let (name_ink, marks) = match is_open {
        true => (theme::TEXT, goals),
        false => (theme::MUTED, tr!(text, "career-locked")),
    };
    let badge = rect.left_center() + vec2(20.0, 0.0);
    let cloth = theme::rgb(Appearance::of_room(room).cloth.srgb());
    painter.circle_filled(
        badge,
        14.0,
        cloth.gamma_multiply(if is_open { 1.0 } else { 0.4 }),
    );
    match honours.has_cloth() {
        true => trophy::paint(painter, badge, 24.0),
        false => painter.label(badge, room.index() + 1, theme::BODY - 1.0, name_ink),
    }
    let corner = badge + vec2(20.0, 0.0);
    let (room_left, font) = (
        rect.right() - corner.x - 2.0,
        theme::strong(theme::BODY - 1.0),
    );
    let name = tr!(text, room.title.name);
    painter.one_line(
        (corner, Align2::LEFT_BOTTOM),
        name,
        font,
        name_ink,
        room_left,
    );
    let (font, ink) = (
        theme::regular(theme::SMALL),
        tile::accent_if(is_open, theme::MUTED),
    );
    painter.one_line(
        (corner + vec2(0.0, 2.0), Align2::LEFT_TOP),
        marks,
        font,
        ink,
        room_left,
    );
    response.clicked()
}

/// On the room's own cloth: its tournament, or else its regulars.
fn floor(ui: &mut Ui, text: &Text, room: &Room, latest: Option<&Tournament>) {
    let (_, floor) = ui.allocate_space(vec2(ui.available_width(), FLOOR_HEIGHT));
    let cloth = theme::rgb(Appearance::of_room(room).cloth.srgb());
    ui.painter().add(spotlight(floor, 10, cloth));
    let inside = floor.shrink(14.0);
    if let Some(tournament) = latest.filter(|it| it.room() == room) {
        return bracket::paint(ui.painter(), inside, text, tournament);
    }
    let ui = &mut widgets::part(ui, inside);
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::title(ui, tr!(text, room.title.name));
        ui.label(tr!(text, room.title.about));
    });
    let rest = ui.available_rect_before_wrap();
    let size = rest.size() / vec2(2.0, room.regulars().len().div_ceil(2) as f32);
    for (index, character) in room.regulars().iter().enumerate() {
        let corner = rest.min + vec2((index % 2) as f32, (index / 2) as f32) * size;
        let card = Rect::from_min_size(corner, size).shrink(4.0);
        ui.painter()
            .rect_filled(card, 10, Color32::from_black_alpha(90));
        introduce(
            &mut widgets::part(ui, card.shrink(9.0)),
            text,
            character,
            80.0,
        );
    }
}

fn introduce(ui: &mut Ui, text: &Text, character: &Character, face: f32) {
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        portrait::show(ui, character, face);
        let name = format!(
            "{}  ·  {}",
            tr!(text, character.title.name),
            character.rating.0
        );
        ui.label(widgets::strong(name, theme::BODY));
        ui.label(widgets::sized(
            tr!(text, character.title.about),
            theme::SMALL + 0.5,
        ));
    });
}

fn prizes(ui: &mut Ui, home: &Home, room: &Room) {
    let (text, won) = (&*home.text, home.career.honours(room));
    let look = Appearance::of_room(room);
    prize(ui, |ui| {
        honours::cloth(ui, text, look.cloth, false);
        let title = tr!(text, "career-win", titles = won.titles);
        honours::goal(ui, title, won.has_cloth());
    });
    prize(ui, |ui| {
        honours::cue(ui, text, look.cue, false);
        for (goal, is_met) in room.goals.into_iter().zip(won.goals) {
            honours::goal(ui, goal.in_words(text), is_met);
        }
    });
}

/// A prize and what it takes, in a box of their own.
fn prize(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(theme::PANEL).corner_radius(8);
    frame.inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        contents(ui);
    });
}

/// The page's gold button. It takes the keyboard, so that Enter goes on with the tournament.
fn lead(ui: &mut Ui, words: String) -> bool {
    let has_appeared = widgets::has_appeared(ui, &words);
    let button = widgets::lead_button(ui, words);
    if has_appeared || ui.memory(|memory| memory.focused().is_none()) {
        widgets::focus(&button);
    }
    button.clicked()
}

fn tournament_panel(
    ui: &mut Ui,
    home: &Home,
    room: &'static Room,
    state: &mut PageState,
    commands: &mut Commands,
) {
    let (text, latest) = (&*home.text, home.career.tournament.as_ref());
    let under_way = latest.and_then(|it| Some((it, it.next_match()?)));
    let about_room = |key, room: &Room| tr!(text, key, room = tr!(text, room.title.name));
    match under_way {
        _ if !home.is_open(room) => {
            let below = &ROOMS[room.index() - 1];
            ui.weak(about_room(key!("career-how-to-open"), below));
        }
        Some((tournament, _)) if tournament.room() != room => {
            ui.weak(about_room(key!("career-busy"), tournament.room()));
        }
        Some((tournament, next)) => {
            let game = tr!(text, tournament.game.about().title.name);
            let round = bracket::round_name(text, tournament, tournament.round());
            ui.vertical_centered(|ui| widgets::heading(ui, format!("{round} · {game}")));
            if let Some(rival) = tournament.rounds[tournament.round()][1].character() {
                introduce(ui, text, rival, 52.0);
            }
            let saved = home.matches.of(next.terms().slot());
            let begun = u8::from(saved.is_some_and(|it| home.career.is_next_match(it)));
            if lead(ui, tr!(text, "career-play", begun = begun)) {
                Entrance::go_to_match(Entrance::Billed, next, commands);
            }
            let sure = u8::from(state.is_withdrawing);
            let words = RichText::new(tr!(text, "career-withdraw", sure = sure));
            let quiet = egui::Button::new(words.color(theme::MUTED)).fill(theme::PANEL);
            if ui
                .add_sized(widgets::target_size(ui, ui.available_width(), 28.0), quiet)
                .clicked()
            {
                if state.is_withdrawing {
                    commands.write_message(HomeRequest::Withdraw);
                }
                state.is_withdrawing ^= true;
            }
        }
        None => {
            let won_here = latest.is_some_and(|it| it.is_won() && it.room() == room);
            let above = ROOMS.get(room.index() + 1).filter(|_| won_here);
            if let Some(above) = above
                && lead(ui, about_room(key!("career-go-up"), above))
            {
                *state = PageState::of(above);
            }
            let players = 1 << room.races.len();
            let table = tables::standard_name(text, room.table);
            let heading = tr!(text, "career-tournament", players = players, table = table);
            widgets::section(ui, heading);
            let games = room.games().map(|it| tr!(text, it.about().title.name));
            widgets::choice(ui, &mut state.game, games.enumerate());
            let words = tr!(text, "career-enter");
            let is_pressed = match above {
                Some(_) => widgets::wide_button(ui, words).clicked(),
                None => lead(ui, words),
            };
            if let Some(game) = room.games().nth(state.game).filter(|_| is_pressed) {
                commands.write_message(HomeRequest::EnterTournament(room, game));
            }
        }
    }
}
