//! The page of finished racks, to replay, review and export.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui;
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::Home;
use super::past_shots::{export, shots_of};
use crate::calendar::Day;
use crate::files::text::file_name;
use crate::game::mode::Mode;
use crate::game::modes::{Entrance, HomePage, WatchRack};
use crate::game::platform::{RackHistory, SharedStore};
use crate::game::step::Step;
use crate::game::ui::{Overlay, Text, theme, tr};
use crate::matches::{FinishedRack, RackRecord, Seat, Slot};
use crate::rules::Stage;
use crate::training::career::Character;

const ROWS: usize = 9;
/// With less room than this beside its words, a row has its buttons under them.
const BUTTONS_WIDTH: f32 = 250.0;

/// Exists while the page is shown. Only the racks on it are read.
#[derive(Resource, Default)]
pub(super) struct PastRacks {
    files: Vec<PathBuf>,
    page: usize,
    rows: Vec<Result<RackRecord, String>>,
    /// Where the last export went, or why it did not.
    status: String,
}

#[derive(Message, Clone, Copy)]
enum PastRequest {
    Page(usize),
    /// Each of a row on the page.
    Replay(usize),
    Review(usize),
    Export(usize),
}

pub(super) fn plugin(app: &mut App) {
    let handle_requests = handle_requests.run_if(resource_exists::<PastRacks>);
    app.add_message::<PastRequest>()
        .add_systems(Update, (list, handle_requests).chain().in_set(Step::View));
}

fn list(
    overlay: Res<Overlay>,
    page: Res<HomePage>,
    history: Res<RackHistory>,
    listing: Option<Res<PastRacks>>,
    mut commands: Commands,
) {
    let is_shown = (*overlay, *page) == (Overlay::Menu, HomePage::PastRacks);
    if is_shown && listing.is_none() {
        let files = history.files();
        let mut listing = PastRacks { files, ..default() };
        listing.turn_to(0, &history);
        commands.insert_resource(listing);
    } else if !is_shown && listing.is_some() {
        commands.remove_resource::<PastRacks>();
    }
}

impl PastRacks {
    fn turn_to(&mut self, page: usize, history: &RackHistory) {
        let read = |path: &PathBuf| {
            (history.read(path)).map_err(|cause| format!("{}: {cause}", file_name(path)))
        };
        let files = self.files.iter().skip(page * ROWS).take(ROWS);
        (self.rows, self.page) = (files.map(read).collect(), page);
    }

    fn rack(&self, row: usize) -> Option<&FinishedRack> {
        Some(&self.rows.get(row)?.as_ref().ok()?.rack)
    }
}

fn handle_requests(
    mut requests: MessageReader<PastRequest>,
    mode: Res<State<Mode>>,
    store: Res<SharedStore>,
    history: Res<RackHistory>,
    text: Res<Text>,
    mut listing: ResMut<PastRacks>,
    mut commands: Commands,
) {
    for &request in requests.read() {
        match request {
            PastRequest::Page(page) => listing.turn_to(page, &history),
            PastRequest::Replay(row) => {
                let shots = listing.rack(row).map(shots_of);
                let Some(shots) = shots.filter(|it| !it.is_empty()) else {
                    listing.status = tr!(text, "past-no-shots");
                    continue;
                };
                commands.insert_resource(WatchRack(shots));
                commands.insert_resource(Overlay::Closed);
                if **mode == Mode::Lab {
                    commands.set_state(Mode::Classic);
                }
            }
            PastRequest::Review(row) => {
                if let Some(FinishedRack::Match(past)) = listing.rack(row) {
                    Entrance::go_to_match(Entrance::Past, (**past).clone(), &mut commands);
                }
            }
            PastRequest::Export(row) => {
                let Some(rack) = listing.rack(row) else {
                    continue;
                };
                let file = &listing.files[listing.page * ROWS + row];
                listing.status = match export(rack, file, &store) {
                    Ok(path) => tr!(text, "past-exported", path = path.display().to_string()),
                    Err(error) => tr!(text, "past-not-exported", cause = error.to_string()),
                };
            }
        }
    }
}

