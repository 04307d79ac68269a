//! What the service asks before it takes a step that cannot be taken back.

use jiff::civil::Date;

use super::View;
use crate::game::{Help, PlayerId};
use crate::puzzle::JumpEnds;

/// Something that is done only once the caller has agreed to it. The front end asks, and sends the request again.
#[derive(Debug)]
pub enum Question {
    InGame {
        step: Step,
        cost: Cost,
        view: Box<View>,
    },
    /// Starting the daily of this date together would make the caller's own assisted.
    DailyTogether(Date),
    /// The key of a printed kit is help, and the caller has never been told what help costs.
    KitKey,
    /// A link from another device would replace this browser's own records and games.
    ReplaceRecords,
}

/// What the caller is about to do in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Help(Help),
    Join,
    /// Making this jump. Where several were typed, it is the first.
    Jump(JumpEnds),
    NewTable,
    ReadLog,
    Restart,
    End,
    ChangePuzzle,
    Leave,
    Remove(PlayerId),
}

/// What a step would do that cannot be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The caller has never been told what help does to a record.
    FirstHelp,
    /// The private daily in hand could still rank without help.
    Rank,
    /// The game is the daily of this date, which the caller could still play alone without help.
    OwnDaily(Date),
    /// The table has had help in this attempt.
    HelpedAttempt,
    /// The caller has had help, and would jump for this player, who has not.
    MoversResult(PlayerId),
    /// The jumps of an attempt that is in play would be thrown away.
    Jumps,
    /// Someone would lose their seat, and the link by which they could come back.
    Access,
}

impl Cost {
    /// Whether the cost is that a result becomes assisted.
    pub fn is_to_record(self) -> bool {
        !matches!(self, Self::Jumps | Self::Access)
    }
}
