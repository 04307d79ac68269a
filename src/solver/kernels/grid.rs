//! Positions as bitboards, in which one shift finds many jumps.
//!
//! Holes get their bits in reading order, so the three holes of a jump lie some distances apart.
//! All jumps with the same distances are found at once. A board of up to seven by seven gets a byte for each row,
//! which leaves one such group for each axis. A larger one gets a bit for each hole, and has a few groups more.

use std::collections::BTreeMap;

use crate::puzzle::{Board, Cell, Derived, Hole, Jump, Lattice, PerBoard, Position};

/// Pegs on a [`Grid`].
pub type Bits = u64;

/// A value for each way to fill each byte of a position, on a board that leaves the top byte free.
pub type ByBytes<T> = [[T; 256]; 7];

pub struct Grid {
    pub board: Board,
    /// The bit of each hole, in order.
    hole_bits: Vec<Bits>,
    holes: Bits,
    lines: Vec<Lines>,
    /// The neighbours across and down, and then those along a diagonal.
    neighbours: [Vec<Neighbours>; 2],
    /// The holes that no peg can be jumped in.
    corners: Bits,
    /// The holes on the outline that are no corners.
    rim: Bits,
    /// For each way of striping the board in three colours, the holes of each colour.
    stripes: Vec<[Bits; 3]>,
}

/// The lines of three holes along one axis whose second and third lie so many bits above their first.
struct Lines {
    axis: usize,
    firsts: Bits,
    second: u32,
    third: u32,
    /// The three holes of such a line, if its first had the lowest bit.
    pattern: Bits,
}

/// The pairs of neighbours whose second hole lies so many bits above their first.
struct Neighbours {
    firsts: Bits,
    second: u32,
}

/// Some jumps of one position. Each is known by its axis and the hole that it goes over.
#[derive(Clone, Copy, Default)]
pub struct JumpSet([Bits; 3]);

/// A position, and the jump that led to it.
#[derive(Clone, Copy)]
pub struct Child {
    pub pegs: Bits,
    axis: u32,
    over: u32,
}

impl JumpSet {
    /// Takes the jump to this child out of the set if it is in, and otherwise puts it in.
    #[inline(always)]
    pub fn toggle(&mut self, child: Child) {
        self.0[child.axis as usize] ^= 1 << child.over;
    }
}

impl Lines {
    /// The first holes of those that have a jump: their middle holds a peg, and just one of their ends does.
    #[inline(always)]
    fn with_jumps(&self, pegs: Bits) -> Bits {
        self.firsts & pegs >> self.second & (pegs ^ pegs >> self.third)
    }
}

pub const CLASSES: usize = 16;
const LONGEST_SIDE_IN_BYTES: i8 = 7;
/// Below this many pegs, sorting a position's jumps costs more than it saves.
const FEWEST_PEGS_ORDERED: u8 = 14;

impl Grid {
    pub fn of(board: Board) -> Derived<Self> {
        static GRIDS: PerBoard<Grid> = PerBoard::new(256, Grid::new);
        GRIDS.of(board)
    }

