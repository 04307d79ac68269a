use std::fmt;

use super::Hole;

/// Three holes in a line: a peg leaves `from`, removes the peg in `over` and lands in `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    /// The form for where room is short: `4 over 2`.
    pub fn short(self) -> String {
        format!("{} over {}", self.from, self.over)
    }

    pub fn numbers(self) -> [u8; 3] {
        [self.from, self.over, self.to].map(Hole::number)
    }

    pub(super) fn bits(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} over {} into {}", self.from, self.over, self.to)
    }
}

/// Why the pegs do not allow a jump, in the order in which the causes are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoPeg(Hole),
    NothingToJump(Hole),
    HoleTaken(Hole),
}

/// A jump as a button names it. Only a board knows what lies between its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JumpEnds {
    pub from: Hole,
    pub to: Hole,
}

impl From<Jump> for JumpEnds {
    fn from(Jump { from, to, .. }: Jump) -> Self {
        Self { from, to }
    }
}
