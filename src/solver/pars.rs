//! The par of every start with one empty hole, and of every figure, for each finish. Finding one takes up to a minute.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::kernels::par::ShortestLine;
use crate::puzzle::{Board, Hole, Named, Par, Pars, Position, Puzzle, count_moves, data};

const TABLE: &str = include_str!("../../assets/pars.txt");
pub(super) const PROVED: &str = "proved";
pub(super) const BEST: &str = "best";

/// Whether the table covers this start. One that is covered and is not listed cannot be solved.
pub fn covers(start: Position) -> bool {
    start.is_classic()
}

pub fn shortest_line(puzzle: Puzzle) -> Option<&'static ShortestLine> {
    static LINES: LazyLock<HashMap<Puzzle, ShortestLine>> = LazyLock::new(read_table);
    LINES.get(&puzzle)
}

/// A puzzle's listed pars. Both are `None` for a puzzle that the table lacks.
pub fn of(puzzle: Puzzle) -> Pars {
    let par = |puzzle| Some(shortest_line(puzzle)?.par);
    Pars {
        usual: par(puzzle),
        to_centre: puzzle.to_centre().and_then(par),
    }
}

/// The empty holes from whose start this finish can be reached. With no finish, any last hole will do.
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

/// Every hole in which the last peg can end. The start must be one that the table covers.
pub fn finishes(start: Position) -> Vec<Hole> {
    let is_reached = |&hole: &Hole| {
        shortest_line(Puzzle {
            start,
            finish: Some(hole),
        })
        .is_some()
    };
    start.board().holes().filter(is_reached).collect()
}

fn read_table() -> HashMap<Puzzle, ShortestLine> {
    let mut lines: HashMap<Puzzle, ShortestLine> = HashMap::new();
    for (puzzle, line) in data::entries(TABLE, read_entry) {
        for symmetry in puzzle.start.board().symmetries() {
            let line = ShortestLine {
                par: line.par,
                jumps: line
                    .jumps
                    .iter()
                    .map(|jump| jump.image(&symmetry))
                    .collect(),
            };
            let puzzle = puzzle.image(&symmetry);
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

pub(super) fn read_entry(entry: &str) -> Option<(Puzzle, ShortestLine)> {
    let mut words = entry.split(' ');
    let board = Board::named(words.next()?)?;
    let start = Position::named_start(board, words.next()?)?;
    let is_exact = match words.next()? {
        PROVED => true,
        BEST => false,
        _ => return None,
    };
    let jumps = data::jumps(board, words)?;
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
