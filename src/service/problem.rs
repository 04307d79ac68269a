use jiff::Timestamp;
use jiff::civil::Date;

use super::{Question, StorageError, View};
use crate::calendar::dates::BadDate;
use crate::game::Refusal;
use crate::puzzle::notation::BadPosition;
use crate::puzzle::{Board, Hole, Puzzle};
use crate::solver::Finishes;

/// Why a request was not carried out. Nothing of it was stored.
#[derive(Debug)]
pub enum Problem {
    Refused(Refusal, Box<View>),
    /// The game is no longer at the revision that was meant.
    Stale(Box<View>),
    GameInTheWay {
        view: Box<View>,
        /// From when anyone may replace it.
        free_at: Timestamp,
    },
    NoGame,
    /// A link or a seat that let a browser in does so no longer, or never did.
    ShutOut,
    /// The event was acted on before, and needs no answer.
    Repeated,
    BadPuzzle(BadPuzzle),
    BadDate {
        typed: String,
        why: BadDate,
        today: Date,
    },
    FutureDate {
        date: Date,
        next_at: Timestamp,
    },
    KeyWithheld,
    /// It would show others a way through a daily that they can still play.
    KeptSecret,
    /// The server has switched the shared daily off.
    DailyIsPrivate,
    /// The caller has to agree to it first.
    Unconfirmed(Question),
    ServerOnly,
    OnlyForGuests,
    BadName,
    NameTaken,
    NotManager,
    NeverPlayed,
    SeasonAlreadyBegun,
    UnknownTimeZone {
        typed: String,
        likely: Vec<String>,
    },

    Busy,
    /// Slow work ran into a bug.
    Crashed,
    Storage(StorageError),
}

pub type Result<T> = std::result::Result<T, Problem>;

impl From<StorageError> for Problem {
    fn from(error: StorageError) -> Self {
        Self::Storage(error)
    }
}

impl Problem {
    /// Most problems are a player's own. This logs those that are the host's.
    pub fn log(&self) {
        match self {
            Self::Storage(error) => tracing::error!("the database refused a request: {error}"),
            Self::Busy => tracing::warn!("turned a request away: the queue for slow work is full"),
            Self::Crashed => tracing::error!("slow work ran into a bug"),
            _ => {}
        }
    }

    /// The game as it stands, where the problem is about one.
    pub fn view(&self) -> Option<&View> {
        match self {
            Self::Refused(_, view) | Self::Stale(view) | Self::GameInTheWay { view, .. } => {
                Some(view)
            }
            Self::Unconfirmed(Question::InGame { view, .. }) => Some(view),
            _ => None,
        }
    }
}

/// Why what was described is no puzzle.
#[derive(Debug)]
pub enum BadPuzzle {
    NoSuchHole {
        board: Board,
        number: i64,
    },
    NoSuchLevel(i64),
    FigureWithOtherStart,
    /// The names of two options.
    Clash(&'static str, &'static str),
    Unreadable(Board, BadPosition),
    TooFewPegs,
    Unsolvable {
        puzzle: Puzzle,
        /// Where its last peg can end instead.
        finishes: Finishes,
        /// For a start with one empty hole, the others from which the same goal can be met.
        empty_holes: Vec<Hole>,
    },
}

impl From<BadPuzzle> for Problem {
    fn from(bad: BadPuzzle) -> Self {
        Self::BadPuzzle(bad)
    }
}
