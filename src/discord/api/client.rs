//! The one place that calls Discord's HTTP API. It owns time-outs and retries.
//!
//! Serenity's own client sets no time-out, never retries a 5xx, and either keeps a bucket for every
//! interaction for ever or drops `retry_after`.

use std::sync::Mutex;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderMap};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, StatusCode};
use serde_json::Value;

use super::call::HttpCall;
use super::failure::ErrorBody;
use super::mentions::Mentions;
use super::rates::{Rates, Slot};
use super::refusals::Refusals;
use super::{Access, Failure, Result, rates};
use crate::clock::Clock;
use crate::discord::messages::{File, Message};
use crate::ids::ChannelId;
use crate::lock::lock;
use crate::metrics::METRICS;

const ATTEMPTS: u32 = 3;
/// The slowest upload that the time limits allow for, in bytes a second.
const SLOWEST_UPLOAD: u32 = 128 << 10;
const FIRST_BACKOFF: Duration = Duration::from_millis(150);
/// A call with no deadline of its own is not tried again after a longer wait than this.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long to pause after a 429 that names no wait.
const UNSTATED_PAUSE: Duration = Duration::from_secs(5);

struct FailedAttempt {
    failure: Failure,
    /// The wait that Discord asked for, if it did.
    retry_after: Option<Duration>,
    /// Whether Discord may have carried the call out all the same.
    may_have_arrived: bool,
}

impl From<Failure> for FailedAttempt {
    fn from(failure: Failure) -> Self {
        Self {
            failure,
            retry_after: None,
            may_have_arrived: false,
        }
    }
}

struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Vec<u8>,
}

pub struct Api {
    client: reqwest::Client,
    access: Access,
    pub(super) clock: Clock,
    rates: Rates,
    refusals: Mutex<Refusals>,
    pub(super) mentions: Mutex<Mentions>,
}

impl Api {
    pub fn new(access: Access, clock: Clock) -> reqwest::Result<Self> {
        Ok(Self {
            client: access.http_client()?,
            access,
            clock,
            rates: Rates::new(),
            refusals: Mutex::new(Refusals::new()),
            mentions: Mutex::default(),
        })
    }

    pub fn access(&self) -> &Access {
        &self.access
    }

    /// Forgets the permissions that were missing in a channel, when there is reason to think that they have changed.
    pub fn forget_refusals(&self, channel: ChannelId) {
        lock(&self.refusals).forget(channel);
    }

    /// Makes the call that carries a message.
    /// Where its file is refused, words take the file's place.
    pub(super) async fn send(
        &self,
        message: &Message,
        call: impl Fn(&Message) -> HttpCall<'static>,
    ) -> Result<Value> {
        let tappable = lock(&self.mentions).apply(message);
        let message = tappable.as_ref();
        let file = message.file.as_ref();
        match self
            .call(HttpCall {
                file,
                ..call(message)
            })
            .await
        {
            Err(failure) if file.is_some() && failure.may_concern_a_part() => {
                self.call(call(&message.without_file())).await
            }
            settled => settled,
        }
    }

    /// Makes a call, with retries, and returns the answer's JSON, or null if it has none.
    pub(super) async fn call(&self, call: HttpCall<'_>) -> Result<Value> {
        let mut attempts = 0;
        loop {
            let FailedAttempt {
                failure,
                retry_after,
                may_have_arrived,
            } = match self.attempt(&call).await {
                Ok(answer) => return Ok(answer),
                Err(failed) => failed,
            };
            if may_have_arrived && !call.is_repeatable {
                return Err(Failure::InDoubt(Box::new(failure)));
            }
            let wait = retry_after.unwrap_or(FIRST_BACKOFF * 3_u32.pow(attempts));
            attempts += 1;
            let may_pass = matches!(failure, Failure::Unavailable(_));
            let has_time = match call.deadline {
                Some(deadline) => self.clock.instant() + wait <= deadline,
                None => wait <= PATIENCE,
            };
            if !may_pass || !has_time || attempts == ATTEMPTS {
                return Err(failure);
            }
            tokio::time::sleep(wait).await;
        }
    }

