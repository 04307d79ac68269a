//! The table of pars, the levels and random puzzles.

use super::*;
use crate::puzzle::{Chapter, Level, Par, count_moves};
use crate::solver::generate::levels;
use crate::solver::kernels::{exact, mix};
use crate::solver::puzzles::odds;
use crate::solver::random::Grade;

fn par(board: Board, empty: u8, finish: u8) -> Option<Par> {
    let start = Position::start(board, board.hole(empty).unwrap());
    pars::shortest_line(Puzzle {
        start,
        finish: board.hole(finish),
    })
    .map(|line| line.par)
}

#[test]
fn each_line_of_the_table_solves_its_puzzle_and_no_other_can_be_solved() {
    let solver = Solver::new();
    let (mut counts, mut open) = (Vec::new(), Vec::new());
    for &board in Board::ALL {
        let mut count = 0;
        for puzzle in generate::pars::distinct_puzzles(board) {
            let Some(ShortestLine { par, jumps }) = pars::shortest_line(puzzle) else {
                if !pars::covers(puzzle) {
                    open.push(board);
                    continue;
                }
                assert_eq!(
                    solver.search_for_win(puzzle, solver.deadline()),
                    Answer::No,
                    "{puzzle:?}"
                );
                continue;
            };
            assert!(
                puzzle.is_solved(puzzle.after(jumps.clone()).start)
                    && count_moves(jumps) == par.moves
            );
            assert!(par.is_exact || !exact::suits(board));
            count += usize::from(puzzle.start.only_empty_hole().is_some());
        }
        counts.push(count);
    }
    assert_eq!(counts, [12, 29, 21, 27, 26, 10, 88, 4, 35]);
    assert_eq!(
        open,
        [&[Board::DIAMOND41; 7][..], &[Board::WIEGLEB]].concat()
    );
}

/// The shortest on the triangles are from G. Bell, "Solving Triangular Peg Solitaire"; 18 is Bergholt's, proved by
/// Beasley; and the French 20 is from J.-C. Meyrignac. The others are from a separate search. Finish 0 is any.
#[test]
fn the_pars_are_the_known_ones() {
    for (board, cases) in [
        (
            Board::TRIANGLE,
            &[
                (1, 1, 10),
                (1, 7, 11),
                (1, 13, 10),
                (2, 2, 11),
                (2, 6, 10),
                (2, 11, 10),
                (2, 14, 11),
                (4, 3, 10),
                (4, 4, 9),
                (4, 9, 10),
                (4, 15, 9),
                (5, 13, 11),
                (13, 0, 9),
            ][..],
        ),
        (
            Board::ENGLISH,
            &[
                (17, 17, 18),
                (17, 2, 17),
                (1, 1, 16),
                (1, 16, 16),
                (1, 19, 17),
                (1, 31, 16),
                (4, 4, 16),
                (4, 23, 15),
                (4, 26, 16),
                (5, 5, 19),
                (5, 21, 17),
                (5, 24, 17),
            ],
        ),
        (Board::TRIANGLE21, &[(2, 0, 9)]),
        (Board::TRIANGLE28, &[(2, 0, 12)]),
        (Board::FRENCH, &[(1, 0, 20)]),
    ] {
        for &(empty, finish, moves) in cases {
            assert_eq!(
                par(board, empty, finish).map(|par| par.moves),
                Some(moves),
                "{board:?} {empty} {finish}"
            );
        }
    }
    for (board, unsolvable) in [
        (Board::FRENCH, &[2, 4, 5, 11, 19][..]),
        (Board::TRIANGLE28, &[1, 5, 7, 13]),
        (Board::HEXAGON, &[1, 7, 19]),
    ] {
        assert!(
            unsolvable
                .iter()
                .all(|&empty| par(board, empty, 0).is_none())
        );
    }
}

#[test]
fn each_level_has_its_par_turns_on_its_idea_and_is_harder_than_the_last() {
    let mut solver = Solver::new();
    let mut odds = Vec::new();
    let mut whole_boards = Vec::new();
    for level in Level::all().take(60) {
        let puzzle = level.puzzle();
        let ShortestLine { par, jumps } = solver.shortest_line(puzzle).found().unwrap();
        assert!(puzzle.is_solved(puzzle.after(jumps).start), "{level}");
        assert_eq!(level.pars(), solver.pars(puzzle), "{level}");
        assert!(
            levels::teaches(puzzle, level.chapter(), &mut solver),
            "{level}"
        );
        for level in [Some(level), None] {
            let printed = KitPuzzle { puzzle, level };
            let [kind, name] = printed.name();
            assert_eq!(KitPuzzle::named(&kind, &name), Some(printed));
        }
        match level.chapter() {
            Chapter::Boards => whole_boards.push((puzzle.start.peg_count(), par.moves)),
            _ => odds.push(odds::chance_of_winning(puzzle)),
        }
    }
    // The first levels are too small for each to be harder.
    assert!(odds[..10].is_sorted_by(|easier, harder| easier + 1e-9 > *harder));
    assert!(odds[9..].is_sorted_by(|easier, harder| easier > harder) && whole_boards.is_sorted());
    assert_eq!(
        (Level::FIRST.puzzle().start.peg_count(), odds[0], odds[1]),
        (2, 1.0, 1.0)
    );
    assert!(
        Board::ALL
            .iter()
            .filter(|board| board.hole_count() <= 37)
            .all(|&board| Level::all().any(|level| level.puzzle().start.board() == board))
    );
}

#[test]
fn no_two_levels_have_the_same_shape_until_the_course_ends_on_the_whole_board() {
    let start = |level: Level| level.puzzle().start;
    let alike: Vec<[u8; 2]> = Level::all()
        .flat_map(|later| {
            Level::all()
                .filter(move |&earlier| {
                    earlier < later && start(earlier).has_shape_of(start(later))
                })
                .map(move |earlier| [earlier.get(), later.get()])
        })
        .collect();
    assert_eq!(alike, [[55, 72]]);
    let pegs = |board: Board, pegs: [u8; 4]| {
        Position::new(board, pegs.map(|peg| board.hole(peg).unwrap()))
    };
    assert!(
        pegs(Board::TRIANGLE, [5, 6, 8, 9]).has_shape_of(pegs(Board::HEXAGON, [7, 12, 13, 19]))
    );
}

#[test]
fn every_solve_of_a_level_that_keeps_quiet_about_par_is_in_par() {
    let mut random = fastrand::Rng::with_seed(2);
    for level in Level::all().take_while(|&level| level < Level::FIRST_WITH_PAR) {
        for _ in 0..20 {
            let moves = count_moves(&random_game(level.puzzle(), &mut random));
            assert_eq!(Some(moves), level.pars().usual.map(|par| par.moves));
        }
    }
}

/// Stored records name levels by their numbers.
#[test]
fn the_levels_never_change() {
    let add = |hash, level: Level| {
        mix(hash ^ level.puzzle().start.bits())
            ^ u64::from(level.puzzle().finish.map_or(0, Hole::number))
    };
    assert_eq!(Level::all().fold(0, add), 16_384_771_651_038_789_265);
}

#[test]
fn a_random_puzzle_is_in_its_band_on_every_board() {
    for &board in BoardChoice::ALL {
        for &grade in Grade::ALL {
            let (puzzle, one_in) = random::puzzle(board, grade, 0);
            assert!(
                grade.band(board).contains(&one_in),
                "{board:?} {grade:?} {one_in}"
            );
            assert_eq!(Solver::new().key(puzzle).outlook.goal, Verdict::Possible);
            assert_ne!(random::puzzle(board, grade, 977).0, puzzle);
        }
    }
}
