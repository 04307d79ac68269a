//! What the service asks before it takes a step that cannot be taken back.

use jiff::civil::Date;

use super::View;
use crate::game::{Help, PlayerId};
use crate::puzzle::JumpEnds;

/// A step in a game, which is taken only once the caller has agreed to its cost.
#[derive(Debug)]
pub struct Question {
    pub step: Step,
    pub cost: Cost,
    pub view: View,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Help(Help),
    Join,
    /// Where several were typed, it is the first.
    Jump(JumpEnds),
    NewTable,
    ReadLog,
}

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
}
