//! A session on its link and in its save. The window and `runout match` both play through this.

use std::task::Waker;
use std::thread::JoinHandle;

use iroh::SecretKey;

use super::bytes::Bytes;
use super::link::{Event, Line, Link};
use super::message::{LONGEST_CHAT, Message, one_line};
use super::moves::can_be_called;
use super::save::{Hosting, Record, Role, SavedMeeting};
use super::{Aim, Breach, Code, Ending, HOST, Move, Network, Offer, Session, Versions};
use crate::files::players::LONGEST_NAME;
use crate::files::store::{Store, Stored};

pub struct Meeting {
    record: Record,
    file: Stored<SavedMeeting>,
    status: Status,
    code: Option<Code>,
    line: Option<Line>,
    link: Option<Link>,
    closing: Option<JoinHandle<()>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// No socket is open.
    Offline,
    Seeking,
    Connected,
    Ended(Ending),
}

#[derive(Debug, PartialEq)]
pub enum News {
    /// The code is ready, though perhaps without the relay that was asked for.
    Listening {
        lacks_relay: bool,
    },
    TurnedAway(Versions),
    /// The status, the other player or the pending move has changed.
    Changed,
    /// A move was made.
    Moved,
    Said(String),
}

impl Meeting {
    /// The one that was last kept in the store. Like a new one, it is offline until it is connected.
    pub fn saved(store: &Store) -> Option<Self> {
        let file = store.load::<SavedMeeting>();
        Some(Self::of(file.meeting.clone()?, file))
    }

    pub fn invite(store: &Store, name: &str, offer: Offer) -> Self {
        let hosting = Hosting {
            secret: Bytes::random(),
            port: None,
            relay: None,
            guest: None,
        };
        Self::begin(store, name, Role::Host(hosting), Some(offer))
    }

    /// Goes on with the saved meeting if the code is of that, though its addresses may be new.
    pub fn join(store: &Store, name: &str, code: Code) -> Self {
        match Self::saved(store).filter(|saved| saved.is_guest_of(&code)) {
            Some(mut saved) => {
                saved.record.role = Role::Guest(code);
                saved.save();
                saved
            }
            None => Self::begin(store, name, Role::Guest(code), None),
        }
    }

    fn begin(store: &Store, name: &str, role: Role, offer: Option<Offer>) -> Self {
        let (name, session) = (one_line(name, LONGEST_NAME), Session::new(offer));
        let mut meeting = Self::of(
            Record {
                key: Bytes::random(),
                role,
                name,
                is_muted: false,
                session,
            },
            store.load(),
        );
        meeting.save();
        meeting
    }

    fn of(record: Record, file: Stored<SavedMeeting>) -> Self {
        Self {
            record,
            file,
            status: Status::Offline,
            code: None,
            line: None,
            link: None,
            closing: None,
        }
    }

    pub fn is_guest_of(&self, code: &Code) -> bool {
        matches!(&self.record.role, Role::Guest(known) if (known.host.id, known.secret) == (code.host.id, code.secret))
    }

    /// Opens the sockets. `waker` is woken whenever there may be news.
    pub fn connect(&mut self, network: Network, waker: Waker) {
        let (key, role) = (
            SecretKey::from_bytes(&self.record.key.0),
            self.record.role.clone(),
        );
        (self.line, self.status) = (None, Status::Seeking);
        self.link = Some(Link::open(key, role, network, waker));
    }

