//! The real binary under load, through the stand-in, with full pictures and durable commits.

mod common;
mod floor;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use common::{Times, cpu_milliseconds, mebibytes, timed};
use stand_in::{Channel, Person, World};

/// Each waits for its reply before it presses again.
const CLIENTS: usize = 8;
/// The contestants take turns in rounds, so that a change in the machine's speed hits all alike.
const ROUNDS: usize = 8;
const PRESSES_A_ROUND: usize = 2_000;
const STEADY_PRESSES_A_ROUND: usize = 600;
/// Reply times are taken at this rate, a second. Flat out, they would only measure the queue.
const STEADY_RATE: u32 = 200;
/// Enough that none of them comes near a person's rate limit.
const THINKERS: usize = 200;
const LONG_RUN: usize = 50_000;

#[derive(Default)]
struct Totals {
    time: Duration,
    cpu_milliseconds: f64,
    requests: u64,
    steady: Vec<Duration>,
}

struct Arena {
    world: World,
    games: Vec<(Channel, Person)>,
    pid: i32,
}

impl Arena {
    /// Half the games are triangles, and half English.
    fn new(games: u64, is_floor: bool) -> Self {
        let mut world = World::without_bot();
        world.discord.change(|state| {
            state.keeps_history = false;
            state.manual_time = None;
        });
        if is_floor {
            assert!(
                world
                    .command(&["render", "--out", "board.png"])
                    .status()
                    .unwrap()
                    .success()
            );
            world.program = std::env::current_exe().unwrap();
        }
        world.launch(world.command(if is_floor { &["floor"] } else { &[] }));
        let games: Vec<_> = (0..games)
            .map(|number| (world.channel(), Person::new(number, "A player")))
            .collect();
        for (batch, board) in games
            .chunks(CLIENTS)
            .zip(["triangle", "english"].iter().cycle())
        {
            let started: Vec<_> = batch
                .iter()
                .map(|(channel, host)| channel.run(*host, &format!("/peg start board:{board}")))
                .collect();
            started
                .iter()
                .for_each(|start| assert_eq!(start.response().0, 4));
        }
        Self {
            pid: world.bot().pid().as_raw_pid(),
            world,
            games,
        }
    }

    /// Presses a random jump of a random game, or Restart where there is none.
    /// Returns the reply times.
    fn press(&self, presses: usize, rate: Option<u32>) -> Vec<Duration> {
        let started = Instant::now();
        let client = |client: usize| {
            let mut random = fastrand::Rng::with_seed(
                (self.world.discord.lock().request_count << 8) + client as u64,
            );
            let press = |number: usize| {
                let due = rate.map_or(started, |rate| {
                    started + Duration::from_secs(number as u64) / rate
                });
                thread::sleep(due.saturating_duration_since(Instant::now()));
                let (channel, host) =
                    &self.games[random.usize(..self.games.len() / CLIENTS) * CLIENTS + client];
                let board = channel.board();
                let press = channel.press_on(
                    &board,
                    *host,
                    &random.choice(board.jumps()).unwrap_or("Restart".into()),
                );
                let (kind, time) = press.response();
                assert_eq!(kind, 7);
                self.world.discord.lock().interactions.remove(&press.id);
                time
            };
            (client..presses)
                .step_by(CLIENTS)
                .map(press)
                .collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let clients: Vec<_> = (0..CLIENTS)
                .map(|number| scope.spawn(move || client(number)))
                .collect();
            clients
                .into_iter()
                .flat_map(|client| client.join().unwrap())
                .collect()
        })
    }

    fn round(&self, totals: &mut Totals) {
        let requests = || self.world.discord.lock().request_count;
        let before = (cpu_milliseconds(self.pid), requests());
        totals.time += timed(|| self.press(PRESSES_A_ROUND, None)).0;
        totals.cpu_milliseconds += cpu_milliseconds(self.pid) - before.0;
        totals.requests += requests() - before.1;
        totals
            .steady
            .extend(self.press(STEADY_PRESSES_A_ROUND, Some(STEADY_RATE)));
    }

    /// Steady reply times while the thinkers ask back to back, and how many of them asked.
    fn round_beside(
        &self,
        thinkers: &mut (impl Iterator<Item = Thinker> + Send),
    ) -> (Vec<Duration>, usize) {
        let stop = AtomicBool::new(false);
        thread::scope(|scope| {
            let slow = scope.spawn(|| {
                thinkers
                    .take_while(|_| !stop.load(Relaxed))
                    .map(Thinker::ask)
                    .count()
            });
            let times = self.press(STEADY_PRESSES_A_ROUND, Some(STEADY_RATE));
            stop.store(true, Relaxed);
            (times, slow.join().unwrap())
        })
    }
}

