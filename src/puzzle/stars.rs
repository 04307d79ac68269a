//! The one measure for every puzzle.

use std::fmt;

/// One star for a solve, two for one without help, and three for one that is also in par.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stars(u8);

/// How a game has ended for one of its players.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub is_solved: bool,
    pub assisted: bool,
    pub at_par: bool,
}

impl Stars {
    pub const NONE: Self = Self(0);
    pub const UNASSISTED: Self = Self(2);
    pub const MOST: Self = Self(3);
    pub const EARNED: char = '★';
    pub const UNEARNED: char = '☆';

    pub fn new(count: i64) -> Option<Self> {
        u8::try_from(count)
            .ok()
            .map(Self)
            .filter(|&stars| stars <= Self::MOST)
    }

    pub fn of(
        Outcome {
            is_solved,
            assisted,
            at_par,
        }: Outcome,
    ) -> Self {
        let steps = [is_solved, !assisted, at_par];
        Self(steps.into_iter().take_while(|&is_met| is_met).count() as u8)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn is_solved(self) -> bool {
        self > Self::NONE
    }

    pub fn total(all: impl IntoIterator<Item = Self>) -> u32 {
        all.into_iter().map(|stars| u32::from(stars.0)).sum()
    }
}

/// Writes three signs, such as `★★☆`.
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::MOST.0).try_for_each(|star| {
            if star < self.0 {
                Self::EARNED
            } else {
                Self::UNEARNED
            }
            .fmt(f)
        })
    }
}
