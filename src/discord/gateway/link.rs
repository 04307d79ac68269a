//! What is known of one session from its events, which it passes on to the bot.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use serenity::all::{Context, Event, RawEventHandler};

use super::Gateway;
use super::identifies::Turn;
use crate::discord::input::{self, Arrival, Incoming, Presence};
use crate::ids::UserId;
use crate::lock::lock;
use crate::place::Shard;

/// How long a session that is starting or resuming may go without an event.
const SESSION_TIME: Duration = Duration::from_secs(30);

pub(super) struct Link {
    pub gateway: Gateway,
    pub shard: Shard,
    state: Mutex<State>,
}

struct State {
    stage: Stage,
    url: String,
    bot: Option<UserId>,
    /// When Discord last showed that players would be heard.
    heard_at: Instant,
    /// When the session last came nearer to being live.
    advanced_at: Instant,
}

enum Stage {
    /// The session is starting.
    /// It holds its turn until Discord answers, as serenity does not say when it has identified.
    Starting {
        _turn: Turn,
    },
    Live,
    /// Discord is replaying what was missed, or will once serenity has connected.
    Resuming,
}

impl Link {
    pub fn new(gateway: Gateway, shard: Shard, url: String, turn: Turn) -> Self {
        let now = gateway.clock.instant();
        let state = State {
            stage: Stage::Starting { _turn: turn },
            url,
            bot: None,
            heard_at: now,
            advanced_at: now,
        };
        Self {
            gateway,
            shard,
            state: Mutex::new(state),
        }
    }

    /// Where the next connection is to go.
    pub fn url(&self) -> String {
        lock(&self.state).url.clone()
    }

    pub fn was_ready(&self) -> bool {
        lock(&self.state).bot.is_some()
    }

    pub fn is_overdue(&self) -> bool {
        let state = lock(&self.state);
        !matches!(state.stage, Stage::Live) && self.now() >= state.advanced_at + SESSION_TIME
    }

    /// Notes that Discord has answered a heartbeat.
    pub fn note_sign_of_life(&self) {
        let mut state = lock(&self.state);
        if let Stage::Live = state.stage {
            state.heard_at = self.now();
        }
    }

    /// Notes that the connection has broken, and says whether the session was live until now.
    /// From the last sign of life on, this shard's players count as unheard.
    pub fn note_break(&self) -> bool {
        let mut state = lock(&self.state);
        let was_live = matches!(
            std::mem::replace(&mut state.stage, Stage::Resuming),
            Stage::Live
        );
        if was_live {
            state.advanced_at = self.now();
            self.gateway.health.lost(self.shard, state.heard_at);
        }
        was_live
    }

    fn read(&self, event: Event) -> Option<Incoming> {
        let (mut state, now) = (lock(&self.state), self.now());
        let arrival = Arrival {
            shard: self.shard,
            bot: state.bot,
            at: now,
            replayed_after: matches!(state.stage, Stage::Resuming).then(|| now - state.heard_at),
        };
        let mut goes_live = matches!(event, Event::Resumed(_));
        let mut incoming = input::read(event, arrival);
        if let Some(Incoming::Presence(presence)) = &mut incoming {
            self.gateway.health.note(presence);
            if let Presence::Ready {
                bot, resume_url, ..
            } = presence
            {
                (state.bot, state.url) = (Some(*bot), resume_url.clone());
                goes_live = true;
            }
        }
        if goes_live {
            state.stage = Stage::Live;
            self.gateway.health.connected(self.shard);
        }
        state.advanced_at = now;
        if let Stage::Live = state.stage {
            state.heard_at = now;
        }
        incoming
    }

    fn now(&self) -> Instant {
        self.gateway.clock.instant()
    }
}

/// Hands serenity's events to a link.
pub(super) struct Listener(pub std::sync::Arc<Link>);

/// Serenity gives each event a task of its own. On a runtime with one thread those run in order.
#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Some(incoming) = self.0.read(event)
            && self.0.gateway.events.send(incoming).await.is_err()
        {
            tracing::debug!("dropped an event that came while the bot was stopping");
        }
    }
}
