//! The connection to Discord: its shards, and their health.

mod connection;
mod health;
mod identifies;
mod socket;

use std::sync::Arc;

use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

pub use health::Health;

use super::api::{self, Api, Backoff, Failure, Fatal, GatewayInfo};
use super::input::Incoming;
use super::permissions::Typing;
use crate::service::Shard;
use crate::time::TimeSource;
use connection::Connection;
use identifies::{Identifies, Spend};
use socket::End;

#[derive(Clone)]
pub struct Gateway {
    pub api: Arc<Api>,
    pub health: Arc<Health>,
    pub time: TimeSource,
    pub stopping: CancellationToken,
    pub events: mpsc::Sender<Incoming>,
}

impl Gateway {
    /// Keeps every shard connected, until the bot stops or trying again is of no use.
    pub async fn stay_connected(self) -> Result<(), Fatal> {
        let mut backoff = Backoff::default();
        let mut spend = Spend::EvenReserve;
        while let Some(prepared) = self.stopping.run_until_cancelled(self.prepare()).await {
            let trouble = match prepared {
                Ok(info) => match self.run_shards(info, spend).await? {
                    End::Stopped => break,
                    End::BadToken => return Err(Fatal::BadToken),
                    End::BadIntents => return Err(Fatal::BadIntents),
                    End::BadShards => {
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
    async fn prepare(&self) -> api::Result<GatewayInfo> {
        let info = self.api.gateway().await?;
        self.health.set_typing(match self.api.application().await {
            Ok(application) => {
                if application.has_endpoint {
                    tracing::error!("{}", Fatal::EndpointSet);
                }
                application.typing
            }
            Err(Failure::BadToken) => return Err(Failure::BadToken),
            Err(failure) => {
                tracing::warn!("could not ask about intents: {failure}");
                Typing::Command
            }
        });
        Ok(info)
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
