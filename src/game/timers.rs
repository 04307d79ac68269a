//! The two timers of a game.

use jiff::{SignedDuration, Timestamp};

use super::Minutes;

const IDLE_AFTER: SignedDuration = SignedDuration::from_mins(2);

/// The exploration clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    Untimed,
    Running { until: Timestamp },
    Stopped { left: SignedDuration },
    Expired,
}

impl Countdown {
    pub(super) fn set(limit: Minutes) -> Self {
        if limit == Minutes::UNTIMED {
            Self::Untimed
        } else {
            Self::Stopped {
                left: limit.duration(),
            }
        }
    }

    pub fn deadline(self) -> Option<Timestamp> {
        if let Self::Running { until } = self {
            Some(until)
        } else {
            None
        }
    }

    pub(super) fn running_if(self, should_run: bool, now: Timestamp) -> Self {
        match self {
            Self::Stopped { left } if should_run => Self::Running { until: now + left },
            Self::Running { until } if !should_run => Self::Stopped {
                left: until.duration_since(now),
            },
            unchanged => unchanged,
        }
    }
}

/// The watch on a mover who keeps others waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idle {
    Unwatched,
    Since(Timestamp),
    /// The mover has been idle for long enough to be pinged, and the team may now skip them.
    Pinged,
}

impl Idle {
    pub(super) fn deadline(self) -> Option<Timestamp> {
        if let Self::Since(since) = self {
            Some(since + IDLE_AFTER)
        } else {
            None
        }
    }

    pub(super) fn watched_if(self, should_watch: bool, now: Timestamp) -> Self {
        match self {
            _ if !should_watch => Self::Unwatched,
            Self::Unwatched => Self::Since(now),
            unchanged => unchanged,
        }
    }
}
