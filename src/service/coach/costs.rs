//! What a step costs. Whatever makes a result assisted, or throws something away, asks first.

use crate::game::{DailyLabel, Event, Game, PlayerId};
use crate::puzzle::Puzzle;
use crate::puzzle::Stars;
use crate::service::context::Context;
use crate::service::{Caller, Cost, Problem, Question, Result, Step, WayIn};
use crate::store::{self, GameRow, Trace};

impl Context<'_> {
    /// Refuses with a question, if there is a cost that the caller has not agreed to.
    pub fn ask_first(
        &self,
        caller: &Caller,
        row: &GameRow,
        step: Step,
        cost: Option<Cost>,
    ) -> Result<()> {
        let has_agreed =
            |cost: &Cost| caller.has_agreed() || (cost.is_to_record() && caller.accepts_help());
        let Some(cost) = cost.filter(|cost| !has_agreed(cost)) else {
            return Ok(());
        };
        let view = Box::new(self.view(row.clone())?);
        Err(Problem::Unconfirmed(Question::InGame { step, cost, view }))
    }

    /// Asks before an action that the rules have allowed, and that would lead to `after`.
    pub fn ask_before_action(
        &self,
        caller: &Caller,
        row: &GameRow,
        after: &Game,
        event: &Event,
    ) -> Result<()> {
        if let Some((step, cost)) = self.loss(caller, row, event) {
            return self.ask_first(caller, row, step, Some(cost));
        }
        let new_play = after.attempt.played.get(row.game.attempt.played.len());
        let (step, cost) = match (event, new_play) {
            (Event::Joined(_), _) => (
                Step::Join,
                after.attempt.was_helped.then_some(Cost::HelpedAttempt),
            ),
            (Event::Jumped, Some(play)) => {
                let is_new_to_mover =
                    play.assisted && !self.is_already_assisted(row, play.player, caller)?;
                (
                    Step::Jump(play.jump.into()),
                    is_new_to_mover.then_some(Cost::MoversResult(play.player)),
                )
            }
            _ => return Ok(()),
        };
        self.ask_first(
            caller,
            row,
            step,
            self.cost_of_taking_part(caller, row)?.or(cost),
        )
    }

    /// What would be gone for good after this event, if anything.
    fn loss(&self, caller: &Caller, row: &GameRow, event: &Event) -> Option<(Step, Cost)> {
        let has_jumps = row.game.at(self.now).has_jumps_to_lose();
        match *event {
            Event::Restarted if has_jumps => Some((Step::Restart, Cost::Jumps)),
            Event::Ended if has_jumps => Some((Step::End, Cost::Jumps)),
            Event::Left(_) if caller.way_in == WayIn::Guest => Some((Step::Leave, Cost::Access)),
            // A slip of the finger is enough there, where a command has to be typed out.
            Event::Removed(player) if caller.way_in.is_browser() => {
                Some((Step::Remove(player), Cost::Access))
            }
            _ => None,
        }
    }

    /// Whether the mover would be assisted even if someone else than the caller made their jump.
    fn is_already_assisted(
        &self,
        row: &GameRow,
        mover: PlayerId,
        caller: &Caller,
    ) -> store::Result<bool> {
        let attempt = &row.game.attempt;
        match row
            .players
            .get(&mover)
            .filter(|mover| mover.user != caller.person.user)
        {
            Some(other) if !attempt.was_helped && !attempt.is_assisted(mover) => {
                self.db
                    .is_marked(other.user, row.game.setup.puzzle.start, self.now)
            }
            _ => Ok(true),
        }
    }

    pub fn has_played_together(&self, caller: &Caller, row: &GameRow) -> store::Result<bool> {
        match row
            .game
            .setup
            .daily
            .filter(|_| row.game.kind().is_private())
        {
            Some(daily) => self
                .db
                .has_trace(caller.person.user, daily.date, Trace::Together),
            None => Ok(false),
        }
    }

    /// What it costs the caller to sit or jump in this game, or to read its jumps.
    pub fn cost_of_taking_part(
        &self,
        caller: &Caller,
        row: &GameRow,
    ) -> store::Result<Option<Cost>> {
        let setup = row.game.setup;
        Ok(
            match setup.daily.filter(|_| !row.game.kind().is_private()) {
                Some(daily) if self.would_spoil(caller, daily, setup.puzzle)? => {
                    Some(Cost::OwnDaily(daily.date))
                }
                _ => None,
            },
        )
    }

    /// Whether playing this daily together would change how the caller's own go at it counts.
    pub fn would_spoil(
        &self,
        caller: &Caller,
        daily: DailyLabel,
        puzzle: Puzzle,
    ) -> store::Result<bool> {
        let user = caller.person.user;
        let closes_at = self
            .settings(caller.place.server())?
            .entries_close_everywhere(daily.date);
        if self.now > closes_at
            || self.db.has_trace(user, daily.date, Trace::Together)?
            || self.db.is_marked(user, puzzle.start, self.now)?
        {
            return Ok(false);
        }
        let own = self
            .db
            .private_daily(user, daily.date)?
            .map_or(Ok(None), |id| self.db.game(id))?;
        Ok(own
            .and_then(|own| own.game.scorecard)
            .is_none_or(|card| card.stars() < Stars::MOST))
    }
}
