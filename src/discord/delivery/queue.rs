//! Keeps the writes to a game's board in order, and lets each draw the newest view there is.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use hashlink::LruCache;
use tokio::sync::OwnedMutexGuard;

use super::plan::{BoardState, Shown};
use crate::clock::Clock;
use crate::discord::limits;
use crate::game::Phase;
use crate::ids::{GameId, MessageId};
use crate::lock::lock;
use crate::service::{Occasion, View, Watcher};

/// For how many games the last drawing is kept.
/// That is more than can be drawn in the few seconds for which it matters.
const DRAWINGS_REMEMBERED: usize = 16_384;

pub struct BoardQueues {
    /// The queue of each game. A game has one only while a write is in it.
    queues: Mutex<HashMap<GameId, Queue>>,
    /// The last drawing of each game.
    /// It outlives the queue, since a view or a press may have been on its way meanwhile.
    drawings: Mutex<LruCache<GameId, Drawing>>,
    clock: Clock,
}

struct Queue {
    newest: Arc<View>,
    writes: usize,
    last_write: Arc<tokio::sync::Mutex<LastWrite>>,
}

#[derive(Default)]
struct LastWrite {
    view: Option<Arc<View>>,
    message: Option<MessageId>,
    was_posted: bool,
}

#[derive(Clone, Copy)]
struct Drawing {
    shown: Shown,
    at: Instant,
}

/// The right to write to a game's board.
pub struct BoardLock<'a> {
    pub view: Arc<View>,
    last_write: OwnedMutexGuard<LastWrite>,
    entry: QueueEntry<'a>,
}

/// A write's place in a game's queue, which it leaves when this is dropped.
struct QueueEntry<'a> {
    queues: &'a BoardQueues,
    game: GameId,
}

impl BoardQueues {
    pub fn new(clock: Clock) -> Self {
        Self {
            queues: Mutex::default(),
            drawings: Mutex::new(LruCache::new(DRAWINGS_REMEMBERED)),
            clock,
        }
    }

    /// What is known of the board without waiting for the writes to it.
    pub fn state(&self, view: &View) -> BoardState {
        let drawing = lock(&self.drawings).peek(&view.game).copied();
        let is_recent =
            |drawing: &Drawing| self.clock.instant() <= drawing.at + limits::FIRST_RESPONSE;
        let just_drawn = drawing.filter(is_recent).map(|drawing| drawing.shown);
        BoardState {
            // Ids rise with time, so the greater is the later.
            live: view.message.max(just_drawn.map(|shown| shown.message)),
            edition: view.edition,
            is_closed: view.phase == Phase::Closed,
            is_outside: view.place.is_outside(),
            is_buried: false,
            is_drawn: false,
            was_posted: false,
            just_drawn,
        }
    }

    /// Takes the right to write to a game's board, after waiting for the writes that came before.
    pub async fn lock_board(&self, view: View) -> BoardLock<'_> {
        let game = view.game;
        let view = Arc::new(view);
        let last_write = self.enter(&view);
        let entry = QueueEntry { queues: self, game };
        let last_write = last_write.lock_owned().await;
        let newest = lock(&self.queues)
            .get(&game)
            .map(|queue| Arc::clone(&queue.newest));
        BoardLock {
            view: newest.unwrap_or(view),
            last_write,
            entry,
        }
    }

    fn enter(&self, view: &Arc<View>) -> Arc<tokio::sync::Mutex<LastWrite>> {
        let mut queues = lock(&self.queues);
        let queue = queues.entry(view.game).or_insert_with(|| Queue {
            newest: Arc::clone(view),
            writes: 0,
            last_write: Arc::default(),
        });
        queue.offer(view);
        queue.writes += 1;
        Arc::clone(&queue.last_write)
    }
}

impl Watcher for BoardQueues {
    fn game_changed(&self, view: &Arc<View>) {
        if let Some(queue) = lock(&self.queues).get_mut(&view.game) {
            queue.offer(view);
        }
    }
}

impl Queue {
    /// Keeps a view unless the queue has a newer one.
    /// Of two of one edition, one that has something to tell is the better.
    fn offer(&mut self, view: &Arc<View>) {
        let rank = |view: &View| (view.edition, view.occasion != Occasion::Asked);
        if rank(view) >= rank(&self.newest) {
            self.newest = Arc::clone(view);
        }
    }
}

impl BoardLock<'_> {
    pub fn state(&self) -> BoardState {
        let state = self.entry.queues.state(&self.view);
        BoardState {
            live: state.live.max(self.last_write.message),
            is_drawn: self.last_write.view.as_ref() == Some(&self.view),
            was_posted: self.last_write.was_posted,
            ..state
        }
    }

    pub fn drawn_in(&mut self, message: MessageId) {
        let was_posted = self.state().live != Some(message);
        *self.last_write = LastWrite {
            was_posted,
            view: Some(Arc::clone(&self.view)),
            message: Some(message),
        };
        let queues = self.entry.queues;
        let drawing = Drawing {
            shown: Shown {
                message,
                edition: self.view.edition,
            },
            at: queues.clock.instant(),
        };
        lock(&queues.drawings).insert(self.view.game, drawing);
    }
}

impl Drop for QueueEntry<'_> {
    fn drop(&mut self) {
        let mut queues = lock(&self.queues.queues);
        if let Some(queue) = queues.get_mut(&self.game) {
            queue.writes -= 1;
            if queue.writes == 0 {
                queues.remove(&self.game);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::Reading;
    use crate::game::Action;
    use crate::ids::ChannelId;
    use crate::ids::UserId;
    use crate::place::Channel;
    use crate::place::Place;
    use crate::service::Consent;
    use crate::service::WayIn;
    use crate::service::{Caller, Person, Service, Target};

    struct Rig {
        service: Service,
        queues: Arc<BoardQueues>,
        caller: Caller,
        view: View,
    }

    async fn rig() -> Rig {
        let ana = Person {
            user: UserId(1),
            name: "Ana".into(),
        };
        let place = Place::Channel(Channel {
            server: None,
            id: ChannelId(1),
        });
        let caller = Caller {
            consent: Consent::Given,
            ..Caller::new(ana, place, WayIn::Bot)
        };
        let standing_still =
            Clock::Manual(tokio::sync::watch::channel(Reading::stopped_at(Clock::Real.now())).1);
        let service = Service::in_memory(standing_still.clone()).unwrap();
        let queues = Arc::new(BoardQueues::new(standing_still));
        service.watch(queues.clone());
        let view = service.start_daily(&caller).await.unwrap().view;
        Rig {
            service,
            queues,
            caller,
            view,
        }
    }

    #[tokio::test]
    async fn a_view_that_was_loaded_before_its_board_was_posted_still_finds_that_board() {
        let Rig { queues, view, .. } = rig().await;
        queues.lock_board(view.clone()).await.drawn_in(MessageId(7));
        assert!(lock(&queues.queues).is_empty());
        assert_eq!(
            queues.lock_board(view).await.state().live,
            Some(MessageId(7))
        );
    }

    #[tokio::test]
    async fn a_write_that_waited_draws_what_was_committed_meanwhile() {
        let Rig {
            service,
            queues,
            caller,
            view,
        } = rig().await;
        let first = queues.lock_board(view.clone()).await;
        let change = async {
            let changed = service.act(&caller, Target::Channel, Action::Leave).await;
            drop(first);
            changed.unwrap()
        };
        let (second, changed) = tokio::join!(biased; queues.lock_board(view), change);
        assert_eq!(*second.view, changed);
    }
}
