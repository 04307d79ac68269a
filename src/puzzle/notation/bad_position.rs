//! Why a text is no position.

use super::HoleName;
use crate::puzzle::{BadShape, Board, Hole};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPosition {
    TooLong,
    /// The text is meant as a code or as its link, and is not a whole one.
    DamagedCode,
    LinkWithoutCode,
    NoSuchHole(HoleName),
    /// Something that has no meaning in a list.
    Unknown(String),
    /// Two numbers that look like a row and a column.
    Pair(String),
    BadRange(String),
    BothEmptyAndPeg(Hole),
    /// A drawing has this many signs, which is not one for each hole.
    SignCount(usize),
    /// A drawing's row, counted from 1, has the wrong number of signs.
    RowLength {
        row: usize,
        signs: usize,
        holes: usize,
    },
    /// A drawing has this many rows, and a sign for each hole.
    RowCount(usize),
    /// A drawing is a full grid, in which the board's shape is not to be found.
    Grid {
        rows: usize,
        columns: usize,
    },
    /// A drawing has the shape of this board, and not of the one that was named.
    OtherBoard(Board),
    /// It is not clear which of these signs of a drawing is the peg.
    AmbiguousSigns(Vec<char>),
    /// A custom board is past the limits, or has no hole.
    Shape(BadShape),
    /// This sign has no one meaning in the drawing of a custom board.
    NoShapeSign(char),
    /// The spaces in a custom board may be gaps, or only spacing.
    UnclearSpaces,
    /// The text is meant as a game ID of Simon Tatham's Pegs, and is not a whole one.
    BadGameId,
    /// A game ID does not have one letter for each cell.
    GameIdLength {
        letters: usize,
        cells: usize,
    },
    NoPeg,
    NoEmptyHole,
    NoJump,
}

impl BadPosition {
    /// Whether the fault is in a text that gives its own board, so that the chosen board is beside the point.
    pub fn is_of_own_board(&self) -> bool {
        matches!(
            self,
            Self::DamagedCode
                | Self::LinkWithoutCode
                | Self::Shape(_)
                | Self::BadGameId
                | Self::GameIdLength { .. }
                | Self::NoPeg
                | Self::NoEmptyHole
                | Self::NoJump
        )
    }
}
