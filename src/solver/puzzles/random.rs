//! A fresh puzzle on any board, graded as the daily is.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::growth::{Random, grow};
use super::odds;
use super::shapes::grow_shape;
use crate::puzzle::{Board, BoardChoice, Lattice, Position, Puzzle};

/// The most puzzles that are grown for one request. If none is in the band, the nearest will do.
const TRIES: usize = 1000;
/// The most shapes that are grown for one request. Each is a new board, which costs more.
const SHAPES_TRIED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Gentle,
    Medium,
    Hard,
}

impl Grade {
    /// The odds that the grade allows, as one game in so many that random play wins.
    /// They are those of a Monday or Tuesday, a Thursday or Friday, and a Sunday.
    /// A small board has no puzzle as hard as a Sunday's.
    pub fn band(self, choice: BoardChoice) -> RangeInclusive<u32> {
        let holes = match choice {
            BoardChoice::Named(board) => board.hole_count(),
            BoardChoice::Custom => Board::TRIANGLE28.hole_count(),
        };
        match (self, holes) {
            (Self::Gentle, _) => 4..=40,
            (Self::Medium, ..=15) => 50..=150,
            (Self::Medium, ..=28) => 100..=400,
            (Self::Medium, _) => 100..=1000,
            (Self::Hard, ..=15) => 200..=100_000,
            (Self::Hard, ..=28) => 600..=100_000,
            (Self::Hard, _) => 4000..=100_000,
        }
    }

    /// The grade whose puzzles are nearest in size to this start.
    pub fn like(start: Position) -> Self {
        let grades = Self::VARIANTS.iter().copied();
        let nearest = grades.min_by_key(|grade| {
            grade
                .pegs(BoardChoice::of(start.board()))
                .abs_diff(start.peg_count())
        });
        nearest.unwrap_or(Self::Medium)
    }

    /// How many pegs a puzzle of this grade has, which is fewer on a triangular lattice.
    /// Six directions give so many more games that the odds of a larger position would take seconds to count.
    fn pegs(self, choice: BoardChoice) -> u8 {
        let BoardChoice::Named(board) = choice else {
            // A shape that is grown round its pegs leaves them so little room that it takes more.
            return match self {
                Self::Gentle => 10,
                Self::Medium => 14,
                Self::Hard => 18,
            };
        };
        match (self, board.lattice()) {
            (Self::Gentle, _) => 7,
            (Self::Medium, Lattice::Square) => 11,
            (Self::Medium, Lattice::Triangular) => 9,
            (Self::Hard, Lattice::Square) => 14,
            (Self::Hard, Lattice::Triangular) => 9 + board.hole_count() / 18,
        }
    }
}

/// Grows a puzzle of this grade. Returns it with its odds: random play wins one game in that many.
pub fn puzzle(choice: BoardChoice, grade: Grade, seed: u64) -> (Puzzle, u32) {
    let mut random = Random(seed);
    let band = grade.band(choice);
    let miss = |one_in: u32| one_in.abs_diff(one_in.clamp(*band.start(), *band.end()));
    let pegs = grade.pegs(choice);
    let mut next = || loop {
        let grown = match choice {
            BoardChoice::Named(board) => grow(board, pegs, &mut random),
            BoardChoice::Custom => Some(grow_shape(pegs, &mut random)),
        };
        if let Some(puzzle) = grown.map(Puzzle::new) {
            break (puzzle, odds::one_in(puzzle));
        }
    };
    let tries = if choice == BoardChoice::Custom {
        SHAPES_TRIED
    } else {
        TRIES
    };
    let mut nearest = next();
    for _ in 1..tries {
        if miss(nearest.1) == 0 {
            break;
        }
        nearest = std::cmp::min_by_key(nearest, next(), |&(_, one_in)| miss(one_in));
    }
    nearest
}
