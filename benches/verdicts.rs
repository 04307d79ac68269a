//! The French board, the larger ones and drawn ones: whether the goal is possible, now and after each jump.

mod common;

use std::collections::HashSet;
use std::time::Duration;

use common::{Times, mebibytes, timed};
use fastrand::Rng;
use onepeg::internals::random::{self, Grade};
use onepeg::internals::{
    Board, BoardChoice, Jump, Named, Picture, Position, Puzzle, Solver, Verdict, pars,
};

/// On the larger boards, positions of more pegs than this may take all their time. So only some of them are asked.
const MOST_PEGS_ALL_ASKED: u8 = 24;
const ONE_ASKED_IN: u8 = 20;
const FRENCH_ROUNDS: usize = 10;
const MOST_DRAWN_PEGS: u8 = 20;

#[derive(Clone, Copy)]
enum Style {
    Careless,
    Perfect,
    /// It loses as soon as it can, and then leaves as many pegs as it can.
    Worst,
}

/// The positions of one game. A solver with little time chooses its jumps.
fn game(mut puzzle: Puzzle, style: Style, random: &mut Rng) -> Vec<Puzzle> {
    let mut chooser = Solver::new();
    chooser.patience = Duration::from_millis(10);
    let mut known_win: Vec<Jump> = chooser.winning_line(puzzle).found().unwrap_or_default();
    let mut positions = Vec::new();
    while !puzzle.start.is_finished() {
        positions.push(puzzle);
        let mut jumps: Vec<Jump> = puzzle.start.jumps().collect();
        random.shuffle(&mut jumps);
        let jump = match style {
            Style::Careless => jumps[0],
            Style::Perfect => {
                // Any win that is found leads away from the one that is known.
                if let Some(line) = chooser.winning_line(puzzle.after([jumps[0]])).found() {
                    known_win = [&jumps[..1], &line].concat();
                }
                if known_win.is_empty() {
                    jumps[0]
                } else {
                    known_win.remove(0)
                }
            }
            Style::Worst => {
                chooser.patience = Duration::ZERO;
                let fewest = |&jump: &Jump| chooser.key(puzzle.after([jump])).outlook.fewest;
                jumps.into_iter().max_by_key(fewest).unwrap()
            }
        };
        puzzle = puzzle.after([jump]);
    }
    positions
}

fn games(starts: &[Position], rounds: usize, random: &mut Rng) -> Vec<Puzzle> {
    let mut positions = Vec::new();
    for &start in starts.iter().cycle().take(rounds * starts.len()) {
        for style in [Style::Careless, Style::Perfect, Style::Worst] {
            positions.extend(game(Puzzle::new(start), style, random));
        }
    }
    positions
}

/// Each start that can be solved, less its mirror images.
fn starts(board: Board) -> Vec<Position> {
    let mut seen = HashSet::new();
    let all = pars::solvable_empty_holes(board, None)
        .into_iter()
        .map(|hole| Position::start(board, hole));
    all.filter(|start| seen.insert(start.canonical())).collect()
}

/// A start of up to twenty pegs on any shape. Its pegs are grown back from one, and so keep together.
fn drawn(random: &mut Rng) -> Position {
    let (side, chance) = (random.usize(5..=9), 0.7 + 0.3 * random.f64());
    let cells = (0..side * side).map(|place| (place / side, place % side));
    let holes: Vec<_> = cells.filter(|_| random.f64() < chance).take(64).collect();
    let board = Board::drawn(&holes).unwrap();
    let last = Position::new(board, random.choice(board.holes().collect::<Vec<_>>()));
    let earlier = |position: Position, _| {
        random
            .choice(position.predecessors().collect::<Vec<_>>())
            .unwrap_or(position)
    };
    (1..MOST_DRAWN_PEGS).fold(last, earlier)
}

/// Asks a new solver about each position.
fn report(name: &str, positions: impl Iterator<Item = Puzzle>) {
    let (mut times, mut unproved, mut late) = (Vec::new(), 0, 0);
    for puzzle in positions {
        let (time, verdicts) = timed(|| Solver::new().verdicts(puzzle));
        let is_proved = !verdicts.contains(&Verdict::Unsure);
        unproved += usize::from(!is_proved);
        late += usize::from(!is_proved || time > Duration::from_secs(1));
        times.push(time);
    }
    let count = times.len();
    let times: Times = times.into_iter().collect();
    let [median, p99, worst] = [50, 99, 100].map(|percent| times.percentile(percent));
    println!("{name:<28}{count:>10}{unproved:>10}{late:>10}{median:>11.1}{p99:>9.0}{worst:>10.0}");
}

/// The memory in use after each thousand new boards, each of which is solved and drawn.
fn memory_over_many_boards(random: &mut Rng) -> [f64; 3] {
    let mut solver = Solver::new();
    [(); 3].map(|()| {
        for _ in 0..1000 {
            let start = drawn(random);
            solver.winning_line(Puzzle::new(start));
            Picture::plain(start).png();
        }
        mebibytes("self", "VmRSS")
    })
}

fn main() {
    let random = &mut Rng::with_seed(25);
    println!(
        "\n{:<28}{:>10}{:>10}{:>10}{:>11}{:>9}{:>10}",
        "", "positions", "unproved", "past 1 s", "median ms", "p99 ms", "worst ms"
    );
    report(
        "french",
        games(&starts(Board::FRENCH), FRENCH_ROUNDS, random).into_iter(),
    );
    for board in [Board::ASYMMETRIC, Board::DIAMOND41, Board::WIEGLEB] {
        let is_small = |puzzle: &Puzzle| puzzle.start.peg_count() <= MOST_PEGS_ALL_ASKED;
        let (small, large): (Vec<_>, Vec<_>) = games(&starts(board), 1, random)
            .into_iter()
            .partition(is_small);
        report(
            &format!("{}, up to 24 pegs", board.name()),
            small.into_iter(),
        );
        let every = if large.len() > 200 {
            ONE_ASKED_IN
        } else {
            ONE_ASKED_IN / 4
        };
        report(
            &format!("{}, more", board.name()),
            large.into_iter().step_by(every.into()),
        );
    }
    let grown = (0..20).map(|seed| {
        random::puzzle(BoardChoice::Custom, Grade::Hard, seed)
            .0
            .start
    });
    let starts: Vec<Position> = (0..60).map(|_| drawn(random)).chain(grown).collect();
    report(
        "drawn, up to 20 pegs",
        games(&starts, 1, random).into_iter(),
    );

    println!(
        "After 1,000, 2,000 and 3,000 boards, MiB: {:.0?}",
        memory_over_many_boards(random)
    );
    println!(
        "The peak is {:.0} MiB (target 256).",
        mebibytes("self", "VmHWM")
    );
}
