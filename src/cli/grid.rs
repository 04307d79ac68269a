//! A board for the terminal: a peg is its number in brackets, and an empty hole its number alone.

use std::io::{self, Write};

use crate::puzzle::{Block, Explanation, Hole, Lattice, Position};

/// Half the width of a hole, in characters.
const HALF_A_HOLE: usize = 3;

const PEG: &str = "\x1b[1;36m";
const MARKED_PEG: &str = "\x1b[1;7;33m";
const EMPTY: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

/// What a board points out.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    /// It has a star.
    pub finish: Option<Hole>,
    /// It stands out in colour.
    pub peg: Option<Hole>,
    /// Its holes have an exclamation mark.
    pub explanation: Option<Explanation>,
    /// Its pegs have square brackets.
    pub block: Option<Block>,
}

/// Prints a position. The colours are dropped for a pipe, and with `NO_COLOR`.
pub fn print(position: Position, marks: Marks) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}\n", draw(position, marks))
}

fn draw(position: Position, marks: Marks) -> String {
    let shape = position.board().shape();
    let mut lines: Vec<String> = (0..shape.row_count)
        .map(|row| draw_row(position, row, marks))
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

fn draw_row(position: Position, row: i8, marks: Marks) -> String {
    let shape = position.board().shape();
    let mut line = String::new();
    let mut width = 0;
    for hole in position.board().row(row) {
        let half_holes = shape.lattice.across(shape.cell(hole)) - shape.across.start();
        let is_in_block = marks.block.is_some_and(|block| block.pegs.has_peg(hole));
        let peg = if is_in_block {
            format!("[{hole:>2}]")
        } else {
            format!("({hole:>2})")
        };
        let (colour, mut text) = match position.has_peg(hole) {
            true if marks.peg == Some(hole) => (MARKED_PEG, peg),
            true => (PEG, peg),
            false => (EMPTY, format!(" {hole:>2}")),
        };
        text.extend((marks.finish == Some(hole)).then_some('*'));
        let is_explained = marks
            .explanation
            .is_some_and(|explanation| explanation.marked.has_peg(hole));
        text.extend(is_explained.then_some('!'));
        let gap = half_holes as usize * HALF_A_HOLE + 1 - width;
        line += &format!("{:gap$}{colour}{text}{PLAIN}", "");
        width += gap + text.len();
    }
    line
}
