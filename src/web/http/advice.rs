//! Tells the host, in the log, of a proxy that the settings do not know.

use std::sync::Mutex;
use std::time::Duration;

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};

use super::guard;
use super::listener::Peer;
use crate::clock::Clock;
use crate::lock::lock;
use crate::puzzle::notation::echo;
use crate::throttle::{Rate, Throttle};
use crate::web::{Site, reach};

/// How often each piece of advice is logged. Anyone can bring one about, so that is seldom.
const EACH: Rate = Rate {
    burst: 1,
    interval: Duration::from_mins(10),
};

pub struct Advice {
    given: Mutex<Throttle<Setting>>,
    clock: Clock,
}

#[derive(PartialEq, Eq, Hash)]
enum Setting {
    PublicUrl,
    TrustedProxy,
}

impl Advice {
    pub fn new(clock: Clock) -> Self {
        Self {
            given: Mutex::default(),
            clock,
        }
    }

    /// Advises setting `public_url`, after a request was refused for its host or its origin.
    pub fn note_unknown_name(&self, headers: &HeaderMap) {
        if self.is_due(Setting::PublicUrl) {
            let name = guard::text(headers, ORIGIN).or(guard::text(headers, HOST));
            tracing::warn!(
                "refused a page at {:?}: if that is your own address for it, set public_url to it",
                echo(name.unwrap_or_default())
            );
        }
    }

    /// Advises setting `trusted_proxy`, if a private address that is not trusted has forwarded a request.
    /// A public address may be a visitor's, which is never logged.
    pub fn note_request(&self, site: &Site, Peer(peer): Peer, headers: &HeaderMap) {
        let is_untrusted =
            headers.contains_key("x-forwarded-for") && site.trusted_proxy != Some(peer);
        if is_untrusted && reach::is_private(peer) && self.is_due(Setting::TrustedProxy) {
            tracing::warn!(
                "a request was forwarded by {peer}, so all its visitors share one address's limits: if that is your proxy, set trusted_proxy to {peer}"
            );
        }
    }

    fn is_due(&self, setting: Setting) -> bool {
        lock(&self.given).allows(setting, EACH, self.clock.instant())
    }
}
