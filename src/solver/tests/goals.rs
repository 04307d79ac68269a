//! The large boards, finishes and par.

use super::*;
use crate::puzzle::count_moves;

/// The holes in which a last peg can end, as a set of bits.
fn last_holes(position: Position, known: &mut HashMap<Position, u64>) -> u64 {
    if position.peg_count() == 1 {
        return position.bits();
    }
    if let Some(&holes) = known.get(&position) {
        return holes;
    }
    let holes = position.jumps().fold(0, |holes, jump| {
        holes | last_holes(position.after(jump), known)
    });
    *known.entry(position).or_insert(holes)
}

/// So patient that a slow machine changes no answer.
pub(super) fn patient() -> Solver {
    Solver {
        patience: Duration::from_secs(600),
        ..Solver::new()
    }
}

fn grown(board: Board, from: usize, pegs: u8, random: &mut fastrand::Rng) -> Position {
    let mut position = Position::new(board, random.choose_multiple(board.holes(), from));
    while position.peg_count() < pegs
        && let Some(earlier) = random.choice(position.predecessors().collect::<Vec<_>>())
    {
        position = earlier;
    }
    position
}

#[test]
fn small_positions_of_every_board_agree_with_brute_force_for_any_finish() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut solver = patient();
    let (mut fewest, mut ends) = (HashMap::new(), HashMap::new());
    let mut verdicts = Vec::new();
    for (index, &board) in Board::ALL.iter().cycle().take(900).enumerate() {
        let start = grown(board, 1 + index % 5 / 3, random.u8(3..10), &mut random);
        let finish = random
            .choice(
                solver
                    .finishes(start)
                    .into_iter()
                    .map(Some)
                    .chain([None, board.holes().last()])
                    .collect::<Vec<_>>(),
            )
            .unwrap();
        let puzzle = Puzzle { start, finish };
        let mut truth = |position| {
            let holes = Position::from_bits(board, last_holes(position, &mut ends));
            let is_possible = finish.map_or(holes.peg_count() > 0, |hole| holes.has_peg(hole));
            Outlook {
                fewest: brute_force(position, &mut fewest),
                is_exact: true,
                goal: if is_possible {
                    Verdict::Possible
                } else {
                    Verdict::Lost
                },
            }
        };
        let analysis = solver.analyse(puzzle).unwrap();
        assert_eq!(analysis.outlook, truth(start), "{puzzle:?}");
        for Prospect { jump, outlook } in analysis.jumps {
            assert_eq!(outlook, truth(start.after(jump)), "{puzzle:?} {jump:?}");
            verdicts.push(outlook.goal);
        }
        let end = start.after_all(analysis.line);
        assert_eq!(
            (end.peg_count(), puzzle.is_solved(end)),
            (
                analysis.outlook.fewest,
                analysis.outlook.goal == Verdict::Possible
            )
        );

        let mut played = Vec::new();
        while let Some(jump) = random.choice(
            puzzle
                .after(played.clone())
                .start
                .jumps()
                .collect::<Vec<_>>(),
        ) {
            played.push(jump);
        }
        let after = |jumps: usize| start.after_all(played[..jumps].iter().copied());
        let costly: Vec<usize> = (0..played.len())
            .filter(|&index| truth(after(index)) != truth(after(index + 1)))
            .collect();
        let loss = costly
            .first()
            .copied()
            .filter(|_| analysis.outlook.goal == Verdict::Possible);
        let slips = solver.slips(puzzle, &played);
        assert_eq!(
            slips
                .found
                .iter()
                .map(|slip| slip.index)
                .collect::<Vec<_>>(),
            costly
        );
        assert!(
            slips.are_all
                && slips
                    .found
                    .iter()
                    .all(|slip| truth(after(slip.index).after(slip.better))
                        == truth(after(slip.index)))
        );
        assert!(loss.is_none() || solver.advise(puzzle, &played).lost_after == loss);
    }
    for kind in [Verdict::Possible, Verdict::Lost] {
        assert!(verdicts.iter().filter(|&&verdict| verdict == kind).count() > 500);
    }
}

/// They are from a separate exhaustive search.
#[test]
fn the_listed_positions_have_their_finishes_and_their_par() {
    let mut solver = patient();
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
        assert_eq!(solver.finishes(puzzle.start), holes("finishes"), "{line}");
        let shortest = solver.shortest_line(puzzle).ok();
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
    let start = Puzzle::new(Position::usual_start(Board::French));
    let key = patient().key(start).jumps;
    let mut unsure = 0;
    for played in 0..6 {
        let puzzle = start.after(key[..played].iter().copied());
        let analysis = Solver::hasty(Duration::ZERO).analyse(puzzle).unwrap();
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

/// Each of the first few that the book has, along random play, is lost by a search that does not read it.
#[test]
fn the_book_of_losses_agrees_with_a_proof() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut failures = Failures::new(22);
    let (board, finish, pegs) = (Board::English, Board::English.hole(17), 25);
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
        let aim = aim::Aim::of(puzzle);
        let (bits, is_booked) = (aim.grid.bits(puzzle.start), book::losses::has(puzzle));
        if aim.may_be_met(bits) && checked[usize::from(is_booked)] < 3 {
            checked[usize::from(is_booked)] += 1;
            let is_won = if is_booked {
                failures.can_meet(&aim, bits)
            } else {
                study::winning_line(puzzle, &mut failures, patient().deadline()).is_ok()
            };
            assert_eq!(is_won, !is_booked, "{puzzle:?}");
        }
    }
    assert!(include_bytes!("../../../assets/losses.book").len() < 2_000_000);
}
