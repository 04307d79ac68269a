//! What a player's results add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use crate::game::PlayerId;
use crate::puzzle::{Board, Hole, Position};
use crate::store::{self, Credit, Db, Span};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games, by the pegs that were left.
    pub games: BTreeMap<u8, u32>,
    pub wins: u32,
    pub unassisted_wins: u32,
    /// Each solved puzzle, and whether that was ever unassisted.
    solved: HashMap<Position, bool>,
}

/// Higher is better.
pub(super) type Score = (usize, usize, u32, Reverse<Option<u8>>);

/// Visits each of a player's attempts once, with its best result.
pub(super) fn each_game(
    db: &Db,
    player: PlayerId,
    span: Span,
    mut visit: impl FnMut(Credit),
) -> store::Result<()> {
    let mut best: Option<Credit> = None;
    db.each_credit(player, span, |credit| {
        best.take_if(|best| best.attempt != credit.attempt)
            .map(&mut visit);
        if best.is_none_or(|best| {
            (credit.pegs_left, credit.assisted) < (best.pegs_left, best.assisted)
        }) {
            best = Some(credit);
        }
    })?;
    best.map(visit);
    Ok(())
}

impl Tally {
    pub(super) fn add(&mut self, game: Credit) {
        *self.games.entry(game.pegs_left).or_default() += 1;
        if game.is_solved {
            self.wins += 1;
            self.unassisted_wins += u32::from(!game.assisted);
            *self.solved.entry(game.puzzle.start).or_default() |= !game.assisted;
        }
    }

    pub fn played(&self) -> u32 {
        self.games.values().sum()
    }

    pub fn fewest_pegs(&self) -> Option<u8> {
        self.games.keys().next().copied()
    }

    pub fn puzzles_solved(&self) -> usize {
        self.solved.len()
    }

    pub fn puzzles_solved_unassisted(&self) -> usize {
        self.solved
            .values()
            .filter(|&&unassisted| unassisted)
            .count()
    }

    pub fn unsolved_starts(&self, board: Board) -> Vec<Hole> {
        board
            .holes()
            .filter(|&hole| !self.solved.contains_key(&Position::start(board, hole)))
            .collect()
    }

    pub(super) fn score(&self) -> Score {
        (
            self.puzzles_solved_unassisted(),
            self.puzzles_solved(),
            self.wins,
            Reverse(self.fewest_pegs()),
        )
    }
}
