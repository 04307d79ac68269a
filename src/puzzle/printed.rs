//! A puzzle as a kit has it, and the name by which a button or an address asks for one.

use super::{Board, Level, Named, Position, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KitPuzzle {
    pub puzzle: Puzzle,
    /// The level that the puzzle was asked for as. The last ten levels are also plain starts of their boards.
    pub level: Option<Level>,
}

impl KitPuzzle {
    pub fn of_level(level: Level) -> Self {
        Self {
            puzzle: level.puzzle(),
            level: Some(level),
        }
    }

    /// Two words that stand for the puzzle.
    /// They are `level` and its number, or else a board and a start, with any finish after a dash.
    pub fn name(self) -> [String; 2] {
        let Puzzle { start, finish } = self.puzzle;
        if let Some(level) = self.level {
            return [LEVEL.into(), level.to_string()];
        }
        let mut name = start.start_name();
        if Position::named_start(start.board(), &name).is_none() {
            name = format!("{PEGS}{:x}", start.bits());
        }
        name.extend(finish.map(|hole| format!("-{hole}")));
        [start.board().name().into(), name]
    }

    /// The inverse of [`Self::name`].
    pub fn named(kind: &str, name: &str) -> Option<Self> {
        if kind == LEVEL {
            return Some(Self::of_level(Level::new(name.parse().ok()?)?));
        }
        let board = Board::named(kind)?;
        let (start, finish) = match name.split_once('-') {
            Some((start, hole)) => (start, Some(board.hole(hole.parse::<u8>().ok()?)?)),
            None => (name, None),
        };
        let start = match start.strip_prefix(PEGS) {
            Some(digits) => pegs_of_bits(board, u64::from_str_radix(digits, 16).ok()?)?,
            None => Position::named_start(board, start)?,
        };
        Some(Self {
            puzzle: Puzzle { start, finish },
            level: None,
        })
    }

    /// The name of one of the puzzle's PDFs, such as `onepeg-level-41-kit.pdf` where `part` is `kit`.
    pub fn file_name(self, part: &str) -> String {
        match self.level {
            Some(level) => format!("onepeg-{LEVEL}-{level}-{part}.pdf"),
            None => format!("onepeg-{}-{part}.pdf", self.puzzle.start.board().name()),
        }
    }
}

const LEVEL: &str = "level";
/// The word that opens the name of a start that has no other. A bit for each peg follows.
const PEGS: &str = "pegs";

/// The start with these bits as pegs, or `None` unless they are all on the board and one of them can jump.
fn pegs_of_bits(board: Board, bits: u64) -> Option<Position> {
    Some(Position::from_bits(board, bits))
        .filter(|start| start.bits() == bits && !start.is_finished())
}
