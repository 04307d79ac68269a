//! Pagoda functions, which show without a search that an English position cannot end well.
//!
//! A pagoda gives each hole a weight, such that no jump raises the sum of the pegs' weights. So a
//! position cannot reach an ending that weighs more than it does. Endings are taken at two pegs, of
//! which a position's class allows a few dozen, and each pagoda rules out some of them.

use std::sync::OnceLock;

use super::grid::{self, Bits, CLASSES, Grid};
use crate::puzzle::{Board, Position};

const BOARD: Board = Board::English;

/// Any pagodas give exact answers. These two were picked, from those that linear programming finds
/// for lost positions, for ruling out the most; two more would spare a further seventh of the
/// search.
#[rustfmt::skip]
const WEIGHTS: [[i8; 33]; 2] = [
    [
               -7, 0, -7,
                7, 1,  8,
        -1, 1,  0, 1,  1, 0,  1,
         2, 5,  7, 2,  7, 3,  4,
        -3, 3,  0, 3,  0, 3, -3,
                7, 3,  7,
               -7, 0, -7,
    ],
    [
               -3, 2, -1,
                3, 2,  1,
         0, 0,  0, 0,  0, 0,  0,
         0, 3,  3, 2,  1, 1,  0,
         0, 0,  0, 0,  0, 0,  0,
                3, 2,  1,
               -1, 0, -1,
    ],
];

/// Each in its eight mirror images.
const PAGODAS: usize = WEIGHTS.len() * 8;

/// A weight in every pagoda, a byte each, so that one addition serves them all.
type Weights = u128;
/// Keeps every byte of a sum above zero, so that none borrows from the next.
const BIAS: Weights = Weights::from_le_bytes([128; PAGODAS]);

/// A set of one class's endings, a bit each.
type EndingSet = u64;

/// The endings of one position class.
pub(super) struct Endings {
    /// For each row and each way to fill it, what those pegs weigh in every pagoda.
    rows: [[Weights; 128]; 7],
    /// For each pagoda and each weight, the endings that weigh no more.
    within_reach: [[EndingSet; 256]; PAGODAS],
    with_a_jump: EndingSet,
}

impl Endings {
    /// Those of this position and of all that follow from it.
    /// The other boards are small enough to need none.
    pub fn of(grid: &Grid, pegs: Bits) -> Option<&'static Self> {
        static BY_CLASS: [OnceLock<Box<Endings>>; CLASSES] = [const { OnceLock::new() }; CLASSES];
        let class = grid.class(pegs);
        (grid.tag == Grid::of(BOARD).tag)
            .then(|| &**BY_CLASS[class].get_or_init(|| Self::new(grid, class)))
    }

    fn new(grid: &Grid, class: usize) -> Box<Self> {
        let mut endings = Box::new(Self {
            rows: [[0; 128]; 7],
            within_reach: [[0; 256]; PAGODAS],
            with_a_jump: 0,
        });
        for hole in BOARD.holes() {
            let images = |weights: [i8; 33]| {
                BOARD
                    .symmetries()
                    .iter()
                    .map(move |to| weights[to[hole.index()].index()])
            };
            let push =
                |all: Weights, weight: i8| (all << u8::BITS).wrapping_add_signed(weight.into());
            let weights = WEIGHTS.into_iter().flat_map(images).fold(0, push);
            grid::fillings_with(&mut endings.rows, BOARD, hole)
                .for_each(|sum| *sum = sum.wrapping_add(weights));
        }
        let pairs = BOARD
            .holes()
            .flat_map(|a| BOARD.holes().filter(move |&b| a < b).map(move |b| [a, b]));
        let pairs = pairs.map(|pair| Position::new(BOARD, pair));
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
        let sets = self
            .within_reach
            .iter()
            .zip(self.weigh(pegs))
            .map(|(sets, sum)| sets[usize::from(sum)]);
        let possible = sets.fold(EndingSet::MAX, |all, set| all & set);
        1 + u8::from(possible & self.with_a_jump == 0) + u8::from(possible == 0)
    }

    #[inline]
    fn weigh(&self, pegs: Bits) -> [u8; PAGODAS] {
        let rows = self
            .rows
            .iter()
            .zip(pegs.to_le_bytes())
            .map(|(fillings, row)| fillings[usize::from(row & 0x7f)]);
        rows.fold(BIAS, Weights::wrapping_add).to_le_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Jump;

    #[test]
    fn no_jump_raises_a_pagoda_and_every_sum_fits_a_byte() {
        for weights in WEIGHTS {
            for &Jump { from, over, to } in BOARD.jumps() {
                assert!(
                    weights[from.index()] + weights[over.index()] >= weights[to.index()],
                    "{from} over {over}"
                );
            }
            assert!(
                weights
                    .iter()
                    .map(|&weight| i32::from(weight).abs())
                    .sum::<i32>()
                    <= i8::MAX.into()
            );
        }
    }

    #[test]
    fn no_ending_rules_itself_out() {
        let grid = Grid::of(BOARD);
        for (a, b) in BOARD
            .holes()
            .flat_map(|a| BOARD.holes().map(move |b| (a, b)))
            .filter(|(a, b)| a < b)
        {
            let pair = Position::new(BOARD, [a, b]);
            let floor = Endings::of(grid, grid.bits(pair))
                .unwrap()
                .floor(grid.bits(pair));
            assert!(floor <= 1 + u8::from(pair.is_finished()), "{pair:?}");
        }
    }

    #[test]
    fn pegs_that_are_stranded_in_the_corners_need_no_search() {
        let grid = Grid::of(BOARD);
        let corners =
            grid.pack([1, 3, 7, 13, 21, 27, 31, 33].map(|number| BOARD.hole(number).unwrap()));
        assert_eq!(Endings::of(grid, corners).unwrap().floor(corners), 3);
    }
}
