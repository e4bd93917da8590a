//! The network, on a thread of its own. The host listens and the guest dials, for as long as the
//! link exists.

mod conversation;
mod frames;
mod guest;
mod host;

use std::task::Waker;
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::{EndpointId, SecretKey};
use tokio::sync::{mpsc, watch};
use tokio::time::timeout;

use super::message::Message;
use super::save::Role;
use super::{Aim, Breach, Code, Ending, Network, Versions};
#[cfg(test)]
pub(super) use frames::Frames;

/// For meeting: from the first packet to the host's reply.
const HANDSHAKE: Duration = Duration::from_secs(8);
/// For the last words to arrive, when a connection is closed.
const FAREWELL: Duration = Duration::from_secs(3);
/// Reading stops while this many events wait.
const BACKLOG: usize = 256;

pub enum Event {
    /// The host can be reached by this code.
    Listening {
        code: Code,
        port: u16,
        lacks_relay: bool,
    },
    /// The host has turned away a guest who had the secret.
    TurnedAway(Versions),
    Connected(EndpointId, Line),
    Received(Message),
    Breached(Breach),
    /// Nothing more comes until the next `Connected`.
    Lost,
    Ended(Ending),
}

/// Sends on one connection, and closes it when dropped. A message is never passed on to a later
/// connection, where it could overtake what has to be said again there.
pub type Line = mpsc::UnboundedSender<Message>;

pub struct Link {
    events: mpsc::Receiver<Event>,
    own_aim: watch::Sender<Option<Aim>>,
    their_aim: watch::Receiver<Option<Aim>>,
    thread: JoinHandle<()>,
}

/// The thread's side of a link.
#[derive(Clone)]
struct Player {
    events: mpsc::Sender<Event>,
    own_aim: watch::Receiver<Option<Aim>>,
    their_aim: watch::Sender<Option<Aim>>,
    waker: Waker,
}

impl Player {
    async fn tell(&self, event: Event) {
        // It fails only once the link has been dropped.
        let _ = self.events.send(event).await;
        self.waker.wake_by_ref();
    }

    async fn has_gone(&self) {
        self.events.closed().await;
    }
}

impl Link {
    /// `waker` is woken whenever there is something new.
    pub fn open(key: SecretKey, role: Role, network: Network, waker: Waker) -> Self {
        let (teller, events) = mpsc::channel(BACKLOG);
        let ((own_aim, to_send), (to_show, their_aim)) =
            (watch::channel(None), watch::channel(None));
        let player = Player {
            events: teller,
            own_aim: to_send,
            their_aim: to_show,
            waker,
        };
        let thread = std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let ran = runtime
                .map_err(Into::into)
                .and_then(|runtime| runtime.block_on(run(key, role, &network, &player)));
            if let Err(error) = ran {
                let _ = player
                    .events
                    .blocking_send(Event::Ended(Ending::NoNetwork(error.to_string())));
                player.waker.wake();
            }
        });
        Self {
            events,
            own_aim,
            their_aim,
            thread,
        }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    pub fn show_aim(&self, aim: Aim) {
        self.own_aim.send_replace(Some(aim));
    }

    pub fn their_aim(&self) -> Option<Aim> {
        *self.their_aim.borrow()
    }

    /// The thread goes on for a few seconds at most, to deliver the last words.
    pub fn close(self) -> JoinHandle<()> {
        self.thread
    }
}

type Failure = Box<dyn std::error::Error + Send + Sync>;

async fn run(
    key: SecretKey,
    role: Role,
    network: &Network,
    player: &Player,
) -> Result<(), Failure> {
    let endpoint = match role {
        Role::Host(hosting) => host::listen(key, hosting, network, player).await?,
        Role::Guest(code) => guest::dial(key, code, network, player).await?,
    };
    let _ = timeout(FAREWELL, endpoint.close()).await;
    Ok(())
}
