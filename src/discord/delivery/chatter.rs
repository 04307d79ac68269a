//! Notices when chat has pushed a board out of sight.

use std::collections::VecDeque;
use std::sync::Mutex;

use hashlink::LruCache;

use crate::ids::{ChannelId, MessageId};
use crate::lock::lock;

const MESSAGES_TO_BURY: usize = 10;
const CHANNELS_REMEMBERED: usize = 16_384;

/// The ids of each channel's latest messages, the oldest first. They are never stored.
pub struct Chatter(Mutex<LruCache<ChannelId, VecDeque<MessageId>>>);

impl Chatter {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(CHANNELS_REMEMBERED)))
    }

    pub fn note(&self, channel: ChannelId, message: MessageId) {
        let mut channels = lock(&self.0);
        let mut latest = channels.remove(&channel).unwrap_or_default();
        if latest.len() == MESSAGES_TO_BURY {
            latest.pop_front();
        }
        latest.push_back(message);
        channels.insert(channel, latest);
    }

    /// Whether any message of this channel has reached the bot lately, its own included.
    pub fn has_heard(&self, channel: ChannelId) -> bool {
        lock(&self.0).contains_key(&channel)
    }

    pub fn has_buried(&self, channel: ChannelId, board: MessageId) -> bool {
        // Ids rise with time.
        let buries = |latest: &VecDeque<_>| latest.len() == MESSAGES_TO_BURY && latest[0] > board;
        lock(&self.0).peek(&channel).is_some_and(buries)
    }
}
