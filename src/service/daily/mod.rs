//! The daily puzzle: growing it, its entries and its announcement.

mod announcements;
mod entries;
mod puzzle;

pub use announcements::Announcement;
pub use puzzle::DailyPuzzle;
