//! The numbers that a game counts with.

use crate::ids::id_types;

id_types! {
    /// A person within one server. Games name players, so forgetting someone blanks one row.
    PlayerId,
    /// Rises whenever the buttons on show should stop working. A join or a hint leaves it.
    Revision,
    /// Rises with every restart.
    AttemptNumber,
}

impl PlayerId {
    /// Someone who has never played here. Stored ids start at 1.
    pub const NOBODY: Self = Self(0);
}

impl Revision {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl AttemptNumber {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}
