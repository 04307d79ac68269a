//! Keeps the bot from asking for what it has been refused.
//!
//! Discord bans an address that gets 10,000 answers of 401, 403 or 429 in ten minutes.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use hashlink::LruCache;
use reqwest::StatusCode;

use super::call::{HttpCall, Priority, Route};
use super::failure::code;
use super::{Failure, Result};
use crate::ids::ChannelId;

const REMEMBERED_FOR: Duration = Duration::from_secs(60);
const MOST_REMEMBERED: usize = 16_384;
const INVALID_COUNTED_FOR: Duration = Duration::from_secs(10 * 60);
const INVALID_TO_STOP_OPTIONAL: usize = 1000;
/// The count of invalid answers at which calls to channels stop, which is half of Discord's limit.
/// Interactions are still answered, and have the other half to themselves.
const INVALID_TO_STOP_CHANNELS: usize = 5000;

pub(super) struct Refusals {
    remembered: LruCache<Refused, Memory>,
    /// When each invalid answer came, the oldest first.
    invalid: VecDeque<Instant>,
}

#[derive(PartialEq, Eq, Hash)]
struct Refused(Route, Part);

/// The part of a call that Discord may object to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    File,
    Reply,
}

struct Memory {
    failure: Failure,
    until: Instant,
}

impl Refusals {
    pub fn new() -> Self {
        Self {
            remembered: LruCache::new(MOST_REMEMBERED),
            invalid: VecDeque::new(),
        }
    }

    /// Fails a call that Discord has lately refused, or for which one more refusal is too great a risk.
    pub fn check(&mut self, call: &HttpCall, now: Instant) -> Result<()> {
        for part in [Part::Whole, Part::of(call)] {
            if let Some(memory) = self.remembered.peek(&Refused(call.route, part))
                && memory.until > now
            {
                return Err(memory.failure.clone());
            }
        }
        let outdated = self
            .invalid
            .partition_point(|&at| at + INVALID_COUNTED_FOR <= now);
        self.invalid.drain(..outdated);
        match call.route {
            Route::Application | Route::Interaction(_) => Ok(()),
            _ if call.priority == Priority::Optional
                && self.invalid.len() >= INVALID_TO_STOP_OPTIONAL =>
            {
                Err(Failure::Skipped)
            }
            _ if self.invalid.len() >= INVALID_TO_STOP_CHANNELS => Err(Failure::Unavailable(
                "it has refused too much lately".into(),
            )),
            _ => Ok(()),
        }
    }

    pub fn note(&mut self, call: &HttpCall, status: StatusCode, failure: &Failure, now: Instant) {
        if matches!(status.as_u16(), 401 | 403 | 429) {
            self.invalid.push_back(now);
            if [INVALID_TO_STOP_OPTIONAL, INVALID_TO_STOP_CHANNELS].contains(&self.invalid.len()) {
                tracing::warn!(
                    "Discord has refused {} calls in ten minutes, so fewer are made",
                    self.invalid.len()
                );
            }
        }
        let part = match failure {
            Failure::Forbidden(reason) if reason.code == code::NO_ACCESS => Part::Whole,
            Failure::Forbidden(_) | Failure::UploadsRefused(_) => Part::of(call),
            // AutoMod objects to one message, not to the next.
            Failure::Refused(reason)
                if reason.status == StatusCode::FORBIDDEN && reason.code != code::AUTOMOD =>
            {
                Part::Whole
            }
            Failure::Locked => Part::Whole,
            _ => return,
        };
        // An interaction has to be answered, if only without its file.
        if call.route != Route::Application && (part == Part::File || !call.is_interaction()) {
            let memory = Memory {
                failure: failure.clone(),
                until: now + REMEMBERED_FOR,
            };
            self.remembered.insert(Refused(call.route, part), memory);
        }
    }

    /// Forgets the permissions that were missing in a channel.
    /// A refused reply stays remembered, since no interaction is checked for the permission that it needs.
    pub fn forget(&mut self, channel: ChannelId) {
        for route in
            [Route::Post, Route::Edit, Route::Delete, Route::OpenThread].map(|route| route(channel))
        {
            for refused in [Part::Whole, Part::File].map(|part| Refused(route, part)) {
                let failure = self.remembered.peek(&refused).map(|memory| &memory.failure);
                if let Some(Failure::Forbidden(_) | Failure::Locked) = failure {
                    self.remembered.remove(&refused);
                }
            }
        }
    }
}

impl Part {
    fn of(call: &HttpCall) -> Self {
        match call.file {
            Some(_) => Self::File,
            None if call.is_reply => Self::Reply,
            None => Self::Whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use reqwest::Method;

    use super::*;

    #[test]
    fn optional_calls_stop_first_and_all_channel_calls_long_before_a_ban() {
        let start = Instant::now();
        let mut refusals = Refusals::new();
        let call = |route, priority| HttpCall {
            priority,
            ..HttpCall::new(route, Method::POST, "")
        };
        let mut made = |route, priority, now| {
            let call = call(route, priority);
            let make = |_: &usize| {
                let is_made = refusals.check(&call, now).is_ok();
                if is_made {
                    refusals.note(&call, StatusCode::TOO_MANY_REQUESTS, &Failure::Skipped, now);
                }
                is_made
            };
            (0..6000).filter(make).count()
        };
        let channel = ChannelId(1);
        assert_eq!(made(Route::Post(channel), Priority::Optional, start), 1000);
        assert_eq!(made(Route::Post(channel), Priority::Needed, start), 4000);
        assert_eq!(
            made(Route::Interaction(channel), Priority::Needed, start),
            6000
        );
        assert_eq!(
            made(
                Route::Post(channel),
                Priority::Optional,
                start + INVALID_COUNTED_FOR
            ),
            1000
        );
    }
}
