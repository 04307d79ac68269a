//! The routes that answer an interaction. It takes exactly one first response, and which that was
//! decides how anything further can be said.

use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::sync::{Mutex, MutexGuard};

use super::call::{HttpCall, Priority, Route};
use super::client::upload_time;
use super::json::Audience;
use super::{Api, Failure, Nonce, Result, json};
use crate::discord::input::{Interaction, InteractionKind};
use crate::discord::limits;
use crate::discord::messages::{Message, Suggestion};
use crate::ids::{ChannelId, MessageId};
use crate::log::note_if_failed;

/// How long an attempt at a first response may take. The response is of no use for long, and a board waits for it.
const CALLBACK_TIME_LIMIT: Duration = Duration::from_secs(4);

/// Discord's numbers for the kinds of first response.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unanswered,
    /// A command has been deferred, and shows a private placeholder.
    Thinking,
    Answered,
}

pub struct Responder<'a> {
    api: &'a Api,
    pub interaction: Interaction,
    channel: ChannelId,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, interaction: Interaction) -> Self {
        Self {
            api,
            channel: interaction.channel.id,
            interaction,
            state: Mutex::new(State::Unanswered),
        }
    }

    /// The moment at which a response that is not yet sent has to be put off.
    /// Half of Discord's time is left for the deferral itself.
    pub fn defer_at(&self) -> Instant {
        self.interaction.arrival.at + limits::FIRST_RESPONSE / 2
    }

    /// Whether the message would be through by [`Self::defer_at`], file and all.
    /// Once begun, a response cannot be put off.
    fn has_time_for(&self, message: &Message) -> bool {
        message
            .file
            .as_ref()
            .is_none_or(|file| self.api.clock.instant() + upload_time(file) <= self.defer_at())
    }

    /// Tells Discord that the answer will come later, unless there has been a response already.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return;
        }
        *state = State::Answered;
        let call = match self.interaction.kind {
            InteractionKind::Command => {
                *state = State::Thinking;
                // Private, since the command may yet be refused.
                self.callback(
                    Callback::DeferMessage,
                    json!({ "flags": MessageFlags::EPHEMERAL }),
                )
            }
            InteractionKind::Autocomplete => self.callback(Callback::Choices, json::choices(&[])),
            _ => self.callback(Callback::DeferUpdate, Value::Null),
        };
        if let Err(failure) = self.api.call(call).await {
            tracing::warn!("could not defer an interaction: {failure}");
        }
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result<()> {
        let mut state = self.state.lock().await;
        if std::mem::replace(&mut *state, State::Answered) == State::Unanswered {
            self.api
                .call(self.callback(Callback::Choices, json::choices(suggestions)))
                .await?;
        }
        Ok(())
    }

    pub async fn privately(&self, message: &Message) -> Result<()> {
        let (_guard, state) = self.begin_answer(message).await;
        let call = |message: &Message| {
            let payload = |audience| json::payload(message, audience);
            match state {
                State::Unanswered => self.callback(Callback::Message, payload(Audience::Caller)),
                State::Thinking => self
                    .original(Method::PATCH)
                    .json(&payload(Audience::Unchanged)),
                // After a press the original is the shared board, so this has to be a new message.
                State::Answered => self.follow_up().json(&payload(Audience::Caller)),
            }
        };
        delivered(self.api.send(message, call).await)
    }

    /// Replaces the message that was pressed.
    pub async fn update(&self, message: &Message) -> Result<()> {
        let (_guard, state) = self.begin_answer(message).await;
        let call = |message: &Message| {
            let payload =
                json::payload(message, Audience::Unchanged).keeping(&self.interaction.attachments);
            match state {
                State::Unanswered => self.callback(Callback::Update, payload),
                _ => self.original(Method::PATCH).json(&payload),
            }
        };
        delivered(self.api.send(message, call).await)
    }

    /// Replaces one of this interaction's own answers.
    pub async fn replace(&self, answer: MessageId, message: &Message) -> Result<()> {
        let call = |message: &Message| {
            self.webhook(Method::PATCH, &format!("/messages/{answer}"))
                .json(&json::payload(message, Audience::Unchanged))
        };
        self.api.send(message, call).await.map(drop)
    }

    /// Takes the turn to answer, and says how things stood until now.
    async fn begin_answer(&self, message: &Message) -> (MutexGuard<'_, State>, State) {
        if !self.has_time_for(message) {
            self.defer().await;
        }
        let mut guard = self.state.lock().await;
        let before = std::mem::replace(&mut *guard, State::Answered);
        (guard, before)
    }

    /// Posts a message for all to see.
    /// The channel's route is the last resort, since the bot may not be allowed it.
    pub async fn publicly(&self, message: &Message) -> Result<MessageId> {
        let mut state = self.state.lock().await;
        let posted = match std::mem::replace(&mut *state, State::Answered) {
            State::Unanswered if self.has_time_for(message) => self.respond_publicly(message).await,
            State::Unanswered => self.respond_publicly_in_two_steps(message).await,
            State::Thinking => self.replace_private_placeholder(message).await,
            State::Answered => self.follow_up_publicly(message).await,
        };
        match posted {
            Ok(_) | Err(Failure::InDoubt(_) | Failure::KeptPrivate(_)) => posted,
            Err(_) if self.interaction.is_outside => posted,
            Err(_) => {
                self.api
                    .post(self.channel, message, Nonce::fresh(), Priority::Needed)
                    .await
            }
        }
    }

    async fn respond_publicly(&self, message: &Message) -> Result<MessageId> {
        let call = |message: &Message| {
            let mut call =
                self.callback(Callback::Message, json::payload(message, Audience::Channel));
            call.path.push_str("?with_response=true");
            call
        };
        let answer = self.api.send(message, call).await;
        let read = |answer: Value| match json::public_message_id(&answer["resource"]["message"])? {
            id if answer["interaction"]["response_message_ephemeral"] == true => {
                Err(Failure::KeptPrivate(id))
            }
            id => Ok(id),
        };
        match answer.and_then(read) {
            // The response may have gone through although its answer was lost.
            Err(Failure::Unavailable(_) | Failure::AlreadyAnswered) => {
                json::public_message_id(&self.api.call(self.original(Method::GET)).await?)
            }
            settled => settled,
        }
    }

    async fn respond_publicly_in_two_steps(&self, message: &Message) -> Result<MessageId> {
        delivered(
            self.api
                .call(self.callback(Callback::DeferMessage, json!({})))
                .await,
        )?;
        let filled = self.edit_original(message).await;
        if filled.is_err() {
            self.delete_original().await;
        }
        json::public_message_id(&filled?)
    }

    async fn replace_private_placeholder(&self, message: &Message) -> Result<MessageId> {
        // Until the placeholder is filled, a follow-up would go into it, and stay private.
        let posted = match self.edit_original(&Message::text("…".into())).await {
            Ok(_) => self.follow_up_publicly(message).await,
            Err(failure) => Err(failure),
        };
        self.delete_original().await;
        posted
    }

    async fn follow_up_publicly(&self, message: &Message) -> Result<MessageId> {
        let call = |message: &Message| {
            self.follow_up()
                .json(&json::payload(message, Audience::Channel))
        };
        json::public_message_id(&self.api.send(message, call).await?)
    }

    async fn edit_original(&self, message: &Message) -> Result<Value> {
        let call = |message: &Message| {
            self.original(Method::PATCH)
                .json(&json::payload(message, Audience::Unchanged))
        };
        self.api.send(message, call).await
    }

    /// Deletes the placeholder of a deferred response. If that fails, the placeholder stays until it expires.
    async fn delete_original(&self) {
        note_if_failed(
            "remove a placeholder",
            self.api.call(self.original(Method::DELETE)).await,
        );
    }

    fn callback(&self, callback: Callback, data: impl Serialize) -> HttpCall<'static> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            data: T,
        }
        let Interaction {
            id, token, arrival, ..
        } = &self.interaction;
        let call = HttpCall::new(
            Route::Interaction(self.channel),
            Method::POST,
            format!("/interactions/{id}/{token}/callback"),
        );
        HttpCall {
            deadline: Some(arrival.at + limits::FIRST_RESPONSE),
            time_limit: CALLBACK_TIME_LIMIT,
            ..call.json(&Response {
                r#type: callback as u8,
                data,
            })
        }
    }

    /// The call that posts a follow-up. It is not repeatable: it takes no nonce, so Discord would post a repeat too.
    fn follow_up(&self) -> HttpCall<'static> {
        HttpCall {
            is_repeatable: false,
            ..self.webhook(Method::POST, "")
        }
    }

    fn original(&self, method: Method) -> HttpCall<'static> {
        self.webhook(method, "/messages/@original")
    }

    fn webhook(&self, method: Method, rest_of_path: &str) -> HttpCall<'static> {
        let Interaction {
            application, token, ..
        } = &self.interaction;
        let path = format!("/webhooks/{application}/{token}{rest_of_path}");
        HttpCall::new(Route::Interaction(self.channel), method, path)
    }
}

/// Counts "already answered" as a success.
/// Nothing else answers an interaction, so it means that an earlier try got through.
fn delivered(answer: Result<Value>) -> Result<()> {
    match answer {
        Ok(_) | Err(Failure::AlreadyAnswered) => Ok(()),
        Err(failure) => Err(failure),
    }
}
