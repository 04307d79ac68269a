//! One visit to the database: the ways to get there, and what every part of the service does there.

mod days;
mod finding;
mod outages;
mod players;
mod saving;
pub mod streaks;
mod turns;
mod viewing;

pub use days::Day;
pub use saving::REDRAW_TRIED_FOR;
pub use turns::PingsDue;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use jiff::Timestamp;

use super::pool::Pool;
use super::{Caller, Problem, Result, Service, Settings, StorageError, View};
use crate::ids::ServerId;
use crate::metrics::METRICS;
use crate::store::{self, Db, Reader, Sighting};

pub(super) struct Context<'a> {
    pub db: &'a Db,
    pub now: Timestamp,
    /// Who asks, if that is known.
    /// A private board has no server and keeps no name, so it is read with the caller's.
    pub caller: Option<&'a Caller>,
    /// The games that were saved, of which the watchers hear after the commit.
    saved: RefCell<Vec<View>>,
    /// How many jumps were made, which the metrics count after the commit.
    pub jumps_made: Cell<usize>,
}

impl<'a> Context<'a> {
    fn new(db: &'a Db, now: Timestamp, caller: Option<&'a Caller>) -> Self {
        Self {
            db,
            now,
            caller,
            saved: RefCell::default(),
            jumps_made: Cell::default(),
        }
    }

    /// A context for reading on this caller's behalf, once it is known who asks.
    pub fn on_behalf_of(&self, caller: &'a Caller) -> Self {
        Self::new(self.db, self.now, Some(caller))
    }

    /// A server's settings. Those outside any server have the time zone of a guest who asks.
    pub fn settings(&self, server: Option<ServerId>) -> store::Result<Settings> {
        let mut settings = Settings::load(self.db, server)?;
        if let (None, Some(caller)) = (server, self.caller) {
            settings.time_zone = caller.utc_offset.time_zone();
        }
        Ok(settings)
    }
}

impl Service {
    /// Runs `work` in a transaction, which an error rolls back. Then tells the watchers.
    pub(super) async fn commit<T, E>(
        &self,
        work: impl FnOnce(&Context) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<StorageError> + Send + 'static,
    {
        self.write(None, work).await
    }

    async fn write<T, E>(
        &self,
        caller: Option<Caller>,
        work: impl FnOnce(&Context) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<StorageError> + Send + 'static,
    {
        let now = self.now();
        let is_from_browser = caller
            .as_ref()
            .is_some_and(|caller| caller.way_in.is_browser());
        let write = move |db: &Db| {
            let context = Context::new(db, now, caller.as_ref());
            context.note_leap()?;
            work(&context).map(|value| (value, context.saved.take(), context.jumps_made.get()))
        };
        let watchers = Arc::clone(&self.watchers);
        let tell = move |(value, saved, jumps): (T, Vec<View>, usize)| {
            METRICS.jumps.inc_by(jumps as u64);
            saved
                .into_iter()
                .for_each(|view| watchers.tell(view, is_from_browser));
            value
        };
        self.store.write(write, tell).await
    }

    /// A commit for a caller, made at most once for their event.
    pub(super) async fn commit_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Context, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        self.write(Some(caller.clone()), move |context| {
            if let Some(event) = caller.event
                && context.db.note_event(event, context.now)? == Sighting::Repeat
            {
                return Err(Problem::Repeated);
            }
            let done = work(context, &caller)?;
            // Afterwards, since the work may have made them a player.
            context.note_languages(&caller)?;
            Ok(done)
        })
        .await
    }

    /// A quick read, which sees every change that was asked for before it.
    pub(super) async fn read_for<T: Send + 'static>(
        &self,
        caller: &Caller,
        work: impl FnOnce(&Context, &Caller) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let caller = caller.clone();
        let now = self.now();
        self.store
            .read(move |db| work(&Context::new(db, now, Some(&caller)), &caller))
            .await
    }

    /// A quick read for no known caller, which sees every change that was asked for before it.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        self.store
            .read(move |db| work(&Context::new(db, now, None)))
            .await
    }

    /// A read that is too slow to hold up the writer, so it runs in a pool on a snapshot.
    pub(super) async fn read_snapshot<T: Send + 'static>(
        &self,
        pool: &Pool<Reader>,
        work: impl FnOnce(&Context) -> store::Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        let read = move |db: &Db| work(&Context::new(db, now, None));
        pool.run(|reader| Ok(reader.snapshot(read)?)).await
    }
}
