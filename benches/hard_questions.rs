//! A stranger's hint, while six other people ask the solver what it finds hardest.

mod common;

use std::thread;
use std::time::Duration;

use common::{mebibytes, timed};
use stand_in::{ANA, Channel, Person, World};

/// A first try proves the first of these hints, and not the second.
const HINTS: [(&str, &str); 2] = [
    ("easy", "/peg start board:english"),
    (
        "hard",
        "/peg start board:french pegs:Empty: 2, 5, 7, 11, 12, 14, 15",
    ),
];
/// The empty holes of starts that no game reaches. They differ, so that no answer serves twice.
const ENGLISH: [&str; 6] = [
    "22, 30",
    "26, 28",
    "8, 6",
    "12, 4",
    "4, 12, 1",
    "28, 26, 33",
];
const FRENCH: [&str; 6] = [
    "2, 5, 7, 11, 12, 14, 15",
    "2, 5, 7, 9, 10, 12, 13",
    "23, 24, 26, 27, 31, 33, 36",
    "25, 26, 28, 29, 31, 33, 36",
    "1, 4, 10, 19, 22, 30",
    "3, 8, 14, 19, 16, 34",
];

/// What the six ask, given the start that each has set by hand.
#[derive(Clone, Copy)]
enum Nuisance {
    None,
    Start(&'static str, [&'static str; 6]),
    Solve(&'static str, [&'static str; 6]),
}

/// The hint's time in seconds, and the bot's peak memory in MiB.
fn measure(start: &str, nuisance: Nuisance) -> (f64, f64) {
    let mut world = World::with(|state| state.manual_time = None);
    let quiet = world.channel();
    quiet.run(ANA, start);
    quiet.board();
    let others: Vec<(Channel, Person)> = (10..16)
        .map(|number| (world.channel(), Person::new(number, "Other")))
        .collect();
    let start_by_hand = |board, starts: [&str; 6]| {
        for ((channel, person), empty) in others.iter().zip(starts) {
            channel.run(
                *person,
                &format!("/peg start board:{board} pegs:Empty: {empty}"),
            );
        }
    };
    let settle = |world: &World| {
        world.discord.wait_for("every answer", |state| {
            state.is_all_answered().then_some(())
        });
    };
    if let Nuisance::Solve(board, starts) = nuisance {
        start_by_hand(board, starts);
    }
    settle(&world);
    world.confirm_help(&[ANA]);
    world.confirm_help(&others.iter().map(|other| other.1).collect::<Vec<_>>());
    // A restart forgets what the starts have proved.
    world.kill();
    world.start();

    match nuisance {
        Nuisance::None => {}
        Nuisance::Start(board, starts) => start_by_hand(board, starts),
        Nuisance::Solve(..) => {
            for (channel, person) in &others {
                channel.run(*person, "/peg solve");
            }
        }
    }
    thread::sleep(Duration::from_millis(50));
    let (time, board) = timed(|| {
        quiet.press(ANA, "Hint");
        quiet.shows("💡")
    });
    if !board.content.contains("still possible") {
        println!("the next hint was not proved");
    }
    settle(&world);
    (
        time.as_secs_f64(),
        mebibytes(world.bot().pid().as_raw_nonzero(), "VmHWM"),
    )
}

fn main() {
    println!(
        "\nA hint beside six hard questions (target: 3 times quiet, plus 2 s, and under 256 MiB)"
    );
    println!(
        "{:<6}{:<24}{:>9}{:>15}{:>10}",
        "hint", "beside", "seconds", "of the target", "peak MiB"
    );
    for (hint, start) in HINTS {
        let mut quiet = None;
        for (name, nuisance) in [
            ("nothing", Nuisance::None),
            (
                "English starts by hand",
                Nuisance::Start("english", ENGLISH),
            ),
            ("English solve tables", Nuisance::Solve("english", ENGLISH)),
            ("French solve tables", Nuisance::Solve("french", FRENCH)),
        ] {
            let (seconds, memory) = measure(start, nuisance);
            let share = seconds / (3.0 * *quiet.get_or_insert(seconds) + 2.0);
            println!("{hint:<6}{name:<24}{seconds:>9.2}{share:>15.2}{memory:>10.0}");
        }
    }
}
