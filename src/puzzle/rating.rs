//! The title that a finished position earns.

use super::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rating {
    MasterAlchemist,
    Genius,
    PrettySmart,
    Average,
    KeepPracticing,
}

impl Rating {
    pub(super) fn of(finished: Position) -> Self {
        let in_centre = finished
            .board()
            .centre()
            .is_some_and(|centre| finished.has_peg(centre));
        match finished.peg_count() {
            1 if in_centre => Self::MasterAlchemist,
            1 => Self::Genius,
            2 => Self::PrettySmart,
            3 => Self::Average,
            _ => Self::KeepPracticing,
        }
    }
}

impl Position {
    /// The rating, once no jump is left.
    pub fn rating(self) -> Option<Rating> {
        self.is_finished().then(|| Rating::of(self))
    }
}
