//! A board for the terminal: a peg is its number in brackets, and an empty hole its number alone.

use crate::puzzle::{Cell, Lattice, Position};

const CELL_WIDTH: usize = 6;

pub fn draw(position: Position) -> String {
    let (board, size) = (position.board(), position.board().row_count());
    let cell = |cell: Cell| match board.hole_at(cell) {
        Some(hole) if position.has_peg(hole) => format!(" ({:>2}) ", hole.number()),
        Some(hole) => format!("  {:>2}  ", hole.number()),
        None => " ".repeat(CELL_WIDTH),
    };
    let mut lines = Vec::new();
    if board.lattice() == Lattice::Square {
        lines.push(
            ('a'..)
                .take(size as usize)
                .fold(String::from(" "), |line, letter| {
                    format!("{line}   {letter}  ")
                }),
        );
    }
    for row in 0..size {
        let margin = match board.lattice() {
            Lattice::Square => (row + 1).to_string(),
            Lattice::Triangular => " ".repeat((size - 1 - row) as usize * CELL_WIDTH / 2),
        };
        lines.push(
            margin
                + &(0..size)
                    .map(|column| cell(Cell::new(row, column)))
                    .collect::<String>(),
        );
    }
    lines
        .iter()
        .map(|line| line.trim_end())
        .collect::<Vec<_>>()
        .join("\n")
}
