//! One request from start to end: load, decide, commit. Also the timers. Knows nothing of Discord.

mod admin;
mod calendar;
mod coach;
mod export;
mod play;
mod pool;
mod presence;
mod records;
mod request;
mod tally;
mod timers;

use std::sync::Arc;

use jiff::Timestamp;

pub use admin::{DailyChannel, SettingsChange};
pub use calendar::{Period, time_zones_like};
pub use coach::{MARK_LASTS, Review};
pub use export::Export;
pub use play::{GameOptions, PuzzleChoice, Started};
pub use records::{Leaderboard, Standing, Stats};
pub use request::{Caller, Occasion, Target, View};
pub use tally::Tally;
pub use timers::{Notice, NoticeKind};

use crate::game::Refusal;
use crate::puzzle::Board;
use crate::solver::TooLarge;
use crate::store::{self, Store};
use pool::Pool;

/// Why a request was not carried out. Nothing of it was stored.
#[derive(Debug)]
pub enum Problem {
    Refused(Refusal, Box<View>),
    /// The game is no longer at the revision that was meant.
    Stale(Box<View>),
    GameInTheWay(Box<View>),
    NoGame,
    /// The event was acted on before, and needs no answer.
    Repeated,
    NoSuchHole(Board, i64),
    FigureWithOtherStart,
    KeyWithheld,
    ServerOnly,
    NotManager,
    NeverPlayed,
    SeasonAlreadyBegun,
    /// The name that was given, and the likeliest ones.
    UnknownTimeZone(String, Vec<String>),
    TooLarge,
    Busy,
    Storage(store::Error),
}

pub type Result<T> = std::result::Result<T, Problem>;

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        Self::Storage(error)
    }
}

impl From<TooLarge> for Problem {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

impl Problem {
    /// The game as it stands, where the problem is about one.
    pub fn view(&self) -> Option<&View> {
        match self {
            Self::Refused(_, view) | Self::Stale(view) | Self::GameInTheWay(view) => Some(view),
            _ => None,
        }
    }
}

/// Its methods are spread over this module's files, by subject.
pub struct Service {
    store: Store,
    pool: Pool,
    clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Service {
    pub fn new(store: Store) -> Self {
        Self::with_clock(store, Timestamp::now)
    }

    fn with_clock(store: Store, clock: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self {
            pool: Pool::new(&store),
            store,
            clock: Arc::new(clock),
        }
    }

    /// To the millisecond, as it will be stored.
    fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// Runs slow work, such as a GIF or a PDF, where no jump waits for it.
    pub async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.pool.run(|_| Ok(work())).await
    }

    /// Leaves the database as one file that can be copied.
    pub async fn checkpoint(&self) -> store::Result<()> {
        self.store.read(store::Db::checkpoint).await
    }
}

#[cfg(test)]
mod tests;
