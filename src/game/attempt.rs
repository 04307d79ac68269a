//! One try at the puzzle, from the start or from a restart.

use std::collections::{BTreeMap, BTreeSet};

use strum::{IntoStaticStr, VariantArray};

use super::{AttemptNumber, PlayerId, Table};
use crate::puzzle::{Explanation, Hole, Jump, Outlook};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub number: AttemptNumber,
    pub played: Vec<Play>,
    /// What Redo would replay, the next one last.
    pub undone: Vec<Play>,
    /// The hint that is showing, which the next change of position clears.
    pub hint: Option<Hint>,
    /// How much of that hint each player has been shown in private.
    pub hints_seen: BTreeMap<PlayerId, HintStage>,
    /// The jump that each waiting teammate suggests. These too go with the position.
    pub suggestions: BTreeMap<PlayerId, Jump>,
    /// The peg that the mover has picked up.
    pub picked_up: Option<Hole>,
    /// Whether the coach has shown the channel anything. Every later jump is then assisted.
    pub was_helped: bool,
    pub has_finished: bool,
    /// The players who joined before the attempt first finished. Only they can be credited.
    pub eligible: BTreeSet<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub jump: Jump,
    pub player: PlayerId,
    /// How many jumps were left of the player's turn, this one included.
    pub jumps_left: u8,
    /// Whether the jump's player, or the helper who made it, had seen help.
    pub assisted: bool,
    /// Another player who redid the jump after seeing help. That counts for them alone.
    pub redone_with_help_by: Option<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub stage: HintStage,
    pub jump: Jump,
    pub outlook: Outlook,
    /// In a lost position, how many jumps came before the one that lost it.
    pub lost_after: Option<usize>,
    pub explanation: Option<Explanation>,
    /// Whether the hint is only for those who have asked for it.
    pub is_private: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HintStage {
    Peg,
    Jump,
}

impl Attempt {
    pub(super) fn new(number: AttemptNumber, table: &Table) -> Self {
        Self {
            number,
            played: Vec::new(),
            undone: Vec::new(),
            hint: None,
            hints_seen: BTreeMap::new(),
            suggestions: BTreeMap::new(),
            picked_up: None,
            was_helped: false,
            has_finished: false,
            eligible: table.seated().collect(),
        }
    }

    /// Drops all that was said about a position, once it has changed.
    pub(super) fn leave_position(&mut self) {
        self.hint = None;
        self.hints_seen.clear();
        self.suggestions.clear();
    }

    /// Whether the attempt has any jumps, undone ones included.
    pub fn has_jumps(&self) -> bool {
        !self.played.is_empty() || !self.undone.is_empty()
    }

    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.played.iter().map(|play| play.jump)
    }

    /// Whether the line as it stands counts as assisted for this player.
    pub fn is_assisted(&self, player: PlayerId) -> bool {
        self.played.iter().any(|play| {
            (play.assisted && play.player == player) || play.redone_with_help_by == Some(player)
        })
    }

    /// Who earns the result of the line as it stands.
    pub fn credited(&self) -> BTreeSet<PlayerId> {
        self.played
            .iter()
            .map(|play| play.player)
            .filter(|player| self.eligible.contains(player))
            .collect()
    }
}
