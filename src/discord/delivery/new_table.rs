//! Opens a thread, for people who find a channel's table taken.

use super::Delivery;
use super::plan::Trigger;
use crate::discord::api::{Failure, Nonce, Priority};
use crate::discord::handlers::Reply;
use crate::discord::input::allowances::{NEW_THREAD, TEACHERS_THREAD};
use crate::discord::input::permissions::NoThread;
use crate::discord::input::{BadInput, Interaction};
use crate::discord::messages::more;
use crate::lock::lock;
use crate::log::note_if_failed;
use crate::place::{Channel, Place};
use crate::service::{Caller, View};
use crate::words::Language;

impl Delivery {
    /// Opens a thread with a game like `model`, and returns what to tell the caller.
    pub(super) async fn open_table(
        &self,
        lang: Language,
        caller: &Caller,
        interaction: &Interaction,
        model: &View,
    ) -> Reply {
        if let Some(why) = interaction.why_no_thread {
            return Reply::Page(more::table_not_opened(lang, Some(why)));
        }
        let rate = if model.is_taught_by(caller) {
            TEACHERS_THREAD
        } else {
            NEW_THREAD
        };
        if !lock(&self.throttle).allows(caller.person.user, rate, self.clock.instant()) {
            return Reply::BadInput(BadInput::TooFast);
        }
        let (first, public_lang) = (interaction.channel, Language::of_game(model));
        let name = more::thread_name(public_lang, model);
        let opened = self
            .api
            .open_thread(first.id, interaction.channel_kind, &name)
            .await;
        let thread = match self.handle_failure(first, "open a thread", opened).await {
            Ok(id) => Channel { id, ..first },
            Err(failure) => {
                let why = matches!(failure, Failure::Forbidden(_)).then_some(NoThread::NotAllowed);
                return Reply::Page(more::table_not_opened(lang, why));
            }
        };
        let in_thread = Caller {
            place: Place::Channel(thread),
            ..caller.clone()
        };
        let started = match self.service.start_like(&in_thread, model).await {
            Ok(started) => started,
            Err(problem) => return Reply::Problem(problem),
        };
        // If this fails, `/peg board` in the thread shows the game.
        note_if_failed(
            "show a new table's board",
            self.show(started.view, Trigger::Indirect, None).await,
        );
        if model.teacher().is_some() {
            let link = more::table_link(public_lang, thread.id);
            let posted = self
                .api
                .post(first.id, &link, Nonce::fresh(), Priority::Needed)
                .await;
            note_if_failed(
                "link to a new table",
                self.handle_failure(first, "link to a table", posted).await,
            );
        }
        Reply::Page(more::table_opened(lang, thread.id, model, caller))
    }
}
