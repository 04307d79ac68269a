//! The search that chose the levels: many seeded candidates, picked by their odds and by their looks.

use std::ops::{Range, RangeInclusive};

use super::pars::distinct_puzzles;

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

/// The levels of the first chapter that were drawn, where the search's choice taught too much at once or looked lopsided.
const DRAWN: [(u8, Board, &[u8]); 5] = [
    (1, Board::TRIANGLE, &[2, 4]),
    (2, Board::ENGLISH, &[3, 4, 5]),
    (4, Board::ENGLISH, &[2, 5, 24, 29]),
    (8, Board::TRIANGLE, &[2, 3, 5, 7, 10, 13]),
    (10, Board::TRIANGLE, &[4, 5, 6, 7, 10, 13]),
];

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
                Board::TRIANGLE,
                Board::ENGLISH,
                Board::TRIANGLE,
                Board::HEXAGON,
                Board::ENGLISH,
                Board::TRIANGLE21,
                Board::FRENCH,
                Board::TRIANGLE,
                Board::HEXAGON,
                Board::ENGLISH,
            ],
            3..=7,
            1.0..=6.0,
        ),
        Chapter::Sweeps => (
            [
                Board::ENGLISH,
                Board::TRIANGLE21,
                Board::HEXAGON,
                Board::FRENCH,
                Board::TRIANGLE28,
                Board::ENGLISH,
                Board::HEXAGON,
                Board::TRIANGLE21,
                Board::FRENCH,
                Board::TRIANGLE28,
            ],
            6..=9,
            7.0..=35.0,
        ),
        Chapter::Corners => (
            [
                Board::TRIANGLE,
                Board::ENGLISH,
                Board::TRIANGLE21,
                Board::FRENCH,
                Board::HEXAGON,
                Board::TRIANGLE,
                Board::ENGLISH,
                Board::TRIANGLE28,
                Board::FRENCH,
                Board::TRIANGLE21,
            ],
            8..=11,
            42.0..=280.0,
        ),
        Chapter::Finishes => (
            [
                Board::TRIANGLE,
                Board::ENGLISH,
                Board::HEXAGON,
                Board::FRENCH,
                Board::TRIANGLE21,
                Board::ENGLISH,
                Board::TRIANGLE28,
                Board::HEXAGON,
                Board::FRENCH,
                Board::ENGLISH,
            ],
            9..=13,
            350.0..=3500.0,
        ),
        Chapter::Openings => (
            [
                Board::FRENCH,
                Board::ENGLISH,
                Board::FRENCH,
                Board::ENGLISH,
                Board::FRENCH,
                Board::ENGLISH,
                Board::FRENCH,
                Board::ENGLISH,
                Board::FRENCH,
                Board::ENGLISH,
            ],
            11..=15,
            4500.0..=300_000.0,
        ),
        Chapter::Boards | Chapter::Course => return None,
    };
    Some(Plan {
        boards,
        pegs,
        one_in,
    })
}

/// Builds the levels' file. `report` gets each entry as it is written.
///
/// It drafts all sixty, and then mends the draft. So mending one level changes no other.
pub fn build(seed: u64, mut report: impl FnMut(&str)) -> String {
    let mut designer = Designer::new(seed);
    let mut puzzles: Vec<Puzzle> = designer.draft().collect();
    designer.mend(&mut puzzles);
    let lines = Level::all()
        .zip(puzzles)
        .map(|(level, puzzle)| entry(level, puzzle, &mut designer.solver))
        .inspect(|entry| report(entry))
        .map(|entry| entry + "\n");
    HEADING.to_owned() + &lines.collect::<String>()
}

fn entry(level: Level, puzzle: Puzzle, solver: &mut Solver) -> String {
    let pars = solver.pars(puzzle);
    let [par, to_centre] =
        [pars.usual, pars.to_centre].map(|par| par.map_or("-".into(), |par| par.moves.to_string()));
    let finish = puzzle.finish.map_or("-".into(), |hole| hole.to_string());
    let proof = if pars.are_exact() { "proved" } else { "best" };
    let board = puzzle.start.board().name();
    let pegs: String = puzzle.start.pegs().map(|peg| format!(" {peg}")).collect();
    format!("{level:<3}{board:<11}{finish:<3}{par:<3}{to_centre:<3}{proof:<6}{pegs}")
}

