//! Hints, solve tables and reviews.

use super::{Language, tr};
use crate::game::HintStage;
use crate::service::{Review, SolveTable, View};
use crate::solver::{Prospect, Slip};

impl Language {
    /// The hint that is showing: a verdict, and what to do.
    pub fn hint(self, view: &View) -> Option<String> {
        let hint = view.hint?;
        let verdict = if view.puzzle.is_in_reach(hint.fewest) {
            tr!(self, "hint-possible")
        } else if let Some(index) = hint.lost_after
            && let Some(play) = view.plays.get(index)
        {
            tr!(
                self,
                "hint-lost",
                number = index + 1,
                jump = self.jump(play.jump),
                pegs = hint.fewest
            )
        } else {
            tr!(self, "hint-impossible", pegs = hint.fewest)
        };
        let advice = match hint.stage {
            HintStage::Peg => tr!(self, "hint-peg", peg = hint.jump.from),
            HintStage::Jump => tr!(self, "hint-jump", jump = self.jump(hint.jump)),
        };
        Some(format!("{verdict} {advice}"))
    }

    /// A line for each jump that cost a peg, or one that says that none did.
    pub fn slips(self, review: &Review) -> Vec<String> {
        let describe = |slip: &Slip| {
            tr!(
                self,
                "review-slip",
                number = slip.index + 1,
                played = self.short_jump(slip.played),
                pegs = slip.fewest_before,
                after = slip.fewest_after,
                better = self.short_jump(slip.better)
            )
        };
        match review.slips[..] {
            [] => vec![tr!(self, "review-flawless")],
            _ => review.slips.iter().map(describe).collect(),
        }
    }

    /// A verdict, a line for each legal jump, and one best line.
    pub fn solve_table(self, table: &SolveTable) -> Vec<String> {
        let SolveTable {
            analysis,
            winning_lines,
        } = table;
        if analysis.jumps.is_empty() {
            return vec![tr!(self, "solve-finished", pegs = analysis.fewest)];
        }
        let mut lines = vec![tr!(self, "solve-best", pegs = analysis.fewest)];
        for (index, &Prospect { jump, fewest }) in analysis.jumps.iter().enumerate() {
            let jump = self.jump(jump);
            lines.push(
                match winning_lines.as_ref().and_then(|counts| counts.get(index)) {
                    Some(&count) => tr!(
                        self,
                        "solve-jump-counted",
                        jump = jump,
                        pegs = fewest,
                        lines = count,
                        written = self.number(count)
                    ),
                    None => tr!(self, "solve-jump", jump = jump, pegs = fewest),
                },
            );
        }
        let line = self.short_jumps(analysis.line.iter().copied());
        lines.push(tr!(self, "solve-line", jumps = line));
        lines
    }
}
