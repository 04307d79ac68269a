//! How a front end learns of a change that it did not ask for, without another calling it.

use std::sync::{Arc, PoisonError, RwLock};

use super::{Service, View};

pub trait Watcher: Send + Sync {
    /// Called after each commit, with every game that it saved. It runs on the writer's thread, and must not wait for anything.
    fn game_changed(&self, view: &Arc<View>);
}

#[derive(Default)]
pub(super) struct Watchers(RwLock<Vec<Arc<dyn Watcher>>>);

impl Watchers {
    pub fn tell(&self, view: View) {
        let view = Arc::new(view);
        for watcher in self.0.read().unwrap_or_else(PoisonError::into_inner).iter() {
            watcher.game_changed(&view);
        }
    }
}

impl Service {
    pub fn watch(&self, watcher: Arc<dyn Watcher>) {
        self.watchers
            .0
            .write()
            .unwrap_or_else(PoisonError::into_inner)
            .push(watcher);
    }
}
