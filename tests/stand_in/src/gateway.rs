//! The WebSocket gateway: Hello, Identify, Resume, heartbeats and numbered dispatches.

use std::sync::Arc;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{BOT, Discord, State, TOKEN};

const MESSAGE_CONTENT: u64 = 1 << 15;
const INVALID_SHARD: u16 = 4010;
pub const RESUME_PATH: &str = "/resume";

pub enum Outbound {
    Text(String),
    Close(u16),
    /// Cuts the connection with no closing handshake.
    Cut,
}

pub struct Session {
    pub socket: Option<UnboundedSender<Outbound>>,
    pub may_resume: bool,
    pub reads_content: bool,
    sequence: u64,
    /// What a Resume can replay.
    backlog: Vec<(u64, String)>,
}

pub async fn accept(
    axum::extract::State(discord): axum::extract::State<Arc<Discord>>,
    uri: axum::http::Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !discord.lock().is_gateway_open {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(move |socket| converse(discord, socket, uri.path() == RESUME_PATH))
}

async fn converse(discord: Arc<Discord>, mut socket: WebSocket, is_for_resuming: bool) {
    let (outbox, mut outbound) = unbounded_channel();
    let interval = discord.lock().heartbeat_millis;
    send(
        &outbox,
        json!({ "op": 10, "d": { "heartbeat_interval": interval } }),
    );
    loop {
        tokio::select! {
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => discord.change(|state| state.hear(&serde_json::from_str(&text).unwrap(), &outbox, is_for_resuming)),
                Some(Ok(_)) => {}
                _ => break,
            },
            Some(next) = outbound.recv() => {
                let message = match next {
                    Outbound::Text(text) => Message::text(text),
                    Outbound::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
                    Outbound::Cut => break,
                };
                let _ = socket.send(message).await;
            }
        }
    }
    discord.change(|state| {
        state.sessions.values_mut().for_each(|session| {
            drop(
                session
                    .socket
                    .take_if(|socket| socket.same_channel(&outbox)),
            )
        });
    });
}

fn send(socket: &UnboundedSender<Outbound>, payload: Value) {
    let _ = socket.send(Outbound::Text(payload.to_string()));
}

impl State {
    pub fn connected(&self) -> usize {
        self.sessions
            .values()
            .filter(|session| session.socket.is_some())
            .count()
    }

    pub(super) fn gateway_url(&self) -> String {
        self.gateway_url
            .clone()
            .unwrap_or_else(|| format!("ws://{}", self.address))
    }

    pub fn shard_of(&self, server: Option<u64>) -> usize {
        (server.unwrap_or_default() >> 22) as usize % self.shards
    }

    pub fn dispatch(&mut self, server: Option<u64>, kind: &str, data: &Value) {
        self.dispatch_on(self.shard_of(server), kind, data);
    }

    /// Ends the first shard's connection.
    pub fn disconnect(&mut self, how: Outbound, may_resume: bool) {
        let session = self.sessions.get_mut(&0).unwrap();
        session.may_resume = may_resume;
        let _ = session.socket.take().unwrap().send(how);
    }

    fn dispatch_on(&mut self, shard: usize, kind: &str, data: &Value) {
        let session = self
            .sessions
            .get_mut(&shard)
            .expect("that shard has identified");
        session.sequence += 1;
        let text = format!(
            r#"{{"op":0,"s":{},"t":"{kind}","d":{data}}}"#,
            session.sequence
        );
        if self.keeps_history {
            session.backlog.push((session.sequence, text.clone()));
        }
        if let Some(socket) = &session.socket {
            let _ = socket.send(Outbound::Text(text));
        }
    }

    fn hear(&mut self, payload: &Value, socket: &UnboundedSender<Outbound>, is_for_resuming: bool) {
        match payload["op"].as_u64() {
            Some(1) => {
                self.heartbeats += 1;
                if self.answers_heartbeats {
                    send(socket, json!({ "op": 11 }));
                }
            }
            Some(6) if !is_for_resuming => {
                self.breaches.push("a resume at the wrong address".into())
            }
            Some(6) if self.hangs_resumes => self.resumes += 1,
            Some(2) => self.identify(&payload["d"], socket),
            Some(6) => self.resume(&payload["d"], socket),
            _ => {}
        }
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Outbound>) {
        self.identifies += 1;
        match self.identifies_left.checked_sub(1) {
            Some(left) => self.identifies_left = left,
            None => self
                .breaches
                .push("identified with the day's allowance used up".into()),
        }
        let reads_content = data["intents"].as_u64().unwrap() & MESSAGE_CONTENT != 0;
        let is_ours = data["token"].as_str().unwrap().trim_start_matches("Bot ") == TOKEN;
        let disallowed = (reads_content && !self.has_content_intent).then_some(4014);
        if let Some(code) = self
            .refuse_identify
            .take()
            .or(disallowed)
            .or((!is_ours).then_some(4004))
        {
            return drop(socket.send(Outbound::Close(code)));
        }
        let shard = data["shard"][0].as_u64().unwrap() as usize;
        if data["shard"][1] != self.shards {
            return drop(socket.send(Outbound::Close(INVALID_SHARD)));
        }
        let session = Session {
            socket: Some(socket.clone()),
            may_resume: true,
            reads_content,
            sequence: 0,
            backlog: Vec::new(),
        };
        self.sessions.insert(shard, session);
        let servers = self
            .servers
            .iter()
            .filter(|&&server| self.shard_of(Some(server)) == shard);
        let ready = json!({
            "v": 10,
            "user": { "id": BOT.to_string(), "username": "onepeg", "bot": true },
            "guilds": servers.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect::<Value>(),
            "session_id": shard.to_string(),
            "resume_gateway_url": self.gateway_url() + RESUME_PATH,
            "shard": data["shard"],
            "application": { "id": BOT.to_string(), "flags": 0 },
        });
        self.dispatch_on(shard, "READY", &ready);
        for server in ready["guilds"].as_array().unwrap() {
            self.dispatch_on(shard, "GUILD_CREATE", &super::events::server(&server["id"]));
        }
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Outbound>) {
        let shard = data["session_id"].as_str().unwrap().parse().unwrap();
        let Some(session) = self
            .sessions
            .get_mut(&shard)
            .filter(|session| session.may_resume)
        else {
            return send(socket, json!({ "op": 9, "d": false }));
        };
        session.socket = Some(socket.clone());
        for (_, text) in session
            .backlog
            .iter()
            .filter(|(sequence, _)| Some(*sequence) > data["seq"].as_u64())
        {
            let _ = socket.send(Outbound::Text(text.clone()));
        }
        self.resumes += 1;
        self.dispatch_on(shard, "RESUMED", &json!({}));
    }
}
