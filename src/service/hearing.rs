//! Keeps count of when the bot could not hear its players, and of a host's clock that goes wrong.

use std::time::Duration;

use jiff::SignedDuration;

use super::context::Context;
use super::{MARK_LASTS, Service, StorageResult};
use crate::game::Outages;
use crate::place::{Place, Shard};
use crate::store::GameRow;

/// How often the time is stored. After a crash, up to this much more counts as the bot's absence.
const STORED_EVERY: SignedDuration = SignedDuration::from_secs(20);
/// A clock that goes back by more than this had run ahead.
const BACKWARD_LEAP: SignedDuration = SignedDuration::from_mins(1);
/// A leap forward of more than this may be a wrong date, and not a host that was off.
const FORWARD_LEAP: SignedDuration = SignedDuration::from_hours(24);
/// After such a leap nothing is erased for this long, in which the clock may be put right.
const LEAP_DOUBTED_FOR: SignedDuration = SignedDuration::from_hours(1);

/// A shard whose players have not been heard for this long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Silence {
    pub shard: Shard,
    pub length: Duration,
}

/// How things have stood since the last tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Hearing {
    /// The bot was not running, or could not use its database.
    pub was_away: bool,
    pub silences: Vec<Silence>,
}

impl Service {
    pub(super) async fn note_hearing(&self, hearing: Hearing) -> StorageResult<()> {
        self.commit(move |context| {
            context.note_time(&hearing)?;
            context.note_silences(&hearing.silences)
        })
        .await
    }
}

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

    fn note_time(&self, hearing: &Hearing) -> StorageResult<()> {
        let last = self.db.ticked_at()?;
        let passed = last.map_or(SignedDuration::ZERO, |last| self.now.duration_since(last));
        if hearing.was_away {
            let began_at = self.now - passed.max(SignedDuration::ZERO);
            self.db.add_outage(Shard::ALL, began_at, Some(self.now))?;
        }
        if last.is_none() || hearing.was_away || passed.abs() >= STORED_EVERY {
            self.db.set_ticked_at(self.now)?;
        }
        Ok(())
    }

    fn note_silences(&self, silences: &[Silence]) -> StorageResult<()> {
        let known = self.db.silent_shards()?;
        for &shard in &known {
            if !silences.iter().any(|silence| silence.shard == shard) {
                self.db.end_outage(shard, self.now)?;
            }
        }
        for silence in silences
            .iter()
            .filter(|silence| !known.contains(&silence.shard))
        {
            self.db
                .add_outage(silence.shard, self.now - silence.length, None)?;
        }
        Ok(())
    }

    /// Those since the game was last touched, or finished.
    pub(super) fn outages(&self, row: &GameRow) -> StorageResult<Outages> {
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

    pub(super) fn doubts_the_clock(&self) -> StorageResult<bool> {
        let recent = self.db.ended_outages(self.now - LEAP_DOUBTED_FOR)?;
        Ok(recent
            .iter()
            .any(|outage| outage.end.duration_since(outage.start) > FORWARD_LEAP))
    }
}
