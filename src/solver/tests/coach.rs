//! Both kernels, held to brute force by the same properties.

use super::*;
use crate::solver::coach::Kernel;

/// The answers for one puzzle's positions, by trying everything.
#[derive(Default)]
pub(super) struct Oracle {
    fewest: HashMap<Position, u8>,
    last_holes: HashMap<Position, u64>,
}

impl Oracle {
    fn last_holes(&mut self, position: Position) -> u64 {
        if position.peg_count() == 1 {
            return position.bits();
        }
        if let Some(&holes) = self.last_holes.get(&position) {
            return holes;
        }
        let holes = position.jumps().fold(0, |holes, jump| {
            holes | self.last_holes(position.after(jump))
        });
        *self.last_holes.entry(position).or_insert(holes)
    }

    fn finishes(&mut self, position: Position) -> Vec<Hole> {
        Position::from_bits(position.board(), self.last_holes(position))
            .pegs()
            .collect()
    }

    pub fn outlook(&mut self, Puzzle { start, finish }: Puzzle) -> Outlook {
        let is_goal = |hole: &Hole| finish.is_none_or(|finish| finish == *hole);
        let is_possible = self.finishes(start).iter().any(is_goal);
        Outlook {
            fewest: brute_force(start, &mut self.fewest),
            is_exact: true,
            goal: if is_possible {
                Verdict::Possible
            } else {
                Verdict::Lost
            },
        }
    }

    /// The outlook at the start, and after each jump.
    fn outlooks(&mut self, puzzle: Puzzle, played: &[Jump]) -> Vec<Outlook> {
        (0..=played.len())
            .map(|jumps| self.outlook(after(puzzle, played, jumps)))
            .collect()
    }
}

pub(super) fn after(puzzle: Puzzle, played: &[Jump], jumps: usize) -> Puzzle {
    puzzle.after(played[..jumps].iter().copied())
}

/// A small puzzle that is grown back from one, two or three pegs, so that many are lost from the start.
fn small_puzzle(board: Board, oracle: &mut Oracle, random: &mut fastrand::Rng) -> Puzzle {
    let seeds = [1, 1, 1, 2, 3][random.usize(..5)];
    let mut start = Position::new(board, random.choose_multiple(board.holes(), seeds));
    for _ in 0..random.u8(2..9) {
        start = random
            .choice(start.predecessors().collect::<Vec<_>>())
            .unwrap_or(start);
    }
    let mut finishes = vec![None, None, board.holes().last()];
    finishes.extend(oracle.finishes(start).into_iter().map(Some));
    Puzzle {
        start,
        finish: random.choice(finishes).unwrap(),
    }
}

/// Checks a property with each kernel, on random games of every board.
pub(super) fn for_each_game(mut check: impl FnMut(&mut Solver, &mut Oracle, Puzzle, &[Jump])) {
    let mut oracle = Oracle::default();
    for first_kernel in [Kernel::Exact, Kernel::Bounding] {
        let mut solver = Solver {
            first_kernel,
            ..Solver::new()
        };
        let mut random = fastrand::Rng::with_seed(14);
        for &board in Board::ALL.iter().cycle().take(600) {
            let puzzle = small_puzzle(board, &mut oracle, &mut random);
            check(
                &mut solver,
                &mut oracle,
                puzzle,
                &random_game(puzzle, &mut random),
            );
        }
    }
}

#[track_caller]
fn assert_ends_as_promised(puzzle: Puzzle, line: Vec<Jump>, outlook: Outlook) {
    let end = puzzle.start.after_all(line);
    assert_eq!(end.peg_count(), outlook.fewest, "{puzzle:?}");
    assert_eq!(
        puzzle.is_solved(end),
        outlook.goal == Verdict::Possible,
        "{puzzle:?}"
    );
}

#[test]
fn a_table_has_the_true_outlook_of_every_jump() {
    for_each_game(|solver, oracle, puzzle, _| {
        let analysis = solver.analyse(puzzle);
        let prospect = |jump| Prospect {
            jump,
            outlook: oracle.outlook(puzzle.after([jump])),
        };
        assert_eq!(
            analysis.jumps,
            puzzle.start.jumps().map(prospect).collect::<Vec<_>>()
        );
        assert_eq!(analysis.outlook, oracle.outlook(puzzle), "{puzzle:?}");
        assert_ends_as_promised(puzzle, analysis.line, analysis.outlook);
    });
}

#[test]
fn a_key_ends_as_well_as_any_line_can() {
    for_each_game(|solver, oracle, puzzle, _| {
        assert_ends_as_promised(puzzle, solver.key(puzzle).jumps, oracle.outlook(puzzle));
    });
}

#[test]
fn the_finishes_are_the_holes_in_which_some_line_ends() {
    for_each_game(|solver, oracle, puzzle, _| {
        let found = oracle.finishes(puzzle.start);
        assert_eq!(
            solver.finishes(puzzle.start),
            Finishes {
                found,
                are_all: true
            }
        );
    });
}

#[test]
fn advice_keeps_the_outlook_and_blames_only_a_jump_that_lost_a_game_which_could_be_won() {
    let (mut blamed, mut lost_from_the_start) = (0, 0);
    for_each_game(|solver, oracle, puzzle, played| {
        let outlooks = oracle.outlooks(puzzle, played);
        for (jumps, &outlook) in outlooks.iter().enumerate() {
            let advice = solver.advise(puzzle, &played[..jumps]);
            let now = after(puzzle, played, jumps);
            assert_eq!(advice.outlook, outlook, "{now:?}");
            assert_eq!(advice.jump.is_none(), now.start.is_finished());
            assert_eq!(oracle.outlook(now.after(advice.jump)), outlook, "{now:?}");

            let first_lost = outlooks[..=jumps]
                .iter()
                .position(|then| then.goal == Verdict::Lost);
            let loss = first_lost.and_then(|jumps| jumps.checked_sub(1));
            assert_eq!(
                advice.lost_after,
                loss.map_or(Answer::No, Answer::Yes),
                "{puzzle:?} {played:?}"
            );
            blamed += usize::from(loss.is_some());
            lost_from_the_start += usize::from(first_lost == Some(0) && jumps > 0);
        }
    });
    assert!(blamed > 500 && lost_from_the_start > 500);
}

#[test]
fn slips_are_the_jumps_that_changed_the_outlook_and_each_has_a_jump_that_did_not() {
    for_each_game(|solver, oracle, puzzle, played| {
        let outlooks = oracle.outlooks(puzzle, played);
        let slips = solver.slips(puzzle, played);
        let costly = (0..played.len()).filter(|&index| outlooks[index] != outlooks[index + 1]);
        assert!(
            slips.are_all && slips.found.iter().map(|slip| slip.index).eq(costly),
            "{puzzle:?} {played:?}"
        );
        for slip in slips.found {
            let [before, then] = [outlooks[slip.index], outlooks[slip.index + 1]];
            assert_eq!(
                [slip.fewest_before, slip.fewest_after],
                [before.fewest, then.fewest]
            );
            assert_eq!(slip.loses_goal, before.goal != then.goal);
            assert_eq!(
                oracle.outlook(after(puzzle, played, slip.index).after([slip.better])),
                before
            );
        }
    });
}
