//! Dialling the host, again and again.

use std::time::Duration;

use iroh::{Endpoint, SecretKey};
use tokio::time::timeout;

use super::conversation::converse;
use super::frames::Frames;
use super::{Event, Failure, HANDSHAKE, Player};
use crate::online::message::{Door, Knock, decode};
use crate::online::network::ALPN;
use crate::online::{Code, Ending, Network, Versions};

const REDIAL: Duration = Duration::from_millis(300);

pub(super) async fn dial(
    key: SecretKey,
    code: Code,
    network: &Network,
    player: &Player,
) -> Result<Endpoint, Failure> {
    let endpoint = network.open(key, 0).await?;
    let code = Code {
        host: network.reachable(code.host),
        ..code
    };
    loop {
        let met = tokio::select! {
            biased;
            () = player.has_gone() => return Ok(endpoint),
            met = timeout(HANDSHAKE, knock(&endpoint, &code)) => met.ok().flatten(),
        };
        match met {
            Some(Ok(frames)) => converse(frames, player.clone()).await,
            Some(Err(ending)) => {
                player.tell(Event::Ended(ending)).await;
                return Ok(endpoint);
            }
            None => {}
        }
        let _ = timeout(REDIAL, player.has_gone()).await;
    }
}

/// None if the host was not reached.
async fn knock(endpoint: &Endpoint, code: &Code) -> Option<Result<Frames, Ending>> {
    let connection = endpoint.connect(code.host.clone(), ALPN).await.ok()?;
    let stream = connection.open_bi().await.ok()?;
    let mut frames = Frames::new(connection, stream);
    frames
        .writer
        .write(&Knock {
            versions: Versions::OWN,
            secret: code.secret,
        })
        .await?;
    Some(
        match frames.reader.read().await?.and_then(|bytes| decode(&bytes)) {
            Err(breach) => Err(Ending::Breached(breach)),
            Ok(Door { versions, .. }) if versions != Versions::OWN => {
                Err(Ending::OtherVersion(versions))
            }
            Ok(Door {
                knows_secret: false,
                ..
            }) => Err(Ending::WrongSecret),
            Ok(Door {
                has_seat: false, ..
            }) => Err(Ending::SeatTaken),
            Ok(_) => Ok(frames),
        },
    )
}
