//! The connection to Discord: its shards, and their health.

mod health;
mod shards;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

pub use health::Health;

use super::api::{self, Api, Backoff, Failure, Fatal, GatewayInfo};
use super::input::Incoming;
use super::permissions::Typing;
use super::time::TimeSource;
use shards::End;

#[derive(Clone)]
pub struct Gateway {
    pub api: Arc<Api>,
    pub health: Arc<Health>,
    pub time: TimeSource,
    pub stopping: CancellationToken,
    pub events: mpsc::Sender<Incoming>,
}

impl Gateway {
    /// Connects again and again, until the bot stops or trying again is of no use.
    pub async fn stay_connected(self) -> Result<(), Fatal> {
        let mut backoff = Backoff::default();
        let mut was_refused_chat = false;
        loop {
            let began = Instant::now();
            let Some(prepared) = self.stopping.run_until_cancelled(self.prepare()).await else {
                return Ok(());
            };
            if was_refused_chat {
                self.health.hears_plain_chat.store(false, Relaxed);
            }
            let trouble = match prepared {
                Ok(info) => match shards::connect(self.clone(), info).await {
                    End::Stopped => return Ok(()),
                    End::BadToken => return Err(Fatal::BadToken),
                    End::BadIntents if self.health.typing() == Typing::Command => {
                        return Err(Fatal::BadIntents);
                    }
                    End::BadIntents => {
                        was_refused_chat = true;
                        "Discord refused the Message Content intent, so plain chat moves are off"
                            .into()
                    }
                    End::Broken(how) => format!("the gateway failed, as {how}"),
                },
                Err(Failure::BadToken) => return Err(Fatal::BadToken),
                Err(failure) => {
                    format!("could not reach {}: {failure}", self.api.access().origin())
                }
            };
            if began.elapsed() > Backoff::LONGEST {
                backoff = Backoff::default();
            }
            self.stopping
                .run_until_cancelled(backoff.wait(&trouble))
                .await;
        }
    }

    /// Finds out where to connect, and with which intents.
    async fn prepare(&self) -> api::Result<GatewayInfo> {
        let info = self.api.gateway().await?;
        let typing = match self.api.application().await {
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
        };
        self.health
            .hears_plain_chat
            .store(typing == Typing::PlainChat, Relaxed);
        if let Some(wait) = info.wait() {
            tracing::warn!(
                "today's connections are used up; waiting {} s for more",
                wait.as_secs()
            );
            tokio::time::sleep(wait).await;
        }
        Ok(info)
    }
}
