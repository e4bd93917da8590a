//! Messages on a stream, each after its length.

use iroh::endpoint::{Connection, RecvStream, SendStream};
use serde::Serialize;
use tokio::time::timeout;

use super::FAREWELL;
use crate::online::Breach;
use crate::online::message::{LONGEST_MESSAGE, encode};

/// A connection and its one stream.
pub struct Frames {
    pub connection: Connection,
    pub writer: Writer,
    pub reader: Reader,
}

pub struct Writer(pub SendStream);
pub struct Reader(RecvStream);

impl Frames {
    pub fn new(connection: Connection, (sending, receiving): (SendStream, RecvStream)) -> Self {
        Self {
            connection,
            writer: Writer(sending),
            reader: Reader(receiving),
        }
    }

    /// Waits a little for what was written to arrive.
    pub async fn close(mut self) {
        if self.writer.0.finish().is_ok() {
            let _ = timeout(FAREWELL, self.writer.0.stopped()).await;
        }
        self.connection.close(0_u32.into(), b"");
    }
}

impl Writer {
    /// None if the connection is lost.
    pub async fn write(&mut self, message: &impl Serialize) -> Option<()> {
        let body = encode(message);
        let frame = [&(body.len() as u32).to_be_bytes()[..], &body].concat();
        self.0.write_all(&frame).await.ok()
    }
}

impl Reader {
    /// None if the connection is lost. A length past the limit is refused before anything is read.
    pub async fn read(&mut self) -> Option<Result<Vec<u8>, Breach>> {
        let mut length = [0; 4];
        self.0.read_exact(&mut length).await.ok()?;
        let length = u32::from_be_bytes(length) as usize;
        if length > LONGEST_MESSAGE {
            return Some(Err(Breach::Oversized));
        }
        let mut body = vec![0; length];
        self.0.read_exact(&mut body).await.ok()?;
        Some(Ok(body))
    }
}
