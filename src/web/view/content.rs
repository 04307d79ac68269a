//! What one screen's script needs, which comes with its HTML.

use serde::Serialize;

use super::shape::Shape;
use super::sketch::Sketch;
use crate::puzzle::{
    Board, BoardChoice, Chapter, Figure, Hole, Jump, Level, Named, Position, Puzzle, notation,
};
use crate::solver::random::Grade;
use crate::web::address::Address;
use crate::words::{Language, tr};

/// A custom board that can be solved. It has a gap, to show what can be drawn.
const RING: &str = "#.xxx#/xxxxxx/xx##xx/xx##xx/xxxxxx/#xxxx#";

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
    /// The editor's first sketch.
    sketch: Option<Sketch>,
    /// What the editor shows once another board is picked.
    presets: Vec<Preset>,
    sheet: Option<Shape>,
    steps: Vec<LineStep>,
}

/// A puzzle as the page draws it.
#[derive(Serialize)]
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    label: String,
    sketch: Sketch,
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
        let tile = |choice: BoardChoice| {
            Tile::new(
                tr!(lang, "board-name", name = choice.name()),
                Address::Board(choice),
                usual(choice),
            )
        };
        let mut tiles: Vec<Tile> = by_size().map(tile).collect();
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
        let preset = |choice: BoardChoice| Preset {
            label: tr!(lang, "board-name", name = choice.name()),
            sketch: Sketch::of(usual(choice)),
        };
        let grade = |grade: &Grade| Choice {
            name: grade.name(),
            label: tr!(lang, "choice-grade", name = grade.name()),
        };
        Self {
            tiles: Figure::ALL.iter().map(tile).collect(),
            grades: Grade::ALL.iter().map(grade).collect(),
            sketch: Some(Sketch::of(puzzle)),
            presets: by_size().map(preset).collect(),
            sheet: Some(Shape::of_sheet()),
            ..Self::default()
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

/// The boards from the smallest up, and a custom one last.
fn by_size() -> impl Iterator<Item = BoardChoice> {
    let mut boards = Board::ALL.to_vec();
    boards.sort_by_key(|board| board.hole_count());
    boards
        .into_iter()
        .map(BoardChoice::Named)
        .chain([BoardChoice::Custom])
}

/// The puzzle that stands for a board.
pub fn usual(choice: BoardChoice) -> Puzzle {
    match choice {
        BoardChoice::Named(board) => Puzzle::new(Position::usual_start(board)),
        BoardChoice::Custom => notation::read_puzzle(RING, choice).expect("the example is a board"),
    }
}
