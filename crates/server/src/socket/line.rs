//! One WebSocket's frames, in as little memory as will do.
//!
//! tungstenite reads them and answers pings. What we send is framed here, in a buffer that lasts for one write: its own
//! would stay as large as the largest snapshot.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::{OnUpgrade, Upgraded};
use hyper_util::rt::TokioIo;
use parlor_base::{ApiError, ApiResult, BODY_LIMIT};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Control, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};

use super::packing::Packer;

/// A peer that has answered nothing, or has read nothing, for this long is gone.
const SILENCE_LIMIT: Duration = Duration::from_secs(50);
/// A move fits, and it grows for what is longer. The default is 128 KiB.
const READ_BUFFER: usize = 256;
const LONGEST_HEADER: usize = 10;

/// Each method gives `None` once the line is dead.
pub struct Line {
    socket: WebSocketStream<TokioIo<Upgraded>>,
    packer: Packer,
    heard_at: Instant,
}

pub enum Heard {
    Message(Bytes),
    /// It must be answered with [`Line::answer`] before anything else is sent.
    Control {
        closing: bool,
    },
}

/// The answer to a handshake, and the connection that will follow it.
pub fn accept(mut request: Request) -> ApiResult<(Response, OnUpgrade)> {
    let refusal = |cause: String| ApiError::invalid("not_a_socket", cause);
    let response = create_response_with_body(&request, Body::empty).map_err(|error| refusal(error.to_string()))?;
    let upgrade = request.extensions_mut().remove();
    Ok((response, upgrade.ok_or_else(|| refusal("this connection cannot be upgraded".into()))?))
}

impl Line {
    pub async fn open(upgrade: OnUpgrade, packer: Packer) -> Option<Box<Self>> {
        let limit = Some(BODY_LIMIT);
        let config =
            WebSocketConfig::default().read_buffer_size(READ_BUFFER).max_message_size(limit).max_frame_size(limit);
        let stream = TokioIo::new(upgrade.await.ok()?);
        let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await;
        Some(Box::new(Self { socket, packer, heard_at: Instant::now() }))
    }

    /// Nothing is lost if this is cancelled.
    pub async fn listen(&mut self) -> Option<Heard> {
        let message = self.socket.next().await?.ok()?;
        self.heard_at = Instant::now();
        Some(match message {
            Message::Text(_) | Message::Binary(_) => Heard::Message(message.into_data()),
            _ => Heard::Control { closing: message.is_close() },
        })
    }

    /// Sends the pong or the close that is owed, if any.
    pub async fn answer(&mut self) -> Option<()> {
        timeout(SILENCE_LIMIT, self.socket.flush()).await.ok()?.ok()
    }

    /// All go in one write.
    pub async fn send(&mut self, texts: Vec<Arc<str>>) -> Option<()> {
        let mut frames = Vec::with_capacity(texts.iter().map(|text| LONGEST_HEADER + text.len()).sum());
        for text in texts {
            match self.packer.pack(&text) {
                Some(block) => add_frame(&mut frames, OpCode::Data(Data::Binary), &block),
                None => add_frame(&mut frames, OpCode::Data(Data::Text), text.as_bytes()),
            }
        }
        self.write(&frames).await
    }

    pub async fn ping(&mut self) -> Option<()> {
        (self.heard_at.elapsed() < SILENCE_LIMIT).then_some(())?;
        let mut frame = Vec::new();
        add_frame(&mut frame, OpCode::Control(Control::Ping), &[]);
        self.write(&frame).await
    }

    pub async fn close_for_restart(&mut self) -> Option<()> {
        let farewell = CloseFrame { code: CloseCode::Restart, reason: "the server is stopping".into() };
        timeout(SILENCE_LIMIT, self.socket.close(Some(farewell))).await.ok()?.ok()
    }

    async fn write(&mut self, frames: &[u8]) -> Option<()> {
        let stream = self.socket.get_mut();
        let writing = async {
            stream.write_all(frames).await?;
            stream.flush().await
        };
        timeout(SILENCE_LIMIT, writing).await.ok()?.ok()
    }
}

fn add_frame(frames: &mut Vec<u8>, opcode: OpCode, payload: &[u8]) {
    let header = FrameHeader { opcode, ..FrameHeader::default() };
    header.format(payload.len() as u64, frames).expect("a vector takes any bytes");
    frames.extend_from_slice(payload);
}
