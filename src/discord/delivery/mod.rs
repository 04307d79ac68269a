//! Gets replies, boards and notices to Discord: in time, in order, and by whichever route works.

mod boards;
mod calls;
mod chat;
mod chatter;
mod daily_channel;
mod new_table;
mod notices;
mod onlookers;
mod plan;
mod queue;
mod replies;

use std::sync::{Arc, Mutex};

use tokio_util::sync::CancellationToken;

use super::api;
use super::api::{Api, Failure};
use super::gateway::Health;
use super::input::permissions::Permission;
use super::messages::problems::{self, Unsent};
use crate::clock::Clock;
use crate::ids::UserId;
use crate::log::warn_if_failed;
use crate::place::Channel;
use crate::service::Service;
use crate::throttle::Throttle;
use crate::words::Language;
use chatter::Chatter;
use onlookers::Onlookers;
use queue::BoardQueues;

pub struct Delivery {
    service: Arc<Service>,
    api: Arc<Api>,
    health: Arc<Health>,
    clock: Clock,
    stopping: CancellationToken,
    queues: Arc<BoardQueues>,
    throttle: Mutex<Throttle<UserId>>,
    onlookers: Onlookers,
    pub chatter: Chatter,
}

impl Delivery {
    pub fn new(
        service: Arc<Service>,
        api: Arc<Api>,
        health: Arc<Health>,
        clock: Clock,
        stopping: CancellationToken,
    ) -> Self {
        let queues = Arc::new(BoardQueues::new(clock.clone()));
        service.watch(queues.clone());
        Self {
            service,
            api,
            health,
            clock,
            stopping,
            queues,
            throttle: Mutex::default(),
            onlookers: Onlookers::new(),
            chatter: Chatter::new(),
        }
    }

    /// Logs a failed write to a channel, and closes the game there if the channel is gone.
    async fn handle_failure<T>(
        &self,
        channel: Channel,
        doing: &str,
        result: api::Result<T>,
    ) -> api::Result<T> {
        match &result {
            Ok(_) | Err(Failure::Skipped) => {}
            Err(Failure::Forbidden(reason)) => {
                let needed = problems::permissions(Language::english(), &[]);
                tracing::warn!(channel = %channel.id, "could not {doing}: the bot needs {needed}, and in a private thread a mention; Discord says {reason}");
            }
            Err(failure) => tracing::warn!(channel = %channel.id, "could not {doing}: {failure}"),
        }
        if let Err(Failure::ChannelGone) = result {
            warn_if_failed("close a game", self.service.channel_gone(channel).await);
        }
        result
    }
}

/// Reduces a failure to what a player can make use of. `lacking` has the permissions that are known to be missing.
fn unsent(failure: &Failure, lacking: Vec<Permission>) -> Unsent {
    match failure {
        Failure::Forbidden(_) => Unsent::Forbidden(lacking),
        Failure::Locked => Unsent::ThreadLocked,
        Failure::KeptPrivate(_) => Unsent::KeptPrivate,
        Failure::Refused(reason) => Unsent::Refused(reason.to_string()),
        Failure::InDoubt(_) => Unsent::InDoubt,
        _ => Unsent::Other,
    }
}
