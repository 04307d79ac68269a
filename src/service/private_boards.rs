//! A board that one person alone sees, and how its daily counts in their servers.

use super::context::Context;
use super::{Caller, DailyPuzzle, Day, Result, Service, Target, View, streaks};
use crate::game::{Game, PlayerId, Refusal, Scorecard};
use crate::ids::{GameId, UserId};
use crate::place::Place;
use crate::store::{self, DailySolver, Entry, GameRow, Season, Sighting, Trace};

/// What a private board has that a shared one has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrivateBoard {
    pub scorecard: Scorecard,
    /// It ranks nowhere, as far as the reader's server goes.
    pub is_practice: bool,
    /// In days, once there is a finish that counts.
    pub streak: Option<u32>,
    pub wants_text: bool,
    /// Whether the reader is in a server, which has a table of results.
    pub is_in_server: bool,
    /// Before the first jump: whether one that is typed would go to the channel's game instead.
    pub is_typing_public: bool,
}

/// A private board whose owner wants to show how they did.
pub struct Shared {
    pub view: View,
    /// Whether there is a channel of others, which has not been told this yet.
    pub is_news: bool,
}

impl Service {
    pub async fn share(&self, caller: &Caller, target: Target) -> Result<Shared> {
        self.change(caller, move |context, caller| {
            let row = context.checked_game(caller, target, |game, _| {
                let best = game.scorecard.and_then(|card| card.best);
                best.and(game.setup.daily)
                    .map(drop)
                    .ok_or(Refusal::NotFinished)
            })?;
            let is_news = match caller
                .place
                .channel()
                .filter(|channel| channel.server.is_some())
            {
                Some(channel) => {
                    context
                        .db
                        .note_sharing(row.id, channel, row.game.revision)?
                        == Sighting::First
                }
                None => false,
            };
            Ok(Shared {
                view: context.view(row)?,
                is_news,
            })
        })
        .await
    }

    /// A person has one game for a date, so this brings back the one that they have begun.
    pub async fn open_daily(&self, caller: &Caller, day: Day) -> Result<View> {
        let daily = self.daily(self.date_of(caller, day).await?).await?;
        self.change(caller, move |context, caller| {
            Ok(context.open_daily(caller, daily)?)
        })
        .await
    }
}

impl Context<'_> {
    fn open_daily(&self, caller: &Caller, daily: DailyPuzzle) -> store::Result<View> {
        let user = caller.person.user;
        let date = daily.label.date;
        let row = match self
            .db
            .private_daily(user, date)?
            .map_or(Ok(None), |id| self.db.game(id))?
        {
            Some(row) => row,
            None => {
                let game = Game::private(daily.challenge(), self.owner(user)?, self.now);
                self.db.create_game(Place::Private(user), game)?
            }
        };
        if let Some(channel) = caller.place.channel() {
            self.db.note_opening(row.id, channel)?;
        }

        let today = self.settings(caller.place.server())?.date_at(self.now);
        if date == today && !self.db.has_trace(user, date, Trace::Forgotten)? {
            self.db
                .add_entry(self.player(caller.place, &caller.person)?, date, row.id)?;
            self.update_entries(row.id, row.game.scorecard.unwrap_or_default())?;
        }
        self.view(row)
    }

    /// Who someone is outside every server. No name is stored, since a nickname stays in its server.
    pub(super) fn owner(&self, user: UserId) -> store::Result<PlayerId> {
        match self.db.find_player(None, user)? {
            Some(player) => Ok(player),
            None => self.db.enrol(None, user, ""),
        }
    }

    pub(super) fn update_entries(&self, game: GameId, card: Scorecard) -> store::Result<()> {
        for entry in self.db.entries_of(game)? {
            if self.is_in_time(entry)? {
                self.db.update_entry(entry, card)?;
                if card.is_solved {
                    self.db.set_announcement_outdated(entry.server, true)?;
                }
            }
        }
        Ok(())
    }

    fn is_in_time(&self, entry: Entry) -> store::Result<bool> {
        Ok(self.now <= self.settings(entry.server)?.entries_close(entry.date))
    }

    pub(super) fn private_board(&self, row: &GameRow) -> store::Result<Option<PrivateBoard>> {
        let (Some(scorecard), Some(owner)) = (row.game.scorecard, row.place.owner()) else {
            return Ok(None);
        };
        let server = self.server_for(row);
        let mut entry = self
            .db
            .entries_of(row.id)?
            .into_iter()
            .find(|entry| entry.server == server);
        if let Some(unsolved) = entry.filter(|entry| !entry.is_solved)
            && !self.is_in_time(unsolved)?
        {
            entry = None;
        }
        let streak = |entry: Entry| {
            let today = self.settings(server)?.date_at(self.now);
            streaks::current(
                self.db,
                DailySolver::Player(entry.player, Season::default()),
                today,
            )
        };
        let is_typing_public = match self.caller.filter(|_| row.game.attempt.played.is_empty()) {
            Some(caller) => self.shared_game_of(caller, Target::Jumping)?.is_some(),
            None => false,
        };
        Ok(Some(PrivateBoard {
            scorecard,
            is_typing_public,
            is_practice: entry.is_none() && row.game.setup.daily.is_some(),
            is_in_server: server.is_some(),
            streak: entry
                .filter(|_| scorecard.best.is_some())
                .map(streak)
                .transpose()?,
            wants_text: self.db.preferences(owner)?.wants_text,
        }))
    }

    /// For [`Target::Jumping`] and [`Target::Playing`].
    pub(super) fn game_being_played(
        &self,
        caller: &Caller,
        target: Target,
    ) -> store::Result<Option<GameId>> {
        let last_opened = |channel| self.db.last_opened(caller.person.user, channel);
        let Some(private) = caller.place.channel().map_or(Ok(None), last_opened)? else {
            return self.db.open_game_in(caller.place);
        };
        Ok(Some(
            self.shared_game_of(caller, target)?.unwrap_or(private),
        ))
    }

    /// For [`Target::Latest`].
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
    fn shared_game_of(&self, caller: &Caller, target: Target) -> store::Result<Option<GameId>> {
        let actor = self.actor(caller, caller.place)?;
        let has_a_part = |GameRow { game, .. }: &GameRow| {
            game.table.is_seated(actor.player)
                || game.table.is_helper(actor.player)
                || (target == Target::Playing && game.is_team(actor))
        };
        let shared = self.open_game(caller.place)?.filter(has_a_part);
        Ok(shared.map(|shared| shared.id))
    }
}
