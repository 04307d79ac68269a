//! Days, weeks and months, as a server's time zone has them.

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

use jiff::{SignedDuration, Timestamp, ToSpan};
use strum::{IntoStaticStr, VariantArray};

use super::Settings;

/// How long after someone has seen help for a puzzle their jumps in it count as assisted.
pub const MARK_LASTS: SignedDuration = SignedDuration::from_hours(24);

/// How long a daily still takes entries after its date has ended.
const ENTRIES_TAKEN_FOR: SignedDuration = SignedDuration::from_hours(2);
/// The time zone in which a date ends last.
const WESTERNMOST: Offset = Offset::constant(-12);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    /// The current week, which began on Monday.
    Week,
    Month,
    #[default]
    All,
}

pub(super) struct Announcement {
    pub date: Date,
    pub at: Timestamp,
}

impl Settings {
    pub(super) fn date_at(&self, now: Timestamp) -> Date {
        self.time_zone.to_datetime(now).date()
    }

    /// When this hour of this date begins in the server's time zone.
    /// An hour that the clocks skip means the one after it, and one that they repeat means the first.
    pub(super) fn moment(&self, date: Date, hour: i8) -> Timestamp {
        self.time_zone
            .to_timestamp(date.at(hour, 0, 0, 0))
            .unwrap_or(Timestamp::MAX)
    }

    pub(super) fn next_daily_at(&self, now: Timestamp) -> Timestamp {
        self.end_of(self.date_at(now))
    }

    pub(super) fn end_of(&self, date: Date) -> Timestamp {
        self.moment(date.saturating_add(1.day()), 0)
    }

    /// When the server stops taking entries for this date.
    /// That is after midnight, so someone who began just before it may still finish.
    pub(super) fn entries_close(&self, date: Date) -> Timestamp {
        self.end_of(date)
            .checked_add(ENTRIES_TAKEN_FOR)
            .unwrap_or(Timestamp::MAX)
    }

    /// When nobody, in this server or in any time zone, can still make an entry for this date.
    pub(super) fn entries_close_everywhere(&self, date: Date) -> Timestamp {
        let mut westernmost = self.clone();
        westernmost.time_zone = TimeZone::fixed(WESTERNMOST);
        self.entries_close(date)
            .max(westernmost.entries_close(date))
    }

    pub(super) fn start_of(&self, period: Period, now: Timestamp) -> Timestamp {
        let today = self.date_at(now);
        match period {
            Period::Week => self.moment(today - today.weekday().to_monday_zero_offset().days(), 0),
            Period::Month => self.moment(today.first_of_month(), 0),
            Period::All => Timestamp::UNIX_EPOCH,
        }
    }

    pub(super) fn last_announced(&self, today: Date) -> Option<Date> {
        let announced = [self.announced_on, self.announced_before];
        announced
            .into_iter()
            .flatten()
            .find(|&date| date <= latest_date_anywhere(today))
    }

    /// The next daily to announce, and when. No change of time zone can bring a date back.
    pub(super) fn next_announcement(&self, now: Timestamp) -> Option<Announcement> {
        self.daily_channel?;
        let today = self.date_at(now);
        let date = self
            .last_announced(today)
            .map_or(today, |last| today.max(last + 1.day()));
        Some(Announcement {
            date,
            at: self.moment(date, self.daily_hour.get()),
        })
    }
}

/// The latest date that it can be in any time zone.
/// Time zones are less than two days apart, so any later date was stored under a wrong clock.
pub(super) fn latest_date_anywhere(today: Date) -> Date {
    today + 2.days()
}
