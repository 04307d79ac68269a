//! Which game a caller means.

use super::Context;
use crate::game::{Actor, Challenge, Game, Refusal};
use crate::ids::{GameId, UserId};
use crate::place::Place;
use crate::service::{Caller, Problem, Result, Target};
use crate::store::{self, GameRow};

impl Context<'_> {
    /// The private board on which a person has this challenge open.
    pub fn private_game(
        &self,
        owner: UserId,
        challenge: Challenge,
    ) -> store::Result<Option<GameRow>> {
        let id = match (challenge.daily, challenge.origin.level()) {
            (Some(daily), _) => self.db.private_daily(owner, daily.date)?,
            (None, Some(level)) => self.db.private_level(owner, level)?,
            (None, None) => self.db.private_puzzle(owner, challenge.puzzle)?,
        };
        id.map_or(Ok(None), |id| self.db.game(id))
    }

    pub fn open_game(&self, place: Place) -> store::Result<Option<GameRow>> {
        self.db
            .open_game_in(place)?
            .map_or(Ok(None), |id| self.db.game(id))
    }

    /// The game that the caller means, and where it is.
    pub fn find(&self, caller: &Caller, target: Target) -> Result<(GameId, Place)> {
        let here = caller.place;
        let id = match target {
            Target::Channel => self.db.open_game_in(here)?,
            Target::Watching => match self.db.open_game_in(here)? {
                None => self.game_last_played(caller)?,
                open => open,
            },
            Target::Latest => self.game_last_played(caller)?,
            Target::Game(id) | Target::Revision(id, _) => Some(id),
            Target::Jumping | Target::Playing => self.game_being_played(caller, target)?,
            Target::Following(id)
                if self.db.place_of(id)? == Some(Place::Private(caller.person.user)) =>
            {
                Some(id)
            }
            Target::Following(_) => match self.db.open_game_in(here)? {
                None => self.db.last_closed_game_in(here)?,
                open => open,
            },
        };
        let id = id.ok_or(Problem::NoGame)?;
        // After a restore from backup, an old button's id may belong to someone else's game.
        let is_within_reach = |place: &Place| match *place {
            Place::Private(owner) => owner == caller.person.user,
            // The bot may have been added to the channel since.
            Place::Outside(id) => here.chat().is_some_and(|channel| channel.id == id),
            place => place == here,
        };
        let place = self.db.place_of(id)?.filter(is_within_reach);
        Ok((id, place.ok_or(Problem::NoGame)?))
    }

    pub fn game(&self, caller: &Caller, target: Target) -> Result<GameRow> {
        self.game_as_meant(self.find(caller, target)?.0, target)
    }

    pub fn game_as_meant(&self, id: GameId, target: Target) -> Result<GameRow> {
        let row = self.db.game(id)?.ok_or(Problem::NoGame)?;
        match target {
            Target::Revision(_, meant) if meant != row.game.revision => Err(if row.game.closed {
                self.refuse(Refusal::Closed, row)
            } else {
                self.problem(Problem::Stale, row)
            }),
            _ => Ok(row),
        }
    }

    /// The game that the caller means, provided that `check` allows them something in it.
    pub fn checked_game(
        &self,
        caller: &Caller,
        target: Target,
        check: impl FnOnce(&Game, Actor) -> std::result::Result<(), Refusal>,
    ) -> Result<GameRow> {
        let row = self.game(caller, target)?;
        match check(&row.game.at(self.now), caller.actor_in(&row)) {
            Ok(()) => Ok(row),
            Err(refusal) => Err(self.refuse(refusal, row)),
        }
    }

    /// The game that [`Target::Jumping`] or [`Target::Playing`] means.
    pub(super) fn game_being_played(
        &self,
        caller: &Caller,
        target: Target,
    ) -> store::Result<Option<GameId>> {
        let last_opened = |channel| self.db.last_opened(caller.person.user, channel);
        let Some(private) = caller.place.chat().map_or(Ok(None), last_opened)? else {
            return self.db.open_game_in(caller.place);
        };
        Ok(Some(
            self.shared_game_of(caller, target)?.unwrap_or(private),
        ))
    }

    /// The game that [`Target::Latest`] means.
    pub(super) fn game_last_played(&self, caller: &Caller) -> store::Result<Option<GameId>> {
        let played = self.game_being_played(caller, Target::Playing)?;
        if self.db.open_game_in(caller.place)?.is_some() {
            return Ok(played);
        }
        let mut games = Vec::new();
        for id in played
            .into_iter()
            .chain(self.db.last_closed_game_in(caller.place)?)
        {
            games.extend(self.db.game(id)?);
        }
        Ok(games
            .iter()
            .max_by_key(|row| row.game.touched_at)
            .map(|row| row.id))
    }

    /// The channel's game, if the caller has a part in it.
    pub(super) fn shared_game_of(
        &self,
        caller: &Caller,
        target: Target,
    ) -> store::Result<Option<GameId>> {
        let has_a_part = |row: &GameRow| {
            let (game, actor) = (&row.game, caller.actor_in(row));
            game.table.is_seated(actor.player)
                || game.table.is_helper(actor.player)
                || (target == Target::Playing && game.is_team(actor))
        };
        let shared = self.open_game(caller.place)?.filter(has_a_part);
        Ok(shared.map(|shared| shared.id))
    }
}
