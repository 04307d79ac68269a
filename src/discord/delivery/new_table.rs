//! Opens a thread, for people who find a channel's table taken.

use super::Delivery;
use super::plan::Trigger;
use crate::discord::input::Interaction;
use crate::discord::messages::{Message, next, problems};
use crate::service::{Caller, Channel, Place, View};
use crate::words::Language;

impl Delivery {
    /// Returns what to tell the caller.
    pub(super) async fn open_table(
        &self,
        lang: Language,
        caller: &Caller,
        interaction: &Interaction,
        model: &View,
    ) -> Message {
        if !interaction.may_open_thread {
            return next::table_not_opened(lang);
        }
        let name = next::thread_name(Language::of_game(model), model);
        let opened = self.api.open_thread(interaction.channel.id, &name).await;
        let Ok(channel) = self
            .handle_failure(interaction.channel, "open a thread", opened)
            .await
        else {
            return next::table_not_opened(lang);
        };
        let in_thread = Caller {
            place: Place::Channel(Channel {
                id: channel,
                ..interaction.channel
            }),
            ..caller.clone()
        };
        match self.service.start_like(&in_thread, model).await {
            Ok(started) => {
                // If this fails, `/peg board` in the thread shows the game.
                let _ = self.show(started.view, Trigger::Indirect, None).await;
                next::table_opened(lang, channel)
            }
            Err(problem) => problems::problem(lang, &problem),
        }
    }
}
