//! A board is a value: holes on a lattice. Its jumps and symmetries follow from that, in `shape.rs`.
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

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;

use strum::VariantArray;

use super::{Cell, Hole, Lattice, Named};

/// A lattice, and those of its cells that are holes. Two boards with the same holes are the same board.
///
/// There is a bit for each cell of nine by nine, row by row, and the top bit says that the lattice is triangular.
/// It is packed so that a position takes three words, and not four.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(8))]
pub struct Board(u128);

/// A board that has a name.
struct Definition {
    board: Board,
    name: &'static str,
    usual_empty: u8,
}

const DEFINITIONS: &[Definition] = &[
    Board::TRIANGLE.defined("triangle", 1),
    Board::TRIANGLE21.defined("triangle21", 1),
    Board::ENGLISH.defined("english", 17),
    Board::TRIANGLE28.defined("triangle28", 2),
    Board::HEXAGON.defined("hexagon", 2),
    Board::FRENCH.defined("french", 12),
    Board::ASYMMETRIC.defined("asymmetric", 21),
    Board::DIAMOND41.defined("diamond41", 7),
    Board::WIEGLEB.defined("wiegleb", 23),
];

const IS_TRIANGULAR: u128 = 1 << 127;

/// Why some cells make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadShape {
    NoHole,
    TooManyHoles(usize),
    TooLarge { rows: usize, columns: usize },
}

impl Board {
    pub const TRIANGLE: Self = Self::of_rows(Lattice::Triangular, &[0..1, 0..2, 0..3, 0..4, 0..5]);
    pub const TRIANGLE21: Self =
        Self::of_rows(Lattice::Triangular, &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6]);
    pub const TRIANGLE28: Self = Self::of_rows(
        Lattice::Triangular,
        &[0..1, 0..2, 0..3, 0..4, 0..5, 0..6, 0..7],
    );
    pub const HEXAGON: Self = Self::of_rows(
        Lattice::Triangular,
        &[0..4, 0..5, 0..6, 0..7, 1..7, 2..7, 3..7],
    );
    pub const ENGLISH: Self =
        Self::of_rows(Lattice::Square, &[2..5, 2..5, 0..7, 0..7, 0..7, 2..5, 2..5]);
    pub const FRENCH: Self =
        Self::of_rows(Lattice::Square, &[2..5, 1..6, 0..7, 0..7, 0..7, 1..6, 2..5]);
    pub const ASYMMETRIC: Self = Self::of_rows(
        Lattice::Square,
        &[2..5, 2..5, 2..5, 0..8, 0..8, 0..8, 2..5, 2..5],
    );
    pub const DIAMOND41: Self = Self::of_rows(
        Lattice::Square,
        &[4..5, 3..6, 2..7, 1..8, 0..9, 1..8, 2..7, 3..6, 4..5],
    );
    pub const WIEGLEB: Self = Self::of_rows(
        Lattice::Square,
        &[3..6, 3..6, 3..6, 0..9, 0..9, 0..9, 3..6, 3..6, 3..6],
    );

    /// The most rows of a board, and the most columns.
    pub const SIDE: i8 = 9;
    /// The name of every board that has none of its own.
    pub const CUSTOM: &str = "custom";

    /// The board whose rows fill these columns.
    pub const fn of_rows(lattice: Lattice, rows: &[Range<i8>]) -> Self {
        let mut bits = if matches!(lattice, Lattice::Triangular) {
            IS_TRIANGULAR
        } else {
            0
        };
        let mut row = 0;
        while row < rows.len() {
            let columns: u128 = (1 << rows[row].end) - (1 << rows[row].start);
            bits |= columns << (row * Self::SIDE as usize);
            row += 1;
        }
        Self(bits)
    }

    /// The square board with a hole at each of these rows and columns, wherever they lie.
    pub fn drawn(holes: &[(usize, usize)]) -> Result<Self, BadShape> {
        let span = |along: fn(&(usize, usize)) -> usize| {
            let (least, most) = holes
                .iter()
                .map(along)
                .min()
                .zip(holes.iter().map(along).max())?;
            Some((least, most - least + 1))
        };
        let ((top, rows), (left, columns)) = span(|hole| hole.0)
            .zip(span(|hole| hole.1))
            .ok_or(BadShape::NoHole)?;
        let side = Self::SIDE as usize;
        if rows.max(columns) > side {
            return Err(BadShape::TooLarge { rows, columns });
        }
        let board = Self(holes.iter().fold(0, |bits, (row, column)| {
            bits | 1 << ((row - top) * side + column - left)
        }));
        match board.hole_count() {
            ..=Hole::MOST => Ok(board),
            count => Err(BadShape::TooManyHoles(count.into())),
        }
    }

    const fn defined(self, name: &'static str, usual_empty: u8) -> Definition {
        Definition {
            board: self,
            name,
            usual_empty,
        }
    }

    /// The board's place among those that have names.
    pub(super) fn index(self) -> Option<usize> {
        Self::ALL.iter().position(|&named| named == self)
    }

    /// The text under which the board is stored: its name, and for a custom board a dash and its bits.
    pub fn key(self) -> String {
        let bits = self.0;
        if self.is_custom() {
            format!("{}-{bits:x}", Self::CUSTOM)
        } else {
            self.name().into()
        }
    }

    /// The inverse of [`Self::key`].
    pub fn of_key(key: &str) -> Option<Self> {
        let Some((Self::CUSTOM, digits)) = key.split_once('-') else {
            return Self::ALL.iter().copied().find(|board| board.name() == key);
        };
        let claimed = Self(u128::from_str_radix(digits, 16).ok()?);
        let holes: Vec<_> = claimed
            .cells()
            .map(|cell| (cell.row as usize, cell.column as usize))
            .collect();
        Self::drawn(&holes).ok().filter(|&board| board == claimed)
    }

    pub fn is_custom(self) -> bool {
        self.index().is_none()
    }

    pub fn lattice(self) -> Lattice {
        if self.0 & IS_TRIANGULAR == 0 {
            Lattice::Square
        } else {
            Lattice::Triangular
        }
    }

    /// Where the holes are, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let places = (0..Self::SIDE * Self::SIDE).filter(move |place| self.0 >> place & 1 == 1);
        places.map(|place| Cell::new(place / Self::SIDE, place % Self::SIDE))
    }

    /// The hole that usually starts empty. On a custom board it is the first.
    pub fn usual_empty(self) -> Hole {
        let hole = self.hole(
            self.index()
                .map_or(1, |index| DEFINITIONS[index].usual_empty),
        );
        hole.expect("a definition names one of its own holes")
    }

    /// The hole in which a last peg earns the top rating. Only the English board has one.
    pub fn centre(self) -> Option<Hole> {
        (self == Self::ENGLISH).then(|| self.usual_empty())
    }

    pub fn hole_count(self) -> u8 {
        (self.0 & !IS_TRIANGULAR).count_ones() as u8
    }

    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        Hole::first(self.hole_count())
    }

    pub fn hole(self, number: impl TryInto<u8>) -> Option<Hole> {
        let hole = Hole::new(number.try_into().ok()?)?;
        (hole.number() <= self.hole_count()).then_some(hole)
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::TRIANGLE
    }
}

