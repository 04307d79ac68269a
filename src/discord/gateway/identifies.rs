//! Starting a session is rationed: one in five seconds, and Discord resets the token of a bot that
//! uses up the day's allowance.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep_until};

use crate::discord::api::{Api, Backoff, StartLimit};

pub(super) const APART: Duration = Duration::from_millis(5100);
/// What the bot leaves of the allowance, so that its host can still restart it.
const RESERVE: u32 = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spend {
    /// For a shard's first session since the program started.
    EvenReserve,
    AboveReserve,
}

pub(super) struct Identifies(Mutex<Ration>);

struct Ration {
    /// `None` where Discord has stated no limit.
    remaining: Option<u32>,
    resets_at: Instant,
    next_at: Instant,
}

/// The right to identify. No other shard has it meanwhile.
pub(super) struct Turn<'a>(MutexGuard<'a, Ration>);

impl Identifies {
    pub fn new(limit: Option<StartLimit>) -> Self {
        Self(Mutex::new(Ration::new(limit)))
    }

    pub async fn turn(&self, api: &Api, spend: Spend) -> Turn<'_> {
        let kept = if spend == Spend::EvenReserve {
            0
        } else {
            RESERVE
        };
        let mut backoff = Backoff::default();
        loop {
            let ration = self.0.lock().await;
            sleep_until(ration.next_at).await;
            if ration.remaining.is_none_or(|remaining| remaining > kept) {
                return Turn(ration);
            }
            let resets_at = ration.resets_at;
            // Another shard may be allowed to spend what this one is not.
            drop(ration);
            let seconds = resets_at.duration_since(Instant::now()).as_secs();
            tracing::warn!("today's connections are nearly used up; waiting {seconds} s for more");
            sleep_until(resets_at).await;
            match api.gateway().await {
                Ok(info) => {
                    *self.0.lock().await = Ration {
                        next_at: Instant::now() + APART,
                        ..Ration::new(info.start_limit)
                    }
                }
                Err(failure) => {
                    backoff
                        .wait(&format!("could not ask about connections: {failure}"))
                        .await
                }
            }
        }
    }
}

impl Ration {
    fn new(limit: Option<StartLimit>) -> Self {
        let resets_in = limit.map_or(0, |limit| limit.reset_after.into());
        Self {
            remaining: limit.map(|limit| limit.remaining),
            resets_at: Instant::now() + Duration::from_millis(resets_in),
            next_at: Instant::now(),
        }
    }
}

impl Turn<'_> {
    pub fn spend(mut self) {
        self.0.remaining = self
            .0
            .remaining
            .map(|remaining| remaining.saturating_sub(1));
        self.0.next_at = Instant::now() + APART;
    }
}
