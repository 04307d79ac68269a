//! Tests of the solver against brute force and known results.

mod boards;
mod coach;
mod goals;
mod puzzles;
mod reasons;
mod teaching;

use std::collections::HashMap;

use super::puzzles::odds;
use super::*;
use crate::puzzle::{
    Board, BoardChoice, Figure, Hole, Jump, KitPuzzle, Lattice, Named, Outlook, Position, Puzzle,
    Rating, Verdict, notation,
};

fn brute_force(position: Position, known: &mut HashMap<Position, u8>) -> u8 {
    if let Some(&fewest) = known.get(&position) {
        return fewest;
    }
    let best = position
        .jumps()
        .map(|jump| brute_force(position.after(jump), known))
        .min();
    *known
        .entry(position)
        .or_insert(best.unwrap_or(position.peg_count()))
}

fn random_game(mut puzzle: Puzzle, random: &mut fastrand::Rng) -> Vec<Jump> {
    let mut played = Vec::new();
    while let Some(jump) = random.choice(puzzle.start.jumps().collect::<Vec<_>>()) {
        played.push(jump);
        puzzle = puzzle.after([jump]);
    }
    played
}

fn follow_hints(solver: &mut Solver, start: Position) -> Position {
    let mut puzzle = Puzzle::new(start);
    while let Some(jump) = solver.advise(puzzle, &[]).jump {
        puzzle = puzzle.after([jump]);
    }
    puzzle.start
}

fn assert_agrees_with_brute_force(positions: impl Iterator<Item = Position>) {
    let mut solver = Solver::new();
    let mut known = HashMap::new();
    for position in positions {
        let analysis = solver.analyse(Puzzle::new(position));
        assert_eq!(
            analysis.outlook.fewest,
            brute_force(position, &mut known),
            "{position:?}"
        );
        let jumps: Vec<_> = position
            .jumps()
            .map(|jump| Prospect {
                jump,
                outlook: Outlook::exactly(brute_force(position.after(jump), &mut known)),
            })
            .collect();
        assert_eq!(analysis.jumps, jumps);
        assert_eq!(
            position.after_all(analysis.line).peg_count(),
            analysis.outlook.fewest
        );
    }
}

#[test]
fn every_position_of_the_triangle_agrees_with_brute_force() {
    assert_agrees_with_brute_force(
        (1..1 << 15).map(|bits| Position::from_bits(Board::TRIANGLE, bits)),
    );
}

/// They are grown back from one, two or three pegs, which is where the pagodas draw their lines.
#[test]
fn small_english_positions_of_any_class_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(6);
    let grow = |index: usize| {
        let mut position = Position::new(
            Board::ENGLISH,
            random.choose_multiple(Board::ENGLISH.holes(), 1 + index % 3),
        );
        for _ in 0..random.u8(..10) {
            position = random
                .choice(position.predecessors().collect::<Vec<_>>())
                .unwrap_or(position);
        }
        position
    };
    assert_agrees_with_brute_force((0..1500).map(grow));
}

#[test]
fn hints_solve_every_start_and_figure() {
    let mut solver = Solver::new();
    for board in [Board::TRIANGLE, Board::TRIANGLE21, Board::ENGLISH] {
        for hole in board.holes() {
            assert_eq!(
                follow_hints(&mut solver, Position::start(board, hole)).peg_count(),
                1,
                "{board:?} {hole}"
            );
        }
    }
    let figures = Figure::ALL.iter().map(|figure| figure.position());
    for start in figures.chain([Position::usual_start(Board::ENGLISH)]) {
        assert_eq!(
            follow_hints(&mut solver, start).rating(),
            Some(Rating::MasterAlchemist),
            "{start:?}"
        );
    }
}

#[test]
fn hints_reach_the_fewest_pegs_that_they_promise() {
    let mut solver = Solver::new();
    let mut random = fastrand::Rng::with_seed(4);
    let mut lost = 0;
    for _ in 0..60 {
        let mut position = Position::usual_start(Board::ENGLISH);
        for _ in 0..random.u8(5..16) {
            position = position.after_all(random.choice(position.jumps().collect::<Vec<_>>()));
        }
        let promised = solver.advise(Puzzle::new(position), &[]).outlook.fewest;
        let end = follow_hints(&mut solver, position);
        assert_eq!(end.peg_count(), promised);
        assert!(promised > 1 || end.rating() == Some(Rating::MasterAlchemist));
        lost += u8::from(promised > 1);
    }
    assert!(
        (10..50).contains(&lost),
        "the sample should hold both kinds, not {lost} lost"
    );
}

#[test]
fn the_triangles_key_is_the_traditional_one_and_its_winning_lines_are_counted() {
    let mut position = Position::usual_start(Board::TRIANGLE);
    let text = "4-2-1, 6-5-4, 1-3-6, 7-4-2, 10-6-3, 12-8-5, 13-9-6, 2-5-9, 3-6-10, 15-10-6, 6-9-13, 14-13-12, 11-12-13";
    let key = Solver::new().key(Puzzle::new(position)).jumps;
    assert_eq!(key, notation::read(text, position).unwrap());
    for (jump, expected) in key
        .into_iter()
        .zip([14_880, 8_824, 1_402, 521, 122, 8, 3, 1, 1, 1, 1, 1, 1])
    {
        let lines = position
            .jumps()
            .zip(winning_lines(Puzzle::new(position)).unwrap())
            .find(|&(other, _)| other == jump);
        assert_eq!(lines, Some((jump, expected)));
        position = position.after(jump);
    }
}

#[test]
fn winning_lines_match_the_known_totals() {
    let total = |board: Board, empty: u8| -> u64 {
        winning_lines(Puzzle::new(Position::start(
            board,
            board.hole(empty).unwrap(),
        )))
        .unwrap()
        .iter()
        .sum()
    };
    assert_eq!(
        [1, 2, 4, 5].map(|empty| total(Board::TRIANGLE, empty)),
        [29_760, 14_880, 85_258, 1_550]
    );
    assert_eq!(total(Board::TRIANGLE21, 1), 43_419_942_138);
}

#[test]
fn random_play_is_weighed_by_its_choices() {
    // Of its two jumps, one ends with two pegs and the other leaves a single, winning jump.
    let position = Position::new(
        Board::TRIANGLE,
        notation::read_holes("1, 6, 10", Board::TRIANGLE).unwrap(),
    );
    assert_eq!(odds::chance_of_winning(Puzzle::new(position)), 0.5);
}
