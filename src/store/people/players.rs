//! Players, and the help that they have seen.

use jiff::Timestamp;

use crate::game::PlayerId;
use crate::ids::{GameId, ServerId, UserId};
use crate::puzzle::Position;
use crate::store::columns::{Row, Stored, only, pegs};
use crate::store::{Db, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Ranked,
    Unranked,
}

/// A player who has not been forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRow {
    pub id: PlayerId,
    pub user: UserId,
    pub name: String,
}

/// Reads a player from `player_id`, `user_id` and `name`. Gives `None` for someone who has been forgotten.
pub(in crate::store) fn read_player(row: &Row) -> Result<Option<PlayerRow>> {
    let Some(user) = row.get("user_id")? else {
        return Ok(None);
    };
    Ok(Some(PlayerRow {
        id: row.get("player_id")?,
        user,
        name: row.get("name")?,
    }))
}

impl Db {
    pub fn find_player(&self, server: Option<ServerId>, user: UserId) -> Result<Option<PlayerId>> {
        // Only this spelling uses the index. `server_id IS ?` would read through the whole server.
        let sql =
            "SELECT id FROM players WHERE user_id = ? AND ifnull(server_id, 0) = ifnull(?, 0)";
        self.first(sql, (user, server), only)
    }

    /// Who a person is in a server. Adds them, or brings their name up to date unless it is empty.
    pub fn enrol(&self, server: Option<ServerId>, user: UserId, name: &str) -> Result<PlayerId> {
        if let Some(server) = server {
            self.note_server_present(server)?;
        }
        if let Some(player) = self.find_player(server, user)? {
            if !name.is_empty() {
                self.rename(player, name)?;
            }
            return Ok(player);
        }
        self.run(
            "INSERT INTO players (server_id, user_id, name) VALUES (?, ?, ?)",
            (server, user, name),
        )?;
        let player = PlayerId(self.last_id());
        self.restore_bars(player, server, user)?;
        Ok(player)
    }

    /// A player's name, as last seen in their server.
    pub fn name_of(&self, player: PlayerId) -> Result<Option<String>> {
        self.first("SELECT name FROM players WHERE id = ?", [player], only)
    }

    pub fn rename(&self, player: PlayerId, name: &str) -> Result<()> {
        let sql = "UPDATE players SET name = ?1 WHERE id = ?2 AND name != ?1";
        self.run(sql, (name, player)).map(drop)
    }

    pub fn ranked_players(&self, server: ServerId) -> Result<Vec<PlayerRow>> {
        let sql =
            "SELECT id AS player_id, user_id, name FROM players WHERE server_id = ? AND ranked";
        let players = self.all(sql, [server], read_player)?;
        Ok(players.into_iter().flatten().collect())
    }

    pub fn set_ranking(&self, player: PlayerId, ranking: Ranking) -> Result<()> {
        let ranked = ranking == Ranking::Ranked;
        self.run(
            "UPDATE players SET ranked = ? WHERE id = ?",
            (ranked, player),
        )
        .map(drop)
    }

    pub fn mark(&self, user: UserId, start: Position, until: Timestamp) -> Result<()> {
        let sql = "INSERT INTO marks VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET expires_at = max(expires_at, excluded.expires_at)";
        self.run(
            sql,
            (user, start.board(), pegs(start.canonical()), Stored(until)),
        )
        .map(drop)
    }

    /// Gives a person a mark that lasts until this game is restarted or closed.
    pub fn mark_for_attempt(&self, user: UserId, start: Position, game: GameId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO attempt_marks VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            (
                self.user_hash(user)?,
                start.board(),
                pegs(start.canonical()),
                game,
            ),
        )
        .map(drop)
    }

    pub fn is_marked(&self, user: UserId, start: Position, now: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM marks
                WHERE user_id = ?1 AND board = ?3 AND start_pegs = ?4 AND expires_at > ?5
            UNION ALL SELECT 1 FROM hashed_marks
                WHERE user_hash = ?2 AND board = ?3 AND start_pegs = ?4 AND expires_at > ?5
            UNION ALL SELECT 1 FROM attempt_marks
                WHERE user_hash = ?2 AND board = ?3 AND start_pegs = ?4";
        let hash = self.user_hash(user)?;
        let params = (
            user,
            hash,
            start.board(),
            pegs(start.canonical()),
            Stored(now),
        );
        Ok(self.first(sql, params, |_| Ok(()))?.is_some())
    }

    pub fn prune_marks(&self, now: Timestamp) -> Result<()> {
        self.run("DELETE FROM marks WHERE expires_at <= ?", [Stored(now)])?;
        self.run(
            "DELETE FROM hashed_marks WHERE expires_at <= ?",
            [Stored(now)],
        )?;
        Ok(())
    }
}
