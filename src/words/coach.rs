//! Hints, solve tables and reviews. What is not proved says so.

use super::{Language, Text, sentence, tr};
use crate::game::HintStage;
use crate::puzzle::Puzzle;
use crate::puzzle::{
    Explanation, ExplanationKind, Hole, Jump, Outlook, Par, Verdict, count_moves, moves, notation,
};
use crate::service::{Review, SolveTable, View};
use crate::solver::{Prospect, Slip};

impl Language {
    /// The hint that is showing: a verdict, and what to do.
    pub fn hint(self, view: &View) -> Option<String> {
        let hint = view.hint?;
        let loss = hint
            .lost_after
            .and_then(|index| Some((index + 1, self.short_jump(view.plays.get(index)?.jump))));
        let mut sentences = match (loss, view.puzzle.finish) {
            (Some((number, jump)), None) => vec![
                tr!(self, "hint-lost", number = number, jump = jump),
                self.best(hint.outlook),
            ],
            (Some((number, jump)), Some(hole)) => vec![
                tr!(
                    self,
                    "hint-finish-lost",
                    hole = hole,
                    number = number,
                    jump = jump
                ),
                self.best(hint.outlook),
            ],
            (None, finish) => vec![self.outlook(hint.outlook, finish)],
        };
        if let Some(explanation) = hint.explanation {
            // A reason follows the verdict, and an ending follows its count of pegs.
            let place = if explanation.kind == ExplanationKind::BestEnding {
                sentences.len()
            } else {
                1
            };
            sentences.insert(place, self.explanation(explanation));
        }
        let advice = match hint.stage {
            HintStage::Peg => tr!(self, "hint-peg", peg = hint.jump.from),
            HintStage::Jump => tr!(self, "hint-jump", jump = self.jump(hint.jump)),
        };
        sentences.push(advice);
        Some(sentences.join(" "))
    }

    /// Says in one sentence what the rings on the board mean.
    pub fn explanation(self, explanation: Explanation) -> String {
        let (count, holes) = (
            explanation.marked.peg_count(),
            self.all_of(explanation.holes()),
        );
        match (explanation.kind, count) {
            (ExplanationKind::Stranded, 1) => tr!(self, "why-one", peg = holes),
            (ExplanationKind::Stranded, 2) => tr!(
                self,
                "why-two",
                pegs = self.alternatives(explanation.holes())
            ),
            (ExplanationKind::Stranded, _) => tr!(self, "why-three", pegs = holes),
            (ExplanationKind::Apart, _) => tr!(self, "why-apart", pegs = holes),
            (ExplanationKind::NoFinisher, _) => tr!(
                self,
                "why-no-finisher",
                holes = self.list(explanation.holes())
            ),
            (ExplanationKind::BestEnding, _) => {
                tr!(self, "why-ending", count = count, holes = holes)
            }
        }
    }

    /// Says what par is, with a line that meets it.
    pub fn par_line(self, par: Par, line: &[Jump]) -> String {
        let (moves, line) = (par.moves, notation::as_moves(line));
        if par.is_exact {
            tr!(self, "par-line", moves = moves, line = line)
        } else {
            tr!(self, "best-known-line", moves = moves, line = line)
        }
    }

    /// Tells one move of a line, or that the line has ended.
    pub fn move_of(self, line: &[Jump], index: usize) -> String {
        let total = count_moves(line);
        match moves(line).nth(index) {
            Some(run) => tr!(
                self,
                "par-move",
                number = index + 1,
                total = total,
                run = notation::as_moves(run)
            ),
            None => tr!(self, "moves-alone", moves = total),
        }
    }

    /// Says whether the goal can be met, and if not, what can.
    pub fn outlook(self, outlook: Outlook, finish: Option<Hole>) -> String {
        let verdict = match (outlook.goal, finish) {
            (Verdict::Possible, None) => return tr!(self, "hint-possible"),
            (Verdict::Possible, Some(hole)) => {
                return tr!(self, "hint-finish-possible", hole = hole);
            }
            (Verdict::Lost, None) if outlook.is_exact => {
                return tr!(self, "hint-impossible", pegs = outlook.fewest);
            }
            (Verdict::Lost, None) => tr!(self, "hint-no-single-peg"),
            (Verdict::Lost, Some(hole)) => tr!(self, "hint-finish-impossible", hole = hole),
            (Verdict::Unsure, _) => tr!(self, "hint-unsure"),
        };
        [verdict, self.best(outlook)].join(" ")
    }

    /// Says that a puzzle has no solution, and what it allows instead.
    pub fn best_possible(self, outlook: Outlook, puzzle: Puzzle) -> String {
        let lost = match puzzle.finish {
            Some(hole) => tr!(self, "hint-finish-impossible", hole = hole),
            None => tr!(self, "hint-no-single-peg"),
        };
        [lost, self.best(outlook)].join(" ")
    }

