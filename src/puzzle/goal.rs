//! What a win is. Nothing else decides that.

use super::{Hole, Jump, Position};

/// A start, and what to make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub start: Position,
    /// The hole in which the last peg must end. With none, any will do.
    pub finish: Option<Hole>,
}

impl Puzzle {
    /// With no finish.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            finish: None,
        }
    }

    pub fn is_solved(self, position: Position) -> bool {
        position.peg_count() == 1 && self.finish.is_none_or(|finish| position.has_peg(finish))
    }

    /// What is left to solve after these jumps.
    pub fn after(self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        Self {
            start: self.start.after_all(jumps),
            ..self
        }
    }

    /// As one of its board's symmetries turns it.
    pub fn image(self, symmetry: &[Hole]) -> Self {
        let image = |hole: Hole| symmetry[hole.index()];
        Self {
            start: Position::new(self.start.board(), self.start.pegs().map(image)),
            finish: self.finish.map(image),
        }
    }
}

/// The fewest moves that solve a puzzle. A move is a run of jumps by one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: u8,
    /// If not, it is only the best that is known.
    pub is_exact: bool,
}

pub fn count_moves(jumps: &[Jump]) -> u8 {
    jumps.chunk_by(|one, next| one.to == next.from).count() as u8
}
