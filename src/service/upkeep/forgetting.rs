//! Being forgotten.

use std::sync::atomic::Ordering::Relaxed;

use crate::ids::UserId;
use crate::service::context::Context;
use crate::service::{Caller, Occasion, Result, Secret, Service, StorageResult};

impl Service {
    /// Takes the caller out of every game, and erases their id and name everywhere.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        self.commit_for(caller, |context, caller| {
            Ok(context.forget(caller.person.user)?)
        })
        .await?;
        self.scrub_now().await;
        Ok(())
    }

    /// Erases the guest that this browser is, and ends any pass that it has.
    pub async fn forget_browser(&self, browser: Secret) -> StorageResult<()> {
        self.commit(move |context| {
            context.db.void_pass_of(browser.hash())?;
            let guest = context.db.guest(browser.hash())?;
            guest.map_or(Ok(()), |guest| context.forget(guest))
        })
        .await?;
        self.scrub_now().await;
        Ok(())
    }

    pub(super) async fn scrub_now(&self) {
        self.log_holds_erased.store(true, Relaxed);
        if let Err(error) = self.scrub().await {
            tracing::warn!("could not empty the write-ahead log yet: {error}");
        }
    }
}

impl Context<'_> {
    pub fn forget(&self, user: UserId) -> StorageResult<()> {
        let memberships = self.db.open_games_of(user)?;
        // First, so that no watcher is handed a view with the name in it.
        self.db.forget(user)?;
        for membership in &memberships {
            // A game that was theirs alone has gone with them.
            let Some(row) = self.db.game(membership.game)? else {
                continue;
            };
            let mut game = row.game.without(membership.player, self.now);
            if row.players.is_empty() {
                // No teammate is left whose game the jumps would be.
                game = game.cleared(self.now);
                self.db.set_game_language(row.id, None)?;
            }
            self.save(row, game, Occasion::Asked)?;
            self.redraw_later(membership.game)?;
        }
        Ok(())
    }
}
