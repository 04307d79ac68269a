//! A value becomes what the page shows, every sentence included.

pub mod answers;
pub mod invitation;
pub mod setup;
pub mod state;
pub mod wording;
