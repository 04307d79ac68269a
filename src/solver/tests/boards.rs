//! Boards of any shape.

use super::*;

/// A board within so many rows and columns, in which each cell is a hole by this chance.
fn any_board(side: usize, chance: f64, random: &mut fastrand::Rng) -> Board {
    loop {
        let cells = (0..side * side).map(|place| (place / side, place % side));
        if let Ok(board) =
            Board::drawn(&cells.filter(|_| random.f64() < chance).collect::<Vec<_>>())
        {
            return board;
        }
    }
}

/// Some pegs that were grown back from one or two.
fn grown(board: Board, jumps: u8, random: &mut fastrand::Rng) -> Position {
    let last = random.usize(1..3);
    let end = Position::new(board, random.choose_multiple(board.holes(), last));
    (0..jumps).fold(end, |position, _| {
        random
            .choice(position.predecessors().collect::<Vec<_>>())
            .unwrap_or(position)
    })
}

#[test]
fn positions_on_boards_of_any_shape_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(9);
    let position = |round: usize| {
        let board = match round % 4 {
            0 => Board::of_rows(Lattice::Square, &[const { 0..8 }; 8]),
            1 => Board::ALL[round / 4 % Board::ALL.len()],
            _ => any_board(random.usize(3..=9), 0.75, &mut random),
        };
        grown(board, 8, &mut random)
    };
    assert_agrees_with_brute_force((0..400).map(position));
}

/// Taking the last hole away changes no other hole's bit, so the two boards' positions look alike to a table.
#[test]
fn no_proof_of_one_board_is_used_for_another_that_differs_by_one_hole() {
    let mut random = fastrand::Rng::with_seed(3);
    let (mut solver, mut differing) = (Solver::new().small_twin(), 0);
    for round in 0..1500 {
        let larger = any_board(4 + round % 6, 0.8, &mut random);
        let mut holes: Vec<_> = larger
            .cells()
            .map(|cell| (cell.row as usize, cell.column as usize))
            .collect();
        holes.pop();
        let pegs = grown(larger, 7, &mut random).bits();
        let fewest = [Board::drawn(&holes).unwrap(), larger].map(|board| {
            let position = Position::from_bits(board, pegs);
            let expected = brute_force(position, &mut HashMap::new());
            assert_eq!(
                solver.key(Puzzle::new(position)).outlook,
                Outlook::exactly(expected),
                "{position:?}"
            );
            (position.bits(), expected)
        });
        differing += usize::from(fewest[0].0 == fewest[1].0 && fewest[0].1 > fewest[1].1);
    }
    assert!(differing > 20, "only {differing} needed the missing hole");
}

/// Each is judged by a search that does not read the book.
#[test]
fn the_french_book_has_the_early_positions_that_are_lost_and_no_others() {
    use kernels::book::french;
    let (mut random, solver) = (fastrand::Rng::with_seed(4), Solver::new());
    let mut checked = [0, 0];
    while checked != [4, 4] {
        let start = Puzzle::new(Position::start(
            Board::FRENCH,
            Board::FRENCH
                .hole([1, 6, 12, 37][random.usize(..4)])
                .unwrap(),
        ));
        let played = random_game(start, &mut random);
        let puzzle = start.after(
            played
                .into_iter()
                .take((36 - french::FEWEST_PEGS_BOOKED).into()),
        );
        let aim = kernels::aim::Aim::of(puzzle).without_book();
        let pegs = aim.grid.bits(puzzle.start);
        let is_booked = french::has(pegs);
        if puzzle.start.peg_count() == french::FEWEST_PEGS_BOOKED
            && aim.may_be_met(pegs)
            && checked[usize::from(is_booked)] < 4
        {
            checked[usize::from(is_booked)] += 1;
            let is_won = if is_booked {
                solver.proofs.of(Board::FRENCH).can_meet(&aim, pegs)
            } else {
                solver
                    .search_for_win(puzzle, solver.deadline())
                    .found()
                    .is_some()
            };
            assert_eq!(is_won, !is_booked, "{puzzle:?}");
        }
    }
}

#[test]
fn a_start_that_is_left_open_is_never_called_lost() {
    let start = Position::start(Board::DIAMOND41, Board::DIAMOND41.hole(41).unwrap());
    let mut hasty = Solver::new();
    hasty.patience = std::time::Duration::ZERO;
    assert_eq!(hasty.winning_line(Puzzle::new(start)), Answer::Unsure);
    assert!(!hasty.finishes(start).are_all && !pars::is_lost(Puzzle::new(start)));
}

#[test]
fn a_review_with_no_time_to_find_the_losing_jump_rewinds_to_where_a_win_is_proved() {
    let start = Puzzle::new(Position::usual_start(Board::WIEGLEB));
    let mut solver = Solver::new();
    let opening = &solver.key(start).jumps[..3];
    let mut random = fastrand::Rng::with_seed(6);
    let rest = random_game(start.after(opening.iter().copied()), &mut random);
    let played = [opening, &rest].concat();
    // It knows the start and the ending already, and gets no time for what lies between.
    let (early, late) = played.split_at(played.len() - 10);
    solver.slips(start.after(early.iter().copied()), late);
    solver.patience = std::time::Duration::ZERO;

    let slips = solver.slips(start, &played);
    let keep = slips.last_winnable.unwrap();
    assert!(slips.loss.is_none() && !slips.are_all);
    assert_eq!(slips.rewind(), Some(keep));
    assert!(keep >= opening.len() && keep < slips.found[0].index);
    let kept = start.after(played[..keep].iter().copied());
    assert!(kept.is_solved(kept.after(solver.key(kept).jumps).start));
}
