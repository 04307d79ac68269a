//! Rates: how fast one person may ask, and how fast the bot may call Discord.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use crate::service::UserId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rate {
    pub burst: u32,
    /// After a burst, one more is allowed this often.
    pub interval: Duration,
}

/// A whole English game, played by hints as fast as they come, fits in the burst.
pub const ANY_REQUEST: Rate = Rate {
    burst: 120,
    interval: Duration::from_millis(200),
};
/// Whatever makes a GIF, a PDF, an export or a ranking.
pub const HEAVY_REQUEST: Rate = Rate {
    burst: 15,
    interval: Duration::from_secs(2),
};
/// Replies in chat, which everyone sees and which count against Discord's own limits.
pub const CHAT_REFUSAL: Rate = Rate {
    burst: 10,
    interval: Duration::from_secs(3),
};
/// Together at most Discord's global 50 in any second.
pub const CALLS_TO_DISCORD: Rate = Rate {
    burst: 10,
    interval: Duration::from_millis(25),
};

/// A token bucket, kept as the moment at which it is full again.
#[derive(Clone, Copy, Debug)]
pub struct Bucket(pub Instant);

impl Bucket {
    /// Takes a token if one comes within `patience`, and says how long that takes.
    pub fn take(&mut self, rate: Rate, now: Instant, patience: Duration) -> Option<Duration> {
        let full_at = self.0.max(now) + rate.interval;
        let wait = full_at
            .duration_since(now)
            .saturating_sub(rate.interval * rate.burst);
        (wait <= patience).then(|| {
            self.0 = full_at;
            wait
        })
    }

    pub fn empty_until(&mut self, rate: Rate, moment: Instant) {
        self.0 = self.0.max(moment + rate.interval * rate.burst);
    }
}

#[derive(Default)]
pub struct Throttle(HashMap<(UserId, Rate), Bucket>);

impl Throttle {
    pub fn allows(&mut self, user: UserId, rate: Rate, now: Instant) -> bool {
        make_room(&mut self.0, |bucket| bucket.0 > now);
        self.0
            .entry((user, rate))
            .or_insert(Bucket(now))
            .take(rate, now, Duration::ZERO)
            .is_some()
    }
}

/// Clears out what is no longer needed before the map would grow, which keeps it to what is active.
fn make_room<K: Eq + Hash, V>(map: &mut HashMap<K, V>, is_needed: impl Fn(&V) -> bool) {
    if map.len() == map.capacity() {
        map.retain(|_, value| is_needed(value));
        map.reserve(map.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_gets_the_burst_and_then_one_each_interval() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        let mut allowed = |user, now| {
            (0..500)
                .filter(|_| throttle.allows(UserId(user), HEAVY_REQUEST, now))
                .count()
        };
        assert_eq!(allowed(1, start), 15);
        assert_eq!(allowed(2, start), 15);
        assert_eq!(allowed(1, start + Duration::from_secs(5)), 2);
    }

    #[test]
    fn people_who_have_gone_quiet_are_not_remembered() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        for user in 0..10_000 {
            throttle.allows(UserId(user), ANY_REQUEST, start + Duration::from_secs(user));
        }
        assert!(throttle.0.capacity() < 16);
    }

    #[test]
    fn no_second_holds_more_calls_than_discord_allows() {
        let now = Instant::now();
        let mut bucket = Bucket(now);
        let waits: Vec<_> = (0..1000)
            .map_while(|_| bucket.take(CALLS_TO_DISCORD, now, Duration::from_secs(5)))
            .collect();
        assert_eq!(waits.len(), 210);
        assert!(
            waits
                .windows(51)
                .all(|calls| calls[50] - calls[0] > Duration::from_secs(1))
        );
    }
}
