//! Sums over every way that a game can go. They visit all that a position can reach, so they suit
//! the triangles and small English positions only.

use std::collections::HashMap;

use crate::puzzle::Puzzle;
use crate::solver::kernels::aim::Aim;
use crate::solver::kernels::grid::Bits;

const MOST_HOLES_COUNTED: u8 = 21;

/// For each legal jump, the number of ways to the goal after it.
/// `None` on a board that is too large.
pub fn winning_lines(puzzle: Puzzle) -> Option<Vec<u64>> {
    let position = puzzle.start;
    if position.board().hole_count() > MOST_HOLES_COUNTED {
        return None;
    }
    let aim = Aim::of(puzzle);
    let mut known = HashMap::new();
    let lines = |jump| {
        fold(
            &aim,
            aim.grid.bits(position.after(jump)),
            &mut known,
            |sum: u64, _| sum,
        )
    };
    Some(position.jumps().map(lines).collect())
}

/// The chance of solving a puzzle when every jump is picked at random from the legal ones.
pub fn chance_of_winning(puzzle: Puzzle) -> f64 {
    let aim = Aim::of(puzzle);
    fold(
        &aim,
        aim.grid.bits(puzzle.start),
        &mut HashMap::new(),
        |sum: f64, jumps| sum / f64::from(jumps),
    )
}

/// A puzzle's odds: random play wins one game in this many.
pub fn one_in(puzzle: Puzzle) -> u32 {
    chance_of_winning(puzzle).recip().round() as u32
}

/// A position's value, summed over every way that the game can go on.
/// It is one for a win, zero for any other end, and else `combine` of the children's sum and their number.
fn fold<T>(aim: &Aim, pegs: Bits, known: &mut HashMap<Bits, T>, combine: fn(T, u8) -> T) -> T
where
    T: Copy + From<u8> + std::ops::AddAssign,
{
    if !aim.may_be_met(pegs) {
        return T::from(0);
    }
    if let Some(&value) = known.get(&pegs) {
        return value;
    }
    let mut sum = T::from(0);
    let mut jumps = 0;
    aim.grid.children(pegs, |child| {
        sum += fold(aim, child, known, combine);
        jumps += 1;
    });
    let value = if jumps == 0 {
        T::from(u8::from(aim.is_met(pegs)))
    } else {
        combine(sum, jumps)
    };
    known.insert(pegs, value);
    value
}
