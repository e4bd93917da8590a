//! Messages on a stream, each after its length.

use iroh::endpoint::{Connection, RecvStream, SendStream};
use n0_future::time::timeout;
use serde::Serialize;

use super::CLOSE_TIMEOUT;
use crate::online::Violation;
use crate::online::message::{LONGEST_MESSAGE, encode};

/// A connection and its one stream.
pub struct FramedStream {
    pub connection: Connection,
    pub writer: FrameWriter,
    pub reader: FrameReader,
}

pub struct FrameWriter(pub SendStream);
pub struct FrameReader(RecvStream);

impl FramedStream {
    pub fn new(connection: Connection, (sending, receiving): (SendStream, RecvStream)) -> Self {
        Self {
            connection,
            writer: FrameWriter(sending),
            reader: FrameReader(receiving),
        }
    }

    /// Waits a little for what was written to arrive.
    pub async fn close(mut self) {
        if self.writer.0.finish().is_ok() {
            let _ = timeout(CLOSE_TIMEOUT, self.writer.0.stopped()).await;
        }
        self.connection.close(0_u32.into(), b"");
    }
}

impl FrameWriter {
    /// None if the connection is lost.
    pub async fn write(&mut self, message: &impl Serialize) -> Option<()> {
        let body = encode(message);
        let frame = [&(body.len() as u32).to_be_bytes()[..], &body].concat();
        self.0.write_all(&frame).await.ok()
    }
}

impl FrameReader {
    /// None if the connection is lost. A length past the limit is refused before anything is read.
    pub async fn read(&mut self) -> Option<Result<Vec<u8>, Violation>> {
        let mut length = [0; 4];
        self.0.read_exact(&mut length).await.ok()?;
        let length = u32::from_be_bytes(length) as usize;
        if length > LONGEST_MESSAGE {
            return Some(Err(Violation::Oversized));
        }
        let mut body = vec![0; length];
        self.0.read_exact(&mut body).await.ok()?;
        Some(Ok(body))
    }
}
