//! Keeps the writes to a game's board in order, and lets each draw the newest view there is.
//!
//! A lane lives only while someone is in it. A press or a view that was on its way meanwhile knows nothing
//! of what the lane drew, so that is remembered a little longer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use crate::discord::input::throttle::make_room;
use crate::discord::limits;
use crate::service::{Edition, GameId, MessageId, Occasion, View, Watcher};

#[derive(Default)]
pub struct Lanes {
    open: Mutex<HashMap<GameId, Lane>>,
    drawn: Mutex<HashMap<GameId, Drawn>>,
}

#[derive(Clone, Copy)]
struct Drawn {
    at: Instant,
    message: MessageId,
    edition: Edition,
}

impl Drawn {
    fn is_recent(&self) -> bool {
        self.at.elapsed() <= limits::FIRST_RESPONSE
    }
}

struct Lane {
    newest: Arc<View>,
    travellers: usize,
    showing: Arc<tokio::sync::Mutex<Showing>>,
}

struct Showing {
    view: Option<Arc<View>>,
    message: Option<MessageId>,
}

/// The right to write to a game's board.
pub struct Turn<'a> {
    pub view: Arc<View>,
    showing: OwnedMutexGuard<Showing>,
    traveller: Traveller<'a>,
}

struct Traveller<'a>(&'a Lanes, GameId);

impl Lanes {
    pub async fn turn(&self, view: View) -> Turn<'_> {
        let (game, view) = (view.game, Arc::new(view));
        let showing = {
            let mut lanes = self.lock();
            let lane = lanes.entry(game).or_insert_with(|| Lane {
                newest: view.clone(),
                travellers: 0,
                showing: Arc::new(
                    Showing {
                        view: None,
                        message: self.just_drawn(game).map(|drawn| drawn.message),
                    }
                    .into(),
                ),
            });
            // A view that tells nothing must not take the place of its twin that does.
            if (view.edition, view.occasion != Occasion::Asked)
                >= (lane.newest.edition, lane.newest.occasion != Occasion::Asked)
            {
                lane.newest = view.clone();
            }
            lane.travellers += 1;
            lane.showing.clone()
        };
        let traveller = Traveller(self, game);
        let showing = showing.lock_owned().await;
        Turn {
            view: self
                .lock()
                .get(&game)
                .map_or(view, |lane| lane.newest.clone()),
            showing,
            traveller,
        }
    }

    pub fn has_just_drawn(&self, view: &View, message: MessageId) -> bool {
        self.just_drawn(view.game)
            .is_some_and(|drawn| (drawn.message, drawn.edition) == (message, view.edition))
    }

    fn just_drawn(&self, game: GameId) -> Option<Drawn> {
        self.drawn
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&game)
            .copied()
            .filter(Drawn::is_recent)
    }

    fn remember(&self, view: &View, message: MessageId) {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        make_room(&mut drawn, Drawn::is_recent);
        drawn.insert(
            view.game,
            Drawn {
                at: Instant::now(),
                message,
                edition: view.edition,
            },
        );
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Lane>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Watcher for Lanes {
    fn game_changed(&self, view: &Arc<View>) {
        if let Some(lane) = self.lock().get_mut(&view.game)
            && view.edition > lane.newest.edition
        {
            lane.newest = Arc::clone(view);
        }
    }
}

impl Turn<'_> {
    /// The live board. Ids rise with time, so it is the later of what was stored and what was posted since.
    pub fn message(&self) -> Option<MessageId> {
        self.showing.message.max(self.view.message)
    }

    /// Whether an earlier turn has drawn this view already.
    pub fn is_shown(&self) -> bool {
        self.showing
            .view
            .as_ref()
            .is_some_and(|shown| *shown == self.view)
    }

    pub fn shown_in(&mut self, message: MessageId) {
        *self.showing = Showing {
            view: Some(self.view.clone()),
            message: Some(message),
        };
        self.traveller.0.remember(&self.view, message);
    }
}

impl Drop for Traveller<'_> {
    fn drop(&mut self) {
        let mut lanes = self.0.lock();
        let left = lanes.get_mut(&self.1).map(|lane| {
            lane.travellers -= 1;
            lane.travellers
        });
        if left == Some(0) {
            lanes.remove(&self.1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::{Caller, ChannelId, Person, Place, Service, UserId};

    #[tokio::test]
    async fn a_view_that_was_loaded_before_its_board_was_posted_still_finds_that_board() {
        let caller = Caller {
            person: Person {
                user: UserId(1),
                name: "Ana".into(),
            },
            place: Place {
                server: None,
                channel: ChannelId(1),
            },
            is_moderator: false,
            is_manager: false,
            event: None,
        };
        let view = Service::in_memory()
            .unwrap()
            .start_daily(&caller)
            .await
            .unwrap()
            .view;
        let lanes = Lanes::default();
        lanes.turn(view.clone()).await.shown_in(MessageId(7));
        assert!(lanes.lock().is_empty());
        assert_eq!(lanes.turn(view).await.message(), Some(MessageId(7)));
    }
}
