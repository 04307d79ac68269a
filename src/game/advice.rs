//! Thinking about the position together: suggestions and hints. Neither ever moves a peg.

use super::{Actor, Event, Game, Help, Hint, PlayerId, Refusal};
use crate::puzzle::notation::Misread;
use crate::puzzle::{Jump, JumpEnds};

impl Game {
    /// Whether the actor is on the team, and waiting for someone else to move.
    pub fn may_suggest(&self, actor: Actor) -> bool {
        matches!(self.check_jumper(actor), Err(Refusal::NotYourTurn(_)))
    }

    /// Takes a waiting player's jump as their suggestion, or as its withdrawal if it is the same again.
    pub(super) fn jump_out_of_turn(
        &mut self,
        player: PlayerId,
        jumps: Result<Vec<Jump>, Misread>,
    ) -> Result<Event, Refusal> {
        let [jump] = jumps.map_err(Refusal::Misread)?[..] else {
            return Err(Refusal::SeveralSuggested);
        };
        let is_new = self.attempt.suggestions.get(&player) != Some(&jump);
        Ok(self.set_suggestion(player, is_new.then_some(jump)))
    }

    pub(super) fn suggest(
        &mut self,
        actor: Actor,
        ends: Option<JumpEnds>,
    ) -> Result<Event, Refusal> {
        if !self.may_suggest(actor) {
            self.check_jumper(actor)?;
            return Err(Refusal::TurnHasCome);
        }
        let jump = ends.map(|ends| ends.resolve(self.position())).transpose();
        Ok(self.set_suggestion(actor.player, jump.map_err(Refusal::Misread)?))
    }

    fn set_suggestion(&mut self, player: PlayerId, jump: Option<Jump>) -> Event {
        match jump {
            Some(jump) => {
                self.attempt.suggestions.insert(player, jump);
                Event::Suggested(player, jump)
            }
            None => {
                self.attempt.suggestions.remove(&player);
                Event::Withdrew(player)
            }
        }
    }

    pub(super) fn show_hint(&mut self, actor: Actor, hint: Hint) -> Result<Event, Refusal> {
        self.check_help(actor, Help::Hint)?;
        if self.may_jump(actor.player) {
            self.attempt.picked_up = None;
        }
        // Two presses may each have asked the solver. The first answer stands.
        let shown = self.attempt.hint.get_or_insert(hint);
        // A late first press must not hide what a second has shown.
        if hint.is_private {
            let seen = self
                .attempt
                .hints_seen
                .entry(actor.player)
                .or_insert(hint.stage);
            *seen = hint.stage.max(*seen);
        } else {
            shown.stage = if shown.is_private {
                hint.stage
            } else {
                hint.stage.max(shown.stage)
            };
            shown.is_private = false;
            self.attempt.was_helped = true;
        }
        Ok(Event::Hinted)
    }

    /// Drops the advice of those who have left the team.
    pub(super) fn settle_advice(&mut self) {
        let Self { table, attempt, .. } = self;
        attempt
            .hints_seen
            .retain(|&player, _| table.is_seated(player));
        let has_mover = table.mover().is_some();
        attempt
            .suggestions
            .retain(|&player, _| has_mover && table.has_member(player));
    }
}
