//! Remembers who was waiting on the board that a channel was last sent.
//!
//! A button names the position that it was offered for, and a typed jump does not.
//! Advice that crossed the mover's jump would otherwise be played, or shown on the next position.

use std::sync::Mutex;

use hashlink::LruCache;

use crate::discord::input::{PlayRequest, Request};
use crate::game::{Action, Revision};
use crate::ids::{ChannelId, GameId, UserId};
use crate::lock::lock;
use crate::puzzle::Position;
use crate::service::{Caller, Target, View};

const CHANNELS_REMEMBERED: usize = 16_384;

pub struct Onlookers(Mutex<LruCache<ChannelId, Sent>>);

struct Sent {
    game: GameId,
    revision: Revision,
    position: Position,
    waiting: Vec<UserId>,
}

impl Onlookers {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(CHANNELS_REMEMBERED)))
    }

    /// Notes a board that is about to be sent.
    pub fn note(&self, view: &View) {
        let Some(channel) = view.place.chat() else {
            return;
        };
        let mut channels = lock(&self.0);
        // A game that was replaced may be redrawn after its successor.
        if channels
            .peek(&channel.id)
            .is_none_or(|sent| sent.game <= view.game)
        {
            let sent = Sent {
                game: view.game,
                revision: view.revision,
                position: view.position,
                waiting: view.waiting().collect(),
            };
            channels.insert(channel.id, sent);
        }
    }

    /// Ties a waiting player's typed jump to the board that they can have seen, if it could be advice there.
    pub fn tie(&self, caller: &Caller, request: &mut Request) {
        if let Request::Play(PlayRequest::Act(target, Action::TypedJumps(typed))) = request
            && let Some(channel) = caller.place.chat()
            && let Some(sent) = lock(&self.0).peek(&channel.id)
            && sent.waiting.contains(&caller.person.user)
            && typed
                .resolve(sent.position)
                .is_ok_and(|jumps| jumps.len() == 1)
        {
            *target = Target::Revision(sent.game, sent.revision);
        }
    }
}
