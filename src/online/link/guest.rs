//! Dialling the host, again and again.

use std::time::Duration;

use iroh::{Endpoint, SecretKey};
use n0_future::time::timeout;

use super::connection::run_connection;
use super::framing::FramedStream;
use super::relay::report_faults;
use super::{HANDSHAKE_TIMEOUT, LinkChannels, LinkEvent, NetworkError};
use crate::online::message::{GuestHello, HostHello, decode};
use crate::online::network::ALPN;
use crate::online::{EndReason, InviteCode, NetworkConfig, Versions};

const REDIAL_INTERVAL: Duration = Duration::from_millis(300);

/// Returns the endpoint to be closed, if one was opened.
pub(super) async fn dial(
    key: SecretKey,
    code: InviteCode,
    network: &NetworkConfig,
    channels: &LinkChannels,
) -> Result<Option<Endpoint>, NetworkError> {
    let code = InviteCode {
        host: network.reachable(code.host),
        ..code
    };
    if code.host.addrs.is_empty() {
        channels.emit(LinkEvent::Ended(EndReason::NeedsRelay));
        return Ok(None);
    }
    // The host's relay is the only one that is of any use.
    let relay = code.host.relay_urls().next().cloned();
    let endpoint = network.open(key, 0, relay.as_slice()).await?;
    tokio::select! {
        () = redial(&endpoint, &code, channels) => Ok(Some(endpoint)),
        never = report_faults(&endpoint, relay.as_ref(), channels) => match never {},
    }
}

async fn redial(endpoint: &Endpoint, code: &InviteCode, channels: &LinkChannels) {
    loop {
        let met = tokio::select! {
            biased;
            () = channels.closed() => return,
            met = timeout(HANDSHAKE_TIMEOUT, greet_host(endpoint, code)) => met.ok().flatten(),
        };
        match met {
            Some(Ok(stream)) => run_connection(stream, channels.clone()).await,
            Some(Err(reason)) => return channels.emit(LinkEvent::Ended(reason)),
            None => {}
        }
        let _ = timeout(REDIAL_INTERVAL, channels.closed()).await;
    }
}

/// None if the host was not reached.
async fn greet_host(
    endpoint: &Endpoint,
    code: &InviteCode,
) -> Option<Result<FramedStream, EndReason>> {
    let connection = endpoint.connect(code.host.clone(), ALPN).await.ok()?;
    let stream = connection.open_bi().await.ok()?;
    let mut stream = FramedStream::new(connection, stream);
    let hello = GuestHello {
        versions: Versions::OWN,
        secret: code.secret,
    };
    stream.writer.write(&hello).await?;
    let reply = stream.reader.read().await?;
    Some(match reply.and_then(|bytes| decode::<HostHello>(&bytes)) {
        Ok(reply) => reply.refusal(reply.versions).map_or(Ok(stream), Err),
        Err(violation) => Err(EndReason::PeerViolated(violation)),
    })
}
