//! What finished games leave behind, and the daily's announcement.

pub mod announcements;
pub mod entries;
pub mod results;
pub mod scores;
pub mod seasons;
pub mod stars;
