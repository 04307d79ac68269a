//! The early English positions that cannot reach their finish, although no pagoda shows it.
//! Proving one takes seconds. The file has the form of the English book.

use std::sync::LazyLock;

use super::Book;
use super::key::Rank;
use crate::puzzle::{Board, Hole, Puzzle, Symmetry};

static SHIPPED: LazyLock<Book<'static>> = LazyLock::new(|| {
    Book::new(
        Board::ENGLISH,
        include_bytes!("../../../../assets/losses.book"),
    )
});

/// The fewest pegs of a position in the book of losses. With fewer, a proof is quick.
pub const FEWEST_PEGS_BOOKED: u8 = 25;

pub fn has(puzzle: Puzzle) -> bool {
    puzzle.start.board() == Board::ENGLISH
        && puzzle.finish.is_some()
        && puzzle.start.peg_count() >= FEWEST_PEGS_BOOKED
        && SHIPPED.find(rank(puzzle)).is_some()
}

/// A puzzle's number in the book, which all its mirror images share: the finish, and below it the position.
pub fn rank(puzzle: Puzzle) -> Rank {
    let board = puzzle.start.board();
    let rank = |symmetry: Symmetry| {
        let Puzzle { start, finish } = puzzle.image(&symmetry);
        Rank::from(finish.map_or(0, Hole::number)) << board.hole_count() | start.bits()
    };
    board.symmetries().map(rank).min().unwrap_or_default()
}
