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
    /// The actor has a seat, and this is the mover.
    NotYourTurn(PlayerId),
    /// The actor has no seat, and this is the mover.
    Spectator(PlayerId),
    NobodySeated,
    NotSeated,
    NotTeam,
    NotHost,
    /// The team may, once play has stopped.
    NotHostInPlay,
    Latecomer,
    HintsOff,
    PrivateBoard,
    /// The host has no seat.
    HintIsTheMovers,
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
    /// Only the last `own` jumps were made since the actor joined.
    BeforeJoining {
        own: usize,
    },
    NothingToRedo,
    RedoTooFar {
        undone: usize,
    },
    PegCannotJump,
}
