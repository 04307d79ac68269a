//! The time by which deadlines and people's rates are judged.
//!
//! Tests hold it still, so that a slow machine cannot make the bot defer, give up or forgive a
//! flood. Waits that only delay something, such as a back-off, use the real time.

use std::time::{Duration, Instant};

use tokio::sync::watch;

/// Whether a test is running this process, and moves its time by hand.
pub fn is_held_still() -> bool {
    cfg!(feature = "internals") && std::env::var_os("ONEPEG_MANUAL_TIME").is_some()
}

#[derive(Clone)]
pub enum TimeSource {
    Real,
    Manual(watch::Receiver<Instant>),
}

impl TimeSource {
    pub fn of_process() -> Self {
        if is_held_still() {
            Self::from_standard_input()
        } else {
            Self::Real
        }
    }

    /// Each line is the milliseconds since the start, and is echoed once it holds.
    fn from_standard_input() -> Self {
        let start = Instant::now();
        let (set, time) = watch::channel(start);
        std::thread::spawn(move || {
            for line in std::io::stdin().lines().map_while(Result::ok) {
                let millis = line.parse().unwrap_or_default();
                set.send_replace(start + Duration::from_millis(millis));
                println!("the time is {millis} ms");
            }
        });
        Self::Manual(time)
    }

    pub fn now(&self) -> Instant {
        match self {
            Self::Real => Instant::now(),
            Self::Manual(time) => *time.borrow(),
        }
    }

    pub async fn sleep_until(&self, moment: Instant) {
        match self {
            Self::Real => tokio::time::sleep_until(moment.into()).await,
            Self::Manual(time) => {
                let has_stopped = time.clone().wait_for(|now| *now >= moment).await.is_err();
                if has_stopped {
                    std::future::pending().await
                }
            }
        }
    }

    /// `None` if `work` takes longer than `limit` from this call on.
    pub fn within<T>(
        &self,
        limit: Duration,
        work: impl Future<Output = T>,
    ) -> impl Future<Output = Option<T>> {
        let deadline = self.now() + limit;
        async move {
            tokio::select! {
                biased;
                value = work => Some(value),
                () = self.sleep_until(deadline) => None,
            }
        }
    }
}
