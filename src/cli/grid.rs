//! A board for the terminal: a peg is its number in brackets, and an empty hole its number alone.

use crate::puzzle::{Lattice, Position};

/// In characters.
const HALF_A_HOLE: usize = 3;

pub fn draw(position: Position) -> String {
    let shape = position.board().shape();
    let mut lines: Vec<String> = (0..shape.row_count)
        .map(|row| draw_row(position, row))
        .collect();
    if shape.lattice == Lattice::Square {
        for (number, line) in (1..).zip(&mut lines) {
            *line = format!("{number}{line}");
        }
        let letters = ('a'..).take(shape.column_count as usize);
        let heading: String = letters.map(|letter| format!("   {letter}  ")).collect();
        lines.insert(0, format!(" {heading}"));
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}

fn draw_row(position: Position, row: i8) -> String {
    let shape = position.board().shape();
    let mut line = String::new();
    for hole in position.board().row(row) {
        let half_holes = shape.lattice.across(shape.cell(hole)) - shape.across.start();
        let indent = half_holes as usize * HALF_A_HOLE;
        line = if position.has_peg(hole) {
            format!("{line:indent$} ({hole:>2}) ")
        } else {
            format!("{line:indent$}  {hole:>2}  ")
        };
    }
    line
}
