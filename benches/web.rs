//! The page: how soon a jump reaches the others at a table.

mod common;
mod web_floor;

use std::thread;
use std::time::{Duration, Instant};

use common::{Times, cpu_milliseconds, mebibytes};
use onepeg::internals::{Board, Position, Puzzle};
use serde_json::{Value, json};
use stand_in::{Browser, World};

const SEATS: usize = 4;
const CLIENTS: usize = 4;
/// The contestants take turns in rounds, so that a change in the machine's speed hits all alike.
const ROUNDS: usize = 8;
const JUMPS_A_ROUND: usize = 1000;
/// A second. That is a jump at each of a thousand tables every five seconds.
const RATE: u32 = 200;

struct Arena {
    world: World,
    tables: Vec<Vec<Browser>>,
    is_floor: bool,
    times: Vec<Duration>,
    cpu_milliseconds: f64,
}

impl Arena {
    fn new(tables: usize, is_floor: bool) -> Self {
        let mut world = World::without_bot();
        if is_floor {
            world.program = std::env::current_exe().unwrap();
            world.spawn(world.command(&["floor"]));
        } else {
            // Its time stands still, so pages that wait for their round are not dropped as silent.
            world.serve(&[("ONEPEG_TRUSTED_PROXY", "127.0.0.1")]);
        }
        let site = world.site();
        let table = |number: usize| {
            let site = site.with(
                "x-forwarded-for",
                &format!("10.0.{}.{}", number / 250, number % 250),
            );
            if is_floor {
                return (0..SEATS).map(|_| site.open(&number.to_string())).collect();
            }
            let mut host = site.newcomer().open("");
            host.does(json!({ "type": "choose", "path": Puzzle::new(Position::usual_start(Board::ENGLISH)).path() }));
            let link = host.link();
            let mut seats = vec![host];
            seats.extend((1..SEATS).map(|seat| site.join(&link, &format!("Guest {seat}"))));
            for browser in &mut seats {
                browser.sees("Guest 3 joined");
            }
            seats
        };
        Self {
            tables: (0..tables).map(table).collect(),
            world,
            is_floor,
            times: Vec::new(),
            cpu_milliseconds: 0.0,
        }
    }

    fn pid(&mut self) -> i32 {
        self.world.bot().pid().as_raw_pid()
    }

    fn round(&mut self) {
        let (is_floor, cpu_before, started) =
            (self.is_floor, cpu_milliseconds(self.pid()), Instant::now());
        let share = self.tables.len() / CLIENTS;
        let client = |(number, tables): (usize, &mut [Vec<Browser>])| {
            let due = |step: usize| Duration::from_secs((step * CLIENTS + number) as u64) / RATE;
            let time = |step| {
                thread::sleep(due(step).saturating_sub(started.elapsed()));
                jump(&mut tables[step % share], is_floor)
            };
            (0..JUMPS_A_ROUND / CLIENTS).map(time).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let shares = self.tables.chunks_mut(share).enumerate();
            let clients: Vec<_> = shares
                .map(|share| scope.spawn(move || client(share)))
                .collect();
            self.times.extend(
                clients
                    .into_iter()
                    .flat_map(|client| client.join().unwrap())
                    .flatten(),
            );
        });
        self.cpu_milliseconds += cpu_milliseconds(self.pid()) - cpu_before;
    }
}

/// From sending it until the last of the other three has read it. A finished game is restarted instead.
fn jump(seats: &mut [Browser], is_floor: bool) -> Option<Duration> {
    let mover = seats
        .iter()
        .position(|seat| seat.state["barred"].is_null() && seat.state["suggests"] != true);
    seats.rotate_left(mover.unwrap_or(0));
    let legal = &seats[0].state["jumps"][0];
    let wish = match mover {
        Some(_) => json!({ "type": "jump", "from": legal[0], "to": legal[2] }),
        None => Value::from("restart"),
    };
    let request = seats[0].request(wish);
    let sent = Instant::now();
    seats[0].send(&request);
    for other in &mut seats[1..] {
        other.next_of(&["state"]);
    }
    let time = sent.elapsed();
    if is_floor {
        seats[0].receive();
    } else {
        assert_eq!(seats[0].answer()["type"], "done");
    }
    mover.map(|_| time)
}

fn main() {
    use rustix::process::{Resource::Nofile, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Nofile).maximum;
    setrlimit(
        Nofile,
        Rlimit {
            current: maximum,
            maximum,
        },
    )
    .unwrap();
    if std::env::args().any(|arg| arg == "floor") {
        return web_floor::run();
    }

    let mut arenas = [
        Arena::new(1000, true),
        Arena::new(100, false),
        Arena::new(1000, false),
    ];
    for _ in 0..ROUNDS {
        arenas.iter_mut().for_each(Arena::round);
    }
    println!(
        "{:<14}{:>11}{:>9}{:>15}{:>10}",
        "", "median ms", "p99 ms", "CPU ms a jump", "peak MiB"
    );
    let [floor, few, many] = arenas.map(|mut arena| {
        let name = if arena.is_floor {
            "floor".into()
        } else {
            format!("{} tables", arena.tables.len())
        };
        let peak = mebibytes(arena.pid(), "VmHWM");
        let times: Times = arena.times.iter().copied().collect();
        let [median, p99] = [50, 99].map(|percent| times.percentile(percent));
        let cpu = arena.cpu_milliseconds / (ROUNDS * JUMPS_A_ROUND) as f64;
        println!("{name:<14}{median:>11.2}{p99:>9.2}{cpu:>15.2}{peak:>10.0}");
        (p99, cpu)
    });
    println!("p99: {:.2} times the floor's (target 3).", many.0 / floor.0);
    println!(
        "CPU: {:.2} times as much at ten times the tables (target 1.2).",
        many.1 / few.1
    );
}