    pub fn session(&self) -> &Session {
        &self.record.session
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The host's, once it is listening.
    pub fn code(&self) -> Option<&Code> {
        self.code.as_ref()
    }

    pub fn is_muted(&self) -> bool {
        self.record.is_muted
    }

    pub fn mute(&mut self, is_muted: bool) {
        self.record.is_muted = is_muted;
        self.save();
    }

    /// The move is kept, and made as soon as the other side can be reached.
    pub fn play(&mut self, play: Move) -> Result<(), Breach> {
        self.change(|session| session.play(play)).map(drop)
    }

    /// Returns the words as they were sent, if they were.
    pub fn say(&self, words: &str) -> Option<String> {
        let words = Some(one_line(words, LONGEST_CHAT)).filter(|words| !words.is_empty())?;
        self.line
            .as_ref()?
            .send(Message::Say(words.clone()))
            .ok()
            .map(|()| words)
    }

    pub fn show_aim(&self, aim: Aim) {
        if let Some(link) = self.link.as_ref().filter(|_| aim.is_sound()) {
            link.show_aim(aim);
        }
    }

    /// For the move that is due.
    pub fn their_aim(&self) -> Option<Aim> {
        let (aim, current) = (self.link.as_ref()?.their_aim()?, self.session().current()?);
        let call = aim.call.filter(|&call| can_be_called(current, call));
        (aim.step == self.session().steps()).then_some(Aim { call, ..aim })
    }

    /// Attends to the link until there is something to tell, or nothing more has come.
    pub fn next_news(&mut self) -> Option<News> {
        loop {
            let event = self.link.as_mut()?.next_event()?;
            if let Some(news) = self.handle(event) {
                return Some(news);
            }
        }
    }

    /// Tells the other side, and forgets the match.
    pub fn leave(mut self) {
        self.file.replace(SavedMeeting::default());
        self.finish();
    }

    /// Tells the other side that no more will be played.
    pub fn finish(self) -> Option<JoinHandle<()>> {
        self.send(Message::Goodbye(None));
        self.suspend()
    }

    /// Closes the link. Waiting for its thread lets the last words arrive.
    pub fn suspend(mut self) -> Option<JoinHandle<()>> {
        self.link.take().map(Link::close).or(self.closing.take())
    }

    fn handle(&mut self, event: Event) -> Option<News> {
        match event {
            Event::Listening {
                code,
                port,
                lacks_relay,
            } => {
                let relay = code.host.relay_urls().next().cloned();
                self.note_as_host(|hosting| {
                    (hosting.port, hosting.relay) = (Some(port), relay.or(hosting.relay.take()))
                });
                self.code = Some(code);
                return Some(News::Listening { lacks_relay });
            }
            Event::TurnedAway(versions) => return Some(News::TurnedAway(versions)),
            Event::Connected(id, line) => {
                self.note_as_host(|hosting| hosting.guest = Some(id));
                (self.line, self.status) = (Some(line), Status::Connected);
                let offer = self
                    .session()
                    .offer()
                    .filter(|_| self.session().own() == HOST)
                    .cloned();
                self.send(Message::Introduce {
                    name: self.record.name.clone(),
                    offer,
                });
                self.session()
                    .outstanding()
                    .into_iter()
                    .flatten()
                    .for_each(|message| self.send(message));
            }
            Event::Received(Message::Say(words)) => {
                return (!self.is_muted() && !words.is_empty()).then_some(News::Said(words));
            }
            Event::Received(Message::Goodbye(reason)) => {
                self.end(reason.map_or(Ending::Left, Ending::Accused))
            }
            Event::Received(message) => match self.change(|session| session.receive(message)) {
                Ok(news) => return news,
                Err(breach) => self.end(Ending::Breached(breach)),
            },
            Event::Breached(breach) => self.end(Ending::Breached(breach)),
            Event::Lost => (self.line, self.status) = (None, Status::Seeking),
            Event::Ended(ending) => self.end(ending),
        }
        Some(News::Changed)
    }

    /// Whatever the change gives this side to say is sent only after it has been saved.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Session) -> Result<(), Breach>,
    ) -> Result<Option<News>, Breach> {
        let before = self.session().clone();
        change(&mut self.record.session)?;
        if *self.session() == before {
            return Ok(None);
        }
        self.save();
        self.session()
            .new_since(before.outstanding())
            .for_each(|message| self.send(message));
        Ok(Some(if self.session().steps() > before.steps() {
            News::Moved
        } else {
            News::Changed
        }))
    }

    fn note_as_host(&mut self, change: impl FnOnce(&mut Hosting)) {
        if let Role::Host(hosting) = &mut self.record.role {
            change(hosting);
            self.save();
        }
    }

    fn save(&mut self) {
        self.file.replace(SavedMeeting {
            meeting: Some(self.record.clone()),
        });
    }

    /// What a lost connection does not carry is said again on the next.
    fn send(&self, message: Message) {
        if let Some(line) = &self.line {
            let _ = line.send(message);
        }
    }

    fn end(&mut self, ending: Ending) {
        if let Ending::Breached(breach) = ending {
            self.send(Message::Goodbye(Some(breach)));
        }
        (self.line, self.code, self.status) = (None, None, Status::Ended(ending));
        self.closing = self.link.take().map(Link::close);
    }
}
