//! What the bot can hear just now.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::discord::permissions::Typing;

#[derive(Default)]
pub struct Health {
    pub(super) is_connected: AtomicBool,
    pub(super) hears_plain_chat: AtomicBool,
}

impl Health {
    /// On every shard.
    pub fn is_connected(&self) -> bool {
        self.is_connected.load(Relaxed)
    }

    /// How jumps can be typed in a server.
    pub fn typing(&self) -> Typing {
        if self.hears_plain_chat.load(Relaxed) {
            Typing::PlainChat
        } else {
            Typing::Command
        }
    }
}
