//! Lets the bot see, delay and refuse each connection that serenity makes.
//!
//! Serenity tells nobody when it reconnects. But it has to read the gateway's address first, from behind a lock.
//! This holds that lock, and lets go of it only to see whether serenity is waiting.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

pub(super) struct Turnstile {
    address: Arc<Mutex<String>>,
    /// The lock on the address. It is `None` from when serenity has been let through until the lock is taken back.
    held: Option<OwnedMutexGuard<String>>,
}

impl Turnstile {
    pub fn new(address: Arc<Mutex<String>>) -> Self {
        Self {
            address,
            held: None,
        }
    }

    /// Takes the lock, and has the next connection go to this address.
    pub async fn close(&mut self, url: &str) {
        let mut held = match self.held.take() {
            Some(held) => held,
            None => Arc::clone(&self.address).lock_owned().await,
        };
        url.clone_into(&mut held);
        self.held = Some(held);
    }

    /// Whether serenity wants to connect. If so, it does at the next `await` on this thread, which must be its own.
    /// To refuse it, end the runtime before then.
    pub fn lets_one_through(&mut self) -> bool {
        // Tokio hands a lock straight to whoever is waiting for it.
        self.held = None;
        self.held = Arc::clone(&self.address).try_lock_owned().ok();
        self.held.is_none()
    }
}
