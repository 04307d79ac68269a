//! Choosing a puzzle, starting a game, and acting on it.

mod actions;
mod alone;
mod choice;
mod levels;
mod next;
mod offers;
mod preparing;
mod starting;

pub use choice::{Description, PuzzleChoice};
pub use next::Choosing;
pub use offers::Offers;
pub use starting::{GameOptions, Started};
