//! What is known of a position, and the store that keeps it for the next question.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::puzzle::{Jump, Puzzle, Verdict};

/// How many positions have their bounds kept, which takes about 4 MiB.
const POSITIONS_KEPT: usize = 16_384;

/// The two numbers between which lie the fewest pegs that a position can end with.
/// With a finish, any ending but the goal counts as two pegs.
#[derive(Clone, Debug)]
pub(super) struct Bounds {
    /// The lower bound: it is proved that no ending has fewer pegs.
    pub floor: u8,
    /// The upper bound: it is proved that some ending has this many pegs.
    pub best: u8,
    /// A way to the ending with `best` pegs. The exact kernel can prove one without spelling it out.
    pub line: Option<Vec<Jump>>,
}

impl Bounds {
    pub const UNKNOWN: Self = Self {
        floor: 1,
        best: u8::MAX,
        line: None,
    };

    pub fn verdict(&self) -> Verdict {
        match (self.floor, self.best) {
            (_, 1) => Verdict::Possible,
            (2.., _) => Verdict::Lost,
            _ => Verdict::Unsure,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.floor >= self.best
    }

    /// Takes a line that ends with so many pegs, if it tells more than is known. Says whether it did.
    pub fn offer(&mut self, pegs: u8, line: &[Jump]) -> bool {
        let is_news = pegs < self.best || (pegs == self.best && self.line.is_none());
        if is_news {
            self.best = pegs;
            self.line = Some(line.into());
        }
        is_news
    }
}

/// The bounds that took a search to find. Its clones share them.
///
/// What one question has proved then holds for the next, however little time that one gets.
#[derive(Clone)]
pub struct KnownBounds(Arc<Cache<Puzzle, Bounds>>);

impl KnownBounds {
    pub fn new() -> Self {
        Self(Arc::new(Cache::new(POSITIONS_KEPT)))
    }

    pub(super) fn get(&self, puzzle: Puzzle) -> Bounds {
        self.0.get(&puzzle).unwrap_or(Bounds::UNKNOWN)
    }

    pub(super) fn add(&self, puzzle: Puzzle, bounds: &Bounds) {
        self.merge(puzzle, bounds, bounds.line.as_deref());
    }

    /// Adds the bounds for each position along their line, since a player may well follow it.
    pub(super) fn add_along_line(&self, mut puzzle: Puzzle, bounds: &Bounds) {
        let mut rest = bounds.line.as_deref().unwrap_or_default();
        while let [jump, later @ ..] = rest {
            (puzzle, rest) = (puzzle.after([*jump]), later);
            self.merge(puzzle, bounds, Some(rest));
        }
    }

    fn merge(&self, puzzle: Puzzle, bounds: &Bounds, line: Option<&[Jump]>) {
        let mut known = self.get(puzzle);
        known.floor = known.floor.max(bounds.floor);
        if let Some(line) = line {
            known.offer(bounds.best, line);
        }
        self.0.insert(puzzle, known);
    }
}
