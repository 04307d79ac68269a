//! What time alone does. Deadlines are rows, and so is whatever the bot has to say about them:
//! a notice stays until the front end acknowledges it.

use std::time::Duration;

use jiff::civil::Date;
use jiff::{SignedDuration, ToSpan};

use super::context::Context;
use super::{GameId, NoticeId, Occasion, Place, ServerId, Service, StorageResult, View};
use crate::game::{Change, Event, Idle};
use crate::store::{NoticeRow, Subject};

const TICK: Duration = Duration::from_secs(1);
/// Of each kind in one tick, which keeps the writer free and stays within Discord's request rate.
const BATCH: usize = 20;
const RETRY_AFTER: SignedDuration = SignedDuration::from_secs(60);
/// Discord drops a repeated message for only a few minutes, so a later retry might say it twice.
const REPEATS_SAFE_FOR: SignedDuration = SignedDuration::from_secs(150);
const REDRAW_TRIED_FOR: SignedDuration = SignedDuration::from_mins(10);
const EVENTS_KEPT: SignedDuration = SignedDuration::from_hours(1);
/// Both closed games and the data of a server that has removed the bot.
const LEFTOVERS_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Debug)]
pub struct Notice {
    pub id: NoticeId,
    pub kind: NoticeKind,
}

#[derive(Debug)]
pub enum NoticeKind {
    Redraw(View),
    IdleMover(View),
    Daily(Place, Date),
}

/// The front end, as the timers need it.
pub trait NoticeReceiver {
    /// Whether a player's move would arrive just now.
    fn hears_players(&self) -> bool;

    /// Starts to give a notice, and returns at once.
    fn receive(&self, notice: Notice);
}

impl Service {
    /// Ticks until it is dropped. Timers stand still while nobody could answer them.
    pub async fn keep_time(&self, front_end: &impl NoticeReceiver) {
        let mut was_away = true;
        let mut was_failing = false;
        loop {
            tokio::time::sleep(TICK).await;
            if !front_end.hears_players() {
                was_away = true;
                continue;
            }
            let ticked = async {
                if was_away {
                    self.back_online().await?;
                }
                self.tick().await
            };
            let ticked = ticked.await;
            match &ticked {
                Err(error) if !was_failing => {
                    tracing::error!("timers are waiting for the database: {error}")
                }
                Ok(_) if was_failing => tracing::info!("the database takes writes again"),
                _ => {}
            }
            was_failing = ticked.is_err();
            // Nobody could move while the database was failing, either.
            was_away = was_failing;
            for notice in ticked.unwrap_or_default() {
                front_end.receive(notice);
            }
        }
    }

    /// The notice has been given, or never can be.
    pub async fn acknowledge(&self, notice: NoticeId) -> StorageResult<()> {
        self.commit(move |context| context.db.delete_notice(notice))
            .await
    }

    /// For a board that could not be drawn just now.
    pub async fn redraw_later(&self, game: GameId) -> StorageResult<()> {
        self.commit(move |context| context.redraw_later(game)).await
    }

    /// Moves every timer on to now, and hands out the notices that are due.
    pub(super) async fn tick(&self) -> StorageResult<Vec<Notice>> {
        self.commit(|context| context.tick()).await
    }

    /// Nobody could move while the bot was away, so that was not idle time.
    pub(super) async fn back_online(&self) -> StorageResult<()> {
        self.commit(|context| context.db.restart_idle_watches(context.now))
            .await
    }
}

impl Context<'_> {
    pub(super) fn redraw_later(&self, game: GameId) -> StorageResult<()> {
        let until = self.now + REDRAW_TRIED_FOR;
        self.db.add_notice(Subject::Redraw(game), self.now, until)
    }

    fn tick(&self) -> StorageResult<Vec<Notice>> {
        for game in self.db.games_due(self.now, BATCH)? {
            self.tick_game(game)?;
        }
        for server in self.db.announcements_due(self.now, BATCH)? {
            self.tick_announcement(server)?;
        }
        self.db.prune_events(self.now - EVENTS_KEPT)?;
        self.db.prune_marks(self.now)?;
        self.db.prune_games(self.now - LEFTOVERS_KEPT)?;
        self.db.erase_a_server(self.now - LEFTOVERS_KEPT)?;
        self.claim_notices()
    }

    fn tick_game(&self, id: GameId) -> StorageResult<()> {
        // One unreadable game must not stop the timers of all the others.
        let Ok(Some(row)) = self.db.game(id) else {
            return self.db.set_due(id, None);
        };
        let Some(Change { game, event }) = row.game.tick(self.now) else {
            return self.db.set_due(id, row.game.due_at());
        };
        if event == Event::MoverIdle {
            let until = self.now + REPEATS_SAFE_FOR;
            self.db
                .add_notice(Subject::IdleMover(id), self.now, until)?;
        } else {
            self.redraw_later(id)?;
        }
        self.save(row, game, Occasion::Changed(event)).map(drop)
    }

    fn tick_announcement(&self, server: ServerId) -> StorageResult<()> {
        let mut settings = self.settings(Some(server))?;
        if let Some(next) = settings.next_announcement(self.now)
            && next.at <= self.now
        {
            settings.announced_on = Some(next.date);
            let midnight = settings.moment(next.date + 1.day(), 0);
            self.db
                .add_notice(Subject::Daily(server, next.date), self.now, midnight)?;
        }
        settings.save(self.db, server, self.now)
    }

    fn claim_notices(&self) -> StorageResult<Vec<Notice>> {
        let mut notices = Vec::new();
        for NoticeRow { id, subject } in self.db.notices_due(self.now, BATCH)? {
            let Ok(Some(kind)) = self.notice_about(subject) else {
                self.db.delete_notice(id)?;
                continue;
            };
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

    /// `None` if there is no longer anything to say.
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
            Subject::Daily(server, date) => {
                let server = Some(server);
                let settings = self.settings(server)?;
                let has_passed = settings.date_at(self.now) > date;
                let channel = settings.daily_channel.filter(|_| !has_passed);
                channel.map(|channel| NoticeKind::Daily(Place { server, channel }, date))
            }
        })
    }
}
