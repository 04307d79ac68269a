//! What a step will cost, said before it is taken.

use super::{Language, Text, sentence};
use crate::service::{Cost, MARK_LASTS, Question, Step, View};

impl Language {
    pub fn question(self, question: &Question) -> Text {
        match question {
            Question::InGame { step, cost, view } => {
                let cost = self.cost(*step, *cost, view);
                match step {
                    Step::Jump(ends) if let Ok(jump) = ends.resolve(view.position) => Text::join(
                        [cost, sentence!(self, "ask-jump", jump = self.jump(jump))],
                        " ",
                    ),
                    _ => cost,
                }
            }
            Question::DailyTogether(_) => sentence!(self, "ask-daily-together"),
            Question::KitKey => self.help_cost(),
            Question::ReplaceRecords => sentence!(self, "web-confirm-replacing"),
        }
    }

    fn cost(self, step: Step, cost: Cost, view: &View) -> Text {
        let name = |player| self.player(view, player);
        match (cost, step) {
            (Cost::FirstHelp, _) => self.help_cost(),
            (Cost::Rank, _) => sentence!(self, "help-cost-daily"),
            (Cost::OwnDaily(_), Step::Help(_) | Step::ReadLog) => sentence!(self, "ask-daily-read"),
            (Cost::OwnDaily(_), _) => sentence!(self, "ask-daily-together"),
            (Cost::HelpedAttempt, _) => sentence!(self, "ask-helped-attempt"),
            (Cost::MoversResult(mover), _) => {
                sentence!(self, "ask-marked-helper", player = name(mover))
            }
            (Cost::Jumps, Step::Restart) if view.can_still_rank() => sentence!(
                self,
                "confirm-restart-private",
                takebacks = view.plays.len()
            ),
            (Cost::Jumps, Step::Restart) => sentence!(self, "confirm-restart"),
            (Cost::Jumps, _) => sentence!(self, "confirm-end"),
            (Cost::Access, Step::Remove(player)) => {
                sentence!(self, "web-confirm-removal", player = name(player))
            }
            (Cost::Access, _) => sentence!(self, "web-confirm-leaving"),
        }
    }

    fn help_cost(self) -> Text {
        sentence!(self, "help-cost", hours = MARK_LASTS.as_hours())
    }
}
