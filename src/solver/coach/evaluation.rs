//! The coach's one question to the kernels: the bounds of some related positions for a goal, by a deadline.
//!
//! The goal comes first, and the fewest pegs get what time is left.

use std::time::Instant;

use super::bounds::Bounds;
use super::tree::GameTree;
use super::{Kernel, Solver};
use crate::puzzle::{Jump, Outlook, Puzzle, Verdict};
use crate::solver::kernels::exact::Exact;
use crate::solver::kernels::grid::Grid;

/// The search for the bounds of some related positions, of which the first is the puzzle's start.
pub(super) struct Evaluation<'a> {
    solver: &'a Solver,
    fewest: GameTree,
    /// The positions of `fewest` with their bounds for the finish, if the puzzle has one.
    finish: Option<GameTree>,
    deadline: Instant,
}

impl<'a> Evaluation<'a> {
    /// An evaluation of the start, and the position after each legal jump.
    pub fn of_jumps(puzzle: Puzzle, solver: &'a mut Solver, deadline: Instant) -> Self {
        let jumps: Vec<Jump> = puzzle.start.jumps().collect();
        Self::new(puzzle, &jumps, |_| 0, solver, deadline)
    }

    /// An evaluation of the start, and each position of a game.
    pub fn of_game(
        puzzle: Puzzle,
        played: &[Jump],
        solver: &'a mut Solver,
        deadline: Instant,
    ) -> Self {
        Self::new(puzzle, played, |index| index, solver, deadline)
    }

    fn new(
        puzzle: Puzzle,
        jumps: &[Jump],
        parent: fn(usize) -> usize,
        solver: &'a mut Solver,
        deadline: Instant,
    ) -> Self {
        let tree = |puzzle| {
            let mut tree = GameTree::new(puzzle, &solver.known);
            for (index, &jump) in jumps.iter().enumerate() {
                tree.add(parent(index), jump);
            }
            tree
        };
        let mut fewest = tree(Puzzle::new(puzzle.start));
        let finish = puzzle.finish.map(|_| tree(puzzle));

        // The other kernel gets the second half of the time, for whatever the exact one leaves open.
        let half_time = deadline - deadline.saturating_duration_since(Instant::now()) / 2;
        let grid = Grid::of(puzzle.start.board());
        if solver.first_kernel == Kernel::Exact
            && let Some(mut exact) = Exact::new(&grid, &mut solver.table, half_time)
            && fewest.settle_exactly(&mut exact).is_err()
        {
            tracing::debug!("a position was too large for the exact search");
        }
        Self {
            solver,
            fewest,
            finish,
            deadline,
        }
    }

    /// Finds out whether the goal can be met from the positions that `is_wanted` picks.
    pub fn settle_goals(&mut self, is_wanted: impl Fn(usize) -> bool) {
        self.share();
        let goals = self.finish.as_mut().unwrap_or(&mut self.fewest);
        goals.pursue(self.solver, self.deadline, |index, node| {
            is_wanted(index) && node.bounds.verdict() == Verdict::Unsure
        });
        self.share();
    }

    /// Finds out from which positions the goal can be met.
    pub fn settle_every_goal(&mut self) {
        // Most are easy, and should not go without because one is hard.
        self.fewest
            .pursue(self.solver, self.deadline, |_, node| node.is_fresh());
        self.settle_goals(|_| true);
    }

    /// Finds out all that it can of every position.
    pub fn settle_all(&mut self) {
        self.settle_every_goal();
        self.fewest.pursue(self.solver, self.deadline, |_, _| true);
        self.share();
    }

    pub fn outlook(&self, index: usize) -> Outlook {
        let pegs = &self.fewest.nodes[index].bounds;
        Outlook {
            fewest: pegs.best,
            is_exact: pegs.is_settled(),
            goal: self.goal(index).verdict(),
        }
    }

    /// A way to the goal, or else to the fewest pegs. The start always has one.
    pub fn line(&self, index: usize) -> Option<&[Jump]> {
        match self.goal(index) {
            won if won.verdict() == Verdict::Possible => won.line.as_deref(),
            _ => self.fewest.nodes[index].bounds.line.as_deref(),
        }
    }

    fn goal(&self, index: usize) -> &Bounds {
        &self.finish.as_ref().unwrap_or(&self.fewest).nodes[index].bounds
    }

    /// Lets each of the two trees learn from the other.
    /// A way to the finish is a way to one peg, and with no way to one peg there is none to the finish.
    fn share(&mut self) {
        let Some(finish) = &mut self.finish else {
            return;
        };
        for index in 0..finish.nodes.len() {
            let Bounds { floor, line, .. } = self.fewest.nodes[index].bounds.clone();
            finish.raise_floor(index, floor.min(2));
            finish.offer(index, line.unwrap_or_default());
            let line = finish.nodes[index].bounds.line.clone();
            self.fewest.offer(index, line.unwrap_or_default());
        }
    }
}
