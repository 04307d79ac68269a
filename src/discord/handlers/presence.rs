//! Servers and channels that come and go.

use crate::discord::input::Presence;
use crate::service::{Service, StorageResult};

pub async fn record(service: &Service, presence: Presence) -> StorageResult<()> {
    match presence {
        Presence::Ready { servers, shard, .. } => service.servers_listed(servers, shard).await,
        Presence::ServerPresent(server) => service.server_present(server).await,
        Presence::ServerRemoved(server) => service.server_removed(server).await,
        Presence::ChannelGone(channel) => service.channel_gone(channel).await,
    }
}
