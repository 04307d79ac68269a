//! Threads for slow work. Each kind has its own, so that no kind can keep another waiting.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Sender, bounded};
use prometheus::IntGauge;
use tokio::sync::oneshot;

use super::{Problem, Result};
use crate::ids::UserId;
use crate::lock::lock;
use crate::metrics::{Counted, METRICS};
use crate::solver::Solver;
use crate::store::{Reader, Store};
use crate::throttle::make_room;
use crate::{clock, solver};

/// The fewest threads for first tries, and for reports.
/// With two, one hard question holds up no other. More than four would outgrow the memory budget.
const FEWEST_THREADS: usize = 2;
const MOST_THREADS: usize = 4;
const QUEUE_LENGTH: usize = 256;
const FIRST_TRY: Duration = Duration::from_millis(100);
/// How many threads work on hard questions.
/// Hard questions run side by side, so that none waits out another's time. They share one table of proofs.
const HARD_QUESTIONS_AT_ONCE: usize = 8;
/// How many hard questions may wait for a thread. Their time runs while they wait.
/// One more gets the first try's answer, which says that it is not sure.
const HARD_QUESTIONS_WAITING: usize = 8;
/// How many exports may wait. One can take seconds, and must be sent before its interaction expires.
const EXPORTS_WAITING: usize = 32;

/// How readily a thread gives way, as Linux counts it: a jump's is 0, and 19 is the most.
type Niceness = i32;

pub(super) struct Pools {
    /// The pool for a first try at each question, which settles nearly all.
    solver: Pool<Solver>,
    /// The pool for the questions that a first try does not settle.
    hard_questions: Pool<Solver>,
    /// The pool for the pars that a first try does not prove. It has one thread, since such a search can take 100 MiB.
    hard_pars: Pool<Solver>,
    /// A lock for each person, by which their questions take turns, so that one person holds at most one thread.
    askers: Mutex<HashMap<UserId, Weak<tokio::sync::Mutex<()>>>>,
    /// The pool for stats, rankings, GIFs and PDFs.
    pub reports: Pool<Reader>,
    pub exports: Pool<Reader>,
}

impl Pools {
    pub fn new(store: &Store) -> Self {
        let cores = thread::available_parallelism().map_or(0, usize::from);
        let threads = 0..cores.clamp(FEWEST_THREADS, MOST_THREADS);
        let solver = Solver::new();
        Self {
            solver: Pool::new(
                threads.clone().map(|_| solver.small_twin()),
                QUEUE_LENGTH,
                10,
                &METRICS.solver_queue,
            ),
            hard_questions: Pool::new(
                (0..HARD_QUESTIONS_AT_ONCE).map(|_| solver.twin()),
                HARD_QUESTIONS_WAITING,
                19,
                &METRICS.solver_queue,
            ),
            hard_pars: Pool::new(
                [solver.twin()],
                HARD_QUESTIONS_WAITING,
                19,
                &METRICS.solver_queue,
            ),
            askers: Mutex::default(),
            reports: Pool::new(
                threads.map(|_| store.reader()),
                QUEUE_LENGTH,
                19,
                &METRICS.reports_queue,
            ),
            exports: Pool::new(
                [store.reader()],
                EXPORTS_WAITING,
                19,
                &METRICS.exports_queue,
            ),
        }
    }

