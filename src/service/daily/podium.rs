//! The week's podium: when it is due, and who is on it.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan};

use crate::ids::ServerId;
use crate::service::context::Context;
use crate::service::days::monday_of;
use crate::service::records::Standing;
use crate::service::{Result, Service, Settings, StorageResult};
use crate::store::{Season, StarScore, Subject};

/// How long a podium waits for a bot that cannot post it.
const TRIED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

pub struct Podium {
    pub monday: Date,
    /// Everyone who has earned a star that week, the best first.
    pub standings: Vec<Standing<StarScore>>,
    pub server_stars: u32,
    /// The server's stars in its best week before this one.
    pub best_before: u32,
}

impl Service {
    /// The podium as it stands now, so nobody is on it who has been unranked or forgotten since the week.
    /// It counts the whole week, even if a season began in it.
    pub async fn podium(&self, server: ServerId, monday: Date) -> Result<Podium> {
        self.read_snapshot(&self.pools.reports, move |context| {
            let next_monday = monday + 7.days();
            let mut standings =
                context.by_stars(server, Season::default(), Some(monday..next_monday))?;
            standings.retain(|standing| standing.score.stars > 0);
            let mut weeks: BTreeMap<Date, u32> = BTreeMap::new();
            for (date, stars) in context.db.stars_by_date(server, next_monday)? {
                *weeks.entry(monday_of(date)).or_default() += stars;
            }
            Ok(Podium {
                monday,
                standings,
                server_stars: weeks.remove(&monday).unwrap_or_default(),
                best_before: weeks.into_values().max().unwrap_or_default(),
            })
        })
        .await
    }
}

impl Context<'_> {
    /// Leaves a notice for each week that is over, has stars, and has had no podium.
    pub fn note_podiums(&self, server: ServerId, settings: &mut Settings) -> StorageResult<()> {
        if settings.podium_on.is_none() {
            settings.begin_podiums(self.now);
        }
        while let Some(last) = settings
            .podium_on
            .filter(|_| settings.daily_channel.is_some())
            && let Some(monday) = self
                .db
                .first_starred_date(server, last + 7.days())?
                .map(monday_of)
            && settings.podium_at(monday) <= self.now
        {
            settings.podium_on = Some(monday);
            self.db.add_notice(
                Subject::Podium(server, monday),
                self.now,
                self.now + TRIED_FOR,
            )?;
        }
        Ok(())
    }
}
