//! The racks won and lost against each rival, in any game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::slot_and_checksum;
use crate::matches::{Match, Seat, Terms};
use crate::opponent::Level;
use crate::rules::{Player, other};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rivalries {
    /// The player's own first.
    racks: BTreeMap<String, [u32; 2]>,
    /// For each slot, a checksum of the last rack that was counted.
    counted: BTreeMap<String, u32>,
}

/// The player's seat, and the name that the other's record is kept under.
fn rivalry(terms: &Terms) -> Option<(Player, String)> {
    let own = terms.seats.iter().position(|&it| it == Seat::Local)?;
    let name = match (&terms.billing, terms.seats[other(own)]) {
        _ if terms.position.is_some() => return None,
        (Some(billed), _) => format!("character {}", billed.character),
        (None, Seat::Computer(Level::Rated(_) | Level::Styled(..))) => "computer".into(),
        (None, Seat::Computer(level)) => format!("computer {level}"),
        (None, Seat::Remote) => format!("friend {}", terms.friend.as_ref()?),
        (None, Seat::Local) => return None,
    };
    Some((own, name))
}

impl Rivalries {
    /// By seat. None where the game cannot tell who the rival is.
    pub fn record(&self, terms: &Terms) -> Option<[u32; 2]> {
        let (own, name) = rivalry(terms)?;
        let racks = self.racks.get(&name).copied().unwrap_or_default();
        Some([racks[own], racks[other(own)]])
    }

    /// Whether the rack on the table is over, and has yet to be counted.
    pub fn lacks(&self, current: &Match) -> bool {
        let (slot, checksum) = slot_and_checksum(current);
        current.situation().winner().is_some()
            && rivalry(current.terms()).is_some()
            && self.counted.get(&slot) != Some(&checksum)
    }

    /// Counts it once.
    pub fn count(&mut self, current: &Match) {
        if let Some((own, name)) = rivalry(current.terms()).filter(|_| self.lacks(current)) {
            let side = usize::from(current.situation().winner() != Some(own));
            let racks = &mut self.racks.entry(name).or_default()[side];
            *racks = racks.saturating_add(1);
            self.counted.extend([slot_and_checksum(current)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matches::Action;
    use crate::rules::Game;

    #[test]
    fn a_rack_counts_once_for_its_own_rival_from_either_seat() {
        let against = |seats, friend: &str| Terms {
            seats,
            friend: Some(friend.into()),
            ..Terms::usual(Game::SNOOKER)
        };
        let (host, guest) = ([Seat::Local, Seat::Remote], [Seat::Remote, Seat::Local]);
        let (mut all, mut current) = (Rivalries::default(), Match::new(against(guest, "Bo"), 1));
        all.count(&current);
        current.apply(0, Action::ConcedeRack).unwrap();
        (0..2).for_each(|_| all.count(&current));
        assert_eq!(all.record(&against(guest, "Bo")), Some([0, 1]));
        assert_eq!(all.record(&against(host, "Bo")), Some([1, 0]));
        assert_eq!(all.record(&against(host, "Al")), Some([0, 0]));
        assert_eq!(all.record(&against([Seat::Local; 2], "Bo")), None);
    }
}
