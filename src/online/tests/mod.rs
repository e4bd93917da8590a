//! No test here opens a socket on anything but loopback, or uses a relay or a name server.

mod code;
mod fuzz;
mod link;
mod protocol;

use std::collections::VecDeque;
use std::net::Ipv4Addr;
use std::task::Waker;
use std::time::{Duration, Instant};

use super::message::{Message, encode};
use super::*;
use crate::matches::{Action, Aids, Due, Match, ShotAction, Terms};
use crate::opponent::Level;
use crate::rules::tests::NINE_BALL;
use crate::rules::{Game, other};

pub fn offer(game: Game) -> Offer {
    Offer {
        race: 2,
        ..Offer::of(&Terms::usual(game), Aids::GhostBall)
    }
}

pub fn connect(meeting: &mut Meeting) {
    let loopback = Network {
        relay: Relay::Off,
        bind: Some(Ipv4Addr::LOCALHOST.into()),
    };
    meeting.connect(loopback, Waker::noop().clone());
}

/// Attends to the meetings until `done`, and returns their news.
#[track_caller]
pub fn attend<const N: usize>(
    mut meetings: [&mut Meeting; N],
    mut done: impl FnMut(&[&mut Meeting; N]) -> bool,
) -> Vec<News> {
    let (started, mut news) = (Instant::now(), Vec::new());
    while !done(&meetings) {
        assert!(
            started.elapsed() < Duration::from_secs(120),
            "only a hang takes this long"
        );
        std::thread::sleep(Duration::from_millis(2));
        news.extend(meetings.iter_mut().filter_map(|it| it.next_news()));
    }
    news
}

pub fn beginners_move(session: &Session) -> Move {
    Move::of_computer(session.current().unwrap(), session.own(), Level::Beginner)
}

/// Two sessions, and the messages that are on their way to each.
#[derive(Clone)]
struct Pair {
    sides: [Session; 2],
    inboxes: [VecDeque<Message>; 2],
}

impl Pair {
    fn met(offer: Offer) -> Self {
        let mut pair = Self {
            sides: [Session::new(Some(offer)), Session::new(None)],
            inboxes: Default::default(),
        };
        pair.reconnect();
        pair.settle();
        pair
    }

    fn begun(offer: Offer) -> Self {
        let mut pair = Self::met(offer);
        pair.make(GUEST, Move::Accept { hints: false });
        pair
    }

    /// Whatever was on its way is lost, and each side starts again from its save.
    fn reconnect(&mut self) {
        for player in [HOST, GUEST] {
            let side = &mut self.sides[player];
            *side = serde_json::from_slice(&encode(side)).unwrap();
            side.check().unwrap();
            let offer = side.offer().filter(|_| player == HOST).cloned();
            let hello = Message::Introduce {
                name: ["Ana", "Bo"][player].into(),
                offer,
            };
            self.inboxes[other(player)] = [hello]
                .into_iter()
                .chain(side.outstanding().into_iter().flatten())
                .collect();
        }
    }

    fn change(
        &mut self,
        player: Player,
        change: impl FnOnce(&mut Session) -> Result<(), Breach>,
    ) -> Result<(), Breach> {
        let before = self.sides[player].outstanding();
        change(&mut self.sides[player])?;
        self.inboxes[other(player)].extend(self.sides[player].new_since(before));
        Ok(())
    }

    fn play(&mut self, player: Player, play: Move) {
        self.change(player, |side| side.play(play)).unwrap();
    }

    fn deliver(&mut self, to: Player) -> bool {
        let message = self.inboxes[to]
            .pop_front()
            .map(|it| Message::read(&encode(&it)).unwrap());
        message
            .map(|it| self.change(to, |side| side.receive(it)).unwrap())
            .is_some()
    }

    fn settle(&mut self) {
        while self.deliver(HOST) | self.deliver(GUEST) {}
    }

    fn make(&mut self, player: Player, play: Move) {
        self.play(player, play);
        self.settle();
    }

    fn current(&self) -> &Match {
        self.sides[HOST].current().unwrap()
    }

    #[track_caller]
    fn assert_in_step(&self) {
        let [host, guest] = self.sides.each_ref().map(|side| {
            assert!(side.is_confirmed() && side.pending().is_none());
            side.current()
                .map(|it| (side.steps(), it.entries(), it.situation(), it.won()))
        });
        assert_eq!(host, guest);
    }
}

fn break_shot(session: &Session) -> ShotAction {
    match beginners_move(session) {
        Move::Act(Action::Shoot(shot), _) => shot,
        other => panic!("{other:?}"),
    }
}
