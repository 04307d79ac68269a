//! Answers that are exact or say that they are not, and the puzzles that are built on them. Knows nothing of players.
//!
//! docs/solver.md explains the method.

mod coach;
pub mod generate;
mod kernels;
pub mod pars;
mod puzzles;

pub use coach::{
    Advice, Analysis, Answer, Coaching, Finding, Finishes, Key, Prospect, Slip, Slips, Solver,
    usual_patience,
};
pub use kernels::par::ShortestLine;
pub use puzzles::odds::winning_lines;
pub use puzzles::{daily, random};

#[cfg(test)]
mod tests;
