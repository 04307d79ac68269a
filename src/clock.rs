//! The one clock, which is handed to all that needs the time.
//!
//! Tests hold its deadlines still, so that a slow machine cannot make the bot defer, give up or forgive a flood.
//! Waits that only delay something, such as a back-off, use the real time.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use tokio::sync::watch;

/// The environment variable in which a test gives the first reading of the clock.
/// Each line of standard input is then another reading.
const MANUAL_TIME: &str = "ONEPEG_MANUAL_TIME";

/// Whether a test is running this process, and moves its time by hand.
pub fn is_held_still() -> bool {
    cfg!(feature = "internals") && std::env::var_os(MANUAL_TIME).is_some()
}

#[derive(Clone)]
pub enum Clock {
    Real,
    Manual(watch::Receiver<Reading>),
}

/// What a clock that is moved by hand shows.
#[derive(Clone, Copy)]
pub struct Reading {
    instant: Instant,
    calendar: Calendar,
}

#[derive(Clone, Copy)]
enum Calendar {
    /// The calendar runs on, this far ahead of the real one.
    Ahead(Duration),
    #[cfg(test)]
    Stopped(Timestamp),
}

impl Reading {
    #[cfg(test)]
    pub fn stopped_at(now: Timestamp) -> Self {
        Self {
            instant: Instant::now(),
            calendar: Calendar::Stopped(now),
        }
    }

    /// Reads two numbers of milliseconds: the time since `start`, and how far the calendar is ahead.
    fn read(line: &str, start: Instant) -> Self {
        let millis = |number: &str| number.parse().ok().map(Duration::from_millis);
        let numbers = line
            .split_once(' ')
            .and_then(|(since, ahead)| millis(since).zip(millis(ahead)));
        let (since, ahead) = numbers.expect("a test gives two numbers");
        Self {
            instant: start + since,
            calendar: Calendar::Ahead(ahead),
        }
    }
}

impl Clock {
    pub fn of_process() -> Self {
        match std::env::var(MANUAL_TIME) {
            Ok(first) if is_held_still() => Self::from_standard_input(&first),
            _ => Self::Real,
        }
    }

    /// A clock that each line of standard input sets. A line is echoed once the clock shows it.
    fn from_standard_input(first: &str) -> Self {
        let start = Instant::now();
        let (set, reading) = watch::channel(Reading::read(first, start));
        std::thread::spawn(move || {
            for line in std::io::stdin().lines().map_while(Result::ok) {
                set.send_replace(Reading::read(&line, start));
                println!("the time is {line}.");
            }
        });
        Self::Manual(reading)
    }

    /// The date and time, for whatever is stored or shown.
    pub fn now(&self) -> Timestamp {
        match self {
            Self::Real => Timestamp::now(),
            Self::Manual(reading) => match reading.borrow().calendar {
                Calendar::Ahead(by) => Timestamp::now() + by,
                #[cfg(test)]
                Calendar::Stopped(now) => now,
            },
        }
    }

    /// The time for deadlines and rates, which no change of the host's date moves.
    pub fn instant(&self) -> Instant {
        match self {
            Self::Real => Instant::now(),
            Self::Manual(reading) => reading.borrow().instant,
        }
    }

    pub async fn sleep_until(&self, moment: Instant) {
        match self {
            Self::Real => tokio::time::sleep_until(moment.into()).await,
            Self::Manual(reading) => {
                let has_stopped = reading
                    .clone()
                    .wait_for(|now| now.instant >= moment)
                    .await
                    .is_err();
                if has_stopped {
                    std::future::pending().await
                }
            }
        }
    }

    /// Awaits `work`, or gives `None` if it takes longer than `limit` from this call on.
    pub fn within<T>(
        &self,
        limit: Duration,
        work: impl Future<Output = T>,
    ) -> impl Future<Output = Option<T>> {
        let deadline = self.instant() + limit;
        async move {
            tokio::select! {
                biased;
                value = work => Some(value),
                () = self.sleep_until(deadline) => None,
            }
        }
    }
}
