//! How someone is doing on a private board, over all their attempts.

use std::cmp::Reverse;

use super::{Event, Game};
use crate::puzzle::Stars;

/// A private board's take-backs and best finish. It stands still once there is nothing left to earn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    /// How many jumps were undone. A restart undoes all that stood.
    pub take_backs: u32,
    /// Bit `n` is set once a line's jump `n`, counted from 0, has been taken back.
    pub turned_back: u64,
    pub best: Option<BestFinish>,
    /// What `turned_back` was at the best finish.
    pub best_turned_back: u64,
}

/// How well a private board has ended at best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestFinish {
    pub pegs_left: u8,
    pub stars: Stars,
    /// The take-backs until this finish. Trying for a better one costs it nothing.
    pub take_backs: u32,
    pub assisted: bool,
}

impl BestFinish {
    /// What finishes are ranked by. Less is better.
    pub fn order(self) -> impl Ord + use<> {
        (self.pegs_left, Reverse(self.stars), self.take_backs)
    }
}

impl Scorecard {
    pub fn stars(self) -> Stars {
        self.best.map_or(Stars::NONE, |best| best.stars)
    }

    /// Whether this jump had been taken back before the best finish.
    pub fn has_taken_back(self, jump: u8) -> bool {
        self.best_turned_back >> jump & 1 == 1
    }

    pub(super) fn after(mut self, before: &Game, after: &Game, event: &Event) -> Self {
        if self.stars() == Stars::MOST {
            return self;
        }
        for jump in after.attempt.played.len()..before.attempt.played.len() {
            self.take_backs = self.take_backs.saturating_add(1);
            self.turned_back |= 1 << jump;
        }
        if after.has_just_finished(event) {
            let finish = BestFinish {
                pegs_left: after.position().peg_count(),
                stars: after.stars(),
                take_backs: self.take_backs,
                assisted: after.attempt.played.iter().any(|play| play.assisted),
            };
            if self.best.is_none_or(|best| finish.order() < best.order()) {
                self.best = Some(finish);
                self.best_turned_back = self.turned_back;
            }
        }
        self
    }
}
