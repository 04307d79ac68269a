//! What the bot says of its own accord: a paused board, a ping, the daily puzzle.

use jiff::civil::Date;

use super::Delivery;
use super::plan::Trigger;
use crate::discord::api::{Failure, Nonce, Priority, Result};
use crate::discord::messages::records::podium;
use crate::discord::messages::welcome;
use crate::discord::messages::{Message, notices};
use crate::ids::{MessageId, NoticeId};
use crate::log::warn_if_failed;
use crate::place::Channel;
use crate::service::Problem;
use crate::service::{Announcement, Notice, NoticeKind, PingsDue, PostedAnnouncement, View};
use crate::words::Language;

impl Delivery {
    /// Delivers a notice, and acknowledges it unless Discord was unavailable.
    /// One that is not acknowledged comes again.
    pub async fn give(&self, Notice { id, kind }: Notice) {
        let given = match kind {
            NoticeKind::Redraw(view) => self.draw(view, Trigger::Timer, None).await,
            NoticeKind::IdleMover(view) => self.ping_idle_mover(id, &view).await,
            NoticeKind::Turn(view, due) => self.pass_ping_on(id, &view, due).await,
            NoticeKind::Daily(channel, date) => self.announce(id, channel, date).await,
            NoticeKind::Podium(channel, monday) => self.post_podium(id, channel, monday).await,
            NoticeKind::Welcome(channel) => {
                let message = welcome::welcome(self.language_of(channel).await);
                self.post_once(id, channel, &message).await.map(drop)
            }
            NoticeKind::Recount(posted) => {
                self.recount(posted).await;
                Ok(())
            }
        };
        if !matches!(given, Err(Failure::Unavailable(_))) {
            warn_if_failed("acknowledge a notice", self.service.acknowledge(id).await);
        }
    }

    async fn ping_idle_mover(&self, notice: NoticeId, view: &View) -> Result<()> {
        let ping = notices::idle_ping(Language::of_game(view), view);
        let Some((channel, ping)) = view.place.channel().zip(ping) else {
            return Ok(());
        };
        let posted = self.post_once(notice, channel, &ping).await?;
        warn_if_failed(
            "store a ping",
            self.service.idle_ping_posted(view, posted).await,
        );
        Ok(())
    }

    async fn announce(&self, notice: NoticeId, channel: Channel, date: Date) -> Result<()> {
        let announcement = self.announcement(channel, date).await?;
        let message = notices::announcement(self.language_of(channel).await, &announcement);
        let posted = self.post_once(notice, channel, &message).await?;
        warn_if_failed(
            "store an announcement",
            self.service.announced(&announcement, channel, posted).await,
        );
        Ok(())
    }

    async fn post_podium(&self, notice: NoticeId, channel: Channel, monday: Date) -> Result<()> {
        let lang = self.language_of(channel).await;
        let made = async {
            let week = self
                .service
                .podium(channel.server.ok_or(Problem::ServerOnly)?, monday)
                .await?;
            self.service
                .offload(move || podium::week(lang, &week))
                .await
        };
        match made.await.map_err(not_made)? {
            Some(message) => self.post_once(notice, channel, &message).await.map(drop),
            None => Ok(()),
        }
    }

    async fn recount(&self, posted: PostedAnnouncement) {
        let Ok(announcement) = self.announcement(posted.channel, posted.date).await else {
            return;
        };
        let message = notices::announcement(self.language_of(posted.channel).await, &announcement);
        let edited = self
            .api
            .edit(
                posted.channel.id,
                posted.message,
                &message,
                Priority::Optional,
            )
            .await;
        let noted = match self
            .handle_failure(posted.channel, "count the solvers", edited)
            .await
        {
            Err(Failure::MessageGone) => self.service.announcement_gone(posted).await,
            Err(Failure::EditsUsedUp | Failure::Unavailable(_) | Failure::Skipped) => {
                self.service.recount_later(posted).await
            }
            // No second try would mend the others.
            _ => Ok(()),
        };
        warn_if_failed("note what became of an announcement", noted);
    }

    async fn announcement(&self, channel: Channel, date: Date) -> Result<Announcement> {
        self.service
            .announcement(channel, date)
            .await
            .map_err(not_made)
    }

    async fn language_of(&self, channel: Channel) -> Language {
        Language::of(self.service.server_language(channel.server).await.as_ref())
    }

    async fn pass_ping_on(&self, notice: NoticeId, view: &View, due: PingsDue) -> Result<()> {
        let Some(channel) = view.place.channel() else {
            return Ok(());
        };
        for &message in &due.outdated {
            if let Err(failure @ Failure::Unavailable(_)) =
                self.api.delete(channel.id, message).await
            {
                return Err(failure);
            }
        }
        let ping = due
            .mover
            .and_then(|_| notices::turn_ping(Language::of_game(view), view));
        let posted = match ping {
            Some(ping) => self.post_once(notice, channel, &ping).await.map(Some),
            None => Ok(None),
        };
        let stored = self
            .service
            .pings_given(view, due, posted.clone().unwrap_or_default())
            .await;
        warn_if_failed("store a ping", stored);
        posted.map(drop)
    }

    async fn post_once(
        &self,
        notice: NoticeId,
        channel: Channel,
        message: &Message,
    ) -> Result<MessageId> {
        let posted = self
            .api
            .post(
                channel.id,
                message,
                Nonce::of_notice(notice),
                Priority::Needed,
            )
            .await;
        self.handle_failure(channel, "post a notice", posted).await
    }
}

/// Logs why a notice's message could not be made, and has it tried again.
fn not_made(problem: Problem) -> Failure {
    tracing::error!("could not make a notice's message: {problem}");
    Failure::Unavailable("there is nothing to send yet".into())
}
