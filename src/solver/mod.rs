//! Answers that are exact or say that they are not, and the puzzles that are built on them. Knows nothing of players.
//!
//! docs/solver.md explains the method.

mod aim;
mod beam;
mod book;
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
mod search;
mod study;

use std::time::{Duration, Instant};

pub use book::losses::build as build_losses;
pub use book::{Progress as BookProgress, build as build_book};
pub use odds::winning_lines;
pub use par::ShortestLine;

use crate::puzzle::{Hole, Jump, Outlook, Position, Puzzle, Verdict};
use exact::Question;
use proof::Failures;
use search::Memo;
use study::Study;

/// How long a question may take, where it may be too hard to prove.
const PATIENCE: Duration = Duration::from_secs(2);
/// 32 MiB.
const FAILURE_SLOT_BITS: u32 = 22;
/// Keeps the search for par under 100 MiB.
const WIDEST_FOR_PAR: usize = 1 << 17;

/// The position is one that no game reaches, and it outran the search's budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// All there is to know about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub outlook: Outlook,
    /// For each legal jump.
    pub jumps: Vec<Prospect>,
    /// One way to the goal, or else to the fewest pegs.
    pub line: Vec<Jump>,
}

/// A jump, and what it still allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub jump: Jump,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    /// The best, unless the game is over.
    pub jump: Option<Jump>,
    /// In a lost game, how many jumps came before the one that lost it.
    pub lost_after: Option<usize>,
}

/// A jump after which the game could no longer end as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many jumps came before it.
    pub index: usize,
    pub played: Jump,
    pub better: Jump,
    pub fewest_before: u8,
    pub fewest_after: u8,
    /// With a finish it can do that and cost no peg.
    pub loses_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    /// In order. Each is proved.
    pub found: Vec<Slip>,
    /// Whether it is proved that there are no others.
    pub are_all: bool,
}

/// One best route to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub outlook: Outlook,
    pub jumps: Vec<Jump>,
}

impl Analysis {
    pub fn is_proved(&self) -> bool {
        self.outlook.is_proved() && self.jumps.iter().all(|jump| jump.outlook.is_proved())
    }
}

/// Keeps what it has worked out, so later questions about the same game cost less.
pub struct Solver {
    memo: Memo,
    failures: Failures,
    patience: Duration,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            memo: Memo::default(),
            failures: Failures::new(FAILURE_SLOT_BITS),
            patience: PATIENCE,
        }
    }
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// One that gives up sooner, and needs little memory.
    pub fn hasty(patience: Duration) -> Self {
        Self {
            memo: Memo::default(),
            failures: Failures::new(Failures::FEWEST_SLOT_BITS),
            patience,
        }
    }

    pub fn analyse(&mut self, puzzle: Puzzle) -> Result<Analysis, TooLarge> {
        match self.question(puzzle) {
            Some(mut question) => question.analyse(puzzle.start),
            None => Ok(Study::of_jumps(puzzle, self).analysis(self)),
        }
    }

    /// For the position after the jumps that have been played.
    pub fn advise(&mut self, puzzle: Puzzle, played: &[Jump]) -> Advice {
        if let Some(Ok(advice)) = self
            .question(puzzle)
            .map(|mut exact| exact.advise(puzzle.start, played))
        {
            return advice;
        }
        let mut now = Study::of_line(puzzle.after(played.iter().copied()), &[], self);
        let Key { outlook, jumps } = now.key(self);
        let lost_after = match outlook.goal {
            Verdict::Lost => Study::of_line(puzzle, played, self)
                .until(now.deadline)
                .loss(self),
            _ => None,
        };
        Advice {
            outlook,
            jump: jumps.first().copied(),
            lost_after,
        }
    }

    pub fn key(&mut self, puzzle: Puzzle) -> Key {
        match self
            .question(puzzle)
            .map(|mut exact| exact.key(puzzle.start))
        {
            Some(Ok(key)) => key,
            _ => Study::of_line(puzzle, &[], self).key(self),
        }
    }

    pub fn slips(&mut self, puzzle: Puzzle, played: &[Jump]) -> Slips {
        match self
            .question(puzzle)
            .map(|mut exact| exact.slips(puzzle.start, played))
        {
            Some(Ok(found)) => Slips {
                found,
                are_all: true,
            },
            _ => Study::of_line(puzzle, played, self).slips(self),
        }
    }

    /// An error says whether it is proved that there is none.
    pub fn winning_line(&mut self, puzzle: Puzzle) -> Result<Vec<Jump>, Verdict> {
        let deadline = self.deadline();
        study::winning_line(puzzle, &mut self.failures, deadline)
    }

    /// Likewise.
    pub fn shortest_line(&mut self, puzzle: Puzzle) -> Result<ShortestLine, Verdict> {
        if pars::covers(puzzle.start) {
            return pars::shortest_line(puzzle).cloned().ok_or(Verdict::Lost);
        }
        let deadline = self.deadline();
        let line = self.winning_line(puzzle)?;
        Ok(par::shorten(puzzle, line, WIDEST_FOR_PAR, Some(deadline)))
    }

    /// The holes in which a last peg has been found to end.
    pub fn finishes(&mut self, start: Position) -> Vec<Hole> {
        if pars::covers(start) {
            return pars::finishes(start);
        }
        let deadline = self.deadline();
        let is_reached = |&hole: &Hole| {
            study::winning_line(
                Puzzle {
                    start,
                    finish: Some(hole),
                },
                &mut self.failures,
                deadline,
            )
            .is_ok()
        };
        start.board().holes().filter(is_reached).collect()
    }

    fn question(&mut self, puzzle: Puzzle) -> Option<Question<'_>> {
        Question::new(puzzle.start.board(), self).filter(|_| puzzle.finish.is_none())
    }

    fn deadline(&self) -> Instant {
        Instant::now() + self.patience
    }
}

/// SplitMix64's finaliser. The book and the daily puzzles depend on it, so it never changes.
fn mix(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

#[cfg(test)]
mod tests;
