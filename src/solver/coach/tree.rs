//! Closes in on the bounds of a tree of positions, with either kernel.
//!
//! The exact kernel settles a position in one go, or not at all.
//! In the other, a beam lowers the best ending that is known, and a proof raises the floor under it.
//! They take turns, each time with more effort.
//! No position ends better than the one before it, so what is proved of a node also bounds those around it.

use std::time::Instant;

use super::Solver;
use super::bounds::{Bounds, KnownBounds};
use crate::puzzle::{Hole, Jump, Position, Puzzle};
use crate::solver::kernels::aim::Aim;
use crate::solver::kernels::beam;
use crate::solver::kernels::book::losses;
use crate::solver::kernels::exact::Exact;
use crate::solver::kernels::proof::Outcome;
use crate::solver::kernels::search::OutOfTime;

const FIRST_WIDTH: usize = 8;
/// The greatest width of a beam. A wider one would overrun the deadline by more than a moment.
const WIDEST: usize = 1 << 13;
/// The proof's steps for each place in the beam, which gives the proof most of the time.
const STEPS_A_WIDTH: u64 = 400;
/// How many steps a proof takes between two readings of the clock.
const STEPS_AT_ONCE: u64 = 1 << 16;

/// One position of a tree, and how far the search for its bounds has got.
#[derive(Clone, Debug)]
pub(super) struct Node {
    position: Position,
    /// The parent's index in the tree, which is lower than this node's, and the jump from there.
    parent: Option<(usize, Jump)>,
    pub bounds: Bounds,
    width: usize,
}

pub(super) struct GameTree {
    pub nodes: Vec<Node>,
    finish: Option<Hole>,
    known: KnownBounds,
}

impl Node {
    /// Whether the node has been searched for only a few milliseconds so far.
    pub fn is_fresh(&self) -> bool {
        self.width <= 4 * FIRST_WIDTH
    }
}

impl GameTree {
    pub fn new(Puzzle { start, finish }: Puzzle, known: &KnownBounds) -> Self {
        let mut tree = Self {
            nodes: Vec::new(),
            finish,
            known: known.clone(),
        };
        tree.add_position(start, None);
        tree
    }

    pub fn add(&mut self, parent: usize, jump: Jump) {
        self.add_position(
            self.nodes[parent].position.after(jump),
            Some((parent, jump)),
        );
    }

    fn add_position(&mut self, position: Position, parent: Option<(usize, Jump)>) {
        let puzzle = self.puzzle(position);
        let aim = Aim::of(puzzle);
        let may_be_won = aim.may_be_met(aim.grid.bits(position)) && !losses::has(puzzle);
        let inherited = parent.map_or(1, |(parent, _)| self.nodes[parent].bounds.floor);
        let known = self.known.get(puzzle);
        let floor = known
            .floor
            .max(inherited)
            .max(if may_be_won { 1 } else { 2 });
        self.nodes.push(Node {
            position,
            parent,
            bounds: Bounds {
                floor,
                ..Bounds::UNKNOWN
            },
            width: FIRST_WIDTH,
        });
        self.offer(self.nodes.len() - 1, known.line.unwrap_or_default());
    }

    /// Raises the floor of a node and of all that follow from it.
    pub fn raise_floor(&mut self, index: usize, floor: u8) {
        let own = &mut self.nodes[index].bounds;
        own.floor = own.floor.max(floor);
        for later in index + 1..self.nodes.len() {
            if let Some((parent, _)) = self.nodes[later].parent {
                let inherited = self.nodes[parent].bounds.floor;
                let own = &mut self.nodes[later].bounds;
                own.floor = own.floor.max(inherited);
            }
        }
    }

    /// Settles each node in turn, and stops at the first that takes too long.
    ///
    /// A line costs more than a number. So it finds one only from the start, and from where a jump went wrong.
    pub fn settle_exactly(&mut self, exact: &mut Exact) -> Result<(), OutOfTime> {
        for index in 0..self.nodes.len() {
            let Node {
                position, parent, ..
            } = self.nodes[index];
            let fewest = exact.fewest(position, self.nodes[index].bounds.floor)?;
            self.raise_floor(index, fewest);
            match parent {
                None => self.find_exact_line(index, exact)?,
                Some((parent, _)) if parent > 0 && fewest > self.nodes[parent].bounds.best => {
                    self.find_exact_line(parent, exact)?;
                }
                Some(_) => {}
            }
            let own = &mut self.nodes[index].bounds;
            if fewest < own.best {
                (own.best, own.line) = (fewest, None);
            }
        }
        Ok(())
    }

