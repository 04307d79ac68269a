//! Sixty pupils behind one address, each at a step every two seconds, against one who plays alone.

mod common;

use std::thread;
use std::time::{Duration, Instant};

use common::{Times, timed};
use onepeg::internals::{Board, Position, Puzzle};
use serde_json::{Value, json};
use stand_in::{Browser, World};

const PUPILS: u32 = 60;
const BETWEEN_STEPS: Duration = Duration::from_secs(2);
const STEPS: u32 = 20;

#[derive(Default)]
struct Record {
    jumps: Vec<Duration>,
    refusals: usize,
}

/// Jumps at random, and takes the next puzzle once no jump is left.
fn play(
    mut page: Browser,
    puzzle: fn(u32) -> Value,
    has_solver: bool,
    first_step: Instant,
    seed: u32,
) -> Record {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let mut record = Record::default();
    let (mut puzzles, mut is_table_unanswered) = (0, false);
    for step in 0..STEPS {
        thread::sleep(
            (first_step + BETWEEN_STEPS * step).saturating_duration_since(Instant::now()),
        );
        let jump = random
            .choice(page.state["jumps"].as_array().unwrap().clone())
            .filter(|_| step > 0);
        let wish = match &jump {
            Some(jump) => json!({ "type": "jump", "from": jump[0], "to": jump[2] }),
            None => puzzle(puzzles),
        };
        puzzles += u32::from(jump.is_none());

        let (time, answers) = timed(|| {
            page.send(&page.request(wish));
            [
                is_table_unanswered.then(|| page.answer()),
                Some(page.answer()),
            ]
        });
        record.refusals += answers
            .iter()
            .flatten()
            .filter(|answer| answer["type"] == "refusal")
            .count();
        record.jumps.extend(jump.map(|_| time));
        is_table_unanswered = has_solver && page.may("solve");
        if is_table_unanswered {
            // As on the page, the next jump does not wait for it.
            page.send(&page.request("solve"));
        }
    }
    record
}

/// The p95 of the jumps in milliseconds, and the refusals.
fn measure(pupils: u32, puzzle: fn(u32) -> Value, has_solver: bool) -> (f64, usize) {
    let mut world = World::without_bot();
    world.discord.change(|state| state.manual_time = None);
    world.serve(&[]);
    let pages: Vec<Browser> = (0..pupils)
        .map(|_| world.site().newcomer().open(""))
        .collect();
    let start = Instant::now();
    let records: Vec<Record> = thread::scope(|scope| {
        let seat = |(number, page)| {
            let first_step = start + BETWEEN_STEPS * number / pupils;
            scope.spawn(move || play(page, puzzle, has_solver, first_step, number))
        };
        let threads: Vec<_> = (0..).zip(pages).map(seat).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    let refusals = records.iter().map(|record| record.refusals).sum();
    let times: Times = records
        .into_iter()
        .flat_map(|record| record.jumps)
        .collect();
    (times.percentile(95), refusals)
}

fn main() {
    let levels = |done| json!({ "type": "choose", "path": format!("/level/{}", done + 1) });
    let gentle = |_| json!({ "type": "random", "board": "english", "grade": "gentle" });
    let french = |_| json!({ "type": "choose", "path": Position::named_start(Board::FRENCH, "1").map(|start| Puzzle::new(start).path()) });
    let (alone, _) = measure(1, levels, false);
    println!(
        "\nA class of {PUPILS}: p95 of a jump (target: no refusal, and 3 times a lone player's {alone:.1} ms, plus 20)"
    );
    println!(
        "{:<16}{:<8}{:>8}{:>15}{:>10}",
        "", "Solver", "ms", "of the target", "refusals"
    );
    for (name, puzzle, has_solver) in [
        ("first levels", levels as fn(u32) -> Value, false),
        ("first levels", levels, true),
        ("gentle puzzles", gentle, false),
        ("gentle puzzles", gentle, true),
        ("French board", french, true),
    ] {
        let (p95, refusals) = measure(PUPILS, puzzle, has_solver);
        let (share, solver) = (
            p95 / (3.0 * alone + 20.0),
            if has_solver { "on" } else { "off" },
        );
        println!("{name:<16}{solver:<8}{p95:>8.1}{share:>15.2}{refusals:>10}");
    }
}
