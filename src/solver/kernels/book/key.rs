//! One number for a position and all its mirror images.

use crate::puzzle::{Board, Position, Symmetry};
use crate::solver::kernels::grid::{self, Bits, ByBytes, Grid};

/// The most holes of a board that has a book.
const MOST_HOLES: usize = 37;
const SYMMETRIES: usize = 8;

/// The [`Position::bits`] of the canonical image.
pub type Key = u64;
/// A key's place among all keys, sorted by their number of pegs first. Ranks lie closer together
/// than keys do, so their gaps take fewer bytes.
pub type Rank = u64;

pub struct Keys {
    holes: usize,
    /// For each row and each way to fill it, those pegs under every symmetry.
    images: Box<ByBytes<[Key; SYMMETRIES]>>,
    /// The binomial coefficients: `choose[n][k]` is the number of ways to pick `k` of `n`.
    choose: [[u64; MOST_HOLES + 1]; MOST_HOLES + 1],
}

impl Keys {
    /// The keys of a square board of up to seven by seven.
    pub fn new(board: Board) -> Self {
        let mut images = Box::new([[[0; SYMMETRIES]; _]; _]);
        for hole in board.holes() {
            let image = |symmetry: Symmetry| Position::new(board, [symmetry[hole.index()]]).bits();
            for keys in Grid::of(board).fillings_with(&mut images, hole) {
                keys.iter_mut()
                    .zip(board.symmetries())
                    .for_each(|(key, symmetry)| *key |= image(symmetry));
            }
        }
        let mut choose = [[0; MOST_HOLES + 1]; MOST_HOLES + 1];
        for n in 0..=MOST_HOLES {
            choose[n][0] = 1;
            for k in 1..=n {
                choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
            }
        }
        Self {
            holes: board.hole_count().into(),
            images,
            choose,
        }
    }

    pub fn key(&self, pegs: Bits) -> Key {
        let mut keys = [0; SYMMETRIES];
        for images in grid::entries(&self.images, pegs) {
            keys.iter_mut()
                .zip(images)
                .for_each(|(key, part)| *key |= part);
        }
        keys.into_iter().fold(Key::MAX, Key::min)
    }

    pub fn rank(&self, mut key: Key) -> Rank {
        let mut rank = 0;
        let mut count = 0;
        while key != 0 {
            rank += self.choose[self.holes][count];
            count += 1;
            rank += self.choose[key.trailing_zeros() as usize][count];
            key &= key - 1;
        }
        rank
    }

    /// The inverse of [`Self::rank`].
    #[cfg(test)]
    pub fn key_at(&self, mut rank: Rank) -> Key {
        let mut count = 0;
        while rank >= self.choose[self.holes][count] {
            rank -= self.choose[self.holes][count];
            count += 1;
        }
        let mut key = 0;
        for bit in (0..self.holes).rev() {
            if count > 0 && rank >= self.choose[bit][count] {
                rank -= self.choose[bit][count];
                count -= 1;
                key |= 1 << bit;
            }
        }
        key
    }
}
