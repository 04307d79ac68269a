//! People who play in a browser, with no account.

use jiff::{SignedDuration, Timestamp};

use crate::ids::{GameId, TableId, UserId};
use crate::store::columns::{Stored, only};
use crate::store::{Db, Result, SecretHash};

/// A visit is noted this often at most, which spares most of them a write.
const SEEN_EVERY: SignedDuration = SignedDuration::from_hours(24);

impl Db {
    pub fn guest(&self, browser: SecretHash) -> Result<Option<UserId>> {
        self.first(
            "SELECT user_id FROM guests WHERE browser_hash = ?",
            [browser],
            only,
        )
    }

    /// Stores a browser as a guest, unless it is known already.
    pub fn add_guest(&self, browser: SecretHash, user: UserId, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO guests VALUES (?, ?, ?, NULL) ON CONFLICT (browser_hash) DO NOTHING";
        self.run(sql, (user, browser, Stored(now))).map(drop)
    }

    pub fn note_visit(&self, browser: SecretHash, now: Timestamp) -> Result<()> {
        let sql = "UPDATE guests SET seen_at = ? WHERE browser_hash = ? AND seen_at < ?";
        self.run(sql, (Stored(now), browser, Stored(now - SEEN_EVERY)))
            .map(drop)
    }

    pub fn guest_absent_since(&self, since: Timestamp) -> Result<Option<UserId>> {
        let sql = "SELECT user_id FROM guests WHERE seen_at < ? LIMIT 1";
        self.first(sql, [Stored(since - SEEN_EVERY)], only)
    }

    pub fn own_table(&self, guest: UserId) -> Result<Option<TableId>> {
        Ok(self
            .first(
                "SELECT own_table FROM guests WHERE user_id = ?",
                [guest],
                only,
            )?
            .flatten())
    }

    pub fn set_own_table(&self, guest: UserId, table: Option<TableId>) -> Result<()> {
        self.run(
            "UPDATE guests SET own_table = ? WHERE user_id = ?",
            (table, guest),
        )
        .map(drop)
    }

    /// Of the tables where a guest sits or has lost their seat while away, the one at which something happened last.
    pub fn latest_table(&self, guest: UserId) -> Result<Option<TableId>> {
        let sql = "SELECT table_id FROM games WHERE NOT closed AND id IN (
                       SELECT game_id FROM players JOIN participants ON player_id = id WHERE user_id = ?1 AND seat NOT NULL
                       UNION ALL SELECT game_id FROM absentees WHERE user_id = ?1)
                   ORDER BY touched_at DESC LIMIT 1";
        self.first(sql, [guest], only)
    }

    pub fn set_table_name(&self, table: TableId, guest: UserId, name: &str) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO table_names VALUES (?, ?, ?)",
            (table, guest, name),
        )
        .map(drop)
    }

    pub fn add_absentee(&self, game: GameId, guest: UserId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO absentees VALUES (?, ?)",
            (game, guest),
        )
        .map(drop)
    }

    pub fn remove_absentee(&self, game: GameId, guest: UserId) -> Result<()> {
        self.run(
            "DELETE FROM absentees WHERE game_id = ? AND user_id = ?",
            (game, guest),
        )
        .map(drop)
    }

    pub fn is_absentee(&self, game: GameId, guest: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM absentees WHERE game_id = ? AND user_id = ?";
        Ok(self.first(sql, (game, guest), |_| Ok(()))?.is_some())
    }
}
