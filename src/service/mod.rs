//! One request from start to end: load, decide, commit, tell who is watching. Also the timers.
//!
//! This is all that a front end sees of stored games.

mod access;
mod caller;
mod coach;
mod context;
mod controls;
mod daily;
mod days;
mod play;
mod pool;
mod problem;
mod question;
mod records;
mod roll;
mod settings;
mod upkeep;
mod utc_offset;
mod view;
mod watchers;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use jiff::Timestamp;
use jiff::civil::Date;
use quick_cache::sync::Cache;
use tokio::sync::watch;

use crate::clock::Clock;
use crate::game::Challenge;
use crate::ids::UserId;
use crate::place::Place;
use crate::puzzle::Puzzle;
use crate::store::{Db, Store};
use crate::throttle::Throttle;
use pool::Pools;
use roll::Roll;
use watchers::Watchers;

pub use access::{
    Attendee, Belongings, Destination, GuestName, Inviting, LINK_LASTS, LONGEST_NAME, PASS_LASTS,
    Secret, Ticket, Visit,
};
pub use caller::{Caller, Consent, Languages, Person, Role, Target, WayIn};
pub use coach::{Key, ParChoice, ParLine, Reach, Review, Route, Sharing, Solution, SolveTable};
pub use context::{Day, PingsDue};
pub use controls::{Control, Footing, Rights};
pub use daily::{Announcement, DailyPuzzle, Podium};
pub use days::{MARK_LASTS, Period};
pub use play::{Choosing, Description, GameOptions, Offers, PuzzleChoice, Started};
pub use problem::{BadPuzzle, Problem, Result};
pub use question::{Cost, Question, Step};
pub use records::{
    DailyChannel, Leaderboard, LevelScore, PreferencesChange, Scope, Score, SettingsChange,
    Standing, Stats, Tally,
};
pub use roll::Company;
pub use settings::{Hour, Settings};
pub use upkeep::{GUESTS_KEPT, NoBot, Notice, NoticeKind, NoticeReceiver, Silence};
pub use utc_offset::UtcOffset;
pub use view::{Finish, Occasion, PrivateBoard, Suggestion, View};
pub use watchers::Watcher;

pub use crate::store::{
    Error as StorageError, FileState, LevelRecords, Locale, OpenError, PostedAnnouncement,
    Preferences, Ranking, StarScore, backup, inspect,
};

const DAILIES_KEPT: usize = 64;
const MEASURED_PUZZLES_KEPT: usize = 1024;

/// The result of what only the database can keep from happening.
pub type StorageResult<T> = std::result::Result<T, StorageError>;

/// A front end's way to every stored game. Its methods are spread over this module's files, by subject.
pub struct Service {
    store: Store,
    pools: Pools,
    /// The dailies of recent requests, which are kept because growing one takes up to a tenth of a second.
    dailies: Cache<Date, DailyPuzzle>,
    /// What the solver has found out about recent puzzles that are in no table.
    measured: Cache<Puzzle, Challenge>,
    watchers: Arc<Watchers>,
    /// Who has the page open, at each place where anyone has.
    rolls: Mutex<HashMap<Place, watch::Sender<Roll>>>,
    /// Holds each person to the rate for suggestions.
    suggesting: Arc<Mutex<Throttle<UserId>>>,
    /// Whether the write-ahead log may still hold something that was erased.
    log_holds_erased: AtomicBool,
    clock: Clock,
}

impl Service {
    /// Creates or migrates the database, and keeps any other onepeg out of it.
    pub fn open(database: &Path, clock: Clock) -> std::result::Result<Self, OpenError> {
        Ok(Self::new(Store::open(database)?, clock))
    }

    pub fn in_memory(clock: Clock) -> std::result::Result<Self, OpenError> {
        Ok(Self::new(Store::in_memory()?, clock))
    }

    fn new(store: Store, clock: Clock) -> Self {
        Self {
            pools: Pools::new(&store),
            dailies: Cache::new(DAILIES_KEPT),
            measured: Cache::new(MEASURED_PUZZLES_KEPT),
            store,
            watchers: Arc::default(),
            rolls: Mutex::default(),
            suggesting: Arc::default(),
            log_holds_erased: AtomicBool::new(true),
            clock,
        }
    }

    /// The time now, to the millisecond, as it will be stored.
    pub fn now(&self) -> Timestamp {
        let now = self.clock.now();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    /// Runs slow work, such as a GIF or a PDF, where no jump waits for it.
    pub async fn offload<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.pools.reports.run(|_| Ok(work())).await
    }

    /// Whether the database answers.
    pub async fn is_healthy(&self) -> bool {
        self.store.read(Db::ticked_at).await.is_ok()
    }

    /// Leaves the database as one file that can be copied.
    pub async fn checkpoint(&self) -> StorageResult<()> {
        self.store.read(Db::checkpoint).await.map(drop)
    }
}

#[cfg(test)]
mod tests;
