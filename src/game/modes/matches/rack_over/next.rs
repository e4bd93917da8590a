//! What comes after a rack.

use bevy_egui::egui::Ui;

use crate::game::modes::matches::coach::reviewable;
use crate::game::modes::matches::words;
use crate::game::ui::{Text, tr};
use crate::matches::{Match, Slot};
use crate::skill::Rating;
use crate::training::career::{Career, ROOMS};

pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    shown: &Match,
    career: &Career,
    declared: Option<Rating>,
    is_last: bool,
) {
    let words = match shown.terms().slot() {
        _ if !is_last => Some(next_rack(text, shown)),
        Slot::Tournament => in_the_tournament(text, career, declared),
        Slot::Friendly(_) | Slot::Quick | Slot::Online => {
            (reviewable(shown).next()).map(|_| tr!(text, "result-next-rematch"))
        }
        Slot::PlayedOn => Some(tr!(text, "result-next-position")),
    };
    if let Some(words) = words {
        ui.label(words);
    }
}

fn next_rack(text: &Text, shown: &Match) -> String {
    tr!(
        text,
        "result-next-rack",
        unit = words::unit(text, shown),
        number = shown.won().iter().sum::<u32>() + 1,
        decides = u8::from(shown.is_level_on_the_hill()),
        player = words::name(text, shown, shown.next_breaker())
    )
}

fn in_the_tournament(text: &Text, career: &Career, declared: Option<Rating>) -> Option<String> {
    let tournament = career.tournament.as_ref()?;
    let (room, round) = (tournament.room(), tournament.round());
    Some(
        match (tournament.next_match(), ROOMS.get(room.index() + 1)) {
            (Some(next), _) => tr!(
                text,
                "result-next-round",
                last = u8::from(round + 1 == room.races.len()),
                rival = words::name(text, &next, 1),
                racks = next.terms().race
            ),
            (None, Some(above)) if tournament.is_won() => {
                let is_new = u8::from(career.is_newly_open(above, declared));
                tr!(
                    text,
                    "result-next-room",
                    room = tr!(text, above.title.name),
                    new = is_new
                )
            }
            (None, _) => tr!(text, "result-next-enter"),
        },
    )
}
