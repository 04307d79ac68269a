//! The thread that owns the writing connection, and runs jobs in the order in which they were
//! queued.
//!
//! Writes that are waiting together share one commit, which is most of what a write costs.
//! Each has a savepoint of its own, and none is answered before the commit is durable.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Db, Error, Result};
use crate::log::warn_if_failed;

const MOST_WRITES_A_COMMIT: usize = 64;

type Commit = std::result::Result<(), Arc<Error>>;

pub(super) enum Job {
    Read(Box<dyn FnOnce(&Db) + Send>),
    Write(Box<dyn Write>),
}

pub(super) trait Write: Send {
    /// Runs the write, and says whether to keep what it wrote.
    fn run(&mut self, db: &Db) -> bool;
    fn answer(self: Box<Self>, commit: &Commit);
}

/// A write, with its result once it has run.
pub(super) struct Pending<W, R> {
    pub work: Option<W>,
    pub result: Option<R>,
    pub reply: Box<dyn FnOnce(R) + Send>,
}

impl<W, T, E> Write for Pending<W, std::result::Result<T, E>>
where
    W: FnOnce(&Db) -> std::result::Result<T, E> + Send,
    T: Send,
    E: From<Error> + Send,
{
    fn run(&mut self, db: &Db) -> bool {
        self.result = self.work.take().map(|work| work(db));
        matches!(self.result, Some(Ok(_)))
    }

    fn answer(self: Box<Self>, commit: &Commit) {
        (self.reply)(match commit {
            Ok(()) => self.result.unwrap_or_else(|| Err(Error::Crashed.into())),
            // Even a refusal is withdrawn, since it may rest on an earlier write that is now lost.
            Err(error) => Err(Error::NotCommitted(Arc::clone(error)).into()),
        });
    }
}

pub(super) fn serve(db: &Db, mut queue: mpsc::Receiver<Job>) {
    let mut next = None;
    while let Some(job) = next.take().or_else(|| queue.blocking_recv()) {
        let mut writes = match job {
            Job::Read(read) => {
                survive(|| read(db));
                continue;
            }
            Job::Write(write) => vec![write],
        };
        // A read ends the batch, so it never sees what is not yet committed.
        while next.is_none() && writes.len() < MOST_WRITES_A_COMMIT {
            match queue.try_recv() {
                Ok(Job::Write(write)) => writes.push(write),
                Ok(read) => next = Some(read),
                Err(_) => break,
            }
        }
        let commit = commit(db, &mut writes).map_err(Arc::new);
        if !db.connection.is_autocommit() {
            warn_if_failed("roll back", db.run("ROLLBACK", ()));
        }
        for write in writes {
            survive(|| write.answer(&commit));
        }
    }
}

fn commit(db: &Db, writes: &mut [Box<dyn Write>]) -> Result<()> {
    db.run("BEGIN IMMEDIATE", ())?;
    for write in writes {
        db.run("SAVEPOINT request", ())?;
        // After some errors SQLite rolls back the whole transaction.
        // The savepoint is then gone, so the next statement fails the batch, as it should.
        if survive(|| write.run(db)) != Some(true) {
            db.run("ROLLBACK TO request", ())?;
        }
        db.run("RELEASE request", ())?;
    }
    db.run("COMMIT", ()).map(drop)
}

/// Runs `work` and catches its panic, since a bug in one request must not stop all the others.
fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

#[cfg(test)]
mod tests {
    use crate::ids::ServerId;
    use crate::store::{Db, Error, Result, Store};

    type Work = fn(&Db) -> Result<usize>;

    /// Adds servers 1, 2 and 3 in one batch, in which the second goes on to do `more`.
    async fn batch(more: Work) -> ([bool; 3], Vec<ServerId>) {
        let store = Store::in_memory().unwrap();
        let (release, held) = std::sync::mpsc::channel();
        let add = |id: u8, more: Work| {
            let work = move |db: &Db| {
                db.run("INSERT INTO servers (id) VALUES (?)", [id])
                    .and(more(db))
            };
            store.write(work, |rows| rows)
        };
        let (_, a, b, c, ()) = tokio::join!(
            biased;
            store.read(move |_| Ok::<_, Error>(held.recv())),
            add(1, |_| Ok(0)),
            add(2, more),
            add(3, |_| Ok(0)),
            async { release.send(()).unwrap() },
        );
        (
            [a, b, c].map(|answer| answer.is_ok()),
            store.read(Db::servers).await.unwrap(),
        )
    }

    #[tokio::test]
    async fn a_write_that_fails_or_panics_takes_only_itself_out_of_its_batch() {
        for failure in [|_| Err(Error::Invalid("test")), |_| panic!("on purpose")] as [Work; 2] {
            assert_eq!(
                batch(failure).await,
                ([true, false, true], vec![ServerId(1), ServerId(3)])
            );
        }
    }

    #[tokio::test]
    async fn when_the_transaction_is_lost_no_write_of_the_batch_is_said_to_be_made() {
        let dropped: Work = |db| db.run("INSERT OR ROLLBACK INTO servers (id) VALUES (1)", ());
        let refused_at_commit: Work = |db| {
            db.run("PRAGMA defer_foreign_keys = ON", ())
                .and(db.run("INSERT INTO players (server_id) VALUES (9)", ()))
        };
        for failure in [dropped, refused_at_commit] {
            assert_eq!(batch(failure).await, ([false; 3], Vec::new()));
        }
    }
}
