//! Keeps one shard in a session, by starting another whenever one is lost.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::GatewayIntents;

use super::Gateway;
use super::identifies::{Identifies, Spend};
use super::link::Link;
use super::session::{self, Ending};
use crate::discord::api::{Backoff, Failure};
use crate::discord::input::permissions::Typing;
use crate::place::Shard;

/// A session that has lasted this long was no failure.
const STEADY_AFTER: Duration = Duration::from_secs(60);

/// Why a shard starts no more sessions.
pub(super) enum End {
    Stopped,
    BadToken,
    BadIntents,
    /// Discord wants another number of shards.
    BadShards,
}

pub(super) struct Keeper {
    pub gateway: Gateway,
    pub shard: Shard,
    pub identifies: Identifies,
    pub spend: Spend,
}

/// A session that is over, and after which another is to be tried.
struct Loss {
    why: String,
    was_steady: bool,
}

impl Keeper {
    pub async fn run(mut self) -> End {
        let mut backoff = Backoff::default();
        loop {
            let Loss { why, was_steady } = match self.run_session().await {
                Ok(loss) => loss,
                Err(end) => return end,
            };
            let trouble = format!(
                "shard {} has no session with Discord: {why}",
                self.shard.index
            );
            if was_steady {
                tracing::info!("{trouble}; starting another");
                backoff = Backoff::default();
            } else if self
                .gateway
                .stopping
                .run_until_cancelled(backoff.wait(&trouble))
                .await
                .is_none()
            {
                return End::Stopped;
            }
        }
    }

    async fn run_session(&mut self) -> Result<Loss, End> {
        let Gateway {
            api,
            health,
            stopping,
            ..
        } = &self.gateway;
        let turn = stopping.run_until_cancelled(self.identifies.turn(api, self.spend));
        let (turn, info) = match turn.await.ok_or(End::Stopped)? {
            Ok(allowed) => allowed,
            Err(Failure::BadToken) => return Err(End::BadToken),
            Err(failure) => {
                return Ok(Loss {
                    why: failure.to_string(),
                    was_steady: false,
                });
            }
        };
        let typing = health.typing();
        let link = Arc::new(Link::new(self.gateway.clone(), self.shard, info.url, turn));
        let began = Instant::now();
        let ending = session::run(Arc::clone(&link), intents(typing)).await;
        link.note_break();
        self.spend = Spend::AboveReserve;
        let why = match ending {
            Ending::Stopped => return Err(End::Stopped),
            Ending::BadToken => return Err(End::BadToken),
            Ending::BadIntents if typing == Typing::Command => return Err(End::BadIntents),
            Ending::BadIntents => {
                health.set_typing(Typing::Command);
                "Discord refused the Message Content intent, so plain chat moves are off".into()
            }
            // Serenity does not pass on the codes that say so.
            Ending::Lost(_)
                if !link.was_ready() && u32::from(info.shards.max(1)) != self.shard.count =>
            {
                return Err(End::BadShards);
            }
            Ending::Lost(why) => why,
        };
        Ok(Loss {
            why,
            was_steady: link.was_ready() && began.elapsed() > STEADY_AFTER,
        })
    }
}

fn intents(typing: Typing) -> GatewayIntents {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, typing == Typing::PlainChat);
    intents
}
