//! What the coach can point at in a lost position.

use strum::{IntoStaticStr, VariantArray};

use super::{Hole, Position};

/// Something about a lost position that is proved, and that a person can check on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub kind: ExplanationKind,
    /// The holes that it is about, written as a position with a peg in each.
    pub marked: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ExplanationKind {
    /// No line of play moves or takes all the marked pegs, and no smaller set is like that.
    Stranded,
    /// The marked pegs can never jump one of the others, nor be jumped by one.
    Apart,
    /// Only a peg in a marked hole could ever land in the finish, and they are all empty.
    NoFinisher,
    /// No reason is known. The marked holes hold the pegs of the best ending that was found.
    BestEnding,
}

impl Explanation {
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        self.marked.pegs()
    }

    /// Whether the marked holes hold the pegs that have lost the game.
    pub fn blames_pegs(self) -> bool {
        matches!(
            self.kind,
            ExplanationKind::Stranded | ExplanationKind::Apart
        )
    }
}
