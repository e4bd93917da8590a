//! The network, on a thread of its own or in a page's event loop. The host listens and the guest dials, for as long as the
//! link exists.

mod connection;
mod framing;
mod guest;
mod host;
mod relay;
mod thread;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::Waker;
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::{EndpointId, SecretKey};
use n0_future::time::timeout;
use tokio::sync::{mpsc, watch};

use super::bytes::PrivateKey;
use super::message::Message;
use super::network::NetworkError;
use super::save::Role;
use super::{EndReason, InviteCode, LiveAim, NetworkConfig, RelayFault, Versions, Violation, lock};
#[cfg(test)]
pub(super) use framing::FramedStream;
#[cfg(test)]
pub(super) use thread::runtime;

/// From the first packet to the host's reply.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(8);
/// For the last words to arrive, when a connection is closed.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);

pub enum LinkEvent {
    /// The host can be reached by this code.
    Listening {
        code: InviteCode,
        port: u16,
    },
    RelayFault(Option<RelayFault>),
    /// The host has turned away a guest who had the secret.
    TurnedAway(Versions),
    Connected(EndpointId, MessageSender),
    Received(Message),
    /// While connected. Time for which the machine slept does not count.
    SecondPassed,
    PeerViolated(Violation),
    /// Nothing more comes until the next `Connected`.
    Lost,
    Ended(EndReason),
}

/// Sends on one connection, and closes it when dropped. A message is never passed on to a later
/// connection, where it could overtake what has to be said again there.
pub type MessageSender = mpsc::UnboundedSender<Message>;

/// Is called on the link's thread, and closes the link by breaking.
pub type LinkHandler = Box<dyn FnMut(LinkEvent) -> ControlFlow<()> + Send>;

/// It is closed when dropped, and its handler is not called after that.
pub struct Link {
    channels: LinkChannels,
    thread: Option<JoinHandle<()>>,
}

/// What a link shares with its thread.
#[derive(Clone)]
struct LinkChannels {
    /// None once the link is closed.
    handler: Arc<Mutex<Option<LinkHandler>>>,
    is_closed: watch::Sender<bool>,
    own_aim: watch::Sender<Option<LiveAim>>,
    their_aim: watch::Sender<Option<LiveAim>>,
    aim_waker: Waker,
}

impl LinkChannels {
    fn emit(&self, event: LinkEvent) {
        let mut handler = lock(&self.handler);
        if handler.take_if(|handle| handle(event).is_break()).is_some() {
            self.is_closed.send_replace(true);
        }
    }

    async fn closed(&self) {
        let _ = self.is_closed.subscribe().wait_for(|&it| it).await;
    }
}

impl Link {
    /// `aim_waker` is woken whenever the other player's aim changes.
    pub fn open(
        key: PrivateKey,
        role: Role,
        network: NetworkConfig,
        aim_waker: Waker,
        handler: LinkHandler,
    ) -> Self {
        let channels = LinkChannels {
            handler: Arc::new(Some(handler).into()),
            is_closed: Default::default(),
            own_aim: Default::default(),
            their_aim: Default::default(),
            aim_waker,
        };
        let (key, shared) = (SecretKey::from_bytes(&key.0), channels.clone());
        let own = channels.clone();
        let thread = thread::spawn(
            move || async move { run(key, role, &network, &own).await },
            move |error| shared.emit(LinkEvent::Ended(EndReason::NoNetwork(error.to_string()))),
        );
        Self { channels, thread }
    }

    /// No event is handled while this is held, and the handler can be changed through it.
    pub fn pause(&self) -> MutexGuard<'_, Option<LinkHandler>> {
        lock(&self.channels.handler)
    }

    pub fn is_closed(&self) -> bool {
        *self.channels.is_closed.borrow()
    }

    pub fn show_aim(&self, aim: LiveAim) {
        self.channels.own_aim.send_replace(Some(aim));
    }

    pub fn their_aim(&self) -> Option<LiveAim> {
        *self.channels.their_aim.borrow()
    }

    /// The thread goes on for a few seconds at most, to deliver the last words.
    pub fn close(mut self) -> Option<JoinHandle<()>> {
        self.thread.take()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.pause().take();
        self.channels.is_closed.send_replace(true);
    }
}

async fn run(
    key: SecretKey,
    role: Role,
    network: &NetworkConfig,
    channels: &LinkChannels,
) -> Result<(), NetworkError> {
    let endpoint = match role {
        Role::Host(hosting) => host::listen(key, hosting, network, channels).await?,
        Role::Guest(code) => guest::dial(key, code, network, channels).await?,
    };
    if let Some(endpoint) = endpoint {
        let _ = timeout(CLOSE_TIMEOUT, endpoint.close()).await;
    }
    Ok(())
}
