//! What a step will cost, said before it is taken.

use super::{Escape, Language, tr};
use crate::service::{Cost, MARK_LASTS, Question, Step, View};

impl Language {
    pub fn question(self, question: &Question, escape: Escape) -> String {
        match question {
            Question::InGame { step, cost, view } => {
                let cost = self.cost(*step, *cost, view, escape);
                match step {
                    Step::Jump(ends) if let Ok(jump) = ends.resolve(view.position) => {
                        [cost, tr!(self, "ask-jump", jump = self.jump(jump))].join(" ")
                    }
                    _ => cost,
                }
            }
            Question::DailyTogether(_) => tr!(self, "ask-daily-together"),
            Question::KitKey => self.help_cost(),
        }
    }

    fn cost(self, step: Step, cost: Cost, view: &View, escape: Escape) -> String {
        let name = |player| self.player(view, player, escape);
        match (cost, step) {
            (Cost::FirstHelp, _) => self.help_cost(),
            (Cost::Rank, _) => tr!(self, "help-cost-daily", hours = MARK_LASTS.as_hours()),
            (Cost::OwnDaily(_), Step::Help(_) | Step::ReadLog) => tr!(self, "ask-daily-read"),
            (Cost::OwnDaily(_), _) => tr!(self, "ask-daily-together"),
            (Cost::HelpedAttempt, _) => tr!(self, "ask-helped-attempt"),
            (Cost::MoversResult(mover), _) => tr!(self, "ask-marked-helper", player = name(mover)),
            (Cost::Jumps, Step::Restart) if view.can_still_rank() => tr!(
                self,
                "confirm-restart-private",
                takebacks = view.plays.len()
            ),
            (Cost::Jumps, Step::Restart) => tr!(self, "confirm-restart"),
            (Cost::Jumps, _) => tr!(self, "confirm-end"),
            (Cost::Access, Step::Remove(player)) => {
                tr!(self, "web-confirm-removal", player = name(player))
            }
            (Cost::Access, _) => tr!(self, "web-confirm-leaving"),
        }
    }

    fn help_cost(self) -> String {
        tr!(self, "help-cost", hours = MARK_LASTS.as_hours())
    }
}
