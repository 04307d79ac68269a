//! Whether a puzzle can be solved at all, in how few moves, and into which holes.

use std::time::Instant;

use super::tree::GameTree;
use super::{Answer, Solver};
use crate::puzzle::{Hole, Jump, Par, Pars, Position, Puzzle, Verdict};
use crate::solver::kernels::par::{self, ShortestLine};
use crate::solver::pars;

/// Where a last peg can end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finishes {
    /// The holes in which it is proved that the last peg can end.
    pub found: Vec<Hole>,
    /// Whether it is proved that the last peg can end in no other hole.
    pub are_all: bool,
}

impl Finishes {
    /// The finishes of a classic start, by the table of pars.
    pub fn listed(start: Position) -> Self {
        Self {
            found: pars::finishes(start),
            are_all: start.board().holes().all(|hole| {
                pars::covers(Puzzle {
                    start,
                    finish: Some(hole),
                })
            }),
        }
    }
}

impl Solver {
    pub fn winning_line(&mut self, puzzle: Puzzle) -> Answer<Vec<Jump>> {
        if pars::covers(puzzle) {
            return self.shortest_line(puzzle).map(|line| line.jumps);
        }
        self.search_for_win(puzzle, self.deadline())
    }

    /// The winning line with the fewest moves that is found in time. Its par says whether there can be a shorter.
    pub fn shortest_line(&mut self, puzzle: Puzzle) -> Answer<ShortestLine> {
        self.shortest_line_by(puzzle, self.deadline())
    }

    pub fn pars(&mut self, puzzle: Puzzle) -> Pars {
        let deadline = self.deadline();
        let par = |puzzle| Some(self.shortest_line_by(puzzle, deadline).found()?.par);
        let (usual, to_centre) = (par(puzzle), puzzle.to_centre().and_then(par));
        // A way to the centre solves the puzzle too, and a search that was cut short may have missed it.
        let usual = usual
            .into_iter()
            .chain(to_centre.map(|par| Par {
                is_exact: false,
                ..par
            }))
            .min_by_key(|par| par.moves);
        Pars { usual, to_centre }
    }

    pub(super) fn shortest_line_by(
        &self,
        puzzle: Puzzle,
        deadline: Instant,
    ) -> Answer<ShortestLine> {
        if pars::covers(puzzle) {
            return pars::shortest_line(puzzle)
                .cloned()
                .map_or(Answer::No, Answer::Yes);
        }
        let first = match self.stored_line(puzzle) {
            Some(line) if line.par.is_exact => return Answer::Yes(line),
            Some(line) => Answer::Yes(line.jumps),
            None => self.search_for_win(puzzle, deadline),
        };
        first.map(|jumps| {
            let line = par::shorten(puzzle, jumps, par::WIDEST, Some(deadline));
            self.lines.insert(puzzle, line.clone());
            line
        })
    }

    pub fn finishes(&mut self, start: Position) -> Finishes {
        if start.is_classic() {
            return Finishes::listed(start);
        }
        let deadline = self.deadline();
        let mut found = Vec::new();
        let mut open: Vec<Hole> = start.board().holes().collect();
        // Every hole gets a quick look first. Those that are still open then share the time.
        for until in [Instant::now(), deadline] {
            let mut waiting = open.len() as u32;
            open.retain(|&hole| {
                let now = Instant::now();
                let share = until.saturating_duration_since(now) / waiting;
                waiting -= 1;
                let finish = Some(hole);
                let answer = self.search_for_win(Puzzle { start, finish }, now + share);
                if let Answer::Yes(_) = answer {
                    found.push(hole);
                }
                !answer.is_proved()
            });
        }
        found.sort();
        Finishes {
            found,
            are_all: open.is_empty(),
        }
    }

    /// Searches for a winning line. It does not read the table of pars, which is built with it.
    pub(in crate::solver) fn search_for_win(
        &self,
        puzzle: Puzzle,
        deadline: Instant,
    ) -> Answer<Vec<Jump>> {
        let mut tree = GameTree::new(puzzle, &self.known);
        tree.pursue(self, deadline, |_, node| {
            node.bounds.verdict() == Verdict::Unsure
        });
        let bounds = tree.nodes.swap_remove(0).bounds;
        match (bounds.verdict(), bounds.line) {
            (Verdict::Possible, Some(line)) => Answer::Yes(line),
            (Verdict::Lost, _) => Answer::No,
            _ => Answer::Unsure,
        }
    }
}
