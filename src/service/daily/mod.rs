//! The daily puzzle: growing it, its entries, its announcement and the week's podium.

mod announcements;
mod entries;
mod podium;
mod puzzle;

pub use announcements::Announcement;
pub use podium::Podium;
pub use puzzle::DailyPuzzle;
