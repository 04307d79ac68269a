//! Time that does not count against a game's players: outages, and leaps of the host's clock.

use jiff::SignedDuration;

use super::Context;
use crate::game::{Game, Outages};
use crate::place::{Place, Shard};
use crate::service::{MARK_LASTS, StorageResult};
use crate::store::{self, GameRow};

/// A clock that goes back by more than this had run ahead.
const BACKWARD_LEAP: SignedDuration = SignedDuration::from_mins(1);

/// A leap forward of more than this may be a wrong date, and not a host that was off.
const FORWARD_LEAP: SignedDuration = SignedDuration::from_hours(24);

/// How long nothing is erased after a [`FORWARD_LEAP`], so that the clock may be put right.
const LEAP_DOUBTED_FOR: SignedDuration = SignedDuration::from_hours(1);

impl Context<'_> {
    /// Keeps a leap of the host's clock from counting as anyone's time.
    /// Every commit begins with this, since a request may come before the next tick.
    pub(super) fn note_leap(&self) -> StorageResult<()> {
        let Some(last) = self.db.ticked_at()? else {
            return Ok(());
        };
        let passed = self.now.duration_since(last);
        if passed < -BACKWARD_LEAP {
            tracing::warn!("the host's clock has gone back by {:#}", -passed);
            self.db.rewind(self.now, -passed, MARK_LASTS)?;
        } else if passed > FORWARD_LEAP {
            tracing::warn!(
                "the host's clock is {} hours on from when onepeg last ran, so nothing is erased for an hour",
                passed.as_hours()
            );
            self.db.add_outage(Shard::ALL, last, Some(self.now))?;
            self.db.postpone_timers(passed)?;
        } else {
            return Ok(());
        }
        self.db.set_ticked_at(self.now)
    }

    /// A game's outages since it was last touched, or finished.
    pub fn outages(&self, row: &GameRow) -> StorageResult<Outages> {
        let since = row
            .game
            .finished_at
            .unwrap_or(self.now)
            .min(row.game.touched_at);
        Ok(Outages::new(match row.place {
            // Guests can be heard while Discord cannot.
            Place::Table(_) => self.db.ended_outages(since)?,
            place => self.db.outages(place.server(), since..self.now)?,
        }))
    }

    pub fn doubts_the_clock(&self) -> StorageResult<bool> {
        let recent = self.db.ended_outages(self.now - LEAP_DOUBTED_FOR)?;
        Ok(recent
            .iter()
            .any(|outage| outage.end.duration_since(outage.start) > FORWARD_LEAP))
    }

    /// The game by which a request is judged. Only a latecomer makes that depend on outages.
    pub fn after_waiting(&self, row: &GameRow) -> store::Result<Game> {
        if !row.game.table.has_latecomer() {
            return Ok(row.game.clone());
        }
        Ok(row.game.after_waiting(self.now, &self.outages(row)?))
    }
}
