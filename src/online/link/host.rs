//! Listening for the guest, and turning everyone else away without disturbing the match.

use std::ops::Range;
use std::time::Duration;

use iroh::endpoint::Incoming;
use iroh::{Endpoint, EndpointAddr, RelayUrl, SecretKey, Watcher};
use n0_future::task::JoinSet;
use n0_future::time::{sleep, timeout};

use super::connection::run_connection;
use super::framing::FramedStream;
use super::{HANDSHAKE_TIMEOUT, LinkChannels, LinkEvent, NetworkError, relay};
use crate::online::bytes::Secret;
use crate::online::message::{GuestHello, HostHello, decode};
use crate::online::save::HostRecord;
use crate::online::{EndReason, InviteCode, NetworkConfig, Versions};

/// Those that no service is assigned.
const PORTS: Range<u16> = 49152..65535;
/// The last link may hold the port for a few seconds more. After this many tries, any will do.
const PORT_RETRIES: u32 = 20;
const PORT_RETRY_INTERVAL: Duration = Duration::from_millis(250);

const MOST_HANDSHAKES: usize = 16;

/// Returns the endpoint to be closed, if one was opened.
pub(super) async fn listen(
    key: SecretKey,
    hosting: HostRecord,
    network: &NetworkConfig,
    channels: &LinkChannels,
) -> Result<Option<Endpoint>, NetworkError> {
    if cfg!(target_arch = "wasm32") && network.relay.urls.is_empty() {
        channels.emit(LinkEvent::Ended(EndReason::NeedsRelay));
        return Ok(None);
    }
    let open = async {
        let relay = relay::choose(hosting.relay.as_ref(), network, channels).await?;
        let bound = bind_port(key, hosting.port, relay.as_slice(), network).await?;
        Ok::<_, NetworkError>((relay, bound))
    };
    let (relay, (endpoint, port)) = tokio::select! {
        opened = open => opened?,
        () = channels.closed() => return Ok(None),
    };
    let secret = hosting.secret;
    let inform = async {
        tokio::join!(
            announce_codes(&endpoint, relay.as_ref(), port, secret, channels),
            relay::report_faults(&endpoint, relay.as_ref(), channels),
        )
    };
    tokio::select! {
        () = admit_guest(&endpoint, hosting, channels) => {}
        _ = inform => {}
    }
    Ok(Some(endpoint))
}

/// A code names the relay if there is one, and the machine's own addresses only if there is none.
async fn announce_codes(
    endpoint: &Endpoint,
    relay: Option<&RelayUrl>,
    port: u16,
    secret: Secret,
    channels: &LinkChannels,
) {
    let announce = |host| {
        let code = InviteCode { host, secret };
        channels.emit(LinkEvent::Listening { code, port });
    };
    if let Some(relay) = relay {
        endpoint.online().await;
        return announce(EndpointAddr::new(endpoint.id()).with_relay_url(relay.clone()));
    }
    let mut addresses = endpoint.watch_addr();
    let mut latest = Ok(addresses.get());
    while let Ok(host) = latest {
        if host.ip_addrs().next().is_some() {
            announce(host);
        }
        latest = addresses.updated().await;
    }
}

async fn admit_guest(endpoint: &Endpoint, mut hosting: HostRecord, channels: &LinkChannels) {
    let (mut handshakes, mut connection) = (JoinSet::new(), JoinSet::new());
    loop {
        tokio::select! {
            () = channels.closed() => break,
            Some(incoming) = endpoint.accept() => match handshakes.len() {
                ..MOST_HANDSHAKES => _ = handshakes.spawn(timeout(HANDSHAKE_TIMEOUT, read_guest_hello(incoming))),
                _ => incoming.ignore(),
            },
            Some(handshake) = handshakes.join_next() => {
                let Ok(Ok(Some((mut stream, hello)))) = handshake else { continue };
                let id = stream.connection.remote_id();
                let reply = HostHello {
                    versions: Versions::OWN,
                    knows_secret: hello.secret == hosting.secret,
                    has_seat: hosting.guest.is_none_or(|guest| guest == id),
                };
                if reply.refusal(hello.versions).is_none() {
                    hosting.guest = Some(id);
                    // The guest may know that the last connection is lost before this side does.
                    connection.shutdown().await;
                    let channels = channels.clone();
                    connection.spawn(async move {
                        let _ = stream.writer.write(&reply).await;
                        run_connection(stream, channels).await;
                    });
                    continue;
                }
                if reply.knows_secret && reply.has_seat {
                    channels.emit(LinkEvent::TurnedAway(hello.versions));
                }
                handshakes.spawn(timeout(HANDSHAKE_TIMEOUT, turn_away(stream, reply)));
            }
        }
    }
    let _ = timeout(HANDSHAKE_TIMEOUT, connection.join_next()).await;
}

async fn bind_port(
    key: SecretKey,
    known: Option<u16>,
    relays: &[RelayUrl],
    network: &NetworkConfig,
) -> Result<(Endpoint, u16), NetworkError> {
    let mut tries = if known.is_some() { 0 } else { PORT_RETRIES };
    loop {
        let port = known
            .filter(|_| tries < PORT_RETRIES)
            .unwrap_or_else(|| rand::random_range(PORTS));
        match network.open(key.clone(), port, relays).await {
            Ok(endpoint) => return Ok((endpoint, port)),
            Err(error) if tries == 2 * PORT_RETRIES => return Err(error),
            Err(_) if tries < PORT_RETRIES => sleep(PORT_RETRY_INTERVAL).await,
            Err(_) => {}
        }
        tries += 1;
    }
}

async fn read_guest_hello(incoming: Incoming) -> Option<(FramedStream, GuestHello)> {
    let connection = incoming.await.ok()?;
    let stream = connection.accept_bi().await.ok()?;
    let mut stream = FramedStream::new(connection, stream);
    let hello = decode(&stream.reader.read().await?.ok()?).ok()?;
    Some((stream, hello))
}

async fn turn_away(
    mut stream: FramedStream,
    reply: HostHello,
) -> Option<(FramedStream, GuestHello)> {
    stream.writer.write(&reply).await?;
    stream.close().await;
    None
}
