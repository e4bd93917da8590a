//! The picture of whoever has a seat.

use bevy_egui::egui::{Painter, Pos2};

use super::words;
use crate::game::ui::portrait;
use crate::matches::{Match, Seat};
use crate::rules::Player;

pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, shown: &Match, player: Player) {
    match (words::character(shown, player), shown.terms().seats[player]) {
        (Some(character), _) => portrait::paint(painter, centre, radius, character),
        (None, Seat::Computer(level)) => {
            portrait::paint_computer(painter, centre, radius, level.rating())
        }
        (None, _) => {
            let own = shown.terms().seats.iter().position(|&it| it == Seat::Local);
            portrait::paint_person(painter, centre, radius, own == Some(player))
        }
    }
}
