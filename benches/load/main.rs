//! The real binary under load, through the stand-in, with full pictures and durable commits.
#![allow(unused, reason = "the stand-in is shared with the tests")]

#[path = "../common/mod.rs"]
mod common;
mod floor;
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use common::{Times, cpu_milliseconds, mebibytes, timed};
use stand_in::{Person, Table, World};

/// Each waits for its reply before it presses again.
const CLIENTS: usize = 8;
const PRESSES: usize = 6_000;
/// Reply times are taken at this rate, a second. Flat out, they would only measure the queue.
const STEADY_RATE: u32 = 200;
const LONG_RUN: usize = 5 * PRESSES / 2;

struct Arena {
    world: World,
    games: Vec<(Table, Person)>,
    pid: i32,
}

impl Arena {
    /// Half the games are triangles, and half English.
    fn new(games: u64, is_floor: bool) -> Self {
        let mut world = World::without_bot();
        world.discord.change(|state| state.keeps_history = false);
        if is_floor {
            assert!(world.command(&["render", "--out", "board.png"]).status().unwrap().success());
            world.program = std::env::current_exe().unwrap();
        }
        world.launch(world.command(if is_floor { &["floor"] } else { &[] }));
        let games: Vec<_> = (0..games).map(|number| (world.table(), Person::new(number, "A player"))).collect();
        for (batch, board) in games.chunks(CLIENTS).zip(["triangle", "english"].iter().cycle()) {
            let started: Vec<_> =
                batch.iter().map(|(table, host)| table.run(*host, &format!("/peg start board:{board}"))).collect();
            started.iter().for_each(|start| assert_eq!(start.response().0, 4));
        }
        Self { pid: world.bot().pid().as_raw_pid(), world, games }
    }

    /// Presses a random jump of a random game, or Restart where there is none. Returns the reply times.
    fn press(&self, presses: usize, rate: Option<u32>) -> Times {
        let started = Instant::now();
        let client = |client: usize| {
            let mut random = fastrand::Rng::with_seed((self.world.discord.lock().request_count << 8) + client as u64);
            let press = |number: usize| {
                let due = rate.map_or(started, |rate| started + Duration::from_secs(number as u64) / rate);
                thread::sleep(due.saturating_duration_since(Instant::now()));
                let (table, host) = &self.games[random.usize(..self.games.len() / CLIENTS) * CLIENTS + client];
                let board = table.board();
                let press = table.press_on(&board, *host, random.choice(board.jumps()).unwrap_or("Restart"));
                let (kind, time) = press.response();
                assert_eq!(kind, 7);
                self.world.discord.lock().interactions.remove(&press.id);
                time
            };
            (client..presses).step_by(CLIENTS).map(press).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let clients: Vec<_> = (0..CLIENTS).map(|number| scope.spawn(move || client(number))).collect();
            clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
        })
    }

    /// Prints a row. Returns the CPU a jump and the steady p99.
    fn measure(&self, name: &str) -> (f64, f64) {
        let requests = || self.world.discord.lock().request_count;
        let before = (cpu_milliseconds(self.pid), requests());
        let (time, _) = timed(|| self.press(PRESSES, None));
        let cpu = (cpu_milliseconds(self.pid) - before.0) / PRESSES as f64;
        let (requests, rate) = ((requests() - before.1) as f64 / PRESSES as f64, PRESSES as f64 / time.as_secs_f64());
        let steady = self.press(PRESSES, Some(STEADY_RATE));
        let (median, p99, peak) = (steady.percentile(50), steady.percentile(99), mebibytes(self.pid, "VmHWM"));
        println!("{name:<22}{rate:>9.0}{cpu:>9.2}{requests:>10.2}{median:>11.1}{p99:>9.1}{peak:>10.0}");
        (cpu, p99)
    }

    /// Asks for early English hints, reviews of whole games and the leaderboard, back to back, until told to stop.
    fn ask_for_slow_things(&self, stop: &AtomicBool) -> u64 {
        let mut random = fastrand::Rng::with_seed(2);
        let round = |number: u64| {
            let (table, host) = (self.world.table(), Person::new(100_000 + number, "A thinker"));
            let mut board = table.change(host, "/peg start board:english");
            while let Some(jump) = random.choice(board.jumps()) {
                board = table.jump(host, jump);
                if board.content.contains("· 24 pegs") && !board.jumps().is_empty() {
                    table.press(host, "Hint");
                    board = table.shows("Move peg");
                }
            }
            let review = table.press(host, "Review");
            self.world.discord.wait_for("the review", |state| review.messages(state, false).pop());
            table.run(host, "/peg leaderboard").private();
        };
        (0..).take_while(|_| !stop.load(Relaxed)).map(round).count() as u64
    }
}

fn main() {
    if std::env::args().any(|arg| arg == "floor") {
        return floor::run();
    }
    println!("\nLoad: {PRESSES} presses flat out, then as many at {STEADY_RATE} a second for the reply times");
    println!(
        "{:<22}{:>9}{:>9}{:>10}{:>11}{:>9}{:>10}",
        "", "jumps/s", "CPU ms", "requests", "median ms", "p99 ms", "peak MiB"
    );
    let (floor, _) = Arena::new(1_000, true).measure("floor");
    let (few, _) = Arena::new(1_000, false).measure("onepeg, 1,000 games");
    let arena = Arena::new(10_000, false);
    let (many, alone) = arena.measure("onepeg, 10,000 games");
    println!("CPU a jump: {:.2} times the floor (target 3).", few.max(many) / floor);
    println!("With ten times the games: {:.2} times as much (target 1.2).", many / few);

    let stop = AtomicBool::new(false);
    let (beside, rounds) = thread::scope(|scope| {
        let slow = scope.spawn(|| arena.ask_for_slow_things(&stop));
        let p99 = arena.press(PRESSES, Some(STEADY_RATE)).percentile(99);
        stop.store(true, Relaxed);
        (p99, slow.join().unwrap())
    });
    println!(
        "Beside {rounds} each of hints, reviews and leaderboards: p99 {beside:.1} ms, {:.2} times as long (target 2).",
        beside / alone
    );

    let after_more = |_| {
        arena.press(LONG_RUN, None);
        format!("{:.1}", mebibytes(arena.pid, "VmRSS"))
    };
    println!("MiB after each {LONG_RUN} further presses: {}.", (0..4).map(after_more).collect::<Vec<_>>().join(", "));
    println!("Peak memory, solver included: {:.0} MiB (target 128).", mebibytes(arena.pid, "VmHWM"));
}