pub(super) fn page(ui: &mut Ui, home: &Home, commands: &mut Commands) {
    let (text, Some(listing)) = (&*home.text, &home.past_racks) else {
        return;
    };
    if listing.files.is_empty() {
        ui.weak(tr!(text, "past-none"));
        return;
    }
    let mut request = None;
    for (row, record) in listing.rows.iter().enumerate() {
        let frame = egui::Frame::new()
            .fill(theme::PANEL)
            .corner_radius(8)
            .inner_margin(egui::Margin::symmetric(10, 3));
        frame.show(ui, |ui| {
            ui.horizontal_wrapped(|ui| match record {
                Ok(record) => request = request.or(show_row(ui, text, row, record)),
                Err(fault) => {
                    _ = ui.add(egui::Label::new(RichText::new(fault).color(theme::BAD)).truncate())
                }
            })
        });
    }
    ui.horizontal(|ui| {
        let pages = listing.files.len().div_ceil(ROWS);
        let older = Some(listing.page + 1).filter(|&it| it < pages);
        let turns = [
            (tr!(text, "past-newer"), listing.page.checked_sub(1)),
            (tr!(text, "past-older"), older),
        ];
        for (words, page) in turns {
            let button = ui.add_enabled(page.is_some(), egui::Button::new(words));
            request = request.or(page.filter(|_| button.clicked()).map(PastRequest::Page));
        }
        ui.weak(format!("{} / {pages}", listing.page + 1));
    });
    let status = RichText::new(&listing.status).size(theme::SMALL);
    ui.label(status.color(theme::ACCENT));
    if let Some(request) = request {
        commands.write_message(request);
    }
}

fn show_row(ui: &mut Ui, text: &Text, row: usize, record: &RackRecord) -> Option<PastRequest> {
    let (mode, result, is_reviewable) = match &record.rack {
        FinishedRack::Classic(rack) => {
            let result = tr!(text, "past-cleared", shots = rack.score.shots);
            (Mode::Classic, result, false)
        }
        FinishedRack::Match(past) => {
            let terms = past.terms();
            let own = terms.seats.iter().position(|&seat| seat == Seat::Local);
            let won = u8::from(past.situation().winner() == own);
            let character = (terms.billing.as_ref()).and_then(|it| Character::named(&it.character));
            let rival = match (character, terms.seats[1].level()) {
                (Some(character), _) => tr!(text, character.title.name),
                (_, Some(level)) => tr!(text, "level-rated-as", rating = level.rating().0),
                _ if terms.slot() == Slot::Online => text.friend(terms.friend.as_deref()),
                _ => tr!(text, "match-player", number = 2),
            };
            let has_choices = past.shots_of_rack().any(|it| {
                terms.seats[it.before.player] == Seat::Local && it.before.stage != Stage::Break
            });
            let result = tr!(text, "past-result", won = won, rival = rival);
            (Mode::Match(terms.game), result, has_choices)
        }
    };
    ui.weak(Day::at(record.time).to_string());
    ui.label(RichText::new(tr!(text, mode.title().name)).font(theme::strong(theme::BODY)));
    ui.label(result);
    let buttons = [
        (tr!(text, "past-export"), true, PastRequest::Export(row)),
        (tr!(text, "review"), is_reviewable, PastRequest::Review(row)),
        (tr!(text, "past-replay"), true, PastRequest::Replay(row)),
    ];
    let mut pressed = None;
    if ui.available_size_before_wrap().x < BUTTONS_WIDTH {
        ui.end_row();
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        for (words, is_on, request) in buttons {
            if ui.add_enabled(is_on, egui::Button::new(words)).clicked() {
                pressed = Some(request);
            }
        }
    });
    pressed
}
