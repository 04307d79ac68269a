//! A value becomes what the page shows, every sentence included.

pub mod answers;
pub mod content;
pub mod editing;
pub mod records;
pub mod screen;
pub mod sending;
pub mod setup;
pub mod shape;
pub mod sketch;
pub mod state;
pub mod wording;
