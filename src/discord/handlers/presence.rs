//! Servers and channels that come and go.

use crate::discord::input::Presence;
use crate::service::{Service, StorageResult};

pub async fn record(service: &Service, presence: Presence) -> StorageResult<()> {
    match presence {
        Presence::Ready { servers, shard, .. } => service.servers_listed(servers, shard).await,
        Presence::ServerPresent(server, facts) => {
            service.server_present(server).await?;
            let Some(facts) = facts else {
                return Ok(());
            };
            if let Some(channel) = facts.system_channel.filter(|_| facts.is_new) {
                service
                    .server_added(server, channel, facts.joined_at, facts.language)
                    .await?;
            }
            // A role may have been deleted while the bot was away. No server has none, so an empty list says nothing.
            let roles = facts.roles;
            service
                .roles_gone(server, move |role| {
                    !roles.is_empty() && !roles.contains(&role)
                })
                .await
        }
        Presence::RoleGone(server, gone) => {
            service.roles_gone(server, move |role| role == gone).await
        }
        Presence::ServerRemoved(server) => service.server_removed(server).await,
        Presence::ChannelGone(channel) => service.channel_gone(channel).await,
    }
}
