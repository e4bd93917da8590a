//! The career's page: the ladder of rooms, and the chosen room's players, goals and tournament.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, RichText, Ui, vec2};

use super::{Home, HomeRequest, bracket, tile};
use crate::game::modes::Entrance;
use crate::game::platform::Appearance;
use crate::game::ui::{Text, appearance_names, portrait, tables, theme, tr, widgets};
use crate::text_key::key;
use crate::training::career::{Character, ROOMS, Room, Tournament};

const LADDER_HEIGHT: f32 = 62.0;
const SIDE_WIDTH: f32 = 268.0;
const CLOTH_BAND: f32 = 7.0;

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
    ui.horizontal(|ui| {
        let gap = ui.spacing().item_spacing.x;
        let width = (ui.available_width() + gap) / ROOMS.len() as f32 - gap;
        for other in &ROOMS {
            if room_button(ui, home, other, other == room, width) {
                *state = PageState::of(other);
            }
        }
    });
    let rest = ui.available_rect_before_wrap();
    let (main, side) = rest
        .with_min_y(rest.top() + 6.0)
        .split_left_right_at_x(rest.right() - SIDE_WIDTH);
    let main = &mut widgets::part(ui, main.with_max_x(main.right() - 18.0));
    main.label(tr!(text, room.title.about));
    match career.tournament.as_ref().filter(|it| it.room() == room) {
        Some(tournament) => bracket::show(main, home, tournament),
        None => {
            widgets::section(main, tr!(text, "career-regulars"));
            room.regulars()
                .iter()
                .for_each(|character| introduce(main, text, character));
        }
    }
    let side = &mut widgets::part(ui, side);
    side.spacing_mut().item_spacing.y = 5.0;
    prizes(side, home, room);
    side.add_space(6.0);
    tournament_panel(side, home, room, state, commands);
}

fn room_button(ui: &mut Ui, home: &Home, room: &Room, is_chosen: bool, width: f32) -> bool {
    let (rect, response) = tile::frame(ui, vec2(width, LADDER_HEIGHT), is_chosen);
    let (text, painter) = (&*home.text, ui.painter());
    let (honours, is_open) = (home.career.honours(room), home.is_open(room));
    let star = if honours.has_cloth() { '★' } else { '☆' };
    let goals = String::from_iter(honours.goals.map(|it| if it { '●' } else { '○' }));
    let (brightness, name_ink, marks) = match is_open {
        true => (1.0, theme::TEXT, format!("{star}  {goals}")),
        false => (0.4, theme::MUTED, tr!(text, "career-locked")),
    };
    let size = vec2(CLOTH_BAND, LADDER_HEIGHT - 20.0);
    let band = Rect::from_min_size(rect.min + vec2(9.0, 10.0), size);
    let cloth = theme::rgb(Appearance::of_room(room).cloth.srgb());
    painter.rect_filled(band, 3, cloth.gamma_multiply(brightness));
    let corner = band.right_center() + vec2(8.0, 0.0);
    let (name, font) = (tr!(text, room.title.name), theme::strong(theme::BODY - 1.0));
    painter.text(corner, Align2::LEFT_BOTTOM, name, font, name_ink);
    let (below, font) = (corner + vec2(0.0, 3.0), theme::regular(theme::SMALL + 1.0));
    let ink = tile::accent_if(is_open, theme::MUTED);
    painter.text(below, Align2::LEFT_TOP, marks, font, ink);
    response.clicked()
}

fn introduce(ui: &mut Ui, text: &Text, character: &Character) {
    ui.horizontal(|ui| {
        portrait::show(ui, character, 46.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.add_space(3.0);
            let name = tr!(text, character.title.name);
            let name = format!("{name}  ·  {}", character.rating.0);
            ui.label(RichText::new(name).font(theme::strong(theme::BODY)));
            ui.weak(RichText::new(tr!(text, character.title.about)).size(theme::SMALL + 1.0));
        });
    });
}

fn prizes(ui: &mut Ui, home: &Home, room: &Room) {
    let text = &*home.text;
    let honours = home.career.honours(room);
    let look = Appearance::of_room(room);
    let item = |ui: &mut Ui, is_done: bool, words: String| {
        let (mark, ink) = match is_done {
            true => ('✓', theme::GOOD),
            false => ('○', theme::TEXT),
        };
        widgets::small_print(ui, format!("{mark}  {words}"), ink);
    };
    let cloth = tr!(text, appearance_names::cloth_name(look.cloth));
    widgets::heading(ui, tr!(text, "career-for-cloth", cloth = cloth));
    let title = tr!(text, "career-win", titles = honours.titles);
    item(ui, honours.has_cloth(), title);
    let cue = tr!(text, appearance_names::cue_name(look.cue));
    widgets::section(ui, tr!(text, "career-for-cue", cue = cue));
    for (goal, is_met) in room.goals.into_iter().zip(honours.goals) {
        item(ui, is_met, goal.in_words(text));
    }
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
            let racks = next.terms().race;
            widgets::heading(ui, tr!(text, "career-next", game = game, racks = racks));
            if let Some(rival) = tournament.rounds[tournament.round()][1].character() {
                introduce(ui, text, rival);
            }
            let saved = home.matches.of(next.terms().slot());
            let begun = u8::from(saved.is_some_and(|it| home.career.is_next_match(it)));
            if tile::wide_primary(ui, tr!(text, "career-play", begun = begun)).clicked() {
                Entrance::go_to_match(Entrance::Billed, next, commands);
            }
            let sure = u8::from(state.is_withdrawing);
            if widgets::wide_button(ui, tr!(text, "career-withdraw", sure = sure)).clicked() {
                if state.is_withdrawing {
                    commands.write_message(HomeRequest::Withdraw);
                }
                state.is_withdrawing ^= true;
            }
        }
        None => {
            let won_here = latest.is_some_and(|it| it.is_won() && it.room() == room);
            if let Some(above) = ROOMS.get(room.index() + 1).filter(|_| won_here)
                && tile::wide_primary(ui, about_room(key!("career-go-up"), above)).clicked()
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
            let button = if won_here {
                widgets::wide_button(ui, words)
            } else {
                tile::wide_primary(ui, words)
            };
            if let Some(game) = room.games().nth(state.game).filter(|_| button.clicked()) {
                commands.write_message(HomeRequest::EnterTournament(room, game));
            }
        }
    }
}
