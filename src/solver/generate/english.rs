//! Builds the book. It lists every position that a game can reach, then works back from the last
//! peg, finding each position's fewest pegs and what the search would cost. Whatever costs too much
//! is booked, which makes it free for the positions before it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use super::Progress;
use crate::puzzle::{Figure, Named, Position};
use crate::solver::kernels::book::key::{Key, Keys};
use crate::solver::kernels::book::{BOARD, FEWEST_PEGS_BOOKED, LARGEST_VALUE, encode};
use crate::solver::kernels::endings::Endings;
use crate::solver::kernels::grid::Grid;
use crate::solver::kernels::mix;
use crate::solver::kernels::search::NO_CEILING;

/// A position is booked when its search would visit about this many others.
/// Lower is faster and larger.
const COSTLY: f32 = 20_000.0;
/// The ceilings under which a search's cost is estimated.
/// It costs much the same under every ceiling above 3, where the pagodas no longer cut it short.
const CEILINGS: [u8; 3] = [2, 3, NO_CEILING];

/// Builds the book's file.
pub fn build(mut report: impl FnMut(Progress)) -> Vec<u8> {
    let keys = Keys::new(BOARD);
    let mut set = KeySet::new();
    let mut entries = Vec::new();
    let mut below = Vec::new();
    for (count, level) in (1..).zip(reachable(&keys, &mut set)) {
        let solved: Vec<Solved> = in_parallel(&level, |chunk| {
            let mut children = Vec::new();
            chunk
                .iter()
                .map(|&key| {
                    solve(key, count, &keys, &mut children, |key| {
                        &below[set.index(key)]
                    })
                })
                .collect()
        });
        let before = entries.len();
        let booked = level
            .iter()
            .zip(&solved)
            .filter(|(_, solved)| solved.is_booked);
        entries.extend(booked.map(|(&key, solved)| (keys.rank(key), solved.fewest)));
        report(Progress {
            pegs: count,
            positions: level.len(),
            winnable: solved.iter().filter(|solved| solved.fewest == 1).count(),
            entries: entries.len() - before,
        });
        set.clear();
        level.iter().for_each(|&key| set.insert(key));
        set.number();
        below = solved;
    }
    encode(&entries)
}

/// The sorted keys of each level, from one peg up.
fn reachable(keys: &Keys, set: &mut KeySet) -> Vec<Vec<Key>> {
    let grid = Grid::of(BOARD);
    let figures = Figure::ALL.iter().map(|figure| figure.position());
    let starts: Vec<Position> = BOARD
        .holes()
        .map(|hole| Position::start(BOARD, hole))
        .chain(figures)
        .collect();
    let mut levels: Vec<Vec<Key>> = Vec::new();
    for count in (1..BOARD.hole_count()).rev() {
        set.clear();
        for start in starts.iter().filter(|start| start.peg_count() == count) {
            set.insert(start.canonical().bits());
        }
        in_parallel::<()>(levels.last().map_or(&[], Vec::as_slice), |chunk| {
            for &key in chunk {
                grid.children(grid.bits(Position::from_bits(BOARD, key)), |child| {
                    set.insert(keys.key(child))
                });
            }
            Vec::new()
        });
        levels.push(set.sorted());
    }
    levels.reverse();
    levels
}

struct Solved {
    fewest: u8,
    is_booked: bool,
    /// The positions that a search from this one would visit, under each of the [`CEILINGS`].
    visited: [Sketch; 3],
}

/// Follows what the search would do at one position, given all that is known of its children.
fn solve<'a>(
    key: Key,
    count: u8,
    keys: &Keys,
    children: &mut Vec<u64>,
    below: impl Fn(Key) -> &'a Solved,
) -> Solved {
    let grid = Grid::of(BOARD);
    let pegs = grid.bits(Position::from_bits(BOARD, key));
    let floor = Endings::of(BOARD, pegs)
        .first()
        .map_or(1, |endings| endings.floor(pegs))
        .min(count);
    children.clear();
    grid.children(pegs, |child| children.push(child));
    grid.order(children, count);
    let itself = CEILINGS.map(|ceiling| {
        if floor < ceiling {
            Sketch::of(key)
        } else {
            Sketch::EMPTY
        }
    });
    let mut fewest = count;
    let mut visited = itself;
    for child in children.iter().map(|&child| below(keys.key(child))) {
        // Once a child has ended well, the search looks at the others under a lower ceiling.
        let tightest = CEILINGS.partition_point(|&ceiling| ceiling < fewest);
        visited
            .iter_mut()
            .enumerate()
            .for_each(|(index, sketch)| sketch.merge(&child.visited[index.min(tightest)]));
        fewest = fewest.min(child.fewest);
        if fewest <= floor {
            break;
        }
    }
    let is_booked =
        count >= FEWEST_PEGS_BOOKED && fewest <= LARGEST_VALUE && visited[2].size() > COSTLY;
    Solved {
        fewest,
        is_booked,
        visited: if is_booked { itself } else { visited },
    }
}

