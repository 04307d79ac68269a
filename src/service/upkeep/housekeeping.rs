//! Erases what is no longer to be kept, in steps so small that no jump waits for one.

use std::sync::atomic::Ordering::Relaxed;

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use crate::game::Game;
use crate::ids::GameId;
use crate::service::context::Context;
use crate::service::{Service, StorageResult};
use crate::store::{Checkpoint, Db};

const HOUR: SignedDuration = SignedDuration::from_hours(1);
const DAY: SignedDuration = SignedDuration::from_hours(24);
/// The time from a date's end in UTC until the last server has stopped taking entries for it.
const DATE_MATTERS_FOR: SignedDuration = SignedDuration::from_hours(14);
const EVENTS_KEPT: SignedDuration = HOUR;

/// How long a guest is kept after their last visit.
pub const GUESTS_KEPT: SignedDuration = SignedDuration::from_hours(365 * 24);
/// How long closed games are kept, and the data of a server that has removed the bot.
const LEFTOVERS_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);
/// How long a long outage is kept. It matters for as long as a game from before it can stay open.
const LONG_OUTAGES_KEPT: SignedDuration = SignedDuration::from_hours(400 * 24);
/// How long a shard must have been heard before one of its servers is erased.
/// A shard that connects lists its servers, so one that has invited the bot back gets this long to show.
const HEARD_BEFORE_ERASING: SignedDuration = SignedDuration::from_secs(2);
/// How many games are looked at in one step. An index would cost every jump a write.
const GAMES_A_STEP: u64 = 200;

/// Where housekeeping has got to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chores {
    /// The last game that was looked at.
    swept_to: Option<GameId>,
    /// Whether the next step has something to erase.
    pub has_more: bool,
}

impl Service {
    pub(in crate::service) async fn tidy(&self, chores: Chores) -> StorageResult<Chores> {
        let chores = self.commit(move |context| context.tidy(chores)).await?;
        self.log_holds_erased.fetch_or(chores.has_more, Relaxed);
        Ok(chores)
    }

    /// Removes the copies of the database that have had their time.
    pub(super) async fn remove_old_copies(&self) -> StorageResult<()> {
        if !self.commit(|context| context.doubts_the_clock()).await? {
            let (store, now) = (self.store.clone(), self.now());
            // A slow disk must not hold up the timers.
            tokio::task::spawn_blocking(move || store.remove_old_copies(now));
        }
        Ok(())
    }

    /// Empties the write-ahead log, which holds old copies of erased rows.
    /// That never waits for a reader, so it is tried again at each tick until none is in the way.
    pub(super) async fn scrub(&self) -> StorageResult<()> {
        if self.log_holds_erased.swap(false, Relaxed) {
            let checkpoint = self.store.read(Db::checkpoint).await;
            if !matches!(checkpoint, Ok(Checkpoint::Complete)) {
                self.log_holds_erased.store(true, Relaxed);
            }
            checkpoint?;
        }
        Ok(())
    }
}

impl Context<'_> {
    fn tidy(&self, chores: Chores) -> StorageResult<Chores> {
        if self.doubts_the_clock()? {
            return Ok(Chores::default());
        }
        self.db.prune_events(self.now - EVENTS_KEPT)?;
        self.db.prune_marks(self.now)?;
        self.db.prune_traces(
            TimeZone::UTC
                .to_datetime(self.now - DATE_MATTERS_FOR)
                .date(),
        )?;
        self.db.prune_preferences(self.now)?;
        self.db.prune_outages(HOUR, self.now - DAY)?;
        self.db.prune_outages(
            SignedDuration::from_millis(i64::MAX),
            self.now - LONG_OUTAGES_KEPT,
        )?;
        self.db.prune_passes(self.now)?;
        self.db.prune_device_links(self.now)?;
        let guest = self.db.guest_absent_since(self.now - GUESTS_KEPT)?;
        if let Some(guest) = guest {
            self.forget(guest)?;
        }
        let pruned_games = self.db.prune_games(self.now - LEFTOVERS_KEPT)?;
        let server = self
            .db
            .server_to_erase(self.now - LEFTOVERS_KEPT, self.now - HEARD_BEFORE_ERASING)?;
        if let Some(server) = server {
            self.db.erase_step(server)?;
        }
        Ok(Chores {
            swept_to: self.close_lapsed_games(chores.swept_to)?,
            has_more: pruned_games > 0 || server.is_some() || guest.is_some(),
        })
    }

    /// Closes the first lapsed game among the next few after `after`, and says where to go on. `None` starts over.
    fn close_lapsed_games(&self, after: Option<GameId>) -> StorageResult<Option<GameId>> {
        let games = self.db.games_after(after, GAMES_A_STEP)?;
        let untouched_since = self.now - Game::KEPT_OPEN_FOR;
        for game in games
            .iter()
            .filter(|game| !game.closed && game.touched_at <= untouched_since)
        {
            let Some(row) = self.readable_game(game.id) else {
                continue;
            };
            if row.game.has_lapsed(self.now, &self.outages(&row)?) {
                if row.game.kind().is_for_guests() {
                    self.db.delete_game(game.id)?;
                } else {
                    self.close(row)?;
                    self.redraw_later(game.id)?;
                }
                // Closing takes a write, so the rest wait for the next step.
                return Ok(Some(game.id));
            }
        }
        Ok(games.get(GAMES_A_STEP as usize - 1).map(|last| last.id))
    }
}
