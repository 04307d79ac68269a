//! Keeps count of when the bot could not hear its players, and of a host's clock that goes wrong.

use std::time::Duration;

use jiff::SignedDuration;

use crate::place::Shard;
use crate::service::context::Context;
use crate::service::{Service, StorageResult};

/// How often the time is stored. After a crash, up to this much more counts as the bot's absence.
const STORED_EVERY: SignedDuration = SignedDuration::from_secs(20);

/// A shard whose players are not being heard, and how long that has lasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Silence {
    pub shard: Shard,
    pub length: Duration,
}

/// How things have stood since the last tick.
#[derive(Clone, Debug, Default)]
pub struct Hearing {
    /// Whether the bot was not running, or could not use its database.
    pub was_away: bool,
    pub silences: Vec<Silence>,
}

impl Service {
    pub(in crate::service) async fn note_hearing(&self, hearing: Hearing) -> StorageResult<()> {
        self.commit(move |context| {
            context.note_time(&hearing)?;
            context.note_silences(&hearing.silences)
        })
        .await
    }
}

impl Context<'_> {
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
}
