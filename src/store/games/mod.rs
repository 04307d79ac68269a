//! Games: their rows, and the queries across them.

mod load;
mod save;

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::{IntoStaticStr, VariantArray};

use super::columns::{Stored, only};
use super::{ChannelId, Db, Edition, GameId, MessageId, PlayerRow, Result, ServerId, UserId};
use crate::game::{Game, PlayerId};

/// A game with all that is stored beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub id: GameId,
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// The live board.
    pub message: Option<MessageId>,
    pub edition: Edition,
    pub game: Game,
    /// Everyone whom the game names, but for those who have been forgotten.
    pub players: BTreeMap<PlayerId, PlayerRow>,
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

impl Db {
    pub fn games_due(&self, now: Timestamp, most: usize) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?";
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

    pub fn set_board_message(&self, id: GameId, message: MessageId) -> Result<()> {
        let sql = "UPDATE games SET message_id = ? WHERE id = ?";
        self.run(sql, (message, id)).map(drop)
    }

    /// Starts every idle watch afresh. The next tick that looks at a game corrects its `due_at`.
    pub fn restart_idle_watches(&self, now: Timestamp) -> Result<()> {
        let sql = "UPDATE games SET idle_since = ? WHERE due_at IS NOT NULL AND idle = 'since'";
        self.run(sql, [Stored(now)]).map(drop)
    }

    pub fn set_due(&self, id: GameId, due_at: Option<Timestamp>) -> Result<()> {
        let sql = "UPDATE games SET due_at = ? WHERE id = ?";
        self.run(sql, (due_at.map(Stored), id)).map(drop)
    }

    pub fn prune_games(&self, closed_before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE closed AND touched_at < ? LIMIT 100)";
        self.run(sql, [Stored(closed_before)]).map(drop)
    }
}
