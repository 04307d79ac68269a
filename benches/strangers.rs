//! One server's jumps and hints, while other people do their worst.

mod common;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use common::Times;
use stand_in::{Channel, MANAGER, Outbound, Person, SERVER, World};

/// On the second shard, where the strangers' server is on the first.
const QUIET_SERVER: u64 = SERVER + (1 << 22);
const GAMES: u64 = 50;
const SAMPLES: usize = 400;
const BETWEEN_SAMPLES: Duration = Duration::from_millis(10);

struct Replies {
    jump: f64,
    hint: f64,
}

/// The p99 of each, in English games of random play.
fn measure(world: &World) -> Replies {
    let mut random = fastrand::Rng::with_seed(1);
    let start = |_| {
        let channel = world.channel_in(Some(QUIET_SERVER));
        let player = Person::new(channel.id, "A player");
        channel.change(player, "/peg start board:english minutes:0");
        (channel, player)
    };
    let games: Vec<(Channel, Person)> = (0..GAMES).map(start).collect();
    world.confirm_help(&games.iter().map(|game| game.1).collect::<Vec<_>>());
    let mut jumps = Vec::new();
    let mut hints = Vec::new();
    for (channel, player) in games.iter().cycle().take(SAMPLES) {
        let board = channel.board();
        if let Some(jump) = random.choice(board.jumps()) {
            hints.push(channel.press(*player, "Hint").response().1);
            jumps.push(channel.press(*player, &jump).response().1);
        }
        thread::sleep(BETWEEN_SAMPLES);
    }
    let [jump, hint] =
        [jumps, hints].map(|times| times.into_iter().collect::<Times>().percentile(99));
    Replies { jump, hint }
}

/// Measures while `nuisance` is done again and again, with this pause between.
fn beside(world: &World, pause: Duration, nuisance: impl Fn() + Sync) -> Replies {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !stop.load(Relaxed) {
                nuisance();
                thread::sleep(pause);
            }
        });
        let replies = measure(world);
        stop.store(true, Relaxed);
        replies
    })
}

fn main() {
    let mut world = World::with(|state| state.manual_time = None);
    world.kill();
    common::results::fill(&world, 1_000_000, 1);
    world.discord.change(|state| {
        state.shards = 2;
        state.servers.push(QUIET_SERVER);
        state.keeps_history = false;
    });
    world.start();
    let channel = world.channel();
    let stranger = || Person::new(world.discord.lock().new_id(), "A stranger");

    // The first round draws the pictures' parts.
    measure(&world);
    let quiet = measure(&world);
    println!(
        "\nStrangers: p99 of {SAMPLES} jumps and hints in another server (target: 3 times quiet, plus 20 ms)"
    );
    println!(
        "{:<40}{:>9}{:>9}{:>14}",
        "", "jump ms", "hint ms", "of the target"
    );
    let report = |name: &str, Replies { jump, hint }: &Replies| {
        let share = f64::max(
            jump / (3.0 * quiet.jump + 20.0),
            hint / (3.0 * quiet.hint + 20.0),
        );
        println!("{name:<40}{jump:>9.1}{hint:>9.1}{share:>14.2}");
    };
    report("quiet", &quiet);

    let reader = world.database();
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM players")
        .unwrap();
    let forget = || drop(channel.confirm(stranger(), "/peg forget", "forgotten"));
    report(
        "5 forgets a second, with a reader open",
        &beside(&world, Duration::from_millis(200), forget),
    );
    drop(reader);

    let dailies = || {
        let person = stranger();
        let sent: Vec<_> = (0..115)
            .map(|_| channel.run(person, "/peg daily"))
            .collect();
        sent.last().map(|last| last.response());
    };
    report(
        "115 dailies at once, each second",
        &beside(&world, Duration::from_secs(1), dailies),
    );

    world.sql(&format!(
        "UPDATE servers SET removed_at = 1 WHERE id = {SERVER}"
    ));
    report("erasing 1,000,000 results", &measure(&world));
    world.sql("UPDATE servers SET removed_at = NULL");
    assert!(world.count("results") < 1_000_000, "the erasure had begun");

    world.discord.change(|state| {
        state.is_gateway_open = false;
        state.disconnect(Outbound::Cut, false);
    });
    report("another shard connecting again", &measure(&world));
    world.discord.change(|state| state.is_gateway_open = true);
    world
        .discord
        .wait_for("the shard", |state| (state.connected() == 2).then_some(()));

    for _ in 0..15 {
        channel.run(MANAGER, "/peg-admin export");
    }
    report("15 exports of those results", &measure(&world));
    world.kill();
}
