//! The links that let a browser into a game: invites to a web table, and passes from Discord.

use jiff::Timestamp;

use crate::ids::{GameId, UserId};
use crate::place::Place;
use crate::store::columns::{Stored, only, sql_column};
use crate::store::{Db, Result};

pub type Salt = [u8; 16];

/// As whom a browser may play, and where.
pub struct PassRow {
    pub user: UserId,
    pub name: String,
    /// Where the link was asked for.
    pub place: Place,
    pub game: GameId,
}

/// What is stored in a secret's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SecretHash(pub [u8; 32]);

sql_column!(SecretHash: Vec<u8>, |hash| hash.0.into(), |value| value.as_blob().ok()?.try_into().ok().map(Self));

impl Db {
    pub fn invite_salt(&self, game: GameId, maker: UserId) -> Result<Option<Salt>> {
        self.first(
            "SELECT salt FROM invites WHERE game_id = ? AND user_id = ?",
            (game, maker),
            only,
        )
    }

    pub fn add_invite(
        &self,
        game: GameId,
        maker: UserId,
        salt: Salt,
        link: SecretHash,
    ) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO invites VALUES (?, ?, ?, ?)",
            (game, maker, salt, link),
        )
        .map(drop)
    }

    pub fn has_invite(&self, game: GameId, link: SecretHash) -> Result<bool> {
        let sql = "SELECT 1 FROM invites WHERE game_id = ? AND link_hash = ?";
        Ok(self.first(sql, (game, link), |_| Ok(()))?.is_some())
    }

    pub fn has_any_invite(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT 1 FROM invites WHERE game_id = ?";
        Ok(self.first(sql, [game], |_| Ok(()))?.is_some())
    }

    pub fn void_invites(&self, game: GameId) -> Result<()> {
        self.run("DELETE FROM absentees WHERE game_id = ?", [game])?;
        self.run("DELETE FROM invites WHERE game_id = ?", [game])
            .map(drop)
    }

    /// Stores a pass, in place of the person's earlier one.
    pub fn add_pass(&self, pass: &PassRow, link: SecretHash, expires_at: Timestamp) -> Result<()> {
        let PassRow {
            user,
            name,
            place,
            game,
        } = pass;
        if let Some(server) = place.server() {
            self.note_server_present(server)?;
        }
        let sql = "INSERT OR REPLACE INTO passes VALUES (?, ?, ?, ?, ?, ?, NULL, ?, ?)";
        self.run(
            sql,
            (
                user,
                name,
                place.server(),
                place.chat().map(|channel| channel.id),
                game,
                link,
                Stored(expires_at),
                place.is_outside(),
            ),
        )
        .map(drop)
    }

    /// Ties a link that is unspent to a browser, in place of any pass that the browser had.
    pub fn spend_link(
        &self,
        link: SecretHash,
        browser: SecretHash,
        now: Timestamp,
        until: Timestamp,
    ) -> Result<()> {
        let sql = "UPDATE OR REPLACE passes SET browser_hash = ?, expires_at = ?
            WHERE link_hash = ? AND browser_hash IS NULL AND expires_at > ?";
        self.run(sql, (browser, Stored(until), link, Stored(now)))
            .map(drop)
    }

    /// The pass that a browser holds. With a `link`, it counts only if it came from that link.
    pub fn pass(
        &self,
        browser: SecretHash,
        link: Option<SecretHash>,
        now: Timestamp,
    ) -> Result<Option<PassRow>> {
        let sql = "SELECT * FROM passes
            WHERE browser_hash = ? AND link_hash = ifnull(?, link_hash) AND expires_at > ?";
        self.first(sql, (browser, link, Stored(now)), |row| {
            Ok(PassRow {
                user: row.get("user_id")?,
                name: row.get("name")?,
                place: row.chat_place()?,
                game: row.get("game_id")?,
            })
        })
    }

    pub fn void_pass(&self, game: GameId, user: UserId) -> Result<()> {
        self.run(
            "DELETE FROM passes WHERE game_id = ? AND user_id = ?",
            (game, user),
        )
        .map(drop)
    }

    pub fn void_pass_of(&self, browser: SecretHash) -> Result<()> {
        self.run("DELETE FROM passes WHERE browser_hash = ?", [browser])
            .map(drop)
    }

    pub fn prune_passes(&self, now: Timestamp) -> Result<()> {
        self.run("DELETE FROM passes WHERE expires_at <= ?", [Stored(now)])
            .map(drop)
    }

    /// Makes a game's links lead to the next, when its team has gone on to another puzzle.
    pub fn hand_links_on(&self, from: GameId, to: GameId) -> Result<()> {
        for sql in [
            "UPDATE invites SET game_id = ? WHERE game_id = ?",
            "UPDATE absentees SET game_id = ? WHERE game_id = ?",
            "UPDATE passes SET game_id = ? WHERE game_id = ?",
        ] {
            self.run(sql, (to, from))?;
        }
        Ok(())
    }
}
