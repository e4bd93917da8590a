//! One connection, from the handshake until it is lost or closed.

use std::future::pending;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use iroh::endpoint::Connection;
use n0_future::time::{interval, sleep};
use tokio::sync::mpsc;
use web_time::Instant;

use super::framing::{FrameReader, FramedStream};
use super::{CLOSE_TIMEOUT, LinkChannels, LinkEvent};
use crate::online::message::{Message, encode};
use crate::online::{LiveAim, Violation};

/// How many may come at once, and how many more in each second.
const MESSAGE_RATE: (f64, f64) = (60.0, 10.0);
const AIM_RATE: (f64, f64) = (400.0, 100.0);
/// Each message that is sent may be replied to with this many, so fast play is no flood.
const REPLIES_PER_MESSAGE: u32 = 2;
const AIM_INTERVAL: Duration = Duration::from_millis(33);
/// An aim that has not changed is sent again after this many intervals, in case it was lost.
const AIM_REPEAT: u32 = 15;

struct TokenBucket {
    left: f64,
    limits: (f64, f64),
    since: Instant,
}

impl TokenBucket {
    fn new(limits: (f64, f64)) -> Self {
        Self {
            left: limits.0,
            limits,
            since: Instant::now(),
        }
    }

    fn spend(&mut self, earned: u32) -> Result<(), Violation> {
        let (most, rate) = self.limits;
        let since = std::mem::replace(&mut self.since, Instant::now());
        let seconds = since.elapsed().as_secs_f64();
        self.left = (self.left + rate * seconds + f64::from(earned)).min(most) - 1.0;
        (self.left >= 0.0).then_some(()).ok_or(Violation::Flood)
    }
}

pub(super) async fn run_connection(mut stream: FramedStream, channels: LinkChannels) {
    let (sender, mut outgoing) = mpsc::unbounded_channel();
    channels.emit(LinkEvent::Connected(stream.connection.remote_id(), sender));
    let (connection, writer, reader) = (&stream.connection, &mut stream.writer, &mut stream.reader);
    let earned = AtomicU32::new(0);
    let write = async {
        while let Some(message) = outgoing.recv().await {
            // A receipt earns nothing, or a flood of chat would pay for itself.
            if !matches!(message, Message::Heard { .. }) {
                earned.fetch_add(REPLIES_PER_MESSAGE, Ordering::Relaxed);
            }
            // A loss is left to the reader, which may still have the other side's last words.
            let _ = writer.write(&message).await;
        }
    };
    let read = async {
        let violation = tokio::select! {
            violation = read_messages(reader, &earned, &channels) => violation?,
            Some(violation) = read_aims(connection, &channels) => violation,
        };
        channels.emit(LinkEvent::PeerViolated(violation));
        // The writer has yet to give the reason.
        pending::<Option<()>>().await
    };
    let linger = async {
        channels.closed().await;
        sleep(CLOSE_TIMEOUT).await;
    };
    tokio::select! {
        () = write => {}
        _ = read => {}
        () = send_aims(connection, &channels) => {}
        () = count_seconds(&channels) => {}
        () = linger => {}
    }
    channels.emit(LinkEvent::Lost);
    stream.close().await;
}

/// Until a violation, or else until the connection is lost.
async fn read_messages(
    reader: &mut FrameReader,
    earned: &AtomicU32,
    channels: &LinkChannels,
) -> Option<Violation> {
    let mut bucket = TokenBucket::new(MESSAGE_RATE);
    loop {
        let bytes = reader.read().await?;
        let allowed = bucket.spend(earned.swap(0, Ordering::Relaxed)).and(bytes);
        match allowed.and_then(|bytes| Message::read(&bytes)) {
            Ok(message) => channels.emit(LinkEvent::Received(message)),
            Err(violation) => return Some(violation),
        }
    }
}

async fn read_aims(connection: &Connection, channels: &LinkChannels) -> Option<Violation> {
    let mut bucket = TokenBucket::new(AIM_RATE);
    loop {
        let bytes = connection.read_datagram().await.ok()?;
        match bucket.spend(0).and_then(|()| LiveAim::read(&bytes)) {
            Ok(aim) if channels.their_aim.send_replace(Some(aim)) != Some(aim) => {
                channels.aim_waker.wake_by_ref()
            }
            Ok(_) => {}
            Err(violation) => return Some(violation),
        }
    }
}

async fn send_aims(connection: &Connection, channels: &LinkChannels) {
    let (mut clock, mut sent, mut waited) = (interval(AIM_INTERVAL), None, 0);
    clock.set_missed_tick_behavior(n0_future::time::MissedTickBehavior::Delay);
    loop {
        clock.tick().await;
        waited += 1;
        let aim = *channels.own_aim.borrow();
        if aim != sent || waited >= AIM_REPEAT {
            (sent, waited) = (aim, 0);
            let _ = aim.map(|aim| connection.send_datagram(encode(&aim).into()));
        }
    }
}

async fn count_seconds(channels: &LinkChannels) {
    loop {
        sleep(Duration::from_secs(1)).await;
        channels.emit(LinkEvent::SecondPassed);
    }
}
