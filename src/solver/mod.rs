//! Answers that are exact or say that they are not, and the puzzles that are built on them. Knows nothing of players.
//!
//! docs/solver.md explains the method.

mod aim;
mod answer;
mod beam;
mod book;
mod bounds;
mod coach;
pub mod daily;
mod exact;
mod grid;
mod growth;
mod inquiry;
pub mod levels;
mod odds;
mod pagoda;
mod par;
pub mod pars;
mod proof;
pub mod random;
mod routes;
mod search;
mod study;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub use answer::Answer;
pub use book::losses::build as build_losses;
pub use book::{Progress as BookProgress, build as build_book};
pub use coach::{Advice, Analysis, Key, Prospect, Slip, Slips};
pub use odds::winning_lines;
pub use par::ShortestLine;
pub use routes::Finishes;

use bounds::KnownBounds;
use proof::Failures;
use search::Memo;

/// A table of this many slots takes 32 MiB.
const FAILURE_SLOT_BITS: u32 = 22;

/// Keeps what it has worked out, so later questions about the same game cost less.
pub struct Solver {
    /// How long each question may take.
    pub patience: Duration,
    /// Once it is set, the question in hand is cut short as if its time were up.
    pub is_abandoned: Arc<AtomicBool>,
    first_kernel: Kernel,
    memo: Memo,
    failures: Failures,
    known: KnownBounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kernel {
    /// Branch and bound, on the boards that it suits.
    Exact,
    /// A beam and a proof, which take any board and any goal.
    #[cfg(test)]
    Bounding,
}

impl Default for Solver {
    fn default() -> Self {
        Self::with(Failures::new(FAILURE_SLOT_BITS), KnownBounds::new())
    }
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Another solver, which shares all that this one proves and the memory for it.
    pub fn twin(&self) -> Self {
        Self::with(self.failures.clone(), self.known.clone())
    }

    /// One for questions that are given little time.
    /// It shares this one's answers, and searches in a small table of its own.
    pub fn small_twin(&self) -> Self {
        Self::with(
            Failures::new(Failures::FEWEST_SLOT_BITS),
            self.known.clone(),
        )
    }

    fn with(failures: Failures, known: KnownBounds) -> Self {
        Self {
            patience: usual_patience(),
            is_abandoned: Arc::default(),
            first_kernel: Kernel::Exact,
            memo: Memo::default(),
            failures,
            known,
        }
    }

    fn has_time_until(&self, deadline: Instant) -> bool {
        Instant::now() < deadline && !self.is_abandoned.load(Relaxed)
    }

    fn deadline(&self) -> Instant {
        Instant::now() + self.patience
    }
}

/// How long a question may take, where it may be too hard to prove.
///
/// Tests set another time, so that the machine's speed changes no answer.
pub fn usual_patience() -> Duration {
    if cfg!(test) {
        return Duration::from_mins(10);
    }
    let millis = std::env::var("ONEPEG_SOLVER_MILLIS")
        .ok()
        .filter(|_| cfg!(feature = "internals"));
    Duration::from_millis(
        millis
            .and_then(|millis| millis.parse().ok())
            .unwrap_or(2000),
    )
}

/// SplitMix64's finaliser. The book and the daily puzzles depend on it, so it never changes.
fn mix(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

#[cfg(test)]
mod tests;
