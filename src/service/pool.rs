//! A few threads for slow work, with a bounded queue.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use tokio::sync::oneshot;

use super::{Problem, Result};
use crate::solver::Solver;
use crate::store::{Reader, Store};

/// With two, a hint need not wait for an export. More than four would outgrow the memory budget.
const FEWEST_THREADS: usize = 2;
const MOST_THREADS: usize = 4;
const QUEUE_LENGTH: usize = 256;

pub(super) struct Worker {
    pub solver: Solver,
    pub reader: Reader,
}

type Job = Box<dyn FnOnce(&mut Worker) + Send>;

pub(super) struct Pool(SyncSender<Job>);

impl Pool {
    pub fn new(store: &Store) -> Self {
        let (jobs, queue) = sync_channel::<Job>(QUEUE_LENGTH);
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..thread::available_parallelism()
            .map_or(0, usize::from)
            .clamp(FEWEST_THREADS, MOST_THREADS)
        {
            let queue = Arc::clone(&queue);
            let reader = store.reader();
            thread::spawn(move || {
                give_way_to_jumps();
                let mut worker = Worker {
                    solver: Solver::new(),
                    reader,
                };
                while let Some(job) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
                    // A bug in one job must not cost the pool a thread.
                    let _ = catch_unwind(AssertUnwindSafe(|| job(&mut worker)));
                }
            });
        }
        Self(jobs)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Worker) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0
            .try_send(Box::new(move |worker| drop(reply.send(work(worker)))))
            .map_err(|_| Problem::Busy)?;
        answer.await.map_err(|_| Problem::Busy)?
    }
}

/// Lowers this thread's priority. Outside Linux that would lower the whole process's.
/// `SCHED_IDLE` would give way sooner, but on a busy machine it would keep a review waiting five
/// times as long.
fn give_way_to_jumps() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::setpriority_process(None, 19);
}
