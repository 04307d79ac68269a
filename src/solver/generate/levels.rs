//! The search that chose the levels: many seeded candidates, picked by their odds and by their looks.

use std::ops::RangeInclusive;

use super::pars::distinct_puzzles;
use crate::puzzle::Board::{English, French, Hexagon, Triangle, Triangle21, Triangle28};
use crate::puzzle::{Board, Chapter, Hole, Lattice, Level, Named, Position, Puzzle};
use crate::solver::puzzles::growth::{Random, grow};
use crate::solver::puzzles::odds;
use crate::solver::{Answer, Solver, pars};

const HEADING: &str = "# Made by `onepeg book --of levels`: a number, a board, a finish, par, par to the centre, whether they are proved, and the pegs.\n";
const LEEWAY: f64 = 1.4;
const CANDIDATES_A_BATCH: usize = 3000;
/// The most batches of candidates that are tried. A level is the best of the first batch that has one.
const BATCHES: usize = 50;
/// The most pegs of a candidate on a triangular lattice. With more, its odds take too long to count.
const MOST_TRIANGULAR_PEGS: u8 = 13;

/// What a chapter's levels are to be like, from its first to its last.
struct Plan {
    boards: [Board; Level::A_CHAPTER as usize],
    pegs: RangeInclusive<u8>,
    /// The odds from the chapter's first level to its last: random play wins one game in so many.
    one_in: RangeInclusive<f64>,
}

/// A chapter's plan, or `None` for the whole boards, whose odds are too many to count.
fn plan(chapter: Chapter) -> Option<Plan> {
    let (boards, pegs, one_in) = match chapter {
        Chapter::Together => (
            [
                Triangle, English, Triangle, Hexagon, English, Triangle21, French, Triangle,
                Hexagon, English,
            ],
            3..=7,
            1.0..=6.0,
        ),
        Chapter::Sweeps => (
            [
                English, Triangle21, Hexagon, French, Triangle28, English, Hexagon, Triangle21,
                French, Triangle28,
            ],
            6..=9,
            7.0..=35.0,
        ),
        Chapter::Corners => (
            [
                Triangle, English, Triangle21, French, Hexagon, Triangle, English, Triangle28,
                French, Triangle21,
            ],
            8..=11,
            42.0..=280.0,
        ),
        Chapter::Finishes => (
            [
                Triangle, English, Hexagon, French, Triangle21, English, Triangle28, Hexagon,
                French, English,
            ],
            9..=13,
            350.0..=3500.0,
        ),
        Chapter::Openings => (
            [
                French, English, French, English, French, English, French, English, French, English,
            ],
            11..=15,
            4500.0..=300_000.0,
        ),
        Chapter::Boards => return None,
    };
    Some(Plan {
        boards,
        pegs,
        one_in,
    })
}

/// Builds the levels' file. `report` gets each entry as it is chosen.
pub fn build(seed: u64, mut report: impl FnMut(&str)) -> String {
    let lines = entries(seed)
        .inspect(|entry| report(entry))
        .map(|entry| entry + "\n");
    HEADING.to_owned() + &lines.collect::<String>()
}

fn entries(seed: u64) -> impl Iterator<Item = String> {
    let mut designer = Designer {
        random: Random(seed),
        solver: Solver::new(),
        chosen: Vec::new(),
        one_in: 0.0,
    };
    let mut whole_boards = [Triangle21, Triangle28, English, Hexagon, French]
        .into_iter()
        .flat_map(two_whole_starts);
    Level::all().map(move |level| {
        let puzzle = match plan(level.chapter()) {
            Some(plan) => (0..BATCHES).find_map(|_| designer.design(level, &plan)),
            None => whole_boards.next(),
        };
        let puzzle = puzzle.expect("this seed has a candidate for each level");
        let pars = designer.solver.pars(puzzle);
        let [par, to_centre] = [pars.usual, pars.to_centre]
            .map(|par| par.map_or("-".into(), |par| par.moves.to_string()));
        let finish = puzzle.finish.map_or("-".into(), |hole| hole.to_string());
        let proof = if pars.are_exact() { "proved" } else { "best" };
        let board = puzzle.start.board().name();
        let pegs: String = puzzle.start.pegs().map(|peg| format!(" {peg}")).collect();
        format!("{level:<3}{board:<11}{finish:<3}{par:<3}{to_centre:<3}{proof:<6}{pegs}")
    })
}

