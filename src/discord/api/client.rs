//! The one place that calls Discord's HTTP API. It owns time-outs, retries and the global rate.
//!
//! Serenity's own client sets no time-out, never retries a 5xx, and either keeps a bucket for every
//! interaction for ever or drops `retry_after`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use reqwest::header::AUTHORIZATION;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::discord::Access;
use crate::discord::input::throttle::{Bucket, CALLS_TO_DISCORD};
use crate::discord::messages::message::{Audience, File, Message};
use crate::service::{ChannelId, MessageId};

const ATTEMPTS: u32 = 3;
const ATTEMPT_TIME: Duration = Duration::from_secs(4);
/// An attempt gets a second more for each this many bytes that it uploads.
const SLOWEST_UPLOAD: usize = 128 << 10;
const FIRST_BACKOFF: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_secs(10);

/// None of these holds an address, because an interaction's has its token in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the token was rejected")]
    BadToken,
    #[error("the message is gone or takes no more edits")]
    MessageGone,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the interaction has expired")]
    Expired,
    #[error("the interaction was already answered")]
    AlreadyAnswered,
    #[error("a permission is missing")]
    Forbidden,
    #[error("the thread is archived")]
    Archived,
    #[error("the thread is locked")]
    Locked,
    /// The only one that may go away by itself.
    #[error("Discord did not answer ({0})")]
    Unavailable(String),
    #[error("Discord refused the request (HTTP {0}, code {1})")]
    Refused(u16, u32),
}

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Call<'a> {
    pub method: Method,
    pub path: String,
    pub json: Option<String>,
    pub file: Option<&'a File>,
    /// An interaction's routes need no token, and are exempt from the global rate.
    pub is_interaction: bool,
    /// No attempt but the first begins after this.
    pub deadline: Instant,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, path: impl Into<String>) -> Self {
        let deadline = Instant::now() + PATIENCE;
        Self {
            method,
            path: path.into(),
            json: None,
            file: None,
            is_interaction: false,
            deadline,
        }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        Self {
            json: serde_json::to_string(body).ok(),
            ..self
        }
    }

    /// Uploads the message's file, if it has one.
    pub fn file_of(self, message: &'a Message) -> Self {
        Self {
            file: message.file.as_ref(),
            ..self
        }
    }
}

/// Discord posts a message once, however often it is sent with the same one of these.
pub struct Nonce(pub String);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Rest {
    client: reqwest::Client,
    access: Access,
    pace: Mutex<Bucket>,
    nonces: AtomicU64,
}

impl Rest {
    pub fn new(access: Access) -> reqwest::Result<Self> {
        let agent = concat!(
            "DiscordBot (",
            env!("CARGO_PKG_NAME"),
            ", ",
            env!("CARGO_PKG_VERSION"),
            ")"
        );
        Ok(Self {
            client: reqwest::Client::builder()
                .user_agent(agent)
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
            access,
            pace: Mutex::new(Bucket(Instant::now())),
            nonces: AtomicU64::new(jiff::Timestamp::now().as_microsecond().cast_unsigned()),
        })
    }

    pub fn access(&self) -> &Access {
        &self.access
    }

