//! One page's WebSocket, from its hello to its end.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{self, CloseFrame, WebSocket, close_code};
use futures_util::SinkExt;
use serde::de::DeserializeOwned;

use super::client::Client;
use super::failure::Failure;
use super::protocol::{Message, Request};
use super::visitor::{Visitor, Work};
use crate::metrics::{Counted, METRICS};
use crate::web::Web;
use crate::web::limits::MESSAGE;
use crate::words::tr;

/// The page is pinged this often, and its link is checked again.
const BEAT: Duration = Duration::from_secs(20);
/// A page that has not answered for so many beats is dropped.
const BEATS_MISSED: u8 = 2;
/// A page that takes longer than this over its hello, or over taking a message, is dropped.
const PATIENCE: Duration = Duration::from_secs(10);

/// Why a connection ends.
enum End {
    Gone,
    TooLarge,
    Unreadable,
    Failed(Failure),
}

impl From<Failure> for End {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

struct Connection<'a> {
    web: &'a Web,
    socket: WebSocket,
    client: &'a Client,
    missed_beats: u8,
}

pub async fn serve(web: &Web, socket: WebSocket, client: Client) {
    let _counted = Counted::in_gauge(&METRICS.web_connections);
    let mut connection = Connection {
        web,
        socket,
        client: &client,
        missed_beats: 0,
    };
    let Err(end) = connection.converse().await;
    connection.close(end).await;
}

impl Connection<'_> {
    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let Self { web, client, .. } = *self;
        let hello = web
            .clock
            .within(PATIENCE, self.receive())
            .await
            .ok_or(End::Gone)??;
        let mut visitor = Visitor::arrive(web, client, hello).await?;
        let mut next_beat = web.clock.instant() + BEAT;
        let mut records = None;
        // A slow request that is still unanswered, and the position that it is about.
        let mut thinking = None;
        let mut thinking_of = visitor.target();
        loop {
            let dropped = thinking
                .take_if(|_| thinking_of != visitor.target())
                .map(|_| Message::Dropped);
            self.send(visitor.unseen_state().into_iter().chain(dropped))
                .await?;
            records = visitor.unseen_records().or(records);
            tokio::select! {
                change = visitor.next_change() => visitor.follow(change).await?,
                request = self.receive::<Request>() => {
                    let request = request?;
                    let _timer = METRICS.web_replies.start_timer();
                    self.send(thinking.take().map(|_| Message::Dropped)).await?;
                    let is_slow = request.wish.is_slow();
                    let work = visitor.begin(request).await;
                    if is_slow {
                        (thinking, thinking_of) = (Some(work), visitor.target());
                    } else {
                        self.answer(&mut visitor, work.await).await?;
                    }
                }
                outcome = end_of(&mut thinking) => self.answer(&mut visitor, outcome).await?,
                message = end_of(&mut records) => self.send([message]).await?,
                () = web.clock.sleep_until(next_beat) => {
            next_beat = web.clock.instant() + BEAT;
            visitor.check_link().await?;
            self.beat().await?;
            }
            }
        }
    }

    async fn answer(
        &mut self,
        visitor: &mut Visitor<'_>,
        outcome: Result<Message, Failure>,
    ) -> Result<(), End> {
        let answer = visitor.answer(outcome).await?;
        self.send(visitor.unseen_state().into_iter().chain([answer]))
            .await
    }

    async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, End> {
        loop {
            let frame = self.socket.recv().await.ok_or(End::Gone)?.map_err(cause)?;
            if !self.web.limits.allow(self.client.sender(), MESSAGE) {
                return Err(Failure::TooFast.into());
            }
            match frame {
                ws::Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| End::Unreadable);
                }
                ws::Message::Binary(_) => return Err(End::Unreadable),
                ws::Message::Close(_) => return Err(End::Gone),
                ws::Message::Pong(_) => self.missed_beats = 0,
                ws::Message::Ping(_) => {}
            }
        }
    }

    async fn beat(&mut self) -> Result<(), End> {
        if self.missed_beats == BEATS_MISSED {
            return Err(End::Gone);
        }
        self.missed_beats += 1;
        self.write([ws::Message::Ping(Bytes::new()), frame(&Message::Alive)])
            .await
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let frames: Vec<_> = messages
            .into_iter()
            .map(|message| frame(&message))
            .collect();
        if frames.is_empty() {
            return Ok(());
        }
        self.write(frames).await
    }

    /// Sends these frames in one write to the socket.
    async fn write(&mut self, frames: impl IntoIterator<Item = ws::Message>) -> Result<(), End> {
        let write = async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        };
        self.web
            .clock
            .within(PATIENCE, write)
            .await
            .and_then(Result::ok)
            .ok_or(End::Gone)
    }

    async fn close(&mut self, end: End) {
        let lang = self.client.lang;
        let refusal = |text| Message::Refusal { text };
        let (code, last) = match end {
            End::Gone => return,
            End::TooLarge => (close_code::SIZE, refusal(tr!(lang, "web-too-large"))),
            End::Unreadable => (close_code::INVALID, refusal(tr!(lang, "web-unreadable"))),
            End::Failed(failure) if failure.is_final() || matches!(failure, Failure::TooFast) => {
                (close_code::POLICY, failure.message(lang))
            }
            End::Failed(failure) => (close_code::AGAIN, failure.message(lang)),
        };
        let close = CloseFrame {
            code,
            reason: ws::Utf8Bytes::default(),
        };
        if self
            .write([frame(&last), ws::Message::Close(Some(close))])
            .await
            .is_err()
        {
            tracing::debug!("a page had gone before it was told why it was closed");
        }
    }
}

/// Waits for the work to end, and then clears it away. With none, it waits for ever.
async fn end_of<T>(work: &mut Option<Work<'_, T>>) -> T {
    let Some(running) = work else {
        return std::future::pending().await;
    };
    let outcome = running.await;
    *work = None;
    outcome
}

fn frame(message: &Message) -> ws::Message {
    ws::Message::text(serde_json::to_string(message).expect("a message has only strings for keys"))
}

fn cause(error: axum::Error) -> End {
    use tokio_tungstenite::tungstenite::Error::Capacity;
    match error.into_inner().downcast_ref() {
        Some(Capacity(_)) => End::TooLarge,
        _ => End::Gone,
    }
}
