//! What the coach says: tables, hints, keys and reviews. Each reads an [`Evaluation`], whichever kernel has filled it.

use std::time::Instant;

use super::evaluation::Evaluation;
use super::{Answer, Loss, Solver};
use crate::puzzle::{Explanation, Jump, Outlook, Puzzle, Verdict};

/// All there is to know about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub outlook: Outlook,
    /// A prospect for each legal jump.
    pub jumps: Vec<Prospect>,
    /// One way to the goal, or else to the fewest pegs.
    pub line: Vec<Jump>,
}

/// A jump, and what it still allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub jump: Jump,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub outlook: Outlook,
    /// The best jump, unless the game is over.
    pub jump: Option<Jump>,
    /// Whether a jump lost the game, and if so how many came before it. None did if the start was lost.
    pub lost_after: Answer<usize>,
}

/// A jump after which the game could no longer end as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many jumps came before it.
    pub index: usize,
    pub played: Jump,
    pub better: Jump,
    pub fewest_before: u8,
    pub fewest_after: u8,
    /// Whether the jump put the goal out of reach. With a finish, a jump can do that and cost no peg.
    pub loses_goal: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Slips {
    /// The slips that are proved, in order.
    pub found: Vec<Slip>,
    /// Whether it is proved that the game has no other slips.
    pub are_all: bool,
    /// Why the game was lost, if one of the slips lost it.
    pub loss: Option<Loss>,
    /// In a lost game whose losing jump was not found, the most jumps after which it is proved that it could be won.
    pub last_winnable: Option<usize>,
    /// Whether more time would add nothing.
    pub is_final: bool,
}

/// One best route to the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub outlook: Outlook,
    pub jumps: Vec<Jump>,
    /// Whether more time would find no better key.
    pub is_final: bool,
}

impl Analysis {
    pub fn is_proved(&self) -> bool {
        self.outlook.is_proved() && self.jumps.iter().all(|jump| jump.outlook.is_proved())
    }
}

impl Slips {
    /// How many jumps Rewind keeps. A later slip is no place to go back to, if the game may be lost there already.
    pub fn rewind(&self) -> Option<usize> {
        let first = self.found.first().map(|slip| slip.index);
        self.last_winnable.or(first)
    }

    /// What there is to point at after the jump that `index` others came before.
    pub fn explanation_after(&self, index: usize) -> Option<Explanation> {
        let Loss { at_once, later } = self.loss?;
        let mut findings = [at_once].into_iter().chain(later);
        Some(findings.find(|finding| finding.index == index)?.explanation)
    }
}

impl Advice {
    pub fn is_proved(&self) -> bool {
        self.outlook.is_proved() && self.lost_after.is_proved()
    }
}

impl Solver {
    pub fn analyse(&mut self, puzzle: Puzzle) -> Analysis {
        let deadline = self.deadline();
        let mut evaluation = Evaluation::of_jumps(puzzle, self, deadline);
        evaluation.settle_goals(|index| index == 0);
        evaluation.settle_all();
        let prospect = |(index, jump)| Prospect {
            jump,
            outlook: evaluation.outlook(index),
        };
        Analysis {
            outlook: evaluation.outlook(0),
            jumps: (1..).zip(puzzle.start.jumps()).map(prospect).collect(),
            line: evaluation.line(0).unwrap_or_default().into(),
        }
    }

    /// The verdict now, and after each legal jump. It is the first part of [`Self::analyse`], which a benchmark times.
    #[cfg(any(test, feature = "internals"))]
    pub fn verdicts(&mut self, puzzle: Puzzle) -> Vec<Verdict> {
        let deadline = self.deadline();
        let mut evaluation = Evaluation::of_jumps(puzzle, self, deadline);
        evaluation.settle_goals(|index| index == 0);
        evaluation.settle_every_goal();
        (0..=puzzle.start.jumps().count())
            .map(|index| evaluation.outlook(index).goal)
            .collect()
    }

    pub fn key(&mut self, puzzle: Puzzle) -> Key {
        self.key_by(puzzle, self.deadline())
    }

    /// Advises on the position after the jumps that have been played.
    pub fn advise(&mut self, puzzle: Puzzle, played: &[Jump]) -> Advice {
        self.advise_by(puzzle, played, self.deadline()).0
    }

