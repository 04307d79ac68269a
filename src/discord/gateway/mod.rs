//! The connection to Discord: its shards, and their health.

mod connection;
mod health;
mod identifies;
mod socket;

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::api;
use super::api::{Api, Backoff, Failure, Fatal, GatewayInfo};
use super::input::Incoming;
use super::input::permissions::Typing;
use crate::clock::Clock;
use crate::place::Shard;
use connection::Connection;
use identifies::{Identifies, Spend};
use socket::End;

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
    info: GatewayInfo,
    /// If Discord has not said whether the bot may read plain chat, it goes on without.
    is_intent_known: bool,
}

impl Gateway {
    /// Keeps every shard connected, until the bot stops or trying again is of no use.
    pub async fn stay_connected(self) -> Result<(), Fatal> {
        let mut backoff = Backoff::default();
        let mut spend = Spend::EvenReserve;
        while let Some(prepared) = self.stopping.run_until_cancelled(self.prepare()).await {
            let trouble = match prepared {
                Ok(Prepared {
                    info,
                    is_intent_known,
                }) => match self
                    .run_shards_until_intent_is_learned(info, is_intent_known, spend)
                    .await?
                {
                    None => {
                        self.health.start_over(1);
                        spend = Spend::AboveReserve;
                        "the Message Content intent is on after all, so plain chat moves need a new session".into()
                    }
                    Some(End::Stopped) => break,
                    Some(End::BadToken) => return Err(Fatal::BadToken),
                    Some(End::BadIntents) => return Err(Fatal::BadIntents),
                    Some(End::BadShards) => {
                        self.health.start_over(1);
                        spend = Spend::AboveReserve;
                        "Discord wants another number of shards".into()
                    }
                },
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

    /// Finds out where to connect, and with which intents.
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
        }
        Ok(Prepared {
            info,
            is_intent_known: application.is_ok(),
        })
    }

    /// `None` once it turns out that the shards could have heard plain chat.
    async fn run_shards_until_intent_is_learned(
        &self,
        info: GatewayInfo,
        is_intent_known: bool,
        spend: Spend,
    ) -> Result<Option<End>, Fatal> {
        let may_be_missed = !is_intent_known && self.health.typing() == Typing::Command;
        tokio::select! {
            end = self.run_shards(info, spend) => end.map(Some),
            Typing::PlainChat = self.ask_about_intent_again(), if may_be_missed => {
                self.health.set_typing(Typing::PlainChat);
                Ok(None)
            }
        }
    }

    async fn ask_about_intent_again(&self) -> Typing {
        // Starting over forgets when the last session began, and two must not come too close.
        tokio::time::sleep(identifies::APART).await;
        let mut backoff = Backoff::default();
        loop {
            match self.api.application().await {
                Ok(application) => return application.typing,
                Err(failure) => {
                    backoff
                        .wait(&format!("could not ask about intents: {failure}"))
                        .await
                }
            }
        }
    }

    /// Each shard looks after itself. The first that gives up ends them all.
    async fn run_shards(&self, info: GatewayInfo, spend: Spend) -> Result<End, Fatal> {
        let count = info.shards.max(1).into();
        self.health.start_over(count);
        let identifies = Arc::new(Identifies::new(info.start_limit));
        let mut shards = JoinSet::new();
        for index in 0..count {
            let shard = Shard { index, count };
            let connection = Connection::new(
                self.clone(),
                shard,
                info.url.clone(),
                Arc::clone(&identifies),
                spend,
            );
            shards.spawn(connection.run());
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
