//! How someone is doing on a private board, over all their attempts.

use super::{Event, Game};

/// A private board's take-backs and best finish. It stands still from the first solve on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    /// How many jumps were undone. A restart undoes all that stood.
    pub take_backs: u32,
    /// Bit `n` is set once a line's jump `n`, counted from 0, has been taken back.
    pub turned_back: u64,
    pub best: Option<BestFinish>,
    pub is_solved: bool,
}

/// How well a private board has ended at best. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BestFinish {
    pub pegs_left: u8,
    pub assisted: bool,
}

impl Scorecard {
    pub fn has_taken_back(self, jump: u8) -> bool {
        self.turned_back >> jump & 1 == 1
    }

    pub(super) fn after(mut self, before: &Game, after: &Game, event: &Event) -> Self {
        if self.is_solved {
            return self;
        }
        for jump in after.attempt.played.len()..before.attempt.played.len() {
            self.take_backs = self.take_backs.saturating_add(1);
            self.turned_back |= 1 << jump;
        }
        if after.has_just_finished(event) {
            let finish = BestFinish {
                pegs_left: after.position().peg_count(),
                assisted: after.attempt.played.iter().any(|play| play.assisted),
            };
            self.best = Some(self.best.map_or(finish, |best| best.min(finish)));
            self.is_solved = after.is_solved();
        }
        self
    }
}
