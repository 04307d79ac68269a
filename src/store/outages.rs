//! When the bot could not hear which servers, and what a clock that ran ahead has left behind.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

use super::columns::Stored;
use super::{Db, Result};
use crate::ids::ServerId;
use crate::place::Shard;

/// SQL for "no outage has covered this server since the time `?1`".
macro_rules! is_heard {
    ($server:literal) => {
        concat!(
            "NOT EXISTS (SELECT 1 FROM outages WHERE (ended_at IS NULL OR ended_at > ?1)
                AND (ifnull(",
            $server,
            ", 0) >> 22) % shards = shard)"
        )
    };
}

pub(super) use is_heard;

impl Db {
    pub fn ticked_at(&self) -> Result<Option<Timestamp>> {
        let sql = "SELECT ticked_at FROM installation";
        Ok(self
            .first(sql, (), |row| row.optional("ticked_at"))?
            .flatten())
    }

    pub fn set_ticked_at(&self, now: Timestamp) -> Result<()> {
        self.run("UPDATE installation SET ticked_at = ?", [Stored(now)])
            .map(drop)
    }

    pub fn silent_shards(&self) -> Result<Vec<Shard>> {
        let sql = "SELECT shard, shards FROM outages WHERE ended_at IS NULL";
        self.all(sql, (), |row| {
            Ok(Shard {
                index: row.get("shard")?,
                count: row.get("shards")?,
            })
        })
    }

    pub fn add_outage(
        &self,
        shard: Shard,
        began_at: Timestamp,
        ended_at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = "INSERT INTO outages (shard, shards, began_at, ended_at) VALUES (?, ?, ?, ?)";
        self.run(
            sql,
            (
                shard.index,
                shard.count,
                Stored(began_at),
                ended_at.map(Stored),
            ),
        )
        .map(drop)
    }

    pub fn end_outage(&self, shard: Shard, now: Timestamp) -> Result<()> {
        let sql =
            "UPDATE outages SET ended_at = ? WHERE ended_at IS NULL AND shard = ? AND shards = ?";
        self.run(sql, (Stored(now), shard.index, shard.count))
            .map(drop)
    }

    /// The outages that covered a server at some time within `span`. One that still lasts ends with the span.
    pub fn outages(
        &self,
        server: Option<ServerId>,
        span: Range<Timestamp>,
    ) -> Result<Vec<Range<Timestamp>>> {
        let mut outages = Vec::new();
        let sql = "SELECT * FROM outages WHERE ended_at IS NULL OR ended_at > ?";
        self.each(sql, [Stored(span.start)], |row| {
            let shard = Shard {
                index: row.get("shard")?,
                count: row.get("shards")?,
            };
            if shard.serves(server) {
                outages
                    .push(row.stored("began_at")?..row.optional("ended_at")?.unwrap_or(span.end));
            }
            Ok(())
        })?;
        Ok(outages)
    }

    /// The first shard's outages that ended after this time. Each time that onepeg was not running is one.
    pub fn ended_outages(&self, after: Timestamp) -> Result<Vec<Range<Timestamp>>> {
        let sql = "SELECT began_at, ended_at FROM outages WHERE ended_at > ? AND shard = 0";
        self.all(sql, [Stored(after)], |row| {
            Ok(row.stored("began_at")?..row.stored("ended_at")?)
        })
    }

    /// Drops the outages up to this length that ended before this time.
    pub fn prune_outages(&self, longest: SignedDuration, ended_before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM outages WHERE ended_at < ? AND ended_at - began_at <= ?";
        self.run(sql, (Stored(ended_before), longest.as_millis() as i64))
            .map(drop)
    }

    /// Gives each game's timers what they had left before the clock leapt ahead by `leap`.
    pub fn postpone_timers(&self, leap: SignedDuration) -> Result<()> {
        for sql in [
            "UPDATE games SET clock_millis = clock_millis + iif(clock = 'running', ?1, 0),
                idle_since = idle_since + ?1, due_at = due_at + ?1 WHERE due_at NOT NULL",
            "UPDATE notices SET due_at = due_at + ?1, expires_at = expires_at + ?1",
        ] {
            self.run(sql, [leap.as_millis() as i64])?;
        }
        Ok(())
    }

    /// Brings back to `now` whatever was stored as having happened later, after the clock has gone back by `leap`.
    pub fn rewind(
        &self,
        now: Timestamp,
        leap: SignedDuration,
        mark_lasts: SignedDuration,
    ) -> Result<()> {
        let sql = "UPDATE games SET due_at = ?1, clock_millis = min(clock_millis - ?2, ?1 + minutes * 60000)
                   WHERE clock = 'running'";
        self.run(sql, (Stored(now), leap.as_millis() as i64))?;
        for sql in [
            "UPDATE games SET idle_since = ?1, due_at = ?1 WHERE idle_since > ?1",
            "UPDATE games SET due_at = ?1 WHERE due_at > ?1 + 86400000",
            "UPDATE games SET touched_at = ?1 WHERE touched_at > ?1",
            "UPDATE games SET finished_at = ?1 WHERE finished_at > ?1",
            "UPDATE servers SET removed_at = ?1 WHERE removed_at > ?1",
            "UPDATE events SET at = ?1 WHERE at > ?1",
            "DELETE FROM passes WHERE expires_at > ?1 + 86400000",
            "DELETE FROM notices WHERE kind = 'daily' AND date > date(?1 / 1000, 'unixepoch', '+1 day')",
            "UPDATE notices SET expires_at = ?1 + expires_at - due_at, due_at = ?1 WHERE due_at > ?1",
            "DELETE FROM outages WHERE began_at > ?1",
            "UPDATE outages SET ended_at = ?1 WHERE ended_at > ?1",
        ] {
            self.run(sql, [Stored(now)])?;
        }
        for table in ["marks", "hashed_marks"] {
            let sql = format!("UPDATE {table} SET expires_at = ?1 WHERE expires_at > ?1");
            self.run(&sql, [Stored(now + mark_lasts)])?;
        }
        Ok(())
    }
}
