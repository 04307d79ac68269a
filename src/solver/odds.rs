//! Sums over every way that a game can go. They visit all that a position can reach, so they suit
//! the triangles and small English positions only.

use std::collections::HashMap;

use super::grid::{Bits, Grid};
use crate::puzzle::{Goal, Position};

const MOST_HOLES_COUNTED: u8 = 21;

/// For each legal jump, the number of ways to one peg after it.
/// `None` on a board that is too large.
pub fn winning_lines(position: Position) -> Option<Vec<u64>> {
    if position.board().hole_count() > MOST_HOLES_COUNTED {
        return None;
    }
    let grid = Grid::of(position.board());
    let mut known = HashMap::new();
    let lines = |jump| {
        fold(
            grid,
            grid.bits(position.after(jump)),
            &mut known,
            |sum: u64, _| sum,
        )
    };
    Some(position.jumps().map(lines).collect())
}

/// The chance of ending with one peg when every jump is picked at random from the legal ones.
pub(super) fn chance_of_winning(position: Position) -> f64 {
    let grid = Grid::of(position.board());
    fold(
        grid,
        grid.bits(position),
        &mut HashMap::new(),
        |sum: f64, jumps| sum / f64::from(jumps),
    )
}

/// One for a win, zero for any other end, and else `combine` of the children's sum and their
/// number.
fn fold<T>(grid: &Grid, pegs: Bits, known: &mut HashMap<Bits, T>, combine: fn(T, u8) -> T) -> T
where
    T: Copy + From<u8> + std::ops::AddAssign,
{
    if let Some(&value) = known.get(&pegs) {
        return value;
    }
    let mut sum = T::from(0);
    let mut jumps = 0;
    grid.children(pegs, |child| {
        sum += fold(grid, child, known, combine);
        jumps += 1;
    });
    let value = if jumps == 0 {
        T::from(u8::from(
            pegs.count_ones() == u32::from(Goal::OnePeg.pegs_left()),
        ))
    } else {
        combine(sum, jumps)
    };
    known.insert(pegs, value);
    value
}
