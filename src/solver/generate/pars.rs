//! Builds the table of pars.

use std::fmt::Write;
use std::time::{Duration, Instant};

use crate::puzzle::{Board, Figure, Named, Position, Puzzle};
use crate::solver::kernels::par::ShortestLine;
use crate::solver::kernels::{exact, par};
use crate::solver::pars::PROVED;
use crate::solver::{Answer, Solver};

const HEADING: &str = "# Made by `onepeg book --of pars`: a board, a start, whether par is proved, and a line of that many moves.\n";

/// On the boards where no width that fits in memory would give a proof.
const WIDEST: usize = 1 << 17;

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
                .iter()
                .any(|symmetry| puzzles.contains(&puzzle.image(symmetry)))
            {
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}
