//! A hint with its reason or its par, against plain advice on the same positions of careless games.

mod common;

use std::time::Duration;

use common::{Times, timed};
use jiff::ToSpan;
use onepeg::internals::{
    Board, Daily, Jump, Level, Named, Pars, Position, Puzzle, Solver, Verdict, pars,
};

/// What the coach gets at its first try.
const FIRST_TRY: Duration = Duration::from_millis(100);

fn careless_game(mut position: Position, random: &mut fastrand::Rng) -> Vec<Jump> {
    let jump = || {
        let jump = random.choice(position.jumps().collect::<Vec<_>>())?;
        position = position.after(jump);
        Some(jump)
    };
    std::iter::from_fn(jump).collect()
}

fn compare(name: &str, puzzles: &[(Puzzle, Pars)], games: usize, patience: Duration) {
    let mut random = fastrand::Rng::with_seed(23);
    let (mut adviser, mut coach) = (Solver::new(), Solver::new());
    (adviser.patience, coach.patience) = (patience, patience);
    let mut times = Vec::new();
    let (mut unsure, mut kinds) = (0, [0; 4]);
    for &(puzzle, pars) in puzzles.iter().cycle().take(games) {
        let game = careless_game(puzzle.start, &mut random);
        for played in (0..game.len()).map(|jumps| &game[..jumps]) {
            let (plain, _) = timed(|| adviser.advise(puzzle, played));
            let (taught, coaching) = timed(|| coach.coach(puzzle, played, pars));
            // What is proved is kept, so asking again leaves only the search for a reason.
            let reason = (coaching.explanation.is_some() && coaching.advice.is_proved())
                .then(|| timed(|| coach.coach(puzzle, played, pars)).0);
            times.push([plain, taught, reason.unwrap_or_default()]);
            let position = puzzle.start.after_all(played.iter().copied());
            if coaching.advice.outlook.goal == Verdict::Lost && position.peg_count() <= 16 {
                unsure += usize::from(!coach.stranded(position).is_proved());
            }
            let is_just_lost = coaching
                .advice
                .lost_after
                .found()
                .is_some_and(|index| index + 1 == played.len());
            if let Some(explanation) = coaching.explanation.filter(|_| is_just_lost) {
                kinds[explanation.kind as usize] += 1;
            }
        }
    }
    let [plain, taught, reasons] =
        [0, 1, 2].map(|column| times.iter().map(|row| row[column]).collect::<Times>());
    println!(
        "{name}: {} hints; p99 {:.1} ms against {:.1}; a reason at most {:.1} ms; {unsure} stranded sets unsure at 16 pegs or fewer",
        times.len(),
        taught.percentile(99),
        plain.percentile(99),
        reasons.percentile(100),
    );
    println!("  at the losing jump [stranded, apart, no finisher, none]: {kinds:?}");
}

fn main() {
    let mut solver = Solver::new();
    let patience = solver.patience;
    let mut random = fastrand::Rng::with_seed(1);
    let dates = jiff::civil::date(2027, 1, 4).series(1.day()).take(70);
    let grown = |&board: &Board| {
        let mut start = Position::new(board, random.choice(board.holes().collect::<Vec<_>>()));
        for _ in 1..16 {
            start = random
                .choice(start.predecessors().collect::<Vec<_>>())
                .unwrap_or(start);
        }
        Puzzle::new(start)
    };
    let starts = |board| {
        pars::solvable_empty_holes(board, None)
            .into_iter()
            .map(move |hole| Puzzle::new(Position::start(board, hole)))
    };
    let small: [(&str, Vec<Puzzle>); 4] = [
        (
            "levels 1 to 50",
            Level::all().take(50).map(Level::puzzle).collect(),
        ),
        (
            "dailies",
            dates
                .map(|date| Puzzle::new(Daily::of(date).start))
                .collect(),
        ),
        ("the triangle", starts(Board::TRIANGLE).collect()),
        (
            "up to 16 pegs on every board",
            Board::ALL.iter().cycle().take(60).map(grown).collect(),
        ),
    ];
    for (name, puzzles) in small {
        let puzzles: Vec<_> = puzzles
            .into_iter()
            .map(|puzzle| (puzzle, solver.pars(puzzle)))
            .collect();
        compare(name, &puzzles, 420, patience);
    }
    for board in [Board::ENGLISH, Board::HEXAGON, Board::FRENCH] {
        let puzzles: Vec<_> = starts(board)
            .map(|puzzle| (puzzle, pars::of(puzzle)))
            .collect();
        compare(board.name(), &puzzles, 12, FIRST_TRY);
    }
}
