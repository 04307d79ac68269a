//! The large boards, finishes and par.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::puzzle::count_moves;

/// It has no time for more than a quick look.
fn hasty() -> Solver {
    Solver {
        patience: Duration::ZERO,
        ..Solver::new()
    }
}

fn all_but(board: Board, empty: &[u8]) -> Position {
    Position::new(
        board,
        board.holes().filter(|hole| !empty.contains(&hole.number())),
    )
}

/// A quick look finds no way to any hole, and a long one finds this.
fn hard_but_winnable() -> Puzzle {
    Puzzle {
        start: all_but(Board::FRENCH, &[2, 5, 7, 11, 12, 14, 15]),
        finish: Board::FRENCH.hole(6),
    }
}

/// They are from a separate exhaustive search.
#[test]
fn the_listed_positions_have_their_finishes_and_their_par() {
    let mut solver = Solver::new();
    for line in include_str!("../../../tests/data/goals.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let board = Board::named(case["board"].as_str().unwrap()).unwrap();
        let holes = |field: &str| notation::read_holes(&case[field].to_string(), board).unwrap();
        let puzzle = Puzzle::new(Position::new(board, holes("pegs")));
        assert_eq!(
            solver.key(puzzle).outlook,
            Outlook::exactly(case["fewest_pegs"].as_u64().unwrap() as u8),
            "{line}"
        );
        assert_eq!(
            solver.finishes(puzzle.start),
            Finishes {
                found: holes("finishes"),
                are_all: true
            },
            "{line}"
        );
        let shortest = solver.shortest_line(puzzle).found();
        assert_eq!(
            shortest.as_ref().map(|found| u64::from(found.par.moves)),
            case["fewest_moves"].as_u64(),
            "{line}"
        );
        if let Some(ShortestLine { par, jumps }) = shortest {
            assert!(
                par.is_exact
                    && count_moves(&jumps) == par.moves
                    && puzzle.is_solved(puzzle.after(jumps).start),
                "{line}"
            );
        }
    }
}

#[test]
fn what_is_not_proved_in_time_says_so_and_is_no_loss() {
    let start = Puzzle::new(Position::usual_start(Board::FRENCH));
    let key = Solver::new().key(start).jumps;
    let mut unsure = 0;
    for played in 0..6 {
        let puzzle = start.after(key[..played].iter().copied());
        let analysis = hasty().analyse(puzzle);
        assert_eq!(
            puzzle.after(analysis.line.clone()).start.peg_count(),
            analysis.outlook.fewest
        );
        for Prospect { jump, outlook } in &analysis.jumps {
            assert!(*jump != key[played] || outlook.goal != Verdict::Lost);
            if outlook.goal == Verdict::Unsure {
                unsure += 1;
                assert!(!analysis.is_proved());
            }
        }
    }
    assert!(unsure > 0);
}

#[test]
fn finishes_that_are_not_proved_in_time_are_not_called_all() {
    let start = hard_but_winnable().start;
    let hurried = hasty().finishes(start);
    assert!(hurried.found.is_empty() && !hurried.are_all);
}

#[test]
fn a_question_that_is_abandoned_gets_no_more_than_a_quick_look() {
    let mut solver = Solver {
        is_abandoned: Arc::new(true.into()),
        ..Solver::new()
    };
    assert_eq!(
        solver.key(hard_but_winnable()),
        hasty().key(hard_but_winnable())
    );
}

#[test]
fn what_one_solver_has_proved_holds_for_a_twin_that_has_no_time() {
    let mut solver = Solver::new();
    let start = hard_but_winnable();
    assert_eq!(hasty().key(start).outlook.goal, Verdict::Unsure);
    let key = solver.key(start);
    let mut twin = Solver {
        patience: Duration::ZERO,
        ..solver.small_twin()
    };
    for (played, &next) in key.jumps.iter().enumerate() {
        let advice = twin.advise(start, &key.jumps[..played]);
        assert_eq!(
            (advice.outlook, advice.jump),
            (Outlook::exactly(1), Some(next))
        );
    }
}

#[test]
fn an_english_position_that_no_game_reaches_gets_the_best_that_is_found() {
    let start = all_but(Board::ENGLISH, &[6, 17, 21, 22, 26, 28]);
    let analysis = hasty().analyse(Puzzle::new(start));
    assert!(!analysis.is_proved());
    assert_eq!(
        start.after_all(analysis.line).peg_count(),
        analysis.outlook.fewest
    );
}

#[test]
fn positions_of_real_english_games_are_proved_with_no_time_at_all() {
    let mut random = fastrand::Rng::with_seed(5);
    for empty in Board::ENGLISH.holes() {
        let start = Puzzle::new(Position::start(Board::ENGLISH, empty));
        let played = random_game(start, &mut random);
        assert!(hasty().slips(start, &played).are_all, "{played:?}");
        for jumps in 0..played.len().min(12) {
            let puzzle = start.after(played[..jumps].iter().copied());
            assert!(hasty().analyse(puzzle).is_proved(), "{puzzle:?}");
        }
    }
}

/// Each of the first few that the book has, along random play, is lost by a search that does not read it.
#[test]
fn the_book_of_losses_agrees_with_a_proof() {
    let mut random = fastrand::Rng::with_seed(2);
    let solver = Solver::new();
    let (board, finish, pegs) = (Board::ENGLISH, Board::ENGLISH.hole(17), 25);
    let start = Puzzle {
        start: Position::usual_start(board),
        finish,
    };
    let mut checked = [0, 0];
    while checked != [3, 3] {
        let mut puzzle = start;
        while puzzle.start.peg_count() > pegs
            && let Some(jump) = random.choice(puzzle.start.jumps().collect::<Vec<_>>())
        {
            puzzle = puzzle.after([jump]);
        }
        let aim = kernels::aim::Aim::of(puzzle);
        let (bits, is_booked) = (
            aim.grid.bits(puzzle.start),
            kernels::book::losses::has(puzzle),
        );
        if aim.may_be_met(bits) && checked[usize::from(is_booked)] < 3 {
            checked[usize::from(is_booked)] += 1;
            let is_won = if is_booked {
                solver.proofs.of(board).can_meet(&aim, bits)
            } else {
                solver
                    .search_for_win(puzzle, solver.deadline())
                    .found()
                    .is_some()
            };
            assert_eq!(is_won, !is_booked, "{puzzle:?}");
        }
    }
    assert!(include_bytes!("../../../assets/losses.book").len() < 2_000_000);
}
