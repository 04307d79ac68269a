//! One shard's connection: it identifies or resumes, keeps the heartbeat, and passes events on.
//!
//! Serenity's runner does not say when it is resuming, identifies whatever the day's allowance, and
//! can spin on a closed socket. Here every wait has a limit, and every outage is known.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;
use serde_json::value::RawValue;
use serenity::all::GatewayIntents;
use tokio::time::{MissedTickBehavior, interval_at, sleep};

use super::Gateway;
use super::identifies::{Identifies, Spend};
use super::socket::{Break, End, Frame, Socket, op};
use crate::discord::api::Backoff;
use crate::discord::input::permissions::Typing;
use crate::discord::input::{self, Arrival, Incoming};
use crate::ids::UserId;
use crate::place::Shard;

/// For connecting, and then for each event until the session is ready or has caught up.
const SESSION_TIME: Duration = Duration::from_secs(30);
const ACK_TIME: Duration = Duration::from_secs(15);
/// A session's own address may be gone for good. A new session gets another.
const RESUMES_TRIED: u32 = 4;
/// A connection that has lasted this long was no failure.
const STEADY_AFTER: Duration = Duration::from_secs(60);
const BETWEEN_CONNECTIONS: Duration = Duration::from_secs(1);

pub(super) struct Connection {
    gateway: Gateway,
    shard: Shard,
    url: String,
    identifies: Arc<Identifies>,
    spend: Spend,
    session: Option<Session>,
    stage: Stage,
    /// How jumps can be typed, by the intents that this shard last asked for.
    typing: Typing,
    /// When Discord last showed that players would be heard.
    heard_at: Instant,
    opened_at: Instant,
}

#[derive(Deserialize)]
struct Session {
    session_id: String,
    resume_gateway_url: String,
    user: BotUser,
    #[serde(skip)]
    sequence: Option<u64>,
    #[serde(skip)]
    resumes_tried: u32,
}

#[derive(Deserialize)]
struct BotUser {
    id: input::Number,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Identifying,
    /// Discord is replaying what was missed.
    Resuming,
    Ready,
    Resumed,
}

/// By when Discord has to answer.
struct Deadlines {
    session: Option<Instant>,
    heartbeat: Option<Instant>,
}

impl Connection {
    pub fn new(
        gateway: Gateway,
        shard: Shard,
        url: String,
        identifies: Arc<Identifies>,
        spend: Spend,
    ) -> Self {
        Self {
            typing: gateway.health.typing(),
            heard_at: gateway.clock.instant(),
            opened_at: gateway.clock.instant(),
            gateway,
            shard,
            url,
            identifies,
            spend,
            session: None,
            stage: Stage::Identifying,
        }
    }

    /// Connects again and again, until that is of no use.
    pub async fn run(mut self) -> End {
        let mut backoff = Backoff::default();
        let stopping = self.gateway.stopping.clone();
        loop {
            let began = Instant::now();
            let why = match self.converse().await {
                Break::Resume(why) => why,
                Break::Identify(why) => {
                    self.session = None;
                    why
                }
                Break::End(End::BadIntents) if self.typing == Typing::PlainChat => {
                    self.gateway.health.set_typing(Typing::Command);
                    self.session = None;
                    "Discord refused the Message Content intent, so plain chat moves are off".into()
                }
                Break::End(end) => return end,
            };
            self.gateway.health.lost(self.shard, self.heard_at);
            let trouble = format!(
                "shard {} has no connection to Discord: {why}",
                self.shard.index
            );
            let was_steady = self.is_live() && began.elapsed() > STEADY_AFTER;
            if was_steady || self.stage == Stage::Resumed {
                backoff = Backoff::default();
            }
            let wait = async {
                if was_steady || (self.is_live() && self.session.is_some()) {
                    tracing::info!("{trouble}; connecting again");
                    sleep(BETWEEN_CONNECTIONS.saturating_sub(began.elapsed())).await;
                } else {
                    backoff.wait(&trouble).await;
                }
            };
            if stopping.run_until_cancelled(wait).await.is_none() {
                return End::Stopped;
            }
        }
    }

    fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Ready | Stage::Resumed)
    }

    async fn converse(&mut self) -> Break {
        let stopping = self.gateway.stopping.clone();
        let mut socket = match stopping.run_until_cancelled(self.open()).await {
            Some(Ok(socket)) => socket,
            Some(Err(broken)) => return broken,
            None => return Break::End(End::Stopped),
        };
        match stopping.run_until_cancelled(self.listen(&mut socket)).await {
            Some(Err(broken)) => broken,
            _ => {
                socket.close().await;
                Break::End(End::Stopped)
            }
        }
    }

    async fn open(&mut self) -> Result<Socket, Break> {
        let Gateway {
            api, clock, health, ..
        } = &self.gateway;
        let token = api.access().token.reveal();
        let connect = async |url: &str| {
            let socket = clock.within(SESSION_TIME, Socket::open(url)).await;
            socket.unwrap_or(Err(Break::Resume("connecting timed out".into())))
        };
        self.session
            .take_if(|session| session.resumes_tried == RESUMES_TRIED);
        if let Some(session) = &mut self.session {
            self.stage = Stage::Resuming;
            session.resumes_tried += 1;
            let mut socket = connect(&session.resume_gateway_url).await?;
            let resume = json!({ "token": token, "session_id": session.session_id, "seq": session.sequence });
            self.opened_at = clock.instant();
            socket.send(op::RESUME, resume).await?;
            return Ok(socket);
        }

        self.stage = Stage::Identifying;
        let turn = self.identifies.turn(api, self.spend).await;
        let mut socket = connect(&self.url).await?;
        self.typing = health.typing();
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(
            GatewayIntents::MESSAGE_CONTENT,
            self.typing == Typing::PlainChat,
        );
        let identify = json!({
            "token": token,
            "intents": intents.bits(),
            "shard": [self.shard.index, self.shard.count],
            "properties": { "os": std::env::consts::OS, "browser": "onepeg", "device": "onepeg" },
        });
        turn.spend();
        self.opened_at = clock.instant();
        self.spend = Spend::AboveReserve;
        socket.send(op::IDENTIFY, identify).await?;
        Ok(socket)
    }

    /// Returns only when the connection breaks.
    async fn listen(&mut self, socket: &mut Socket) -> Result<(), Break> {
        let clock = self.gateway.clock.clone();
        // Discord asks for the first beat at some point within the interval, so that shards differ.
        let share = (f64::from(self.shard.index) + 0.5) / f64::from(self.shard.count);
        let first_beat = tokio::time::Instant::now() + socket.heartbeat.mul_f64(share);
        let mut heartbeat = interval_at(first_beat, socket.heartbeat);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut due = Deadlines {
            session: Some(self.opened_at + SESSION_TIME),
            heartbeat: None,
        };
        loop {
            let deadline = due.session.into_iter().chain(due.heartbeat).min();
            tokio::select! {
                biased;
                _ = heartbeat.tick() => self.beat(socket, &mut due).await?,
                frame = socket.receive() => self.take(frame?, socket, &mut due).await?,
                () = clock.sleep_until(deadline.unwrap_or(clock.instant())), if deadline.is_some() => {
                    return Err(match due.session {
                        Some(_) => Break::Identify("its session did not start in time".into()),
                        None => Break::Resume("a heartbeat went unanswered".into()),
                    });
                }
            }
        }
    }

    async fn beat(&self, socket: &mut Socket, due: &mut Deadlines) -> Result<(), Break> {
        due.heartbeat
            .get_or_insert(self.gateway.clock.instant() + ACK_TIME);
        let sequence = self.session.as_ref().and_then(|session| session.sequence);
        socket.send(op::HEARTBEAT, json!(sequence)).await
    }

    async fn take(
        &mut self,
        frame: Frame,
        socket: &mut Socket,
        due: &mut Deadlines,
    ) -> Result<(), Break> {
        match (frame.op, frame.data) {
            (op::DISPATCH, data) => {
                let kind = frame.kind.unwrap_or_default();
                let json = data.as_deref().map_or("null", RawValue::get);
                self.dispatch(&kind, json, frame.sequence).await?;
                due.session =
                    (!self.is_live()).then(|| self.gateway.clock.instant() + SESSION_TIME);
            }
            (op::HEARTBEAT, _) => self.beat(socket, due).await?,
            (op::HEARTBEAT_ACK, _) => due.heartbeat = None,
            (op::INVALID_SESSION, may_resume)
                if may_resume.as_ref().is_none_or(|may| may.get() != "true") =>
            {
                return Err(Break::Identify("its session has ended".into()));
            }
            (op::RECONNECT | op::INVALID_SESSION, _) => {
                return Err(Break::Resume("Discord asked for a new one".into()));
            }
            _ => {}
        }
        if self.is_live() {
            self.heard_at = self.gateway.clock.instant();
        }
        Ok(())
    }

    async fn dispatch(
        &mut self,
        kind: &str,
        json: &str,
        sequence: Option<u64>,
    ) -> Result<(), Break> {
        if kind == "READY" {
            self.session = serde_json::from_str(json).ok();
        }
        let Some(session) = &mut self.session else {
            return Err(Break::Identify("it was given no session".into()));
        };
        session.sequence = sequence.or(session.sequence);
        let Gateway {
            clock,
            health,
            events,
            ..
        } = &self.gateway;
        let arrival = Arrival {
            shard: self.shard,
            bot: UserId(session.user.id.0),
            at: clock.instant(),
            replayed_after: (self.stage == Stage::Resuming)
                .then(|| clock.instant() - self.heard_at),
        };
        if let Some(incoming) = input::read(kind, json, arrival) {
            if let Incoming::Presence(presence) = &incoming {
                health.note(presence);
            }
            // This fails only once the bot is stopping.
            let _ = events.send(incoming).await;
        }
        self.stage = match kind {
            "READY" => Stage::Ready,
            "RESUMED" => Stage::Resumed,
            _ => return Ok(()),
        };
        session.resumes_tried = 0;
        health.connected(self.shard);
        Ok(())
    }
}
