//! Making things happen once: events that were acted on, and notices that are still to be given.

use jiff::Timestamp;
use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use super::columns::{Stored, named_column};
use super::outages::is_heard;
use super::{Db, Result};
use crate::ids::{EventId, GameId, NoticeId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Redraw(GameId),
    IdleMover(GameId),
    Turn(GameId),
    Daily(ServerId, Date),
    /// The count of solvers in the server's announcement.
    Recount(ServerId),
    /// The podium of the week that began on this Monday.
    Podium(ServerId, Date),
    Welcome(ServerId),
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum SubjectKind {
    Redraw,
    Idle,
    Turn,
    Daily,
    Recount,
    Podium,
    Welcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    First,
    Repeat,
}

pub struct NoticeRow {
    pub id: NoticeId,
    pub subject: Subject,
}

named_column!(SubjectKind);

impl Db {
    pub fn note_event(&self, event: EventId, now: Timestamp) -> Result<Sighting> {
        let sql = "INSERT OR IGNORE INTO events VALUES (?, ?)";
        Ok(match self.run(sql, (event, Stored(now)))? {
            0 => Sighting::Repeat,
            _ => Sighting::First,
        })
    }

    /// Drops up to a thousand of the events from before this time.
    /// Ids rise with time, so the oldest rows come first and need no index.
    pub fn prune_events(&self, before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM events WHERE at < ? AND id IN (SELECT id FROM events ORDER BY id LIMIT 1000)";
        self.run(sql, [Stored(before)]).map(drop)
    }

    pub fn add_notice(
        &self,
        subject: Subject,
        due_at: Timestamp,
        expires_at: Timestamp,
    ) -> Result<()> {
        let (kind, game, server, date) = match subject {
            Subject::Redraw(game) => (SubjectKind::Redraw, Some(game), None, None),
            Subject::IdleMover(game) => (SubjectKind::Idle, Some(game), None, None),
            Subject::Turn(game) => (SubjectKind::Turn, Some(game), None, None),
            Subject::Welcome(server) => (SubjectKind::Welcome, None, Some(server), None),
            Subject::Podium(server, monday) => (
                SubjectKind::Podium,
                None,
                Some(server),
                Some(Stored(monday)),
            ),
            Subject::Recount(server) => (SubjectKind::Recount, None, Some(server), None),
            Subject::Daily(server, date) => {
                (SubjectKind::Daily, None, Some(server), Some(Stored(date)))
            }
        };
        let sql = "INSERT INTO notices (kind, game_id, server_id, date, due_at, expires_at) VALUES (?, ?, ?, ?, ?, ?)";
        self.run(
            sql,
            (kind, game, server, date, Stored(due_at), Stored(expires_at)),
        )
        .map(drop)
    }

    pub fn has_redraw_due(&self, game: GameId, by: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM notices WHERE kind = ? AND game_id = ? AND due_at <= ?";
        let params = (SubjectKind::Redraw, game, Stored(by));
        Ok(self.first(sql, params, |_| Ok(()))?.is_some())
    }

    pub fn notices_due(&self, now: Timestamp, most: usize) -> Result<Vec<NoticeRow>> {
        self.run("DELETE FROM notices WHERE expires_at <= ?", [Stored(now)])?;
        let sql = concat!(
            "SELECT n.id, kind, game_id, n.server_id, date
            FROM notices n LEFT JOIN games g ON g.id = game_id WHERE n.due_at <= ?1 AND ",
            is_heard!("ifnull(n.server_id, g.server_id)"),
            " ORDER BY n.id LIMIT ?2"
        );
        self.all(sql, (Stored(now), Stored(most)), |row| {
            let subject = match row.get("kind")? {
                SubjectKind::Redraw => Subject::Redraw(row.get("game_id")?),
                SubjectKind::Idle => Subject::IdleMover(row.get("game_id")?),
                SubjectKind::Turn => Subject::Turn(row.get("game_id")?),
                SubjectKind::Welcome => Subject::Welcome(row.get("server_id")?),
                SubjectKind::Podium => Subject::Podium(row.get("server_id")?, row.stored("date")?),
                SubjectKind::Recount => Subject::Recount(row.get("server_id")?),
                SubjectKind::Daily => Subject::Daily(row.get("server_id")?, row.stored("date")?),
            };
            Ok(NoticeRow {
                id: row.get("id")?,
                subject,
            })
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

    pub fn delete_turn_notices(&self, game: GameId) -> Result<()> {
        let sql = "DELETE FROM notices WHERE kind = ? AND game_id = ?";
        self.run(sql, (SubjectKind::Turn, game)).map(drop)
    }

    pub fn delete_notice(&self, id: NoticeId) -> Result<()> {
        self.run("DELETE FROM notices WHERE id = ?", [id]).map(drop)
    }
}
