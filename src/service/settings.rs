//! What a server has chosen.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::Locale;
use crate::calendar::time_zones;
use crate::game::Minutes;
use crate::ids::RoleId;
use crate::ids::{ChannelId, ServerId};
use crate::puzzle::Board;
use crate::store::{self, Db, ServerRow};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub board: Board,
    pub limit: Minutes,
    pub time_zone: TimeZone,
    pub daily_channel: Option<ChannelId>,
    pub daily_hour: Hour,
    /// The role that the announcement pings.
    pub daily_role: Option<RoleId>,
    /// Whether the daily's channel has been deleted, and none set since.
    pub has_lost_channel: bool,
    /// Whether the daily's role has been deleted, and none set since.
    pub has_lost_role: bool,
    /// Whether the daily may be played as a channel's shared game.
    pub daily_together: bool,
    /// The language of public messages.
    pub language: Option<Locale>,
    /// The Monday of the last week that needs no podium any more.
    pub(super) podium_on: Option<Date>,
    pub(super) announced_on: Option<Date>,
    /// The date announced before `announced_on`, to go back to if that turns out to have come from a wrong clock.
    pub(super) announced_before: Option<Date>,
}

/// An hour of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(i8);

impl Hour {
    pub const LAST: Self = Self(23);
    const USUAL: Self = Self(9);

    pub fn new(hour: i64) -> Option<Self> {
        let hour = i8::try_from(hour).ok()?;
        (0..=Self::LAST.0).contains(&hour).then_some(Self(hour))
    }

    pub fn get(self) -> i8 {
        self.0
    }
}

impl Settings {
    pub fn time_zone_name(&self) -> String {
        time_zones::name(&self.time_zone)
    }

    /// Loads a server's settings. A direct message has the defaults.
    pub(super) fn load(db: &Db, server: Option<ServerId>) -> store::Result<Self> {
        let row = db.server(server)?.unwrap_or_default();
        let time_zone = row.time_zone.and_then(|name| time_zones::of_name(&name));
        Ok(Self {
            board: row.default_board.unwrap_or_default(),
            limit: row.default_minutes.unwrap_or(Minutes::USUAL),
            time_zone: time_zone.unwrap_or(TimeZone::UTC),
            daily_channel: row.daily_channel,
            daily_hour: row.daily_hour.and_then(Hour::new).unwrap_or(Hour::USUAL),
            daily_together: row.daily_together.unwrap_or(true),
            language: row.language,
            daily_role: row.daily_role,
            has_lost_channel: row.has_lost_channel,
            has_lost_role: row.has_lost_role,
            podium_on: row.podium_on,
            announced_on: row.announced_on,
            announced_before: row.announced_before,
        })
    }

    /// Stores the settings, and sets when the timer looks at the server's announcement next.
    pub(super) fn save(&self, db: &Db, server: ServerId, now: Timestamp) -> store::Result<()> {
        let row = ServerRow {
            default_board: Some(self.board),
            default_minutes: Some(self.limit),
            time_zone: Some(self.time_zone_name()),
            daily_channel: self.daily_channel,
            daily_hour: Some(self.daily_hour.get().into()),
            daily_together: Some(self.daily_together),
            language: self.language.clone(),
            announced_on: self.announced_on,
            announced_before: self.announced_before,
            announce_at: self.next_look(now),
            daily_role: self.daily_role,
            has_lost_channel: self.has_lost_channel,
            has_lost_role: self.has_lost_role,
            podium_on: self.podium_on,
        };
        db.save_server(server, &row)
    }
}
