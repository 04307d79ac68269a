//! Which messages hold a game's pings.

use crate::ids::MessageId;
use crate::service::{PingsDue, Service, StorageResult, View};
use crate::store::Ping;

impl Service {
    /// Notes that the front end has pinged an idle mover.
    pub async fn idle_ping_posted(&self, view: &View, message: MessageId) -> StorageResult<()> {
        let (game, turn) = (view.game, view.turn);
        self.commit(move |context| {
            let Some((turn, row)) = turn.zip(context.db.game(game)?) else {
                return Ok(());
            };
            context.db.add_ping(
                game,
                Ping {
                    message,
                    player: turn.mover,
                    is_idle: true,
                },
            )?;
            // The mover may have jumped while it was on its way.
            context.note_turn(&row)
        })
        .await
    }

    /// Notes that the front end has removed the outdated pings, and has perhaps posted the mover's.
    pub async fn pings_given(
        &self,
        view: &View,
        due: PingsDue,
        posted: Option<MessageId>,
    ) -> StorageResult<()> {
        let game = view.game;
        self.commit(move |context| {
            for message in due.outdated {
                context.db.remove_ping(game, message)?;
            }
            if let (Some(message), Some(player), Some(row)) =
                (posted, due.mover, context.db.game(game)?)
            {
                context.db.add_ping(
                    game,
                    Ping {
                        message,
                        player,
                        is_idle: false,
                    },
                )?;
                // The turn may have passed while it was on its way.
                context.note_turn(&row)?;
            }
            Ok(())
        })
        .await
    }
}
