//! Answers on the large boards, or with a finish. The goal comes first, and the fewest pegs get what time is left.

use std::time::Instant;

use super::exact::Question;
use super::inquiry::{Family, Inquiry};
use super::proof::Failures;
use super::{Analysis, Key, Prospect, Slip, Slips, Solver};
use crate::puzzle::{Jump, Outlook, Puzzle, Verdict};

/// Some related positions, of which the first is the puzzle's start.
pub(super) struct Study {
    fewest: Family,
    /// The same positions, if the puzzle has a finish.
    finish: Option<Family>,
    /// The one that leads to each position but the first.
    jumps: Vec<Jump>,
    pub deadline: Instant,
}

/// An error says whether it is proved that there is none.
pub(super) fn winning_line(
    puzzle: Puzzle,
    failures: &mut Failures,
    deadline: Instant,
) -> Result<Vec<Jump>, Verdict> {
    let mut family = Family::new(puzzle);
    family.pursue(failures, deadline, |_, member| {
        member.verdict() == Verdict::Unsure
    });
    let root = family.members.swap_remove(0);
    match root.verdict() {
        Verdict::Possible => Ok(root.line),
        other => Err(other),
    }
}

impl Study {
    /// The start, and the position after each legal jump.
    pub fn of_jumps(puzzle: Puzzle, solver: &mut Solver) -> Self {
        Self::new(puzzle, puzzle.start.jumps().collect(), |_| 0, solver)
    }

    /// The start, and each position of a game.
    pub fn of_line(puzzle: Puzzle, played: &[Jump], solver: &mut Solver) -> Self {
        Self::new(puzzle, played.into(), |index| index, solver)
    }

    fn new(
        puzzle: Puzzle,
        jumps: Vec<Jump>,
        parent: fn(usize) -> usize,
        solver: &mut Solver,
    ) -> Self {
        let family = |puzzle| {
            let mut family = Family::new(puzzle);
            for (index, &jump) in jumps.iter().enumerate() {
                family.add(parent(index), jump);
            }
            family
        };
        let mut study = Self {
            fewest: family(Puzzle::new(puzzle.start)),
            finish: puzzle.finish.map(|_| family(puzzle)),
            deadline: solver.deadline(),
            jumps,
        };
        // Where a board has exact answers for any last hole, only its finish is left to study.
        if puzzle.finish.is_some()
            && let Some(mut question) = Question::new(puzzle.start.board(), solver)
        {
            for index in 0..study.fewest.members.len() {
                let position = study.fewest.members[index].position;
                if let Ok(Key { outlook, jumps }) = question.key(position) {
                    study.fewest.raise_floor(index, outlook.fewest);
                    study.fewest.offer(index, jumps);
                }
            }
        }
        study
    }

    pub fn until(self, deadline: Instant) -> Self {
        Self { deadline, ..self }
    }

    pub fn key(&mut self, solver: &mut Solver) -> Key {
        self.settle_all(solver);
        Key {
            outlook: self.outlook(0),
            jumps: self.line(0).into(),
        }
    }

    pub fn analysis(&mut self, solver: &mut Solver) -> Analysis {
        self.settle_goals(solver, |index| index == 0);
        let Key {
            outlook,
            jumps: line,
        } = self.key(solver);
        let prospect = |(index, &jump)| Prospect {
            jump,
            outlook: self.outlook(index),
        };
        Analysis {
            outlook,
            jumps: (1..).zip(&self.jumps).map(prospect).collect(),
            line,
        }
    }

    /// How many jumps came before the one that lost the goal, if that is proved.
    pub fn loss(&mut self, solver: &mut Solver) -> Option<usize> {
        self.settle_goals(solver, |_| true);
        (0..self.jumps.len()).find(|&index| self.loses_goal(index))
    }

    pub fn slips(&mut self, solver: &mut Solver) -> Slips {
        self.settle_all(solver);
        let slip = |(index, &played): (usize, &Jump)| {
            let [before, after] = [index, index + 1].map(|index| self.outlook(index));
            let loses_goal = self.loses_goal(index);
            let costs_a_peg = before.is_exact && after.is_exact && after.fewest > before.fewest;
            let better = *self.line(index).first()?;
            (loses_goal || costs_a_peg).then_some(Slip {
                index,
                played,
                better,
                fewest_before: before.fewest,
                fewest_after: after.fewest,
                loses_goal,
            })
        };
        Slips {
            found: self.jumps.iter().enumerate().filter_map(slip).collect(),
            are_all: (0..=self.jumps.len()).all(|index| self.outlook(index).is_proved()),
        }
    }

    fn settle_goals(&mut self, solver: &mut Solver, is_wanted: impl Fn(usize) -> bool) {
        self.share();
        let goals = self.finish.as_mut().unwrap_or(&mut self.fewest);
        goals.pursue(&mut solver.failures, self.deadline, |index, member| {
            is_wanted(index) && member.verdict() == Verdict::Unsure
        });
        self.share();
    }

    fn settle_all(&mut self, solver: &mut Solver) {
        // Most are easy, and should not go without because one is hard.
        self.fewest
            .pursue(&mut solver.failures, self.deadline, |_, member| {
                member.is_fresh()
            });
        self.settle_goals(solver, |_| true);
        self.fewest
            .pursue(&mut solver.failures, self.deadline, |_, _| true);
        self.share();
    }

    /// A way to the finish is a way to one peg, and with no way to one peg there is none to the finish.
    fn share(&mut self) {
        let Some(finish) = &mut self.finish else {
            return;
        };
        for index in 0..finish.members.len() {
            finish.raise_floor(index, self.fewest.members[index].floor.min(2));
            finish.offer(index, self.fewest.members[index].line.clone());
            self.fewest.offer(index, finish.members[index].line.clone());
        }
    }

    fn goal(&self, index: usize) -> &Inquiry {
        &self.finish.as_ref().unwrap_or(&self.fewest).members[index]
    }

    fn loses_goal(&self, index: usize) -> bool {
        self.goal(index).verdict() == Verdict::Possible
            && self.goal(index + 1).verdict() == Verdict::Lost
    }

    fn outlook(&self, index: usize) -> Outlook {
        let pegs = &self.fewest.members[index];
        Outlook {
            fewest: pegs.best,
            is_exact: pegs.is_settled(),
            goal: self.goal(index).verdict(),
        }
    }

    fn line(&self, index: usize) -> &[Jump] {
        match self.goal(index) {
            won if won.verdict() == Verdict::Possible => &won.line,
            _ => &self.fewest.members[index].line,
        }
    }
}
