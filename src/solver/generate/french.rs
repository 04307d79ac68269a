//! Builds the French book of losses, by meeting in the middle.
//!
//! Swap pegs and holes, and a game played backwards is a game played forwards. So a position can come down to one peg
//! just if its opposite can be reached from the start that has that hole empty. On a board with an odd number of holes,
//! the positions that games reach halfway thus tell which of them win. Working back from those tells all earlier wins.
//! Barker and Korf use that in "Solving Peg Solitaire with Bidirectional BFIDA*" (2012).

use super::Progress;
use crate::puzzle::{Board, Hole, Position, Puzzle, Symmetry};
use crate::solver::kernels::aim::Aim;
use crate::solver::kernels::book::key::Keys;
use crate::solver::kernels::book::{encode, french};
use crate::solver::kernels::grid::{self, Bits, ByBytes, Grid};

/// How many new positions are gathered before their repeats are dropped. That many take 1 GiB.
const GATHERED: usize = 1 << 27;

/// Positions with the same number of pegs, in order, and each in just one of its mirror images.
type Layer = Vec<Bits>;

pub fn build(report: impl FnMut(Progress)) -> Vec<u8> {
    // Every French start that can be solved is a mirror image of one in this start's class.
    let start = Position::usual_start(french::BOARD);
    let keys = Keys::new(french::BOARD);
    let lost = losses(start, french::FEWEST_PEGS_BOOKED, report);
    let mut entries: Vec<_> = lost
        .into_iter()
        .map(|pegs| (keys.rank(keys.key(pegs)), 2))
        .collect();
    entries.sort_unstable();
    entries.dedup();
    encode(&entries)
}

/// The lost positions of so many pegs or more that the pagodas let through, from all starts of this one's class.
fn losses(start: Position, fewest_pegs: u8, mut report: impl FnMut(Progress)) -> Vec<Bits> {
    let class = Class::of(start);
    let Aim { ref grid, .. } = class.aim;
    let full = grid.pack(grid.board.holes());

    let mut layers = vec![class.starts.clone()];
    while layers.len() < usize::from(start.peg_count() / 2) {
        let last = &layers[layers.len() - 1];
        layers.push(class.gather(
            last,
            |pegs, visit| grid.children(pegs, visit),
            |pegs| class.aim.may_be_met(pegs),
        ));
    }

    let mut lost = Vec::new();
    let mut wins: Option<Layer> = None;
    while let Some(layer) = layers.pop() {
        let is_reached = |pegs| layer.binary_search(&pegs).is_ok();
        let won = match &wins {
            None => {
                let opposites = |pegs, visit: &mut dyn FnMut(Bits)| {
                    grid.children(pegs, |child| visit(class.to_starts.image(full ^ child)))
                };
                class.gather(&layer, opposites, is_reached)
            }
            Some(later) => {
                let parents = |pegs, visit: &mut dyn FnMut(Bits)| {
                    grid.children(full ^ pegs, |opposite| visit(full ^ opposite))
                };
                class.gather(later, parents, is_reached)
            }
        };
        let (pegs, before) = (start.peg_count() - layers.len() as u8, lost.len());
        if pegs >= fewest_pegs {
            lost.extend(layer.iter().filter(|pegs| won.binary_search(pegs).is_err()));
        }
        report(Progress {
            pegs,
            positions: layer.len(),
            winnable: won.len(),
            entries: lost.len() - before,
        });
        wins = Some(won);
    }
    lost
}

/// The games from all starts of one position class.
struct Class {
    aim: Aim,
    starts: Layer,
    /// The symmetries that keep a position in the class.
    mirrors: Vec<Mirror>,
    /// A symmetry that takes the holes in which a last peg can end to those that start empty.
    to_starts: Mirror,
}

/// A symmetry, as a table for bitboards.
struct Mirror(Box<ByBytes<Bits>>);