    pub fn nonce(&self) -> Nonce {
        Nonce(self.nonces.fetch_add(1, Relaxed).to_string())
    }

    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        Nonce(nonce): Nonce,
    ) -> Result<MessageId> {
        let mut json = serde_json::json!(message.payload(Audience::Channel));
        json["nonce"] = nonce.into();
        json["enforce_nonce"] = true.into();
        let call = Call::new(Method::POST, format!("/channels/{channel}/messages"));
        message_id(&self.call(call.json(&json).file_of(message)).await?)
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<()> {
        let call = Call::new(Method::PATCH, format!("/channels/{channel}/messages/{id}"));
        self.call(
            call.json(&message.payload(Audience::Unchanged))
                .file_of(message),
        )
        .await
        .map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        self.call(Call::new(
            Method::DELETE,
            format!("/channels/{channel}/messages/{id}"),
        ))
        .await
        .map(drop)
    }

    /// The answer's JSON, or null if it has none.
    pub async fn call(&self, call: Call<'_>) -> Result<Value> {
        let mut attempts = 0;
        loop {
            if !call.is_interaction {
                let wait = self.pace().take(CALLS_TO_DISCORD, Instant::now(), PATIENCE);
                tokio::time::sleep(
                    wait.ok_or(Failure::Unavailable("too many calls are waiting".into()))?,
                )
                .await;
            }
            let (failure, asked_wait) = match self.attempt(&call).await {
                Err((failure @ Failure::Unavailable(_), wait)) => (failure, wait),
                settled => return settled.map_err(|(failure, _)| failure),
            };
            let wait = asked_wait.unwrap_or(FIRST_BACKOFF * 3_u32.pow(attempts));
            attempts += 1;
            if attempts == ATTEMPTS || Instant::now() + wait > call.deadline {
                return Err(failure);
            }
            tokio::time::sleep(wait).await;
        }
    }

    /// A failure comes with the wait that Discord asked for, if it did.
    async fn attempt(
        &self,
        call: &Call<'_>,
    ) -> std::result::Result<Value, (Failure, Option<Duration>)> {
        let unanswered = |error: reqwest::Error| {
            let cause = if error.is_timeout() {
                "it timed out"
            } else {
                "no connection"
            };
            (Failure::Unavailable(cause.into()), None)
        };
        let response = self.request(call).send().await.map_err(unanswered)?;
        let status = response.status();
        let header = response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unanswered)?;
        if status.is_success() {
            return Ok(serde_json::from_slice(&body).unwrap_or_default());
        }
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        let seconds = complaint
            .retry_after
            .or(header)
            .map(|seconds: f64| seconds.min(3600.0));
        let wait = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        if let Some(wait) = wait.filter(|_| complaint.global) {
            self.pace()
                .empty_until(CALLS_TO_DISCORD, Instant::now() + wait);
        }
        Err((Failure::of(status, complaint.code), wait))
    }

    fn request(&self, call: &Call<'_>) -> RequestBuilder {
        let upload = Duration::from_secs(
            call.file
                .map_or(0, |file| file.bytes.len() / SLOWEST_UPLOAD) as u64,
        );
        let url = format!("{}/api/v10{}", self.access.origin(), call.path);
        let mut request = self
            .client
            .request(call.method.clone(), url)
            .timeout(ATTEMPT_TIME + upload);
        if !call.is_interaction {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.access.token.reveal()));
        }
        match (&call.json, call.file) {
            (Some(json), Some(file)) => {
                let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                request.multipart(
                    Form::new()
                        .percent_encode_noop()
                        .text("payload_json", json.clone())
                        .part("files[0]", part),
                )
            }
            (Some(json), None) => request
                .header("content-type", "application/json")
                .body(json.clone()),
            (None, _) => request,
        }
    }

    fn pace(&self) -> std::sync::MutexGuard<'_, Bucket> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Failure {
    fn of(status: StatusCode, code: u32) -> Self {
        match (status.as_u16(), code) {
            (_, 10008 | 30046) => Self::MessageGone,
            (_, 10003 | 10004) => Self::ChannelGone,
            (_, 10015 | 10062 | 50027) => Self::Expired,
            (_, 40060) => Self::AlreadyAnswered,
            (_, 50083) => Self::Archived,
            (_, 160005) => Self::Locked,
            (_, 50001 | 50013) | (403, _) => Self::Forbidden,
            (401, _) => Self::BadToken,
            (429 | 500.., _) => Self::Unavailable(format!("HTTP {}", status.as_u16())),
            (status, code) => Self::Refused(status, code),
        }
    }
}

/// Reads an id, which Discord writes as a string.
pub fn snowflake(value: &Value) -> Option<u64> {
    value
        .as_str()
        .and_then(|id| id.parse().ok())
        .or(value.as_u64())
}

pub fn message_id(message: &Value) -> Result<MessageId> {
    snowflake(&message["id"])
        .map(MessageId)
        .ok_or(Failure::Unavailable("the answer names no message".into()))
}
