//! Jumps as values: in the database, in the export and in an autocomplete's choices.
//! These forms are the same in every language and every release, and [`super::read`] reads them.

use crate::puzzle::{Jump, Puzzle, moves};

/// Writes jumps in the short form: `4 over 2, 6 over 5`.
pub fn record(jumps: impl IntoIterator<Item = Jump>) -> String {
    joined(jumps, |Jump { from, over, .. }| {
        format!("{from} over {over}")
    })
}

/// Writes jumps with their landings: `4 over 2 into 1, 6 over 5 into 4`.
pub fn in_full(jumps: impl IntoIterator<Item = Jump>) -> String {
    joined(jumps, |Jump { from, over, to }| {
        format!("{from} over {over} into {to}")
    })
}

/// Writes a line as its moves, each with the holes that its peg visits: `4-1-6, 7-2`.
pub fn as_moves(jumps: &[Jump]) -> String {
    let write = |run: &[Jump]| {
        let landings: String = run.iter().map(|jump| format!("-{}", jump.to)).collect();
        format!("{}{landings}", run[0].from)
    };
    moves(jumps).map(write).collect::<Vec<_>>().join(", ")
}

/// The path of the link to a line of a puzzle: `/p/CODE?moves=4-1,6-4`.
pub fn solution_path(puzzle: Puzzle, jumps: impl IntoIterator<Item = Jump>) -> String {
    let ends = joined(jumps, |Jump { from, to, .. }| format!("{from}-{to}"));
    format!("{}?moves={}", puzzle.path(), ends.replace(' ', ""))
}

fn joined(jumps: impl IntoIterator<Item = Jump>, write: fn(Jump) -> String) -> String {
    let written: Vec<String> = jumps.into_iter().map(write).collect();
    written.join(", ")
}