    async fn attempt(&self, call: &HttpCall<'_>) -> std::result::Result<Value, FailedAttempt> {
        let check = || lock(&self.refusals).check(call, self.clock.instant());
        check()?;
        let mut slot = None;
        if !call.is_interaction() {
            let slot = slot.insert(self.rates.slot(call.route, call.priority).await?);
            // The call before this one in the bucket may have been refused meanwhile.
            check()?;
            slot.spend();
        }
        let time_limit = call.time_limit + call.file.map(upload_time).unwrap_or_default();
        let answer = match self.clock.within(time_limit, self.exchange(call)).await {
            Some(Ok(answer)) => answer,
            Some(Err(error)) => return Err(unanswered(!error.is_connect(), causes(error))),
            None => {
                return Err(unanswered(
                    true,
                    format!("it timed out after {} s", time_limit.as_secs()),
                ));
            }
        };
        if let Some(slot) = &mut slot {
            slot.read_headers(&answer.headers);
        }
        if answer.status.is_success() {
            return Ok(serde_json::from_slice(&answer.body).unwrap_or_default());
        }
        Err(self.learn_from(call, &answer, slot.as_mut()))
    }

    fn learn_from(
        &self,
        call: &HttpCall,
        answer: &Answer,
        slot: Option<&mut Slot>,
    ) -> FailedAttempt {
        let body: Option<ErrorBody> = serde_json::from_slice(&answer.body).ok();
        let is_global = body.as_ref().is_none_or(|body| body.global)
            || answer.headers.contains_key("x-ratelimit-global");
        let body = body.unwrap_or_default();
        let stated = body
            .retry_after
            .or(rates::number(&answer.headers, "retry-after"));
        let retry_after = stated.and_then(rates::seconds);
        if answer.status == StatusCode::TOO_MANY_REQUESTS {
            METRICS.rate_limited.inc();
            let wait = retry_after.unwrap_or(UNSTATED_PAUSE);
            if is_global {
                self.rates.pause_all(wait);
            } else if let Some(slot) = slot {
                slot.empty_for(wait);
            }
        }
        let failure = Failure::of(answer.status, &body);
        if let Failure::UploadsRefused(_) = failure {
            tracing::warn!("sending a message without its file, as {failure}");
        }
        lock(&self.refusals).note(call, answer.status, &failure, self.clock.instant());
        FailedAttempt {
            failure,
            retry_after,
            may_have_arrived: answer.status.is_server_error(),
        }
    }

    async fn exchange(&self, call: &HttpCall<'_>) -> reqwest::Result<Answer> {
        let mut response = self.request(call).send().await?;
        Ok(Answer {
            status: response.status(),
            headers: std::mem::take(response.headers_mut()),
            body: response.bytes().await?.into(),
        })
    }

    fn request(&self, call: &HttpCall<'_>) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.access.origin(), call.path);
        let mut request = self.client.request(call.method.clone(), url);
        if !call.is_interaction() {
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
        let part = Part::stream(file.bytes.clone()).file_name(file.name.clone());
        let form = Form::new().percent_encode_noop().text("payload_json", json);
        request.multipart(form.part("files[0]", part))
    }
}

fn unanswered(may_have_arrived: bool, why: String) -> FailedAttempt {
    FailedAttempt {
        may_have_arrived,
        ..Failure::Unavailable(why).into()
    }
}

/// A network failure with all its causes. Its address is left out, because an interaction's holds a token.
fn causes(error: reqwest::Error) -> String {
    format!("{:#}", anyhow::Error::from(error.without_url()))
}

/// How long a file may take on a slow line.
pub(super) fn upload_time(file: &File) -> Duration {
    Duration::from_secs(file.bytes.len() as u64) / SLOWEST_UPLOAD
}
