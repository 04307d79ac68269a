//! What time alone does. Deadlines are rows, and so is whatever the bot has to say about them:
//! a notice stays until the front end acknowledges it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::Date;
use tokio::time::{Instant, sleep, sleep_until};

use super::hearing::{Hearing, Silence};
use super::housekeeping::Chores;
use crate::game::{Change, Event, Idle};
use crate::ids::{GameId, NoticeId, ServerId};
use crate::place::{Channel, Place, Shard};
use crate::service::context::{Context, REDRAW_TRIED_FOR};
use crate::service::{Occasion, PingsDue, PostedAnnouncement, Service, StorageResult, View};
use crate::store::{GameRow, NoticeRow, Subject};

const TICK: Duration = Duration::from_secs(1);
/// The most timers of each kind in one tick, which keeps the writer free and stays within Discord's request rate.
const BATCH: usize = 20;
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(60);
/// How long a notice that posts a message may be retried.
/// Discord drops a repeated message for only a few minutes, so a later retry might say it twice.
const REPEATS_SAFE_FOR: SignedDuration = SignedDuration::from_secs(150);
/// No announcement is rightly further off than this, whatever was done to the time zone.
const LATEST_ANNOUNCEMENT: SignedDuration = SignedDuration::from_hours(5 * 24);
/// The pause between two steps of housekeeping, which leaves the writer to the players most of the time.
const BETWEEN_CHORES: Duration = Duration::from_millis(10);
/// A tick that comes this late means that the process was not running.
const LONGEST_TICK: Duration = Duration::from_secs(30);
/// Old names leave the write-ahead log, and old copies the disk, within this time.
const SCRUB_EVERY: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub struct Notice {
    pub id: NoticeId,
    pub kind: NoticeKind,
}

#[derive(Debug)]
pub enum NoticeKind {
    Redraw(View),
    IdleMover(View),
    Turn(View, PingsDue),
    Daily(Channel, Date),
    Recount(PostedAnnouncement),
    /// The podium of the week that began on this Monday.
    Podium(Channel, Date),
    Welcome(Channel),
}

impl NoticeKind {
    fn place(&self) -> Place {
        match self {
            Self::Redraw(view) | Self::IdleMover(view) | Self::Turn(view, _) => view.place,
            Self::Daily(channel, _)
            | Self::Podium(channel, _)
            | Self::Welcome(channel)
            | Self::Recount(PostedAnnouncement { channel, .. }) => Place::Channel(*channel),
        }
    }
}

/// The front end, as the timers need it.
pub trait NoticeReceiver {
    /// The shards that have been silent at any time since this method was last called.
    fn silences(&self) -> Vec<Silence>;

    /// Starts to give a notice, and returns at once.
    fn receive(&self, notice: Notice);
}

/// The front end for when no bot runs. The timers of its games then stand still.
pub struct NoBot;

impl NoticeReceiver for NoBot {
    fn silences(&self) -> Vec<Silence> {
        vec![Silence {
            shard: Shard::ALL,
            length: Duration::ZERO,
        }]
    }

    /// Does nothing, since no notice is due where nobody can be heard.
    fn receive(&self, _: Notice) {}
}

impl Service {
    /// Ticks until it is dropped. A server's timers stand still while nobody there can be heard.
    pub async fn keep_time(&self, front_end: &impl NoticeReceiver) {
        tokio::join!(self.keep_ticking(front_end), self.keep_scoring());
    }

    /// Scoring may take seconds after an upgrade, so no timer waits for it.
    async fn keep_scoring(&self) {
        loop {
            let pause = match self.score_some().await {
                Ok(true) => BETWEEN_CHORES,
                Ok(false) => TICK,
                Err(problem) => {
                    tracing::warn!("could not keep scores just now: {problem}");
                    SCRUB_EVERY
                }
            };
            sleep(pause).await;
        }
    }

