//! Boards, positions, jumps, ratings and notation. Knows nothing of anything else.

mod board;
mod code;
mod course;
pub mod data;
mod explanation;
mod figure;
mod goal;
mod hole;
mod jump;
mod lattice;
mod level;
mod named;
pub mod notation;
mod outlook;
mod per_board;
mod position;
mod printed;
mod rating;
mod shape;
mod stars;

pub use board::{BadShape, Board, BoardChoice};
pub use course::{Block, BlockRoute};
pub use explanation::{Explanation, ExplanationKind};
pub use figure::Figure;
pub use goal::{Par, Pars, Puzzle, count_moves, moves};
pub use hole::Hole;
pub use jump::{Illegal, Jump, JumpEnds};
pub use lattice::{Cell, Lattice};
pub use level::{Chapter, Level};
pub use named::Named;
pub use outlook::{Outlook, Verdict};
pub use per_board::{Derived, PerBoard};
pub use position::Position;
pub use printed::KitPuzzle;
pub use rating::Rating;
pub use shape::Symmetry;
pub use stars::{Outcome, Stars};

#[cfg(test)]
mod tests;
