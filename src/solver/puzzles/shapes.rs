//! Growing a board along with its puzzle.

use std::collections::BTreeMap;

use super::growth::Random;
use crate::puzzle::{Board, Cell, Lattice, Position};

/// Takes jumps back from one peg, and makes a hole wherever one is needed. So the puzzle can always be solved.
///
/// Each step adds a peg, and it stops early if none can be added, so it always ends.
pub fn grow_shape(pegs: u8, random: &mut Random) -> Position {
    // Whether each hole holds a peg, by its row and column.
    let mut holes = BTreeMap::from([((Board::SIDE / 2, Board::SIDE / 2), true)]);
    for _ in 1..pegs {
        let is_free = |place: &(i8, i8)| {
            [place.0, place.1]
                .iter()
                .all(|at| (0..Board::SIDE).contains(at))
                && holes.get(place) != Some(&true)
        };
        let lines =
            holes
                .iter()
                .filter(|&(_, &has_peg)| has_peg)
                .flat_map(|(&(row, column), _)| {
                    let line = move |step| {
                        [0, 1, 2]
                            .map(|times| Cell::new(row, column).moved(step, times))
                            .map(|cell| (cell.row, cell.column))
                    };
                    Lattice::Square.directions().map(line)
                });
        // A jump that needs few new holes keeps the board compact, and one that lands among holes keeps it round.
        let cost = |line: &[(i8, i8); 3]| {
            let new = line.iter().filter(|place| !holes.contains_key(place));
            let from_middle = |&(row, column): &(i8, i8)| {
                u64::from(
                    row.abs_diff(Board::SIDE / 2)
                        .max(column.abs_diff(Board::SIDE / 2)),
                )
            };
            new.map(|place| 2 + from_middle(place)).sum::<u64>() + random.next() % 4
        };
        let Some([to, over, from]) = lines
            .filter(|line| line[1..].iter().all(is_free))
            .min_by_key(cost)
        else {
            break;
        };
        holes.extend([(to, false), (over, true), (from, true)]);
    }
    let drawn: Vec<_> = holes
        .into_iter()
        .map(|((row, column), has_peg)| ((row as usize, column as usize), has_peg))
        .collect();
    Position::drawn(&drawn)
        .expect("a few pegs within nine by nine need fewer holes than a board may have")
}
