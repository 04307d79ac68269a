//! How the project's types are written in columns.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use super::{Hour, NoticeId, Result};
use crate::game::{
    AttemptNumber, ChannelId, Edition, EventId, GameId, HintStage, MessageId, Minutes, PlayerId,
    Revision, Seats, ServerId, UserId,
};
use crate::puzzle::{Board, Named, Position};

/// A time, a date or a set of pegs. SQLite's traits cannot be put on another crate's types directly.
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
column!(Minutes, Seats, Hour: i64, |number| number.get().into(), |value| Self::new(value.as_i64().ok()?));
column!(Board, HintStage: &'static str, |named| named.name(), |value| {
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

/// Reads a row's columns from left to right.
pub(super) struct Columns<'a> {
    row: &'a Row<'a>,
    index: usize,
}

impl<'a> Columns<'a> {
    pub fn of(row: &'a Row<'a>) -> Self {
        Self { row, index: 0 }
    }

    pub fn get<T: FromSql>(&mut self) -> Result<T> {
        self.index += 1;
        Ok(self.row.get(self.index - 1)?)
    }

    pub fn stored<T>(&mut self) -> Result<T>
    where
        Stored<T>: FromSql,
    {
        self.get().map(|Stored(value)| value)
    }

    pub fn optional<T>(&mut self) -> Result<Option<T>>
    where
        Stored<T>: FromSql,
    {
        Ok(self.get::<Option<Stored<T>>>()?.map(|Stored(value)| value))
    }

    /// Two columns: the board and its pegs.
    pub fn position(&mut self) -> Result<Position> {
        Ok(Position::from_bits(
            self.get()?,
            self.get::<i64>()?.cast_unsigned(),
        ))
    }
}

/// Reads a row of one column.
pub(super) fn only<T: FromSql>(row: &Row) -> Result<T> {
    Ok(row.get(0)?)
}
