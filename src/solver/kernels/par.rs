//! The fewest moves that solve a puzzle.
//!
//! It goes jump by jump, and keeps for each position the fewest moves to it. A layer that grows past
//! a width is cut to its most promising part. A search in which none was cut is a proof.

use std::time::Instant;

use super::aim::Aim;
use super::beam::rank;
use super::grid::{Bits, Grid};
use super::search::OutOfTime;
use crate::puzzle::{Board, Derived, Hole, Jump, Par, PerBoard, Puzzle, count_moves};

const FIRST_WIDTH: usize = 256;
/// The most positions in a layer while someone waits, which keeps a search under 100 MiB.
pub const WIDEST: usize = 1 << 17;
/// How much more than the looseness of its pegs a move counts against a position.
const MOVE_WEIGHT: i32 = 6;

/// A way to solve a puzzle in its par.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortestLine {
    pub par: Par,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Copy)]
struct Node {
    pegs: Bits,
    /// Where the last peg to jump may stand, in a line of `moves` moves. Its next jump is free.
    movers: Bits,
    moves: u8,
}

struct Search<'a> {
    aim: &'a Aim,
    regions: &'a [Bits],
    deadline: Option<Instant>,
}

/// Improves on a line that solves the puzzle, with layers of up to `widest` positions.
pub fn shorten(
    puzzle: Puzzle,
    mut jumps: Vec<Jump>,
    widest: usize,
    deadline: Option<Instant>,
) -> ShortestLine {
    let aim = Aim::of(puzzle);
    let search = Search {
        aim: &aim,
        regions: &regions(puzzle.start.board()),
        deadline,
    };
    let (mut width, mut is_exact) = (FIRST_WIDTH, jumps.is_empty());
    while !is_exact
        && width <= widest
        && let Some((layers, was_cut)) =
            search.layers(aim.grid.bits(puzzle.start), 0, count_moves(&jumps), width)
    {
        if let Some(way) = search.trace_back(&layers) {
            jumps = aim.grid.jumps_along(puzzle.start, &way);
        }
        is_exact = !was_cut;
        width *= 8;
    }
    ShortestLine {
        par: Par {
            moves: count_moves(&jumps),
            is_exact,
        },
        jumps,
    }
}

/// The first jump of a line that solves the puzzle in so many more moves, if there is one.
/// `mover` is the peg that has just jumped, whose run is under way and so costs no move.
pub fn first_jump_within(
    puzzle: Puzzle,
    mover: Option<Hole>,
    moves: u8,
    deadline: Instant,
) -> Result<Option<Jump>, OutOfTime> {
    let aim = Aim::of(puzzle);
    let search = Search {
        aim: &aim,
        regions: &regions(puzzle.start.board()),
        deadline: Some(deadline),
    };
    let (start, movers) = (aim.grid.bits(puzzle.start), aim.grid.pack(mover));
    let mut width = FIRST_WIDTH;
    while width <= WIDEST {
        let (layers, was_cut) = search
            .layers(start, movers, moves + 1, width)
            .ok_or(OutOfTime)?;
        match search.trace_back(&layers) {
            Some(way) => return Ok(aim.grid.jumps_along(puzzle.start, &way).first().copied()),
            None if was_cut => width *= 8,
            None => return Ok(None),
        }
    }
    Err(OutOfTime)
}

