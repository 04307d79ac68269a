//! What the bot says of its own accord: a paused board, a ping, the daily puzzle.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::boards::{Placement, note};
use super::message::Message;
use super::rest::{self, Failure, Nonce};
use super::{Bot, text};
use crate::service::{Notice, NoticeKind};
use crate::store::{self, NoticeId, Place};

const TICK: Duration = Duration::from_secs(1);

impl Bot {
    /// Timers stand still while the bot is away, since nobody could answer them.
    pub(super) async fn keep_time(self: &Arc<Self>) {
        let (mut was_away, mut was_failing) = (true, false);
        loop {
            tokio::time::sleep(TICK).await;
            if !self.is_connected.load(Relaxed) {
                was_away = true;
                continue;
            }
            let ticked = self.tick(was_away).await;
            match &ticked {
                Err(error) if !was_failing => {
                    tracing::error!("timers are waiting for the database: {error}")
                }
                Ok(()) if was_failing => tracing::info!("the database takes writes again"),
                _ => {}
            }
            // Nobody could move while the database was failing, either.
            (was_away, was_failing) = (ticked.is_err(), ticked.is_err());
        }
    }

    async fn tick(self: &Arc<Self>, was_away: bool) -> store::Result<()> {
        if was_away {
            self.service.back_online().await?;
        }
        for notice in self.service.tick().await? {
            let bot = Arc::clone(self);
            self.tasks.spawn(async move { bot.give(notice).await });
        }
        Ok(())
    }

    async fn give(&self, Notice { id, kind }: Notice) {
        let given = match kind {
            NoticeKind::Redraw(view) => self.draw(view, Placement::InPlace, None).await,
            NoticeKind::IdleMover(view) => {
                self.post_once(id, view.saved.place, &text::idle_ping(&view))
                    .await
            }
            NoticeKind::Daily(place, date) => match self.service.daily(date).await {
                Ok((start, label)) => {
                    self.post_once(id, place, &text::announcement(start, label))
                        .await
                }
                Err(_) => return,
            },
        };
        if !matches!(given, Err(Failure::Unavailable(_))) {
            note("acknowledge a notice", self.service.acknowledge(id).await);
        }
    }

    async fn post_once(
        &self,
        notice: NoticeId,
        place: Place,
        message: &Message,
    ) -> rest::Result<()> {
        let posted = self
            .rest
            .post(
                place.channel,
                message,
                Nonce(format!("notice-{}", notice.0)),
            )
            .await;
        self.heed(place, "post a notice", posted).await.map(drop)
    }
}
