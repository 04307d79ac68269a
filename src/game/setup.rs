//! What a game starts with: its puzzle and its settings.

use jiff::SignedDuration;
use jiff::civil::Date;

use super::{Kind, Origin};
use crate::place::Place;
use crate::puzzle::{BlockRoute, Level, Pars, Puzzle};
use crate::solver::pars;

/// What is fixed when a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub kind: Kind,
    pub puzzle: Puzzle,
    pub daily: Option<DailyLabel>,
    pub origin: Origin,
    pub pars: Pars,
    pub limit: Minutes,
    pub seats: Seats,
    /// Whether the host teaches and takes no seat.
    pub host_only: bool,
    /// Whether only the host gets help.
    pub hints_off: bool,
}

/// A puzzle, and what is known of it before play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub puzzle: Puzzle,
    pub daily: Option<DailyLabel>,
    pub origin: Origin,
    pub pars: Pars,
}

impl Setup {
    /// An untimed game with as many seats as its place has.
    pub fn new(place: Place, challenge: Challenge) -> Self {
        let Challenge {
            puzzle,
            daily,
            origin,
            pars,
        } = challenge;
        let kind = Kind::of(place, origin, daily.map(|daily| daily.date));
        Self {
            kind,
            puzzle,
            daily,
            origin,
            pars,
            limit: Minutes::UNTIMED,
            seats: if kind.is_private() {
                Seats::ONE
            } else {
                Seats::MOST
            },
            host_only: false,
            hints_off: false,
        }
    }

    /// The game's level, unless that has had its puzzle replaced since the game began.
    pub fn level(self) -> Option<Level> {
        self.origin
            .level()
            .filter(|level| level.puzzle() == self.puzzle)
    }

    /// The route by blocks, in a game of the course.
    pub fn route(self) -> Option<&'static BlockRoute> {
        self.origin.level()?.route()
    }

    pub fn challenge(self) -> Challenge {
        Challenge {
            puzzle: self.puzzle,
            daily: self.daily,
            origin: self.origin,
            pars: self.pars,
        }
    }

    /// The setup for another challenge, with the same settings.
    pub fn for_challenge(
        self,
        Challenge {
            puzzle,
            daily,
            origin,
            pars,
        }: Challenge,
    ) -> Self {
        Self {
            puzzle,
            daily,
            origin,
            pars,
            ..self
        }
    }
}

impl Challenge {
    /// A whole board or a figure, with its par if that is in the table.
    pub fn standard(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            daily: None,
            origin: Origin::Standard,
            pars: pars::of(puzzle),
        }
    }

    pub fn of_level(level: Level) -> Self {
        Self {
            puzzle: level.puzzle(),
            daily: None,
            origin: Origin::Level(level),
            pars: level.pars(),
        }
    }
}

/// Which daily puzzle a game is, and how hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyLabel {
    pub date: Date,
    /// The puzzle's odds: random play wins one game in this many.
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

/// How many players may sit at a table.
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
