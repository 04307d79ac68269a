//! A whole server plays the daily at once, and its results are asked for as the days pile up.

mod common;

use std::thread;
use std::time::{Duration, Instant};

use common::{Times, mebibytes, timed};
use stand_in::{ANA, BucketSize, Channel, Message, Person, SERVER, World};

const MEMBERS: u32 = 1000;
const ARRIVING_FOR: Duration = Duration::from_secs(10);
const THINKING_FOR: Duration = Duration::from_millis(2500);
const CLIENTS: u32 = 20;
const LEADERBOARDS: [&str; 8] = [
    "by:today",
    "by:stars period:last_week",
    "by:stars period:last_month",
    "by:stars",
    "by:puzzles",
    "by:puzzles period:last_month",
    "by:streaks",
    "by:levels",
];

struct Rush {
    times: Times,
    requests_a_press: f64,
    channel_calls: usize,
    peak: f64,
}

/// Everyone opens the puzzle, privately in one channel or as a shared game in a channel each, and solves it.
fn rush(is_private: bool) -> Rush {
    let mut world = World::with(|state| {
        state.manual_time = None;
        state.rates.bucket_size = Some(BucketSize {
            calls: 5,
            window: Duration::from_secs(5),
        });
    });
    let general = world.channel();
    let announcement = world.announce(&general);
    let solution = world.solution(&announcement);
    let calls = |world: &World| {
        let state = world.discord.lock();
        (state.requests_to("/channels/"), state.requests.len())
    };
    let before = calls(&world);

    let started = Instant::now();
    let client = |client: u32| {
        let mut schedule: Vec<(Duration, u32, usize)> = Vec::new();
        for member in (client..MEMBERS).step_by(CLIENTS as usize) {
            let arrival = ARRIVING_FOR * member / MEMBERS;
            schedule.extend(
                (0..=solution.len())
                    .map(|step| (arrival + THINKING_FOR * step as u32, member, step)),
            );
        }
        schedule.sort();
        let mut boards: Vec<Option<(Channel, Message)>> = vec![None; MEMBERS as usize];
        let mut times = Vec::new();
        for (due, member, step) in schedule {
            thread::sleep(due.saturating_sub(started.elapsed()));
            let person = Person::new(100 + u64::from(member), "A member");
            let board = &mut boards[member as usize];
            let (channel, press) = match board.take() {
                Some((channel, shown)) => {
                    let press = channel.press_on(&shown, person, &solution[step - 1]);
                    (channel, press)
                }
                None if is_private => (
                    general.clone(),
                    general.press_on(&announcement, person, "Play"),
                ),
                None => {
                    let channel = world.channel();
                    let start =
                        channel.press_on(&channel.ask(person, "/peg daily"), person, "Confirm");
                    (channel, start)
                }
            };
            times.push(press.response().1);
            let shown = if is_private && step == 0 {
                press.private()
            } else if step == 0 {
                channel.board()
            } else {
                press.updated("Daily puzzle")
            };
            assert_eq!(shown.content.contains("Solved"), step == solution.len());
            *board = Some((channel, shown));
        }
        times
    };
    let times: Vec<Duration> = thread::scope(|scope| {
        let clients: Vec<_> = (0..CLIENTS)
            .map(|number| scope.spawn(move || client(number)))
            .collect();
        clients
            .into_iter()
            .flat_map(|client| client.join().unwrap())
            .collect()
    });

    let after = calls(&world);
    assert_eq!(
        world.discord.lock().rates.refused,
        0,
        "a channel route drew a 429"
    );
    let channel_calls = after.0 - before.0;
    Rush {
        requests_a_press: (after.1 - before.1 - channel_calls) as f64 / times.len() as f64,
        channel_calls,
        times: times.into_iter().collect(),
        peak: mebibytes(world.bot().pid().as_raw_pid(), "VmHWM"),
    }
}

/// A server in which every member has solved the daily of each of so many days.
fn with_history(days: u32) -> World {
    let mut world = World::with(|state| state.manual_time = None);
    world.kill();
    let first_user = ANA.id;
    world.sql(&format!("PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
         CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {days} * {MEMBERS}) SELECT i FROM n;
         INSERT INTO servers (id) VALUES ({SERVER});
         INSERT INTO players (id, server_id, user_id, name) SELECT i + 1, {SERVER}, {first_user} + i, 'Player ' || i FROM n WHERE i < {MEMBERS};
         INSERT INTO results (server_id, game_id, attempt, board, start_pegs, daily, pegs_left, assisted, moves, finished_at, take_backs)
           SELECT {SERVER}, i, 1, 'english', 7 + 8 * (i / {MEMBERS}), date('now', (i / {MEMBERS} + 1 - {days}) || ' days'), 1, 0, printf('%.130c', 'x'), (unixepoch() + (i / {MEMBERS} + 1 - {days}) * 86400) * 1000, i % 23 FROM n;
         INSERT INTO credits (player_id, game_id, attempt, result_id, board, start_pegs, daily, pegs_left, assisted, finished_at)
        SELECT 1 + game_id % {MEMBERS}, game_id, attempt, id, board, start_pegs, daily, pegs_left, assisted, finished_at FROM results;
         INSERT INTO entries (player_id, daily, server_id, game_id, pegs_left, take_backs, result_id, stars, best_result)
        SELECT 1 + game_id % {MEMBERS}, daily, server_id, game_id, pegs_left, take_backs, id, 2, id FROM results;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"));
    world.start();
    world.wait_for_count("players WHERE unscored", 0);
    world
}

fn main() {
    println!(
        "\nThe daily: {MEMBERS} members arrive within {ARRIVING_FOR:?}, and jump every {THINKING_FOR:?}"
    );
    println!(
        "{:<10}{:>10}{:>15}{:>11}{:>9}{:>10}",
        "", "requests", "channel calls", "median ms", "p99 ms", "peak MiB"
    );
    let [shared, private] = [("shared", false), ("private", true)].map(|(name, is_private)| {
let Rush { times, requests_a_press, channel_calls, peak } = rush(is_private);
let [median, p99] = [50, 99].map(|percent| times.percentile(percent));
println!("{name:<10}{requests_a_press:>10.2}{channel_calls:>15}{median:>11.1}{p99:>9.1}{peak:>10.0}");
p99 });
    println!(
        "p99: {:.2} times that of shared games (target 2).",
        private / shared
    );

    let worlds = [10, 1000].map(with_history);
    println!(
        "{:<32}{:>12}{:>14}{:>8}{:>12}",
        "Leaderboard, median ms", "10 days", "1,000 days", "ratio", "by:today ="
    );
    let mut by_today = None;
    for (round, options) in (0..).zip(LEADERBOARDS) {
        let mut times = [Vec::new(), Vec::new()];
        for number in 1..=21 {
            for (world, times) in worlds.iter().zip(&mut times) {
                let asker = Person::new(2000 + 100 * round + number, "Someone");
                times.push(
                    timed(|| {
                        world
                            .channel()
                            .ask(asker, &format!("/peg leaderboard {options}"))
                    })
                    .0,
                );
            }
        }
        let [young, old] = times.map(|times| times.into_iter().collect::<Times>().percentile(50));
        let against_today = old / *by_today.get_or_insert(old);
        println!(
            "{options:<32}{young:>12.1}{old:>14.1}{:>8.2}{against_today:>12.1}",
            old / young
        );
    }
}
