//! How the project's types are written in columns.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use super::games::{ClockKind, IdleKind};
use super::notices::SubjectKind;
use super::{ChannelId, Edition, EventId, GameId, MessageId, NoticeId, Result, ServerId, UserId};
use crate::game::{AttemptNumber, HintStage, Minutes, PlayerId, Revision, Seats};
use crate::puzzle::{Board, Named, Position, Puzzle};

/// A time, a date or a count. SQLite's traits cannot be put on another crate's types directly.
pub(super) struct Stored<T>(pub T);

macro_rules! column {
    ($($type:ty),+ : $sql:ty, $write:expr, $read:expr) => {$(
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let write: fn(&Self) -> $sql = $write;
                Ok(write(self).into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                let read: fn(ValueRef<'_>) -> Option<Self> = $read;
                read(value).ok_or(FromSqlError::InvalidType)
            }
        }
    )+};
}

column!(
    UserId, ServerId, ChannelId, MessageId, EventId, PlayerId, GameId, Revision, Edition, AttemptNumber, NoticeId: i64,
    |id| id.0.cast_signed(),
    |value| Some(Self(value.as_i64().ok()?.cast_unsigned()))
);
column!(Minutes, Seats: i64, |number| number.get().into(), |value| Self::new(value.as_i64().ok()?));
column!(Board, HintStage, ClockKind, IdleKind, SubjectKind: &'static str, |named| named.name(), |value| {
    Self::ALL.iter().copied().find(|named| value.as_str() == Ok(named.name()))
});
column!(Stored<Timestamp>: i64, |time| time.0.as_millisecond(), |value| {
    Timestamp::from_millisecond(value.as_i64().ok()?).ok().map(Stored)
});
column!(Stored<Date>: String, |date| date.0.to_string(), |value| value.as_str().ok()?.parse().ok().map(Stored));
column!(Stored<usize>: i64, |count| count.0 as i64, |value| value.as_i64().ok()?.try_into().ok().map(Stored));

pub(super) fn pegs(position: Position) -> i64 {
    position.bits().cast_signed()
}

/// Reads, by name, the columns that `Row::get` cannot.
pub(super) trait Columns {
    fn stored<T>(&self, column: &str) -> Result<T>
    where
        Stored<T>: FromSql;

    fn optional<T>(&self, column: &str) -> Result<Option<T>>
    where
        Stored<T>: FromSql;

    /// From `board` and `start_pegs`.
    fn puzzle(&self) -> Result<Puzzle>;
}

impl Columns for Row<'_> {
    fn stored<T>(&self, column: &str) -> Result<T>
    where
        Stored<T>: FromSql,
    {
        let Stored(value) = self.get(column)?;
        Ok(value)
    }

    fn optional<T>(&self, column: &str) -> Result<Option<T>>
    where
        Stored<T>: FromSql,
    {
        let value: Option<Stored<T>> = self.get(column)?;
        Ok(value.map(|Stored(value)| value))
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let pegs: i64 = self.get("start_pegs")?;
        let start = Position::from_bits(self.get("board")?, pegs.cast_unsigned());
        Ok(Puzzle::new(start))
    }
}

/// Reads a row of one column.
pub(super) fn only<T: FromSql>(row: &Row) -> Result<T> {
    Ok(row.get(0)?)
}
