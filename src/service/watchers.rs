//! How a front end learns of a change that it did not ask for, without another calling it.

use std::sync::{Arc, PoisonError, RwLock};

use quick_cache::sync::Cache;

use super::{Service, View};
use crate::ids::GameId;

pub trait Watcher: Send + Sync {
    /// Hears of each game that a commit has saved, after that commit.
    /// It runs on the writer's thread, and must not wait for anything.
    fn game_changed(&self, view: &Arc<View>);
}

/// How many changes from browsers are kept until their channels are told.
/// A board is redrawn within a second or two, so only a few wait at a time.
const NEWS_KEPT: usize = 1024;

pub(super) struct Watchers {
    all: RwLock<Vec<Arc<dyn Watcher>>>,
    /// What a browser has last done in a channel's game, until the redraw that tells the channel of it.
    untold: Cache<GameId, Arc<View>>,
}

impl Default for Watchers {
    fn default() -> Self {
        Self {
            all: RwLock::default(),
            untold: Cache::new(NEWS_KEPT),
        }
    }
}

impl Watchers {
    pub fn tell(&self, view: View, is_from_browser: bool) {
        let view = Arc::new(view);
        if is_from_browser && view.kind.can_be_posted_to() {
            self.untold.insert(view.game, Arc::clone(&view));
        } else {
            self.untold.remove(&view.game);
        }
        for watcher in self
            .all
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .iter()
        {
            watcher.game_changed(&view);
        }
    }

    /// Gives a view that was loaded afresh the news of the change in a browser that led to it.
    pub fn add_news(&self, view: &mut View) {
        if let Some((_, changed)) = self
            .untold
            .remove_if(&view.game, |changed| changed.edition == view.edition)
        {
            view.occasion = changed.occasion.clone();
            // Someone who has left is no longer stored with the game.
            view.people = changed.people.clone();
        }
    }
}

impl Service {
    pub fn watch(&self, watcher: Arc<dyn Watcher>) {
        self.watchers
            .all
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .push(watcher);
    }
}
