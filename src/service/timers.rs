//! What time alone does. Deadlines are rows, and so is whatever the bot has to say about them: a notice
//! stays until the front end acknowledges it.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::{Service, View};
use crate::game::{Change, ChannelId, Event, GameId, Idle, ServerId};
use crate::store::{self, Db, NoticeId, NoticeRow, Place, Subject};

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

impl Service {
    /// Moves every timer on to now, and hands out the notices that are due.
    pub async fn tick(&self) -> store::Result<Vec<Notice>> {
        let now = self.now();
        let tick = move |db: &Db| {
            db.games_due(now, BATCH)?
                .into_iter()
                .try_for_each(|game| tick_game(db, game, now))?;
            db.announcements_due(now, BATCH)?
                .into_iter()
                .try_for_each(|server| tick_announcement(db, server, now))?;
            db.prune_events(now - EVENTS_KEPT)?;
            db.prune_marks(now)?;
            db.prune_games(now - LEFTOVERS_KEPT)?;
            db.erase_a_server(now - LEFTOVERS_KEPT)?;
            claim_notices(db, now)
        };
        self.store.write(tick).await
    }

    /// The notice has been given, or never can be.
    pub async fn acknowledge(&self, notice: NoticeId) -> store::Result<()> {
        self.store.write(move |db| db.delete_notice(notice)).await
    }

    /// For a board that could not be drawn just now.
    pub async fn redraw_later(&self, game: GameId) -> store::Result<()> {
        let now = self.now();
        self.store.write(move |db| redraw(db, game, now)).await
    }

    /// Nobody could move while the bot was away, so that was not idle time.
    pub async fn back_online(&self) -> store::Result<()> {
        let now = self.now();
        self.store
            .write(move |db| db.restart_idle_watches(now))
            .await
    }
}

pub(super) fn redraw(db: &Db, game: GameId, now: Timestamp) -> store::Result<()> {
    db.add_notice(Subject::Redraw(game), now, now + REDRAW_TRIED_FOR)
}

fn tick_game(db: &Db, id: GameId, now: Timestamp) -> store::Result<()> {
    // One unreadable game must not stop the timers of all the others.
    let Ok(Some(saved)) = db.game(id) else {
        return db.set_due(id, None);
    };
    let Some(Change { game, event }) = saved.game.tick(now) else {
        return db.set_due(id, saved.game.due_at());
    };
    db.save_game(saved, game)?;
    match event {
        Event::MoverIdle => db.add_notice(Subject::IdleMover(id), now, now + REPEATS_SAFE_FOR),
        _ => redraw(db, id, now),
    }
}

fn tick_announcement(db: &Db, server: ServerId, now: Timestamp) -> store::Result<()> {
    let mut settings = db.settings(Some(server))?;
    if let Some((date, _)) = settings.next_announcement(now).filter(|&(_, at)| at <= now) {
        settings.announced_on = Some(date);
        db.add_notice(
            Subject::Daily(server, date),
            now,
            settings.moment(date + 1.day(), 0),
        )?;
    }
    db.save_settings(
        server,
        &settings,
        settings.next_announcement(now).map(|(_, at)| at),
    )
}

fn claim_notices(db: &Db, now: Timestamp) -> store::Result<Vec<Notice>> {
    let mut notices = Vec::new();
    for NoticeRow { id, subject } in db.notices_due(now, BATCH)? {
        let Ok(Some(kind)) = kind(db, subject, now) else {
            db.delete_notice(id)?;
            continue;
        };
        let lifetime = if let NoticeKind::Redraw(_) = kind {
            REDRAW_TRIED_FOR
        } else {
            REPEATS_SAFE_FOR
        };
        db.claim_notice(id, now + RETRY_AFTER, now + lifetime)?;
        notices.push(Notice { id, kind });
    }
    Ok(notices)
}

/// `None` if there is no longer anything to say.
fn kind(db: &Db, subject: Subject, now: Timestamp) -> store::Result<Option<NoticeKind>> {
    let view = |game| {
        db.game(game)?
            .map(|saved| View::load(db, saved, None, now))
            .transpose()
    };
    Ok(match subject {
        Subject::Redraw(game) => view(game)?.map(NoticeKind::Redraw),
        Subject::IdleMover(game) => view(game)?
            .filter(|view| view.game().idle == Idle::Pinged)
            .map(NoticeKind::IdleMover),
        Subject::Daily(server, date) => {
            let settings = db.settings(Some(server))?;
            let announce = |channel: ChannelId| {
                NoticeKind::Daily(
                    Place {
                        server: Some(server),
                        channel,
                    },
                    date,
                )
            };
            settings
                .daily_channel
                .filter(|_| settings.date_at(now) <= date)
                .map(announce)
        }
    })
}
