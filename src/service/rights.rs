//! What one reader of a game may see and do. Actions are tried on a copy, so this cannot disagree with the rules.

use std::borrow::Cow;

use super::View;
use crate::game::{Action, Actor, Help, Idle, Phase, PlayerId, Refusal};
use crate::ids::UserId;

/// Those of someone who is no moderator.
#[derive(Clone, Copy)]
pub struct Rights<'a> {
    view: &'a View,
    actor: Actor,
}

impl View {
    pub fn rights(&self, user: UserId) -> Rights<'_> {
        let player = self.player(user).unwrap_or(PlayerId::NOBODY);
        Rights {
            view: self,
            actor: Actor {
                player,
                is_moderator: false,
                is_marked: false,
            },
        }
    }

    /// With the private hint, if it is theirs.
    pub fn as_seen_by(&self, user: UserId) -> Cow<'_, Self> {
        match self.private_hint {
            hint @ Some(_) if self.mover().is_some_and(|mover| mover.user == user) => {
                Cow::Owned(Self {
                    hint,
                    ..self.clone()
                })
            }
            _ => Cow::Borrowed(self),
        }
    }

    /// Whether the mover has kept the others waiting for long enough to be skipped.
    pub fn is_mover_idle(&self) -> bool {
        self.rules.idle == Idle::Pinged
    }
}

impl Rights<'_> {
    pub fn player(self) -> PlayerId {
        self.actor.player
    }

    pub fn is_team(self) -> bool {
        self.view.rules.is_team(self.actor)
    }

    pub fn is_host(self) -> bool {
        self.view.rules.is_host(self.actor)
    }

    pub fn was_removed(self) -> bool {
        self.view.rules.table.removed.contains(&self.actor.player)
    }

    pub fn allow(self, action: &Action) -> bool {
        let game = &self.view.rules;
        is_worth_trying(game.act(self.actor, action, game.touched_at))
    }

    pub fn allow_help(self, help: Help) -> bool {
        self.view.rules.check_help(self.actor, help).is_ok()
    }

    pub fn allow_choice(self) -> bool {
        // A channel's game in play has to be ended first.
        let is_replaceable = self.view.place.table().is_some()
            || self.view.phase != Phase::InPlay
            || !self.view.rules.attempt.has_jumps();
        is_replaceable && is_worth_trying(self.view.rules.check_choice(self.actor))
    }

    pub fn why_not_jump(self) -> Option<Refusal> {
        self.view.rules.check_pick_up(self.actor, None).err()
    }
}

/// A latecomer's wait ends with time alone, of which no view tells.
fn is_worth_trying<T>(outcome: Result<T, Refusal>) -> bool {
    matches!(outcome, Ok(_) | Err(Refusal::Latecomer))
}
