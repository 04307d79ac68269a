//! Where a game's puzzle has come from.

use crate::puzzle::{Level, Outlook};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One empty hole, a figure or the daily. Only these enter a board's stats and the ranking by puzzles.
    Standard,
    Level(Level),
    /// Set by hand.
    Pegs,
    /// Proved to have no solution, and played anyway. This holds the best that it allows.
    Unsolvable(Outlook),
    /// Random play wins one game in so many.
    Random {
        one_in: u32,
    },
}

impl Origin {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            _ => None,
        }
    }
}
