//! Holds each asker, such as a person or an address, to a rate.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rate {
    pub burst: u32,
    /// After a burst, one more is allowed this often.
    pub interval: Duration,
}

/// Holds askers to rates. For each asker and rate, it keeps the moment at which their whole burst is theirs again.
pub struct Throttle<Asker>(HashMap<(Asker, Rate), Instant>);

impl<Asker> Default for Throttle<Asker> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Asker: Eq + Hash> Throttle<Asker> {
    pub fn allows(&mut self, asker: Asker, rate: Rate, now: Instant) -> bool {
        make_room(&mut self.0, |&restored_at| restored_at > now);
        let restored_at = self.0.entry((asker, rate)).or_insert(now);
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

    const RATE: Rate = Rate {
        burst: 15,
        interval: Duration::from_secs(2),
    };

    #[test]
    fn a_person_gets_the_burst_and_then_one_each_interval() {
        let mut throttle = Throttle::default();
        let start = Instant::now();
        let mut allowed = |user, now| {
            (0..500)
                .filter(|_| throttle.allows(user, RATE, now))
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
            throttle.allows(user, RATE, start + RATE.interval * user);
        }
        assert!(throttle.0.capacity() < 16);
    }
}
