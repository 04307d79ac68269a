//! What the front end reports back: where a board is showing, and which places have come and gone.

use std::collections::HashSet;

use crate::ids::{GameId, MessageId, ServerId};
use crate::place::{Channel, Place, Shard};
use crate::service::{Service, StorageResult};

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
