//! Takes one call through its handler, and back by the way that it came.

use std::sync::Arc;

use super::Delivery;
use crate::discord::handlers::{self, Handler, Reply};
use crate::discord::input::{Call, InteractionKind, PlayRequest, Request, Source};
use crate::metrics::METRICS;

impl Delivery {
    pub async fn answer(self: Arc<Self>, call: Call) {
        let _timer = METRICS.discord_replies.start_timer();
        let trial = self.trial_for(&call);
        let Call {
            caller,
            mut request,
            source,
        } = call;
        if let Ok(request) = &mut request {
            self.onlookers.tie(&caller, request);
        }
        let (service, access) = (&*self.service, self.api.access());
        // A move in chat goes to the database before its writer's language is read there.
        // Otherwise the next move could overtake it.
        let request = match (&source, request) {
            (&Source::Chat(message), Ok(Request::Play(PlayRequest::Act(target, action)))) => {
                let reply = handlers::act(service, &caller, target, action).await;
                let lang = handlers::own_language(service, &caller).await;
                return self.answer_chat(lang, &caller, message, reply).await;
            }
            (_, request) => request,
        };
        let lang = handlers::own_language(service, &caller).await;
        let handler = Handler {
            service,
            caller: &caller,
            lang,
            is_on_text_board: matches!(&source, Source::Interaction(press) if press.kind == InteractionKind::TextPress),
            contact: access.contact.as_deref(),
            public_url: access.public_url.as_deref(),
        };
        let reply = async {
            if let Some(trial) = trial
                && let Some(objection) = self.objection(lang, &caller, trial).await
            {
                return Reply::Private(objection);
            }
            handler.handle(request).await
        };
        match source {
            Source::Interaction(interaction) => {
                self.answer_interaction(lang, &caller, interaction, reply)
                    .await
            }
            Source::Chat(message) => self.answer_chat(lang, &caller, message, reply.await).await,
        }
    }
}
