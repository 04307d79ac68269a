//! The large boards, and the English board with a finish: how much is proved in time.

mod common;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use common::{Times, mebibytes, timed};
use onepeg::internals::{Board, Hole, Named, Position, Puzzle, Solver, pars};

/// For each start and finish: careless, perfect and worst play.
const STYLES: usize = 3;
/// At least so many on each board.
const GAMES: usize = 30;
/// The baseline is stopped after this long, so the ratio is a lower bound.
const BASELINE_STOPS: Duration = Duration::from_secs(60);

/// Depth first, with a table of failed positions. Says whether it ended in time.
fn baseline(puzzle: Puzzle) -> bool {
    struct Plain {
        jumps: Vec<(u64, u64)>,
        last: u64,
        failed: HashSet<u64>,
        stop: Instant,
    }
    fn wins(plain: &mut Plain, pegs: u64) -> Option<bool> {
        if pegs.is_power_of_two() {
            return Some(pegs & plain.last != 0);
        }
        if !plain.failed.insert(pegs) {
            return Some(false);
        }
        if plain.failed.len().is_multiple_of(1 << 16) && Instant::now() > plain.stop {
            return None;
        }
        for index in 0..plain.jumps.len() {
            let (before, line) = plain.jumps[index];
            if pegs & line == before && wins(plain, pegs ^ line)? {
                return Some(true);
            }
        }
        Some(false)
    }
    let board = puzzle.start.board();
    let bits = |holes: &[Hole]| Position::new(board, holes.iter().copied()).bits();
    let jumps = board.jumps().map(|jump| {
        (
            bits(&[jump.from, jump.over]),
            bits(&[jump.from, jump.over, jump.to]),
        )
    });
    let mut plain = Plain {
        jumps: jumps.collect(),
        last: puzzle.finish.map_or(u64::MAX, |hole| bits(&[hole])),
        failed: HashSet::new(),
        stop: Instant::now() + BASELINE_STOPS,
    };
    wins(&mut plain, puzzle.start.bits()).is_some()
}

/// Those that can be solved, less their mirror images.
fn starts(board: Board) -> Vec<Puzzle> {
    let mut puzzles: Vec<Puzzle> = Vec::new();
    for start in board.holes().map(|empty| Position::start(board, empty)) {
        let finishes = pars::finishes(start).into_iter();
        for puzzle in finishes.map(|hole| Puzzle {
            start,
            finish: (board == Board::ENGLISH).then_some(hole),
        }) {
            if !board
                .symmetries()
                .any(|symmetry| puzzles.contains(&puzzle.image(&symmetry)))
            {
                puzzles.push(puzzle);
            }
        }
    }
    puzzles
}

#[derive(Default)]
struct Sample {
    verdicts: Vec<(Duration, Puzzle)>,
    tables: Vec<Duration>,
    unproved_verdicts: usize,
    unproved_tables: usize,
}

/// Every position of whole games, each asked of a new solver.
fn sample(board: Board) -> Sample {
    let mut random = fastrand::Rng::with_seed(1);
    let mut sample = Sample::default();
    let starts = starts(board);
    for game in 0..GAMES.max(STYLES * starts.len()) {
        let mut puzzle = starts[game / STYLES % starts.len()];
        while !puzzle.start.is_finished() {
            let (time, verdict) = timed(|| Solver::new().winning_line(puzzle));
            sample.verdicts.push((time, puzzle));
            sample.unproved_verdicts += usize::from(!verdict.is_proved());
            let (time, table) = timed(|| Solver::new().analyse(puzzle));
            sample.tables.push(time);
            sample.unproved_tables += usize::from(!table.is_proved());

            let ends = table
                .jumps
                .iter()
                .map(|jump| (jump.outlook.fewest, jump.outlook.goal as u8));
            let wanted = [None, ends.clone().min(), ends.clone().max()][game % STYLES];
            let choices = table
                .jumps
                .iter()
                .zip(ends)
                .filter(|&(_, end)| wanted.is_none_or(|wanted| end == wanted));
            puzzle =
                puzzle.after(random.choice(choices.map(|(jump, _)| jump.jump).collect::<Vec<_>>()));
        }
    }
    sample
}

fn main() {
    let boards = [
        Board::TRIANGLE28,
        Board::HEXAGON,
        Board::FRENCH,
        Board::ENGLISH,
    ];
    let samples = boards.map(sample);
    println!(
        "\nGoals: the peak is {:.0} MiB (target 256).",
        mebibytes("self", "VmHWM")
    );
    println!(
        "{:<11}{:>10}{:>10}{:>10}{:>13}{:>10}{:>10}{:>14}",
        "",
        "positions",
        "unproved",
        "worst ms",
        "table p50 ms",
        "p99 ms",
        "unproved",
        "baseline ms"
    );
    for (board, mut sample) in boards.into_iter().zip(samples) {
        sample
            .verdicts
            .sort_by_key(|&(time, _)| std::cmp::Reverse(time));
        // It gets the solver's hardest few, and stops at the first that it does not finish.
        let mut plain = Duration::ZERO;
        for &(_, puzzle) in &sample.verdicts[..10] {
            let (time, has_ended) = timed(|| baseline(puzzle));
            plain = plain.max(time);
            if !has_ended {
                break;
            }
        }
        let worst = sample.verdicts[0].0;
        let tables: Times = sample.tables.into_iter().collect();
        println!(
            "{:<11}{:>10}{:>10}{:>10}{:>13.1}{:>10.0}{:>10}{:>14}, {:.0} times (target 30)",
            board.name(),
            sample.verdicts.len(),
            sample.unproved_verdicts,
            worst.as_millis(),
            tables.percentile(50),
            tables.percentile(99),
            sample.unproved_tables,
            plain.as_millis(),
            plain.div_duration_f64(worst)
        );
    }
}
