//! The puzzles that a guest opens by their address, to play alone.

use jiff::ToSpan;
use jiff::civil::Date;

use super::next::choice_after;
use crate::game::Challenge;

use crate::puzzle::{Figure, Puzzle};
use crate::service::access::admission::new_guest;
use crate::service::{Caller, Problem, Result, Secret, Service, UtcOffset, View};

impl Service {
    /// The daily of a date, or else of the visitor's today. A date that has not come for them is refused.
    pub async fn visitors_daily(&self, offset: UtcOffset, date: Option<Date>) -> Result<Challenge> {
        let today = offset.date_at(self.now());
        match date.unwrap_or(today) {
            date if date > today => Err(Problem::FutureDate {
                date,
                next_at: offset.next_date_at(self.now()),
            }),
            date => Ok(self.daily(date).await?.challenge()),
        }
    }

    /// The challenge behind a puzzle's link. One that this browser has begun takes no solver.
    pub async fn sent_challenge(
        &self,
        browser: Option<Secret>,
        offset: UtcOffset,
        puzzle: Puzzle,
    ) -> Result<Challenge> {
        if puzzle.start.board() == Figure::BOARD {
            // Played as anything else, today's daily would have a solution to send.
            let daily = self.visitors_daily(offset, None).await?;
            if daily.puzzle == puzzle {
                return Ok(daily);
            }
        }
        let known = self.read(move |context| {
            let guest = browser.map_or(Ok(None), |browser| context.db.guest(browser.hash()))?;
            let begun = guest.map_or(Ok(None), |guest| {
                context.private_game(guest, Challenge::standard(puzzle))
            })?;
            Ok((guest, begun.map(|row| row.game.setup.challenge())))
        });
        match known.await? {
            (_, Some(begun)) => Ok(begun),
            (guest, None) => {
                self.challenge(guest.unwrap_or_else(new_guest), puzzle)
                    .await
            }
        }
    }

    /// What a guest goes on to from a private board. After a daily, it is the latest before it that they have not solved.
    pub async fn challenge_after(&self, caller: &Caller, shown: &View) -> Result<Challenge> {
        let stats = self.stats(caller, caller.person.user).await?;
        if let Some(daily) = shown.daily {
            let mut solved = stats.dailies();
            solved.extend(self.belongings(caller).await?.dailies);
            let mut earlier = daily.date.series(-1.day()).skip(1);
            return self
                .visitors_daily(
                    caller.utc_offset,
                    earlier.find(|date| !solved.contains_key(date)),
                )
                .await;
        }
        let choice = self.prepare(caller, choice_after(shown, &stats)).await?;
        self.read(move |context| choice.resolve(&context.settings(None)?))
            .await
    }
}
