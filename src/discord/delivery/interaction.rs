//! Answering one interaction. It takes exactly one first response, and which that was decides how
//! anything further can be said.

use std::time::{Duration, Instant};

use reqwest::Method;
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, MessageFlags};
use tokio::sync::Mutex;

use crate::discord::api::client::{Call, Failure, Rest, Result, message_id};
use crate::discord::limits;
use crate::discord::messages::message::{Audience, Message};
use crate::service::{ChannelId, EventId, MessageId};

/// Half of Discord's time is left for the deferral itself.
const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// What is needed to answer an interaction. It has no `Debug`, so that its token reaches no log.
pub struct Ticket {
    pub id: EventId,
    pub application: ApplicationId,
    pub token: String,
    pub kind: Kind,
    pub arrived: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command,
    Component,
    Autocomplete,
}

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
    rest: &'a Rest,
    ticket: Ticket,
    state: Mutex<State>,
}

impl<'a> Responder<'a> {
    pub fn new(rest: &'a Rest, ticket: Ticket) -> Self {
        Self {
            rest,
            ticket,
            state: Mutex::new(State::Unanswered),
        }
    }

    /// Runs `work`, and defers if that has not answered in time.
    pub async fn in_time(&self, work: impl Future<Output = ()>) {
        let watch = async {
            tokio::time::sleep_until((self.ticket.arrived + DEFER_AFTER).into()).await;
            self.defer().await;
            std::future::pending().await
        };
        tokio::select! {
            biased;
            () = work => {}
            () = watch => {}
        }
    }

    /// Does nothing if there has been a response. A command is deferred privately, since it may yet be refused.
    pub async fn defer(&self) {
        let mut state = self.state.lock().await;
        if *state != State::Unanswered {
            return;
        }
        let (callback, data, next) = match self.ticket.kind {
            Kind::Command => (
                Callback::DeferMessage,
                json!({ "flags": MessageFlags::EPHEMERAL }),
                State::Thinking,
            ),
            Kind::Component => (Callback::DeferUpdate, Value::Null, State::Answered),
            Kind::Autocomplete => (Callback::Choices, json!({ "choices": [] }), State::Answered),
        };
        *state = next;
        if let Err(failure) = self.rest.call(self.callback(callback, data)).await {
            tracing::warn!("could not defer an interaction: {failure}");
        }
    }

    pub async fn suggest(&self, choices: &[String]) -> Result<()> {
        let choices: Vec<Value> = choices
            .iter()
            .map(|choice| json!({ "name": choice, "value": choice }))
            .collect();
        match std::mem::replace(&mut *self.state.lock().await, State::Answered) {
            State::Unanswered => self
                .rest
                .call(self.callback(Callback::Choices, json!({ "choices": choices })))
                .await
                .map(drop),
            _ => Ok(()),
        }
    }

    pub async fn privately(&self, message: &Message) -> Result<()> {
        let mut state = self.state.lock().await;
        let call = match std::mem::replace(&mut *state, State::Answered) {
            State::Unanswered => {
                self.callback(Callback::Message, message.payload(Audience::Caller))
            }
            State::Thinking => self
                .original(Method::PATCH)
                .json(&message.payload(Audience::Unchanged)),
            // After a component's deferral the original is the shared board, which must not be written over.
            State::Answered => self
                .webhook(Method::POST, "")
                .json(&message.payload(Audience::Caller)),
        };
        delivered(self.rest.call(call.file_of(message)).await)
    }

    /// Replaces the message that holds the component.
    pub async fn update(&self, message: &Message) -> Result<()> {
        let (mut state, json) = (
            self.state.lock().await,
            message.payload(Audience::Unchanged),
        );
        let call = match std::mem::replace(&mut *state, State::Answered) {
            State::Unanswered => self.callback(Callback::Update, json),
            _ => self.original(Method::PATCH).json(&json),
        };
        delivered(self.rest.call(call.file_of(message)).await)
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
        let id = self.rest.post(channel, message, self.rest.nonce()).await?;
        if std::mem::replace(&mut *state, State::Answered) == State::Thinking {
            // If this fails, one person sees a placeholder until it expires.
            let _ = self.rest.call(self.original(Method::DELETE)).await;
        }
        Ok(id)
    }

    async fn respond_publicly(&self, message: &Message) -> Result<MessageId> {
        let mut call = self.callback(Callback::Message, message.payload(Audience::Channel));
        call.path.push_str("?with_response=true");
        let answer = self.rest.call(call.file_of(message)).await;
        match answer.and_then(|answer| message_id(&answer["resource"]["message"])) {
            // The response may have gone through although its answer was lost.
            Err(Failure::Unavailable(_) | Failure::AlreadyAnswered) => {
                message_id(&self.rest.call(self.original(Method::GET)).await?)
            }
            settled => settled,
        }
    }

    fn callback(&self, callback: Callback, data: impl Serialize) -> Call<'static> {
        #[derive(Serialize)]
        struct Response<T> {
            r#type: u8,
            data: T,
        }
        let Ticket {
            id, token, arrived, ..
        } = &self.ticket;
        let call = Call::new(Method::POST, format!("/interactions/{id}/{token}/callback"));
        let call = call.json(&Response {
            r#type: callback as u8,
            data,
        });
        Call {
            is_interaction: true,
            deadline: *arrived + limits::FIRST_RESPONSE,
            ..call
        }
    }

    fn original(&self, method: Method) -> Call<'static> {
        self.webhook(method, "/messages/@original")
    }

    fn webhook(&self, method: Method, rest_of_path: &str) -> Call<'static> {
        let Ticket {
            application, token, ..
        } = &self.ticket;
        Call {
            is_interaction: true,
            ..Call::new(
                method,
                format!("/webhooks/{application}/{token}{rest_of_path}"),
            )
        }
    }
}

/// Nothing else answers an interaction, so "already answered" means that an earlier attempt got through.
fn delivered(answer: Result<Value>) -> Result<()> {
    match answer {
        Ok(_) | Err(Failure::AlreadyAnswered) => Ok(()),
        Err(failure) => Err(failure),
    }
}
