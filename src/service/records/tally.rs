//! What a player's results add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::PlayerId;
use crate::puzzle::{Board, Figure, Hole, Position, Stars};
use crate::solver::pars;
use crate::store::{self, Credit, Db, Span};

/// A player's games on one board. Only whole games are counted: a daily or a figure adds only its stars.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many whole games ended with each number of pegs.
    pub games: BTreeMap<u8, u32>,
    /// How many of them ended with one peg, even in another hole than was named.
    pub wins: u32,
    pub unassisted_wins: u32,
    /// The best stars of each daily that was solved.
    pub dailies: BTreeMap<Date, Stars>,
    /// The best stars of each start that was solved.
    solved: HashMap<Position, Stars>,
}

/// A player's score in the ranking by puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub unassisted_puzzles: usize,
    pub puzzles: usize,
    pub wins: u32,
    /// How many of the wins solved nothing new.
    pub repeats: u32,
    pub fewest_pegs: Option<u8>,
}

impl Score {
    /// What scores are ranked by. Less is better.
    pub fn order(self) -> impl Ord + use<> {
        (
            Reverse((self.unassisted_puzzles, self.puzzles, self.wins)),
            self.fewest_pegs.unwrap_or(u8::MAX),
        )
    }

    /// The score for two boards together.
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            unassisted_puzzles: self.unassisted_puzzles + other.unassisted_puzzles,
            puzzles: self.puzzles + other.puzzles,
            wins: self.wins + other.wins,
            repeats: self.repeats + other.repeats,
            fewest_pegs: self.fewest_pegs.into_iter().chain(other.fewest_pegs).min(),
        }
    }
}

/// A tally for each board that a player has played. Each attempt counts once, with its best result.
pub(super) fn by_board(
    db: &Db,
    player: PlayerId,
    span: &Span,
) -> store::Result<BTreeMap<Board, Tally>> {
    let order = |credit: Credit| (credit.pegs_left, Reverse(credit.stars), credit.assisted);
    let mut boards: BTreeMap<Board, Tally> = BTreeMap::new();
    let mut add = |game: Credit| boards.entry(game.start.board()).or_default().add(game);
    let mut best: Option<Credit> = None;
    db.each_credit(player, span, |credit| {
        best.take_if(|best| best.attempt != credit.attempt)
            .map(&mut add);
        if best.is_none_or(|best| order(credit) < order(best)) {
            best = Some(credit);
        }
    })?;
    best.map(add);
    Ok(boards)
}

impl Tally {
    fn add(&mut self, game: Credit) {
        if game.start.is_whole() {
            *self.games.entry(game.pegs_left).or_default() += 1;
            self.wins += u32::from(game.pegs_left == 1);
            self.unassisted_wins += u32::from(game.pegs_left == 1 && !game.assisted);
        }
        if game.stars.is_solved() {
            let keep_best = |best: &mut Stars| *best = game.stars.max(*best);
            keep_best(self.solved.entry(game.start).or_default());
            if let Some(date) = game.daily {
                keep_best(self.dailies.entry(date).or_default());
            }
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

    pub fn figure_stars(&self, figure: Figure) -> Stars {
        self.solved
            .get(&figure.position())
            .copied()
            .unwrap_or_default()
    }

    /// The best stars of each whole start together, with its mirror images as one.
    pub fn stars(&self) -> u32 {
        Stars::total(
            self.puzzles()
                .into_iter()
                .filter(|(start, _)| start.is_whole())
                .map(|(_, stars)| stars),
        )
    }

    /// Each solved puzzle with its best stars. Its mirror images count as one.
    fn puzzles(&self) -> HashMap<Position, Stars> {
        let mut puzzles = HashMap::new();
        for (start, &stars) in &self.solved {
            let best = puzzles.entry(start.canonical()).or_insert(stars);
            *best = stars.max(*best);
        }
        puzzles
    }

    /// The score that the tally earns, or `None` if there is nothing to rank.
    pub(super) fn score(&self) -> Option<Score> {
        let puzzles = self.puzzles();
        let whole = puzzles.keys().filter(|start| start.is_whole()).count() as u32;
        let score = Score {
            unassisted_puzzles: puzzles
                .values()
                .filter(|&&stars| stars >= Stars::UNASSISTED)
                .count(),
            puzzles: puzzles.len(),
            wins: self.wins,
            repeats: self.wins - whole,
            fewest_pegs: self.fewest_pegs(),
        };
        (score != Score::default()).then_some(score)
    }
}
