//! What someone asks of a game, and what then happens.

use std::num::NonZeroUsize;

use super::{Game, Hint, PlayerId};
use crate::puzzle::Hole;
use crate::puzzle::notation::Typed;
use crate::puzzle::{Jump, JumpEnds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    pub player: PlayerId,
    /// Whether the actor is a moderator, who may do whatever the host may.
    pub is_moderator: bool,
    /// Whether the actor, or the player for whom they jump, has seen help for this puzzle.
    pub is_marked: bool,
}

/// What someone asks of a game, however they said it. `P` is how the other people in it are named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<P = PlayerId> {
    /// Plays a jump. From a teammate who is waiting it is a suggestion, and the same again withdraws that.
    Jump(JumpEnds),
    TypedJumps(Typed),
    /// Suggests a jump, or with none withdraws the suggestion. It is never played, and is safe to send twice.
    Suggest(Option<JumpEnds>),
    /// Picks up a peg, or with none puts it down.
    PickUp(Option<Hole>),
    Join,
    Leave,
    Skip,
    /// Skips a mover who is known to have gone, as if they had been idle.
    SkipAbsent,
    StillThinking,
    SetHelper(Option<P>),
    Remove(P),
    Undo(NonZeroUsize),
    /// Undoes until this many jumps are left standing.
    Rewind(usize),
    Redo(NonZeroUsize),
    Restart,
    End,
    KeepExploring,
    ShowHint(Hint),
}

impl<P> Action<P> {
    pub(super) fn needs_a_table(&self) -> bool {
        matches!(
            self,
            Self::Join | Self::Leave | Self::SetHelper(_) | Self::Remove(_) | Self::End
        )
    }

    pub fn name_others<Q, E>(self, name: impl FnOnce(P) -> Result<Q, E>) -> Result<Action<Q>, E> {
        Ok(match self {
            Self::SetHelper(helper) => Action::SetHelper(helper.map(name).transpose()?),
            Self::Remove(player) => Action::Remove(name(player)?),
            Self::Jump(ends) => Action::Jump(ends),
            Self::TypedJumps(typed) => Action::TypedJumps(typed),
            Self::Join => Action::Join,
            Self::Leave => Action::Leave,
            Self::Skip => Action::Skip,
            Self::SkipAbsent => Action::SkipAbsent,
            Self::Suggest(ends) => Action::Suggest(ends),
            Self::PickUp(peg) => Action::PickUp(peg),
            Self::StillThinking => Action::StillThinking,
            Self::Undo(count) => Action::Undo(count),
            Self::Rewind(keep) => Action::Rewind(keep),
            Self::Redo(count) => Action::Redo(count),
            Self::Restart => Action::Restart,
            Self::End => Action::End,
            Self::KeepExploring => Action::KeepExploring,
            Self::ShowHint(hint) => Action::ShowHint(hint),
        })
    }
}

/// A game after something has happened to it.
#[derive(Clone, Debug)]
pub struct Change {
    pub game: Game,
    pub event: Event,
}

/// What has just happened, for the board to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    Suggested(PlayerId, Jump),
    /// This player has withdrawn their suggestion.
    Withdrew(PlayerId),
    /// A peg was picked up, or put down.
    Handled,
    Joined(PlayerId),
    Left(PlayerId),
    Skipped(PlayerId),
    /// This player lost their seat by being skipped as idle once too often.
    Unseated(PlayerId),
    StillThinking(PlayerId),
    HelperSet(PlayerId, Option<PlayerId>),
    Removed(PlayerId),
    Undone(PlayerId, Vec<Jump>),
    Redone(usize),
    Restarted,
    Ended,
    Resumed,
    Hinted,

    Paused,
    MoverIdle,
}

impl Event {
    /// Whether the event leaves the position and the turn alone, so that the buttons on show still hold.
    pub(super) fn keeps_buttons(&self) -> bool {
        matches!(
            self,
            Self::Joined(_)
                | Self::Hinted
                | Self::Handled
                | Self::HelperSet(..)
                | Self::StillThinking(_)
        ) || self.is_advice()
    }

    /// Whether a suggestion was made or withdrawn.
    pub fn is_advice(&self) -> bool {
        matches!(self, Self::Suggested(..) | Self::Withdrew(_))
    }

    pub(super) fn is_about_seats(&self) -> bool {
        matches!(
            self,
            Self::Joined(_) | Self::Left(_) | Self::Removed(_) | Self::HelperSet(..)
        )
    }
}
