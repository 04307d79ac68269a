//! A person's own settings, and the ping that tells them of their turn.

use jiff::SignedDuration;

use super::context::Context;
use super::{Caller, Preferences, Result, Service, StorageResult, View};
use crate::game::{Idle, PlayerId};
use crate::ids::MessageId;
use crate::store::{GameRow, Ping, Subject};

const TRIED_FOR: SignedDuration = SignedDuration::from_mins(2);

/// `None` leaves a setting as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PreferencesChange {
    pub ping: Option<bool>,
    pub text: Option<bool>,
}

/// What it takes to bring a game's pings into line with its turn.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PingsDue {
    /// Their turns have passed, or their movers are no longer idle.
    pub outdated: Vec<MessageId>,
    pub mover: Option<PlayerId>,
}

impl Service {
    /// With no change, nothing is stored.
    pub async fn preferences(
        &self,
        caller: &Caller,
        change: PreferencesChange,
    ) -> Result<Preferences> {
        let user = caller.person.user;
        self.commit(move |context| {
            let old = context.db.preferences(user)?;
            let new = Preferences {
                wants_ping: change.ping.unwrap_or(old.wants_ping),
                wants_text: change.text.unwrap_or(old.wants_text),
                ..old
            };
            if new != old {
                context.db.set_preferences(user, new, context.now)?;
            }
            Ok(new)
        })
        .await
    }

    /// The front end has pinged an idle mover.
    pub async fn idle_ping_posted(&self, view: &View, message: MessageId) -> StorageResult<()> {
        let (game, turn) = (view.game, view.turn);
        self.commit(move |context| {
            let Some((turn, row)) = turn.zip(context.db.game(game)?) else {
                return Ok(());
            };
            context.db.add_ping(
                game,
                Ping {
                    message,
                    player: turn.mover,
                    is_idle: true,
                },
            )?;
            // The mover may have jumped while it was on its way.
            context.note_turn(&row)
        })
        .await
    }

    /// The front end has removed the outdated pings, and has perhaps posted the mover's.
    pub async fn pings_given(
        &self,
        view: &View,
        due: PingsDue,
        posted: Option<MessageId>,
    ) -> StorageResult<()> {
        let game = view.game;
        self.commit(move |context| {
            for message in due.outdated {
                context.db.remove_ping(game, message)?;
            }
            if let (Some(message), Some(player), Some(row)) =
                (posted, due.mover, context.db.game(game)?)
            {
                context.db.add_ping(
                    game,
                    Ping {
                        message,
                        player,
                        is_idle: false,
                    },
                )?;
                // The turn may have passed while it was on its way.
                context.note_turn(&row)?;
            }
            Ok(())
        })
        .await
    }
}

impl Context<'_> {
    /// Leaves a notice, if a ping has to come or go.
    pub(super) fn note_turn(&self, row: &GameRow) -> StorageResult<()> {
        if self.pings_due(row)?.is_none() {
            return Ok(());
        }
        self.db.delete_turn_notices(row.id)?;
        self.db
            .add_notice(Subject::Turn(row.id), self.now, self.now + TRIED_FOR)
    }

    pub(super) fn pings_due(&self, row: &GameRow) -> StorageResult<Option<PingsDue>> {
        let wanted = match row.game.awaited().and_then(|mover| row.players.get(&mover)) {
            Some(mover) if self.db.preferences(mover.user)?.wants_ping => Some(mover.id),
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
