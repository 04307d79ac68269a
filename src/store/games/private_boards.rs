//! Finding a person's private boards.

use jiff::civil::Date;

use crate::game::Revision;
use crate::ids::{GameId, UserId};
use crate::place::Channel;
use crate::puzzle::{Level, Puzzle, Stars};
use crate::store::columns::{Stored, only, pegs};
use crate::store::{Db, Result, Sighting};

impl Db {
    pub fn private_daily(&self, owner: UserId, date: Date) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE owner_id = ? AND daily = ? AND NOT closed";
        self.first(sql, (owner, Stored(date)), only)
    }

    pub fn private_level(&self, owner: UserId, level: Level) -> Result<Option<GameId>> {
        self.first(
            "SELECT id FROM games WHERE owner_id = ? AND level = ? AND NOT closed",
            (owner, level),
            only,
        )
    }

    pub fn private_puzzle(&self, owner: UserId, puzzle: Puzzle) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE owner_id = ? AND daily IS NULL AND level IS NULL
            AND board = ? AND start_pegs = ? AND finish IS ? AND NOT closed";
        self.first(
            sql,
            (
                owner,
                puzzle.start.board(),
                pegs(puzzle.start),
                puzzle.finish,
            ),
            only,
        )
    }

    /// The best stars of each daily that a person has solved on a private board, as practice or not.
    pub fn private_daily_stars(&self, owner: UserId) -> Result<Vec<(Date, Stars)>> {
        let sql = "SELECT daily, best_stars FROM games WHERE owner_id = ? AND daily NOT NULL AND best_stars > 0 AND NOT closed";
        self.all(sql, [owner], |row| {
            Ok((row.stored("daily")?, row.get("best_stars")?))
        })
    }

    pub fn note_opening(&self, game: GameId, channel: Channel) -> Result<()> {
        if let Some(server) = channel.server {
            self.note_server_present(server)?;
        }
        let sql =
            "INSERT OR REPLACE INTO openings (game_id, channel_id, server_id) VALUES (?, ?, ?)";
        self.run(sql, (game, channel.id, channel.server)).map(drop)
    }

    /// Notes that the game is shared with a channel, and says whether it had been at this revision.
    pub fn note_sharing(
        &self,
        game: GameId,
        channel: Channel,
        revision: Revision,
    ) -> Result<Sighting> {
        let sql = "UPDATE openings SET shared_revision = ?1
                   WHERE game_id = ?2 AND channel_id = ?3 AND shared_revision IS NOT ?1";
        Ok(match self.run(sql, (revision, game, channel.id))? {
            0 => Sighting::Repeat,
            _ => Sighting::First,
        })
    }

    pub fn last_opened(&self, owner: UserId, channel: Channel) -> Result<Option<GameId>> {
        let sql = "SELECT g.id FROM games g CROSS JOIN openings o ON o.game_id = g.id
                   WHERE owner_id = ? AND NOT closed AND o.channel_id = ? ORDER BY o.id DESC LIMIT 1";
        self.first(sql, (owner, channel.id), only)
    }
}
