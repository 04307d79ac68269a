//! Why a position is lost. A reason is proved, or is not given.

use std::time::Instant;

use super::{Answer, Solver};
use crate::puzzle::{Explanation, ExplanationKind, Hole, Jump, Position, Puzzle};
use crate::solver::kernels::reach::Reach;
use crate::solver::kernels::search::OutOfTime;

/// Up to this many pegs, the coach looks for a reason or for par until it is sure.
pub(super) const SMALL_PUZZLE: u8 = 16;
/// The most positions that a search for a reason visits, which keeps its table under 20 MiB.
const MOST_STEPS: usize = 900_000;
/// The most that it visits in a larger position, where it seldom finds one.
const QUICK_STEPS: usize = 100_000;

/// The jump that lost a game, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// What there is to see after the losing jump.
    pub at_once: Finding,
    /// Where that jump stranded no peg, the first later one that is proved to have.
    pub later: Option<Finding>,
}

/// An explanation of the position after one jump of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How many jumps came before that one.
    pub index: usize,
    pub explanation: Explanation,
}

impl Solver {
    /// The smallest set of up to three pegs that no line of play moves or takes all of.
    pub fn stranded(&self, position: Position) -> Answer<Position> {
        self.reach(position, MOST_STEPS, self.deadline(), |reach, position| {
            reach.stranded(position)
        })
    }

    /// Explains a lost position, for which `best_line` is the best way on that is known.
    pub(super) fn explain(
        &self,
        puzzle: Puzzle,
        best_line: &[Jump],
        deadline: Instant,
    ) -> Explanation {
        use ExplanationKind::*;
        let Puzzle { start, finish } = puzzle;
        let search = |question: Question| {
            self.reach(start, steps_for(start), deadline, question)
                .found()
        };
        let finishers = finish.map(|hole| finishers(start, hole));
        let (kind, marked) = if let Some(pegs) = search(|reach, position| reach.stranded(position))
        {
            (Stranded, pegs)
        } else if let Some(holes) = finishers.filter(|holes| holes.bits() & start.bits() == 0) {
            (NoFinisher, holes)
        } else if let Some(pegs) = search(|reach, position| reach.apart(position)) {
            (
                if pegs.peg_count() == 1 {
                    Stranded
                } else {
                    Apart
                },
                pegs,
            )
        } else {
            (BestEnding, start.after_all(best_line.iter().copied()))
        };
        Explanation { kind, marked }
    }

    /// Explains the jump that came after `index` others, and lost the game.
    pub(super) fn explain_loss(
        &mut self,
        puzzle: Puzzle,
        played: &[Jump],
        index: usize,
        deadline: Instant,
    ) -> Loss {
        let after = |index: usize| puzzle.after(played[..=index].iter().copied());
        let best_line = self.key_by(after(index), deadline).jumps;
        let explanation = self.explain(after(index), &best_line, deadline);
        let stranding = |index| {
            let position = after(index).start;
            let marked = self
                .reach(
                    position,
                    steps_for(position),
                    deadline,
                    |reach, position| reach.stranded(position),
                )
                .found()?;
            let explanation = Explanation {
                kind: ExplanationKind::Stranded,
                marked,
            };
            Some(Finding { index, explanation })
        };
        // What is stranded stays so. The search goes backwards, since the last positions are the smallest.
        let later = match explanation.kind {
            ExplanationKind::Stranded => None,
            _ => (index + 1..played.len()).rev().map_while(stranding).last(),
        };
        Loss {
            at_once: Finding { index, explanation },
            later,
        }
    }

    /// Whether a reason for this position may have been missed for want of time, and is worth another try.
    pub(super) fn was_hurried(&self, position: Position, deadline: Instant) -> bool {
        position.peg_count() <= SMALL_PUZZLE && !self.has_time_until(deadline)
    }

    fn reach(
        &self,
        position: Position,
        steps: usize,
        deadline: Instant,
        question: Question,
    ) -> Answer<Position> {
        let has_time = || self.has_time_until(deadline);
        match question(
            &mut Reach::new(position.board(), steps, &has_time),
            position,
        ) {
            Ok(Some(pegs)) => Answer::Yes(pegs),
            Ok(None) => Answer::No,
            Err(OutOfTime) => Answer::Unsure,
        }
    }
}

type Question = fn(&mut Reach, Position) -> Result<Option<Position>, OutOfTime>;

fn steps_for(position: Position) -> usize {
    if position.peg_count() <= SMALL_PUZZLE {
        MOST_STEPS
    } else {
        QUICK_STEPS
    }
}

/// The holes from which a peg can get to the finish, two holes at a time.
fn finishers(position: Position, finish: Hole) -> Position {
    let board = position.board();
    let mut holes = vec![finish];
    while let Some(jump) = board
        .jumps()
        .find(|jump| holes.contains(&jump.to) && !holes.contains(&jump.from))
    {
        holes.push(jump.from);
    }
    Position::new(board, holes)
}
