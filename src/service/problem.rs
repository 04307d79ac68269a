//! Why the service did not do what it was asked.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Question, StorageError, View};
use crate::calendar::dates::BadDate;
use crate::game::Refusal;
use crate::puzzle::notation::BadPosition;
use crate::puzzle::{Board, BoardChoice, Hole, Puzzle};
use crate::solver::Finishes;

/// Why a request was not carried out. Nothing of it was stored.
#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("the rules refused it: {0:?}")]
    Refused(Refusal, Box<View>),
    /// The game is no longer at the revision that was meant.
    #[error("the game had moved on")]
    Stale(Box<View>),
    #[error("another game is in the way")]
    GameInTheWay {
        view: Box<View>,
        /// The time from which anyone may replace that game.
        free_at: Timestamp,
    },
    #[error("there is no such game")]
    NoGame,
    /// A link or a seat that let a browser in does so no longer, or never did.
    #[error("the browser is not let in")]
    ShutOut,
    #[error("the link for another device is used, expired or unknown")]
    DeviceLinkVoid,
    #[error("the browser has those records already")]
    SameDevice,
    /// The event was acted on before, and needs no answer.
    #[error("the event was acted on before")]
    Repeated,
    #[error("that is no puzzle: {0:?}")]
    BadPuzzle(BadPuzzle),
    #[error("that is no date: {why:?}")]
    BadDate {
        typed: String,
        why: BadDate,
        today: Date,
    },
    #[error("{date} has not come")]
    FutureDate { date: Date, next_at: Timestamp },
    #[error("the host withholds the key")]
    KeyWithheld,
    #[error("no line that meets par was found in time")]
    NoParLine,
    /// The answer would show others a way through a daily that they can still play.
    #[error("it would give a daily away")]
    KeptSecret,
    /// The server has switched the shared daily off.
    #[error("the daily is played alone in this server")]
    DailyIsPrivate,
    /// The caller has to agree to this question first.
    #[error("the caller has not agreed to it")]
    Unconfirmed(Question),
    #[error("a game cannot be timed where the bot cannot post")]
    CannotBeTimed,
    #[error("it needs a server")]
    ServerOnly,
    #[error("it is only for guests")]
    OnlyForGuests,
    #[error("the name is empty or too long")]
    BadName,
    #[error("the name is taken")]
    NameTaken,
    #[error("it needs a manager")]
    NotManager,
    #[error("that person has never played here")]
    NeverPlayed,
    #[error("there is no season {asked}")]
    NoSuchSeason { asked: u32, current: u32 },
    #[error("that season has begun already")]
    SeasonAlreadyBegun,
    #[error("there is no such time zone")]
    UnknownTimeZone { typed: String, likely: Vec<String> },

    #[error("suggestions are coming too fast")]
    TooFast,
    #[error("the queue for slow work is full")]
    Busy,
    /// Slow work ran into a bug.
    #[error("slow work ran into a bug")]
    Crashed,
    #[error("the database refused a request: {0}")]
    Storage(#[from] StorageError),
}

pub type Result<T> = std::result::Result<T, Problem>;

impl Problem {
    /// Logs the problem if it is the host's. Most are a player's own.
    pub fn log(&self) {
        match self {
            Self::Storage(_) | Self::Crashed => tracing::error!("{self}"),
            Self::Busy => tracing::warn!("turned a request away: {self}"),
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
    /// The two options of these names cannot be given together.
    Clash(&'static str, &'static str),
    Unreadable(BoardChoice, BadPosition),
    /// A custom board was chosen, with nothing that gives its shape.
    NoShape,
    TooFewPegs,
    NoJump,
    Unsolvable {
        puzzle: Puzzle,
        /// Where the puzzle's last peg can end instead.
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
