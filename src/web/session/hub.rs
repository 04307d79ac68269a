//! Passes each change on to the pages that show its place.
//!
//! A place keeps only its latest view. So a page that reads slowly skips some, and nothing piles up for it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use crate::lock::lock;
use crate::place::Place;
use crate::service::{View, Watcher};
use crate::throttle::make_room;

/// The latest view of a place, which is `None` until something has changed.
type Latest = Option<Arc<View>>;
pub type Changes = watch::Receiver<Latest>;

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Place, watch::Sender<Latest>>>);

impl Hub {
    pub fn follow(&self, place: Place) -> Changes {
        let mut places = lock(&self.0);
        make_room(&mut places, |sender| !sender.is_closed());
        places.entry(place).or_default().subscribe()
    }
}

impl Watcher for Hub {
    fn game_changed(&self, view: &Arc<View>) {
        let places = lock(&self.0);
        let Some(sender) = places.get(&view.place) else {
            return;
        };
        // A game is closed just after its successor is made. Only private boards live side by side.
        let is_replaced = |latest: &Arc<View>| view.game < latest.game && !view.kind.is_private();
        if !sender.borrow().as_ref().is_some_and(is_replaced) {
            sender.send_replace(Some(Arc::clone(view)));
        }
    }
}
