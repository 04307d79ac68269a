//! How much one browser may ask, and how much all at one address.
//!
//! A whole class may share an address. Cookies cost nothing to make, so an address still has a limit.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::clock::Clock;
use crate::lock::lock;
use crate::service::Secret;
use crate::throttle::{Rate, Throttle};

/// The largest message that a page may send, in bytes. The longest that it does send has about 400.
pub const LARGEST_MESSAGE: usize = 2048;
/// The most bytes in a request's line and headers.
pub const LARGEST_HEAD: usize = 32 << 10;
/// The most plain HTTP connections that one address may hold open. A browser opens six.
pub const SOCKETS_AN_ADDRESS: usize = 512;
const PAGES_AN_ADDRESS: usize = 100;

/// How often something may be asked for.
#[derive(Clone, Copy)]
pub struct Allowance {
    browser: Rate,
    /// The rate for all at one address. It covers sixty people who each take a step every two seconds.
    address: Rate,
}

const fn rate(burst: u32, millis: u64) -> Rate {
    Rate {
        burst,
        interval: Duration::from_millis(millis),
    }
}

/// The allowance for messages, and for new WebSockets.
pub const MESSAGE: Allowance = Allowance {
    browser: rate(600, 20),
    address: rate(3000, 4),
};
/// The allowance for new tables, and for new guests at one.
pub const NEW_TABLE: Allowance = Allowance {
    browser: rate(30, 30_000),
    address: rate(120, 15_000),
};
pub const NEW_PUZZLE: Allowance = Allowance {
    browser: rate(60, 1000),
    address: rate(300, 25),
};
/// The allowance for hints, solve tables and reviews.
pub const HELP: Allowance = Allowance {
    browser: rate(200, 100),
    address: rate(600, 10),
};
/// The allowance for puzzles that are random or set by hand.
pub const SLOW_PUZZLE: Allowance = Allowance {
    browser: rate(30, 1500),
    address: rate(240, 25),
};
/// The allowance for the pictures of links. A chat's crawler has no cookie, and fetches for all its users.
pub const PREVIEW: Allowance = Allowance {
    browser: rate(300, 5),
    address: rate(300, 5),
};
/// The allowance for kits, and for being forgotten.
pub const HEAVY: Allowance = Allowance {
    browser: rate(30, 2000),
    address: rate(120, 500),
};

/// Who asks, as far as a request tells.
#[derive(Clone, Copy)]
pub struct Sender {
    pub address: Address,
    pub browser: Option<Secret>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Account {
    /// One browser at an address. All those there that have no cookie count as one.
    Browser(Address, Option<Secret>),
    Address(Address),
}

/// An IPv4 address, or an IPv6 network of the size that one household gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl Address {
    pub fn of(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

pub struct Limits {
    pub pages: Slots,
    throttle: Mutex<Throttle<Account>>,
    clock: Clock,
}

impl Limits {
    pub fn new(clock: Clock) -> Self {
        Self {
            pages: Slots::new(PAGES_AN_ADDRESS),
            throttle: Mutex::default(),
            clock,
        }
    }

    /// Counts a request, and says whether it is allowed. What one browser is refused costs its neighbours nothing.
    pub fn allow(&self, Sender { address, browser }: Sender, allowance: Allowance) -> bool {
        let (mut throttle, now) = (lock(&self.throttle), self.clock.instant());
        throttle.allows(Account::Browser(address, browser), allowance.browser, now)
            && throttle.allows(Account::Address(address), allowance.address, now)
    }
}

/// Counts what each address holds open.
#[derive(Clone)]
pub struct Slots {
    taken: Arc<Mutex<HashMap<Address, usize>>>,
    most: usize,
}

/// One of the connections that an address may hold open. It is given back when it is dropped.
pub struct Slot {
    slots: Slots,
    address: Address,
}

impl Slots {
    pub fn new(most: usize) -> Self {
        Self {
            taken: Arc::default(),
            most,
        }
    }

    pub fn take(&self, address: Address) -> Option<Slot> {
        let mut taken = lock(&self.taken);
        let count = taken.entry(address).or_default();
        (*count < self.most).then(|| {
            *count += 1;
            Slot {
                slots: self.clone(),
                address,
            }
        })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = lock(&self.slots.taken);
        match taken.get_mut(&self.address) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(taken.remove(&self.address)),
        }
    }
}
