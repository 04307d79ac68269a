//! Builds the table of pars.

use std::time::{Duration, Instant};

use crate::puzzle::{Board, Figure, Named, Position, Puzzle};
use crate::solver::kernels::par::ShortestLine;
use crate::solver::kernels::{exact, par};
use crate::solver::pars::{BEST, OPEN, PROVED};
use crate::solver::{Answer, Solver};

const HEADING: &str = "# Made by `onepeg book --of pars`: a board, a start, whether par is proved, and a line of that many moves.\n";

/// The most positions in a layer, on the boards where no width that fits in memory would give a proof.
const WIDEST: usize = 1 << 17;
/// The most holes of a board whose every puzzle can be settled. A larger one gets a narrower search for its pars.
const MOST_HOLES_SETTLED: u8 = 37;
/// How long a puzzle of a larger board is searched before it is listed as open.
const TIME_FOR_LARGER: Duration = Duration::from_secs(10);

/// Builds the table's file for these boards. `report` gets each entry as it is found.
pub fn build(boards: &[Board], mut report: impl FnMut(&str)) -> String {
    let solver = Solver::new();
    let mut table = String::from(HEADING);
    for puzzle in boards.iter().flat_map(|&board| distinct_puzzles(board)) {
        if let Some(entry) = entry(puzzle, &solver) {
            report(&entry);
            table += &(entry + "\n");
        }
    }
    table
}

/// A puzzle's line in the table, or `None` if it cannot be solved.
fn entry(puzzle: Puzzle, solver: &Solver) -> Option<String> {
    let board = puzzle.start.board();
    let (time, widest) = match board.hole_count() {
        _ if exact::suits(board) => (Duration::from_hours(1), usize::MAX),
        ..=MOST_HOLES_SETTLED => (Duration::from_hours(1), WIDEST),
        _ => (TIME_FOR_LARGER, WIDEST / 8),
    };
    let name = format!("{} {}", board.name(), puzzle.start.start_name());
    let ShortestLine { par, jumps } = match solver.search_for_win(puzzle, Instant::now() + time) {
        Answer::Yes(jumps) => par::shorten(puzzle, jumps, widest, None),
        Answer::No => return None,
        Answer::Unsure => return Some(format!("{name} {OPEN} {}", puzzle.finish?)),
    };
    let jumps: Vec<String> = jumps
        .iter()
        .map(|jump| format!("{}-{}", jump.from, jump.to))
        .collect();
    let proof = if par.is_exact { PROVED } else { BEST };
    Some(format!("{name} {proof} {}", jumps.join(" ")))
}

/// Each start with each finish, less their mirror images.
pub(in crate::solver) fn distinct_puzzles(board: Board) -> Vec<Puzzle> {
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
                .any(|symmetry| puzzles.contains(&puzzle.image(&symmetry)))
            {
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::pars;

    #[test]
    fn the_small_triangles_entries_are_built_again_with_the_pars_that_are_shipped() {
        let solver = Solver::new();
        for puzzle in distinct_puzzles(Board::TRIANGLE)
            .into_iter()
            .chain(distinct_puzzles(Board::TRIANGLE21))
        {
            let built = entry(puzzle, &solver).map(|entry| match pars::read_entry(&entry) {
                Some(pars::Entry::Solved(puzzle, line)) => (puzzle, line),
                _ => panic!("{entry}"),
            });
            let shipped = pars::shortest_line(puzzle).map(|line| (puzzle, line.par));
            assert_eq!(built.map(|(puzzle, line)| (puzzle, line.par)), shipped);
        }
    }
}
