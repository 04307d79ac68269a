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
            "SELECT user_id FROM browsers WHERE hash = ?",
            [browser],
            only,
        )
    }

    /// The guest that a browser is. One that is not known yet is stored as `newcomer`.
    pub fn add_guest(
        &self,
        browser: SecretHash,
        newcomer: UserId,
        now: Timestamp,
    ) -> Result<UserId> {
        if let Some(known) = self.guest(browser)? {
            return Ok(known);
        }
        self.run(
            "INSERT INTO guests VALUES (?, ?, NULL)",
            (newcomer, Stored(now)),
        )?;
        self.set_browser(browser, newcomer)?;
        Ok(newcomer)
    }

    /// Makes a browser this guest's, whoever's it was before.
    pub fn set_browser(&self, browser: SecretHash, guest: UserId) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO browsers VALUES (?, ?)",
            (browser, guest),
        )
        .map(drop)
    }

    pub fn has_browser(&self, guest: UserId) -> Result<bool> {
        let sql = "SELECT 1 FROM browsers WHERE user_id = ?";
        Ok(self.first(sql, [guest], |_| Ok(()))?.is_some())
    }

    /// Stores a guest's link for another device, in place of their earlier one.
    pub fn add_device_link(
        &self,
        guest: UserId,
        link: SecretHash,
        expires_at: Timestamp,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO device_links VALUES (?, ?, ?)";
        self.run(sql, (guest, link, Stored(expires_at))).map(drop)
    }

    /// Erases a link for another device, and says whose it was if it still held.
    pub fn spend_device_link(&self, link: SecretHash, now: Timestamp) -> Result<Option<UserId>> {
        let sql =
            "DELETE FROM device_links WHERE link_hash = ? AND expires_at > ? RETURNING user_id";
        self.first(sql, (link, Stored(now)), only)
    }

    pub fn prune_device_links(&self, now: Timestamp) -> Result<()> {
        self.run(
            "DELETE FROM device_links WHERE expires_at <= ?",
            [Stored(now)],
        )
        .map(drop)
    }

    pub fn note_visit(&self, browser: SecretHash, now: Timestamp) -> Result<()> {
        let sql = "UPDATE guests SET seen_at = ?
            WHERE user_id = (SELECT user_id FROM browsers WHERE hash = ?) AND seen_at < ?";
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

    /// Of a guest's open games but for their own dailies and levels, the one that was touched last.
    /// That may be at a table where the guest has lost their seat while away.
    pub fn latest_free_game(&self, guest: UserId) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE NOT closed AND id IN (
                SELECT game_id FROM players JOIN participants ON player_id = id WHERE user_id = ?1 AND seat NOT NULL
                UNION ALL SELECT game_id FROM absentees WHERE user_id = ?1)
            AND (table_id NOT NULL OR (daily IS NULL AND level IS NULL))
            ORDER BY touched_at DESC, id DESC LIMIT 1";
        self.first(sql, [guest], only)
    }

    /// The tables where a guest sits and the puzzles of their own that they have not finished, the tables first.
    pub fn games_to_go_back_to(&self, guest: UserId, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT g.id FROM players p JOIN participants ON player_id = p.id JOIN games g ON g.id = game_id
            WHERE user_id = ? AND seat NOT NULL AND NOT closed
            AND (table_id NOT NULL OR (daily IS NULL AND level IS NULL AND played > 0 AND finished_at IS NULL))
            ORDER BY table_id IS NULL, touched_at DESC LIMIT ?";
        self.all(sql, (guest, Stored(most)), only)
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
