//! What the bot says of its own accord: a paused board, a ping, the daily puzzle.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use crate::discord::Bot;
use crate::discord::api::client::{self, Failure, Nonce};
use crate::discord::delivery::boards::{Placement, note};
use crate::discord::messages;
use crate::discord::messages::message::Message;
use crate::service::{Notice, NoticeId, NoticeKind, NoticeReceiver, Place};

impl NoticeReceiver for Arc<Bot> {
    fn hears_players(&self) -> bool {
        self.is_connected.load(Relaxed)
    }

    fn receive(&self, notice: Notice) {
        let bot = Arc::clone(self);
        self.tasks.spawn(async move { bot.give(notice).await });
    }
}

impl Bot {
    async fn give(&self, Notice { id, kind }: Notice) {
        let given = match kind {
            NoticeKind::Redraw(view) => self.draw(view, Placement::InPlace, None).await,
            NoticeKind::IdleMover(view) => {
                self.post_once(id, view.place, &messages::idle_ping(&view))
                    .await
            }
            NoticeKind::Daily(place, date) => match self.service.daily(date).await {
                Ok(daily) => {
                    self.post_once(id, place, &messages::announcement(daily))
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
    ) -> client::Result<()> {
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
