//! One connection, from the handshake until it is lost or closed.

use std::future::pending;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use iroh::endpoint::Connection;
use tokio::sync::mpsc;
use tokio::time::{interval, sleep};

use super::frames::{Frames, Reader};
use super::{Event, FAREWELL, Player};
use crate::online::message::{Message, encode};
use crate::online::{Aim, Breach};

/// How many may come at once, and how many more in each second.
const MESSAGES: (f64, f64) = (60.0, 10.0);
const AIMS: (f64, f64) = (400.0, 100.0);
/// Each message that is sent may be replied to with this many, so fast play is no flood.
const REPLIES: u32 = 2;
const AIM_INTERVAL: Duration = Duration::from_millis(33);
/// An aim that has not changed is sent again after this many intervals, in case it was lost.
const AIM_REPEAT: u32 = 15;

/// A token bucket.
struct Allowance {
    left: f64,
    limits: (f64, f64),
    since: Instant,
}

impl Allowance {
    fn new(limits: (f64, f64)) -> Self {
        Self {
            left: limits.0,
            limits,
            since: Instant::now(),
        }
    }

    fn spend(&mut self, earned: u32) -> Result<(), Breach> {
        let (most, rate) = self.limits;
        let seconds = std::mem::replace(&mut self.since, Instant::now())
            .elapsed()
            .as_secs_f64();
        self.left = (self.left + rate * seconds + f64::from(earned)).min(most) - 1.0;
        (self.left >= 0.0).then_some(()).ok_or(Breach::Flood)
    }
}

pub(super) async fn converse(mut frames: Frames, player: Player) {
    let (line, mut outgoing) = mpsc::unbounded_channel();
    player
        .tell(Event::Connected(frames.connection.remote_id(), line))
        .await;
    let (
        Frames {
            connection,
            writer,
            reader,
        },
        earned,
    ) = (&mut frames, AtomicU32::new(0));
    let write = async {
        while let Some(message) = outgoing.recv().await {
            earned.fetch_add(REPLIES, Ordering::Relaxed);
            // A loss is left to the reader, which may still have the other side's last words.
            let _ = writer.write(&message).await;
        }
    };
    let read = async {
        let breach = tokio::select! {
            breach = read_messages(reader, &earned, &player) => breach?,
            Some(breach) = read_aims(connection, &player) => breach,
        };
        player.tell(Event::Breached(breach)).await;
        // The writer has yet to give the reason.
        pending::<Option<()>>().await
    };
    let overstay = async {
        player.has_gone().await;
        sleep(FAREWELL).await;
    };
    tokio::select! {
        () = write => {}
        _ = read => {}
        () = send_aims(connection, &player) => {}
        () = overstay => {}
    }
    player.tell(Event::Lost).await;
    frames.close().await;
}

/// Until a breach, or else until the connection is lost.
async fn read_messages(reader: &mut Reader, earned: &AtomicU32, player: &Player) -> Option<Breach> {
    let mut allowance = Allowance::new(MESSAGES);
    loop {
        let bytes = reader.read().await?;
        let allowed = allowance
            .spend(earned.swap(0, Ordering::Relaxed))
            .and(bytes);
        match allowed.and_then(|bytes| Message::read(&bytes)) {
            Ok(message) => player.tell(Event::Received(message)).await,
            Err(breach) => return Some(breach),
        }
    }
}

async fn read_aims(connection: &Connection, player: &Player) -> Option<Breach> {
    let mut allowance = Allowance::new(AIMS);
    loop {
        let bytes = connection.read_datagram().await.ok()?;
        match allowance.spend(0).and_then(|()| Aim::read(&bytes)) {
            Ok(aim) if player.their_aim.send_replace(Some(aim)) != Some(aim) => {
                player.waker.wake_by_ref()
            }
            Ok(_) => {}
            Err(breach) => return Some(breach),
        }
    }
}

async fn send_aims(connection: &Connection, player: &Player) {
    let (mut clock, mut sent, mut waited) = (interval(AIM_INTERVAL), None, 0);
    clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        clock.tick().await;
        waited += 1;
        let aim = *player.own_aim.borrow();
        if aim != sent || waited >= AIM_REPEAT {
            (sent, waited) = (aim, 0);
            let _ = aim.map(|aim| connection.send_datagram(encode(&aim).into()));
        }
    }
}
