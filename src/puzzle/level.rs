//! The sixty levels, and the twelve of the course. Their numbers never change.

use std::fmt;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::{BlockRoute, Board, Named, Par, Pars, Position, Puzzle, data};

const LEVELS: &str = include_str!("../../assets/levels.txt");

/// One of the levels, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Some levels that teach one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Chapter {
    Together,
    Sweeps,
    Corners,
    Finishes,
    Openings,
    Boards,
    /// A track of its own, which teaches the English board.
    Course,
}

impl Level {
    pub const FIRST: Self = Self(1);
    /// The first level that speaks of moves and par. Every solve of those before it is in par.
    pub const FIRST_WITH_PAR: Self = Self(3);
    /// The level after which the course is offered.
    pub const BEFORE_COURSE: Self = Self(20);
    pub const FIRST_OF_COURSE: Self = Self(61);
    pub const LAST: Self = Self(72);
    pub const A_CHAPTER: u8 = 10;

    pub fn new(number: i64) -> Option<Self> {
        u8::try_from(number)
            .ok()
            .map(Self)
            .filter(|level| (Self::FIRST..=Self::LAST).contains(level))
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::FIRST.0..=Self::LAST.0).map(Self)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// The next level of the same track.
    pub fn next(self) -> Option<Self> {
        Self::new(i64::from(self.0) + 1).filter(|&next| next != Self::FIRST_OF_COURSE)
    }

    pub fn chapter(self) -> Chapter {
        Chapter::ALL[usize::from((self.min(Self::FIRST_OF_COURSE).0 - 1) / Self::A_CHAPTER)]
    }

    /// The route by blocks, for a level of the course.
    pub fn route(self) -> Option<&'static BlockRoute> {
        BlockRoute::of_level(self.0)
    }

    pub fn puzzle(self) -> Puzzle {
        self.route()
            .map_or_else(|| self.entry().0, |route| route.puzzle)
    }

    /// The level's pars. The course has none.
    pub fn pars(self) -> Pars {
        self.route()
            .map_or_else(|| self.entry().1, |_| Pars::default())
    }

    pub fn speaks_of_par(self) -> bool {
        (Self::FIRST_WITH_PAR..Self::FIRST_OF_COURSE).contains(&self)
    }

    fn entry(self) -> (Puzzle, Pars) {
        static ENTRIES: LazyLock<Vec<(Puzzle, Pars)>> =
            LazyLock::new(|| data::entries(LEVELS, read_entry));
        ENTRIES[usize::from(self.0 - 1)]
    }
}

impl Chapter {
    pub fn levels(self) -> impl Iterator<Item = Level> + Clone {
        Level::all().filter(move |level| level.chapter() == self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn read_entry(entry: &str) -> Option<(Puzzle, Pars)> {
    let [
        _number,
        board,
        finish,
        moves,
        to_centre,
        proof,
        ref pegs @ ..,
    ] = entry.split_whitespace().collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let board = Board::named(board)?;
    let hole = |number: &str| board.hole(number.parse::<u8>().ok()?);
    let pegs: Vec<_> = pegs.iter().map(|&peg| hole(peg)).collect::<Option<_>>()?;
    let is_exact = match proof {
        "proved" => true,
        "best" => false,
        _ => return None,
    };
    let par = |moves: &str| {
        Some(Par {
            moves: moves.parse().ok()?,
            is_exact,
        })
    };
    let puzzle = Puzzle {
        start: Position::new(board, pegs),
        finish: unless_dash(finish, hole)?,
    };
    Some((
        puzzle,
        Pars {
            usual: Some(par(moves)?),
            to_centre: unless_dash(to_centre, par)?,
        },
    ))
}

/// Reads a word with `read`, but gives `Some(None)` for a dash, which stands for no value.
fn unless_dash<T>(word: &str, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if word == "-" {
        Some(None)
    } else {
        read(word).map(Some)
    }
}
