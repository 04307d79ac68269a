//! The site's addresses, read and written.

use std::fmt;

use jiff::civil::Date;

use crate::game::Challenge;
use crate::puzzle::notation::{self, Misread};
use crate::puzzle::{BoardChoice, Jump, Level, Named, Puzzle};

/// The first year that has dailies on the site.
const FIRST_YEAR: i16 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// The visitor's free game, or the one that the link's fragment names.
    Home,
    /// The daily of a date, or else of the visitor's today.
    Daily(Option<Date>),
    Levels,
    Level(Level),
    Boards,
    Board(BoardChoice),
    Editor(Puzzle),
    Puzzle(Puzzle),
    Line(Puzzle, Vec<Jump>),
    /// Where a link for another device leads.
    Device,
}

/// Why an address opens nothing.
#[derive(Debug, PartialEq, Eq)]
pub enum BadAddress {
    Unknown,
    NoSuchLevel(String),
    NoSuchDate(String),
    FutureDate(Date),
    DamagedCode,
    NoJump(Puzzle),
    IllegalLine(Puzzle, Misread),
}

impl Address {
    /// Reads a path, in any letter case and with or without a slash at its end. `moves` is the query's.
    pub fn read(path: &str, moves: Option<&str>) -> Result<Self, BadAddress> {
        // A chat may take the end of a sentence for part of the link.
        let path = path
            .trim_end_matches(['.', ',', '!', ')'])
            .to_ascii_lowercase();
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let puzzle = |code| Puzzle::of_code(code).ok_or(BadAddress::DamagedCode);
        Ok(match parts[..] {
            [] => Self::Home,
            ["daily"] => Self::Daily(None),
            ["daily", ref date @ ..] => Self::Daily(Some(read_date(&date.join("/"))?)),
            ["levels" | "level"] => Self::Levels,
            ["level" | "levels", number] => {
                let level = number.parse().ok().and_then(Level::new);
                Self::Level(level.ok_or_else(|| BadAddress::NoSuchLevel(number.into()))?)
            }
            ["boards"] => Self::Boards,
            ["boards", name] => Self::Board(BoardChoice::named(name).ok_or(BadAddress::Unknown)?),
            ["edit", code] => Self::Editor(puzzle(code)?),
            ["p", code] => Self::of_line(puzzle(code)?, moves.unwrap_or_default())?,
            ["p", ..] => return Err(BadAddress::DamagedCode),
            ["device"] => Self::Device,
            _ => return Err(BadAddress::Unknown),
        })
    }

    /// Where a guest plays a challenge alone.
    pub fn of(challenge: Challenge) -> Self {
        match (challenge.daily, challenge.origin.level()) {
            (Some(daily), _) => Self::Daily(Some(daily.date)),
            (None, Some(level)) => Self::Level(level),
            (None, None) => Self::Puzzle(challenge.puzzle),
        }
    }

    fn of_line(puzzle: Puzzle, moves: &str) -> Result<Self, BadAddress> {
        if puzzle.start.is_finished() {
            return Err(BadAddress::NoJump(puzzle));
        }
        if moves.trim().is_empty() {
            return Ok(Self::Puzzle(puzzle));
        }
        notation::read(moves, puzzle.start)
            .map(|jumps| Self::Line(puzzle, jumps))
            .map_err(|misread| BadAddress::IllegalLine(puzzle, misread))
    }
}

/// Writes the path, with its query.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(f, "/"),
            Self::Daily(None) => write!(f, "/daily"),
            Self::Daily(Some(date)) => write!(f, "/daily/{date}"),
            Self::Levels => write!(f, "/levels"),
            Self::Level(level) => write!(f, "/level/{level}"),
            Self::Boards => write!(f, "/boards"),
            Self::Board(board) => write!(f, "/boards/{}", board.name()),
            Self::Editor(puzzle) => write!(f, "/edit/{}", puzzle.code()),
            Self::Puzzle(puzzle) => f.write_str(&puzzle.path()),
            Self::Line(puzzle, jumps) => {
                f.write_str(&notation::solution_path(*puzzle, jumps.iter().copied()))
            }
            Self::Device => write!(f, "/device"),
        }
    }
}

/// Reads a date that opens with its year, since `01/02/2027` is two different days.
fn read_date(text: &str) -> Result<Date, BadAddress> {
    let date = Date::strptime("%Y-%m-%d", text.replace(['/', '.'], "-")).ok();
    date.filter(|date| date.year() >= FIRST_YEAR)
        .ok_or_else(|| BadAddress::NoSuchDate(text.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, Position};
    use crate::solver::Solver;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, clean) in [
            ("/Level/021/", "/level/21"),
            ("/daily/2027.1.4", "/daily/2027-01-04"),
            ("/daily/2027/01/04", "/daily/2027-01-04"),
            ("/boards/English", "/boards/english"),
            ("/P/TRIANGLE-FZZOOND.", "/p/triangle-fzz00nd"),
        ] {
            assert_eq!(Address::read(typed, None).unwrap().to_string(), clean);
        }
        for date in ["01-02-2027", "27-01-04", "2027-02-30", "today"] {
            let read = Address::read(&format!("/daily/{date}"), None);
            assert_eq!(read, Err(BadAddress::NoSuchDate(date.into())));
        }
    }

    #[test]
    fn the_link_of_any_line_gives_that_line() {
        let mut random = fastrand::Rng::with_seed(7);
        let levels = Level::all().take(50).map(Level::puzzle);
        let mut lines: Vec<_> = levels
            .map(|puzzle| (puzzle, Solver::new().key(puzzle).jumps))
            .collect();
        for &board in Board::ALL.iter().cycle().take(200) {
            let puzzle = Puzzle::new(Position::usual_start(board));
            let mut jumps = Vec::new();
            while let Some(jump) = random.choice(
                puzzle
                    .after(jumps.clone())
                    .start
                    .jumps()
                    .collect::<Vec<_>>(),
            ) {
                jumps.push(jump);
            }
            jumps.truncate(random.usize(1..40));
            lines.push((puzzle, jumps));
        }
        for (puzzle, jumps) in lines {
            let line = Address::Line(puzzle, jumps);
            let written = line.to_string();
            let (path, moves) = written.split_once("?moves=").unwrap();
            assert_eq!(Address::read(path, Some(moves)), Ok(line), "{written}");
        }
    }
}
