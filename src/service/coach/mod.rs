//! Help, and what it does to a record.

mod costs;
mod help;
mod keys;
mod marks;
mod par;
mod permits;

pub use help::{Review, Solution, SolveTable};
pub use keys::{Key, Route};
pub use par::{ParChoice, ParLine};
pub use permits::{Reach, Sharing};
