//! Days, weeks and months, as a server's time zone has them.

use jiff::civil::Date;

use std::ops::Range;

use jiff::{SignedDuration, Timestamp, ToSpan};
use strum::{IntoStaticStr, VariantArray};

use super::{Settings, UtcOffset};

/// How long after someone has seen help for a puzzle their jumps in it count as assisted.
pub const MARK_LASTS: SignedDuration = SignedDuration::from_hours(24);

/// How long a daily still takes entries after its date has ended.
const ENTRIES_TAKEN_FOR: SignedDuration = SignedDuration::from_hours(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Period {
    /// The current week, which began on Monday.
    Week,
    LastWeek,
    Month,
    LastMonth,
    #[default]
    All,
}

impl Period {
    /// The period's dates, or `None` for all time.
    pub fn dates(self, today: Date) -> Option<Range<Date>> {
        let (monday, first) = (monday_of(today), today.first_of_month());
        Some(match self {
            Self::Week => monday..monday + 7.days(),
            Self::LastWeek => monday - 7.days()..monday,
            Self::Month => first..first + 1.month(),
            Self::LastMonth => first - 1.month()..first,
            Self::All => return None,
        })
    }
}

pub(super) fn monday_of(date: Date) -> Date {
    date - date.weekday().to_monday_zero_offset().days()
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
        westernmost.time_zone = UtcOffset::WESTERNMOST.time_zone();
        self.entries_close(date)
            .max(westernmost.entries_close(date))
    }

    /// When the podium of the week from this Monday is due: on the next Monday, once Sunday's entries have closed.
    pub(super) fn podium_at(&self, monday: Date) -> Timestamp {
        self.moment(monday + 7.days(), self.daily_hour.get())
            .max(self.entries_close(monday + 6.days()))
    }

    /// When the timer has to look at the server next, for an announcement or for a podium.
    pub(super) fn next_look(&self, now: Timestamp) -> Option<Timestamp> {
        let podium = self.podium_at(monday_of(self.date_at(now)) - 7.days());
        let announcement = self.next_announcement(now)?.at;
        Some(if podium > now {
            podium.min(announcement)
        } else {
            announcement
        })
    }

    /// Leaves every week that is over without a podium, but for one that has ended only today.
    pub(super) fn begin_podiums(&mut self, now: Timestamp) {
        let passed = monday_of(self.date_at(now) - 1.day()) - 7.days();
        self.podium_on = self.podium_on.max(Some(passed));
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
