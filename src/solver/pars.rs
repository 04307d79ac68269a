//! The par of every start with one empty hole, and of every figure, for each finish. Finding one takes up to a minute.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::par::{self, ShortestLine};
use super::{Answer, Finishes, Solver, exact};
use crate::puzzle::{Board, Figure, Hole, Jump, Named, Par, Pars, Position, Puzzle, count_moves};

const TABLE: &str = include_str!("../../assets/pars.txt");
const HEADING: &str = "# Made by `onepeg book --of pars`: a board, a start, whether par is proved, and a line of that many moves.\n";
const PROVED: &str = "proved";
/// On the boards where no width that fits in memory would give a proof.
const WIDEST: usize = 1 << 17;

/// A start that is covered and is not in the table cannot be solved.
pub fn covers(start: Position) -> bool {
    start.only_empty_hole().is_some() || Figure::of(start).is_some()
}

pub fn shortest_line(puzzle: Puzzle) -> Option<&'static ShortestLine> {
    static LINES: LazyLock<HashMap<Puzzle, ShortestLine>> = LazyLock::new(read_table);
    LINES.get(&puzzle)
}

/// Both are `None` for a puzzle that the table lacks.
pub fn of(puzzle: Puzzle) -> Pars {
    let par = |puzzle| Some(shortest_line(puzzle)?.par);
    Pars {
        usual: par(puzzle),
        to_centre: puzzle.to_centre().and_then(par),
    }
}

/// Those from which this finish can be reached, or any if there is none.
pub fn solvable_empty_holes(board: Board, finish: Option<Hole>) -> Vec<Hole> {
    let is_solvable = |&empty: &Hole| {
        shortest_line(Puzzle {
            start: Position::start(board, empty),
            finish,
        })
        .is_some()
    };
    board.holes().filter(is_solvable).collect()
}

/// The start must be one that the table covers.
pub fn finishes(start: Position) -> Finishes {
    let is_reached = |&hole: &Hole| {
        shortest_line(Puzzle {
            start,
            finish: Some(hole),
        })
        .is_some()
    };
    Finishes {
        found: start.board().holes().filter(is_reached).collect(),
        are_all: true,
    }
}

fn read_table() -> HashMap<Puzzle, ShortestLine> {
    let mut lines: HashMap<Puzzle, ShortestLine> = HashMap::new();
    for (puzzle, line) in TABLE.lines().filter_map(read_entry) {
        for symmetry in puzzle.start.board().symmetries() {
            let image = |hole: Hole| symmetry[hole.index()];
            let jump = |jump: &Jump| Jump {
                from: image(jump.from),
                over: image(jump.over),
                to: image(jump.to),
            };
            let line = ShortestLine {
                par: line.par,
                jumps: line.jumps.iter().map(jump).collect(),
            };
            let puzzle = puzzle.image(symmetry);
            let anywhere = lines
                .entry(Puzzle::new(puzzle.start))
                .or_insert_with(|| line.clone());
            let is_exact = anywhere.par.is_exact && line.par.is_exact;
            if line.par.moves < anywhere.par.moves {
                anywhere.clone_from(&line);
            }
            anywhere.par.is_exact = is_exact;
            lines.entry(puzzle).or_insert(line);
        }
    }
    lines
}

fn read_entry(entry: &str) -> Option<(Puzzle, ShortestLine)> {
    let mut words = entry.split(' ');
    let board = Board::named(words.next()?)?;
    let start = Position::named_start(board, words.next()?)?;
    let is_exact = words.next()? == PROVED;
    let jump = |word: &str| {
        let (from, to) = word.split_once('-')?;
        board.jump(from.parse::<u8>().ok()?, to.parse::<u8>().ok()?)
    };
    let jumps: Vec<Jump> = words.map(jump).collect::<Option<_>>()?;
    let par = Par {
        moves: count_moves(&jumps),
        is_exact,
    };
    Some((
        Puzzle {
            start,
            finish: Some(jumps.last()?.to),
        },
        ShortestLine { par, jumps },
    ))
}

/// The table's file. `report` gets each entry as it is found.
pub fn build(mut report: impl FnMut(&str)) -> String {
    let solver = Solver::new();
    let mut table = String::from(HEADING);
    for puzzle in Board::ALL.iter().flat_map(|&board| distinct_puzzles(board)) {
        let board = puzzle.start.board();
        let answer = solver.search_for_win(puzzle, Instant::now() + Duration::from_hours(1));
        assert!(answer.is_proved(), "{puzzle:?}");
        let Answer::Yes(line) = answer else {
            continue;
        };
        let widest = if exact::suits(board) {
            usize::MAX
        } else {
            WIDEST
        };
        let ShortestLine { par, jumps } = par::shorten(puzzle, line, widest, None);
        let mut entry = format!(
            "{} {} {}",
            board.name(),
            puzzle.start.start_name(),
            if par.is_exact { PROVED } else { "best" }
        );
        for jump in jumps {
            let _ = write!(entry, " {}-{}", jump.from, jump.to);
        }
        report(&entry);
        table += &(entry + "\n");
    }
    table
}

/// Each start with each finish, less their mirror images.
pub(super) fn distinct_puzzles(board: Board) -> Vec<Puzzle> {
    let figures = Figure::ALL
        .iter()
        .map(|figure| figure.position())
        .filter(|start| start.board() == board);
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for start in board
        .holes()
        .map(|empty| Position::start(board, empty))
        .chain(figures)
    {
        for puzzle in board.holes().map(|hole| Puzzle {
            start,
            finish: Some(hole),
        }) {
            if !board
                .symmetries()
                .iter()
                .any(|symmetry| puzzles.contains(&puzzle.image(symmetry)))
            {
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}
