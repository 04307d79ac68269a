//! A server's settings and seasons, and its erasure.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::columns::{Columns, Stored, only};
use super::{Db, Result};
use crate::game::{ChannelId, Minutes, ServerId};
use crate::puzzle::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: Board,
    pub limit: Minutes,
    pub time_zone: TimeZone,
    pub daily_channel: Option<ChannelId>,
    pub daily_hour: Hour,
    pub announced_on: Option<Date>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Board::default(),
            limit: Minutes::USUAL,
            time_zone: TimeZone::UTC,
            daily_channel: None,
            daily_hour: Hour(9),
            announced_on: None,
        }
    }
}

/// An hour of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(i8);

impl Hour {
    pub const LAST: Self = Self(23);

    pub fn new(hour: i64) -> Option<Self> {
        i8::try_from(hour)
            .ok()
            .filter(|hour| (0..=Self::LAST.0).contains(hour))
            .map(Self)
    }

    pub fn get(self) -> i8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub number: u32,
    pub(super) after_result: i64,
}

impl Default for Season {
    fn default() -> Self {
        Self {
            number: 1,
            after_result: 0,
        }
    }
}

impl Db {
    /// A direct message has the defaults.
    pub fn settings(&self, server: Option<ServerId>) -> Result<Settings> {
        let sql = "SELECT default_board, default_minutes, time_zone, daily_channel, daily_hour, announced_on
            FROM servers WHERE id = ?";
        let stored = self.first(sql, [server], |row| {
            let usual = Settings::default();
            Ok(Settings {
                board: row
                    .get::<_, Option<_>>("default_board")?
                    .unwrap_or(usual.board),
                limit: row
                    .get::<_, Option<_>>("default_minutes")?
                    .unwrap_or(usual.limit),
                time_zone: row
                    .get::<_, Option<String>>("time_zone")?
                    .and_then(|name| TimeZone::get(&name).ok())
                    .unwrap_or(usual.time_zone),
                daily_channel: row.get("daily_channel")?,
                daily_hour: row
                    .get::<_, Option<_>>("daily_hour")?
                    .unwrap_or(usual.daily_hour),
                announced_on: row.optional("announced_on")?,
            })
        })?;
        Ok(stored.unwrap_or_default())
    }

    pub fn save_settings(
        &self,
        server: ServerId,
        settings: &Settings,
        announce_at: Option<Timestamp>,
    ) -> Result<()> {
        self.note_server_present(server)?;
        self.run(
            "UPDATE servers SET default_board = ?, default_minutes = ?, time_zone = ?, daily_channel = ?, daily_hour = ?,
                announced_on = ?, announce_at = ? WHERE id = ?",
            (
                settings.board,
                settings.limit,
                settings.time_zone.iana_name(),
                settings.daily_channel,
                settings.daily_hour,
                settings.announced_on.map(Stored),
                announce_at.map(Stored),
                server,
            ),
        )
        .map(drop)
    }

    pub fn announcements_due(&self, now: Timestamp, most: usize) -> Result<Vec<ServerId>> {
        self.all(
            "SELECT id FROM servers WHERE announce_at <= ? LIMIT ?",
            (Stored(now), Stored(most)),
            only,
        )
    }

    pub fn season(&self, server: ServerId) -> Result<Season> {
        let sql = "SELECT number, after_result FROM seasons WHERE server_id = ? ORDER BY number DESC LIMIT 1";
        let latest = self.first(sql, [server], |row| {
            Ok(Season {
                number: row.get("number")?,
                after_result: row.get("after_result")?,
            })
        })?;
        Ok(latest.unwrap_or_default())
    }

    pub fn start_season(&self, server: ServerId, number: u32, now: Timestamp) -> Result<()> {
        self.note_server_present(server)?;
        let sql = "INSERT INTO seasons SELECT ?, ?, ?, ifnull(max(id), 0) FROM results";
        self.run(sql, (server, number, Stored(now))).map(drop)
    }

    /// Someone is using the bot there, so the server is known and has not removed it.
    pub(super) fn note_server_present(&self, server: ServerId) -> Result<()> {
        let sql = "INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at NOT NULL";
        self.run(sql, [server]).map(drop)
    }

    pub fn cancel_removal(&self, server: ServerId) -> Result<()> {
        self.run(
            "UPDATE servers SET removed_at = NULL WHERE id = ? AND removed_at IS NOT NULL",
            [server],
        )
        .map(drop)
    }

    pub fn note_removal(&self, server: ServerId, now: Timestamp) -> Result<()> {
        self.run(
            "UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL",
            (Stored(now), server),
        )
        .map(drop)
    }

    pub fn servers(&self) -> Result<Vec<ServerId>> {
        self.all("SELECT id FROM servers", (), only)
    }

    /// Erases one such server, and all that hangs from it. One at a time keeps the writer free.
    pub fn erase_a_server(&self, removed_before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM servers WHERE id IN (SELECT id FROM servers WHERE removed_at <= ? LIMIT 1)";
        self.run(sql, [Stored(removed_before)]).map(drop)
    }
}
