//! Pagoda functions, which show without a search that a position on a square board cannot end well.
//!
//! A pagoda gives each hole a weight, such that no jump raises the sum of the pegs' weights. So a
//! position cannot reach an ending that weighs more than it does. Endings are taken at two pegs, of
//! which a position's class allows a few dozen, and each pagoda rules out some of them.

use std::sync::OnceLock;

use super::grid;
use super::grid::{Bits, ByBytes, CLASSES, Grid};
use crate::puzzle::{Board, Derived, PerBoard, Position};

/// Two pagodas, each with a weight for every hole.
type Pair = [&'static [i8]; 2];

/// The English board's pagodas. Any would give exact answers.
/// These two rule out the most, of those that linear programming finds for lost positions.
/// Two more would spare a further seventh of the search.
#[rustfmt::skip]
const ENGLISH: Pair = [
    &[
               -7, 0, -7,
                7, 1,  8,
        -1, 1,  0, 1,  1, 0,  1,
         2, 5,  7, 2,  7, 3,  4,
        -3, 3,  0, 3,  0, 3, -3,
                7, 3,  7,
               -7, 0, -7,
    ],
    &[
               -3, 2, -1,
                3, 2,  1,
         0, 0,  0, 0,  0, 0,  0,
         0, 3,  3, 2,  1, 1,  0,
         0, 0,  0, 0,  0, 0,  0,
                3, 2,  1,
               -1, 0, -1,
    ],
];

/// The French board's pagodas, from those that linear programming finds for lost positions.
/// Each was picked for ruling out the most of what those before it leave.
#[rustfmt::skip]
const FRENCH: [Pair; 2] = [
    [
        &[
                     -4,  1, -3,
                 -2,  4,  1,  3, -2,
             -2,  2,  0,  2,  0,  2, -2,
              4,  0,  4,  1,  3,  0,  3,
             -2,  2,  0,  2,  0,  2, -2,
                 -2,  4,  1,  3, -2,
                     -4,  1, -3,
        ],
        &[
                     -1,  2, -1,
                 -1,  1,  0,  1, -1,
             -2,  2,  0,  2,  0,  2, -2,
              1,  0,  1,  0,  1,  1,  0,
             -2,  2,  0,  2,  0,  2, -2,
                  2,  1,  2,  1,  2,
                     -1,  0, -1,
        ],
    ],
    [
        &[
                     -5,  4, -2,
                 -4,  5,  0,  5, -5,
             -4,  4,  0,  4,  3,  7, -4,
              5,  0,  5,  3,  2,  2,  0,
             -4,  4,  0,  4,  2,  6, -4,
                 -4,  5,  1,  4, -3,
                     -5,  3, -2,
        ],
        &[
                     -1,  1, -1,
                 -1,  1,  0,  1, -1,
             -1,  1,  0,  1,  0,  1, -1,
              1,  0,  1,  0,  1,  0,  1,
             -1,  1,  0,  1,  0,  1, -1,
                  1,  1,  0,  1, -1,
                     -1,  1, -1,
        ],
    ],
];

/// How many pagodas are weighed at once: a pair, each in its eight mirror images.
const PAGODAS: usize = 2 * 8;

/// A weight in every pagoda, a byte each, so that one addition serves them all.
type Weights = u128;
/// The start of every sum, which keeps each byte above zero so that none borrows from the next.
const BIAS: Weights = Weights::from_le_bytes([128; PAGODAS]);

/// A set of one class's endings, a bit each.
pub type EndingSet = u64;

/// The endings of one position class.
pub struct Endings {
    /// For each row and each way to fill it, what those pegs weigh in every pagoda.
    rows: ByBytes<Weights>,
    /// For each pagoda and each weight, the endings that weigh no more.
    within_reach: [[EndingSet; 256]; PAGODAS],
    with_a_jump: EndingSet,
}

/// A board's pairs of pagodas. The triangular boards are quick to search without any,
/// and the larger square ones have more endings in a class than a set can hold.
fn pairs(board: Board) -> &'static [Pair] {
    match board {
        Board::ENGLISH => &[ENGLISH],
        Board::FRENCH => &FRENCH,
        _ => &[],
    }
}

