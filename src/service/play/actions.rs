//! Looking at a game, and acting on it.

use crate::game::{Action, Change, Event, Game, Idle, Kind, PlayerId};
use crate::lock::lock;
use crate::service::context::Context;
use crate::service::roll::Roll;
use crate::service::{
    Caller, GuestName, Occasion, Person, Problem, Result, Service, Step, Target, View,
};
use crate::store::{self, GameRow, PlayerRow};
use crate::throttle::Rate;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

/// How often one person may suggest a jump. Each suggestion redraws the board under the mover's finger.
const SUGGESTIONS: Rate = Rate {
    burst: 20,
    interval: Duration::from_millis(400),
};

impl Service {
    pub async fn view(&self, caller: &Caller, target: Target) -> Result<View> {
        self.read_for(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            Ok(context.view(row)?)
        })
        .await
    }

    /// The game, for someone who wants to read its jumps.
    pub async fn log(&self, caller: &Caller, target: Target) -> Result<View> {
        let view = self.view(caller, target).await?;
        if !view.is_sealed {
            return Ok(view);
        }
        self.commit_for(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            if !row.game.is_team(caller.actor_in(&row)) {
                return Err(Problem::KeptSecret);
            }
            context.ask_first(
                caller,
                &row,
                Step::ReadLog,
                context.cost_of_taking_part(caller, &row)?,
            )?;
            context.note_together(caller, &row)?;
            Ok(context.view(row)?)
        })
        .await
    }

    /// Passes the turn on, which the team may also do once the mover has left the page.
    pub async fn skip(&self, caller: &Caller, target: Target) -> Result<View> {
        let view = self.view(caller, target).await?;
        let is_gone = |roll: &watch::Sender<Roll>| {
            roll.borrow()
                .company(&view, self.clock.instant())
                .is_mover_gone
        };
        let action = if lock(&self.rolls).get(&view.place).is_some_and(is_gone) {
            Action::SkipAbsent
        } else {
            Action::Skip
        };
        self.act(caller, view.target(), action).await
    }

    /// Seats a guest under this name.
    pub async fn join_as(&self, caller: &Caller, target: Target, name: GuestName) -> Result<View> {
        self.commit_for(caller, move |context, caller| {
            context.act(&context.named(caller, target, name)?, target, Action::Join)
        })
        .await
    }

    pub async fn act(
        &self,
        caller: &Caller,
        target: Target,
        action: Action<Person>,
    ) -> Result<View> {
        let (throttle, now) = (Arc::clone(&self.suggesting), self.clock.instant());
        self.commit_for(caller, move |context, caller| {
            let view = context.act(caller, target, action)?;
            // Only the rules can tell a suggestion from a jump. The error rolls it back.
            if view.event().is_some_and(Event::is_advice)
                && !lock(&throttle).allows(caller.person.user, SUGGESTIONS, now)
            {
                return Err(Problem::TooFast);
            }
            Ok(view)
        })
        .await
    }
}

impl Context<'_> {
    pub fn act(&self, caller: &Caller, target: Target, action: Action<Person>) -> Result<View> {
        let (id, place) = self.find(caller, target)?;
        // Enrolling can put a removal back into the game, so it comes before the loading.
        let mut actor = self.enrol(caller, place)?;
        let action = action.name_others(|person| self.player(place, &person))?;
        let mut row = self.game_as_meant(id, target)?;
        actor.is_marked = self.plays_with_help(caller, &row, &action)?;
        let Change { game, event } = match self.after_waiting(&row)?.act(actor, &action, self.now) {
            Ok(change) => change,
            Err(refusal) => return Err(self.refuse(refusal, row)),
        };
        self.ask_before_action(caller, &row, &game, &event)?;
        self.name_outsider(caller, actor.player, &mut row, &game)?;
        self.record(caller, &row, &game, &event)?;
        self.mark_participant(caller, &row, &game, &event)?;
        if let Some(message) = caller.pressed.filter(|_| row.game.idle == Idle::Pinged) {
            // If that was the idle ping, the answer turns it into news, which stays.
            self.db.remove_ping(id, message)?;
        }
        self.update_access(&row, &event, caller)?;
        Ok(self.save(row, game, Occasion::Changed(event))?)
    }

    /// A moderator who has no part in the game is named in the view of what they did, and is not stored.
    fn name_outsider(
        &self,
        caller: &Caller,
        id: PlayerId,
        row: &mut GameRow,
        after: &Game,
    ) -> store::Result<()> {
        if !row.players.contains_key(&id) && !after.players().contains(&id) {
            let Person { user, name } = caller.person.clone();
            row.players.insert(id, PlayerRow { id, user, name });
            self.db.drop_if_unused(id)?;
        }
        Ok(())
    }

    /// Counts an event's jumps, and stores the result and the entries that it has earned.
    fn record(
        &self,
        caller: &Caller,
        before: &GameRow,
        after: &Game,
        event: &Event,
    ) -> store::Result<()> {
        if *event == Event::Jumped {
            self.jumps_made
                .set(after.attempt.played.len() - before.game.attempt.played.len());
        }
        let has_finished = after.has_just_finished(event);
        if has_finished {
            let finished = GameRow {
                game: after.clone(),
                ..before.clone()
            };
            let result = self.db.log_result(&finished, self.now)?;
            // A private board counts in the server where its last jump is made. A daily counts by its entries.
            if matches!(after.kind(), Kind::PrivateLevel | Kind::PrivatePuzzle) {
                let player = self.player(caller.place, &caller.person)?;
                self.db.copy_result(result, caller.place.server(), player)?;
            }
        }
        match after.scorecard {
            Some(card) if has_finished || after.scorecard != before.game.scorecard => {
                self.update_entries(before.id, card)
            }
            _ => Ok(()),
        }
    }

    /// Notes what the caller has come to know by taking part: a shared daily's jumps, or help that the table has had.
    fn mark_participant(
        &self,
        caller: &Caller,
        row: &GameRow,
        after: &Game,
        event: &Event,
    ) -> store::Result<()> {
        if matches!(event, Event::Joined(_) | Event::Jumped) {
            self.note_together(caller, row)?;
        }
        if matches!(event, Event::Joined(_)) && after.attempt.was_helped {
            self.mark(caller.person.user, row)?;
        }
        Ok(())
    }

    /// Whether a jump or a redo by the caller is made with the knowledge that help gave.
    fn plays_with_help(
        &self,
        caller: &Caller,
        row: &GameRow,
        action: &Action,
    ) -> store::Result<bool> {
        let mover = row
            .game
            .table
            .mover()
            .and_then(|mover| row.players.get(&mover));
        let jumps_for = match action {
            Action::Jump(_) | Action::TypedJumps(_) => mover.map(|mover| mover.user),
            Action::Redo(_) => None,
            _ => return Ok(false),
        };
        let is_marked = |user| {
            self.db
                .is_marked(user, row.game.setup.puzzle.start, self.now)
        };
        let other = jumps_for.filter(|&user| user != caller.person.user);
        Ok(is_marked(caller.person.user)?
            || self.has_played_together(caller, row)?
            || other.map_or(Ok(false), is_marked)?)
    }
}
