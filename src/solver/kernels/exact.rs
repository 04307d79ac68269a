//! The kernel for the boards of up to 21 holes and the English board, with no finish.

use std::time::Instant;

use super::book;
use super::grid::Grid;
use super::search::{NO_CEILING, OutOfTime, Search, TranspositionTable};
use crate::puzzle::{Board, Jump, Position};

/// The most holes of a board that needs no book, since a plain search of it takes milliseconds.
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

pub struct Exact<'a> {
    grid: &'a Grid,
    search: Search<'a>,
}

/// Whether every position that a game can reach on this board is quick to search.
pub fn suits(board: Board) -> bool {
    board == book::BOARD || board.hole_count() <= MOST_HOLES_SEARCHED
}

impl<'a> Exact<'a> {
    /// The exact kernel for a board, or `None` if it does not suit that board.
    pub fn new(
        grid: &'a Grid,
        table: &'a mut TranspositionTable,
        deadline: Instant,
    ) -> Option<Self> {
        let board = grid.board;
        let book = (board == book::BOARD).then(|| &*book::SHIPPED);
        suits(board).then(|| Self {
            grid,
            search: Search::new(grid, book, table).until(deadline),
        })
    }

    /// The fewest pegs that a position can end with, where they are known to be at least `floor`.
    pub fn fewest(&mut self, position: Position, floor: u8) -> Result<u8, OutOfTime> {
        self.search
            .fewest(self.grid.bits(position), floor, NO_CEILING)
    }

    fn best_jump(&mut self, position: Position, fewest: u8) -> Result<Option<Jump>, OutOfTime> {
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

    pub fn line(&mut self, mut position: Position, fewest: u8) -> Result<Vec<Jump>, OutOfTime> {
        let mut line = Vec::new();
        while let Some(jump) = self.best_jump(position, fewest)? {
            line.push(jump);
            position = position.after(jump);
        }
        Ok(line)
    }
}

fn next_in_triangle_key(position: Position) -> Option<Jump> {
    let board = Some(position.board()).filter(|&board| board == Board::TRIANGLE)?;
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
