//! Discord's rate limits. These go by the real time, as the bot's waits for them do.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Clone, Copy)]
pub struct BucketSize {
    pub calls: u32,
    pub window: Duration,
}

#[derive(Default)]
pub struct Rates {
    /// Of each channel's route. With none, they have no buckets.
    pub bucket_size: Option<BucketSize>,
    /// How many calls were answered with a 429 that the bot could have known of.
    pub refused: u32,
    /// The most calls in any second, of those that the global limit counts.
    pub busiest_second: usize,
    pub(super) paused_until: Option<Instant>,
    buckets: HashMap<String, Bucket>,
    last_second: VecDeque<Instant>,
}

struct Bucket {
    remaining: u32,
    resets_at: Instant,
}

pub(super) type Headers = Vec<(&'static str, String)>;

impl Rates {
    /// The headers for a call that may go on, or else how long it would have to wait.
    pub(super) fn admit(&mut self, method: &str, path: &str) -> Result<Headers, Duration> {
        let Some(channel) = path
            .strip_prefix("/api/v10/channels/")
            .and_then(|rest| rest.split('/').next())
        else {
            return Ok(Headers::new());
        };
        let now = Instant::now();
        self.last_second.push_back(now);
        self.last_second
            .retain(|&at| now - at < Duration::from_secs(1));
        self.busiest_second = self.busiest_second.max(self.last_second.len());
        let admitted = match self.paused_until {
            Some(until) if until > now => Err(until - now),
            _ => self.take(format!("{method} {channel}"), now),
        };
        self.refused += u32::from(admitted.is_err());
        admitted
    }

    fn take(&mut self, route: String, now: Instant) -> Result<Headers, Duration> {
        let Some(size) = self.bucket_size else {
            return Ok(Headers::new());
        };
        let full = || Bucket {
            remaining: size.calls,
            resets_at: now + size.window,
        };
        let bucket = self.buckets.entry(route).or_insert_with(full);
        if bucket.resets_at <= now {
            *bucket = full();
        }
        let resets_in = bucket.resets_at - now;
        bucket.remaining = bucket.remaining.checked_sub(1).ok_or(resets_in)?;
        Ok(vec![
            ("x-ratelimit-limit", size.calls.to_string()),
            ("x-ratelimit-remaining", bucket.remaining.to_string()),
            (
                "x-ratelimit-reset-after",
                resets_in.as_secs_f64().to_string(),
            ),
        ])
    }
}

pub(super) fn too_many(seconds: f64) -> Response {
    let body = json!({ "retry_after": seconds, "global": false });
    (StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response()
}
