//! Finding a person's private boards.

use jiff::civil::Date;

use super::columns::{Stored, only};
use super::{Channel, Db, GameId, Result, UserId};

impl Db {
    pub fn private_daily(&self, owner: UserId, date: Date) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE owner_id = ? AND daily = ? AND NOT closed";
        self.first(sql, (owner, Stored(date)), only)
    }

    pub fn note_opening(&self, game: GameId, channel: Channel) -> Result<()> {
        if let Some(server) = channel.server {
            self.note_server_present(server)?;
        }
        let sql =
            "INSERT OR REPLACE INTO openings (game_id, channel_id, server_id) VALUES (?, ?, ?)";
        self.run(sql, (game, channel.id, channel.server)).map(drop)
    }

    pub fn last_opened(&self, owner: UserId, channel: Channel) -> Result<Option<GameId>> {
        let sql = "SELECT g.id FROM games g CROSS JOIN openings o ON o.game_id = g.id
                   WHERE owner_id = ? AND NOT closed AND o.channel_id = ? ORDER BY o.id DESC LIMIT 1";
        self.first(sql, (owner, channel.id), only)
    }
}
