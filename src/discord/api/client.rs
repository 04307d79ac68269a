//! The one place that calls Discord's HTTP API. It owns time-outs, retries and the global rate.
//!
//! Serenity's own client sets no time-out, never retries a 5xx, and either keeps a bucket for every
//! interaction for ever or drops `retry_after`.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::header::AUTHORIZATION;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Access, Failure, Result};
use crate::discord::messages::{File, Message};
use crate::discord::throttle::{Bucket, CALLS_TO_DISCORD};
use crate::discord::time::TimeSource;

const ATTEMPTS: u32 = 3;
const ATTEMPT_TIME: Duration = Duration::from_secs(4);
/// An attempt gets a second more for each this many bytes that it uploads.
const SLOWEST_UPLOAD: usize = 128 << 10;
const FIRST_BACKOFF: Duration = Duration::from_millis(150);
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct HttpCall<'a> {
    pub method: Method,
    pub path: String,
    pub json: Option<String>,
    pub file: Option<&'a File>,
    /// An interaction's routes need no token, and are exempt from the global rate.
    pub is_interaction: bool,
    /// No attempt but the first begins after this.
    /// Without it, that is [`PATIENCE`] after the first.
    pub deadline: Option<Instant>,
}

impl<'a> HttpCall<'a> {
    pub fn new(method: Method, path: impl Into<String>) -> Self {
        Self {
            method,
            path: path.into(),
            json: None,
            file: None,
            is_interaction: false,
            deadline: None,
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

/// The body of an answer that is no success.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

struct FailedAttempt {
    failure: Failure,
    /// The wait that Discord asked for, if it did.
    retry_after: Option<Duration>,
}

impl FailedAttempt {
    fn unanswered(cause: &str) -> Self {
        Self {
            failure: Failure::Unavailable(cause.into()),
            retry_after: None,
        }
    }
}

pub struct Api {
    client: reqwest::Client,
    access: Access,
    time: TimeSource,
    pace: Mutex<Bucket>,
}

impl Api {
    pub fn new(access: Access, time: TimeSource) -> reqwest::Result<Self> {
        let agent = concat!(
            "DiscordBot (",
            env!("CARGO_PKG_NAME"),
            ", ",
            env!("CARGO_PKG_VERSION"),
            ")"
        );
        let client = reqwest::Client::builder()
            .user_agent(agent)
            .redirect(reqwest::redirect::Policy::none());
        Ok(Self {
            client: client.build()?,
            access,
            time,
            pace: Mutex::new(Bucket(Instant::now())),
        })
    }

    pub fn access(&self) -> &Access {
        &self.access
    }

    /// The answer's JSON, or null if it has none.
    pub(super) async fn call(&self, call: HttpCall<'_>) -> Result<Value> {
        let deadline = call.deadline.unwrap_or(self.time.now() + PATIENCE);
        let upload = call
            .file
            .map_or(0, |file| file.bytes.len() / SLOWEST_UPLOAD);
        let time_limit = ATTEMPT_TIME + Duration::from_secs(upload as u64);
        let mut attempts = 0;
        loop {
            if !call.is_interaction {
                self.keep_pace().await?;
            }
            let FailedAttempt {
                failure,
                retry_after,
            } = match self.time.within(time_limit, self.attempt(&call)).await {
                Some(Ok(answer)) => return Ok(answer),
                Some(Err(failed)) => failed,
                None => FailedAttempt::unanswered("it timed out"),
            };
            let wait = retry_after.unwrap_or(FIRST_BACKOFF * 3_u32.pow(attempts));
            attempts += 1;
            let may_pass = matches!(failure, Failure::Unavailable(_));
            if !may_pass || attempts == ATTEMPTS || self.time.now() + wait > deadline {
                return Err(failure);
            }
            tokio::time::sleep(wait).await;
        }
    }

    async fn keep_pace(&self) -> Result<()> {
        let wait = self.pace().take(CALLS_TO_DISCORD, Instant::now(), PATIENCE);
        let wait = wait.ok_or(Failure::Unavailable("too many calls are waiting".into()))?;
        tokio::time::sleep(wait).await;
        Ok(())
    }

    async fn attempt(&self, call: &HttpCall<'_>) -> std::result::Result<Value, FailedAttempt> {
        let unanswered = |_| FailedAttempt::unanswered("no connection");
        let response = self.request(call).send().await.map_err(unanswered)?;
        let status = response.status();
        let header = response.headers().get("retry-after");
        let header: Option<f64> = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unanswered)?;
        if status.is_success() {
            return Ok(serde_json::from_slice(&body).unwrap_or_default());
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let seconds = error.retry_after.or(header);
        let retry_after =
            seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds.min(3600.0)).ok());
        if let Some(wait) = retry_after.filter(|_| error.global) {
            self.pace()
                .empty_until(CALLS_TO_DISCORD, Instant::now() + wait);
        }
        Err(FailedAttempt {
            failure: Failure::of(status, error.code),
            retry_after,
        })
    }

    fn request(&self, call: &HttpCall<'_>) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.access.origin(), call.path);
        let mut request = self.client.request(call.method.clone(), url);
        if !call.is_interaction {
            request = request.header(AUTHORIZATION, format!("Bot {}", self.access.token.reveal()));
        }
        let Some(json) = call.json.clone() else {
            return request;
        };
        let Some(file) = call.file else {
            return request
                .header("content-type", "application/json")
                .body(json);
        };
        let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
        let form = Form::new().percent_encode_noop().text("payload_json", json);
        request.multipart(form.part("files[0]", part))
    }

    fn pace(&self) -> MutexGuard<'_, Bucket> {
        self.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
