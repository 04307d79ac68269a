//! What the front end reports back: where a board is showing, and which places have come and gone.

use std::collections::HashSet;

use super::Service;
use crate::game::{GameId, MessageId, ServerId};
use crate::store::{self, Db, Place, Settings};

impl Service {
    pub async fn board_posted(&self, game: GameId, message: MessageId) -> store::Result<()> {
        self.store
            .write(move |db| db.set_board_message(game, message))
            .await
    }

    /// Closes the channel's game, and stops announcing there.
    pub async fn channel_gone(&self, place: Place) -> store::Result<()> {
        let now = self.now();
        let close = move |db: &Db| {
            if let Some(saved) = db.open_game_in(place.channel)? {
                let closed = saved.game.close(now);
                db.save_game(saved, closed)?;
            }
            let settings = db.settings(place.server)?;
            match place
                .server
                .filter(|_| settings.daily_channel == Some(place.channel))
            {
                Some(server) => db.save_settings(
                    server,
                    &Settings {
                        daily_channel: None,
                        ..settings
                    },
                    None,
                ),
                None => Ok(()),
            }
        };
        self.store.write(close).await
    }

    pub async fn server_present(&self, server: ServerId) -> store::Result<()> {
        self.store.write(move |db| db.cancel_removal(server)).await
    }

    /// Starts the wait after which the server's data is erased.
    pub async fn server_removed(&self, server: ServerId) -> store::Result<()> {
        let now = self.now();
        self.store
            .write(move |db| db.note_removal(server, now))
            .await
    }

    /// Catches up with what happened while the bot was away: of the servers that `is_covered` accepts,
    /// it is now in exactly those that are `present`.
    pub async fn servers_listed(
        &self,
        present: HashSet<ServerId>,
        is_covered: impl Fn(ServerId) -> bool + Send + 'static,
    ) -> store::Result<()> {
        let now = self.now();
        let reconcile = move |db: &Db| {
            db.servers()?
                .into_iter()
                .filter(|&server| is_covered(server))
                .try_for_each(|server| {
                    if present.contains(&server) {
                        db.cancel_removal(server)
                    } else {
                        db.note_removal(server, now)
                    }
                })
        };
        self.store.write(reconcile).await
    }
}
