//! What is worked out from a board, and kept.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use quick_cache::sync::Cache;

use super::{Board, Named};

/// A value for each board, made when it is first needed.
/// A named board's is kept for good. There is no end of custom boards, so only so many of theirs are kept.
pub struct PerBoard<T> {
    named: [OnceLock<T>; Board::ALL.len()],
    custom: OnceLock<Cache<Board, Arc<T>>>,
    most_custom: usize,
    make: fn(Board) -> T,
}

/// One board's value. A named board's costs nothing to hand round.
pub enum Derived<T: 'static> {
    Named(&'static T),
    Custom(Arc<T>),
}

impl<T> PerBoard<T> {
    pub const fn new(most_custom: usize, make: fn(Board) -> T) -> Self {
        Self {
            named: [const { OnceLock::new() }; Board::ALL.len()],
            custom: OnceLock::new(),
            most_custom,
            make,
        }
    }

    pub fn of(&'static self, board: Board) -> Derived<T> {
        if let Some(index) = board.index() {
            return Derived::Named(self.named[index].get_or_init(|| (self.make)(board)));
        }
        let kept = self.custom.get_or_init(|| Cache::new(self.most_custom));
        Derived::Custom(kept.get(&board).unwrap_or_else(|| {
            let made = Arc::new((self.make)(board));
            kept.insert(board, Arc::clone(&made));
            made
        }))
    }
}

impl<T> Deref for Derived<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Named(value) => value,
            Self::Custom(value) => value,
        }
    }
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        match self {
            Self::Named(value) => Self::Named(value),
            Self::Custom(value) => Self::Custom(Arc::clone(value)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_custom_boards_each_get_their_own_value_and_few_are_kept() {
        static KEYS: PerBoard<String> = PerBoard::new(16, Board::key);
        for number in 0..1000_usize {
            let holes = (0..11).filter(|bit| (2 * number + 1) >> bit & 1 == 1);
            let board =
                Board::drawn(&holes.map(|bit| (bit / 4, bit % 4)).collect::<Vec<_>>()).unwrap();
            assert_eq!(Board::of_key(&KEYS.of(board)), Some(board));
        }
        assert!((1..=16).contains(&KEYS.custom.get().unwrap().len()));
    }
}
