//! The solver's full table against a plain search's single verdict, on the same English positions.
#![allow(
    unused,
    reason = "the crate's modules are private, so they are compiled in here whole"
)]

mod common;

use std::collections::HashSet;

use common::{Times, mebibytes, timed};
use onepeg::internals::{Board, Hole, Position, Puzzle, Solver};

const POSITIONS: usize = 600;

/// Depth first, with a table of failed positions, asked for one peg, then two, and so on.
fn baseline(position: Position) -> u8 {
    fn reaches(pegs: u64, goal: u32, jumps: &[(u64, u64)], failed: &mut HashSet<u64>) -> bool {
        let mut legal = jumps
            .iter()
            .filter(|&&(before, line)| pegs & line == before);
        pegs.count_ones() <= goal
            || (failed.insert(pegs)
                && legal.any(|(_, line)| reaches(pegs ^ line, goal, jumps, failed)))
    }
    let bits = |holes: &[Hole]| Position::new(Board::ENGLISH, holes.iter().copied()).bits();
    let jumps: Vec<_> = Board::ENGLISH
        .jumps()
        .map(|j| (bits(&[j.from, j.over]), bits(&[j.from, j.over, j.to])))
        .collect();
    (1..)
        .find(|&goal| reaches(position.bits(), goal.into(), &jumps, &mut HashSet::new()))
        .unwrap()
}

/// Reached by careless, perfect and worst play in turn, from a random start and to a random depth.
fn positions() -> Vec<Position> {
    let (mut random, mut solver) = (fastrand::Rng::with_seed(1), Solver::new());
    let play = |index: usize| {
        let mut position = Position::start(
            Board::ENGLISH,
            Board::ENGLISH.hole(random.u8(1..=33)).unwrap(),
        );
        for _ in 0..random.u8(..31) {
            let analysis = solver.analyse(Puzzle::new(position));
            let wanted = [
                None,
                Some(analysis.outlook.fewest),
                analysis.jumps.iter().map(|jump| jump.outlook.fewest).max(),
            ][index % 3];
            let choices = analysis
                .jumps
                .iter()
                .filter(|jump| wanted.is_none_or(|wanted| jump.outlook.fewest == wanted));
            let next = position
                .after_all(random.choice(choices.map(|jump| jump.jump).collect::<Vec<_>>()));
            position = if next.is_finished() { position } else { next };
        }
        position
    };
    (0..POSITIONS).map(play).collect()
}

fn main() {
    let positions = positions();
    println!("\nSolver: {POSITIONS} English positions, each with an empty memo");
    println!(
        "{:<22}{:>10}{:>10}{:>10}{:>10}{:>10}",
        "", "median ms", "p99 ms", "worst ms", "total ms", "peak MiB"
    );
    // The solver goes first, because a process's peak only rises.
    let run = |name: &str, fewest: fn(Position) -> u8| {
        let (times, answers): (Vec<_>, Vec<_>) = positions
            .iter()
            .map(|&position| timed(|| fewest(position)))
            .unzip();
        let times: Times = times.into_iter().collect();
        let [median, p99, worst] = [50, 99, 100].map(|percent| times.percentile(percent));
        println!(
            "{name:<22}{median:>10.2}{p99:>10.1}{worst:>10.1}{:>10.0}{:>10.0}",
            times.total(),
            mebibytes("self", "VmHWM")
        );
        (times, answers)
    };
    let (ours, our_answers) = run("solver, every jump", |position| {
        Solver::new().analyse(Puzzle::new(position)).outlook.fewest
    });
    let (plain, plain_answers) = run("baseline, one verdict", baseline);
    assert_eq!(our_answers, plain_answers);
    let worst = plain.percentile(100) / ours.percentile(100);
    let total = plain.total() / ours.total();
    println!(
        "The solver is {worst:.0} times faster at worst (target 30), and {total:.0} times in total (target 10)."
    );
}
