//! Each server's latest announcement of the daily puzzle.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::ids::{MessageId, ServerId};
use crate::place::Channel;
use crate::store::columns::{Stored, only};
use crate::store::outages::is_heard;
use crate::store::{Db, Result};

const UNKNOWN_COUNT: i64 = -1;

#[derive(Clone, Copy, Debug)]
pub struct PostedAnnouncement {
    pub channel: Channel,
    pub message: MessageId,
    pub date: Date,
    pub posted_at: Timestamp,
    /// How many solvers the announcement shows. After an edit that failed, that is not known.
    pub solvers: Option<usize>,
}

impl Db {
    /// Stores a server's latest announcement.
    /// It counts as outdated, since someone may have solved the puzzle while it was on its way.
    pub fn save_announcement(&self, posted: PostedAnnouncement, edit_at: Timestamp) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO announcements
                   (server_id, daily, channel_id, message_id, posted_at, solvers, edit_at, is_outdated)
                   VALUES (?, ?, ?, ?, ?, ?, ?, 1)";
        let params = (
            posted.channel.server,
            Stored(posted.date),
            posted.channel.id,
            posted.message,
            Stored(posted.posted_at),
            posted
                .solvers
                .map_or(UNKNOWN_COUNT, |solvers| solvers as i64),
            Stored(edit_at),
        );
        self.run(sql, params).map(drop)
    }

    pub fn announcement(&self, server: ServerId) -> Result<Option<PostedAnnouncement>> {
        self.first(
            "SELECT * FROM announcements WHERE server_id = ?",
            [server],
            |row| {
                Ok(PostedAnnouncement {
                    channel: Channel {
                        server: Some(server),
                        id: row.get("channel_id")?,
                    },
                    message: row.get("message_id")?,
                    date: row.stored("daily")?,
                    posted_at: row.stored("posted_at")?,
                    solvers: row.get::<i64>("solvers")?.try_into().ok(),
                })
            },
        )
    }

    /// Forgets how many solvers an announcement shows, so that its next edit is due even if the count is the same.
    pub fn forget_announced_count(&self, posted: PostedAnnouncement) -> Result<()> {
        let sql = "UPDATE announcements SET solvers = ?, is_outdated = 1 WHERE server_id = ? AND message_id = ?";
        self.run(sql, (UNKNOWN_COUNT, posted.channel.server, posted.message))
            .map(drop)
    }

    pub fn set_announcement_outdated(
        &self,
        server: Option<ServerId>,
        is_outdated: bool,
    ) -> Result<()> {
        let sql =
            "UPDATE announcements SET is_outdated = ?1 WHERE server_id = ?2 AND is_outdated != ?1";
        self.run(sql, (is_outdated, server)).map(drop)
    }

    /// The servers whose announcements are due an edit, only where the players can be heard.
    pub fn announcements_to_edit(&self, now: Timestamp, most: usize) -> Result<Vec<ServerId>> {
        let sql = concat!(
            "SELECT server_id FROM announcements WHERE is_outdated AND edit_at <= ?1 AND ",
            is_heard!("server_id"),
            " ORDER BY edit_at LIMIT ?2"
        );
        self.all(sql, (Stored(now), Stored(most)), only)
    }

    pub fn delete_announcement(&self, server: Option<ServerId>, message: MessageId) -> Result<()> {
        let sql = "DELETE FROM announcements WHERE server_id = ? AND message_id = ?";
        self.run(sql, (server, message)).map(drop)
    }
}
