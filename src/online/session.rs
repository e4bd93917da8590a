//! The protocol: how two sides make each move exactly once, with a draw that neither controls.
//!
//! The mover proposes, with the digest of a nonce. The other side checks the move and answers with
//! a nonce of its own. The mover then makes the move and reveals its nonce, the other side makes it
//! too, and each sends the hash of the result. The draw comes from both nonces.
//!
//! All that a side still has to say follows from its state, and hearing a message twice changes
//! nothing. After any interruption, both therefore just say it again.

use serde::{Deserialize, Serialize};

use super::bytes::{Bytes, Digest, Nonce};
use super::message::Message;
use super::moves::can_be_called;
use super::{Breach, GUEST, HOST, Move, Offer};
use crate::matches::{Action, Due, Match, Seat};
use crate::rules::{Player, other};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Session {
    own: Player,
    /// A guest has none until the host has been reached.
    offer: Option<Offer>,
    /// The other player's name, once they have been met. It may be empty.
    friend: Option<String>,
    current: Option<Match>,
    hints: bool,
    /// How many moves have been made.
    steps: u64,
    /// Of the offer, every move, and what each came to.
    hash: Digest,
    /// The nonce of the last move, if that was this side's.
    revealed: Option<Nonce>,
    /// The other side has the same hash.
    is_confirmed: bool,
    exchange: Option<Exchange>,
    /// A move that waits for the exchange to end.
    wish: Option<Move>,
}

/// The move that is being made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Exchange {
    Own {
        play: Move,
        nonce: Nonce,
    },
    /// It has no answer while it waits for this side's player to ask for the same.
    Theirs {
        play: Move,
        commitment: Digest,
        answer: Option<Nonce>,
    },
}

impl Session {
    /// The host's if there is an offer, and otherwise the guest's.
    pub(super) fn new(offer: Option<Offer>) -> Self {
        Self {
            own: if offer.is_some() { HOST } else { GUEST },
            offer,
            friend: None,
            current: None,
            hints: false,
            steps: 0,
            hash: Bytes([0; _]),
            revealed: None,
            is_confirmed: true,
            exchange: None,
            wish: None,
        }
    }

