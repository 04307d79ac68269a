//! Dates and time zones, as people type them.

pub mod dates;
pub mod time_zones;
