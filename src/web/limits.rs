//! How much one address may ask. A whole class may share one, so the bursts are wide.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::lock::lock;
use crate::throttle::{Rate, Throttle};
use crate::time::TimeSource;

/// In bytes. The longest message that the page sends has about 400.
pub const LARGEST_MESSAGE: usize = 2048;
/// In bytes, for a request's line and headers.
pub const LARGEST_HEAD: usize = 32 << 10;
/// In characters, as in Discord.
pub const LONGEST_NAME: usize = 32;
/// For plain HTTP, of which a browser opens six.
pub const SOCKETS_AN_ADDRESS: usize = 256;
const PAGES_AN_ADDRESS: usize = 100;

/// Each message, and each new WebSocket.
pub const MESSAGE: Rate = Rate {
    burst: 600,
    interval: Duration::from_millis(20),
};
/// Each new table, and each new guest at one.
pub const NEW_TABLE: Rate = Rate {
    burst: 60,
    interval: Duration::from_secs(30),
};
pub const NEW_PUZZLE: Rate = Rate {
    burst: 60,
    interval: Duration::from_secs(1),
};
/// Hints, solve tables and reviews.
pub const HELP: Rate = Rate {
    burst: 200,
    interval: Duration::from_millis(100),
};
/// Kits, puzzles that are random or set by hand, and being forgotten.
pub const HEAVY: Rate = Rate {
    burst: 30,
    interval: Duration::from_secs(2),
};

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
    throttle: Mutex<Throttle<Address>>,
    time: TimeSource,
}

impl Limits {
    pub fn new(time: TimeSource) -> Self {
        Self {
            pages: Slots::new(PAGES_AN_ADDRESS),
            throttle: Mutex::default(),
            time,
        }
    }

    pub fn allow(&self, address: Address, rate: Rate) -> bool {
        lock(&self.throttle).allows(address, rate, self.time.now())
    }
}

/// Counts what each address holds open.
#[derive(Clone)]
pub struct Slots {
    taken: Arc<Mutex<HashMap<Address, usize>>>,
    most: usize,
}

/// Is given back when it is dropped.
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
