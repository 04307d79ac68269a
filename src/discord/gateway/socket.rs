//! The gateway's WebSocket: its frames, and what each way of closing it calls for.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

const SEND_TIME: Duration = Duration::from_secs(15);
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Discord's numbers for the kinds of frame.
pub(super) mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

#[derive(Deserialize)]
pub(super) struct Frame {
    pub op: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub kind: Option<String>,
    #[serde(rename = "d")]
    pub data: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

/// What to do about a connection that has broken, and why it did.
pub(super) enum Break {
    Resume(String),
    Identify(String),
    End(End),
}

/// Why a shard stops connecting.
pub(super) enum End {
    Stopped,
    BadToken,
    BadIntents,
    /// Discord wants another number of them.
    BadShards,
}

pub(super) struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// How often Discord wants one.
    pub heartbeat: Duration,
}

impl Socket {
    /// Connects, and waits for Discord's Hello.
    pub async fn open(url: &str) -> Result<Self, Break> {
        let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
        let (stream, _) = connect_async(url)
            .await
            .map_err(|error| Break::Resume(error.to_string()))?;
        let mut socket = Self {
            stream,
            heartbeat: Duration::ZERO,
        };
        let first = socket.receive().await?;
        let hello = first.data.filter(|_| first.op == op::HELLO);
        let hello: Option<Hello> = hello.and_then(|hello| serde_json::from_str(hello.get()).ok());
        let hello = hello.ok_or(Break::Resume("it was not greeted".into()))?;
        socket.heartbeat = Duration::from_millis(hello.heartbeat_interval.max(1).into());
        Ok(socket)
    }

    pub async fn receive(&mut self) -> Result<Frame, Break> {
        loop {
            match self.stream.next().await {
                Some(Ok(Message::Text(text))) => match serde_json::from_str(&text) {
                    Ok(frame) => return Ok(frame),
                    // The error could quote a token or chat.
                    Err(_) => {
                        tracing::warn!("dropped a frame from the gateway that could not be parsed")
                    }
                },
                Some(Ok(Message::Close(Some(frame)))) => return Err(closed(frame.code.into())),
                Some(Ok(Message::Close(None)) | Err(_)) | None => return Err(cut()),
                Some(Ok(_)) => {}
            }
        }
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Break> {
        let frame = Message::text(json!({ "op": op, "d": data }).to_string());
        match timeout(SEND_TIME, self.stream.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(cut()),
        }
    }

    /// Ends the session too, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let goodbye = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        let _ = timeout(GOODBYE_TIME, self.stream.close(Some(goodbye))).await;
    }
}

fn cut() -> Break {
    Break::Resume("it was cut".into())
}

fn closed(code: u16) -> Break {
    let why = format!("it was closed with code {code}");
    match code {
        4004 => Break::End(End::BadToken),
        4010 | 4011 => Break::End(End::BadShards),
        4013 | 4014 => Break::End(End::BadIntents),
        // Not identified, a wrong sequence number, and a session that has timed out.
        4003 | 4007 | 4009 => Break::Identify(why),
        _ => Break::Resume(why),
    }
}