fn drawn(level: Level) -> Option<Puzzle> {
    let &(_, board, pegs) = DRAWN.iter().find(|(number, ..)| *number == level.get())?;
    Some(Puzzle::new(Position::new(
        board,
        pegs.iter().filter_map(|&peg| board.hole(peg)),
    )))
}

struct Designer {
    random: Random,
    solver: Solver,
    chosen: Vec<Position>,
    /// The starts whose shapes a level may not have.
    shapes: Vec<Position>,
    /// The odds of the levels before and after, as one game in so many, between which a level's have to lie.
    one_in: Range<f64>,
}

impl Designer {
    fn new(seed: u64) -> Self {
        Self {
            random: Random(seed),
            solver: Solver::new(),
            chosen: Vec::new(),
            shapes: Vec::new(),
            one_in: 0.0..f64::INFINITY,
        }
    }

    fn draft(&mut self) -> impl Iterator<Item = Puzzle> {
        let mut whole_boards = [
            Board::TRIANGLE21,
            Board::TRIANGLE28,
            Board::ENGLISH,
            Board::HEXAGON,
            Board::FRENCH,
        ]
        .into_iter()
        .flat_map(two_whole_starts);
        Level::all().map_while(move |level| self.choose(level).or_else(|| whole_boards.next()))
    }

    /// Puts the drawn levels in, and chooses anew each level that has the shape of an earlier one.
    fn mend(&mut self, puzzles: &mut [Puzzle]) {
        let one_in = |puzzle| odds::chance_of_winning(puzzle).recip();
        for (index, level) in Level::all().take(puzzles.len()).enumerate() {
            let start = puzzles[index].start;
            if let Some(puzzle) = drawn(level) {
                puzzles[index] = puzzle;
            } else if puzzles[..index]
                .iter()
                .any(|earlier| earlier.start.has_shape_of(start))
            {
                self.shapes = puzzles.iter().map(|puzzle| puzzle.start).collect();
                self.one_in = one_in(puzzles[index - 1])..one_in(puzzles[index + 1]);
                puzzles[index] = self.choose(level).unwrap_or(puzzles[index]);
            }
        }
    }

    /// Searches for a level, unless its chapter has no plan.
    fn choose(&mut self, level: Level) -> Option<Puzzle> {
        let plan = plan(level.chapter())?;
        let puzzle = (0..BATCHES).find_map(|_| self.design(level, &plan));
        Some(puzzle.expect("this seed has a candidate for each level"))
    }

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
                let is_in_range = one_in > self.one_in.start
                    && one_in < self.one_in.end.min(wanted * LEEWAY + 2.0);
                let is_better = is_in_range && best.is_none_or(|(least, ..)| cost < least);
                if is_better {
                    best = Some((cost, one_in, puzzle));
                }
            }
        }
        let (_, one_in, puzzle) = best?;
        self.one_in.start = one_in;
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
            && !self.shapes.iter().any(|&shape| shape.has_shape_of(start))
            && !start.is_classic())
        .then_some(start)
    }

    /// Grows a symmetric start: it adds pegs near those that it has, each with its image across the upright axis.
    fn symmetric_shape(&mut self, board: Board, pegs: u8) -> Position {
        let mut shape: Vec<Hole> = Vec::new();
        while Position::new(board, shape.clone()).peg_count() < pegs {
            let may_leave_gap = self.below(5) == 0;
            let near = board
                .jumps()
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
            .any(|peg| start.board().jumps().all(|jump| jump.over != peg)),
        Chapter::Finishes => puzzle.finish.is_some(),
        Chapter::Openings => {
            let winning = start
                .jumps()
                .filter(|&jump| solver.winning_line(puzzle.after([jump])) != Answer::No);
            start.jumps().count() >= 5 && winning.take(2).count() == 1
        }
        Chapter::Boards => start.only_empty_hole().is_some(),
        Chapter::Course => start.board() == Board::ENGLISH,
    }
}

/// How plain a start looks. Lower is better: symmetric, in one piece, and in the middle of its board.
fn plainness(start: Position) -> f64 {
    let board = start.board();
    let puzzle = Puzzle::new(start);
    let symmetries = board
        .symmetries()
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
    use super::*;

    #[test]
    fn the_usual_seed_chooses_the_first_chapter_as_it_is_shipped() {
        for (level, drafted) in Chapter::Together.levels().zip(Designer::new(1).draft()) {
            assert_eq!(drawn(level).unwrap_or(drafted), level.puzzle(), "{level}");
        }
    }
}
