//! Finds out whether the bot can post in a channel, before the daily puzzle is sent there.

use super::{Delivery, unsent};
use crate::discord::api::{self, Nonce, Priority};
use crate::discord::handlers::public_language;
use crate::discord::input::permissions::Permission;
use crate::discord::input::{AdminRequest, Call, Request, Source};
use crate::discord::messages::problems::Unsent;
use crate::discord::messages::{Message, admin, problems};
use crate::ids::ChannelId;
use crate::log::note_if_failed;
use crate::service::{Caller, DailyChannel};
use crate::words::Language;

/// What has to be found out before a daily channel is set.
pub enum Trial {
    NotInvited {
        link: String,
    },
    /// The bot lacks these permissions in the channel.
    /// The command was used in that very channel, so Discord has said so.
    Lacking(ChannelId, Vec<Permission>),
    /// The channel needs a trial post. The command was used elsewhere, so only a post shows what Discord allows there.
    Post(ChannelId),
}

impl Delivery {
    /// The trial that a call needs, which is `None` unless it sets a daily channel that may be of no use.
    pub fn trial_for(&self, call: &Call) -> Option<Trial> {
        let (Ok(Request::Admin(AdminRequest::Settings(change))), Source::Interaction(interaction)) =
            (&call.request, &call.source)
        else {
            return None;
        };
        let DailyChannel::Set(channel) = change.daily_channel else {
            return None;
        };
        if !self.health.is_member_of(call.caller.managed_server().ok()?) {
            return Some(Trial::NotInvited {
                link: api::invite_link(interaction.application),
            });
        }
        match &interaction.lacking {
            Some(lacking) if channel == interaction.channel.id => {
                (!lacking.is_empty()).then(|| Trial::Lacking(channel, lacking.clone()))
            }
            _ => Some(Trial::Post(channel)),
        }
    }

    /// Carries out a trial, and returns what to tell the manager if the channel is of no use.
    pub async fn objection(
        &self,
        lang: Language,
        caller: &Caller,
        trial: Trial,
    ) -> Option<Message> {
        Some(match trial {
            Trial::NotInvited { link } => problems::not_invited(lang, &link),
            Trial::Lacking(channel, lacking) => {
                admin::daily_channel_unusable(lang, channel, &Unsent::Forbidden(lacking))
            }
            Trial::Post(channel) => {
                let trial =
                    admin::daily_channel_trial(public_language(&self.service, caller).await);
                let failure = self.post_and_remove(channel, &trial).await.err()?;
                admin::daily_channel_unusable(lang, channel, &unsent(&failure, Vec::new()))
            }
        })
    }

    async fn post_and_remove(&self, channel: ChannelId, message: &Message) -> api::Result<()> {
        // The manager may just have mended what was refused a moment ago.
        self.api.forget_refusals(channel);
        let posted = self
            .api
            .post(channel, message, Nonce::fresh(), Priority::Needed)
            .await?;
        note_if_failed(
            "remove a trial post",
            self.api.delete(channel, posted).await,
        );
        Ok(())
    }
}
