//! What the front end reports back: where a board is showing, and which places have come and gone.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use crate::ids::{ChannelId, RoleId};
use crate::ids::{GameId, MessageId, ServerId};
use crate::place::{Channel, Place, Shard};
use crate::service::{Service, StorageResult};
use crate::store::{Locale, Subject};

/// A welcome that could not be posted in this time would come out of the blue.
const WELCOMED_WITHIN: SignedDuration = SignedDuration::from_hours(1);

impl Service {
    pub async fn board_posted(&self, game: GameId, message: MessageId) -> StorageResult<()> {
        self.commit(move |context| context.db.set_board_message(game, message))
            .await
    }

    /// Closes the channel's game, and stops announcing there.
    pub async fn channel_gone(&self, channel: Channel) -> StorageResult<()> {
        self.commit(move |context| {
            if let Some(row) = context.open_game(Place::Channel(channel))? {
                context.close(row)?;
            }
            let mut settings = context.settings(channel.server)?;
            if let Some(server) = channel.server
                && settings.daily_channel == Some(channel.id)
            {
                settings.daily_channel = None;
                settings.has_lost_channel = true;
                settings.save(context.db, server, context.now)?;
            }
            Ok(())
        })
        .await
    }

    pub async fn server_present(&self, server: ServerId) -> StorageResult<()> {
        self.commit(move |context| context.db.cancel_removal(server))
            .await
    }

    /// Leaves a notice to welcome a server that has just added the bot, unless it has ever had one.
    pub async fn server_added(
        &self,
        server: ServerId,
        channel: ChannelId,
        joined_at: Timestamp,
        language: Option<Locale>,
    ) -> StorageResult<()> {
        self.commit(move |context| {
            let is_recent = context.now.duration_since(joined_at) < WELCOMED_WITHIN;
            if is_recent && context.db.claim_welcome(server, channel)? {
                language.map_or(Ok(()), |language| {
                    context.db.note_server_language(server, &language)
                })?;
                context.db.add_notice(
                    Subject::Welcome(server),
                    context.now,
                    context.now + WELCOMED_WITHIN,
                )?;
            }
            Ok(())
        })
        .await
    }

    /// Stops pinging the daily's role, if that is gone.
    pub async fn roles_gone(
        &self,
        server: ServerId,
        is_gone: impl FnOnce(RoleId) -> bool + Send + 'static,
    ) -> StorageResult<()> {
        self.commit(move |context| {
            let mut settings = context.settings(Some(server))?;
            if settings.daily_role.take_if(|role| is_gone(*role)).is_some() {
                settings.has_lost_role = true;
                settings.save(context.db, server, context.now)?;
            }
            Ok(())
        })
        .await
    }

    /// Starts the wait after which the server's data is erased.
    pub async fn server_removed(&self, server: ServerId) -> StorageResult<()> {
        self.commit(move |context| context.db.note_removal(server, context.now))
            .await
    }

    /// Catches up with what happened while the bot was away.
    /// Of this shard's servers, it is now in exactly those that are `present`.
    pub async fn servers_listed(
        &self,
        present: HashSet<ServerId>,
        shard: Shard,
    ) -> StorageResult<()> {
        self.commit(move |context| {
            for server in context.db.servers()? {
                if present.contains(&server) {
                    context.db.cancel_removal(server)?;
                } else if shard.serves(Some(server)) {
                    context.db.note_removal(server, context.now)?;
                }
            }
            Ok(())
        })
        .await
    }
}
