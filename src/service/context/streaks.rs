//! Days in a row on which the daily puzzle was solved.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::service::days::latest_date_anywhere;
use crate::store::{DailySolver, Db, Result};

/// The length of the current streak, in days. Today's daily may still be unsolved.
pub fn current(db: &Db, solver: DailySolver, today: Date) -> Result<u32> {
    match db.last_daily_solved(solver, latest_date_anywhere(today))? {
        Some(latest) if latest >= today - 1.day() => Ok(run_ending(db, solver, latest)?.days),
        _ => Ok(0),
    }
}

/// The last date that was solved, and the length of the streak that ends there.
pub fn last(db: &Db, solver: DailySolver) -> Result<Option<(Date, u32)>> {
    let latest = db.last_daily_solved(solver, Date::MAX)?;
    latest
        .map(|date| Ok((date, run_ending(db, solver, date)?.days)))
        .transpose()
}

pub fn longest(db: &Db, solver: DailySolver, today: Date) -> Result<u32> {
    let mut longest = 0;
    let mut next = db.last_daily_solved(solver, latest_date_anywhere(today))?;
    while let Some(last) = next {
        let run = run_ending(db, solver, last)?;
        longest = longest.max(run.days);
        next = run.previous;
    }
    Ok(longest)
}

struct Run {
    days: u32,
    /// The last date of the run before this one.
    previous: Option<Date>,
}

fn run_ending(db: &Db, solver: DailySolver, last: Date) -> Result<Run> {
    let mut run = Run {
        days: 0,
        previous: Some(last),
    };
    for date in last.series(-1.day()) {
        run.previous = db.last_daily_solved(solver, date)?;
        if run.previous != Some(date) {
            break;
        }
        run.days += 1;
    }
    Ok(run)
}
