//! Positions as bitboards, in whichever way is quickest for the board's size.

use std::sync::LazyLock;

use crate::puzzle::{Board, Cell, Hole, Jump, Lattice, Named, Position, Shape};

/// Pegs on a [`Grid`].
pub type Bits = u64;

pub struct Grid {
    /// A number that tells this grid's positions from those of other grids.
    pub tag: u8,
    packing: Packing,
    /// The bit of each hole, in order.
    hole_bits: Vec<Bits>,
    holes: Bits,
    /// The holes that no peg can be jumped in.
    corners: Bits,
    /// The holes on the outline that are no corners.
    rim: Bits,
    /// For each way of striping the board in three colours, the holes of each colour.
    stripes: Vec<[Bits; 3]>,
}

enum Packing {
    /// A byte for each row, so that a step along a line is a shift.
    /// A board of up to seven by seven leaves a gap after each row, and the top byte free.
    Rows { has_diagonal: bool },
    /// A bit for each hole, which fits any board. Its jumps are tried one by one.
    Holes(Vec<JumpMask>),
}

struct JumpMask {
    /// The two holes that must hold a peg.
    pegs: Bits,
    /// All three holes of the jump, the landing included.
    line: Bits,
}

pub const CLASSES: usize = 16;

const LONGEST_PACKED_SIDE: i8 = 7;
const ACROSS: u32 = 1;
const DOWN: u32 = 8;
const DIAGONAL: u32 = 9;

/// Below this many pegs, sorting a position's jumps costs more than it saves.
const FEWEST_PEGS_ORDERED: u8 = 14;

