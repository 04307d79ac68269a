//! Stats and the leaderboard, from the real binary, as the results pile up.

mod common;

use common::results::{PLAYERS_A_SERVER, fill};
use common::{Times, timed};
use stand_in::{Person, World};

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
        world.wait_for_count("players WHERE unscored", 0);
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
