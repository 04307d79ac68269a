//! The numbers of a board's holes.

use std::fmt;

/// A hole, numbered from 1 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// The most holes that a board can have, since a position has one bit of a `u64` for each.
    pub const MOST: u8 = u64::BITS as u8;

    /// A hole that some board could have. Only a board can say whether it has this one.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=Self::MOST) {
            Some(Self(number))
        } else {
            None
        }
    }

    pub(super) fn first(count: u8) -> impl Iterator<Item = Self> + Clone {
        (1..=count).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(super) fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
