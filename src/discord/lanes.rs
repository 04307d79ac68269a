//! Keeps the writes to a game's board in order, and lets each draw the newest view there is.
//!
//! A lane lives only while someone is in it. That is enough because views arrive in the order of their
//! commits, and join their lane before their task next waits.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use super::limits;
use crate::game::{Edition, GameId, MessageId};
use crate::service::View;

#[derive(Default)]
pub struct Lanes {
    open: Mutex<HashMap<GameId, Lane>>,
    /// What was drawn in the time that a press can be on its way, the oldest first.
    just_drawn: Mutex<VecDeque<(Instant, MessageId, Edition)>>,
}

struct Lane {
    newest: Arc<View>,
    travellers: usize,
    showing: Arc<tokio::sync::Mutex<Showing>>,
}

#[derive(Default)]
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
        let (game, view) = (view.saved.id, Arc::new(view));
        let showing = {
            let mut lanes = self.lock();
            let lane = lanes.entry(game).or_insert_with(|| Lane {
                newest: view.clone(),
                travellers: 0,
                showing: Arc::default(),
            });
            // A view that tells nothing must not take the place of its twin that does.
            if (view.saved.edition, view.event.is_some()) >= (lane.newest.saved.edition, lane.newest.event.is_some()) {
                lane.newest = view.clone();
            }
            lane.travellers += 1;
            lane.showing.clone()
        };
        let traveller = Traveller(self, game);
        let showing = showing.lock_owned().await;
        Turn { view: self.lock().get(&game).map_or(view, |lane| lane.newest.clone()), showing, traveller }
    }

    /// A press carries its message as it was then. This tells whether that has been overtaken since.
    pub fn has_just_drawn(&self, message: MessageId, edition: Edition) -> bool {
        self.just_drawn().iter().any(|drawn| (drawn.1, drawn.2) == (message, edition))
    }

    fn just_drawn(&self) -> MutexGuard<'_, VecDeque<(Instant, MessageId, Edition)>> {
        let mut drawn = self.just_drawn.lock().unwrap_or_else(PoisonError::into_inner);
        while drawn.pop_front_if(|(at, ..)| at.elapsed() > limits::FIRST_RESPONSE).is_some() {}
        drawn
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<GameId, Lane>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Turn<'_> {
    /// The live board. Ids rise with time, so it is the later of what was stored and what was posted since.
    pub fn message(&self) -> Option<MessageId> {
        self.showing.message.max(self.view.saved.message)
    }

    /// Whether an earlier turn has drawn this view already.
    pub fn is_shown(&self) -> bool {
        self.showing.view.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &self.view))
    }

    pub fn shown_in(&mut self, message: MessageId) {
        *self.showing = Showing { view: Some(self.view.clone()), message: Some(message) };
        self.traveller.0.just_drawn().push_back((Instant::now(), message, self.view.saved.edition));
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
