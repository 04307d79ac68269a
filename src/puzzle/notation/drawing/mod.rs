//! Positions as people draw them: rows of signs, one for each hole, perhaps in a padded grid.
//!
//! The board's shape tells which signs are holes. Only then is it asked what they mean.

mod layout;
mod rows;
mod signs;

use super::BadPosition;
use crate::puzzle::{Board, Named, Position};
use layout::Fit;
use rows::{Dashes, Rows};

/// The most kinds of sign in a drawing: a peg, a hole, padding, and two more that mark a jump.
const MOST_SIGNS: usize = 5;
const USUAL_SIDE: i8 = 7;

/// Whether the text is meant as a drawing, and not as a list of holes.
pub(super) fn looks_drawn(text: &str, board: Board) -> bool {
    let all = Rows::read(text, Dashes::AreLines).0.concat();
    let is_long =
        3 * (all.len() + text.matches('-').count()) >= 2 * usize::from(board.hole_count());
    // `0` and `100` are likelier to be holes that do not exist.
    let is_plain =
        (all.len() > 3 || text.contains('/')) && all.iter().all(|&sign| signs::is_usual(sign));

    signs::distinct(&all).len() <= MOST_SIGNS && (is_long || is_plain)
}

pub(super) fn read(text: &str, board: Board) -> Result<Position, BadPosition> {
    let readings = [Dashes::AreSigns, Dashes::AreLines].map(|dashes| Rows::read(text, dashes));
    let fit_without_margin = |board| {
        readings
            .iter()
            .find_map(|rows| layout::fit(rows, board, false))
    };
    let Fit { signs, padding } = match fit_without_margin(board) {
        Some(fit) => fit,
        None => {
            let with_margin = readings
                .iter()
                .find_map(|rows| layout::fit(rows, board, true));
            // The rim of a larger board could pass for a margin. But a margin round seven by seven is so usual,
            // that a board which is larger still has to show its outline.
            let is_drawn = |other: &Board| {
                fit_without_margin(*other).is_some_and(|Fit { signs, padding }| {
                    let shows_outline = padding.is_none_or(|padding| !signs.contains(&padding));
                    with_margin.is_none() || other.row_count() <= USUAL_SIDE || shows_outline
                })
            };
            if let Some(other) = Board::ALL.iter().copied().find(is_drawn) {
                return Err(BadPosition::OtherBoard(other));
            }
            with_margin.ok_or_else(|| layout::misfit(&readings, board))?
        }
    };
    let pegs = signs::pegs_among(&signs, padding)?;
    Ok(Position::new(
        board,
        board
            .holes()
            .filter(|hole| pegs.contains(&signs[hole.index()])),
    ))
}

#[cfg(test)]
mod tests;