impl VariantArray for Board {
    const VARIANTS: &[Self] = &{
        let mut boards = [Self::TRIANGLE; DEFINITIONS.len()];
        let mut index = 0;
        while index < boards.len() {
            boards[index] = DEFINITIONS[index].board;
            index += 1;
        }
        boards
    };
}

impl From<Board> for &'static str {
    fn from(board: Board) -> Self {
        board
            .index()
            .map_or(Board::CUSTOM, |index| DEFINITIONS[index].name)
    }
}

/// The named boards come first, in the order of their definitions.
impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |board: Self| (board.index().unwrap_or(usize::MAX), board.0);
        key(*self).cmp(&key(*other))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key())
    }
}

/// What `board` may name: a board, or a custom one that something else gives or that is to be grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardChoice {
    Named(Board),
    Custom,
}

impl BoardChoice {
    pub fn of(board: Board) -> Self {
        if board.is_custom() {
            Self::Custom
        } else {
            Self::Named(board)
        }
    }
}

impl VariantArray for BoardChoice {
    const VARIANTS: &[Self] = &{
        let mut choices = [Self::Custom; DEFINITIONS.len() + 1];
        let mut index = 0;
        while index < DEFINITIONS.len() {
            choices[index] = Self::Named(DEFINITIONS[index].board);
            index += 1;
        }
        choices
    };
}

impl From<BoardChoice> for &'static str {
    fn from(choice: BoardChoice) -> Self {
        match choice {
            BoardChoice::Named(board) => board.name(),
            BoardChoice::Custom => Board::CUSTOM,
        }
    }
}
