//! A position in words, for where there is no picture.

use crate::puzzle::{Hole, Position};
use crate::words::{Language, tr};

/// A position in words, a line for each row.
pub fn rows_in_words(lang: Language, position: Position) -> Vec<String> {
    let describe = |hole: Hole| {
        if position.has_peg(hole) {
            tr!(lang, "text-peg", hole = hole)
        } else {
            tr!(lang, "text-empty", hole = hole)
        }
    };
    let board = position.board();
    let row = |row| {
        tr!(
            lang,
            "text-row",
            number = row + 1,
            holes = lang.list(board.row(row).map(describe))
        )
    };
    (0..board.row_count()).map(row).collect()
}
