//! Builds the book of losses, by judging every early English position that the pagodas let through.

use std::collections::HashSet;

use super::Progress;
use crate::puzzle::{Board, Position, Puzzle};
use crate::solver::kernels::aim::Aim;
use crate::solver::kernels::beam;
use crate::solver::kernels::book::encode;
use crate::solver::kernels::book::key::Rank;
use crate::solver::kernels::book::losses::{FEWEST_PEGS_BOOKED, rank};
use crate::solver::kernels::grid::Bits;
use crate::solver::kernels::proof::{ProofTable, Proofs};

/// The size of the builder's proof table, as a power of two. With these 4 GiB it seldom searches a position twice.
const BUILDER_SLOT_BITS: u32 = 29;

pub fn build(mut report: impl FnMut(Progress)) -> Vec<u8> {
    let mut judge = Judge {
        proofs: Proofs::new(BUILDER_SLOT_BITS).of(Board::ENGLISH),
        wins: HashSet::new(),
    };
    let board = Board::ENGLISH;
    let mut seen = HashSet::new();
    let mut lost = Vec::new();
    for finish in board.holes().map(Some) {
        for start in board.holes().map(|empty| Position::start(board, empty)) {
            let puzzle = Puzzle { start, finish };
            let early = early_positions(puzzle, FEWEST_PEGS_BOOKED, &mut seen);
            let losses = judge.losses(puzzle, &early);
            let entries = losses.len();
            lost.extend(losses.into_iter().map(|position| (rank(position), 2)));
            if !early.is_empty() {
                report(Progress {
                    pegs: start.peg_count(),
                    positions: early.len(),
                    winnable: early.len() - entries,
                    entries,
                });
            }
        }
    }
    lost.sort_unstable();
    encode(&lost)
}

/// A puzzle's early positions that the pagodas let through, and that have not been seen in any mirror image.
/// The fullest come first.
fn early_positions(puzzle: Puzzle, fewest_pegs: u8, seen: &mut HashSet<Rank>) -> Vec<Puzzle> {
    let aim = Aim::of(puzzle);
    let mut is_new =
        |next: &Puzzle| aim.may_be_met(aim.grid.bits(next.start)) && seen.insert(rank(*next));
    let mut found: Vec<Puzzle> = [puzzle].into_iter().filter(&mut is_new).collect();
    let mut index = 0;
    while let Some(&next) = found.get(index)
        && next.start.peg_count() > fewest_pegs
    {
        found.extend(
            next.start
                .jumps()
                .map(|jump| next.after([jump]))
                .filter(&mut is_new),
        );
        index += 1;
    }
    found
}

/// Decides whether positions can reach their finish.
/// Unlike a proof it remembers wins too, since neighbouring positions soon run into each other's.
struct Judge {
    proofs: ProofTable,
    wins: HashSet<Bits>,
}

impl Judge {
    /// Those of a puzzle's early positions that cannot reach its finish. The emptiest are judged first.
    fn losses(&mut self, puzzle: Puzzle, early: &[Puzzle]) -> Vec<Puzzle> {
        let aim = Aim::of(puzzle);
        self.wins.clear();
        let is_lost = |position: &Puzzle| !self.is_won_early(&aim, aim.grid.bits(position.start));
        early.iter().rev().copied().filter(is_lost).collect()
    }

    /// Whether an early position can meet the aim, which it tries with a beam first.
    /// A beam finds most wins without wandering through all that is lost around them.
    fn is_won_early(&mut self, aim: &Aim, pegs: Bits) -> bool {
        let mut leads_to_win = false;
        aim.grid
            .children(pegs, |child| leads_to_win |= self.wins.contains(&child));
        let mut ways = [32, 256]
            .into_iter()
            .map(|width| beam::longest_way(aim, pegs, width));
        if !leads_to_win
            && let Some(way) = ways.find(|way| way.last().is_some_and(|&end| aim.is_met(end)))
        {
            self.wins.extend(way);
        }
        self.is_won(aim, pegs)
    }

    fn is_won(&mut self, aim: &Aim, pegs: Bits) -> bool {
        /// The number of pegs from which down it is quicker not to sort, nor to remember wins.
        const FEW_PEGS: u32 = 11;
        if pegs.count_ones() <= FEW_PEGS {
            return self.proofs.can_meet(aim, pegs);
        }
        let mut children = Vec::new();
        aim.grid.children(pegs, |child| {
            children.extend(aim.may_be_met(child).then_some(child))
        });
        children.retain(|&child| !self.proofs.has_failed(aim, child));
        children.sort_by_cached_key(|&child| aim.grid.looseness(child));
        let is_won = children.iter().any(|child| self.wins.contains(child))
            || children.iter().any(|&child| self.is_won(aim, child));
        if is_won {
            self.wins.insert(pegs);
        } else {
            self.proofs.note(aim, pegs);
        }
        is_won
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Figure;
    use crate::solver::{Answer, Solver};

    #[test]
    fn the_losses_of_a_figure_are_the_positions_in_which_the_solver_finds_no_win() {
        let puzzle = Puzzle {
            start: Figure::Pyramid.position(),
            finish: Board::ENGLISH.centre(),
        };
        let early = early_positions(puzzle, 13, &mut HashSet::new());
        let mut judge = Judge {
            proofs: Proofs::new(Proofs::FEWEST_SLOT_BITS).of(Board::ENGLISH),
            wins: HashSet::new(),
        };
        let losses = judge.losses(puzzle, &early);
        assert!(!losses.is_empty() && losses.len() < early.len());
        let mut solver = Solver::new();
        for position in early {
            assert_eq!(
                losses.contains(&position),
                solver.winning_line(position) == Answer::No,
                "{position:?}"
            );
        }
    }
}
