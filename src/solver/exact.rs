//! Answers on the small triangles and the English board, with no finish. They are always proved.

use super::book;
use super::grid::Grid;
use super::search::{NO_CEILING, Search};
use super::{Advice, Analysis, Key, Prospect, Slip, Solver, TooLarge};
use crate::puzzle::{Board, Jump, Outlook, Position};

/// On a board of this size a plain search takes milliseconds.
const MOST_HOLES_SEARCHED: u8 = 21;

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

/// The searches behind one question, which share a budget.
pub(super) struct Question<'a> {
    grid: &'static Grid,
    search: Search<'a>,
}

impl<'a> Question<'a> {
    /// `None` on a board where the answers may take too long.
    pub fn new(board: Board, solver: &'a mut Solver) -> Option<Self> {
        let grid = Grid::of(board);
        let book = (board == book::BOARD).then(|| &*book::SHIPPED);
        (book.is_some() || board.hole_count() <= MOST_HOLES_SEARCHED).then(|| Self {
            grid,
            search: Search::new(grid, book, &mut solver.memo).within(solver.patience),
        })
    }

    pub fn analyse(&mut self, position: Position) -> Result<Analysis, TooLarge> {
        let fewest = self.fewest(position)?;
        let mut jumps = Vec::new();
        for jump in position.jumps() {
            let outlook = Outlook::exactly(self.at_least(position.after(jump), fewest)?);
            jumps.push(Prospect { jump, outlook });
        }
        Ok(Analysis {
            outlook: Outlook::exactly(fewest),
            jumps,
            line: self.line(position, fewest)?,
        })
    }

    pub fn key(&mut self, start: Position) -> Result<Key, TooLarge> {
        let fewest = self.fewest(start)?;
        Ok(Key {
            outlook: Outlook::exactly(fewest),
            jumps: self.line(start, fewest)?,
        })
    }

    pub fn advise(&mut self, start: Position, played: &[Jump]) -> Result<Advice, TooLarge> {
        let position = start.after_all(played.iter().copied());
        let fewest = self.fewest(position)?;
        let slips = if fewest > 1 {
            self.slips(start, played)?
        } else {
            Vec::new()
        };
        Ok(Advice {
            outlook: Outlook::exactly(fewest),
            jump: self.best_jump(position, fewest)?,
            lost_after: slips.first().map(|slip| slip.index),
        })
    }

    pub fn slips(
        &mut self,
        mut position: Position,
        played: &[Jump],
    ) -> Result<Vec<Slip>, TooLarge> {
        let mut fewest_before = self.fewest(position)?;
        let mut slips = Vec::new();
        for (index, &played) in played.iter().enumerate() {
            let fewest_after = self.at_least(position.after(played), fewest_before)?;
            if fewest_after > fewest_before
                && let Some(better) = self.best_jump(position, fewest_before)?
            {
                slips.push(Slip {
                    index,
                    played,
                    better,
                    fewest_before,
                    fewest_after,
                    loses_goal: fewest_before == 1,
                });
            }
            position = position.after(played);
            fewest_before = fewest_after;
        }
        Ok(slips)
    }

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
