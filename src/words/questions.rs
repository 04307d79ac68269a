//! What a step will do to a record, said before it is taken.

use super::{Escape, Language, tr};
use crate::service::{Cost, MARK_LASTS, Question, Step};

impl Language {
    pub fn question(self, Question { step, cost, view }: &Question, escape: Escape) -> String {
        let cost = match (*cost, step) {
            (Cost::FirstHelp, _) => self.help_cost(),
            (Cost::Rank, _) => tr!(self, "help-cost-daily", hours = MARK_LASTS.as_hours()),
            (Cost::OwnDaily(_), Step::Help(_) | Step::ReadLog) => tr!(self, "ask-daily-read"),
            (Cost::OwnDaily(_), _) => tr!(self, "ask-daily-together"),
            (Cost::HelpedAttempt, _) => tr!(self, "ask-helped-attempt"),
            (Cost::MoversResult(mover), _) => {
                tr!(
                    self,
                    "ask-marked-helper",
                    player = self.player(view, mover, escape)
                )
            }
        };
        match step {
            Step::Jump(ends) if let Ok(jump) = ends.resolve(view.position) => {
                [cost, tr!(self, "ask-jump", jump = self.jump(jump))].join(" ")
            }
            _ => cost,
        }
    }

    pub fn help_cost(self) -> String {
        tr!(self, "help-cost", hours = MARK_LASTS.as_hours())
    }
}
