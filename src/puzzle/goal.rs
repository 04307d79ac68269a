//! What a win is. Nothing else decides that.

use super::{Hole, Jump, Position, Rating};

/// A start, and what to make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub start: Position,
    /// The hole in which the last peg must end. With none, any will do.
    pub finish: Option<Hole>,
}

impl Puzzle {
    /// A puzzle with no finish, whose last peg may end anywhere.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            finish: None,
        }
    }

    pub fn is_solved(self, position: Position) -> bool {
        position.peg_count() == 1 && self.finish.is_none_or(|finish| position.has_peg(finish))
    }

    /// The same start, to be ended in the centre. `None` if it has a finish, or its board has no centre.
    pub fn to_centre(self) -> Option<Self> {
        let centre = self
            .start
            .board()
            .centre()
            .filter(|_| self.finish.is_none())?;
        Some(Self {
            finish: Some(centre),
            ..self
        })
    }

    /// What is left to solve after these jumps.
    pub fn after(self, jumps: impl IntoIterator<Item = Jump>) -> Self {
        Self {
            start: self.start.after_all(jumps),
            ..self
        }
    }

    /// The puzzle as one of its board's symmetries turns it.
    pub fn image(self, symmetry: &[Hole]) -> Self {
        let image = |hole: Hole| symmetry[hole.index()];
        Self {
            start: Position::new(self.start.board(), self.start.pegs().map(image)),
            finish: self.finish.map(image),
        }
    }
}

/// The fewest moves that solve a puzzle. A move is a run of jumps by one peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: u8,
    /// Whether it is proved that no line is shorter. If not, `moves` is only the best that is known.
    pub is_exact: bool,
}

/// What a solve is measured against. Each is `None` where no way is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pars {
    pub usual: Option<Par>,
    /// The par for ending in the centre, which earns a title and may take a move more.
    pub to_centre: Option<Par>,
}

impl Pars {
    /// The par for a game that stands at this position.
    pub fn at(self, position: Position) -> Option<Par> {
        let is_in_centre = position.rating() == Some(Rating::MasterAlchemist);
        self.to_centre.filter(|_| is_in_centre).or(self.usual)
    }

    /// Whether no shorter line is left to be found.
    pub fn are_exact(self) -> bool {
        [self.usual, self.to_centre]
            .iter()
            .flatten()
            .all(|par| par.is_exact)
    }
}

/// Groups a line into its moves, each of which is a run of jumps by one peg.
pub fn moves(jumps: &[Jump]) -> impl Iterator<Item = &[Jump]> {
    jumps.chunk_by(|one, next| one.to == next.from)
}

pub fn count_moves(jumps: &[Jump]) -> u8 {
    moves(jumps).count() as u8
}