/// A HyperLogLog sketch: the size of a set of positions, to about a quarter, in 16 bytes.
#[derive(Clone, Copy)]
struct Sketch([u8; 16]);

impl Sketch {
    const EMPTY: Self = Self([0; 16]);

    fn of(key: Key) -> Self {
        let hash = mix(key);
        let mut sketch = Self::EMPTY;
        sketch.0[hash as usize % 16] = hash.leading_zeros().min(31) as u8 + 1;
        sketch
    }

    fn merge(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(other.0)
            .for_each(|(own, other)| *own = other.max(*own));
    }

    fn size(&self) -> f32 {
        const BIAS: f32 = 0.673;
        let sum: u64 = self.0.iter().map(|&register| 1 << (32 - register)).sum();
        BIAS * 16.0 * 16.0 * (1u64 << 32) as f32 / sum as f32
    }
}

/// A bit for every possible key, and once numbered, each member's index in sorted order.
struct KeySet {
    words: Vec<AtomicU64>,
    before: Vec<u32>,
}

impl KeySet {
    fn new() -> Self {
        Self {
            words: (0..1 << (BOARD.hole_count() - 6))
                .map(|_| AtomicU64::new(0))
                .collect(),
            before: Vec::new(),
        }
    }

    fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
    }

    fn insert(&self, key: Key) {
        let word = &self.words[key as usize / 64];
        let bit = 1 << (key % 64);
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }

    fn sorted(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for (first, word) in (0..).step_by(64).zip(&self.words) {
            let mut word = word.load(Relaxed);
            while word != 0 {
                keys.push(first + Key::from(word.trailing_zeros()));
                word &= word - 1;
            }
        }
        keys
    }

    fn number(&mut self) {
        let mut total = 0;
        self.before.clear();
        for word in &self.words {
            self.before.push(total);
            total += word.load(Relaxed).count_ones();
        }
    }

    fn index(&self, key: Key) -> usize {
        let lower = self.words[key as usize / 64].load(Relaxed) & ((1 << (key % 64)) - 1);
        (self.before[key as usize / 64] + lower.count_ones()) as usize
    }
}

fn in_parallel<T: Send>(keys: &[Key], work: impl Fn(&[Key]) -> Vec<T> + Sync) -> Vec<T> {
    let share = keys
        .len()
        .div_ceil(thread::available_parallelism().map_or(1, usize::from))
        .max(1);
    thread::scope(|scope| {
        let threads: Vec<_> = keys
            .chunks(share)
            .map(|chunk| scope.spawn(|| work(chunk)))
            .collect();
        let joined = threads.into_iter().map(|thread| {
            thread
                .join()
                .unwrap_or_else(|p| std::panic::resume_unwind(p))
        });
        joined.flatten().collect()
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashMap};

    use super::*;
    use crate::puzzle::Puzzle;
    use crate::solver::Solver;

    #[test]
    fn working_back_from_the_last_peg_gives_each_position_its_fewest_pegs() {
        let keys = Keys::new(BOARD);
        let mut positions = vec![BTreeSet::from([Figure::Fireplace
            .position()
            .canonical()
            .bits()])];
        while let Some(level) = positions.last().filter(|level| !level.is_empty()) {
            let level = level.iter().map(|&key| Position::from_bits(BOARD, key));
            let next = level.flat_map(|position| {
                position
                    .jumps()
                    .map(move |jump| position.after(jump).canonical().bits())
            });
            positions.push(next.collect());
        }
        let mut solved = HashMap::new();
        let mut solver = Solver::new();
        for &key in positions.iter().rev().flatten() {
            let position = Position::from_bits(BOARD, key);
            let own = solve(key, position.peg_count(), &keys, &mut Vec::new(), |child| {
                &solved[&child]
            });
            assert_eq!(
                own.fewest,
                solver.key(Puzzle::new(position)).outlook.fewest,
                "{position:?}"
            );
            solved.insert(key, own);
        }
        assert!(solved.len() > 100);
    }

    #[test]
    fn a_sketch_counts_to_within_half() {
        let mut sketch = Sketch::EMPTY;
        (0..20_000)
            .chain(0..20_000)
            .for_each(|key| sketch.merge(&Sketch::of(key)));
        assert!(
            (10_000.0..30_000.0).contains(&sketch.size()),
            "{}",
            sketch.size()
        );
    }
}
