//! One coach over both kernels.

mod advice;
mod answer;
mod bounds;
mod evaluation;
mod reasons;
mod routes;
mod teaching;
mod tree;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use quick_cache::sync::Cache;

use crate::puzzle::Puzzle;
use crate::solver::kernels::par::ShortestLine;
use crate::solver::kernels::proof::Proofs;
use crate::solver::kernels::search::TranspositionTable;

use bounds::KnownBounds;

pub use advice::{Advice, Analysis, Key, Prospect, Slip, Slips};
pub use answer::Answer;
pub use reasons::{Finding, Loss};
pub use routes::Finishes;
pub use teaching::Coaching;

/// The size of the full proof table, as a power of two. That many slots take 32 MiB.
const PROOF_SLOT_BITS: u32 = 22;
/// For how many puzzles the line of their par is kept.
const LINES_KEPT: usize = 4096;

/// Answers how well a position can end.
/// Keeps what it has worked out, so later questions about the same game cost less.
pub struct Solver {
    /// How long each question may take.
    pub patience: Duration,
    /// A flag that, once set, cuts the question in hand short as if its time were up.
    pub is_abandoned: Arc<AtomicBool>,
    pub(super) first_kernel: Kernel,
    pub(super) table: TranspositionTable,
    pub(super) proofs: Proofs,
    pub(super) known: KnownBounds,
    /// The shortest lines that have been found, so that hints and `Show par` keep to one.
    pub(super) lines: Arc<Cache<Puzzle, ShortestLine>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kernel {
    /// Branch and bound, on the boards that it suits.
    Exact,
    /// A beam and a proof, which take any board and any goal.
    #[cfg(test)]
    Bounding,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            patience: usual_patience(),
            is_abandoned: Arc::default(),
            first_kernel: Kernel::Exact,
            table: TranspositionTable::default(),
            proofs: Proofs::new(PROOF_SLOT_BITS),
            known: KnownBounds::new(),
            lines: Arc::new(Cache::new(LINES_KEPT)),
        }
    }
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Another solver, which shares all that this one proves and the memory for it.
    pub fn twin(&self) -> Self {
        self.twin_with(self.proofs.clone())
    }

    /// Another solver, for questions that are given little time.
    /// It shares this one's answers, and searches in a small table of its own.
    pub fn small_twin(&self) -> Self {
        self.twin_with(Proofs::new(Proofs::FEWEST_SLOT_BITS))
    }

    fn twin_with(&self, proofs: Proofs) -> Self {
        Self {
            patience: usual_patience(),
            is_abandoned: Arc::default(),
            first_kernel: Kernel::Exact,
            table: TranspositionTable::default(),
            proofs,
            known: self.known.clone(),
            lines: Arc::clone(&self.lines),
        }
    }

    fn has_time_until(&self, deadline: Instant) -> bool {
        Instant::now() < deadline && !self.is_abandoned.load(Relaxed)
    }

    pub(super) fn deadline(&self) -> Instant {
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
