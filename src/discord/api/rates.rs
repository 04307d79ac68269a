//! Keeps the bot's own calls within Discord's limits: a bucket for each route of each channel, and
//! fifty calls a second over all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use reqwest::header::HeaderMap;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, sleep_until};

use super::call::{Priority, Route};
use super::{Failure, Result};
use crate::lock::lock;
use crate::throttle::make_room;

const CALLS_A_SECOND: usize = 50;
/// The most calls that may wait, which is 40 seconds' worth. Each may hold a picture, so this bounds their memory.
const MOST_WAITING: usize = 2000;
/// A call fails rather than wait longer than this for a limit to lift.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// How many calls of a bucket the optional ones leave unused, which is enough for the boards of one turn.
const KEPT_FOR_BOARDS: u32 = 2;

pub(super) struct Rates {
    buckets: Mutex<HashMap<Route, Arc<tokio::sync::Mutex<Bucket>>>>,
    /// The places for calls under the global rate. A place comes free a second after its call is answered.
    /// However calls bunch on their way, no second at Discord's end can then hold more than there are places.
    places: Arc<Semaphore>,
    waiting: Semaphore,
    /// The end of the pause after a 429 that is for every route.
    paused_until: Mutex<Instant>,
}

/// The rate limit of one route, as Discord last told it.
struct Bucket {
    size: u32,
    remaining: u32,
    resets_at: Instant,
}

/// The right to make one call. A bucket has one at a time, so its count is always known.
pub(super) struct Slot {
    bucket: OwnedMutexGuard<Bucket>,
    place: Option<OwnedSemaphorePermit>,
}

impl Rates {
    pub fn new() -> Self {
        Self {
            buckets: Mutex::default(),
            places: Arc::new(Semaphore::new(CALLS_A_SECOND)),
            waiting: Semaphore::new(MOST_WAITING),
            paused_until: Mutex::new(Instant::now()),
        }
    }

    pub async fn slot(&self, route: Route, priority: Priority) -> Result<Slot> {
        let too_many = || Failure::Unavailable("too many calls are waiting".into());
        // A deletion holds no picture, and giving it up would leave a channel with two boards.
        let _waiting = match route {
            Route::Delete(_) => None,
            _ => Some(self.waiting.try_acquire().map_err(|_| too_many())?),
        };
        let bucket = self.bucket(route).lock_owned().await;
        if priority == Priority::Optional && !self.has_room_to_spare(&bucket) {
            return Err(Failure::Skipped);
        }
        if bucket.remaining == 0 {
            wait_until(bucket.resets_at).await?;
        }
        let place = Arc::clone(&self.places)
            .acquire_owned()
            .await
            .map_err(|_| too_many())?;
        // The pause may be lengthened meanwhile.
        while let Some(until) = self.pause() {
            wait_until(until).await?;
        }
        Ok(Slot {
            bucket,
            place: Some(place),
        })
    }

    pub fn pause_all(&self, wait: Duration) {
        let mut until = lock(&self.paused_until);
        *until = (*until).max(Instant::now() + wait);
    }

    fn pause(&self) -> Option<Instant> {
        Some(*lock(&self.paused_until)).filter(|&until| until > Instant::now())
    }

    fn has_room_to_spare(&self, bucket: &Bucket) -> bool {
        let kept = KEPT_FOR_BOARDS.min(bucket.size.saturating_sub(1));
        let is_low = bucket.is_counting() && bucket.remaining <= kept;
        !is_low && self.pause().is_none() && self.places.available_permits() > 0
    }

    fn bucket(&self, route: Route) -> Arc<tokio::sync::Mutex<Bucket>> {
        let mut buckets = lock(&self.buckets);
        make_room(&mut buckets, |bucket| {
            let is_in_use = Arc::strong_count(bucket) > 1;
            is_in_use || bucket.try_lock().is_ok_and(|bucket| bucket.is_counting())
        });
        let unknown = || Bucket {
            size: 1,
            remaining: 1,
            resets_at: Instant::now(),
        };
        Arc::clone(
            buckets
                .entry(route)
                .or_insert_with(|| Arc::new(unknown().into())),
        )
    }
}

impl Bucket {
    fn is_counting(&self) -> bool {
        self.resets_at > Instant::now()
    }
}

impl Slot {
    /// Counts the call against its bucket. Whatever becomes of the call, Discord may have counted it.
    pub fn spend(&mut self) {
        self.bucket.remaining = self.bucket.remaining.saturating_sub(1);
    }

    pub fn read_headers(&mut self, headers: &HeaderMap) {
        if let Some(remaining) = number(headers, "x-ratelimit-remaining")
            && let Some(resets_in) = number(headers, "x-ratelimit-reset-after").and_then(seconds)
        {
            let size = number(headers, "x-ratelimit-limit").unwrap_or(remaining + 1.0);
            *self.bucket = Bucket {
                size: size as u32,
                remaining: remaining as u32,
                resets_at: Instant::now() + resets_in,
            };
        }
    }

    pub fn empty_for(&mut self, wait: Duration) {
        self.bucket.remaining = 0;
        self.bucket.resets_at = Instant::now() + wait;
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let place = self.place.take();
        tokio::spawn(async {
            sleep(Duration::from_secs(1)).await;
            drop(place);
        });
    }
}

async fn wait_until(moment: Instant) -> Result<()> {
    if moment > Instant::now() + LONGEST_WAIT {
        return Err(Failure::Unavailable("it has asked for a long pause".into()));
    }
    sleep_until(moment).await;
    Ok(())
}

pub(super) fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Turns a wait that Discord states in seconds into a duration of at most an hour.
pub(super) fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(3600.0)).ok()
}