    /// Gives advice, and the line that its jump begins.
    pub(super) fn advise_by(
        &mut self,
        puzzle: Puzzle,
        played: &[Jump],
        deadline: Instant,
    ) -> (Advice, Vec<Jump>) {
        let Key { outlook, jumps, .. } =
            self.key_by(puzzle.after(played.iter().copied()), deadline);
        let lost_after = match outlook.goal {
            Verdict::Possible => Answer::No,
            Verdict::Lost => self.losing_jump(puzzle, played, deadline),
            Verdict::Unsure => Answer::Unsure,
        };
        let jump = jumps.first().copied();
        (
            Advice {
                outlook,
                jump,
                lost_after,
            },
            jumps,
        )
    }

    pub fn slips(&mut self, puzzle: Puzzle, played: &[Jump]) -> Slips {
        let deadline = self.deadline();
        let mut evaluation = Evaluation::of_game(puzzle, played, self, deadline);
        evaluation.settle_all();
        let mut slips = Slips {
            are_all: true,
            ..Slips::default()
        };
        for (index, &jump) in played.iter().enumerate() {
            match slip(&evaluation, index, jump) {
                Answer::Yes(slip) => slips.found.push(slip),
                Answer::No => {}
                Answer::Unsure => slips.are_all = false,
            }
        }
        // A slip that lost the goal is found even where its cost in pegs is not.
        slips.are_all &= (0..=played.len()).all(|index| evaluation.outlook(index).is_proved());
        slips.is_final = slips.are_all;
        if let Some(&Slip { index, .. }) = slips.found.iter().find(|slip| slip.loses_goal) {
            slips.loss = Some(self.explain_loss(puzzle, played, index, deadline));
            let lost = puzzle.start.after_all(played[..=index].iter().copied());
            slips.is_final &= !self.was_hurried(lost, deadline);
        } else if evaluation.outlook(played.len()).goal == Verdict::Lost {
            let is_winnable = |&index: &usize| evaluation.outlook(index).goal == Verdict::Possible;
            slips.last_winnable = (0..played.len()).rfind(is_winnable);
        }
        slips
    }

    pub(super) fn key_by(&mut self, puzzle: Puzzle, deadline: Instant) -> Key {
        let mut evaluation = Evaluation::of_game(puzzle, &[], self, deadline);
        evaluation.settle_all();
        Key {
            outlook: evaluation.outlook(0),
            jumps: evaluation.line(0).unwrap_or_default().into(),
            is_final: evaluation.outlook(0).is_proved(),
        }
    }

    /// In a game that is lost by now, how many jumps came before the one that lost it.
    fn losing_jump(&mut self, puzzle: Puzzle, played: &[Jump], deadline: Instant) -> Answer<usize> {
        let mut evaluation = Evaluation::of_game(puzzle, played, self, deadline);
        evaluation.settle_goals(|_| true);
        match (0..played.len()).find(|&index| loses_goal(&evaluation, index)) {
            Some(index) => Answer::Yes(index),
            None if evaluation.outlook(0).goal == Verdict::Lost => Answer::No,
            None => Answer::Unsure,
        }
    }
}

/// Whether the jump that was played after `index` others was a slip.
fn slip(evaluation: &Evaluation, index: usize, played: Jump) -> Answer<Slip> {
    let [before, after] = [index, index + 1].map(|index| evaluation.outlook(index));
    let loses_goal = loses_goal(evaluation, index);
    let costs_a_peg = before.is_exact && after.is_exact && after.fewest > before.fewest;
    match evaluation.line(index) {
        Some(&[better, ..]) if loses_goal || costs_a_peg => Answer::Yes(Slip {
            index,
            played,
            better,
            fewest_before: before.fewest,
            fewest_after: after.fewest,
            loses_goal,
        }),
        _ if before == after && before.is_proved() => Answer::No,
        _ => Answer::Unsure,
    }
}

fn loses_goal(evaluation: &Evaluation, index: usize) -> bool {
    [index, index + 1].map(|index| evaluation.outlook(index).goal)
        == [Verdict::Possible, Verdict::Lost]
}
