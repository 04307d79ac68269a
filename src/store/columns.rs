//! How the project's types are written in columns.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use super::games::{ClockKind, IdleKind, OriginKind};
use super::notices::SubjectKind;
use super::{
    ChannelId, Edition, EventId, GameId, Locale, MessageId, NoticeId, Result, SecretHash, ServerId,
    TableId, Trace, UserId,
};
use crate::game::{AttemptNumber, HintStage, Minutes, PlayerId, Revision, Seats};
use crate::puzzle::{Board, Hole, Level, Named, Position, Verdict};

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
    UserId, ServerId, ChannelId, MessageId, EventId, PlayerId, GameId, Revision, Edition, AttemptNumber, NoticeId, TableId: i64,
    |id| id.0.cast_signed(),
    |value| Some(Self(value.as_i64().ok()?.cast_unsigned()))
);
column!(Hole: i64, |hole| hole.number().into(), |value| Self::new(value.as_i64().ok()?.try_into().ok()?));
column!(Level, Minutes, Seats: i64, |number| number.get().into(), |value| Self::new(value.as_i64().ok()?));
column!(Board, HintStage, ClockKind, IdleKind, OriginKind, SubjectKind, Trace, Verdict: &'static str, |named| named.name(), |value| {
    Self::ALL.iter().copied().find(|named| value.as_str() == Ok(named.name()))
});
column!(Locale: String, |locale| locale.as_str().into(), |value| Self::new(value.as_str().ok()?));
column!(SecretHash: Vec<u8>, |hash| hash.0.into(), |value| value.as_blob().ok()?.try_into().ok().map(Self));
column!(Stored<Timestamp>: i64, |time| time.0.as_millisecond(), |value| {
    Timestamp::from_millisecond(value.as_i64().ok()?).ok().map(Stored)
});
column!(Stored<Date>: String, |date| date.0.to_string(), |value| value.as_str().ok()?.parse().ok().map(Stored));
column!(Stored<usize>: i64, |count| count.0 as i64, |value| value.as_i64().ok()?.try_into().ok().map(Stored));

pub(super) fn pegs(position: Position) -> i64 {
    position.bits().cast_signed()
}

/// A row whose columns are read by name.
pub(super) struct Row<'a> {
    pub values: &'a rusqlite::Row<'a>,
    /// Asked of SQLite once for a query.
    /// Asking for each value more than doubles a leaderboard's time.
    pub names: &'a [String],
}

impl Row<'_> {
    pub fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        let index = self.names.iter().position(|name| name == column);
        let index = index.ok_or_else(|| rusqlite::Error::InvalidColumnName(column.into()))?;
        Ok(self.values.get(index)?)
    }

    pub fn stored<T>(&self, column: &str) -> Result<T>
    where
        Stored<T>: FromSql,
    {
        let Stored(value) = self.get(column)?;
        Ok(value)
    }

    pub fn optional<T>(&self, column: &str) -> Result<Option<T>>
    where
        Stored<T>: FromSql,
    {
        let value: Option<Stored<T>> = self.get(column)?;
        Ok(value.map(|Stored(value)| value))
    }

    /// From `board` and `start_pegs`.
    pub fn start(&self) -> Result<Position> {
        let pegs: i64 = self.get("start_pegs")?;
        Ok(Position::from_bits(
            self.get("board")?,
            pegs.cast_unsigned(),
        ))
    }
}

/// Reads a row of one column.
pub(super) fn only<T: FromSql>(row: &Row) -> Result<T> {
    Ok(row.values.get(0)?)
}