struct Designer {
    random: Random,
    solver: Solver,
    chosen: Vec<Position>,
    /// The odds of the level before, as one game in so many, which the next has to exceed.
    one_in: f64,
}

impl Designer {
    fn design(&mut self, level: Level, plan: &Plan) -> Option<Puzzle> {
        let place = (level.get() - 1) % Level::A_CHAPTER;
        let share = f64::from(place) / f64::from(Level::A_CHAPTER - 1);
        let board = plan.boards[usize::from(place)];
        let wanted = plan.one_in.start() * (plan.one_in.end() / plan.one_in.start()).powf(share);
        let pegs = plan.pegs.start()
            + (share * f64::from(plan.pegs.end() - plan.pegs.start())).round() as u8;

        let mut starts: Vec<Position> = (0..CANDIDATES_A_BATCH)
            .filter_map(|_| self.candidate(board, pegs, level))
            .collect();
        starts.sort_by(|a, b| {
            plainness(*a)
                .total_cmp(&plainness(*b))
                .then(a.bits().cmp(&b.bits()))
        });
        starts.dedup();
        let mut best: Option<(f64, f64, Puzzle)> = None;
        for start in starts {
            if best.is_some_and(|(cost, ..)| cost <= plainness(start)) {
                break;
            }
            for puzzle in self.puzzles(start, level.chapter()) {
                if !teaches(puzzle, level.chapter(), &mut self.solver) {
                    continue;
                }
                let one_in = odds::chance_of_winning(puzzle).recip();
                let cost = plainness(start) + 10.0 * (one_in / wanted).ln().abs();
                // One that is far too hard would leave no room for the next.
                let is_in_range = one_in > self.one_in && one_in < wanted * LEEWAY + 2.0;
                let is_better = is_in_range && best.is_none_or(|(least, ..)| cost < least);
                if is_better {
                    best = Some((cost, one_in, puzzle));
                }
            }
        }
        let (_, one_in, puzzle) = best?;
        self.one_in = one_in;
        self.chosen.push(puzzle.start.canonical());
        Some(puzzle)
    }

    /// A random start that might make a level.
    /// Half are symmetric. The others are grown back from a last peg, so that there is always one that can be solved.
    fn candidate(&mut self, board: Board, pegs: u8, level: Level) -> Option<Position> {
        let pegs = if level == Level::FIRST {
            pegs
        } else {
            pegs - 1 + self.below(3) as u8
        };
        let most = if board.lattice() == Lattice::Square {
            u8::MAX
        } else {
            MOST_TRIANGULAR_PEGS
        };
        let pegs = pegs.clamp(3, most);
        let start = if self.below(2) == 0 {
            grow(board, pegs, &mut self.random)?
        } else {
            self.symmetric_shape(board, pegs)
        };
        (start.peg_count() == pegs
            && !self.chosen.contains(&start.canonical())
            && !pars::covers(start))
        .then_some(start)
    }

    /// Grows a symmetric start: it adds pegs near those that it has, each with its image across the upright axis.
    fn symmetric_shape(&mut self, board: Board, pegs: u8) -> Position {
        let mut shape: Vec<Hole> = Vec::new();
        while Position::new(board, shape.clone()).peg_count() < pegs {
            let may_leave_gap = self.below(5) == 0;
            let near = board
                .jumps()
                .iter()
                .filter(|jump| shape.is_empty() || shape.contains(&jump.from));
            let holes: Vec<Hole> = near
                .map(|jump| if may_leave_gap { jump.to } else { jump.over })
                .collect();
            let hole = holes[self.below(holes.len())];
            shape.extend([hole, mirrored(board, hole)]);
        }
        Position::new(board, shape)
    }

