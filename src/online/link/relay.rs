//! Choosing the one relay that a match uses, and finding out why it does not serve.

use std::future::pending;
use std::time::Duration;

use iroh::{Endpoint, RelayUrl, SecretKey, Watcher};
use n0_future::time::{sleep, timeout};

use super::{CLOSE_TIMEOUT, LinkChannels, LinkEvent, NetworkError};
use crate::online::{NetworkConfig, RelayFault};

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(5);
/// A relay that has not answered by then is reported, and is still tried.
const RELAY_TIMEOUT: Duration = Duration::from_secs(8);
const CHECK_INTERVAL: Duration = Duration::from_secs(2);

/// The `known` one if it is still allowed, or else the nearest.
///
/// An endpoint that is given several moves to whichever answers soonest, and the guest would go on
/// looking at the one in the code. So the choosing is left to an endpoint of its own.
pub(super) async fn choose(
    known: Option<&RelayUrl>,
    network: &NetworkConfig,
    channels: &LinkChannels,
) -> Result<Option<RelayUrl>, NetworkError> {
    let allowed = &network.relay.urls[..];
    let known = known.filter(|known| allowed.contains(known));
    if known.is_some() || allowed.len() <= 1 {
        return Ok(known.or(allowed.first()).cloned());
    }
    let probe = network.open(SecretKey::generate(), 0, allowed).await?;
    let nearest = tokio::select! {
        nearest = connected_relay(&probe) => nearest,
        never = report_faults(&probe, allowed.first(), channels) => match never {},
    };
    let _ = timeout(CLOSE_TIMEOUT, probe.close()).await;
    Ok(Some(nearest))
}

async fn connected_relay(endpoint: &Endpoint) -> RelayUrl {
    loop {
        endpoint.online().await;
        if let Some(home) = endpoint.home_relay_status().get().first() {
            return home.url().clone();
        }
    }
}

/// Emits each change of the relay's fault.
pub(super) async fn report_faults(
    endpoint: &Endpoint,
    relay: Option<&RelayUrl>,
    channels: &LinkChannels,
) -> std::convert::Infallible {
    let Some(relay) = relay else {
        return pending().await;
    };
    let mut reported = None;
    loop {
        let fault = Some(find_fault(endpoint, relay).await);
        if let Some(fault) = fault.filter(|_| fault != reported) {
            channels.emit(LinkEvent::RelayFault(fault));
        }
        reported = fault;
        sleep(CHECK_INTERVAL).await;
    }
}

async fn find_fault(endpoint: &Endpoint, relay: &RelayUrl) -> Option<RelayFault> {
    let mut homes = endpoint.home_relay_status();
    let answer = async {
        loop {
            match homes.get().first() {
                Some(home) if home.is_connected() => return None,
                Some(home) if home.auth_denied_reason().is_some() => {
                    return Some(RelayFault::Refused);
                }
                _ => homes.updated().await.ok()?,
            };
        }
    };
    // iroh gives no cause when it cannot even probe a relay, so the name is looked up here too.
    #[cfg(not(target_arch = "wasm32"))]
    let lookup = (endpoint.dns_resolver().ok()?).resolve_host(relay, false, LOOKUP_TIMEOUT);
    // A page cannot look one up.
    #[cfg(target_arch = "wasm32")]
    let (lookup, _) = (pending::<Result<(), ()>>(), relay);
    tokio::select! {
        biased;
        answer = timeout(RELAY_TIMEOUT, answer) => answer.unwrap_or(Some(RelayFault::NoAnswer)),
        Err(_) = lookup => Some(RelayFault::NameNotFound),
    }
}
