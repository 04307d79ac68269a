//! The numbers that a game counts with.

use crate::ids::id_types;

id_types! {
    /// A person within one server. Games name players, so forgetting someone blanks one row.
    PlayerId,
    /// A number that rises whenever the buttons on show should stop working. A join or a hint leaves it.
    Revision,
    /// The number of an attempt, which rises with every restart.
    AttemptNumber,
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
