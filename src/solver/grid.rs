//! Positions as bitboards of eight bits a row, so that a step along a line is a shift.

use std::sync::OnceLock;

use crate::puzzle::{Board, Cell, Hole, Lattice, Named, Position};

/// Pegs on a [`Grid`]. No board is eight wide or high, so no jump wraps and the top byte is free.
pub(super) type Bits = u64;

pub(super) struct Grid {
    pub board: Board,
    holes: Bits,
    has_diagonal: bool,
    /// The holes that no peg can be jumped in.
    corners: Bits,
    /// The other holes on the outline.
    rim: Bits,
    /// For each way of striping the board in three colours, the holes of each colour.
    stripes: Vec<[Bits; 3]>,
}

pub(super) const CLASSES: usize = 16;

const ACROSS: u32 = 1;
const DOWN: u32 = 8;
const DIAGONAL: u32 = 9;

/// Below this many pegs, sorting a position's jumps costs more than it saves.
const FEWEST_PEGS_ORDERED: u8 = 14;

impl Grid {
    pub fn of(board: Board) -> &'static Self {
        static GRIDS: OnceLock<Vec<Grid>> = OnceLock::new();
        &GRIDS.get_or_init(|| Board::ALL.iter().copied().map(Self::new).collect())[board as usize]
    }

    fn new(board: Board) -> Self {
        let mask =
            |keep: &dyn Fn(Hole) -> bool| pack(board, board.holes().filter(|&hole| keep(hole)));
        let lines_through = |hole| {
            board
                .jumps()
                .iter()
                .filter(|jump| jump.over == hole)
                .count()
                / 2
        };
        let stripes = |slope: i8| {
            let colour = |Cell { row, column }| (row + slope * column).rem_euclid(3);
            [0, 1, 2].map(|wanted| mask(&|hole| colour(board.cell(hole)) == wanted))
        };
        let has_diagonal = board.lattice() == Lattice::Triangular;
        Self {
            board,
            holes: mask(&|_| true),
            has_diagonal,
            corners: mask(&|hole| lines_through(hole) == 0),
            rim: mask(&|hole| lines_through(hole) == 1),
            stripes: if has_diagonal {
                vec![stripes(1)]
            } else {
                vec![stripes(1), stripes(-1)]
            },
        }
    }

    pub fn bits(&self, position: Position) -> Bits {
        pack(self.board, position.pegs())
    }

    /// Every position that is one jump on.
    #[inline]
    pub fn children(&self, pegs: Bits, mut visit: impl FnMut(Bits)) {
        let empty = self.holes & !pegs;
        let mut along = |step: u32| {
            // Each bit is the lowest of three holes in a line.
            let mut jumps =
                (pegs >> step) & ((pegs & (empty >> (2 * step))) | (empty & (pegs >> (2 * step))));
            let line: Bits = 1 | 1 << step | 1 << (2 * step);
            while jumps != 0 {
                visit(pegs ^ (line << jumps.trailing_zeros()));
                jumps &= jumps - 1;
            }
        };
        along(ACROSS);
        along(DOWN);
        if self.has_diagonal {
            along(DIAGONAL);
        }
    }

    /// Puts the most promising children of a position with `count` pegs first.
    #[inline]
    pub fn order(&self, children: &mut [Bits], count: u8) {
        if count >= FEWEST_PEGS_ORDERED {
            // The free top byte carries the score through the sort.
            children
                .iter_mut()
                .for_each(|child| *child |= Bits::from(self.scatter(*child)) << 56);
            children.sort_unstable();
            children.iter_mut().for_each(|child| *child &= self.holes);
        }
    }

    /// Lower is likelier to end well: pegs that keep together, away from the outline.
    pub fn scatter(&self, pegs: Bits) -> u8 {
        const MOST_TOUCHING: u32 = 52;
        let touching =
            (pegs & (pegs >> ACROSS)).count_ones() + (pegs & (pegs >> DOWN)).count_ones();
        let alone = pegs & !(pegs << ACROSS | pegs >> ACROSS | pegs << DOWN | pegs >> DOWN);
        let awkward = 5 * (pegs & self.corners).count_ones()
            + (pegs & self.rim).count_ones()
            + 2 * alone.count_ones();
        (awkward + MOST_TOUCHING - touching) as u8
    }

    /// The position class, which no jump changes. A jump changes the count of all three colours by one,
    /// so the parities of their sums stay as they are.
    pub fn class(&self, pegs: Bits) -> usize {
        let parity = |colours: Bits| (pegs & colours).count_ones() as usize % 2;
        self.stripes.iter().fold(0, |class, &[a, b, c]| {
            class << 2 | parity(a | b) << 1 | parity(b | c)
        })
    }

    /// A lower bound on the pegs left: a last peg must be of the position's class.
    pub fn floor(&self, pegs: Bits) -> u8 {
        let has_last_hole = self
            .board
            .holes()
            .any(|hole| self.class(pack(self.board, [hole])) == self.class(pegs));
        (pegs.count_ones() as u8).min(if has_last_hole { 1 } else { 2 })
    }
}

pub(super) fn pack(board: Board, holes: impl IntoIterator<Item = Hole>) -> Bits {
    let cells = holes.into_iter().map(|hole| board.cell(hole));
    cells.fold(0, |bits, cell| {
        bits | 1 << (cell.row * DOWN as i8 + cell.column)
    })
}

/// In a table of every way to fill each row, the entries that have a peg in this hole.
pub(super) fn fillings_with<T>(
    rows: &mut [[T; 128]],
    board: Board,
    hole: Hole,
) -> impl Iterator<Item = &mut T> {
    let Cell { row, column } = board.cell(hole);
    let fillings = rows[row as usize].iter_mut().enumerate();
    fillings
        .filter(move |(filling, _)| filling >> column & 1 == 1)
        .map(|(_, entry)| entry)
}
