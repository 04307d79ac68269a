//! The daily puzzle: which one is meant, and playing it together.

use jiff::civil::Date;

use super::{Caller, GameOptions, Problem, PuzzleChoice, Result, Service, Started, dates};
use crate::game::DailyLabel;
use crate::puzzle::Puzzle;
use crate::solver::daily::Daily;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyPuzzle {
    pub puzzle: Puzzle,
    pub label: DailyLabel,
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
            DailyPuzzle {
                puzzle: Puzzle::new(daily.start),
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
        let choice = PuzzleChoice::Daily(self.daily(today).await?);
        self.start(caller, choice, GameOptions::default()).await
    }

    /// By the calendar of the caller's server. A date that has not come is refused.
    pub(super) async fn date_of(&self, caller: &Caller, day: Day) -> Result<Date> {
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
