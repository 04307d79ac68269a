//! Opens a thread, for people who find a channel's table taken.

use super::Delivery;
use super::plan::Trigger;
use crate::discord::allowances::NEW_THREAD;
use crate::discord::handlers::Reply;
use crate::discord::input::{BadInput, Interaction};
use crate::discord::messages::next;
use crate::lock::lock;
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
    ) -> Reply {
        if !interaction.may_open_thread {
            return Reply::Page(next::table_not_opened(lang));
        }
        if !lock(&self.throttle).allows(caller.person.user, NEW_THREAD, self.time.now()) {
            return Reply::BadInput(BadInput::TooFast);
        }
        let name = next::thread_name(Language::of_game(model), model);
        let opened = self.api.open_thread(interaction.channel.id, &name).await;
        let Ok(channel) = self
            .handle_failure(interaction.channel, "open a thread", opened)
            .await
        else {
            return Reply::Page(next::table_not_opened(lang));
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
                Reply::Page(next::table_opened(lang, channel))
            }
            Err(problem) => Reply::Problem(problem),
        }
    }
}
