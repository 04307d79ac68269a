//! Servers and channels that come and go.

use serenity::all::ShardInfo;

use crate::discord::input::Presence;
use crate::service::{ServerId, Service, StorageResult};

pub async fn record(service: &Service, presence: Presence) -> StorageResult<()> {
    match presence {
        Presence::Ready { servers, shard, .. } => {
            let is_on_shard = move |server| shard.is_none_or(|shard| serves(shard, server));
            service.servers_listed(servers, is_on_shard).await
        }
        Presence::ServerPresent(server) => service.server_present(server).await,
        Presence::ServerRemoved(server) => service.server_removed(server).await,
        Presence::ChannelGone(place) => service.channel_gone(place).await,
    }
}

/// Discord's rule for sharing servers out among shards.
fn serves(shard: ShardInfo, server: ServerId) -> bool {
    (server.0 >> 22) % u64::from(shard.total.max(1)) == u64::from(shard.id.0)
}