    fn best(self, outlook: Outlook) -> String {
        if outlook.is_exact {
            tr!(self, "hint-best", pegs = outlook.fewest)
        } else {
            tr!(self, "hint-best-found", pegs = outlook.fewest)
        }
    }

    /// A line for each jump that cost a peg or the finish, or one that says that none did.
    pub fn slips(self, Review { view, slips, .. }: &Review) -> Vec<Text> {
        let describe = |slip: &Slip| {
            let (number, played, better) = (
                slip.index + 1,
                self.short_jump(slip.played),
                self.short_jump(slip.better),
            );
            match view.puzzle.finish {
                Some(hole) if slip.loses_goal => sentence!(
                    self,
                    "review-finish-lost",
                    number = number,
                    played = played,
                    hole = hole,
                    better = better
                ),
                None if slip.loses_goal && !slips.are_all => sentence!(
                    self,
                    "review-lost",
                    number = number,
                    played = played,
                    better = better
                ),
                _ => sentence!(
                    self,
                    "review-slip",
                    number = number,
                    played = played,
                    pegs = slip.fewest_before,
                    after = slip.fewest_after,
                    better = better
                ),
            }
        };
        let last_winnable =
            |index: usize| sentence!(self, "review-last-winnable", number = index + 1);
        let mut lines: Vec<Text> = slips.last_winnable.map(last_winnable).into_iter().collect();
        for (index, jump) in view.jumps().enumerate() {
            let slip = slips.found.iter().find(|slip| slip.index == index);
            lines.extend(slip.map(describe));
            if let Some(explanation) = slips.explanation_after(index) {
                let (played, why) = (self.short_jump(jump), self.explanation(explanation));
                lines.push(match slip {
                    Some(_) if explanation.kind == ExplanationKind::BestEnding => {
                        sentence!(self, "review-no-reason", ending = why)
                    }
                    Some(_) => sentence!(self, "review-why", played = played, why = why),
                    None => sentence!(
                        self,
                        "review-stranded",
                        number = index + 1,
                        played = played,
                        why = why
                    ),
                });
            }
        }
        if !slips.are_all {
            lines.push(sentence!(self, "review-unsure"));
        } else if lines.is_empty() && view.is_perfect() {
            lines.push(sentence!(self, "review-flawless"));
        } else if lines.is_empty() {
            let sentences = [sentence!(self, "review-no-slip")]
                .into_iter()
                .chain(self.moves(view).map(Text::from));
            lines.push(Text::join(sentences, " "));
        }
        lines
    }

    /// The lines of a solve table: a verdict, a line for each legal jump, and one best line.
    pub fn solve_table(self, table: &SolveTable) -> Vec<Text> {
        let SolveTable {
            puzzle,
            analysis,
            winning_lines,
        } = table;
        let pegs = analysis.outlook.fewest;
        if analysis.jumps.is_empty() {
            return vec![sentence!(self, "solve-finished", pegs = pegs)];
        }
        let mut lines = vec![match puzzle.finish {
            None if analysis.outlook.is_exact => sentence!(self, "solve-best", pegs = pegs),
            finish => self.outlook(analysis.outlook, finish).into(),
        }];
        for (index, &prospect) in analysis.jumps.iter().enumerate() {
            let count = winning_lines
                .as_ref()
                .and_then(|counts| counts.get(index).copied());
            lines.push(self.prospect(prospect, puzzle.finish, count));
        }
        let jumps = self.short_jumps(analysis.line.iter().copied());
        lines.push(if analysis.outlook.is_proved() {
            sentence!(self, "solve-line", jumps = jumps)
        } else {
            sentence!(self, "solve-line-found", jumps = jumps)
        });
        lines
    }

    fn prospect(
        self,
        Prospect { jump, outlook }: Prospect,
        finish: Option<Hole>,
        winning_lines: Option<u64>,
    ) -> Text {
        let (jump, pegs) = (self.jump(jump), outlook.fewest);
        match (outlook.goal, winning_lines) {
            (Verdict::Unsure, _) => sentence!(self, "solve-jump-unsure", jump = jump, pegs = pegs),
            _ if !outlook.is_exact => sentence!(self, "solve-jump-found", jump = jump, pegs = pegs),
            (Verdict::Lost, _) if pegs == 1 => sentence!(self, "solve-jump-elsewhere", jump = jump),
            (_, Some(count)) => sentence!(
                self,
                "solve-jump-counted",
                jump = jump,
                pegs = pegs,
                lines = count,
                written = self.number(count)
            ),
            (Verdict::Possible, None) if finish.is_some() => {
                sentence!(self, "solve-jump-wins", jump = jump)
            }
            (_, None) => sentence!(self, "solve-jump", jump = jump, pegs = pegs),
        }
    }
}
