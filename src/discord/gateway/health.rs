//! What the bot can hear just now, and where it is a member.

use std::collections::HashSet;
use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use crate::clock::Clock;
use crate::discord::input::Presence;
use crate::discord::input::permissions::{Installs, Typing};
use crate::ids::ServerId;
use crate::lock::lock;
use crate::metrics::METRICS;
use crate::place::Shard;
use crate::service::Silence;

pub struct Health {
    shards: Mutex<Vec<ShardHealth>>,
    servers: Mutex<HashSet<ServerId>>,
    typing: Mutex<Typing>,
    /// Who can install the app, once Discord has said.
    pub installs: OnceLock<Installs>,
    clock: Clock,
}

#[derive(Clone, Copy)]
struct ShardHealth {
    is_connected: bool,
    /// When the shard fell silent. This is kept until the timers have been told, even if the shard is back by then.
    silent_since: Option<Instant>,
}

impl Health {
    pub fn new(clock: Clock) -> Self {
        let health = Self {
            shards: Mutex::default(),
            servers: Mutex::default(),
            typing: Mutex::new(Typing::Command),
            installs: OnceLock::new(),
            clock,
        };
        health.start_over(1);
        health
    }

    /// How jumps can be typed in a server.
    pub fn typing(&self) -> Typing {
        *lock(&self.typing)
    }

    /// Whether the bot has joined a server. A server can have the commands without the bot.
    pub fn is_member_of(&self, server: ServerId) -> bool {
        lock(&self.servers).contains(&server)
    }

    /// The shards that have been silent at any time since this was last asked.
    pub fn silences(&self) -> Vec<Silence> {
        let mut shards = lock(&self.shards);
        let count = shards.len() as u32;
        // The timers ask each second, which keeps these fresh.
        let connected = shards.iter().filter(|health| health.is_connected).count();
        METRICS.shards.set(count.into());
        METRICS.connected_shards.set(connected as i64);
        let mut silences = Vec::new();
        for (index, health) in (0..).zip(shards.iter_mut()) {
            if let Some(since) = health.silent_since {
                silences.push(Silence {
                    shard: Shard { index, count },
                    length: self.clock.instant() - since,
                });
            }
            health.silent_since.take_if(|_| health.is_connected);
        }
        silences
    }

    pub(super) fn set_typing(&self, typing: Typing) {
        *lock(&self.typing) = typing;
    }

    /// Notes that there are now `count` shards, and that none is connected.
    pub(super) fn start_over(&self, count: u32) {
        let silent = ShardHealth {
            is_connected: false,
            silent_since: Some(self.clock.instant()),
        };
        *lock(&self.shards) = vec![silent; count as usize];
    }

    pub(super) fn connected(&self, shard: Shard) {
        let mut shards = lock(&self.shards);
        if let Some(health) = shards.get_mut(shard.index as usize) {
            health.is_connected = true;
        }
        if shards.iter().all(|health| health.is_connected) {
            tracing::info!(
                shards = shard.count,
                "onepeg {} is connected",
                env!("CARGO_PKG_VERSION")
            );
        }
    }

    pub(super) fn lost(&self, shard: Shard, last_heard: Instant) {
        if let Some(health) = lock(&self.shards).get_mut(shard.index as usize) {
            health.is_connected = false;
            health.silent_since.get_or_insert(last_heard);
        }
    }

    pub(super) fn note(&self, presence: &mut Presence) {
        let mut known = lock(&self.servers);
        match presence {
            Presence::Ready { servers, shard, .. } => {
                known.retain(|&server| !shard.serves(Some(server)));
                known.extend(servers.iter());
            }
            Presence::ServerPresent(server, facts) => {
                let is_new = known.insert(*server);
                if let Some(facts) = facts {
                    facts.is_new = is_new;
                }
            }
            Presence::ServerRemoved(server) => drop(known.remove(server)),
            Presence::ChannelGone(_) | Presence::RoleGone(..) => {}
        }
    }
}