    pub fn own(&self) -> Player {
        self.own
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn friend(&self) -> Option<&str> {
        self.friend.as_deref()
    }

    pub fn current(&self) -> Option<&Match> {
        self.current.as_ref()
    }

    /// Both players have allowed them.
    pub fn has_hints(&self) -> bool {
        self.hints
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The move that has been proposed and not yet made, and whose it is.
    pub fn pending(&self) -> Option<(Player, Move)> {
        self.exchange.map(|exchange| match exchange {
            Exchange::Own { play, .. } => (self.own, play),
            Exchange::Theirs { play, .. } => (other(self.own), play),
        })
    }

    /// This side has made or answered the pending move, and waits for the other.
    pub fn is_ready(&self) -> bool {
        !matches!(
            self.exchange,
            None | Some(Exchange::Theirs { answer: None, .. })
        )
    }

    /// Nothing but a rematch is left to play.
    pub fn is_over(&self) -> bool {
        self.offer
            .as_ref()
            .zip(self.current())
            .is_some_and(|(offer, current)| {
                current.winner().is_some()
                    || offer.plays_all && current.won().iter().sum::<u32>() >= offer.race
            })
    }

    /// Both sides are known to have made every move.
    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    /// What the other side may not have heard, in order.
    pub(super) fn outstanding(&self) -> [Option<Message>; 2] {
        let step = self.steps;
        let done = step.checked_sub(1).map(|step| Message::Done {
            step,
            hash: self.hash,
            nonce: self.revealed,
        });
        let next = self.exchange.and_then(|exchange| match exchange {
            Exchange::Own { play, nonce } => Some(Message::Propose {
                step,
                play,
                commitment: Digest::of(&nonce),
            }),
            Exchange::Theirs { answer, .. } => answer.map(|nonce| Message::Answer { step, nonce }),
        });
        [done, next]
    }

    /// What has become outstanding since `before` was.
    pub(super) fn new_since(
        &self,
        before: [Option<Message>; 2],
    ) -> impl Iterator<Item = Message> + use<> {
        let both = self.outstanding().into_iter().zip(before);
        both.filter(|(now, before)| now != before)
            .filter_map(|(now, _)| now)
    }

    /// This side's player asks for a move. An error is what the other side would have made of it.
    pub(super) fn play(&mut self, wanted: Move) -> Result<(), Breach> {
        self.allow(self.own, wanted)?;
        match &mut self.exchange {
            None => {
                self.exchange = Some(Exchange::Own {
                    play: wanted,
                    nonce: Nonce::random(),
                })
            }
            Some(Exchange::Theirs { play, answer, .. })
                if play.needs_both() && wanted.needs_both() =>
            {
                answer.get_or_insert_with(Nonce::random);
            }
            Some(_)
                if matches!(
                    wanted,
                    Move::Act(Action::ConcedeRack | Action::ConcedeMatch, _)
                ) =>
            {
                self.wish = Some(wanted)
            }
            Some(_) => return Err(Breach::OutOfTurn),
        }
        Ok(())
    }

    /// A message that is refused changes nothing.
    pub(super) fn receive(&mut self, message: Message) -> Result<(), Breach> {
        match message {
            Message::Introduce { name, offer } => self.meet(name, offer),
            Message::Say(_) | Message::Goodbye(_) => Ok(()),
            _ if self.friend.is_none() => Err(Breach::OutOfTurn),
            Message::Propose { step, .. }
            | Message::Answer { step, .. }
            | Message::Done { step, .. }
                if step > self.steps =>
            {
                Err(Breach::OutOfStep)
            }
            Message::Propose {
                step,
                play,
                commitment,
            } if step == self.steps => self.hear_proposal(play, commitment),
            Message::Answer { step, nonce } if step == self.steps => self.hear_answer(nonce),
            Message::Done { step, hash, nonce } if step == self.steps => {
                self.hear_result(hash, nonce)
            }
            Message::Done { step, hash, .. } if step + 1 == self.steps => {
                require(hash == self.hash, Breach::OutOfStep)?;
                self.is_confirmed = true;
                Ok(())
            }
            // It was said again after an interruption.
            _ => Ok(()),
        }
    }

    fn meet(&mut self, name: String, offer: Option<Offer>) -> Result<(), Breach> {
        let is_fit = match (&offer, &self.offer) {
            _ if self.own == HOST => offer.is_none(),
            (Some(new), None) => new.begin(self.own, &name, 0).is_some(),
            (new, known) => new.is_some() && new == known,
        };
        require(is_fit, Breach::WrongTerms)?;
        self.offer = self.offer.take().or(offer);
        self.friend.get_or_insert(name);
        Ok(())
    }

    fn hear_proposal(&mut self, play: Move, commitment: Digest) -> Result<(), Breach> {
        if let Some(Exchange::Theirs {
            play: first,
            commitment: given,
            ..
        }) = self.exchange
        {
            return require(
                (first, given) == (play, commitment),
                Breach::BrokenCommitment,
            );
        }
        self.allow(other(self.own), play)?;
        // Of two proposals that cross, that of the player at the table stands, or else the host's.
        let crossed = self.pending().map(|(_, own)| own);
        let at_table = self.current().and_then(|current| current.due().player());
        if crossed.is_some() && at_table.unwrap_or(HOST) == self.own {
            return Ok(());
        }
        let is_agreed = !play.needs_both() || crossed.is_some_and(Move::needs_both);
        self.exchange = Some(Exchange::Theirs {
            play,
            commitment,
            answer: is_agreed.then(Nonce::random),
        });
        self.wish = self.wish.or(crossed.filter(|own| !own.needs_both()));
        Ok(())
    }

    fn hear_answer(&mut self, answer: Nonce) -> Result<(), Breach> {
        let Some(Exchange::Own { play, nonce }) = self.exchange else {
            return Err(Breach::OutOfTurn);
        };
        *self = Self {
            revealed: Some(nonce),
            ..self.after(self.own, play, [nonce, answer])
        };
        self.follow_wish();
        Ok(())
    }

    fn hear_result(&mut self, hash: Digest, nonce: Option<Nonce>) -> Result<(), Breach> {
        let Some(Exchange::Theirs {
            play,
            commitment,
            answer: Some(answer),
        }) = self.exchange
        else {
            return Err(Breach::OutOfStep);
        };
        let nonce = nonce
            .filter(|nonce| Digest::of(nonce) == commitment)
            .ok_or(Breach::BrokenCommitment)?;
        let after = self.after(other(self.own), play, [nonce, answer]);
        require(after.hash == hash, Breach::OutOfStep)?;
        *self = Self {
            is_confirmed: true,
            ..after
        };
        self.follow_wish();
        Ok(())
    }

    /// A wish that no longer fits the table is dropped.
    fn follow_wish(&mut self) {
        if let Some(wish) = self.wish.take() {
            let _ = self.play(wish);
        }
    }

    /// Whether `player` may make this move now. A stroke is tried as it is meant.
    fn allow(&self, player: Player, play: Move) -> Result<(), Breach> {
        let offer = self.offer.as_ref().ok_or(Breach::OutOfTurn)?;
        match (play, self.current()) {
            (Move::Accept { hints }, None) if player == GUEST => {
                require(offer.hints || !hints, Breach::WrongTerms)
            }
            (Move::Rematch, Some(_)) if self.is_over() => Ok(()),
            (Move::Act(action, _), Some(current)) if !self.is_over() => {
                match action {
                    Action::Shoot(shot) => {
                        require(self.hints || !shot.hinted, Breach::WrongTerms)?;
                        require(can_be_called(current, shot.call), Breach::IllegalStroke)?;
                    }
                    Action::RunOutOfTime => {
                        require(offer.shot_clock.is_some(), Breach::WrongTerms)?
                    }
                    Action::Lag(_) => {
                        require(current.due() == Due::Lag(player), Breach::OutOfTurn)?
                    }
                    _ => {}
                }
                Ok(current.clone().apply(player, action)?)
            }
            _ => Err(Breach::OutOfTurn),
        }
    }

    /// The session once a move that was allowed has been made.
    fn after(&self, player: Player, play: Move, nonces: [Nonce; 2]) -> Self {
        let draw = |purpose: &str| Digest::of(&(purpose, nonces)).seed();
        let mut next = Self {
            steps: self.steps + 1,
            revealed: None,
            is_confirmed: false,
            exchange: None,
            ..self.clone()
        };
        match (play, &mut next.current) {
            (Move::Act(meant, hand), Some(current)) => {
                let action = hand.map_or(meant, |hand| {
                    hand.deliver(current, player, meant, draw("error"))
                });
                // If the error makes a shot that the engine cannot finish, it is void on both sides.
                let _ = current.apply_with(player, action, Some(draw("rack")));
            }
            (_, Some(current)) => *current = current.return_match(draw("rack")),
            (_, current) => {
                let friend = self.friend().unwrap_or_default();
                *current = self
                    .offer()
                    .and_then(|offer| offer.begin(self.own, friend, draw("rack")));
                next.hints = play == Move::Accept { hints: true };
            }
        }
        let result = next.current().map(|it| {
            (
                it.situation(),
                it.won(),
                it.entries().last().map(|last| last.action),
            )
        });
        next.hash = Digest::of(&(self.hash, &self.offer, player, play, result));
        next
    }

    /// Refuses a stored session that play could not go on from.
    pub(super) fn check(&self) -> Result<(), String> {
        let is_seated = |current: &Match| {
            current.terms().seats[self.own] == Seat::Local
                && current.terms().seats[other(self.own)] == Seat::Remote
        };
        if self.own > GUEST || !self.current().is_none_or(is_seated) || self.steps > u32::MAX.into()
        {
            return Err("`own` or `steps` does not fit the match".into());
        }
        let is_playable = |offer: &Offer| offer.begin(self.own, "", 0).is_some();
        if !self
            .offer()
            .map_or(self.own == GUEST && self.steps == 0, is_playable)
        {
            return Err("`offer` cannot be played".into());
        }
        self.current().map_or(Ok(()), Match::check)?;
        let allowed = self
            .pending()
            .map_or(Ok(()), |(player, play)| self.allow(player, play));
        allowed.map_err(|breach| format!("`exchange` holds {breach}"))
    }
}

fn require(holds: bool, otherwise: Breach) -> Result<(), Breach> {
    holds.then_some(()).ok_or(otherwise)
}