    async fn keep_ticking(&self, front_end: &impl NoticeReceiver) {
        let mut chores = Chores::default();
        let mut last_success: Option<Instant> = None;
        let mut last_error = None;
        let mut scrub_at = Instant::now();
        loop {
            let next_tick = Instant::now() + TICK;
            let hearing = Hearing {
                was_away: last_success.is_none_or(|at| at.elapsed() > LONGEST_TICK),
                silences: front_end.silences(),
            };
            let ticked = self.give_notices(hearing, front_end).await;
            last_success = ticked.is_ok().then(Instant::now);
            let outcome = match ticked {
                Ok(()) if scrub_at <= Instant::now() => {
                    scrub_at = Instant::now() + SCRUB_EVERY;
                    self.log_holds_erased.store(true, Relaxed);
                    self.do_chores(&mut chores, next_tick)
                        .await
                        .and(self.remove_old_copies().await)
                }
                Ok(()) => self.do_chores(&mut chores, next_tick).await,
                failed => failed,
            };
            // A fault that lasts is logged once, not every second.
            let error = outcome.err().map(|error| error.to_string());
            match &error {
                _ if error == last_error => {}
                Some(error) => tracing::error!("timers are waiting for the database: {error}"),
                None => tracing::info!("the database takes writes again"),
            }
            last_error = error;
            sleep_until(next_tick).await;
        }
    }

    async fn give_notices(
        &self,
        hearing: Hearing,
        front_end: &impl NoticeReceiver,
    ) -> StorageResult<()> {
        self.note_hearing(hearing).await?;
        for notice in self.tick().await? {
            front_end.receive(notice);
        }
        Ok(())
    }

    async fn do_chores(&self, chores: &mut Chores, until: Instant) -> StorageResult<()> {
        loop {
            *chores = self.tidy(*chores).await?;
            if !chores.has_more || Instant::now() >= until {
                return self.scrub().await;
            }
            sleep(BETWEEN_CHORES).await;
        }
    }

    /// Removes a notice that has been given, or never can be.
    pub async fn acknowledge(&self, notice: NoticeId) -> StorageResult<()> {
        self.commit(move |context| context.db.delete_notice(notice))
            .await
    }

    /// Leaves a notice to redraw a board that could not be drawn just now.
    pub async fn redraw_later(&self, game: GameId) -> StorageResult<()> {
        self.commit(move |context| context.redraw_later(game)).await
    }

    /// Leaves a notice to redraw a board in a moment, unless there is one.
    pub async fn redraw_soon(&self, game: GameId) -> StorageResult<()> {
        self.commit(move |context| context.redraw_soon(game)).await
    }

    /// Moves every timer on to now, and hands out the notices that are due.
    pub(in crate::service) async fn tick(&self) -> StorageResult<Vec<Notice>> {
        let mut notices = self.commit(|context| context.tick()).await?;
        for notice in &mut notices {
            if let NoticeKind::Redraw(view) = &mut notice.kind {
                self.watchers.add_news(view);
            }
        }
        Ok(notices)
    }
}

