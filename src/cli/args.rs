//! The commands and their flags.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use clap::{Args, Parser, Subcommand};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::clock::Clock;
use crate::config;
use crate::game::Seats;
use crate::puzzle::{
    Board, BoardChoice, Figure, Hole, Jump, Level, Named, Position, Puzzle, notation,
};
use crate::render::Paper;
use crate::solver::daily::Daily;
use crate::words::Language;

#[derive(Parser)]
#[command(name = "onepeg", version, about)]
pub struct Cli {
    /// The settings file [default: config.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the bot, and the page too if `listen` is set (the default)
    Run,
    /// Serve the page alone, with no token
    Serve {
        /// Where to listen; port 0 takes a free one [default: 127.0.0.1:8015]
        #[arg(long, value_name = "ADDRESS", value_parser = config::socket_address)]
        listen: Option<SocketAddr>,
    },
    /// Play in the terminal, with no token
    Play {
        /// How many take turns, from 1 to 4
        #[arg(long, value_name = "N", default_value = "1", value_parser = seats)]
        players: Seats,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Print how well each legal jump can end, and one best line
    Solve {
        /// Answer in JSON
        #[arg(long)]
        json: bool,
        /// Read one {"board":"english","pegs":[1,2]} a line, and answer one JSON a line
        #[arg(long, conflicts_with_all = ["board", "empty", "pegs", "figure", "daily", "level", "finish", "moves", "par", "why"])]
        batch: bool,
        #[command(flatten)]
        extras: Extras,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Draw the position as a .png, or the moves as a .gif
    Render {
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Make the printable kit, as a .pdf
    Kit {
        /// The players' file
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Also write the host key, to this file
        #[arg(long, value_name = "FILE")]
        key: Option<PathBuf>,
        /// a4 or letter
        #[arg(long, default_value = "a4", value_parser = named::<Paper>)]
        paper: Paper,
        #[command(flatten)]
        position: PositionArgs,
    },
    /// Check the settings, the database, the token and the intents
    Check,
    /// Copy the database, also while the bot runs
    Backup {
        /// The new file
        file: PathBuf,
    },
    /// Rebuild the solver's book or another of its data files, for developers (minutes, and 8 GB of memory)
    Book {
        /// The file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// english, french, losses, pars or levels; or pagodas, in a build with that feature
        #[arg(long, value_name = "NAME", default_value = "english", value_parser = named::<DataFile>)]
        of: DataFile,
        /// Makes only this board's part of the pars or the pagodas
        #[arg(long, value_parser = named::<Board>)]
        board: Option<Board>,
        /// Varies the search for levels or pagodas
        #[arg(long, value_name = "N", default_value = "1")]
        seed: u64,
    },
}

/// What `solve` finds besides its table. A line of a batch asks for the same.
#[derive(Clone, Copy, Default, Args, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// Also find the fewest moves, and give a line of that many
    #[arg(long)]
    pub par: bool,
    /// Also say why a lost position is lost
    #[arg(long)]
    pub why: bool,
}

#[derive(Args)]
pub struct PositionArgs {
    /// triangle (the default), triangle21, triangle28, hexagon, english, french, asymmetric, diamond41, wiegleb,
    /// or custom with a drawing in --pegs
    #[arg(long, value_parser = named::<BoardChoice>)]
    board: Option<BoardChoice>,
    /// A figure on the English board: cross, plus, fireplace, pyramid, arrow or diamond
    #[arg(long, value_name = "NAME", value_parser = named::<Figure>, conflicts_with_all = ["empty", "pegs", "daily"])]
    figure: Option<Figure>,
    /// The daily puzzle of today in UTC, or of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today", value_parser = date, conflicts_with_all = ["empty", "pegs"])]
    daily: Option<Date>,
    /// A level, from 1 to 72
    #[arg(long, value_name = "N", value_parser = level, conflicts_with_all = ["empty", "pegs", "figure", "daily"])]
    level: Option<Level>,
    /// The hole in which the last peg must end
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    finish: Option<String>,
    /// The hole that starts empty
    #[arg(
        long,
        value_name = "N",
        conflicts_with = "pegs",
        allow_negative_numbers = true
    )]
    empty: Option<String>,
    /// The holes that start with a peg, as a list such as 1,3,5-9 or a drawing such as
    /// x/xx/.xx/xxxx/xxxxx; or a puzzle's code, link or game ID
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pegs: Option<String>,
    /// Jumps to play first, such as "4 over 2, 6 over 5"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    moves: Option<String>,
    /// The language, such as de or pt-BR [default: en]
    #[arg(long, value_name = "CODE", value_parser = language)]
    lang: Option<Language>,
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DataFile {
    English,
    French,
    Losses,
    Pars,
    Levels,
    #[cfg(feature = "pagodas")]
    Pagodas,
}

/// A puzzle, and the jumps to play first.
pub struct Opening {
    pub puzzle: Puzzle,
    pub jumps: Vec<Jump>,
}

impl PositionArgs {
    pub fn language(&self) -> Language {
        self.lang.unwrap_or_else(Language::english)
    }

