//! Which pings a game needs as its turn passes.

use jiff::SignedDuration;

use super::Context;
use crate::game::{Idle, PlayerId};
use crate::ids::MessageId;
use crate::service::StorageResult;
use crate::store::{GameRow, Subject};

const TRIED_FOR: SignedDuration = SignedDuration::from_mins(2);

/// What it takes to bring a game's pings into line with its turn.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PingsDue {
    /// The pings to remove, because their turns have passed or their movers are no longer idle.
    pub outdated: Vec<MessageId>,
    pub mover: Option<PlayerId>,
}

impl Context<'_> {
    /// Leaves a notice, if a ping has to come or go.
    pub fn note_turn(&self, row: &GameRow) -> StorageResult<()> {
        if self.pings_due(row)?.is_none() {
            return Ok(());
        }
        self.db.delete_turn_notices(row.id)?;
        self.db
            .add_notice(Subject::Turn(row.id), self.now, self.now + TRIED_FOR)
    }

    pub fn pings_due(&self, row: &GameRow) -> StorageResult<Option<PingsDue>> {
        let wanted = match row.game.awaited().and_then(|mover| row.players.get(&mover)) {
            Some(mover)
                if row.game.kind().can_be_posted_to()
                    && self.db.preferences(mover.user)?.wants_ping =>
            {
                Some(mover.id)
            }
            _ => None,
        };
        let mut due = PingsDue {
            outdated: Vec::new(),
            mover: wanted,
        };
        for ping in self.db.pings(row.id)? {
            if ping.is_idle && row.game.idle == Idle::Pinged {
                continue;
            }
            if !ping.is_idle && Some(ping.player) == wanted {
                due.mover = None;
            } else {
                due.outdated.push(ping.message);
            }
        }
        Ok((due != PingsDue::default()).then_some(due))
    }
}