impl Grid {
    pub fn of(board: Board) -> &'static Self {
        static GRIDS: LazyLock<Vec<Grid>> = LazyLock::new(|| {
            let grid = |&board: &Board| Grid::new(board.shape(), board as u8);
            Board::ALL.iter().map(grid).collect()
        });
        &GRIDS[board as usize]
    }

    pub fn new(shape: &Shape, tag: u8) -> Self {
        let has_diagonal = shape.lattice == Lattice::Triangular;
        let fits_rows = shape.row_count.max(shape.column_count) <= LONGEST_PACKED_SIDE;
        let bit = |hole: Hole| -> Bits {
            let Cell { row, column } = shape.cell(hole);
            if fits_rows {
                1 << (row * DOWN as i8 + column)
            } else {
                1 << hole.index()
            }
        };
        let packing = if fits_rows {
            Packing::Rows { has_diagonal }
        } else {
            let masks = shape.jumps.iter().map(|jump| JumpMask {
                pegs: bit(jump.from) | bit(jump.over),
                line: bit(jump.from) | bit(jump.over) | bit(jump.to),
            });
            Packing::Holes(masks.collect())
        };

        let mask =
            |keep: &dyn Fn(Hole) -> bool| shape.holes().filter(|&hole| keep(hole)).map(bit).sum();
        let lines_through = |hole| shape.jumps.iter().filter(|jump| jump.over == hole).count() / 2;
        let stripes = |slope: &i8| {
            let colour = |Cell { row, column }| (row + slope * column).rem_euclid(3);
            [0, 1, 2].map(|wanted| mask(&|hole| colour(shape.cell(hole)) == wanted))
        };
        // A stripe must cross every line of play, and one of the two runs along the diagonal.
        let slopes: &[i8] = if has_diagonal { &[1] } else { &[1, -1] };
        Self {
            tag,
            packing,
            hole_bits: shape.holes().map(bit).collect(),
            holes: mask(&|_| true),
            corners: mask(&|hole| lines_through(hole) == 0),
            rim: mask(&|hole| lines_through(hole) == 1),
            stripes: slopes.iter().map(stripes).collect(),
        }
    }

    pub fn bits(&self, position: Position) -> Bits {
        self.pack(position.pegs())
    }

    pub fn pack(&self, pegs: impl IntoIterator<Item = Hole>) -> Bits {
        pegs.into_iter()
            .fold(0, |bits, peg| bits | self.hole_bits[peg.index()])
    }

    /// Visits every position that is one jump on.
    #[inline]
    pub fn children(&self, pegs: Bits, mut visit: impl FnMut(Bits)) {
        match &self.packing {
            &Packing::Rows { has_diagonal } => {
                self.children_along(ACROSS, pegs, &mut visit);
                self.children_along(DOWN, pegs, &mut visit);
                if has_diagonal {
                    self.children_along(DIAGONAL, pegs, &mut visit);
                }
            }
            Packing::Holes(jumps) => {
                for jump in jumps.iter().filter(|jump| pegs & jump.line == jump.pegs) {
                    visit(pegs ^ jump.line);
                }
            }
        }
    }

    #[inline(always)]
    fn children_along(&self, step: u32, pegs: Bits, visit: &mut impl FnMut(Bits)) {
        let empty = self.holes & !pegs;
        // Each bit is the lowest of three holes in a line.
        let upwards = pegs & (empty >> (2 * step));
        let downwards = empty & (pegs >> (2 * step));
        let mut jumps = (pegs >> step) & (upwards | downwards);
        let line: Bits = 1 | 1 << step | 1 << (2 * step);
        while jumps != 0 {
            visit(pegs ^ (line << jumps.trailing_zeros()));
            jumps &= jumps - 1;
        }
    }

    /// Puts the most promising children of a position with `count` pegs first.
    #[inline]
    pub fn order(&self, children: &mut [Bits], count: u8) {
        match self.packing {
            _ if count < FEWEST_PEGS_ORDERED => {}
            Packing::Rows { .. } => {
                // The free top byte carries the score through the sort.
                children
                    .iter_mut()
                    .for_each(|child| *child |= Bits::from(self.scatter(*child)) << 56);
                children.sort_unstable();
                children.iter_mut().for_each(|child| *child &= self.holes);
            }
            Packing::Holes(_) => children.sort_unstable_by_key(|&child| self.scatter(child)),
        }
    }

    /// How scattered the pegs are. Lower is likelier to end well: pegs that keep together, away from the outline.
    pub fn scatter(&self, pegs: Bits) -> u8 {
        /// The pairs of neighbours on a full board of seven by seven.
        const MOST_TOUCHING: u32 = 84;
        let outlying = 5 * (pegs & self.corners).count_ones() + (pegs & self.rim).count_ones();
        if let Packing::Holes(_) = self.packing {
            return outlying as u8;
        }
        let touching =
            (pegs & (pegs >> ACROSS)).count_ones() + (pegs & (pegs >> DOWN)).count_ones();
        let alone = pegs & !(pegs << ACROSS | pegs >> ACROSS | pegs << DOWN | pegs >> DOWN);
        (outlying + 2 * alone.count_ones() + MOST_TOUCHING - touching) as u8
    }

    /// How loosely the pegs stand. Lower is likelier to end well.
    /// Unlike [`Self::scatter`], it counts neighbours along a diagonal too, where the board has such lines.
    pub fn looseness(&self, pegs: Bits) -> i32 {
        let steps: &[u32] = match self.packing {
            Packing::Rows { has_diagonal: true } => &[ACROSS, DOWN, DIAGONAL],
            Packing::Rows {
                has_diagonal: false,
            } => &[ACROSS, DOWN],
            Packing::Holes(_) => &[],
        };
        let touching: u32 = steps
            .iter()
            .map(|step| (pegs & (pegs >> step)).count_ones())
            .sum();
        let alone = steps
            .iter()
            .fold(pegs, |alone, step| alone & !(pegs << step | pegs >> step));
        let outlying = 5 * (pegs & self.corners).count_ones() + (pegs & self.rim).count_ones();
        (outlying + 2 * alone.count_ones()) as i32 - touching as i32
    }

    /// The jumps that lead through these positions.
    pub fn jumps_along(&self, mut position: Position, path: &[Bits]) -> Vec<Jump> {
        let step = |&next: &Bits| {
            let jump = position
                .jumps()
                .find(|&jump| self.bits(position.after(jump)) == next)?;
            position = position.after(jump);
            Some(jump)
        };
        path.iter().map_while(step).collect()
    }

    /// The position class, which no jump changes. A jump changes the count of all three colours by
    /// one, so the parities of their sums stay as they are.
    pub fn class(&self, pegs: Bits) -> usize {
        let parity = |colours: Bits| (pegs & colours).count_ones() as usize % 2;
        self.stripes.iter().fold(0, |class, &[a, b, c]| {
            class << 2 | parity(a | b) << 1 | parity(b | c)
        })
    }
}

/// In a table of every way to fill each row, the entries that have a peg in this hole.
pub fn fillings_with<T>(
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
