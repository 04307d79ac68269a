//! How far a guest's clock is from UTC.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

/// An offset that some place in the world has, in minutes east of UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UtcOffset(i32);

impl UtcOffset {
    /// The offset at which a date ends last.
    pub const WESTERNMOST: Self = Self(-12 * 60);
    /// The offset at which a date begins first.
    pub const EASTERNMOST: Self = Self(14 * 60);

    /// The offset that a browser claims. One that no place has is not believed, and gives UTC.
    pub fn claimed(minutes: i32) -> Self {
        let is_real = (Self::WESTERNMOST.0..=Self::EASTERNMOST.0).contains(&minutes);
        Self(if is_real { minutes } else { 0 })
    }

    pub fn minutes(self) -> i32 {
        self.0
    }

    pub fn date_at(self, now: Timestamp) -> Date {
        self.time_zone().to_datetime(now).date()
    }

    pub(super) fn next_date_at(self, now: Timestamp) -> Timestamp {
        let midnight = self.date_at(now).tomorrow().map(|date| date.at(0, 0, 0, 0));
        midnight
            .and_then(|midnight| self.time_zone().to_timestamp(midnight))
            .unwrap_or(Timestamp::MAX)
    }

    pub(super) fn time_zone(self) -> TimeZone {
        Offset::from_seconds(60 * self.0).map_or(TimeZone::UTC, TimeZone::fixed)
    }
}
