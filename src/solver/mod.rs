//! Exact answers, and the daily puzzle that is built on them. Knows nothing of players.
//!
//! docs/solver.md explains the method.

mod book;
pub mod daily;
mod grid;
mod odds;
mod pagoda;
mod search;

pub use book::{Progress as BookProgress, build as build_book};
pub use odds::winning_lines;

use crate::puzzle::{Board, Jump, Position};
use grid::Grid;
use search::{Memo, NO_CEILING, Search};

/// The position is one that no game reaches, and it outran the search's budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// All there is to know about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub position: Position,
    pub fewest: u8,
    /// For each legal jump.
    pub jumps: Vec<Prospect>,
    /// One way to end with the fewest.
    pub line: Vec<Jump>,
}

/// A jump, and the fewest pegs that it still allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub jump: Jump,
    pub fewest: u8,
}

/// The fewest pegs possible, and a jump that keeps them so, unless the game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestJump {
    pub fewest: u8,
    pub jump: Option<Jump>,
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
}

/// The traditional key of the triangle from hole 1, as from and to.
const TRIANGLE_KEY: [(u8, u8); 13] = [
    (4, 1),
    (6, 4),
    (1, 6),
    (7, 2),
    (10, 3),
    (12, 5),
    (13, 6),
    (2, 9),
    (3, 10),
    (15, 6),
    (6, 13),
    (14, 12),
    (11, 13),
];

/// Keeps what it has worked out, so later questions about the same game cost less.
#[derive(Default)]
pub struct Solver {
    memo: Memo,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn analyse(&mut self, position: Position) -> Result<Analysis, TooLarge> {
        let mut question = self.question(position.board());
        let fewest = question.fewest(position)?;
        let mut jumps = Vec::new();
        for jump in position.jumps() {
            let fewest = question.at_least(position.after(jump), fewest)?;
            jumps.push(Prospect { jump, fewest });
        }
        Ok(Analysis {
            position,
            fewest,
            jumps,
            line: question.line(position, fewest)?,
        })
    }

    pub fn best_jump(&mut self, position: Position) -> Result<BestJump, TooLarge> {
        let mut question = self.question(position.board());
        let fewest = question.fewest(position)?;
        let jump = question.best_jump(position, fewest)?;
        Ok(BestJump { fewest, jump })
    }

    /// One best route to the end.
    pub fn key(&mut self, start: Position) -> Result<Vec<Jump>, TooLarge> {
        let mut question = self.question(start.board());
        let fewest = question.fewest(start)?;
        question.line(start, fewest)
    }

    /// The jumps of a game that cost a peg, in order. The first is the one that lost it.
    pub fn slips(
        &mut self,
        start: Position,
        jumps: impl IntoIterator<Item = Jump>,
    ) -> Result<Vec<Slip>, TooLarge> {
        let mut question = self.question(start.board());
        let mut position = start;
        let mut fewest_before = question.fewest(start)?;
        let mut slips = Vec::new();
        for (index, played) in jumps.into_iter().enumerate() {
            let fewest_after = question.at_least(position.after(played), fewest_before)?;
            if fewest_after > fewest_before
                && let Some(better) = question.best_jump(position, fewest_before)?
            {
                slips.push(Slip {
                    index,
                    played,
                    better,
                    fewest_before,
                    fewest_after,
                });
            }
            position = position.after(played);
            fewest_before = fewest_after;
        }
        Ok(slips)
    }

    fn question(&mut self, board: Board) -> Question<'_> {
        let grid = Grid::of(board);
        let book = (board == book::BOARD).then(|| &*book::SHIPPED);
        Question {
            grid,
            search: Search::new(grid, book, &mut self.memo),
        }
    }
}

/// The searches behind one question, which share a budget.
struct Question<'a> {
    grid: &'static Grid,
    search: Search<'a>,
}

impl Question<'_> {
    fn fewest(&mut self, position: Position) -> Result<u8, TooLarge> {
        self.at_least(position, self.grid.floor(self.grid.bits(position)))
    }

    /// The fewest pegs, where they are known to be at least `floor`.
    /// No position ends better than the one before it, so that one's fewest will do.
    fn at_least(&mut self, position: Position, floor: u8) -> Result<u8, TooLarge> {
        self.search
            .fewest(self.grid.bits(position), floor, NO_CEILING)
    }

    fn best_jump(&mut self, position: Position, fewest: u8) -> Result<Option<Jump>, TooLarge> {
        if let Some(jump) = next_in_triangle_key(position) {
            return Ok(Some(jump));
        }
        // Only the last jump needs steering to the centre. Where a peg can end there, the only
        // other last holes are the tips of the arms, and two pegs that can jump out to a tip can
        // jump in.
        let misses_centre =
            |jump: &Jump| position.peg_count() == 2 && Some(jump.to) != position.board().centre();
        let mut jumps: Vec<Jump> = position.jumps().collect();
        jumps.sort_by_cached_key(|jump| {
            (
                misses_centre(jump),
                self.grid.scatter(self.grid.bits(position.after(*jump))),
            )
        });
        for jump in jumps {
            if self
                .search
                .fewest(self.grid.bits(position.after(jump)), fewest, fewest + 1)?
                == fewest
            {
                return Ok(Some(jump));
            }
        }
        Ok(None)
    }

    fn line(&mut self, mut position: Position, fewest: u8) -> Result<Vec<Jump>, TooLarge> {
        let mut line = Vec::new();
        while let Some(jump) = self.best_jump(position, fewest)? {
            line.push(jump);
            position = position.after(jump);
        }
        Ok(line)
    }
}

fn next_in_triangle_key(position: Position) -> Option<Jump> {
    let board = Some(position.board()).filter(|&board| board == Board::Triangle)?;
    let mut on_key = Position::usual_start(board);
    for jump in TRIANGLE_KEY
        .iter()
        .filter_map(|&(from, to)| board.jump(from, to))
    {
        if on_key == position {
            return Some(jump);
        }
        on_key = on_key.after(jump);
    }
    None
}

/// SplitMix64's finaliser. The book and the daily puzzles depend on it, so it never changes.
fn mix(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

#[cfg(test)]
mod tests;
