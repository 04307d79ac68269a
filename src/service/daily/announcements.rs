//! What the daily's announcement says, and how often its count of solvers is brought up to date.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::game::BestFinish;
use crate::ids::RoleId;
use crate::ids::{MessageId, ServerId};
use crate::place::Channel;
use crate::service::context::{Context, streaks};
use crate::service::{
    DailyPuzzle, PostedAnnouncement, Problem, Result, Service, Standing, StorageResult,
};
use crate::store::Season;
use crate::store::{DailySolver, Subject};

const BUSY_FOR: SignedDuration = SignedDuration::from_hours(1);
const BUSY_EDITS_EVERY: SignedDuration = SignedDuration::from_mins(1);
/// The time between edits of an announcement that is older than [`BUSY_FOR`].
/// Discord limits the edits to a message that is over an hour old.
const LATER_EDITS_EVERY: SignedDuration = SignedDuration::from_mins(15);
/// How long an edit is tried for. It is less than a notice waits for its second try, so an edit gets only one.
const EDIT_TRIED_FOR: SignedDuration = SignedDuration::from_secs(30);

pub struct Announcement {
    pub daily: DailyPuzzle,
    pub next_daily_at: Timestamp,
    /// Everyone who shared the first rank yesterday.
    pub yesterdays_best: Vec<Standing<BestFinish>>,
    pub server_streak: u32,
    pub solvers: usize,
    /// The role to ping.
    pub role: Option<RoleId>,
}

impl Service {
    pub async fn announcement(&self, channel: Channel, date: Date) -> Result<Announcement> {
        let server = channel.server.ok_or(Problem::ServerOnly)?;
        let daily = self.daily(date).await?;
        self.read_snapshot(&self.pools.reports, move |context| {
            let settings = context.settings(Some(server))?;
            let mut yesterdays_best = context.by_day(server, Season::default(), date - 1.day())?;
            yesterdays_best.retain(|standing| standing.rank == 1);
            Ok(Announcement {
                daily,
                next_daily_at: settings.end_of(date),
                yesterdays_best,
                server_streak: streaks::current(context.db, DailySolver::Server(server), date)?,
                solvers: context.solvers(server, date)?,
                role: settings.daily_role,
            })
        })
        .await
    }

    pub async fn announced(
        &self,
        what: &Announcement,
        channel: Channel,
        message: MessageId,
    ) -> StorageResult<()> {
        let posted = PostedAnnouncement {
            channel,
            message,
            date: what.daily.label.date,
            posted_at: self.now(),
            solvers: Some(what.solvers),
        };
        self.commit(move |context| {
            context
                .db
                .save_announcement(posted, context.now + BUSY_EDITS_EVERY)
        })
        .await
    }

    /// Has an announcement's count tried again, after an edit has failed for a reason that will pass.
    pub async fn recount_later(&self, posted: PostedAnnouncement) -> StorageResult<()> {
        self.commit(move |context| context.db.forget_announced_count(posted))
            .await
    }

    /// Forgets an announcement whose message has been deleted.
    pub async fn announcement_gone(&self, posted: PostedAnnouncement) -> StorageResult<()> {
        self.commit(move |context| {
            context
                .db
                .delete_announcement(posted.channel.server, posted.message)
        })
        .await
    }
}

impl Context<'_> {
    pub fn recount(&self, server: ServerId) -> StorageResult<()> {
        let Some(posted) = self.db.announcement(server)? else {
            return Ok(());
        };
        let solvers = Some(self.solvers(server, posted.date)?);
        if solvers != posted.solvers {
            let is_busy = self.now + BUSY_EDITS_EVERY <= posted.posted_at + BUSY_FOR;
            let wait = if is_busy {
                BUSY_EDITS_EVERY
            } else {
                LATER_EDITS_EVERY
            };
            self.db
                .save_announcement(PostedAnnouncement { solvers, ..posted }, self.now + wait)?;
            self.db.add_notice(
                Subject::Recount(server),
                self.now,
                self.now + EDIT_TRIED_FOR,
            )?;
        }
        self.db.set_announcement_outdated(Some(server), false)
    }

    fn solvers(&self, server: ServerId, date: Date) -> StorageResult<usize> {
        let entries = self.db.day_entries(server, date, Season::default())?;
        Ok(entries
            .iter()
            .filter(|(_, score)| score.stars.is_solved())
            .count())
    }
}
