//! Time in which no move could have arrived is not the players' time.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};

/// When a game's players could not be heard. The spans may overlap.
#[derive(Clone, Debug, Default)]
pub struct Outages(Vec<Range<Timestamp>>);

impl Outages {
    pub fn new(mut spans: Vec<Range<Timestamp>>) -> Self {
        spans.sort_by_key(|span| span.start);
        Self(spans)
    }

    /// For how long the players could be heard between these two times.
    pub(super) fn heard(&self, since: Timestamp, now: Timestamp) -> SignedDuration {
        let mut heard = SignedDuration::ZERO;
        let mut counted_to = since;
        for span in self.0.iter().chain([&(now..now)]) {
            heard += span
                .start
                .min(now)
                .duration_since(counted_to)
                .max(SignedDuration::ZERO);
            counted_to = counted_to.max(span.end);
        }
        heard
    }

    pub(super) fn last_end(&self) -> Option<Timestamp> {
        self.0.iter().map(|span| span.end).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_outages_count_once() {
        let at = |second| Timestamp::from_second(second).unwrap();
        let outages = Outages::new(
            [50..70, 0..20, 40..60, 55..58, 90..200]
                .map(|span| at(span.start)..at(span.end))
                .into(),
        );
        assert_eq!(outages.heard(at(10), at(100)).as_secs(), 20 + 20);
    }
}
