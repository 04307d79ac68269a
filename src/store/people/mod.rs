//! What is kept about a person, and its erasure.

mod erasure;
mod guests;
pub mod languages;
pub mod links;
pub mod players;
pub mod preferences;
