//! All SQL: the writer thread, migrations, backups and queries.
//! Knows nothing of Discord or pictures.

mod columns;
mod copies;

mod file;
mod games;

mod notices;
mod old_pars;
mod outages;
mod people;
mod records;

mod servers;
mod writer;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Params};
use tokio::sync::{mpsc, oneshot};

use crate::metrics::{Counted, METRICS};
use columns::Row;
use writer::{Job, Pending};

pub use file::{FileState, OpenError, backup, inspect};
pub use games::GameRow;
pub use records::announcements::PostedAnnouncement;
pub use records::entries::{Entry, Trace};

pub use notices::{NoticeRow, Sighting, Subject};
pub use people::languages::Locale;
pub use people::links::{PassRow, Salt, SecretHash};

pub use games::pings::Ping;
pub use people::players::{PlayerRow, Ranking};

pub use people::preferences::Preferences;
pub use records::results::{Credit, DailySolver, LevelRecords, LevelSolver, LoggedResult, Span};
pub use records::scores::KeptScore;
pub use records::seasons::Season;
pub use records::stars::StarScore;
pub use servers::ServerRow;

/// How many requests may wait for the writer. One more waits up to [`QUEUE_WAIT`] for a place among them.
const QUEUE_LENGTH: usize = 1024;
const QUEUE_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error("the stored {0} is not valid")]
    Invalid(&'static str),
    #[error("the database is not keeping up")]
    Overloaded,
    /// The commit failed. All of its writes share this reason.
    #[error(transparent)]
    NotCommitted(Arc<Error>),
    #[error("the request ran into a bug")]
    Crashed,
}

pub type Result<T> = std::result::Result<T, Error>;

/// The way to the one writer.
#[derive(Clone)]
pub struct Store {
    jobs: mpsc::Sender<Job>,
    path: Option<PathBuf>,
}

impl Store {
    /// Creates or migrates the database, and keeps any other bot out of it.
    pub fn open(path: &Path) -> std::result::Result<Self, OpenError> {
        let (connection, lock) = file::open_for_writing(path)?;
        Ok(Self::spawn(connection, Some(path.to_owned()), lock))
    }

    pub fn in_memory() -> std::result::Result<Self, OpenError> {
        Ok(Self::spawn(file::open_in_memory()?, None, ()))
    }

    /// A store in memory, which calls `on_step` at each step of SQLite's machine.
    #[cfg(test)]
    pub fn watched(on_step: impl FnMut() -> bool + Send + 'static) -> Self {
        let mut connection = file::open_in_memory().unwrap();
        connection.progress_handler(1, Some(on_step)).unwrap();
        Self::spawn(connection, None, ())
    }

    fn spawn(connection: Connection, path: Option<PathBuf>, lock: impl Send + 'static) -> Self {
        let (jobs, queue) = mpsc::channel(QUEUE_LENGTH);
        thread::spawn(move || {
            writer::serve(&Db::new(connection), queue);
            drop(lock);
        });
        Self { jobs, path }
    }

    /// Runs `work` in a transaction, which is durable by the time this returns `Ok`.
    ///
    /// `committed` follows each commit on the writer's thread, even if nobody waits for the answer any more.
    pub async fn write<T, U, E>(
        &self,
        work: impl FnOnce(&Db) -> std::result::Result<T, E> + Send + 'static,
        committed: impl FnOnce(T) -> U + Send + 'static,
    ) -> std::result::Result<U, E>
    where
        T: Send + 'static,
        U: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let write = Pending {
            work: Some(work),
            result: None,
            reply: Box::new(|result: std::result::Result<T, E>| {
                drop(reply.send(result.map(committed)))
            }),
        };
        self.queue(Job::Write(Box::new(write)), answer).await?
    }

    /// Runs a quick query in turn with the writes, so it sees all that were queued before it.
    pub async fn read<T, E>(
        &self,
        work: impl FnOnce(&Db) -> std::result::Result<T, E> + Send + 'static,
    ) -> std::result::Result<T, E>
    where
        T: Send + 'static,
        E: From<Error> + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        self.queue(
            Job::Read(Box::new(move |db| drop(reply.send(work(db))))),
            answer,
        )
        .await?
    }

    async fn queue<T>(&self, job: Job, answer: oneshot::Receiver<T>) -> Result<T> {
        let _queued = Counted::in_gauge(&METRICS.writer_queue);
        self.jobs
            .send_timeout(job, QUEUE_WAIT)
            .await
            .map_err(|_| Error::Overloaded)?;
        answer.await.map_err(|_| Error::Crashed)
    }

    /// Removes the copies beside the database that are no longer to be kept. It blocks for as long as that takes.
    pub fn remove_old_copies(&self, now: Timestamp) {
        if let Some(path) = &self.path {
            copies::remove_abandoned_drafts(copies::folder(path));
            copies::remove_old_upgrade_copies(path, now);
        }
    }

    /// A source of read-only snapshots, for reports that must not hold up a jump.
    pub fn reader(&self) -> Reader {
        Reader {
            path: self.path.clone(),
            db: None,
        }
    }
}

pub struct Reader {
    path: Option<PathBuf>,
    db: Option<Db>,
}

impl Reader {
    pub fn snapshot<T>(&mut self, work: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let db = match &mut self.db {
            Some(db) => db,
            unopened => {
                let path = self.path.as_deref().ok_or(Error::Invalid("path"))?;
                unopened.insert(Db::new(file::open_for_reading(path)?))
            }
        };
        let _snapshot = db.connection.unchecked_transaction()?;
        work(db)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checkpoint {
    Complete,
    HeldUp,
}

/// A connection. Its queries are spread over this module's files, by subject.
pub struct Db {
    connection: Connection,
    /// The key of `user_hash`, which never changes and which every jump needs.
    hash_key: OnceCell<ring::hmac::Key>,
}

impl Db {
    fn new(connection: Connection) -> Self {
        Self {
            connection,
            hash_key: OnceCell::new(),
        }
    }

    /// Folds the write-ahead log into the database and empties it, unless a reader still needs it.
    pub fn checkpoint(&self) -> Result<Checkpoint> {
        // Waiting for that reader would hold up every jump.
        self.connection.busy_timeout(Duration::ZERO)?;
        let was_busy = self.first("PRAGMA wal_checkpoint(TRUNCATE)", (), |row| row.get("busy"));
        self.connection.busy_timeout(file::LOCK_WAIT)?;
        Ok(if was_busy? == Some(true) {
            Checkpoint::HeldUp
        } else {
            Checkpoint::Complete
        })
    }

    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    fn last_id(&self) -> u64 {
        self.connection.last_insert_rowid().cast_unsigned()
    }

    fn each(
        &self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        let mut names = Vec::new();
        while let Some(values) = rows.next()? {
            if names.is_empty() {
                names.extend(values.as_ref().column_names().map(String::from));
            }
            visit(&Row {
                values,
                names: &names,
            })?;
        }
        Ok(())
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::new();
        self.each(sql, params, |row| read(row).map(|value| values.push(value)))?;
        Ok(values)
    }

    fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.into_iter().next())
    }

    /// The bare connection, for tests that set up a fault, or look at the rows themselves.
    #[cfg(test)]
    pub fn connection(&self) -> &Connection {
        &self.connection
    }
}
