//! Every reason for a loss, held to brute force.

use std::collections::{BTreeSet, HashSet};

use super::coach::{after, for_each_game};
use super::*;
use crate::puzzle::{Explanation, ExplanationKind, Level, Pars};
use crate::solver::coach::Loss;

/// Every state that play can lead to, as a position and some of its holes that `follow` keeps track of.
fn states(
    start: Position,
    followed: u64,
    follow: impl Fn(u64, Jump) -> u64,
) -> HashSet<(Position, u64)> {
    let (mut seen, mut stack) = (HashSet::new(), vec![(start, followed)]);
    while let Some((position, followed)) = stack.pop() {
        if seen.insert((position, followed)) {
            stack.extend(
                position
                    .jumps()
                    .map(|jump| (position.after(jump), follow(followed, jump))),
            );
        }
    }
    seen
}

fn bit(hole: Hole) -> u64 {
    1 << hole.index()
}

fn smallest_stranded(position: Position) -> Option<Position> {
    let endings: HashSet<u64> = states(position, position.bits(), |untouched, jump| {
        untouched & !bit(jump.from) & !bit(jump.over)
    })
    .into_iter()
    .filter_map(|(end, untouched)| end.is_finished().then_some(untouched))
    .collect();
    let pegs: Vec<Hole> = position.pegs().collect();
    let mut sets = BTreeSet::new();
    for (a, b, c) in pegs
        .iter()
        .flat_map(|a| pegs.iter().map(move |b| (a, b)))
        .flat_map(|(a, b)| pegs.iter().map(move |c| (a, b, c)))
    {
        let set = BTreeSet::from([*a, *b, *c]);
        sets.insert((set.len(), set));
    }
    sets.into_iter()
        .map(|(_, set)| Position::new(position.board(), set))
        .find(|set| pegs.len() > 1 && endings.iter().all(|untouched| untouched & set.bits() != 0))
}

#[track_caller]
fn assert_is_true(explanation: Explanation, puzzle: Puzzle) {
    let (start, marked) = (puzzle.start, explanation.marked);
    let stranded = smallest_stranded(start);
    assert_eq!(
        stranded,
        (explanation.kind == ExplanationKind::Stranded).then_some(marked),
        "{puzzle:?}"
    );
    let carry = |own: u64, jump: Jump| match own & bit(jump.from) {
        0 => own & !bit(jump.over),
        _ => own & !bit(jump.from) & !bit(jump.over) | bit(jump.to),
    };
    let all = states(start, marked.bits() & start.bits(), carry);
    match explanation.kind {
        ExplanationKind::Stranded => {}
        ExplanationKind::Apart => {
            assert!(
                marked.bits() & !start.bits() == 0 && 2 * marked.peg_count() <= start.peg_count()
            );
            for (position, own) in all {
                assert!(
                    position
                        .jumps()
                        .all(|jump| (own & bit(jump.from) == 0) == (own & bit(jump.over) == 0)),
                    "{puzzle:?}"
                );
            }
        }
        ExplanationKind::NoFinisher => {
            assert!(marked.has_peg(puzzle.finish.unwrap()));
            assert!(
                all.iter()
                    .all(|(position, _)| position.bits() & marked.bits() == 0),
                "{puzzle:?}"
            );
        }
        ExplanationKind::BestEnding => {
            assert!(marked.is_finished() && all.iter().any(|&(position, _)| position == marked));
            assert!(
                all.iter()
                    .all(|(position, _)| position.peg_count() >= marked.peg_count())
            );
        }
    }
}

#[test]
fn a_hint_explains_a_lost_position_truly_and_no_other() {
    let mut counts = [0; 4];
    for_each_game(|solver, _, puzzle, played| {
        for jumps in 0..played.len() {
            let coaching = solver.coach(puzzle, &played[..jumps], Pars::default());
            assert!(coaching.is_final);
            assert_eq!(
                coaching.explanation.is_some(),
                coaching.advice.outlook.goal == Verdict::Lost
            );
            if let Some(explanation) = coaching.explanation {
                assert_is_true(explanation, after(puzzle, played, jumps));
                counts[explanation.kind as usize] += 1;
            }
        }
    });
    assert!(counts.iter().all(|&count| count > 20), "{counts:?}");
}

#[test]
fn a_review_explains_the_losing_jump_and_names_the_first_that_stranded_a_peg() {
    let (mut solver, mut random) = (Solver::new(), fastrand::Rng::with_seed(23));
    let mut with_a_later_jump = 0;
    let levels = Level::all().take(50).map(Level::puzzle);
    for puzzle in levels
        .chain([Puzzle::new(Position::usual_start(Board::TRIANGLE))])
        .cycle()
        .take(153)
    {
        let played = random_game(puzzle, &mut random);
        let slips = solver.slips(puzzle, &played);
        let Some(Loss { at_once, later }) = slips.loss else {
            assert!(puzzle.is_solved(puzzle.after(played).start));
            continue;
        };
        assert_eq!(at_once.index, slips.found[0].index);
        let position = |index: usize| after(puzzle, &played, index + 1);
        assert_is_true(at_once.explanation, position(at_once.index));
        let first = (at_once.index..played.len())
            .find_map(|index| Some((index, smallest_stranded(position(index).start)?)));
        assert_eq!(
            later.map(|later| (later.index, later.explanation.marked)),
            first.filter(|&(index, _)| index > at_once.index)
        );
        with_a_later_jump += usize::from(later.is_some());
    }
    assert!(with_a_later_jump > 20);
}

#[test]
fn with_no_time_a_large_position_gets_no_reason_and_still_its_hint() {
    let start = Puzzle::new(Position::usual_start(Board::ENGLISH));
    let played = notation::read("5-17, 24-10, 15-17, 18-16", start.start).unwrap();
    let mut solver = Solver {
        patience: std::time::Duration::ZERO,
        ..Solver::new()
    };
    let Coaching {
        advice,
        explanation,
        ..
    } = solver.coach(start, &played, Pars::default());
    assert!(advice.jump.is_some());
    assert!(explanation.is_none_or(|explanation| explanation.kind == ExplanationKind::BestEnding));
}
