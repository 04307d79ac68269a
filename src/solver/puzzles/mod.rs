//! The puzzles that are grown at random, and the odds by which they are graded.

pub mod daily;
pub mod growth;
pub mod odds;
pub mod random;
mod shapes;
