//! Waits longer and longer between tries at something that keeps failing.

use std::time::Duration;

/// A wait between tries, which doubles each time up to [`Self::LONGEST`].
#[derive(Default)]
pub struct Backoff(Duration);

impl Backoff {
    const SHORTEST: Duration = Duration::from_secs(1);
    pub const LONGEST: Duration = Duration::from_secs(300);

    pub async fn wait(&mut self, trouble: &str) {
        self.0 = (self.0 * 2).clamp(Self::SHORTEST, Self::LONGEST);
        tracing::warn!("{trouble}; trying again in {} s", self.0.as_secs());
        tokio::time::sleep(self.0).await;
    }
}
