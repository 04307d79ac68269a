use jiff::SignedDuration;
use jiff::civil::Date;

use crate::puzzle::Puzzle;

/// What is fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub daily: Option<DailyLabel>,
    pub limit: Minutes,
    pub seats: Seats,
    /// The host teaches and takes no seat.
    pub host_only: bool,
    /// Only the host gets help.
    pub hints_off: bool,
}

/// Which daily puzzle a game is, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyLabel {
    pub date: Date,
    /// Random play wins one game in this many.
    pub one_in: u32,
}

/// An exploration limit. Zero is untimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Minutes(u16);

impl Minutes {
    pub const UNTIMED: Self = Self(0);
    pub const USUAL: Self = Self(15);
    pub const MOST: Self = Self(24 * 60);

    pub fn new(minutes: i64) -> Option<Self> {
        u16::try_from(minutes)
            .ok()
            .filter(|&minutes| minutes <= Self::MOST.0)
            .map(Self)
    }

    pub fn get(self) -> u16 {
        self.0
    }

    pub fn duration(self) -> SignedDuration {
        SignedDuration::from_mins(self.0.into())
    }
}

/// How many may sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(u8);

impl Seats {
    pub const ONE: Self = Self(1);
    pub const MOST: Self = Self(4);

    pub fn new(seats: i64) -> Option<Self> {
        u8::try_from(seats)
            .ok()
            .filter(|seats| (1..=Self::MOST.0).contains(seats))
            .map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }
}
