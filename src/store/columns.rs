//! How the project's types are written in columns.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::types::FromSql;

use super::Result;
use crate::game::{AttemptNumber, HintStage, Minutes, PlayerId, Revision, Seats};
use crate::ids::RoleId;
use crate::ids::{
    ChannelId, Edition, EventId, GameId, MessageId, NoticeId, ServerId, TableId, UserId,
};
use crate::place::{Channel, Place};
use crate::puzzle::Stars;
use crate::puzzle::{Board, ExplanationKind, Hole, Level, Position, Verdict};

/// A time, a date or a count. SQLite's traits cannot be put on another crate's types directly.
pub(super) struct Stored<T>(pub T);

/// Stores each of these types as a value of SQL, by a function that writes it and one that reads it.
macro_rules! sql_column {
    ($($type:ty),+ : $sql:ty, $write:expr, $read:expr) => {$(
        impl rusqlite::ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<rusqlite::types::ToSqlOutput<'_>> {
                let write: fn(&Self) -> $sql = $write;
                Ok(write(self).into())
            }
        }

        impl rusqlite::types::FromSql for $type {
            fn column_result(value: rusqlite::types::ValueRef<'_>) -> rusqlite::types::FromSqlResult<Self> {
                let read: fn(rusqlite::types::ValueRef<'_>) -> Option<Self> = $read;
                read(value).ok_or(rusqlite::types::FromSqlError::InvalidType)
            }
        }
    )+};
}

/// Stores each of these types by its name.
macro_rules! named_column {
    ($($type:ty),+) => {
        $crate::store::columns::sql_column!($($type),+: &'static str, |named| $crate::puzzle::Named::name(*named), |value| {
            <Self as $crate::puzzle::Named>::ALL.iter().copied().find(|&named| value.as_str() == Ok($crate::puzzle::Named::name(named)))
        });
    };
}
pub(super) use {named_column, sql_column};

sql_column!(
    UserId, ServerId, ChannelId, MessageId, EventId, PlayerId, GameId, Revision, Edition, AttemptNumber, NoticeId, TableId, RoleId: i64,
    |id| id.0.cast_signed(),
    |value| Some(Self(value.as_i64().ok()?.cast_unsigned()))
);
sql_column!(Hole: i64, |hole| hole.number().into(), |value| Self::new(value.as_i64().ok()?.try_into().ok()?));
sql_column!(Level, Minutes, Seats, Stars: i64, |number| number.get().into(), |value| Self::new(value.as_i64().ok()?));
sql_column!(Board: String, |board| board.key(), |value| Self::of_key(value.as_str().ok()?));
named_column!(ExplanationKind, HintStage, Verdict);
sql_column!(Stored<Timestamp>: i64, |time| time.0.as_millisecond(), |value| {
    Timestamp::from_millisecond(value.as_i64().ok()?).ok().map(Stored)
});
sql_column!(Stored<Date>: String, |date| date.0.to_string(), |value| value.as_str().ok()?.parse().ok().map(Stored));
sql_column!(Stored<usize>: i64, |count| count.0 as i64, |value| value.as_i64().ok()?.try_into().ok().map(Stored));

pub(super) fn pegs(position: Position) -> i64 {
    position.bits().cast_signed()
}

/// A row whose columns are read by name.
pub(super) struct Row<'a> {
    pub values: &'a rusqlite::Row<'a>,
    /// The names of the columns, which are asked of SQLite once for a query.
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

    /// Reads a place in Discord from the columns `server_id`, `channel_id` and `is_outside`.
    pub fn chat_place(&self) -> Result<Place> {
        let (server, id) = (self.get("server_id")?, self.get("channel_id")?);
        Ok(if self.get("is_outside")? {
            Place::Outside(id)
        } else {
            Place::Channel(Channel { server, id })
        })
    }

    /// Reads a starting position from the columns `board` and `start_pegs`.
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
