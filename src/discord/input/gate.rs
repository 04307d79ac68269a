//! Keeps out repeats, floods, and commands that come too late.

use std::time::Instant;

use hashlink::LruCache;

use super::allowances::ANY_REQUEST;
use super::lateness::Lateness;
use super::{BadInput, Call, Request, Source};
use crate::discord::limits;
use crate::ids::{EventId, UserId};
use crate::service::{Caller, Locale};
use crate::throttle::Throttle;

const EVENTS_REMEMBERED: usize = 8192;

pub struct Gate {
    /// The latest events. The database makes a change happen once, and this makes its answer happen once.
    seen: LruCache<EventId, ()>,
    throttle: Throttle<UserId>,
    lateness: Lateness,
    /// The language that each person last used.
    /// A message in chat does not say its writer's language, and the database knows only those of players.
    languages: LruCache<UserId, Locale>,
}

impl Gate {
    pub fn new() -> Self {
        Self {
            seen: LruCache::new(EVENTS_REMEMBERED),
            throttle: Throttle::default(),
            lateness: Lateness::default(),
            languages: LruCache::new(EVENTS_REMEMBERED),
        }
    }

    /// Lets a call through, or gives `None` if it is a repeat or too late.
    /// One that comes too fast goes on, to be refused.
    pub fn admit(&mut self, mut call: Call, now: Instant) -> Option<Call> {
        if let Some(event) = call.caller.event
            && self.seen.insert(event, ()).is_some()
        {
            return None;
        }
        if let Source::Interaction(interaction) = &call.source {
            // Discord has told its sender that it failed, so they may well have sent it again.
            let age = self.lateness.age(interaction.id, interaction.arrival);
            if age > limits::FIRST_RESPONSE {
                tracing::info!("dropped an interaction that came {} s late", age.as_secs());
                return None;
            }
        }
        let Caller {
            person, languages, ..
        } = &mut call.caller;
        match &languages.own {
            Some(own) => drop(self.languages.insert(person.user, own.clone())),
            None => languages.own = self.languages.get(&person.user).cloned(),
        }
        let own_rate = call.request.as_ref().ok().and_then(Request::rate);
        let mut allows = |rate| self.throttle.allows(call.caller.person.user, rate, now);
        if !allows(ANY_REQUEST) || !own_rate.is_none_or(allows) {
            call.request = Err(BadInput::TooFast);
        }
        Some(call)
    }
}