    /// Asks the solver, and asks again at length unless the first answer `is_proved`.
    pub async fn ask_solver<T: Send + 'static>(
        &self,
        asker: UserId,
        ask: impl FnOnce(&mut Solver) -> T + Clone + Send + 'static,
        is_proved: impl Fn(&T) -> bool,
    ) -> Result<T> {
        self.ask_twice(&self.hard_questions, asker, ask, is_proved)
            .await
    }

    /// Does what [`Self::ask_solver`] does, for a question that searches for par.
    pub async fn ask_solver_for_par<T: Send + 'static>(
        &self,
        asker: UserId,
        ask: impl FnOnce(&mut Solver) -> T + Clone + Send + 'static,
        is_proved: impl Fn(&T) -> bool,
    ) -> Result<T> {
        self.ask_twice(&self.hard_pars, asker, ask, is_proved).await
    }

    async fn ask_twice<T: Send + 'static>(
        &self,
        hard_pool: &Pool<Solver>,
        asker: UserId,
        ask: impl FnOnce(&mut Solver) -> T + Clone + Send + 'static,
        is_proved: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let turns = self.turns_of(asker);
        let _turn = turns.lock().await;
        let patience = solver::usual_patience();
        let deadline = Instant::now() + patience;

        let interest = Interest::default();
        let is_abandoned = Arc::clone(&interest.is_gone);
        let ask_again = ask.clone();
        let first_try = move |solver: &mut Solver| {
            solver.patience = FIRST_TRY.min(patience);
            Ok(ask(solver))
        };
        let first = self.solver.run(first_try).await?;
        if is_proved(&first) {
            return Ok(first);
        }
        let second_try = move |solver: &mut Solver| {
            solver.is_abandoned = is_abandoned;
            solver.patience = deadline.saturating_duration_since(Instant::now());
            Ok(ask_again(solver))
        };
        match hard_pool.run(second_try).await {
            Err(Problem::Busy) => Ok(first),
            second => second,
        }
    }

    fn turns_of(&self, asker: UserId) -> Arc<tokio::sync::Mutex<()>> {
        let mut askers = lock(&self.askers);
        make_room(&mut askers, |turns| turns.strong_count() > 0);
        let turns = askers
            .get(&asker)
            .and_then(Weak::upgrade)
            .unwrap_or_default();
        askers.insert(asker, Arc::downgrade(&turns));
        turns
    }
}

/// Tells a solver when its asker has stopped waiting, which is when this is dropped.
#[derive(Default)]
struct Interest {
    is_gone: Arc<AtomicBool>,
}

impl Drop for Interest {
    fn drop(&mut self) {
        self.is_gone.store(true, Relaxed);
    }
}

type Job<Tool> = Box<dyn FnOnce(&mut Tool) + Send>;

/// A bounded queue, and a thread for each tool.
pub(super) struct Pool<Tool> {
    jobs: Sender<Job<Tool>>,
    length: &'static IntGauge,
}

impl<Tool: Send + 'static> Pool<Tool> {
    fn new(
        tools: impl IntoIterator<Item = Tool>,
        queue_length: usize,
        niceness: Niceness,
        length: &'static IntGauge,
    ) -> Self {
        let (jobs, queue) = bounded::<Job<Tool>>(queue_length);
        for mut tool in tools {
            let queue = queue.clone();
            thread::spawn(move || {
                // In a test it would give way to all the other tests, for longer than any waits.
                if !cfg!(test) && !clock::is_held_still() {
                    give_way(niceness);
                }
                for job in queue {
                    // A bug in one job must not cost the pool a thread.
                    if catch_unwind(AssertUnwindSafe(|| job(&mut tool))).is_err() {
                        tracing::debug!("a pool's thread goes on after a panic");
                    }
                }
            });
        }
        Self { jobs, length }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Tool) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let job = Box::new(move |tool: &mut Tool| {
            if !reply.is_closed() {
                drop(reply.send(work(tool)));
            }
        });
        let _queued = Counted::in_gauge(self.length);
        self.jobs.try_send(job).map_err(|_| Problem::Busy)?;
        answer.await.map_err(|_| Problem::Crashed)?
    }
}

/// Lowers this thread's priority. `SCHED_IDLE` would give way sooner, but on a busy machine it
/// would keep a review waiting five times as long.
#[cfg(target_os = "linux")]
fn give_way(niceness: Niceness) {
    crate::log::warn_if_failed(
        "lower a thread's priority",
        rustix::process::setpriority_process(None, niceness),
    );
}

/// Does nothing, since outside Linux a priority is the whole process's.
#[cfg(not(target_os = "linux"))]
fn give_way(_: Niceness) {}
