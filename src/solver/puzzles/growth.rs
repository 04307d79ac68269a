//! Growing a puzzle at random. The daily depends on every number here, so none of it may change.

use crate::puzzle::{Board, Position};
use crate::solver::kernels::mix;

/// Grows a start by taking jumps back from a last peg, so it can always be solved.
pub fn grow(board: Board, pegs: u8, random: &mut Random) -> Option<Position> {
    let mut position = Position::new(
        board,
        board.hole(random.next() % u64::from(board.hole_count()) + 1),
    );
    while position.peg_count() < pegs {
        let earlier: Vec<Position> = position.predecessors().collect();
        position = earlier[random.next().checked_rem(earlier.len() as u64)? as usize];
    }
    Some(position)
}

/// SplitMix64, written out because a crate's numbers may change between its versions.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }
}
