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

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::Range;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::{Cell, Hole, Jump, Lattice, Named, Shape};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Board {
    #[default]
    Triangle,
    Triangle21,
    English,
    Triangle28,
    Hexagon,
    French,
}

struct Definition {
    lattice: Lattice,
    /// The columns that each row fills.
    rows: &'static [Range<i8>],
    usual_empty: u8,
    /// The hole in which a last peg earns the top rating.
    centre: Option<u8>,
}

/// The way from one hole to another along a line of play.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub step: Cell,
    pub steps: i8,
}

impl Board {
    pub const COUNT: usize = Self::ALL.len();

    fn definition(self) -> Definition {
        match self {
            Self::Triangle => Definition {
                lattice: Lattice::Triangular,
                rows: &[0..1, 0..2, 0..3, 0..4, 0..5],
                usual_empty: 1,
                centre: None,
            },
            Self::Triangle21 => Definition {
                lattice: Lattice::Triangular,
                rows: &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6],
                usual_empty: 1,
                centre: None,
            },
            Self::English => Definition {
                lattice: Lattice::Square,
                rows: &[2..5, 2..5, 0..7, 0..7, 0..7, 2..5, 2..5],
                usual_empty: 17,
                centre: Some(17),
            },
            Self::Triangle28 => Definition {
                lattice: Lattice::Triangular,
                rows: &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6, 0..7],
                usual_empty: 2,
                centre: None,
            },
            Self::Hexagon => Definition {
                lattice: Lattice::Triangular,
                rows: &[0..4, 0..5, 0..6, 0..7, 1..7, 2..7, 3..7],
                usual_empty: 2,
                centre: None,
            },
            Self::French => Definition {
                lattice: Lattice::Square,
                rows: &[2..5, 1..6, 0..7, 0..7, 0..7, 1..6, 2..5],
                usual_empty: 12,
                centre: None,
            },
        }
    }

    pub fn shape(self) -> &'static Shape {
        static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let definitions = Board::ALL.iter().map(|board| board.definition());
            definitions
                .map(|board| Shape::new(board.lattice, board.rows))
                .collect()
        });
        &SHAPES[self as usize]
    }

    pub fn lattice(self) -> Lattice {
        self.shape().lattice
    }

    pub fn usual_empty(self) -> Hole {
        let hole = self.hole(self.definition().usual_empty);
        hole.expect("a definition names one of its own holes")
    }

    pub fn centre(self) -> Option<Hole> {
        self.hole(self.definition().centre?)
    }

    pub fn row_count(self) -> i8 {
        self.shape().row_count
    }

    pub fn hole_count(self) -> u8 {
        self.shape().hole_count()
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        self.shape().holes()
    }

    pub fn row(self, row: i8) -> impl Iterator<Item = Hole> {
        self.holes().filter(move |&hole| self.cell(hole).row == row)
    }

    pub fn hole(self, number: impl TryInto<u8>) -> Option<Hole> {
        let hole = Hole::new(number.try_into().ok()?)?;
        (hole.number() <= self.hole_count()).then_some(hole)
    }

    /// Where a hole of this board is.
    pub fn cell(self, hole: Hole) -> Cell {
        self.shape().cell(hole)
    }

    pub fn hole_at(self, cell: Cell) -> Option<Hole> {
        self.shape().hole_at(cell)
    }

    /// Every jump that the board's lines allow, in order.
    pub fn jumps(self) -> &'static [Jump] {
        &self.shape().jumps
    }

    /// The jump between two holes, if a line joins them.
    pub fn jump(self, from: impl TryInto<u8>, to: impl TryInto<u8>) -> Option<Jump> {
        let from = self.hole(from)?;
        let to = self.hole(to)?;
        self.jumps()
            .iter()
            .copied()
            .find(|jump| jump.from == from && jump.to == to)
    }

    /// Each rotation and reflection, as the image of every hole in order.
    pub fn symmetries(self) -> &'static [Vec<Hole>] {
        &self.shape().symmetries
    }

    /// Which way a jump goes in a picture.
    pub fn arrow(self, jump: Jump) -> char {
        let [from, to] = [jump.from, jump.to].map(|hole| self.cell(hole));
        let across = self.lattice().across(to).cmp(&self.lattice().across(from));
        match (to.row.cmp(&from.row), across) {
            (Less, Less) => '↖',
            (Less, Equal) => '↑',
            (Less, Greater) => '↗',
            (Equal, Less) => '←',
            (Equal, _) => '→',
            (Greater, Less) => '↙',
            (Greater, Equal) => '↓',
            (Greater, Greater) => '↘',
        }
    }

    pub fn line(self, from: Hole, to: Hole) -> Option<Line> {
        let longest = self.row_count().max(self.shape().column_count);
        let lines_along = |step| (1..longest).map(move |steps| Line { step, steps });
        let mut lines = self.lattice().directions().flat_map(lines_along);
        lines.find(|line| self.cell(from).moved(line.step, line.steps) == self.cell(to))
    }
}