impl Endings {
    /// The endings of this position and of all that follow from it, once for each pair of pagodas.
    pub fn of(board: Board, pegs: Bits) -> &'static [Self] {
        static ENDINGS: PerBoard<[OnceLock<Vec<Endings>>; CLASSES]> =
            PerBoard::new(1, |_| [const { OnceLock::new() }; _]);
        // Only a named board has pagodas.
        let Derived::Named(by_class) = ENDINGS.of(board) else {
            return &[];
        };
        let class = Grid::of(board).class(pegs);
        let endings = |&pair| Self::new(board, pair, class);
        by_class[class].get_or_init(|| pairs(board).iter().map(endings).collect())
    }

    fn new(board: Board, pagodas: Pair, class: usize) -> Self {
        let grid = Grid::of(board);
        let mut endings = Self {
            rows: [[0; _]; _],
            within_reach: [[0; 256]; PAGODAS],
            with_a_jump: 0,
        };
        for hole in board.holes() {
            let images = |weights: &'static [i8]| {
                board
                    .symmetries()
                    .map(move |to| weights[to[hole.index()].index()])
            };
            let push =
                |all: Weights, weight: i8| (all << u8::BITS).wrapping_add_signed(weight.into());
            let weights = pagodas.into_iter().flat_map(images).fold(0, push);
            grid.fillings_with(&mut endings.rows, hole)
                .for_each(|sum| *sum = sum.wrapping_add(weights));
        }
        let pairs = board
            .holes()
            .flat_map(|a| board.holes().filter(move |&b| a < b).map(move |b| [a, b]));
        let pairs = pairs.map(|pair| Position::new(board, pair));
        for (index, pair) in pairs
            .filter(|&pair| grid.class(grid.bits(pair)) == class)
            .enumerate()
        {
            endings.with_a_jump |= EndingSet::from(!pair.is_finished()) << index;
            for (pagoda, weight) in endings.weigh(grid.bits(pair)).into_iter().enumerate() {
                endings.within_reach[pagoda][weight.into()..]
                    .iter_mut()
                    .for_each(|set| *set |= 1 << index);
            }
        }
        endings
    }

    /// A lower bound on the pegs left, from 1 to 3, for a position of two pegs or more.
    #[inline]
    pub fn floor(&self, pegs: Bits) -> u8 {
        let possible = self.possible(pegs);
        1 + u8::from(possible & self.with_a_jump == 0) + u8::from(possible == 0)
    }

    #[inline]
    pub fn possible(&self, pegs: Bits) -> EndingSet {
        let sets = self
            .within_reach
            .iter()
            .zip(self.weigh(pegs))
            .map(|(sets, sum)| sets[usize::from(sum)]);
        sets.fold(EndingSet::MAX, |all, set| all & set)
    }

    #[inline]
    fn weigh(&self, pegs: Bits) -> [u8; PAGODAS] {
        let rows = grid::entries(&self.rows, pegs).copied();
        rows.fold(BIAS, Weights::wrapping_add).to_le_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Hole, Named};
    use crate::solver::kernels::aim;

    #[test]
    fn no_jump_raises_a_pagoda_and_no_sum_outgrows_its_byte() {
        for &board in Board::ALL {
            let for_pairs: Vec<Vec<i16>> = pairs(board)
                .iter()
                .flatten()
                .map(|weights| weights.iter().map(|&weight| weight.into()).collect())
                .collect();
            for weights in &for_pairs {
                for sign in [1, -1] {
                    assert!(
                        weights
                            .iter()
                            .map(|weight| 0.max(sign * weight))
                            .sum::<i16>()
                            < 128
                    );
                }
            }
            let for_last_holes = board.holes().flat_map(|hole| aim::pagodas(board, hole));
            for weights in for_last_holes.chain(for_pairs) {
                let weight = |hole: Hole| weights[hole.index()];
                assert!(
                    board
                        .jumps()
                        .all(|jump| weight(jump.to) <= weight(jump.from) + weight(jump.over)),
                    "{weights:?}"
                );
            }
        }
    }

    #[test]
    fn no_ending_rules_itself_out() {
        for board in [Board::ENGLISH, Board::FRENCH] {
            for (a, b) in board
                .holes()
                .flat_map(|a| board.holes().map(move |b| (a, b)))
                .filter(|(a, b)| a < b)
            {
                let pair = Position::new(board, [a, b]);
                let pegs = Grid::of(board).bits(pair);
                let all = Endings::of(board, pegs).iter();
                assert_ne!(
                    all.clone()
                        .fold(!0, |left, endings| left & endings.possible(pegs)),
                    0
                );
                assert!(
                    all.clone()
                        .all(|endings| endings.floor(pegs) <= 1 + u8::from(pair.is_finished()))
                );
            }
        }
    }
}
