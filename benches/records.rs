//! Stats and the leaderboard, from the real binary, as the results pile up.

mod common;

use common::{Times, timed};
use stand_in::{ANA, Person, SERVER, World};

const PLAYERS_A_SERVER: u64 = 200;

/// Logs `total` results, of which each `every`th is the measured server's and the rest those of 90
/// others.
fn fill(world: &World, total: u64, every: u64) {
    let first_user = ANA.id;
    let sql = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
         CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {total}) SELECT i FROM n;
         INSERT INTO servers (id) SELECT {SERVER} + i FROM n WHERE i <= 90;
         INSERT INTO players (id, server_id, user_id, name)
             SELECT i + 1, {SERVER} + i / {PLAYERS_A_SERVER}, {first_user} + i, 'Player ' || i FROM n WHERE i < 91 * {PLAYERS_A_SERVER};
         INSERT INTO results (server_id, game_id, attempt, board, start_pegs, pegs_left, assisted, moves, finished_at)
             SELECT {SERVER} + iif(i % {every} = 0, 0, 1 + i % 90), i, 1, 'triangle', 32767 - (1 << i * 7 % 1009 % 15),
                 1 + i % 1013 % 4, i % 7 = 0, printf('%.130c', 'x'), i FROM n;
         INSERT INTO credits
             SELECT 1 + (server_id - {SERVER}) * {PLAYERS_A_SERVER} + id * 7919 % 10007 % {PLAYERS_A_SERVER},
                 game_id, attempt, id, board, start_pegs, daily, pegs_left, assisted, finished_at FROM results;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    );
    world.database().execute_batch(&sql).unwrap();
}

fn main() {
    println!("\nRecords: median of 21 requests, with {PLAYERS_A_SERVER} players in the server");
    println!(
        "{:>12}{:>14}{:>10}{:>8}{:>16}{:>8}",
        "own results", "all results", "stats ms", "ratio", "leaderboard ms", "ratio"
    );
    let mut first = None;
    for (total, every) in [(100_000, 1), (1_000_000, 10), (1_000_000, 1)] {
        let mut world = World::with(|state| state.manual_time = None);
        world.kill();
        fill(&world, total, every);
        world.start();
        let channel = world.channel();
        let median = |line: &str, expected: &str| {
            let ask = |number| {
                timed(|| {
                    channel
                        .run(Person::new(number, "Someone"), line)
                        .private()
                        .says(expected)
                        .id
                })
                .0
            };
            (1..=21).map(ask).collect::<Times>().percentile(50)
        };
        let stats = median("/peg stats", "Fewest pegs: 1");
        let leaderboard = median("/peg leaderboard", "Your rank");
        let (base_stats, base_leaderboard) = *first.get_or_insert((stats, leaderboard));
        let own = total / every;
        let ratios = (stats / base_stats, leaderboard / base_leaderboard);
        println!(
            "{own:>12}{total:>14}{stats:>10.2}{:>8.1}{leaderboard:>16.1}{:>8.1}",
            ratios.0, ratios.1
        );
    }
}