    pub fn opening(&self) -> anyhow::Result<Opening> {
        let Puzzle { start, finish } = self.as_given()?;
        let jumps = match &self.moves {
            Some(text) if !text.trim().is_empty() => notation::read(text, start)
                .map_err(|misread| {
                    anyhow!(self.language().misread(&misread, Some(start)).to_string())
                })
                .context("--moves")?,
            _ => Vec::new(),
        };
        let finish = match &self.finish {
            Some(text) => Some(self.one_hole(text, start.board()).context("--finish")?),
            None => finish,
        };
        Ok(Opening {
            puzzle: Puzzle { start, finish },
            jumps,
        })
    }

    /// The puzzle that starts from the position after the moves.
    pub fn puzzle(&self) -> anyhow::Result<Puzzle> {
        let Opening { puzzle, jumps } = self.opening()?;
        Ok(puzzle.after(jumps))
    }

    /// The level that was asked for, unless `--finish` has made it another puzzle.
    pub fn level(&self) -> Option<Level> {
        self.level.filter(|_| self.finish.is_none())
    }

    fn one_hole(&self, text: &str, board: Board) -> anyhow::Result<Hole> {
        let complain = |bad| anyhow!(self.language().bad_position(&bad, board).to_string());
        match notation::read_holes(text, board).map_err(complain)?[..] {
            [hole] => Ok(hole),
            _ => bail!("it takes one hole"),
        }
    }

    /// The puzzle before `--finish` and `--moves` have had their say.
    fn as_given(&self) -> anyhow::Result<Puzzle> {
        let daily = self.daily.map(|date| Daily::of(date).start);
        let named = daily.or(self.figure.map(Figure::position)).map(Puzzle::new);
        if let Some(puzzle) = named.or(self.level.map(Level::puzzle)) {
            let board = puzzle.start.board();
            if self
                .board
                .is_some_and(|asked| asked != BoardChoice::Named(board))
            {
                bail!(
                    "that puzzle is on the {} board; leave out --board",
                    board.name()
                );
            }
            return Ok(puzzle);
        }
        let choice = self.board.unwrap_or(BoardChoice::Named(Board::default()));
        if let Some(text) = &self.pegs {
            return read_pegs(text, choice, self.language()).context("--pegs");
        }
        let BoardChoice::Named(board) = choice else {
            bail!("--board custom needs its drawing in --pegs, such as xx./.#x/.x.");
        };
        let Some(text) = &self.empty else {
            return Ok(Puzzle::new(Position::usual_start(board)));
        };
        let complain = |bad| anyhow!(self.language().bad_position(&bad, board).to_string());
        match notation::read_holes(text, board)
            .map_err(complain)
            .context("--empty")?[..]
        {
            [hole] => Ok(Puzzle::new(Position::start(board, hole))),
            _ => bail!("--empty takes one hole; use --pegs for other starts"),
        }
    }
}

/// Reads pegs in any form: a list, a drawing, a code, a link or a game ID.
pub fn read_pegs(text: &str, choice: BoardChoice, lang: Language) -> anyhow::Result<Puzzle> {
    let board = match choice {
        BoardChoice::Named(board) => board,
        BoardChoice::Custom => Board::default(),
    };
    let complain = |bad| anyhow!(lang.bad_position(&bad, board).to_string());
    let puzzle = notation::read_puzzle(text, choice).map_err(complain)?;
    with_pegs(puzzle.start).map(|_| puzzle)
}

pub fn with_pegs(position: Position) -> anyhow::Result<Position> {
    if position.peg_count() == 0 {
        bail!("the board is empty; name at least one peg");
    }
    Ok(position)
}

pub fn named<T: Named>(text: &str) -> Result<T, String> {
    T::named(text).ok_or_else(|| format!("the choices are {}", T::names()))
}

/// Reads `today` or a date. A date must open with its year, since `01/02/2027` is two different days.
fn date(text: &str) -> Result<Date, String> {
    let text = text.trim();
    if text.eq_ignore_ascii_case("today") {
        return Ok(TimeZone::UTC.to_datetime(Clock::Real.now()).date());
    }
    let dashed = text.replace(['/', '.', ' '], "-");
    let opens_with_year = dashed
        .split('-')
        .next()
        .is_some_and(|first| first.len() == 4);
    let parsed = if opens_with_year {
        Date::strptime("%Y-%m-%d", dashed)
    } else {
        text.parse()
    };
    parsed.map_err(|_| "write a real date with its year first, such as 2027-01-31".into())
}

fn language(text: &str) -> Result<Language, String> {
    Language::find(text)
        .ok_or_else(|| format!("the languages are {}", Language::codes().join(", ")))
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.trim().parse().ok().and_then(Level::new);
    level.ok_or_else(|| format!("the levels are {} to {}", Level::FIRST, Level::LAST))
}

fn seats(text: &str) -> Result<Seats, String> {
    text.trim()
        .parse()
        .ok()
        .and_then(Seats::new)
        .ok_or_else(|| format!("it must be from 1 to {}", Seats::MOST.get()))
}

/// Clap's account of a mistake, without the usage that follows it.
pub fn one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let lines = text
        .lines()
        .map(str::trim)
        .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    format!(
        "{} (see --help)",
        lines
            .join(" ")
            .trim_start_matches("error: ")
            .replace(" tip:", "; tip:")
    )
}
