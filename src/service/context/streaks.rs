//! Days in a row on which the daily puzzle was solved.

use jiff::ToSpan;
use jiff::civil::Date;

use super::Context;
use crate::game::PlayerId;
use crate::ids::ServerId;
use crate::service::UtcOffset;
use crate::service::days::latest_date_anywhere;
use crate::store::{DailySolver, Db, Result, Season};

impl Context<'_> {
    /// A player's current streak over all seasons, in days.
    pub fn streak(&self, player: PlayerId, server: Option<ServerId>) -> Result<u32> {
        let today = self.settings(server)?.date_at(self.now);
        current(
            self.db,
            DailySolver::Player(player, Season::default()),
            self.streak_date(player, today)?,
        )
    }

    /// The date by which a streak is judged. A guest has missed a day only once it is also over where they last solved.
    pub fn streak_date(&self, player: PlayerId, today: Date) -> Result<Date> {
        let before = self.db.last_utc_offset(player)?.map(UtcOffset::claimed);
        Ok(before.map_or(today, |offset| today.min(offset.date_at(self.now))))
    }
}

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
    let (mut first, mut days) = (last, 1);
    loop {
        let day_before = first - 1.day();
        let previous = db.last_daily_solved(solver, day_before)?;
        first = match (previous, solver) {
            (Some(date), _) if date == day_before => date,
            (Some(date), DailySolver::Player(player, _))
                if date >= day_before - db.days_skipped(player, first)?.days() =>
            {
                date
            }
            _ => return Ok(Run { days, previous }),
        };
        days += 1;
    }
}
