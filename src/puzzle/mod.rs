//! Boards, positions, jumps, ratings and notation. Knows nothing of anything else.

mod board;
mod figure;
mod jump;
mod named;
pub mod notation;
mod position;
mod rating;

pub use board::{Board, Cell, Hole, Lattice};
pub use figure::Figure;
pub use jump::{Illegal, Jump};
pub use named::Named;
pub use position::Position;
pub use rating::Rating;

#[cfg(test)]
mod tests;
