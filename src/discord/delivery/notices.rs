//! What the bot says of its own accord: a paused board, a ping, the daily puzzle.

use super::Delivery;
use super::plan::Trigger;
use crate::discord::api::{Failure, Nonce, Priority, Result};
use crate::discord::messages::{Message, notices};
use crate::discord::warn_if_failed;
use crate::service::{Notice, NoticeId, NoticeKind, Place};
use crate::words::Language;

impl Delivery {
    /// A notice that is not acknowledged comes again.
    pub async fn give(&self, Notice { id, kind }: Notice) {
        let lang = Language::english();
        let given = match kind {
            NoticeKind::Redraw(view) => self.draw(view, Trigger::Timer, None).await,
            NoticeKind::IdleMover(view) => match notices::idle_ping(lang, &view) {
                Some(ping) => self.post_once(id, view.place, &ping).await,
                None => Ok(()),
            },
            NoticeKind::Daily(place, date) => match self.service.daily(date).await {
                Ok(daily) => {
                    self.post_once(id, place, &notices::announcement(lang, daily))
                        .await
                }
                Err(problem) => {
                    return tracing::error!("could not make the daily puzzle: {problem:?}");
                }
            },
        };
        if !matches!(given, Err(Failure::Unavailable(_))) {
            warn_if_failed("acknowledge a notice", self.service.acknowledge(id).await);
        }
    }

    async fn post_once(&self, notice: NoticeId, place: Place, message: &Message) -> Result<()> {
        let posted = self
            .api
            .post(
                place.channel,
                message,
                Nonce::of_notice(notice),
                Priority::Needed,
            )
            .await;
        self.handle_failure(place, "post a notice", posted)
            .await
            .map(drop)
    }
}
