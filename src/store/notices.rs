//! Making things happen once: events that were acted on, and notices that are still to be given.

use jiff::Timestamp;
use jiff::civil::Date;

use super::columns::{Columns, Stored};
use super::{Db, Error, Result};
use crate::game::{EventId, GameId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoticeId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Redraw(GameId),
    IdleMover(GameId),
    Daily(ServerId, Date),
}

impl Db {
    /// Says whether the event is new.
    pub fn note_event(&self, event: EventId, now: Timestamp) -> Result<bool> {
        Ok(self.run(
            "INSERT OR IGNORE INTO events VALUES (?, ?)",
            (event, Stored(now)),
        )? == 1)
    }

    /// Ids rise with time, so the oldest rows come first and need no index.
    pub fn prune_events(&self, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM events WHERE at < ? AND id IN (SELECT id FROM events ORDER BY id LIMIT 1000)";
        self.run(sql, [Stored(before)]).map(drop)
    }

    pub fn add_notice(
        &self,
        subject: Subject,
        now: Timestamp,
        expires_at: Timestamp,
    ) -> Result<()> {
        let (kind, game, server, date) = match subject {
            Subject::Redraw(game) => ("redraw", Some(game), None, None),
            Subject::IdleMover(game) => ("idle", Some(game), None, None),
            Subject::Daily(server, date) => ("daily", None, Some(server), Some(Stored(date))),
        };
        let sql = "INSERT INTO notices (kind, game_id, server_id, date, due_at, expires_at) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            (kind, game, server, date, Stored(now), Stored(expires_at)),
        )
        .map(drop)
    }

    pub fn notices_due(&self, now: Timestamp, most: usize) -> Result<Vec<(NoticeId, Subject)>> {
        self.run("DELETE FROM notices WHERE expires_at <= ?", [Stored(now)])?;
        let sql = "SELECT id, kind, game_id, server_id, date FROM notices WHERE due_at <= ? ORDER BY id LIMIT ?";
        self.all(sql, (Stored(now), Stored(most)), |row| {
            let mut c = Columns::of(row);
            let id = c.get()?;
            match (
                c.get::<String>()?.as_str(),
                c.get()?,
                c.get()?,
                c.optional()?,
            ) {
                ("redraw", Some(game), ..) => Ok((id, Subject::Redraw(game))),
                ("idle", Some(game), ..) => Ok((id, Subject::IdleMover(game))),
                ("daily", _, Some(server), Some(date)) => Ok((id, Subject::Daily(server, date))),
                _ => Err(Error::Invalid("notice")),
            }
        })
    }

    /// Holds a notice back until `retry_at`, and lets it live until `expires_by` at the latest.
    pub fn claim_notice(
        &self,
        id: NoticeId,
        retry_at: Timestamp,
        expires_by: Timestamp,
    ) -> Result<()> {
        let sql = "UPDATE notices SET due_at = ?, expires_at = min(expires_at, ?) WHERE id = ?";
        self.run(sql, (Stored(retry_at), Stored(expires_by), id))
            .map(drop)
    }

    pub fn delete_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM notices WHERE id = ?", [id]).map(drop)
    }
}
