//! Why a game refuses an action.

use super::{PlayerId, Seats};
use crate::puzzle::notation::Misread;

/// Why a game did not do what it was asked. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Closed,
    Finished,
    Paused,
    NotPaused,
    NotFinished,
    StillInPlay,
    Misread(Misread),
    TooManyJumps {
        typed: usize,
        left: u8,
    },
    /// A waiting teammate has typed several jumps, and can suggest only one.
    SeveralSuggested,
    /// A suggestion has come from the mover, to whom the turn has passed meanwhile.
    TurnHasCome,
    /// The actor is on the team, but it is this player's turn.
    NotYourTurn(PlayerId),
    /// The actor is not on the team, and it is this player's turn.
    Spectator(PlayerId),
    NobodySeated,
    NotSeated,
    NotTeam,
    NotHost,
    /// Only the host may do this during play. The team may, once play has stopped.
    NotHostInPlay,
    Latecomer,
    HintsOff,
    PrivateBoard,
    /// The host asked for a hint without a seat.
    HintNeedsASeat,
    AlreadySeated,
    TableFull(Seats),
    Removed,
    TargetNotInGame,
    RemovingSelf,
    OwnHelper,
    NoHelper,
    HelperWasRemoved,
    NobodyToPassTo,
    MoverNotIdle(PlayerId),
    NothingToUndo,
    UndoTooFar {
        played: usize,
    },
    /// The undo goes too far: only the last `own` jumps were made since the actor joined.
    BeforeJoining {
        own: usize,
    },
    NothingToRedo,
    RedoTooFar {
        undone: usize,
    },
    PegCannotJump,
}

pub(super) fn ensure(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
