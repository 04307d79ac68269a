//! Games: their rows, and the queries across them.

mod load;
pub mod pings;
mod private_boards;
mod save;

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};

use super::columns::{Stored, named_column, only};
use super::outages::is_heard;
use super::{Db, PlayerRow, Result};
use crate::game::{Game, Origin, PlayerId};
use crate::ids::{Edition, GameId, MessageId, UserId};
use crate::place::Place;

/// A game with all that is stored beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub id: GameId,
    pub place: Place,
    /// The message that holds the live board.
    pub message: Option<MessageId>,
    pub edition: Edition,
    pub game: Game,
    /// Everyone whom the game names, but for those who have been forgotten.
    pub players: BTreeMap<PlayerId, PlayerRow>,
}

pub struct GameAge {
    pub id: GameId,
    pub touched_at: Timestamp,
    pub closed: bool,
}

/// Who someone is in one game.
pub struct Membership {
    pub game: GameId,
    pub player: PlayerId,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum ClockKind {
    Untimed,
    Running,
    Stopped,
    Expired,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum IdleKind {
    Unwatched,
    Since,
    Pinged,
}

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OriginKind {
    Level,
    Pegs,
    Random,
    Unsolvable,
}

impl OriginKind {
    /// The stored kind of an origin, or `None` for a standard puzzle.
    pub(super) fn of(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Standard => None,
            Origin::Level(_) => Some(Self::Level),
            Origin::Pegs => Some(Self::Pegs),
            Origin::Unsolvable(_) => Some(Self::Unsolvable),
            Origin::Random { .. } => Some(Self::Random),
        }
    }
}

named_column!(ClockKind, IdleKind, OriginKind);

impl Db {
    /// The games whose timers are due, only where the players can be heard, which at a web table is always.
    pub fn games_due(&self, now: Timestamp, most: usize) -> Result<Vec<GameId>> {
        let sql = concat!(
            "SELECT id FROM games WHERE due_at <= ?1 AND (table_id IS NOT NULL OR ",
            is_heard!("server_id"),
            ") ORDER BY due_at LIMIT ?2"
        );
        self.all(sql, (Stored(now), Stored(most)), only)
    }

    /// The open games that name this person.
    pub fn open_games_of(&self, user: UserId) -> Result<Vec<Membership>> {
        let sql = "SELECT game_id, player_id FROM players
            JOIN participants ON player_id = players.id JOIN games ON games.id = game_id
            WHERE user_id = ? AND NOT closed";
        self.all(sql, [user], |row| {
            Ok(Membership {
                game: row.get("game_id")?,
                player: row.get("player_id")?,
            })
        })
    }

    /// Makes room in a game's channel for the next one. The caller still has to save the game as closed.
    pub fn vacate(&self, id: GameId) -> Result<()> {
        self.run("UPDATE games SET closed = 1 WHERE id = ?", [id])
            .map(drop)
    }

    pub fn set_board_message(&self, id: GameId, message: MessageId) -> Result<()> {
        let sql = "UPDATE games SET message_id = ? WHERE id = ?";
        self.run(sql, (message, id)).map(drop)
    }

    pub fn set_due(&self, id: GameId, due_at: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE games SET due_at = ? WHERE id = ?";
        self.run(sql, (due_at.map(Stored), id)).map(drop)
    }

    /// The next games in the order of their ids.
    pub fn games_after(&self, after: Option<GameId>, most: u64) -> Result<Vec<GameAge>> {
        let sql =
            "SELECT id, touched_at, closed FROM games WHERE id > ifnull(?, 0) ORDER BY id LIMIT ?";
        self.all(sql, (after, most.cast_signed()), |row| {
            Ok(GameAge {
                id: row.get("id")?,
                touched_at: row.stored("touched_at")?,
                closed: row.get("closed")?,
            })
        })
    }
}
