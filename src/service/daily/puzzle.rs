//! Growing a date's puzzle.

use std::time::Duration;

use jiff::civil::Date;

use crate::game::{Challenge, DailyLabel, Origin};
use crate::puzzle::Par;
use crate::puzzle::{Pars, Puzzle};
use crate::service::{Caller, Day, Result, Service, UtcOffset};
use crate::solver::Solver;
use crate::solver::daily::Daily;

/// How long the search for a daily's par may take, which is in effect no limit.
/// Its few pegs take milliseconds. A deadline would only give a busy machine another par, for the whole day.
const TIME_FOR_PAR: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyPuzzle {
    pub puzzle: Puzzle,
    pub label: DailyLabel,
    pars: Pars,
}

impl DailyPuzzle {
    pub fn par(self) -> Option<Par> {
        self.pars.usual
    }

    pub fn challenge(self) -> Challenge {
        Challenge {
            puzzle: self.puzzle,
            daily: Some(self.label),
            origin: Origin::Standard,
            pars: self.pars,
        }
    }
}

impl Service {
    /// Whether a date's daily has yet to be grown.
    pub fn needs_growing(&self, date: Date) -> bool {
        !self.dailies.contains_key(&date)
    }

    /// A date's puzzle for a link's picture, or `None` for a date that is over everywhere.
    /// Only the current ones are grown, as their players would have them grown anyway. A crawler must not grow the rest.
    pub async fn daily_to_preview(&self, date: Date) -> Result<Option<Puzzle>> {
        if date < UtcOffset::WESTERNMOST.date_at(self.now()) {
            return Ok(None);
        }
        Ok(Some(self.daily(date).await?.puzzle))
    }

    /// The label of the caller's daily of today, if the puzzle starts as that does, or as a mirror image of it.
    pub async fn as_todays_daily(
        &self,
        caller: &Caller,
        puzzle: Puzzle,
    ) -> Result<Option<DailyLabel>> {
        let today = self.daily(self.date_of(caller, Day::Today).await?).await?;
        Ok((today.puzzle.start.canonical() == puzzle.start.canonical()).then_some(today.label))
    }

    /// The daily puzzle of a date. It is grown once, however many ask for it meanwhile.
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
}
