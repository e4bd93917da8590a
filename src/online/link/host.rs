//! Listening for the guest, and turning everyone else away without disturbing the match.

use std::ops::Range;
use std::time::Duration;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, SecretKey, Watcher};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::conversation::converse;
use super::frames::Frames;
use super::{Event, Failure, HANDSHAKE, Player};
use crate::online::message::{Door, Knock, decode};
use crate::online::save::Hosting;
use crate::online::{Code, Network, Relay, Versions};

/// Those that no service is assigned.
const PORTS: Range<u16> = 49152..65535;
/// The last link may hold the port for a few seconds more. After this many tries, any will do.
const TRIES_OF_PORT: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// After this long without the relay, the code is made without it.
const RELAY_PATIENCE: Duration = Duration::from_secs(8);
const MOST_VISITORS: usize = 16;

pub(super) async fn listen(
    key: SecretKey,
    mut hosting: Hosting,
    network: &Network,
    player: &Player,
) -> Result<Endpoint, Failure> {
    let mut network = network.clone();
    if let (Relay::Public, Some(first)) = (&network.relay, &hosting.relay) {
        network.relay = Relay::Own(first.clone());
    }
    let (endpoint, port) = take_port(key, hosting.port, &network).await?;
    let announce = async {
        let is_late = timeout(RELAY_PATIENCE, find_addresses(&endpoint, &network))
            .await
            .is_err();
        let lacks_relay = is_late && network.relay != Relay::Off;
        let code = Code {
            host: endpoint.addr(),
            secret: hosting.secret,
        };
        player
            .tell(Event::Listening {
                code,
                port,
                lacks_relay,
            })
            .await;
    };
    let mut announce = std::pin::pin!(announce);
    let (mut visitors, mut conversation, mut is_announced) =
        (JoinSet::new(), JoinSet::new(), false);
    loop {
        tokio::select! {
            () = &mut announce, if !is_announced => is_announced = true,
            () = player.has_gone() => break,
            Some(incoming) = endpoint.accept() => match visitors.len() {
                ..MOST_VISITORS => _ = visitors.spawn(timeout(HANDSHAKE, hear_knock(incoming))),
                _ => incoming.ignore(),
            },
            Some(visitor) = visitors.join_next() => {
                let Ok(Ok(Some((mut frames, knock)))) = visitor else { continue };
                let id = frames.connection.remote_id();
                let door = Door {
                    versions: Versions::OWN,
                    knows_secret: knock.secret == hosting.secret,
                    has_seat: hosting.guest.is_none_or(|guest| guest == id),
                };
                let is_expected = door.knows_secret && door.has_seat;
                if is_expected && knock.versions == Versions::OWN {
                    hosting.guest = Some(id);
                    // The guest may know that the last connection is lost before this side does.
                    conversation.shutdown().await;
                    let player = player.clone();
                    conversation.spawn(async move {
                        let _ = frames.writer.write(&door).await;
                        converse(frames, player).await;
                    });
                    continue;
                }
                if is_expected {
                    player.tell(Event::TurnedAway(knock.versions)).await;
                }
                visitors.spawn(timeout(HANDSHAKE, turn_away(frames, door)));
            }
        }
    }
    let _ = timeout(HANDSHAKE, conversation.join_next()).await;
    Ok(endpoint.clone())
}

async fn take_port(
    key: SecretKey,
    known: Option<u16>,
    network: &Network,
) -> Result<(Endpoint, u16), Failure> {
    let mut tries = if known.is_some() { 0 } else { TRIES_OF_PORT };
    loop {
        let port = known
            .filter(|_| tries < TRIES_OF_PORT)
            .unwrap_or_else(|| rand::random_range(PORTS));
        match network.open(key.clone(), port).await {
            Ok(endpoint) => return Ok((endpoint, port)),
            Err(error) if tries == 2 * TRIES_OF_PORT => return Err(error),
            Err(_) if tries < TRIES_OF_PORT => sleep(BETWEEN_TRIES).await,
            Err(_) => {}
        }
        tries += 1;
    }
}

async fn find_addresses(endpoint: &Endpoint, network: &Network) {
    if network.relay != Relay::Off {
        endpoint.online().await;
    }
    let mut address = endpoint.watch_addr();
    while address.get().ip_addrs().next().is_none() && address.updated().await.is_ok() {}
}

async fn hear_knock(incoming: Incoming) -> Option<(Frames, Knock)> {
    let connection = incoming.await.ok()?;
    let stream = connection.accept_bi().await.ok()?;
    let mut frames = Frames::new(connection, stream);
    let knock = decode(&frames.reader.read().await?.ok()?).ok()?;
    Some((frames, knock))
}

async fn turn_away(mut frames: Frames, door: Door) -> Option<(Frames, Knock)> {
    frames.writer.write(&door).await?;
    frames.close().await;
    None
}