/// Someone with two English games, played beforehand so that their jumps add nothing to the
/// measured rate.
#[derive(Clone)]
struct Thinker {
    person: Person,
    early: Channel,
    finished: Channel,
}

impl Thinker {
    fn new(world: &World) -> Self {
        let (early, finished) = (world.channel(), world.channel());
        let person = Person::new(early.id, "A thinker");
        world.confirm_help(&[person]);
        let mut random = fastrand::Rng::with_seed(early.id);
        for (channel, jumps) in [(&early, 5), (&finished, 31)] {
            let mut board = channel.change(person, "/peg start board:english minutes:0");
            for _ in 0..jumps {
                let Some(jump) = random.choice(board.jumps()) else {
                    break;
                };
                board = channel.jump(person, &jump);
            }
        }
        Self {
            person,
            early,
            finished,
        }
    }

    fn ask(self) {
        let Self {
            person,
            early,
            finished,
        } = self;
        assert_eq!(early.press(person, "Hint").response().0, 7);
        let review = finished.press(person, "Review");
        finished
            .discord
            .wait_for("the review", |state| review.messages(state, false).pop())
            .says("Review");
        finished
            .run(person, "/peg leaderboard")
            .private()
            .says("Your rank");
    }
}

fn main() {
    if std::env::args().any(|arg| arg == "floor") {
        return floor::run();
    }
    let names = ["floor", "onepeg, 1,000 games", "onepeg, 10,000 games"];
    let arenas = [
        Arena::new(1_000, true),
        Arena::new(1_000, false),
        Arena::new(10_000, false),
    ];
    let (mut totals, mut beside, mut slow_rounds) = (<[Totals; 3]>::default(), Vec::new(), 0);
    let thinkers: Vec<Thinker> = (0..THINKERS)
        .map(|_| Thinker::new(&arenas[2].world))
        .collect();
    let mut thinkers = thinkers.into_iter().cycle();
    for _ in 0..ROUNDS {
        arenas
            .iter()
            .zip(&mut totals)
            .for_each(|(arena, totals)| arena.round(totals));
        let (times, rounds) = arenas[2].round_beside(&mut thinkers);
        beside.extend(times);
        slow_rounds += rounds;
    }

    let presses = (ROUNDS * PRESSES_A_ROUND) as f64;
    println!(
        "\nLoad: {presses} presses flat out from a cold start, and reply times at {STEADY_RATE} presses a second"
    );
    println!(
        "{:<22}{:>9}{:>9}{:>10}{:>11}{:>9}{:>10}",
        "", "jumps/s", "CPU ms", "requests", "median ms", "p99 ms", "peak MiB"
    );
    let [(floor, _), (few, _), (many, alone)] = [0, 1, 2].map(|index| {
        let Totals {
            time,
            cpu_milliseconds,
            requests,
            ref steady,
        } = totals[index];
        let rate = presses / time.as_secs_f64();
        let cpu = cpu_milliseconds / presses;
        let requests = requests as f64 / presses;
        let [median, p99] = [50, 99].map(|percent| {
            steady
                .iter()
                .copied()
                .collect::<Times>()
                .percentile(percent)
        });
        let name = names[index];
        let peak = mebibytes(arenas[index].pid, "VmHWM");
        println!(
            "{name:<22}{rate:>9.0}{cpu:>9.2}{requests:>10.2}{median:>11.1}{p99:>9.1}{peak:>10.0}"
        );
        (cpu, p99)
    });
    println!(
        "CPU a jump: {:.2} times the floor (target 3).",
        few.max(many) / floor
    );
    println!(
        "With ten times the games: {:.2} times as much (target 1.2).",
        many / few
    );
    let p99 = beside.into_iter().collect::<Times>().percentile(99);
    println!(
        "Beside {slow_rounds} each of hints, reviews and leaderboards: p99 {p99:.1} ms, {:.2} times as long (target 2).",
        p99 / alone
    );

    let after_more = |_| {
        arenas[2].press(LONG_RUN, None);
        format!("{:.0}", mebibytes(arenas[2].pid, "VmRSS"))
    };
    println!(
        "MiB after each {LONG_RUN} further presses: {}.",
        (0..8).map(after_more).collect::<Vec<_>>().join(", ")
    );
    println!(
        "Peak memory, solver included: {:.0} MiB (target 128).",
        mebibytes(arenas[2].pid, "VmHWM")
    );
}
