//! Starting a game.

use crate::game::{Game, Minutes, Seats, Setup};
use crate::ids::GameId;
use crate::service::StorageResult;
use crate::service::context::Context;
use crate::service::{Caller, Day, Problem, PuzzleChoice, Question, Result, Service, View};
use crate::store::{self, GameRow};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub limit: Option<Minutes>,
    pub seats: Option<Seats>,
    pub host_only: bool,
    pub hints_off: bool,
}

pub struct Started {
    pub view: View,
    pub replaced: Option<View>,
}

impl Service {
    pub async fn start(
        &self,
        caller: &Caller,
        choice: PuzzleChoice,
        options: GameOptions,
    ) -> Result<Started> {
        let choice = self.prepare(caller, choice).await?;
        self.commit_for(caller, move |context, caller| {
            context.start(caller, choice, options)
        })
        .await
    }

    /// Erases a game that has just been started, where nobody but its host could be shown it.
    pub async fn discard(&self, game: GameId) -> StorageResult<()> {
        self.commit(move |context| context.db.delete_game(game))
            .await
    }

    /// Today's daily, for a guest's table. One of the bot's people has to start it there.
    /// An earlier day's is not for a table, where its result would count for a streak.
    pub async fn guests_daily(&self, caller: &Caller) -> Result<PuzzleChoice> {
        caller.check_guest()?;
        self.todays_daily(caller).await
    }

    async fn todays_daily(&self, caller: &Caller) -> Result<PuzzleChoice> {
        let today = self.date_of(caller, Day::Today).await?;
        Ok(PuzzleChoice::Given(self.daily(today).await?.challenge()))
    }

    pub async fn start_daily(&self, caller: &Caller) -> Result<Started> {
        let choice = self.todays_daily(caller).await?;
        self.start(caller, choice, GameOptions::default()).await
    }
}

impl Context<'_> {
    fn start(
        &self,
        caller: &Caller,
        choice: PuzzleChoice,
        options: GameOptions,
    ) -> Result<Started> {
        let host = self.enrol(caller, caller.place)?;
        let settings = self.settings(caller.place.server())?;
        let challenge = choice.resolve(&settings)?;
        if challenge.daily.is_some() && !settings.daily_together {
            return Err(Problem::DailyIsPrivate);
        }
        let limit = match options.limit {
            // Nothing could tell the channel of a break.
            None | Some(Minutes::UNTIMED) if caller.place.is_outside() => Minutes::UNTIMED,
            _ if caller.place.is_outside() => return Err(Problem::CannotBeTimed),
            chosen => chosen.unwrap_or(settings.limit),
        };
        let setup = Setup {
            limit,
            seats: options.seats.unwrap_or(Seats::MOST),
            host_only: options.host_only,
            hints_off: options.hints_off,
            ..Setup::new(caller.place, challenge)
        };
        let replaced = match self.open_game(caller.place)? {
            Some(old) if old.game.may_replace(host, self.now, &self.outages(&old)?) => {
                Some(self.close(old)?)
            }
            Some(old) => return Err(self.in_the_way(old)?),
            None => None,
        };
        if let Some(daily) = setup.daily
            && !caller.accepts_help()
            && self.would_spoil(caller, daily, setup.puzzle)?
        {
            return Err(Problem::Unconfirmed(Question::DailyTogether(daily.date)));
        }
        let view = self.create(caller, Game::new(setup, host.player, self.now))?;
        Ok(Started { view, replaced })
    }

    pub(super) fn in_the_way(&self, row: GameRow) -> store::Result<Problem> {
        let free_at = row.game.free_at(self.now, &self.outages(&row)?);
        Ok(self.problem(|view| Problem::GameInTheWay { view, free_at }, row))
    }
}
