//! Which date a caller means.

use jiff::civil::Date;

use crate::calendar::dates;
use crate::service::{Caller, Problem, Result, Service};

/// Which date is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Day {
    Today,
    On(Date),
    Typed(String),
}

impl Service {
    /// The date that a day is by the calendar of the caller's server. A date that has not come is refused.
    pub async fn date_of(&self, caller: &Caller, day: Day) -> Result<Date> {
        self.read_for(caller, move |context, caller| {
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
