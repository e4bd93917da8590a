//! Which relay and which sockets may be used. Nothing else is ever contacted.

use std::net::IpAddr;
use std::str::FromStr;
use std::time::Duration;

use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, NetReportConfig, RelayConfig, RelayMode, RelayUrl, SecretKey};

/// The same in every release, so that different ones can still tell each other so.
pub(super) const ALPN: &[u8] = b"runout";
const KEEP_ALIVE_INTERVAL: Duration = Duration::from_secs(1);
/// A link that is silent for this long counts as lost.
const IDLE_TIMEOUT: Duration = Duration::from_secs(6);
/// The bytes that the other side can make this one hold.
const RECEIVE_WINDOW: u32 = 64 << 10;

pub(super) type NetworkError = Box<dyn std::error::Error + Send + Sync>;

/// The relays of which a host may use one. With none, the relay is off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    pub(super) urls: Vec<RelayUrl>,
}

/// Why a relay is of no help for now. It is still tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RelayFault {
    #[error(
        "the relay's name cannot be looked up: check the internet connection and the relay's address"
    )]
    NameNotFound,
    #[error(
        "the relay refuses this game: check the token in its address, or have the host use another relay"
    )]
    Refused,
    #[error(
        "the relay does not answer: check the connection and any firewall, or have the host use another relay"
    )]
    NoAnswer,
}

impl Relay {
    /// Those that iroh's makers run.
    pub const PUBLIC: &str = "public";
    pub const OFF: &str = "off";
}

impl FromStr for Relay {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https");
        let urls =
            match text.trim() {
                word if word.eq_ignore_ascii_case(Self::PUBLIC) => {
                    RelayMode::Default.relay_map().urls()
                }
                word if word.eq_ignore_ascii_case(Self::OFF) => Vec::new(),
                url => vec![(url.parse().ok().filter(is_web)).ok_or(
                    "expected public, off, or an address such as https://relay.example.org",
                )?],
            };
        Ok(Self { urls })
    }
}

#[derive(Clone, Debug)]
pub struct NetworkConfig {
    pub relay: Relay,
    /// The one address of this machine to use. None uses them all.
    pub bind: Option<IpAddr>,
}

impl NetworkConfig {
    /// With the relay off, one that a code names is not used either.
    pub(super) fn reachable(&self, mut host: EndpointAddr) -> EndpointAddr {
        let has_sockets = cfg!(not(target_arch = "wasm32"));
        host.addrs.retain(|way| {
            way.is_ip() && has_sockets || way.is_relay() && !self.relay.urls.is_empty()
        });
        host
    }

    /// iroh's own presets would also publish the endpoint's address, and fall back on public name servers.
    pub(super) async fn open(
        &self,
        key: SecretKey,
        port: u16,
        relays: &[RelayUrl],
    ) -> Result<Endpoint, NetworkError> {
        #[cfg(test)]
        super::tests::assert_on_loopback(self.bind, relays);
        let mode = match relays {
            [] => RelayMode::Disabled,
            _ => RelayMode::Custom(relays.iter().map(relay_config).collect()),
        };
        let transport = QuicTransportConfig::builder()
            .keep_alive_interval(KEEP_ALIVE_INTERVAL)
            .max_idle_timeout(Some(IDLE_TIMEOUT.try_into()?))
            .max_concurrent_bidi_streams(1_u32.into())
            .max_concurrent_uni_streams(0_u32.into())
            .receive_window(RECEIVE_WINDOW.into())
            .datagram_receive_buffer_size(Some(RECEIVE_WINDOW as usize));
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        let builder = Endpoint::builder(presets::Minimal)
            .secret_key(key)
            .alpns(vec![ALPN.into()])
            .relay_mode(mode)
            .net_report_config(probes)
            .transport_config(transport.build());
        Ok(self.with_sockets(builder, port, relays)?.bind().await?)
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn with_sockets(
        &self,
        builder: Builder,
        port: u16,
        relays: &[RelayUrl],
    ) -> Result<Builder, NetworkError> {
        use std::net::{Ipv4Addr, Ipv6Addr};

        use iroh::dns::DnsResolver;
        use iroh::endpoint::BindOpts;

        // A test's resolver has no name server to ask.
        let names = match relays.is_empty() || cfg!(test) {
            true => DnsResolver::builder(),
            false => DnsResolver::builder().with_system_defaults(),
        };
        let builder =
            (builder.dns_resolver(names.disable_fallback().build())).clear_ip_transports();
        Ok(match self.bind {
            Some(address) => builder.bind_addr((address, port))?,
            None => builder
                .bind_addr((Ipv4Addr::UNSPECIFIED, port))?
                .bind_addr_with_opts(
                    (Ipv6Addr::UNSPECIFIED, port),
                    BindOpts::default().set_is_required(false),
                )?,
        })
    }

    /// A page has none, and goes only by a relay.
    #[cfg(target_arch = "wasm32")]
    fn with_sockets(
        &self,
        builder: Builder,
        _: u16,
        _: &[RelayUrl],
    ) -> Result<Builder, NetworkError> {
        Ok(builder)
    }
}

/// A private relay's address ends in `?token=` and its token, so that a code lets the guest in too.
fn relay_config(url: &RelayUrl) -> RelayConfig {
    // Only a relay with a certificate can tell a machine its outside address.
    let mut config = RelayConfig::new(
        url.clone(),
        (url.scheme() == "https").then(Default::default),
    );
    let token = url.query_pairs().find(|(name, _)| name == "token");
    config.auth_token = token.map(|(_, token)| token.into());
    config
}
