//! What one screen's script needs, which comes with its HTML.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Board, Chapter, Figure, Hole, Jump, Level, Named, Position, Puzzle};
use crate::solver::random::Grade;
use crate::web::address::Address;
use crate::words::{Language, tr};

/// Each screen fills in its own fields.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Content {
    /// The puzzle that the screen opens on.
    puzzle: Option<Pegs>,
    chapters: Vec<ListedChapter>,
    /// The boards, or one board's figures.
    tiles: Vec<Tile>,
    grades: Vec<Choice>,
    steps: Vec<LineStep>,
}

/// A puzzle as the page draws and edits it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pegs {
    board: Board,
    pegs: Vec<Hole>,
    finish: Option<Hole>,
}

/// A picture that leads somewhere.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    label: String,
    path: String,
    puzzle: Pegs,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedChapter {
    name: String,
    levels: Vec<Tile>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    pub name: &'static str,
    pub label: String,
}

/// One position of a line that was sent.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineStep {
    pegs: Vec<Hole>,
    last: Option<Jump>,
    caption: String,
    /// Where to play on from here, if a jump is left.
    path: Option<String>,
    /// Whether the puzzle is solved here.
    #[serde(rename = "isSolved")]
    is_solved: bool,
}

impl Pegs {
    pub fn of(Puzzle { start, finish }: Puzzle) -> Self {
        Self {
            board: start.board(),
            pegs: start.pegs().collect(),
            finish,
        }
    }

    /// The puzzle, or else the first hole that its board does not have.
    pub fn puzzle(&self) -> Result<Puzzle, (Board, Hole)> {
        let mut holes = self.pegs.iter().chain(&self.finish);
        match holes.find(|hole| self.board.hole(hole.number()).is_none()) {
            Some(&missing) => Err((self.board, missing)),
            None => Ok(Puzzle {
                start: Position::new(self.board, self.pegs.iter().copied()),
                finish: self.finish,
            }),
        }
    }
}

impl Tile {
    fn new(label: String, address: Address, puzzle: Puzzle) -> Self {
        Self {
            label,
            path: address.to_string(),
            puzzle: Pegs::of(puzzle),
        }
    }
}

impl Content {
    pub fn of_puzzle(puzzle: Puzzle) -> Self {
        Self {
            puzzle: Some(Pegs::of(puzzle)),
            ..Self::default()
        }
    }

    pub fn of_levels(lang: Language) -> Self {
        let tile =
            |level: Level| Tile::new(lang.level(level), Address::Level(level), level.puzzle());
        let chapter = |&chapter: &Chapter| ListedChapter {
            name: lang.chapter(chapter),
            levels: chapter.levels().map(tile).collect(),
        };
        Self {
            chapters: Chapter::ALL.iter().map(chapter).collect(),
            ..Self::default()
        }
    }

    pub fn of_boards(lang: Language) -> Self {
        let usual = |board| Puzzle::new(Position::usual_start(board));
        let mut boards = Board::ALL.to_vec();
        boards.sort_by_key(|board| board.hole_count());
        let tile = |board| Tile::new(lang.board(board), Address::Board(board), usual(board));
        let mut tiles: Vec<Tile> = boards.into_iter().map(tile).collect();
        let example = Puzzle::new(Figure::Fireplace.position());
        tiles.push(Tile::new(
            tr!(lang, "page-own-pegs"),
            Address::Editor(example),
            example,
        ));
        Self {
            tiles,
            ..Self::default()
        }
    }

    pub fn of_editor(lang: Language, puzzle: Puzzle) -> Self {
        let tile = |&figure: &Figure| {
            let puzzle = Puzzle::new(figure.position());
            Tile::new(
                tr!(lang, "choice-figure", name = figure.name()),
                Address::Puzzle(puzzle),
                puzzle,
            )
        };
        let grade = |grade: &Grade| Choice {
            name: grade.name(),
            label: tr!(lang, "choice-grade", name = grade.name()),
        };
        Self {
            tiles: Figure::ALL.iter().map(tile).collect(),
            grades: Grade::ALL.iter().map(grade).collect(),
            ..Self::of_puzzle(puzzle)
        }
    }

    pub fn of_line(lang: Language, puzzle: Puzzle, jumps: &[Jump]) -> Self {
        let step = |number: usize| {
            let rest = puzzle.after(jumps[..number].iter().copied());
            let last = jumps[..number].last().copied();
            LineStep {
                pegs: rest.start.pegs().collect(),
                last,
                caption: match last {
                    None => tr!(lang, "follow-start", pegs = rest.start.peg_count()),
                    Some(jump) => tr!(
                        lang,
                        "web-step",
                        number = number,
                        total = jumps.len(),
                        jump = lang.jump(jump)
                    ),
                },
                path: (!rest.start.is_finished()).then(|| rest.path()),
                is_solved: puzzle.is_solved(rest.start),
            }
        };
        Self {
            steps: (0..=jumps.len()).map(step).collect(),
            ..Self::of_puzzle(puzzle)
        }
    }
}
