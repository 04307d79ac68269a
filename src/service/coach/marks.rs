//! Who has seen help for a puzzle, and for how long that counts.

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use crate::ids::UserId;
use crate::puzzle::Puzzle;
use crate::service::MARK_LASTS;
use crate::service::context::Context;
use crate::store::{self, GameRow};

/// The time from a date's start in UTC to its end in the last time zone.
const DATE_LASTS: SignedDuration = SignedDuration::from_hours(36);

impl Context<'_> {
    /// Marks a person for help with a puzzle that belongs to no game.
    pub(super) fn mark_puzzle(&self, user: UserId, puzzle: Puzzle) -> store::Result<()> {
        self.db.mark(user, puzzle.start, self.now + MARK_LASTS)
    }

    /// Marks a person for help with this game's puzzle, for [`MARK_LASTS`].
    /// The mark also lasts through the attempt, and on a daily until its date has ended everywhere.
    pub fn mark(&self, user: UserId, row: &GameRow) -> store::Result<()> {
        let setup = row.game.setup;
        self.mark_puzzle(user, setup.puzzle)?;
        if let Some(midnight) = setup
            .daily
            .and_then(|daily| TimeZone::UTC.to_timestamp(daily.date.at(0, 0, 0, 0)).ok())
        {
            self.db
                .mark(user, setup.puzzle.start, midnight + DATE_LASTS)?;
        }
        if !row.game.closed {
            self.db.mark_for_attempt(user, setup.puzzle.start, row.id)?;
        }
        Ok(())
    }

    pub(super) fn mark_seated(&self, row: &GameRow) -> store::Result<()> {
        let mut seated = row
            .game
            .table
            .seated()
            .filter_map(|player| row.players.get(&player));
        seated.try_for_each(|player| self.mark(player.user, row))
    }
}
