//! A board for the terminal: a peg is its number in brackets, and an empty hole its number alone.

use std::io::{self, Write};

use crate::puzzle::{Hole, Lattice, Position};

/// Half the width of a hole, in characters.
const HALF_A_HOLE: usize = 3;

const PEG: &str = "\x1b[1;36m";
const MARKED_PEG: &str = "\x1b[1;7;33m";
const EMPTY: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

/// Prints a position, in which the finish has a star and the peg in `marked` stands out.
/// The colours are dropped for a pipe, and with `NO_COLOR`.
pub fn print(position: Position, finish: Option<Hole>, marked: Option<Hole>) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}\n", draw(position, finish, marked))
}

fn draw(position: Position, finish: Option<Hole>, marked: Option<Hole>) -> String {
    let shape = position.board().shape();
    let mut lines: Vec<String> = (0..shape.row_count)
        .map(|row| draw_row(position, row, finish, marked))
        .collect();
    if shape.lattice == Lattice::Square {
        for (number, line) in (1..).zip(&mut lines) {
            *line = format!("{number}{line}");
        }
        let letters = ('a'..).take(shape.column_count as usize);
        let heading: String = letters.map(|letter| format!("   {letter}  ")).collect();
        lines.insert(0, format!(" {}", heading.trim_end()));
    }
    lines.join("\n")
}

fn draw_row(position: Position, row: i8, finish: Option<Hole>, marked: Option<Hole>) -> String {
    let shape = position.board().shape();
    let mut line = String::new();
    let mut width = 0;
    for hole in position.board().row(row) {
        let half_holes = shape.lattice.across(shape.cell(hole)) - shape.across.start();
        let (colour, text) = match position.has_peg(hole) {
            true if marked == Some(hole) => (MARKED_PEG, format!("({hole:>2})")),
            true => (PEG, format!("({hole:>2})")),
            false => (EMPTY, format!(" {hole:>2}")),
        };
        let text = if finish == Some(hole) {
            text + "*"
        } else {
            text
        };
        let gap = half_holes as usize * HALF_A_HOLE + 1 - width;
        line += &format!("{:gap$}{colour}{text}{PLAIN}", "");
        width += gap + text.len();
    }
    line
}
