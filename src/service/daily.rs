//! The daily puzzle: which one is meant, and playing it together.

use std::time::Duration;

use jiff::civil::Date;

use super::context::Context;
use super::{
    Caller, GameOptions, Problem, PuzzleChoice, Result, Service, Started, Step, Target, View, dates,
};
use crate::game::{Challenge, DailyLabel, Origin};
use crate::puzzle::{Pars, Puzzle};
use crate::solver::Solver;
use crate::solver::daily::Daily;
use crate::store::{self, GameRow, Trace};

/// Its few pegs take milliseconds. A deadline would only give a busy machine another par, for the whole day.
const TIME_FOR_PAR: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyPuzzle {
    pub puzzle: Puzzle,
    pub label: DailyLabel,
    pars: Pars,
}

impl DailyPuzzle {
    pub fn challenge(self) -> Challenge {
        Challenge {
            puzzle: self.puzzle,
            daily: Some(self.label),
            origin: Origin::Standard,
            pars: self.pars,
        }
    }
}

/// Which date is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Day {
    Today,
    On(Date),
    Typed(String),
}

impl Service {
    /// It is grown once, however many ask for it meanwhile.
    pub async fn daily(&self, date: Date) -> Result<DailyPuzzle> {
        let grow = self.offload(move || {
            let daily = Daily::of(date);
            let puzzle = Puzzle::new(daily.start);
            let mut solver = Solver::new().small_twin();
            solver.patience = TIME_FOR_PAR;
            DailyPuzzle {
                puzzle,
                pars: solver.pars(puzzle),
                label: DailyLabel {
                    date,
                    one_in: daily.one_in(),
                },
            }
        });
        self.dailies.get_or_insert_async(&date, grow).await
    }

    pub async fn start_daily(&self, caller: &Caller) -> Result<Started> {
        let today = self.date_of(caller, Day::Today).await?;
        let choice = PuzzleChoice::Given(self.daily(today).await?.challenge());
        self.start(caller, choice, GameOptions::default()).await
    }

    /// The game, for someone who wants to read its jumps.
    pub async fn log(&self, caller: &Caller, target: Target) -> Result<View> {
        let view = self.view(caller, target).await?;
        if !view.is_sealed {
            return Ok(view);
        }
        self.change(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            if !row.game.is_team(context.actor(caller, row.place)?) {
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

    /// By the calendar of the caller's server. A date that has not come is refused.
    pub async fn date_of(&self, caller: &Caller, day: Day) -> Result<Date> {
        self.look(caller, move |context, caller| {
            let settings = context.settings(caller.place.server())?;
            let today = settings.date_at(context.now);
            let date = match day {
                Day::Today => today,
                Day::On(date) => date,
                Day::Typed(typed) => dates::read(&typed, today)
                    .map_err(|why| Problem::BadDate { typed, why, today })?,
            };
            if date > today {
                let next_at = settings.next_daily_at(context.now);
                return Err(Problem::FutureDate { date, next_at });
            }
            Ok(date)
        })
        .await
    }
}

impl Context<'_> {
    /// Whoever has had a part in a shared daily plays their own with that knowledge.
    pub(super) fn note_together(&self, caller: &Caller, row: &GameRow) -> store::Result<()> {
        match row.game.setup.daily.filter(|_| !row.game.is_private()) {
            Some(daily) => self
                .db
                .add_trace(caller.person.user, daily.date, Trace::Together),
            None => Ok(()),
        }
    }

    pub(super) fn has_played_together(
        &self,
        caller: &Caller,
        row: &GameRow,
    ) -> store::Result<bool> {
        match row.game.setup.daily.filter(|_| row.game.is_private()) {
            Some(daily) => self
                .db
                .has_trace(caller.person.user, daily.date, Trace::Together),
            None => Ok(false),
        }
    }
}
