//! How fast one person may ask.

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
/// So that a double tap opens one.
pub const NEW_THREAD: Rate = Rate {
    burst: 1,
    interval: Duration::from_secs(20),
};
/// Replies in chat, which everyone sees and which count against Discord's own limits.
pub const CHAT_REFUSAL: Rate = Rate {
    burst: 10,
    interval: Duration::from_secs(3),
};

/// For each person and rate, the moment at which their whole burst is theirs again.
#[derive(Default)]
pub struct Throttle(HashMap<(UserId, Rate), Instant>);

impl Throttle {
    pub fn allows(&mut self, user: UserId, rate: Rate, now: Instant) -> bool {
        make_room(&mut self.0, |&restored_at| restored_at > now);
        let restored_at = self.0.entry((user, rate)).or_insert(now);
        let with_one_more = (*restored_at).max(now) + rate.interval;
        let is_allowed = with_one_more - now <= rate.interval * rate.burst;
        if is_allowed {
            *restored_at = with_one_more;
        }
        is_allowed
    }
}

/// Clears out what is no longer needed before the map would grow, which keeps it to what is active.
pub fn make_room<K: Eq + Hash, V>(map: &mut HashMap<K, V>, is_needed: impl Fn(&V) -> bool) {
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
}
