//! The classic figures, and the names of starts.

use strum::{IntoStaticStr, VariantArray};

use super::{Board, Hole, Named, Position};

/// The classic figures of the English board. Each can be played down to one peg in the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Figure {
    Cross,
    Plus,
    Fireplace,
    Pyramid,
    Arrow,
    Diamond,
}

impl Figure {
    pub const BOARD: Board = Board::ENGLISH;

    pub fn position(self) -> Position {
        let runs: &[(u8, u8)] = match self {
            Self::Cross => &[(5, 5), (9, 11), (17, 17), (24, 24)],
            Self::Plus => &[(5, 5), (10, 10), (15, 19), (24, 24), (29, 29)],
            Self::Fireplace => &[(1, 6), (9, 11), (16, 16), (18, 18)],
            Self::Pyramid => &[(5, 5), (9, 11), (15, 19), (21, 27)],
            Self::Arrow => &[(2, 2), (4, 6), (8, 12), (17, 17), (24, 24), (28, 33)],
            Self::Diamond => &[
                (2, 2),
                (4, 6),
                (8, 12),
                (14, 16),
                (18, 20),
                (22, 26),
                (28, 30),
                (32, 32),
            ],
        };
        let numbers = runs.iter().flat_map(|&(first, last)| first..=last);
        Position::new(
            Self::BOARD,
            numbers.filter_map(|number| Self::BOARD.hole(number)),
        )
    }

    pub fn of(position: Position) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|figure| figure.position() == position)
    }
}

impl Position {
    /// Whether this is a whole board: a named one that starts with one empty hole.
    pub fn is_whole(self) -> bool {
        self.only_empty_hole().is_some() && !self.board().is_custom()
    }

    /// Whether this is a whole board or a figure. Only a game from such a start earns a rating.
    pub fn is_classic(self) -> bool {
        self.is_whole() || Figure::of(self).is_some()
    }

    /// A figure's name, or else the empty hole's number. It is a value, and never wording.
    pub fn start_name(self) -> String {
        match (Figure::of(self), self.only_empty_hole()) {
            (Some(figure), _) => figure.name().into(),
            (None, empty) => empty.map_or(0, Hole::number).to_string(),
        }
    }

    /// The inverse of [`Self::start_name`].
    pub fn named_start(board: Board, name: &str) -> Option<Self> {
        match Figure::named(name) {
            Some(figure) => Some(figure.position()),
            None => Some(Self::start(board, board.hole(name.parse::<u8>().ok()?)?)),
        }
    }
}
