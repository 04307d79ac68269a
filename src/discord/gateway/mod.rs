//! The connection to Discord, which is serenity's: its shards, and their health.

mod health;
mod identifies;
mod link;
mod session;
mod shard;
mod turnstile;

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::api;
use super::api::Application;
use super::api::{Api, Backoff, Failure, Fatal};
use super::input::Incoming;
use super::input::permissions::Typing;
use crate::clock::Clock;
use crate::place::Shard;
use identifies::{Identifies, Spend};
use shard::{End, Keeper};

pub use health::Health;

#[derive(Clone)]
pub struct Gateway {
    pub api: Arc<Api>,
    pub health: Arc<Health>,
    pub clock: Clock,
    pub stopping: CancellationToken,
    pub events: mpsc::Sender<Incoming>,
}

struct Prepared {
    shards: u32,
    /// Whether Discord has said if the bot may read plain chat. If it has not, the bot goes on without.
    is_intent_known: bool,
}

impl Gateway {
    /// Keeps every shard connected, until the bot stops or trying again is of no use.
    pub async fn stay_connected(self) -> Result<(), Fatal> {
        let mut backoff = Backoff::default();
        let mut spend = Spend::EvenReserve;
        let identifies = Identifies::new();
        while let Some(prepared) = self.stopping.run_until_cancelled(self.prepare()).await {
            let trouble = match prepared {
                Ok(prepared) => {
                    let Some(trouble) = self.run(prepared, &identifies, spend).await? else {
                        break;
                    };
                    self.health.start_over(1);
                    spend = Spend::AboveReserve;
                    trouble.into()
                }
                Err(Failure::BadToken) => return Err(Fatal::BadToken),
                Err(failure) => {
                    format!("could not reach {}: {failure}", self.api.access().origin())
                }
            };
            self.stopping
                .run_until_cancelled(backoff.wait(&trouble))
                .await;
        }
        Ok(())
    }

    /// Finds out how many shards to run, and with which intents.
    async fn prepare(&self) -> api::Result<Prepared> {
        let info = self.api.gateway().await?;
        let application = match self.api.application().await {
            Err(Failure::BadToken) => return Err(Failure::BadToken),
            answer => answer
                .inspect_err(|failure| tracing::warn!("could not ask about intents: {failure}")),
        };
        if let Ok(application) = &application {
            if application.has_endpoint {
                tracing::error!("{}", Fatal::EndpointSet);
            }
            self.health.set_typing(application.typing);
            self.health.installs.get_or_init(|| application.installs);
        }
        Ok(Prepared {
            shards: info.shards.max(1).into(),
            is_intent_known: application.is_ok(),
        })
    }

    /// Runs the shards, and says why they all have to start over, or gives `None` once the bot stops.
    async fn run(
        &self,
        prepared: Prepared,
        identifies: &Identifies,
        spend: Spend,
    ) -> Result<Option<&'static str>, Fatal> {
        let may_be_missed = !prepared.is_intent_known && self.health.typing() == Typing::Command;
        tokio::select! {
            end = self.run_shards(prepared.shards, identifies, spend) => match end? {
                End::Stopped => Ok(None),
                End::BadToken => Err(Fatal::BadToken),
                End::BadIntents => Err(Fatal::BadIntents),
                End::BadShards => Ok(Some("Discord wants another number of shards")),
            },
            Application { typing: Typing::PlainChat, .. } = self.api.application_at_last(), if may_be_missed => {
                self.health.set_typing(Typing::PlainChat);
                Ok(Some("the Message Content intent is on after all, so plain chat moves need a new session"))
            }
        }
    }

    /// Runs `count` shards, each of which looks after itself. The first that gives up ends them all.
    async fn run_shards(
        &self,
        count: u32,
        identifies: &Identifies,
        spend: Spend,
    ) -> Result<End, Fatal> {
        self.health.start_over(count);
        let mut shards = JoinSet::new();
        for index in 0..count {
            let keeper = Keeper {
                gateway: self.clone(),
                shard: Shard { index, count },
                identifies: identifies.clone(),
                spend,
            };
            shards.spawn(keeper.run());
        }
        while let Some(ended) = shards.join_next().await {
            match ended.map_err(|_| Fatal::Crashed)? {
                End::Stopped => {}
                end => return Ok(end),
            }
        }
        Ok(End::Stopped)
    }
}