    fn new(board: Board) -> Self {
        let shape = board.shape();
        let fits_bytes = shape.row_count.max(shape.column_count) <= LONGEST_SIDE_IN_BYTES;
        let place = |hole: Hole| match shape.cell(hole) {
            Cell { row, column } if fits_bytes => (8 * row + column) as u32,
            _ => hole.index() as u32,
        };
        let bit = |hole| -> Bits { 1 << place(hole) };

        let mut lines: BTreeMap<(usize, [u32; 2]), Bits> = BTreeMap::new();
        for Jump { from, over, to } in board.jumps().filter(|jump| jump.from < jump.to) {
            let is_along = |&axis: &Cell| shape.cell(from).moved(axis, 1) == shape.cell(over);
            let axis = shape
                .lattice
                .axes()
                .iter()
                .position(is_along)
                .expect("a jump follows an axis");
            let distances = [over, to].map(|hole| place(hole) - place(from));
            *lines.entry((axis, distances)).or_default() |= bit(from);
        }
        let neighbours = |axes: &[Cell]| {
            let mut pairs: BTreeMap<u32, Bits> = BTreeMap::new();
            for (hole, &axis) in board
                .holes()
                .flat_map(|hole| axes.iter().map(move |axis| (hole, axis)))
            {
                if let Some(next) = shape.hole_at(shape.cell(hole).moved(axis, 1)) {
                    *pairs.entry(place(next) - place(hole)).or_default() |= bit(hole);
                }
            }
            pairs
                .into_iter()
                .map(|(second, firsts)| Neighbours { firsts, second })
                .collect()
        };

        let mask =
            |keep: &dyn Fn(Hole) -> bool| board.holes().filter(|&hole| keep(hole)).map(bit).sum();
        let lines_through = |hole| board.jumps().filter(|jump| jump.over == hole).count() / 2;
        let stripes = |slope: &i8| {
            let colour = |Cell { row, column }| (row + slope * column).rem_euclid(3);
            [0, 1, 2].map(|wanted| mask(&|hole| colour(shape.cell(hole)) == wanted))
        };
        // A stripe must cross every line of play, and one of the two runs along the diagonal.
        let slopes: &[i8] = if shape.lattice == Lattice::Triangular {
            &[1]
        } else {
            &[1, -1]
        };
        let (straight, diagonal) = shape.lattice.axes().split_at(2);
        let group = |((axis, [second, third]), firsts): ((usize, [u32; 2]), Bits)| Lines {
            axis,
            firsts,
            second,
            third,
            pattern: 1 | 1 << second | 1 << third,
        };
        Self {
            board,
            hole_bits: board.holes().map(bit).collect(),
            holes: mask(&|_| true),
            lines: lines.into_iter().map(group).collect(),
            neighbours: [straight, diagonal].map(neighbours),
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

    /// The inverse of [`Self::bits`].
    pub fn position(&self, pegs: Bits) -> Position {
        Position::new(
            self.board,
            self.board
                .holes()
                .filter(|hole| pegs & self.hole_bits[hole.index()] != 0),
        )
    }

    /// Visits every position that is one jump on.
    #[inline(always)]
    pub fn children(&self, pegs: Bits, mut visit: impl FnMut(Bits)) {
        for lines in &self.lines {
            let mut jumps = lines.with_jumps(pegs);
            while jumps != 0 {
                visit(pegs ^ (lines.pattern << jumps.trailing_zeros()));
                jumps &= jumps - 1;
            }
        }
    }

    /// Visits the children, but for those that the `skipped` jumps lead to. Gives all the jumps that there are.
    #[inline(always)]
    pub fn children_except(
        &self,
        pegs: Bits,
        skipped: JumpSet,
        mut visit: impl FnMut(Child),
    ) -> JumpSet {
        let mut all = JumpSet::default();
        for lines in &self.lines {
            let middles = lines.with_jumps(pegs) << lines.second;
            all.0[lines.axis] |= middles;
            let mut left = middles & !skipped.0[lines.axis];
            while left != 0 {
                let over = left.trailing_zeros();
                visit(Child {
                    pegs: pegs ^ (lines.pattern << (over - lines.second)),
                    axis: lines.axis as u32,
                    over,
                });
                left &= left - 1;
            }
        }
        all
    }

    /// Puts the most promising children of a position with `count` pegs first. The board must leave the top byte free.
    #[inline]
    pub fn order(&self, children: &mut [Bits], count: u8) {
        if count >= FEWEST_PEGS_ORDERED {
            // That byte carries the score through the sort.
            children
                .iter_mut()
                .for_each(|child| *child |= Bits::from(self.scatter(*child)) << 56);
            children.sort_unstable();
            children.iter_mut().for_each(|child| *child &= self.holes);
        }
    }

    /// The looseness without diagonals, as a byte, on a board that the exact search suits.
    pub fn scatter(&self, pegs: Bits) -> u8 {
        /// The pairs of neighbours on a full board of seven by seven.
        const MOST_TOUCHING: i32 = 84;
        (self.looseness_among(&self.neighbours[..1], pegs) + MOST_TOUCHING) as u8
    }

    /// How loosely the pegs stand. Lower is likelier to end well: pegs that keep together, away from the outline.
    pub fn looseness(&self, pegs: Bits) -> i32 {
        self.looseness_among(&self.neighbours, pegs)
    }

    #[inline(always)]
    fn looseness_among(&self, neighbours: &[Vec<Neighbours>], pegs: Bits) -> i32 {
        let (mut touching, mut alone) = (0, pegs);
        for group in neighbours {
            for &Neighbours { firsts, second } in group {
                let pairs = firsts & pegs & pegs >> second;
                touching += pairs.count_ones();
                alone &= !(pairs | pairs << second);
            }
        }
        let outlying = 5 * (pegs & self.corners).count_ones() + (pegs & self.rim).count_ones();
        (outlying + 2 * alone.count_ones()) as i32 - touching as i32
    }

    /// The entries of a table that have a peg in this hole.
    pub fn fillings_with<'a, T>(
        &self,
        table: &'a mut ByBytes<T>,
        hole: Hole,
    ) -> impl Iterator<Item = &'a mut T> + use<'a, T> {
        let place = self.hole_bits[hole.index()].trailing_zeros() as usize;
        let fillings = table[place / 8].iter_mut().enumerate();
        fillings
            .filter(move |(filling, _)| filling >> (place % 8) & 1 == 1)
            .map(|(_, entry)| entry)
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

/// A table's entry for each byte of a position.
#[inline(always)]
pub fn entries<T>(table: &ByBytes<T>, pegs: Bits) -> impl Iterator<Item = &T> {
    table
        .iter()
        .zip(pegs.to_le_bytes())
        .map(|(fillings, byte)| &fillings[usize::from(byte)])
}
