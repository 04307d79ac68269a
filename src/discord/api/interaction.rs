//! The routes that answer an interaction. It takes exactly one first response, and which that was
//! decides how anything further can be said.

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio::sync::Mutex;

use super::client::HttpCall;
use super::json::{self, Audience};
use super::{Api, Failure, Nonce, Result};
use crate::discord::input::{Interaction, InteractionKind};
use crate::discord::limits;
use crate::discord::messages::{Message, Suggestion};
use crate::service::{ChannelId, MessageId};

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
    /// A command shows a private placeholder.
    Thinking,
    Answered,
}

pub struct Responder<'a> {
    api: &'a Api,
    pub interaction: Interaction,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(api: &'a Api, interaction: Interaction) -> Self {
        Self {
            api,
            interaction,
            state: Mutex::new(State::Unanswered),
        }
    }

    /// Does nothing if there has been a response.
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
        let mut state = self.state.lock().await;
        let payload = |audience| json::payload(message, audience);
        let call = match std::mem::replace(&mut *state, State::Answered) {
            State::Unanswered => self.callback(Callback::Message, payload(Audience::Caller)),
            State::Thinking => self
                .original(Method::PATCH)
                .json(&payload(Audience::Unchanged)),
            // After a press the original is the shared board, so this has to be a new message.
            State::Answered => self
                .webhook(Method::POST, "")
                .json(&payload(Audience::Caller)),
        };
        delivered(self.api.call(call.file_of(message)).await)
    }

    /// Replaces the message that was pressed.
    pub async fn update(&self, message: &Message) -> Result<()> {
        let mut state = self.state.lock().await;
        let payload =
            json::payload(message, Audience::Unchanged).keeping(&self.interaction.attachments);
        let call = match std::mem::replace(&mut *state, State::Answered) {
            State::Unanswered => self.callback(Callback::Update, payload),
            _ => self.original(Method::PATCH).json(&payload),
        };
        delivered(self.api.call(call.file_of(message)).await)
    }

    /// Posts for all to see: as the response while that is possible, and else through the channel.
    pub async fn publicly(&self, channel: ChannelId, message: &Message) -> Result<MessageId> {
        let mut state = self.state.lock().await;
        if *state == State::Unanswered {
            *state = State::Answered;
            if let Ok(id) = self.respond_publicly(message).await {
                return Ok(id);
            }
        }
        let id = self.api.post(channel, message, Nonce::fresh()).await?;
        if std::mem::replace(&mut *state, State::Answered) == State::Thinking {
            // If this fails, one person sees a placeholder until it expires.
            let _ = self.api.call(self.original(Method::DELETE)).await;
        }
        Ok(id)
    }

    async fn respond_publicly(&self, message: &Message) -> Result<MessageId> {
        let mut call = self.callback(Callback::Message, json::payload(message, Audience::Channel));
        call.path.push_str("?with_response=true");
        let answer = self.api.call(call.file_of(message)).await;
        match answer.and_then(|answer| json::message_id(&answer["resource"]["message"])) {
            // The response may have gone through although its answer was lost.
            Err(Failure::Unavailable(_) | Failure::AlreadyAnswered) => {
                json::message_id(&self.api.call(self.original(Method::GET)).await?)
            }
            settled => settled,
        }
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
        let call = HttpCall::new(Method::POST, format!("/interactions/{id}/{token}/callback"));
        HttpCall {
            is_interaction: true,
            deadline: Some(arrival.at + limits::FIRST_RESPONSE),
            ..call.json(&Response {
                r#type: callback as u8,
                data,
            })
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
        HttpCall {
            is_interaction: true,
            ..HttpCall::new(method, path)
        }
    }
}

/// Nothing else answers an interaction, so "already answered" means that an earlier try got
/// through.
fn delivered(answer: Result<Value>) -> Result<()> {
    match answer {
        Ok(_) | Err(Failure::AlreadyAnswered) => Ok(()),
        Err(failure) => Err(failure),
    }
}
