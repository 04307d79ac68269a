//! What a win is. Nothing else decides that.

use super::Position;

/// A start, and what to make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub start: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// In any hole.
    #[default]
    OnePeg,
}

impl Goal {
    /// How many pegs a solved board has left.
    pub const fn pegs_left(self) -> u8 {
        match self {
            Self::OnePeg => 1,
        }
    }
}

impl Puzzle {
    /// With the usual goal.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            goal: Goal::default(),
        }
    }

    pub fn is_solved(self, position: Position) -> bool {
        position.peg_count() == self.goal.pegs_left()
    }

    /// Whether a position that can at best end with `fewest` pegs can still be solved.
    pub fn is_in_reach(self, fewest: u8) -> bool {
        fewest <= self.goal.pegs_left()
    }
}
