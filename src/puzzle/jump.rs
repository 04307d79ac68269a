//! A jump, and why one may be illegal.

use super::Hole;

/// Three holes in a line: a peg leaves `from`, removes the peg in `over` and lands in `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jump {
    pub from: Hole,
    pub over: Hole,
    pub to: Hole,
}

impl Jump {
    pub fn numbers(self) -> [u8; 3] {
        [self.from, self.over, self.to].map(Hole::number)
    }

    /// The jump as one of its board's symmetries turns it.
    pub fn image(self, symmetry: &[Hole]) -> Self {
        let [from, over, to] = [self.from, self.over, self.to].map(|hole| symmetry[hole.index()]);
        Self { from, over, to }
    }

    pub(super) fn bits(self) -> u64 {
        self.from.bit() | self.over.bit() | self.to.bit()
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
