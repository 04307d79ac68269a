//! A fresh puzzle on any board, graded as the daily is.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::growth::{Random, grow};
use super::odds;
use crate::puzzle::{Board, Lattice, Position, Puzzle};

/// The most puzzles that are grown for one request. If none is in the band, the nearest will do.
const TRIES: usize = 1000;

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
    pub fn band(self, board: Board) -> RangeInclusive<u32> {
        match (self, board.hole_count()) {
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
        let nearest =
            grades.min_by_key(|grade| grade.pegs(start.board()).abs_diff(start.peg_count()));
        nearest.unwrap_or(Self::Medium)
    }

    /// How many pegs a puzzle of this grade has, which is fewer on a triangular lattice.
    /// Six directions give so many more games that the odds of a larger position would take seconds to count.
    fn pegs(self, board: Board) -> u8 {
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
pub fn puzzle(board: Board, grade: Grade, seed: u64) -> (Puzzle, u32) {
    let mut random = Random(seed);
    let band = grade.band(board);
    let miss = |one_in: u32| one_in.abs_diff(one_in.clamp(*band.start(), *band.end()));
    let mut next = || loop {
        if let Some(puzzle) = grow(board, grade.pegs(board), &mut random).map(Puzzle::new) {
            break (puzzle, odds::one_in(puzzle));
        }
    };
    let mut nearest = next();
    for _ in 1..TRIES {
        if miss(nearest.1) == 0 {
            break;
        }
        nearest = std::cmp::min_by_key(nearest, next(), |&(_, one_in)| miss(one_in));
    }
    nearest
}
