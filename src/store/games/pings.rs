//! Messages that tell a player of their turn, or that the others are waiting.

use crate::game::PlayerId;
use crate::ids::{GameId, MessageId};
use crate::store::{Db, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ping {
    pub message: MessageId,
    pub player: PlayerId,
    /// Whether the ping is for a mover who has been idle, and so has buttons.
    pub is_idle: bool,
}

impl Db {
    pub fn pings(&self, game: GameId) -> Result<Vec<Ping>> {
        self.all("SELECT * FROM pings WHERE game_id = ?", [game], |row| {
            Ok(Ping {
                message: row.get("message_id")?,
                player: row.get("player_id")?,
                is_idle: row.get("is_idle")?,
            })
        })
    }

    pub fn add_ping(&self, game: GameId, ping: Ping) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO pings (game_id, message_id, player_id, is_idle) VALUES (?, ?, ?, ?)";
        self.run(sql, (game, ping.message, ping.player, ping.is_idle))
            .map(drop)
    }

    pub fn remove_ping(&self, game: GameId, message: MessageId) -> Result<()> {
        let sql = "DELETE FROM pings WHERE game_id = ? AND message_id = ?";
        self.run(sql, (game, message)).map(drop)
    }
}