    /// Finds a line from a node down to its floor, which must be one that can be reached.
    fn find_exact_line(&mut self, index: usize, exact: &mut Exact) -> Result<(), OutOfTime> {
        let Node {
            position, bounds, ..
        } = &mut self.nodes[index];
        bounds.line = Some(exact.line(*position, bounds.floor)?);
        bounds.best = bounds.floor;
        Ok(())
    }

    /// Works on the nodes that `is_open` picks, until none is left or the time is up.
    /// The later ones are smaller, and go first.
    pub fn pursue(
        &mut self,
        solver: &Solver,
        deadline: Instant,
        is_open: impl Fn(usize, &Node) -> bool,
    ) {
        let mut has_searched = false;
        loop {
            let open = self
                .nodes
                .iter()
                .enumerate()
                .rev()
                .filter(|&(index, node)| !node.bounds.is_settled() && is_open(index, node));
            let Some((index, node)) = open.min_by_key(|(_, node)| node.width) else {
                break;
            };
            // Each gets one quick look however late it is, so that there is always a best that was found.
            if node.width > FIRST_WIDTH && !solver.has_time_until(deadline) {
                break;
            }
            self.take_turn(index, solver, deadline);
            has_searched = true;
        }
        if has_searched {
            self.remember();
        }
    }

    fn remember(&self) {
        let start = &self.nodes[0];
        self.known
            .add_along_line(self.puzzle(start.position), &start.bounds);
        for node in &self.nodes {
            self.known.add(self.puzzle(node.position), &node.bounds);
        }
    }

    fn take_turn(&mut self, index: usize, solver: &Solver, deadline: Instant) {
        let Node {
            position,
            width,
            bounds: Bounds { floor, best, .. },
            ..
        } = self.nodes[index];
        self.nodes[index].width = width.saturating_mul(2);
        let aim = match (self.finish, floor) {
            (Some(_), _) => Aim::of(self.puzzle(position)),
            (None, ..=2) => Aim::at_most(floor, position),
            // Proving each number in turn would search the same positions again and again.
            (None, _) => Aim::at_most(best - 1, position),
        };
        let start = aim.grid.bits(position);
        let beam_line = |aim: &Aim| {
            aim.grid
                .jumps_along(position, &beam::longest_way(aim, start, width))
        };
        if width == FIRST_WIDTH && self.finish.is_none() {
            // A sieve ends a beam early in a lost position, which would leave it a poor best.
            self.offer(index, beam_line(&Aim::at_most(u8::MAX, position)));
        }
        if width <= WIDEST && self.nodes[index].bounds.best > aim.pegs {
            self.offer(index, beam_line(&aim));
        }
        let mut steps = STEPS_A_WIDTH * width as u64;
        while steps > 0
            && self.nodes[index].bounds.best > aim.pegs
            && solver.has_time_until(deadline)
        {
            let now = steps.min(STEPS_AT_ONCE);
            steps -= now;
            match solver.proofs.of(position.board()).settle(&aim, start, now) {
                Outcome::OutOfSteps => continue,
                Outcome::Met(way) => self.offer(index, aim.grid.jumps_along(position, &way)),
                Outcome::Impossible => self.raise_floor(index, aim.pegs + 1),
            }
            // The next aim is another question, and may be an easy one.
            self.nodes[index].width = 2 * FIRST_WIDTH;
            return;
        }
    }

    /// Plays the line out, and keeps it wherever it is the best so far.
    pub fn offer(&mut self, index: usize, mut line: Vec<Jump>) {
        let position = self.nodes[index].position;
        let mut end = position.after_all(line.iter().copied());
        while let Some(jump) = end.jumps().next() {
            line.push(jump);
            end = end.after(jump);
        }
        let pegs = match self.finish {
            Some(_) if !self.puzzle(position).is_solved(end) => 2,
            _ => end.peg_count(),
        };
        let mut next = Some(index);
        while let Some(node) = next.map(|index| &mut self.nodes[index])
            && node.bounds.offer(pegs, &line)
        {
            next = node.parent.map(|(parent, jump)| {
                line.insert(0, jump);
                parent
            });
        }
    }

    fn puzzle(&self, start: Position) -> Puzzle {
        Puzzle {
            start,
            finish: self.finish,
        }
    }
}