impl Class {
    fn of(start: Position) -> Self {
        let (board, grid) = (start.board(), Grid::of(start.board()));
        let is_in_class =
            |position| grid.class(grid.bits(position)) == grid.class(grid.bits(start));
        let holes_where = |position: fn(Board, Hole) -> Position| {
            Position::new(
                board,
                board
                    .holes()
                    .filter(|&hole| is_in_class(position(board, hole))),
            )
        };
        let (empty, last) = (
            holes_where(Position::start),
            holes_where(|board, hole| Position::new(board, [hole])),
        );
        let those_to_empty = |holes: Position| {
            let fitting = board
                .symmetries()
                .filter(move |symmetry| Puzzle::new(holes).image(symmetry).start == empty);
            fitting.map(|symmetry| Mirror::new(&grid, &symmetry))
        };
        let mut class = Self {
            aim: Aim::of(Puzzle::new(start)).without_book(),
            starts: Vec::new(),
            mirrors: those_to_empty(empty).collect(),
            to_starts: those_to_empty(last)
                .next()
                .expect("the board's last holes mirror its starts"),
        };
        let starts: Vec<Bits> = empty
            .pegs()
            .map(|hole| grid.bits(Position::start(board, hole)))
            .collect();
        class.starts = class.gather(&starts, |pegs, visit| visit(pegs), |_| true);
        class
    }

    /// The layer of all that `neighbours` gives for these positions, and that `is_kept` picks.
    fn gather(
        &self,
        positions: &[Bits],
        neighbours: impl Fn(Bits, &mut dyn FnMut(Bits)),
        is_kept: impl Fn(Bits) -> bool,
    ) -> Layer {
        let first_image = |pegs| {
            self.mirrors
                .iter()
                .map(|mirror| mirror.image(pegs))
                .fold(pegs, Bits::min)
        };
        let (mut layer, mut fresh) = (Vec::new(), Vec::new());
        for (index, &pegs) in positions.iter().enumerate() {
            neighbours(pegs, &mut |next| fresh.push(first_image(next)));
            if fresh.len() >= GATHERED || index + 1 == positions.len() {
                fresh.sort_unstable();
                fresh.dedup();
                layer.extend(fresh.drain(..).filter(|&next| is_kept(next)));
            }
        }
        // The stable sort merges the runs that are in order already.
        layer.sort();
        layer.dedup();
        layer.shrink_to_fit();
        layer
    }
}

impl Mirror {
    fn new(grid: &Grid, symmetry: &Symmetry) -> Self {
        let mut table = Box::new([[0; _]; _]);
        for hole in grid.board.holes() {
            let image = grid.pack([symmetry[hole.index()]]);
            grid.fillings_with(&mut table, hole)
                .for_each(|pegs| *pegs |= image);
        }
        Self(table)
    }

    #[inline]
    fn image(&self, pegs: Bits) -> Bits {
        grid::entries(&self.0, pegs).fold(0, |image, part| image | part)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::{Answer, Solver};

    #[test]
    fn meeting_in_the_middle_finds_the_losses_that_a_search_finds() {
        let mut solver = Solver::new();
        for (board, fewest_pegs) in [(Board::TRIANGLE, 8), (Board::TRIANGLE21, 11)] {
            let start = Position::usual_start(board);
            let found = losses(start, fewest_pegs, drop).into_iter();
            let lost: HashSet<_> = found
                .map(|pegs| Grid::of(board).position(pegs).canonical())
                .collect();
            let (mut layer, mut counts) = (HashSet::from([start]), [0, 0]);
            for _ in fewest_pegs..start.peg_count() {
                layer = layer
                    .iter()
                    .flat_map(|&position| position.jumps().map(move |jump| position.after(jump)))
                    .collect();
                for &position in layer.iter().take(300) {
                    let is_lost = solver.winning_line(Puzzle::new(position)) == Answer::No;
                    assert_eq!(
                        lost.contains(&position.canonical()),
                        is_lost,
                        "{position:?}"
                    );
                    counts[usize::from(is_lost)] += 1;
                }
            }
            assert!(counts[0] > 50 && counts[1] > 50, "{counts:?}");
        }
    }
}
