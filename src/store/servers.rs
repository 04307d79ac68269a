//! A server's settings and its welcome, and whether it has removed the bot.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::named_params;

use super::columns::{Stored, only};
use super::outages::is_heard;
use super::{Db, Locale, Result};
use crate::game::Minutes;
use crate::ids::RoleId;
use crate::ids::{ChannelId, ServerId};
use crate::puzzle::Board;

/// A server's stored settings. Whatever it has not set is `None`.
#[derive(Debug, Default)]
pub struct ServerRow {
    pub default_board: Option<Board>,
    pub default_minutes: Option<Minutes>,
    pub time_zone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub daily_hour: Option<i64>,
    pub daily_together: Option<bool>,
    pub language: Option<Locale>,
    pub announced_on: Option<Date>,
    pub announced_before: Option<Date>,
    pub announce_at: Option<Timestamp>,
    pub daily_role: Option<RoleId>,
    pub has_lost_role: bool,
    pub has_lost_channel: bool,
    pub podium_on: Option<Date>,
}

impl Db {
    pub fn server(&self, server: Option<ServerId>) -> Result<Option<ServerRow>> {
        self.first("SELECT * FROM servers WHERE id = ?", [server], |row| {
            Ok(ServerRow {
                default_board: row.get("default_board")?,
                default_minutes: row.get("default_minutes")?,
                time_zone: row.get("time_zone")?,
                daily_channel: row.get("daily_channel")?,
                daily_hour: row.get("daily_hour")?,
                daily_together: row.get("daily_together")?,
                language: row.get("language")?,
                announced_on: row.optional("announced_on")?,
                announced_before: row.optional("announced_before")?,
                announce_at: row.optional("announce_at")?,
                daily_role: row.get("daily_role")?,
                has_lost_role: row.get("has_lost_role")?,
                has_lost_channel: row.get("has_lost_channel")?,
                podium_on: row.optional("podium_on")?,
            })
        })
    }

    pub fn save_server(&self, server: ServerId, row: &ServerRow) -> Result<()> {
        self.run("INSERT OR IGNORE INTO servers (id) VALUES (?)", [server])?;
        let sql = "UPDATE servers SET default_board = :board, default_minutes = :minutes,
                time_zone = :time_zone, daily_channel = :daily_channel, daily_hour = :daily_hour,
                announced_on = :announced_on, announced_before = :announced_before,
                announce_at = :announce_at, daily_together = :daily_together, language = :language,
                       daily_role = :daily_role, has_lost_role = :has_lost_role,
                       has_lost_channel = :has_lost_channel, podium_on = :podium_on
            WHERE id = :id";
        let params = named_params! {
            ":id": server,
            ":board": row.default_board,
            ":minutes": row.default_minutes,
            ":time_zone": row.time_zone,
            ":daily_channel": row.daily_channel,
            ":daily_hour": row.daily_hour,
            ":daily_together": row.daily_together,
            ":language": row.language,
            ":announced_on": row.announced_on.map(Stored),
            ":announced_before": row.announced_before.map(Stored),
            ":announce_at": row.announce_at.map(Stored),
            ":daily_role": row.daily_role,
            ":has_lost_role": row.has_lost_role,
            ":has_lost_channel": row.has_lost_channel,
            ":podium_on": row.podium_on.map(Stored),
        };
        self.run(sql, params).map(drop)
    }

    /// The servers that are due to announce a daily, only where the players can be heard.
    pub fn announcements_due(&self, now: Timestamp, most: usize) -> Result<Vec<ServerId>> {
        let sql = concat!(
            "SELECT id FROM servers WHERE announce_at <= ?1 AND ",
            is_heard!("servers.id"),
            " LIMIT ?2"
        );
        self.all(sql, (Stored(now), Stored(most)), only)
    }

    pub fn announcements_after(&self, time: Timestamp, most: usize) -> Result<Vec<ServerId>> {
        let sql = "SELECT id FROM servers WHERE announce_at > ? LIMIT ?";
        self.all(sql, (Stored(time), Stored(most)), only)
    }

    /// Notes where a server's welcome goes. Says whether it has had none yet.
    pub fn claim_welcome(&self, server: ServerId, channel: ChannelId) -> Result<bool> {
        self.note_server_present(server)?;
        let sql = "UPDATE servers SET welcome_channel = ? WHERE id = ? AND welcome_channel IS NULL";
        Ok(self.run(sql, (channel, server))? > 0)
    }

    pub fn welcome_channel(&self, server: ServerId) -> Result<Option<ChannelId>> {
        Ok(self
            .first(
                "SELECT welcome_channel FROM servers WHERE id = ?",
                [server],
                only,
            )?
            .flatten())
    }

    pub fn has_removed_bot(&self, server: Option<ServerId>) -> Result<bool> {
        let sql = "SELECT 1 FROM servers WHERE id = ? AND removed_at IS NOT NULL";
        Ok(self.first(sql, [server], |_| Ok(()))?.is_some())
    }

    /// Notes that someone is using the bot in a server, which is therefore known and has not removed it.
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
}
