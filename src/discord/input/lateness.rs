//! How old an interaction is, by Discord's clock and never by the host's.
//!
//! An id holds the time at which Discord made it. So each interaction that comes fresh tells what
//! Discord's clock says, and the next can be held against that.

use std::time::{Duration, Instant};

use super::Arrival;
use crate::ids::EventId;

/// How long a reading of Discord's clock is trusted. If one id were ever wrong, it would spoil no more time than this.
const READING_HOLDS_FOR: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Lateness {
    newest: Option<Reading>,
}

#[derive(Clone, Copy)]
struct Reading {
    /// When Discord made the interaction, as the time since Discord's epoch.
    made: Duration,
    arrived: Instant,
}

impl Lateness {
    /// The age of an interaction. It is at least this old, unless it was replayed with nothing to judge it by.
    pub fn age(&mut self, id: EventId, arrival: Arrival) -> Duration {
        let made = Duration::from_millis(id.0 >> 22);
        let Some(newest) = self.newest else {
            if arrival.replayed_after.is_none() {
                self.newest = Some(Reading {
                    made,
                    arrived: arrival.at,
                });
            }
            return arrival.replayed_after.unwrap_or_default();
        };
        let since = arrival.at - newest.arrived;
        let has_lapsed = since > READING_HOLDS_FOR;
        let behind = if has_lapsed {
            Duration::ZERO
        } else {
            newest.made.saturating_sub(made)
        };
        if let Some(silence) = arrival.replayed_after {
            let by_the_clock = (newest.made + since).saturating_sub(made);
            // Whatever is replayed was made during the silence.
            return behind.max(by_the_clock.min(silence));
        }
        if behind.is_zero() {
            self.newest = Some(Reading {
                made,
                arrived: arrival.at,
            });
        }
        behind
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::place::Shard;

    #[test]
    fn age_comes_from_ids_and_from_time_passing() {
        let start = Instant::now();
        let mut lateness = Lateness::default();
        let mut age = |made: u64, arrived: u64, silence: Option<u64>| {
            let arrival = Arrival {
                shard: Shard::ALL,
                bot: None,
                at: start + Duration::from_secs(arrived),
                replayed_after: silence.map(Duration::from_secs),
            };
            lateness
                .age(EventId((made * 1000) << 22), arrival)
                .as_secs()
        };
        assert_eq!(
            age(5000, 0, Some(40)),
            40,
            "with nothing to go by, it may be as old as the silence"
        );
        assert_eq!(age(5000, 0, None), 0);
        assert_eq!(
            age(4910, 1, None),
            90,
            "it is far behind one that came before it"
        );
        assert_eq!(age(5010, 100, Some(100)), 90);
        assert_eq!(age(5099, 100, Some(100)), 1);
        assert_eq!(age(9_000_000, 101, None), 0);
        assert_eq!(
            age(5800, 800, None),
            0,
            "an id from the future does not stop the bot for long"
        );
    }
}
