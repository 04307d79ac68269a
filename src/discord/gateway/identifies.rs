//! Starting a session is rationed: one in five seconds, and Discord resets the token of a bot that
//! uses up the day's allowance.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::api::{Api, GatewayInfo, Result};

const APART: Duration = Duration::from_millis(5100);
/// The bot leaves so many of the day's sessions unused, so that its host can still restart it.
const RESERVE: u32 = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spend {
    /// A shard's first session since the program started may come from the reserve.
    EvenReserve,
    AboveReserve,
}

/// The moment at which the next session may start, which all clones share.
#[derive(Clone)]
pub(super) struct Identifies(Arc<Mutex<Instant>>);

/// The right to start a session. No other shard has it until five seconds after this is dropped.
pub(super) struct Turn(OwnedMutexGuard<Instant>);

impl Identifies {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Instant::now())))
    }

    /// Waits until a session may be started, and says where. Discord is asked each time how many are left.
    pub async fn turn(&self, api: &Api, spend: Spend) -> Result<(Turn, GatewayInfo)> {
        let kept = if spend == Spend::EvenReserve {
            0
        } else {
            RESERVE
        };
        loop {
            let next_at = Arc::clone(&self.0).lock_owned().await;
            sleep_until(*next_at).await;
            let info = api.gateway().await?;
            let Some(limit) = info.start_limit.filter(|limit| limit.remaining <= kept) else {
                return Ok((Turn(next_at), info));
            };
            // Another shard may be allowed to spend what this one is not.
            drop(next_at);
            let wait = Duration::from_millis(limit.reset_after.into()).max(APART);
            tracing::warn!(
                "today's connections are nearly used up; waiting {} s for more",
                wait.as_secs()
            );
            sleep(wait).await;
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        *self.0 = Instant::now() + APART;
    }
}
