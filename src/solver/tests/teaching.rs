//! Hints and keys that keep par within reach.

use jiff::ToSpan;

use super::coach::{after, for_each_game};
use super::*;
use crate::puzzle::{Level, Pars, count_moves};
use crate::solver::daily::Daily;

/// Whether some way on from these jumps solves the puzzle in its par, by trying them all.
fn can_make_par(puzzle: Puzzle, played: &mut Vec<Jump>, pars: Pars) -> bool {
    let position = puzzle.start.after_all(played.iter().copied());
    let (moves, most) = (count_moves(played), pars.to_centre.or(pars.usual));
    if most.is_none_or(|par| moves > par.moves) {
        return false;
    }
    if puzzle.is_solved(position) {
        return moves <= pars.at(position).unwrap().moves;
    }
    position.jumps().any(|jump| {
        played.push(jump);
        let can = can_make_par(puzzle, played, pars);
        played.pop();
        can
    })
}

/// Each hint comes from a solver that has stored no line, as after a restart.
fn hinted_line(
    solver: &mut Solver,
    puzzle: Puzzle,
    mut played: Vec<Jump>,
    pars: Pars,
) -> Vec<Jump> {
    solver.lines.clear();
    while let Some(jump) = solver.coach(puzzle, &played, pars).advice.jump {
        played.push(jump);
    }
    played
}

#[track_caller]
fn assert_is_in_par(puzzle: Puzzle, line: &[Jump], pars: Pars) {
    let end = puzzle.start.after_all(line.iter().copied());
    assert!(
        puzzle.is_solved(end) && count_moves(line) <= pars.at(end).unwrap().moves,
        "{puzzle:?} {line:?}"
    );
}

#[test]
fn hints_make_par_from_wherever_it_can_still_be_made() {
    let mut in_mid_run = 0;
    for_each_game(|solver, _, puzzle, played| {
        let pars = solver.pars(puzzle);
        for jumps in 0..played.len() {
            let mut so_far = played[..jumps].to_vec();
            if can_make_par(puzzle, &mut so_far, pars) {
                let line = hinted_line(solver, puzzle, so_far, pars);
                assert_is_in_par(puzzle, &line, pars);
                in_mid_run += usize::from(jumps > 0 && line[jumps].from == line[jumps - 1].to);
            } else if solver.winning_line(after(puzzle, played, jumps)) != Answer::No {
                let line = hinted_line(solver, puzzle, so_far, pars);
                assert!(puzzle.is_solved(puzzle.after(line).start));
            }
        }
    });
    assert!(in_mid_run > 100);
}

#[test]
fn hints_and_keys_earn_par_on_sixty_levels_and_a_year_of_dailies() {
    let mut solver = Solver::new();
    let dates = jiff::civil::date(2027, 1, 1).series(1.day()).take(365);
    let dailies = dates.map(|date| Puzzle::new(Daily::of(date).start));
    for puzzle in Level::all().take(60).map(Level::puzzle).chain(dailies) {
        let pars = solver.pars(puzzle);
        assert_is_in_par(
            puzzle,
            &hinted_line(&mut solver, puzzle, Vec::new(), pars),
            pars,
        );
        let key = solver.teaching_key(puzzle, None).jumps;
        assert_is_in_par(puzzle, &key, pars);
        assert_eq!(
            notation::read(&notation::as_moves(&key), puzzle.start),
            Ok(key)
        );
    }
}

#[test]
fn hints_follow_a_mirror_image_of_a_stored_line() {
    let puzzle = Puzzle::new(Position::usual_start(Board::ENGLISH));
    let (mut solver, pars) = (Solver::new(), pars::of(puzzle));
    for first in puzzle.start.jumps() {
        assert_is_in_par(
            puzzle,
            &hinted_line(&mut solver, puzzle, vec![first], pars),
            pars,
        );
    }
}

#[test]
fn the_usual_triangle_keeps_its_traditional_key() {
    let (mut solver, usual) = (
        Solver::new(),
        Puzzle::new(Position::usual_start(Board::TRIANGLE)),
    );
    assert_eq!(solver.teaching_key(usual, None), solver.key(usual));
}
