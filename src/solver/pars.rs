//! The par of every start with one empty hole, and of every figure, for each finish. Finding one takes up to a minute.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::kernels::par::ShortestLine;
use crate::puzzle::{Board, Hole, Named, Par, Pars, Position, Puzzle, count_moves, data};

const TABLE: &str = include_str!("../../assets/pars.txt");
pub(super) const PROVED: &str = "proved";
pub(super) const BEST: &str = "best";
/// The word for a puzzle that was neither solved nor proved lost.
pub(super) const OPEN: &str = "open";

static PARS: LazyLock<Table> = LazyLock::new(read_table);

struct Table {
    lines: HashMap<Puzzle, ShortestLine>,
    open: HashSet<Puzzle>,
}

pub(super) enum Entry {
    Solved(Puzzle, ShortestLine),
    Open(Puzzle),
}

/// Whether the table settles this puzzle. One that it settles and has no line for cannot be solved.
pub fn covers(puzzle: Puzzle) -> bool {
    puzzle.start.is_classic() && (PARS.lines.contains_key(&puzzle) || !PARS.open.contains(&puzzle))
}

pub fn shortest_line(puzzle: Puzzle) -> Option<&'static ShortestLine> {
    PARS.lines.get(&puzzle)
}

/// Whether the table has it that this puzzle cannot be solved.
pub fn is_lost(puzzle: Puzzle) -> bool {
    covers(puzzle) && shortest_line(puzzle).is_none()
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

/// Every hole in which the table has the last peg end.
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

fn read_table() -> Table {
    let mut open = HashSet::new();
    let mut lines: HashMap<Puzzle, ShortestLine> = HashMap::new();
    for entry in data::entries(TABLE, read_entry) {
        let (puzzle, line) = match entry {
            Entry::Solved(puzzle, line) => (puzzle, line),
            Entry::Open(puzzle) => {
                let images = puzzle
                    .start
                    .board()
                    .symmetries()
                    .map(|symmetry| puzzle.image(&symmetry));
                open.extend(images.flat_map(|image| [image, Puzzle::new(image.start)]));
                continue;
            }
        };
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
    // A finish that is open could have a shorter line than any other.
    for (_, line) in lines.iter_mut().filter(|(puzzle, _)| open.contains(puzzle)) {
        line.par.is_exact = false;
    }
    Table { lines, open }
}

pub(super) fn read_entry(entry: &str) -> Option<Entry> {
    let mut words = entry.split(' ');
    let board = Board::named(words.next()?)?;
    let start = Position::named_start(board, words.next()?)?;
    let is_exact = match words.next()? {
        PROVED => true,
        BEST => false,
        OPEN => {
            let finish = Some(board.hole(words.next()?.parse::<u8>().ok()?)?);
            return Some(Entry::Open(Puzzle { start, finish }));
        }
        _ => return None,
    };
    let jumps = data::jumps(board, words)?;
    let par = Par {
        moves: count_moves(&jumps),
        is_exact,
    };
    Some(Entry::Solved(
        Puzzle {
            start,
            finish: Some(jumps.last()?.to),
        },
        ShortestLine { par, jumps },
    ))
}