impl Context<'_> {
    fn tick(&self) -> StorageResult<Vec<Notice>> {
        for game in self.db.games_due(self.now, BATCH)? {
            self.tick_game(game)?;
        }
        for server in self.db.announcements_due(self.now, BATCH)? {
            self.tick_announcement(server)?;
        }
        for server in self
            .db
            .announcements_after(self.now + LATEST_ANNOUNCEMENT, BATCH)?
        {
            self.tick_announcement(server)?;
        }
        for server in self.db.announcements_to_edit(self.now, BATCH)? {
            self.recount(server)?;
        }
        self.claim_notices()
    }

    /// Loads a game, or logs why it cannot be read.
    /// One game that cannot be read must not stop the timers of all the others.
    pub(super) fn readable_game(&self, game: GameId) -> Option<GameRow> {
        self.db.game(game).unwrap_or_else(|error| {
            tracing::error!(%game, "a timer could not read a game: {error}");
            None
        })
    }

    fn tick_game(&self, id: GameId) -> StorageResult<()> {
        let Some(row) = self.readable_game(id) else {
            return self.db.set_due(id, None);
        };
        let waiting = row.game.after_outages(&self.outages(&row)?);
        let Some(Change { game, event }) = waiting.tick(self.now) else {
            return self.db.set_due(id, waiting.due_at());
        };
        match event {
            // A page hears of it as a watcher.
            _ if !row.game.kind().can_be_posted_to() => {}
            Event::MoverIdle => {
                let until = self.now + REPEATS_SAFE_FOR;
                self.db
                    .add_notice(Subject::IdleMover(id), self.now, until)?;
            }
            _ => self.redraw_later(id)?,
        }
        self.save(row, game, Occasion::Changed(event)).map(drop)
    }

    fn tick_announcement(&self, server: ServerId) -> StorageResult<()> {
        let mut settings = self.settings(Some(server))?;
        self.note_podiums(server, &mut settings)?;
        if let Some(next) = settings.next_announcement(self.now)
            && next.at <= self.now
        {
            settings.announced_before = settings.last_announced(next.date);
            settings.announced_on = Some(next.date);
            let midnight = settings.end_of(next.date);
            self.db
                .add_notice(Subject::Daily(server, next.date), self.now, midnight)?;
        }
        settings.save(self.db, server, self.now)
    }

    fn claim_notices(&self) -> StorageResult<Vec<Notice>> {
        let mut notices = Vec::new();
        for NoticeRow { id, subject } in self.db.notices_due(self.now, BATCH)? {
            let kind = self.notice_about(subject).unwrap_or_else(|error| {
                tracing::error!("a timer dropped a notice: {error}");
                None
            });
            let Some(kind) = kind else {
                self.db.delete_notice(id)?;
                continue;
            };
            if self.db.has_removed_bot(kind.place().server())? {
                self.db.delete_notice(id)?;
                continue;
            }
            let lifetime = match kind {
                NoticeKind::Redraw(_) => REDRAW_TRIED_FOR,
                _ => REPEATS_SAFE_FOR,
            };
            self.db
                .claim_notice(id, self.now + RETRY_AFTER, self.now + lifetime)?;
            notices.push(Notice { id, kind });
        }
        Ok(notices)
    }

    /// What to say about a subject, or `None` if there is no longer anything to say.
    fn notice_about(&self, subject: Subject) -> StorageResult<Option<NoticeKind>> {
        Ok(match subject {
            Subject::Redraw(game) => match self.db.game(game)? {
                Some(row) => Some(NoticeKind::Redraw(self.view(row)?)),
                None => None,
            },
            Subject::IdleMover(game) => match self.db.game(game)? {
                Some(row) if row.game.at(self.now).idle == Idle::Pinged => {
                    Some(NoticeKind::IdleMover(self.view(row)?))
                }
                _ => None,
            },
            Subject::Turn(game) => match self.db.game(game)? {
                Some(row) if let Some(due) = self.pings_due(&row)? => {
                    Some(NoticeKind::Turn(self.view(row)?, due))
                }
                _ => None,
            },
            Subject::Recount(server) => self.db.announcement(server)?.map(NoticeKind::Recount),
            Subject::Podium(server, monday) => {
                let server = Some(server);
                self.settings(server)?
                    .daily_channel
                    .map(|id| NoticeKind::Podium(Channel { server, id }, monday))
            }
            Subject::Welcome(server) => self.db.welcome_channel(server)?.map(|id| {
                NoticeKind::Welcome(Channel {
                    server: Some(server),
                    id,
                })
            }),
            Subject::Daily(server, date) => {
                let server = Some(server);
                let settings = self.settings(server)?;
                let has_passed = settings.date_at(self.now) > date;
                let channel = settings.daily_channel.filter(|_| !has_passed);
                channel.map(|id| NoticeKind::Daily(Channel { server, id }, date))
            }
        })
    }
}