    /// The puzzles from this start that can be solved, with finishes where the chapter has them.
    fn puzzles(&mut self, start: Position, chapter: Chapter) -> Vec<Puzzle> {
        let finishes = self.solver.finishes(start).found;
        let named = finishes.iter().map(|&hole| Puzzle {
            start,
            finish: Some(hole),
        });
        match chapter {
            _ if finishes.is_empty() => Vec::new(),
            // A finish means something only where the last peg could end elsewhere.
            Chapter::Finishes => named.filter(|_| finishes.len() > 1).collect(),
            Chapter::Openings => named
                .filter(|_| finishes.len() > 1)
                .chain([Puzzle::new(start)])
                .collect(),
            _ => vec![Puzzle::new(start)],
        }
    }

    fn below(&mut self, count: usize) -> usize {
        (self.random.next() % count as u64) as usize
    }
}

/// Whether a puzzle turns on its chapter's idea.
pub(in crate::solver) fn teaches(puzzle: Puzzle, chapter: Chapter, solver: &mut Solver) -> bool {
    let start = puzzle.start;
    match chapter {
        Chapter::Together => puzzle.finish.is_none(),
        Chapter::Sweeps => solver
            .shortest_line(puzzle)
            .found()
            .is_some_and(|line| 2 * line.par.moves < start.peg_count()),
        Chapter::Corners => start
            .pegs()
            .any(|peg| start.board().jumps().iter().all(|jump| jump.over != peg)),
        Chapter::Finishes => puzzle.finish.is_some(),
        Chapter::Openings => {
            let winning = start
                .jumps()
                .filter(|&jump| solver.winning_line(puzzle.after([jump])) != Answer::No);
            start.jumps().count() >= 5 && winning.take(2).count() == 1
        }
        Chapter::Boards => start.only_empty_hole().is_some(),
    }
}

/// How plain a start looks. Lower is better: symmetric, in one piece, and in the middle of its board.
fn plainness(start: Position) -> f64 {
    let board = start.board();
    let puzzle = Puzzle::new(start);
    let symmetries = board
        .symmetries()
        .iter()
        .filter(|symmetry| puzzle.image(symmetry) == puzzle)
        .count();
    let is_upright = start.pegs().all(|peg| start.has_peg(mirrored(board, peg)));
    let touches =
        |peg: Hole, other: Hole| board.line(peg, other).is_some_and(|line| line.steps == 1);
    let alone = start
        .pegs()
        .filter(|&peg| !start.pegs().any(|other| touches(peg, other)))
        .count();
    let middle_row = |holes: Vec<Hole>| {
        holes
            .iter()
            .map(|&hole| f64::from(board.cell(hole).row))
            .sum::<f64>()
            / holes.len() as f64
    };
    let off_centre =
        (middle_row(start.pegs().collect()) - middle_row(board.holes().collect())).abs();
    (if is_upright { 0.0 } else { 5.0 })
        + 3.0 / symmetries as f64
        + 1.2 * alone as f64
        + 1.5 * off_centre
}

fn mirrored(board: Board, hole: Hole) -> Hole {
    let row: Vec<Hole> = board.row(board.cell(hole).row).collect();
    row[row.len() - 1 - (hole.index() - row[0].index())]
}

/// A board's two levels with one empty hole, in order of par.
/// One is the usual start, back into its own hole if it can.
/// The other is the start and finish with the highest par among the rest.
fn two_whole_starts(board: Board) -> Vec<Puzzle> {
    let usual = Position::usual_start(board);
    let par = |&puzzle: &Puzzle| pars::shortest_line(puzzle).map(|line| line.par.moves);
    let home = Puzzle {
        start: usual,
        finish: Some(board.usual_empty()),
    };
    let is_other = |puzzle: &Puzzle| {
        puzzle.start.only_empty_hole().is_some() && puzzle.start.canonical() != usual.canonical()
    };
    let hardest = distinct_puzzles(board)
        .into_iter()
        .filter(is_other)
        .max_by_key(par);
    let mut both: Vec<Puzzle> = [par(&home).map_or(Puzzle::new(usual), |_| home)]
        .into_iter()
        .chain(hardest)
        .collect();
    both.sort_by_key(par);
    both
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_usual_seed_chooses_the_first_chapter_as_it_is_shipped() {
        let shipped = include_str!("../../../assets/levels.txt").lines().skip(1);
        assert_eq!(
            super::entries(1).take(10).collect::<Vec<_>>(),
            shipped.take(10).collect::<Vec<_>>()
        );
    }
}
