//! A person's own settings, which hold in every server.

use jiff::{SignedDuration, Timestamp};

use crate::ids::UserId;
use crate::store::columns::Stored;
use crate::store::{Db, Result};

/// How long the preferences of someone who is a player nowhere are kept.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// Whether the person has been told what help does to their record, and has gone ahead.
    pub knows_help_cost: bool,
    pub wants_ping: bool,
    pub wants_text: bool,
}

impl Db {
    pub fn preferences(&self, user: UserId) -> Result<Preferences> {
        let stored = self.first(
            "SELECT * FROM preferences WHERE user_id = ?",
            [user],
            |row| {
                Ok(Preferences {
                    knows_help_cost: row.get("knows_help_cost")?,
                    wants_ping: row.get("wants_ping")?,
                    wants_text: row.get("wants_text")?,
                })
            },
        );
        Ok(stored?.unwrap_or_default())
    }

    pub fn set_preferences(&self, user: UserId, new: Preferences, now: Timestamp) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO preferences
            (user_id, knows_help_cost, wants_ping, wants_text, kept_until) VALUES (?, ?, ?, ?, ?)";
        self.run(
            sql,
            (
                user,
                new.knows_help_cost,
                new.wants_ping,
                new.wants_text,
                Stored(now + KEPT_FOR),
            ),
        )
        .map(drop)
    }

    pub fn prune_preferences(&self, now: Timestamp) -> Result<()> {
        let erase = "DELETE FROM preferences WHERE kept_until <= ?
            AND NOT EXISTS (SELECT 1 FROM players WHERE players.user_id = preferences.user_id)";
        self.run(erase, [Stored(now)])?;
        let keep = "UPDATE preferences SET kept_until = ? WHERE kept_until <= ?";
        self.run(keep, (Stored(now + KEPT_FOR), Stored(now)))
            .map(drop)
    }
}
