//! A board is data: rows of holes on a lattice. Its jumps and symmetries follow from that.
//!
//! ```text
//!      triangle               english    a  b  c  d  e  f  g
//!          1                          1        1  2  3
//!        2   3                        2        4  5  6
//!      4   5   6                      3  7  8  9 10 11 12 13
//!    7   8   9  10                    4 14 15 16 17 18 19 20
//! 11  12  13  14  15                  5 21 22 23 24 25 26 27
//!                                     6       28 29 30
//!                                     7       31 32 33
//! ```

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use strum::{IntoStaticStr, VariantArray};

use super::Jump;

/// A hole, numbered from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(super) fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A place on the lattice, or a step from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub row: i8,
    pub column: i8,
}

impl Cell {
    pub const fn new(row: i8, column: i8) -> Self {
        Self { row, column }
    }

    pub fn moved(self, step: Cell, times: i8) -> Self {
        Self::new(
            self.row + step.row * times,
            self.column + step.column * times,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lattice {
    /// Each row starts half a hole further left than the one above it.
    Triangular,
    Square,
}

impl Lattice {
    /// One step along each line of play. Pegs also jump the opposite way.
    pub fn axes(self) -> &'static [Cell] {
        const AXES: [Cell; 3] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(1, 1)];
        match self {
            Self::Triangular => &AXES,
            Self::Square => &AXES[..2],
        }
    }

    pub fn directions(self) -> impl Iterator<Item = Cell> {
        self.axes()
            .iter()
            .flat_map(|&axis| [axis, Cell::new(-axis.row, -axis.column)])
    }

    /// Where a cell goes under each symmetry of a board whose last row is `last`.
    fn images(self, Cell { row, column }: Cell, last: i8) -> Vec<Cell> {
        match self {
            Self::Triangular => {
                // A symmetry permutes the distances to the three sides.
                let (a, b, c) = (column, row - column, last - row);
                [(a, b), (b, a), (a, c), (c, a), (b, c), (c, b)]
                    .map(|(left, right)| Cell::new(left + right, left))
                    .to_vec()
            }
            Self::Square => [(row, column), (column, row)]
                .into_iter()
                .flat_map(|(r, c)| [(r, c), (last - r, c), (r, last - c), (last - r, last - c)])
                .map(|(r, c)| Cell::new(r, c))
                .collect(),
        }
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Board {
    #[default]
    Triangle,
    Triangle21,
    English,
}

struct Definition {
    lattice: Lattice,
    /// The columns that each row fills.
    rows: &'static [Range<i8>],
    usual_empty: Hole,
    /// The hole in which a last peg earns the top rating.
    centre: Option<Hole>,
}

const DEFINITIONS: [Definition; 3] = [
    Definition {
        lattice: Lattice::Triangular,
        rows: &[0..1, 0..2, 0..3, 0..4, 0..5],
        usual_empty: Hole(1),
        centre: None,
    },
    Definition {
        lattice: Lattice::Triangular,
        rows: &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6],
        usual_empty: Hole(1),
        centre: None,
    },
    Definition {
        lattice: Lattice::Square,
        rows: &[2..5, 2..5, 0..7, 0..7, 0..7, 2..5, 2..5],
        usual_empty: Hole(17),
        centre: Some(Hole(17)),
    },
];

/// What is worked out, once, from a definition.
struct Shape {
    cells: Vec<Cell>,
    jumps: Vec<Jump>,
    symmetries: Vec<Vec<Hole>>,
}

impl Shape {
    fn of(definition: &Definition) -> Self {
        let cells: Vec<Cell> = (0..)
            .zip(definition.rows)
            .flat_map(|(row, columns)| columns.clone().map(move |column| Cell::new(row, column)))
            .collect();
        let hole_at = |cell| hole_among(&cells, cell);
        let last_row = definition.rows.len() as i8 - 1;

        let mut jumps = Vec::new();
        let mut symmetries = Vec::new();
        for (from, &cell) in (1..).map(Hole).zip(&cells) {
            jumps.extend(definition.lattice.directions().filter_map(|step| {
                Some(Jump {
                    from,
                    over: hole_at(cell.moved(step, 1))?,
                    to: hole_at(cell.moved(step, 2))?,
                })
            }));
            let images = definition.lattice.images(cell, last_row);
            symmetries.resize(images.len(), Vec::new());
            for (symmetry, image) in symmetries.iter_mut().zip(images) {
                symmetry.extend(hole_at(image));
            }
        }
        jumps.sort();
        Self {
            cells,
            jumps,
            symmetries,
        }
    }
}

fn hole_among(cells: &[Cell], cell: Cell) -> Option<Hole> {
    cells
        .iter()
        .position(|&other| other == cell)
        .map(|index| Hole(index as u8 + 1))
}

impl Board {
    pub const COUNT: usize = DEFINITIONS.len();

    fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    fn shape(self) -> &'static Shape {
        static SHAPES: [OnceLock<Shape>; Board::COUNT] = [const { OnceLock::new() }; Board::COUNT];
        SHAPES[self as usize].get_or_init(|| Shape::of(self.definition()))
    }

    pub fn lattice(self) -> Lattice {
        self.definition().lattice
    }

    pub fn usual_empty(self) -> Hole {
        self.definition().usual_empty
    }

    pub fn centre(self) -> Option<Hole> {
        self.definition().centre
    }

    pub fn row_count(self) -> i8 {
        self.definition().rows.len() as i8
    }

    pub fn hole_count(self) -> u8 {
        self.shape().cells.len() as u8
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        (1..=self.hole_count()).map(Hole)
    }

    pub fn row(self, row: i8) -> impl Iterator<Item = Hole> {
        self.holes().filter(move |&hole| self.cell(hole).row == row)
    }

    pub fn hole(self, number: impl TryInto<u8>) -> Option<Hole> {
        number
            .try_into()
            .ok()
            .filter(|number| (1..=self.hole_count()).contains(number))
            .map(Hole)
    }

    /// Where a hole of this board is.
    pub fn cell(self, hole: Hole) -> Cell {
        self.shape().cells[hole.index()]
    }

    pub fn hole_at(self, cell: Cell) -> Option<Hole> {
        hole_among(&self.shape().cells, cell)
    }

    /// Every jump that the board's lines allow, in order.
    pub fn jumps(self) -> &'static [Jump] {
        &self.shape().jumps
    }

    /// The jump between two holes, if a line joins them.
    pub fn jump(self, from: impl TryInto<u8>, to: impl TryInto<u8>) -> Option<Jump> {
        let (from, to) = (self.hole(from)?, self.hole(to)?);
        self.jumps()
            .iter()
            .copied()
            .find(|jump| jump.from == from && jump.to == to)
    }

    /// Each rotation and reflection, as the image of every hole in order.
    pub fn symmetries(self) -> &'static [Vec<Hole>] {
        &self.shape().symmetries
    }

    /// The direction and number of steps from one hole to another, if they share a line of play.
    pub fn line(self, from: Hole, to: Hole) -> Option<(Cell, i8)> {
        let (from, to) = (self.cell(from), self.cell(to));
        self.lattice()
            .directions()
            .flat_map(|step| (1..self.row_count()).map(move |times| (step, times)))
            .find(|&(step, times)| from.moved(step, times) == to)
    }
}
