//! A mover's jumps, while the three who wait suggest twice a second at each of a hundred tables.

mod common;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use common::Times;
use stand_in::{Channel, Person, World};

const TABLES: usize = 100;
const SEATS: usize = 4;
const SUGGESTIONS_A_SECOND: u32 = 2 * 3 * TABLES as u32;
/// Each waits for its answer, so one could not keep the rate up.
const SENDERS: usize = 10;
/// The two measures take turns, so that a change in the machine's speed hits both alike.
const ROUNDS: usize = 4;
const JUMPS_A_ROUND: usize = 300;
const BETWEEN_JUMPS: Duration = Duration::from_millis(20);
const NAMES: [&str; SEATS] = ["Ana", "Ben", "Cy", "Dee"];

struct Table {
    channel: Channel,
    players: [Person; SEATS],
}

impl Table {
    fn new(world: &World) -> Self {
        let channel = world.channel();
        let players = [0, 1, 2, 3]
            .map(|seat| Person::new(channel.id % 100_000 * 10 + seat as u64, NAMES[seat]));
        channel.change(players[0], "/peg start board:english minutes:0");
        for &player in &players[1..] {
            channel.press(player, "Join").updated("joined");
        }
        Self { channel, players }
    }

    /// Presses a random jump as the player so many seats after the mover. Gives the kind of response and its time.
    fn press(&self, after_mover: usize, random: &mut fastrand::Rng) -> Option<(u64, Duration)> {
        let board = self.channel.board();
        let is_mover = |name: &&str| board.content.contains(&format!("**{name}** to move"));
        let player = self.players[(NAMES.iter().position(is_mover)? + after_mover) % SEATS];
        let press = self
            .channel
            .press_on(&board, player, &random.choice(board.jumps())?);
        Some(press.response())
    }
}

fn jumps(tables: &[Table], random: &mut fastrand::Rng) -> Vec<Duration> {
    let jump = |table: &Table| {
        thread::sleep(BETWEEN_JUMPS);
        table.press(0, random).map(|(_, time)| time)
    };
    tables
        .iter()
        .cycle()
        .take(JUMPS_A_ROUND)
        .filter_map(jump)
        .collect()
}

/// Suggests at every tenth table until told to stop, and says how often.
fn suggest(tables: &[Table], sender: usize, stop: &AtomicBool) -> usize {
    let mut random = fastrand::Rng::with_seed(sender as u64);
    let started = Instant::now();
    let send = |&number: &usize| {
        let due = started + Duration::from_secs(number as u64) / SUGGESTIONS_A_SECOND;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        tables[number % TABLES]
            .press(1 + number / TABLES % 3, &mut random)
            .is_some()
    };
    (sender..)
        .step_by(SENDERS)
        .take_while(|_| !stop.load(Relaxed))
        .filter(send)
        .count()
}

fn main() {
    let world = World::with(|state| {
        state.keeps_history = false;
        state.manual_time = None;
    });
    let tables: Vec<Table> = (0..TABLES).map(|_| Table::new(&world)).collect();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut quiet, mut busy, mut suggestions, mut time) =
        (Vec::new(), Vec::new(), 0, Duration::ZERO);
    for _ in 0..ROUNDS {
        quiet.extend(jumps(&tables, &mut random));
        let (stop, started) = (AtomicBool::new(false), Instant::now());
        thread::scope(|scope| {
            let (tables, stop) = (&tables, &stop);
            let senders: Vec<_> = (0..SENDERS)
                .map(|sender| scope.spawn(move || suggest(tables, sender, stop)))
                .collect();
            busy.extend(jumps(tables, &mut random));
            stop.store(true, Relaxed);
            suggestions += senders
                .into_iter()
                .map(|sender| sender.join().unwrap())
                .sum::<usize>();
        });
        time += started.elapsed();
    }
    let [quiet, busy] =
        [quiet, busy].map(|times| times.into_iter().collect::<Times>().percentile(99));
    let rate = suggestions as f64 / time.as_secs_f64();
    println!(
        "A mover's p99: {quiet:.1} ms quiet, {busy:.1} ms beside {rate:.0} suggestions a second."
    );
    println!("The target is at most {:.1} ms.", 2.0 * quiet + 10.0);
}
