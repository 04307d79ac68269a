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
    /// They are `level` and its number, or a board and a classic start with any finish after a dash, or else `p` and the code.
    pub fn name(self) -> [String; 2] {
        let Puzzle { start, finish } = self.puzzle;
        if let Some(level) = self.level {
            return [LEVEL.into(), level.to_string()];
        }
        if !start.is_classic() {
            return [CODED.into(), self.puzzle.code()];
        }
        let mut name = start.start_name();
        name.extend(finish.map(|hole| format!("-{hole}")));
        [start.board().name().into(), name]
    }

    /// The inverse of [`Self::name`]. It gives `None` for a puzzle in which no peg can jump.
    pub fn named(kind: &str, name: &str) -> Option<Self> {
        let puzzle = match kind {
            LEVEL => return Some(Self::of_level(Level::new(name.parse().ok()?)?)),
            CODED => Puzzle::of_code(name)?,
            board => classic(Board::named(board)?, name)?,
        };
        (!puzzle.start.is_finished()).then_some(Self {
            puzzle,
            level: None,
        })
    }

    /// The name of one of the puzzle's PDFs, such as `onepeg-level-41-kit.pdf` where `part` is `kit`.
    pub fn file_name(self, part: &str) -> String {
        match self.name() {
            [kind, code] if kind == CODED => format!("onepeg-{code}-{part}.pdf"),
            [kind, name] => format!("onepeg-{kind}-{name}-{part}.pdf"),
        }
    }
}

const LEVEL: &str = "level";
const CODED: &str = "p";

fn classic(board: Board, name: &str) -> Option<Puzzle> {
    let (start, finish) = match name.split_once('-') {
        Some((start, hole)) => (start, Some(board.hole(hole.parse::<u8>().ok()?)?)),
        None => (name, None),
    };
    let start = Position::named_start(board, start)?;
    Some(Puzzle { start, finish })
}