impl Search<'_> {
    /// The layers of the lines with fewer moves than `bound`, and whether any layer was cut.
    /// Returns `None` if the time ran out.
    fn layers(
        &self,
        start: Bits,
        movers: Bits,
        bound: u8,
        width: usize,
    ) -> Option<(Vec<Vec<Node>>, bool)> {
        let mut layers = vec![vec![Node {
            pegs: start,
            movers,
            moves: 0,
        }]];
        let mut was_cut = false;
        for _ in 1..start.count_ones() {
            let mut next = Vec::new();
            for part in layers.last()?.chunks(4096) {
                if self
                    .deadline
                    .is_some_and(|deadline| Instant::now() >= deadline)
                {
                    return None;
                }
                for node in part {
                    self.aim.grid.children(node.pegs, |pegs| {
                        let (from, to) = ends(node.pegs, pegs);
                        let child = Node {
                            pegs,
                            movers: to,
                            moves: node.moves + u8::from(node.movers & from == 0),
                        };
                        if self.fewest_moves(child) < bound && self.aim.may_be_met(pegs) {
                            next.push(child);
                        }
                    });
                }
            }
            merge(&mut next);
            if next.len() > width {
                was_cut = true;
                next.sort_by_cached_key(|&node| {
                    rank(
                        MOVE_WEIGHT * i32::from(self.fewest_moves(node))
                            + self.aim.grid.looseness(node.pegs),
                        node.pegs,
                    )
                });
                next.truncate(width);
                next.sort_unstable_by_key(|node| node.pegs);
            }
            next.shrink_to_fit();
            layers.push(next);
        }
        Some((layers, was_cut))
    }

    /// A lower bound for a whole line through this node: a move has to begin in each full region.
    #[inline]
    fn fewest_moves(
        &self,
        Node {
            pegs,
            movers,
            moves,
        }: Node,
    ) -> u8 {
        let mut left = pegs & !movers;
        let mut moves = moves;
        for &region in self.regions {
            let is_full = left & region == region;
            moves += u8::from(is_full);
            left ^= if is_full { region } else { 0 };
        }
        moves
    }

    /// The positions after each jump of the shortest line in these layers, if they have one.
    fn trace_back(&self, layers: &[Vec<Node>]) -> Option<Vec<Bits>> {
        let ends_well = |node: &&Node| self.aim.is_met(node.pegs);
        let mut node = *layers
            .last()?
            .iter()
            .filter(ends_well)
            .min_by_key(|node| node.moves)?;
        let mut way = Vec::new();
        for layer in layers.iter().rev().skip(1) {
            way.push(node.pegs);
            let leads_here = |parent: &Node| {
                let mut is_parent = false;
                if (parent.pegs ^ node.pegs).count_ones() == 3 {
                    self.aim
                        .grid
                        .children(parent.pegs, |child| is_parent |= child == node.pegs);
                }
                let (from, to) = is_parent.then(|| ends(parent.pegs, node.pegs))?;
                let is_free = parent.movers & from != 0;
                let movers = if is_free { from } else { parent.movers };
                (node.movers & to != 0 && parent.moves + u8::from(!is_free) == node.moves)
                    .then_some(Node { movers, ..*parent })
            };
            node = layer.iter().find_map(leads_here)?;
        }
        way.reverse();
        Some(way)
    }
}

/// The holes that a jump leaves and lands in. Bits rise in reading order, so the jumped one lies between them.
fn ends(before: Bits, after: Bits) -> (Bits, Bits) {
    let (to, gone) = (after & !before, before & !after);
    let lowest = 1 << gone.trailing_zeros();
    (if to > gone { lowest } else { gone ^ lowest }, to)
}

/// Keeps one node of each position. A line with a move more is no better, wherever its last peg stands.
fn merge(nodes: &mut Vec<Node>) {
    nodes.sort_unstable_by_key(|node| node.pegs);
    nodes.dedup_by(|other, kept| {
        if other.pegs != kept.pegs {
            return false;
        }
        if other.moves < kept.moves {
            *kept = *other;
        } else if other.moves == kept.moves {
            kept.movers |= other.movers;
        }
        true
    });
}

/// Merson regions, the smallest first: sets of holes that no jump can take a peg from without starting or landing
/// in them. A corner is one, and so is a block of two by two.
fn regions(board: Board) -> Derived<Vec<Bits>> {
    static REGIONS: PerBoard<Vec<Bits>> = PerBoard::new(64, find_regions);
    REGIONS.of(board)
}

fn find_regions(board: Board) -> Vec<Bits> {
    /// The most holes of a region. Larger ones are seldom full.
    const LARGEST: usize = 7;
    let mut regions: Vec<Bits> = Vec::new();
    let mut growing: Vec<Vec<Hole>> = board.holes().map(|hole| vec![hole]).collect();
    for _ in 0..LARGEST {
        for holes in std::mem::take(&mut growing) {
            let bits = Grid::of(board).pack(holes.iter().copied());
            let crosses = |jump: &Jump| {
                holes.contains(&jump.over)
                    && !holes.contains(&jump.from)
                    && !holes.contains(&jump.to)
            };
            match board.jumps().find(crosses) {
                _ if regions.iter().any(|&smaller| smaller & !bits == 0) => {}
                None => regions.push(bits),
                Some(jump) => {
                    growing.extend([jump.from, jump.to].map(|end| [&holes[..], &[end]].concat()))
                }
            }
        }
    }
    regions
}
