//! What a player's results add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::game::PlayerId;
use crate::puzzle::{Board, Figure, Hole, Named, Position};
use crate::solver::pars;
use crate::store::{self, Credit, Db, Span};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many games ended with each number of pegs.
    pub games: BTreeMap<u8, u32>,
    /// How many games ended with one peg, even in another hole than was named.
    pub wins: u32,
    pub unassisted_wins: u32,
    /// Each solved start, and whether that was ever unassisted.
    solved: HashMap<Position, bool>,
}

/// A player's score in the ranking by puzzles. Higher is better, and the fields decide in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub unassisted_puzzles: usize,
    pub puzzles: usize,
    pub wins: u32,
    pub fewest_pegs: Reverse<u8>,
}

/// Visits each of a player's attempts once, with its best result.
pub(super) fn each_game(
    db: &Db,
    player: PlayerId,
    span: Span,
    mut visit: impl FnMut(Credit),
) -> store::Result<()> {
    let order = |credit: Credit| (credit.pegs_left, !credit.is_solved, credit.assisted);
    let mut best: Option<Credit> = None;
    db.each_credit(player, span, |credit| {
        best.take_if(|best| best.attempt != credit.attempt)
            .map(&mut visit);
        if best.is_none_or(|best| order(credit) < order(best)) {
            best = Some(credit);
        }
    })?;
    best.map(visit);
    Ok(())
}

impl Tally {
    pub(super) fn add(&mut self, game: Credit) {
        *self.games.entry(game.pegs_left).or_default() += 1;
        if game.pegs_left == 1 {
            self.wins += 1;
            self.unassisted_wins += u32::from(!game.assisted);
        }
        if game.is_solved {
            *self.solved.entry(game.start).or_default() |= !game.assisted;
        }
    }

    pub fn played(&self) -> u32 {
        self.games.values().sum()
    }

    pub fn fewest_pegs(&self) -> Option<u8> {
        self.games.keys().next().copied()
    }

    /// Whether this start, or a mirror image of it, has been solved.
    pub fn has_solved(&self, start: Position) -> bool {
        let start = start.canonical();
        self.solved.keys().any(|solved| solved.canonical() == start)
    }

    pub fn unsolved_starts(&self, board: Board) -> Vec<Hole> {
        let is_unsolved = |&hole: &Hole| !self.has_solved(Position::start(board, hole));
        pars::solvable_empty_holes(board, None)
            .into_iter()
            .filter(is_unsolved)
            .collect()
    }

    pub fn unsolved_figures(&self) -> Vec<Figure> {
        let figures = Figure::ALL.iter().copied();
        figures
            .filter(|figure| !self.has_solved(figure.position()))
            .collect()
    }

    /// Each solved puzzle, with its mirror images as one, and whether that was ever unassisted.
    fn puzzles(&self) -> HashMap<Position, bool> {
        let mut puzzles = HashMap::new();
        for (start, &unassisted) in &self.solved {
            *puzzles.entry(start.canonical()).or_default() |= unassisted;
        }
        puzzles
    }

    /// The score that the tally earns, or `None` before the first game.
    pub(in crate::service) fn score(&self) -> Option<Score> {
        let puzzles = self.puzzles();
        Some(Score {
            unassisted_puzzles: puzzles.values().filter(|&&unassisted| unassisted).count(),
            puzzles: puzzles.len(),
            wins: self.wins,
            fewest_pegs: Reverse(self.fewest_pegs()?),
        })
    }
}
