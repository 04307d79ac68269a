//! Who is at a place in a browser, and who has left it when.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::view::View;
use crate::game::PlayerId;
use crate::ids::UserId;

/// How long a mover's page has to be closed before the team may skip them. A reload takes less.
const GONE_AFTER: Duration = Duration::from_secs(20);

pub(super) struct Roll {
    people: HashMap<UserId, Whereabouts>,
    /// Whoever is not on the roll has been away since then, at the least.
    begun_at: Instant,
}

#[derive(Clone, Copy)]
enum Whereabouts {
    Here { pages: usize },
    LeftAt(Instant),
}

/// Which of a game's players have its page open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Company {
    pub here: Vec<PlayerId>,
    /// Whether the mover has been gone for long enough to be skipped.
    pub is_mover_gone: bool,
}

impl Roll {
    pub fn new(now: Instant) -> Self {
        Self {
            people: HashMap::new(),
            begun_at: now,
        }
    }

    pub fn arrive(&mut self, user: UserId, now: Instant) {
        self.people.retain(
            |_, known| !matches!(known, Whereabouts::LeftAt(at) if *at + GONE_AFTER <= now),
        );
        let pages = self.pages_of(user) + 1;
        self.people.insert(user, Whereabouts::Here { pages });
    }

    pub fn leave(&mut self, user: UserId, now: Instant) {
        let whereabouts = match self.pages_of(user) {
            0 | 1 => Whereabouts::LeftAt(now),
            pages => Whereabouts::Here { pages: pages - 1 },
        };
        self.people.insert(user, whereabouts);
    }

    pub fn company(&self, view: &View, now: Instant) -> Company {
        let is_here = |&player: &PlayerId| {
            view.person(player)
                .is_some_and(|person| self.pages_of(person.user) > 0)
        };
        Company {
            here: view.seated.iter().copied().filter(is_here).collect(),
            is_mover_gone: self.mover_gone_at(view).is_some_and(|at| at <= now),
        }
    }

    /// When the mover counts as gone, unless they are here.
    /// One of the bot's people never does, since they may be playing in Discord.
    pub fn mover_gone_at(&self, view: &View) -> Option<Instant> {
        let mover = view
            .person(view.rules.awaited()?)
            .filter(|_| view.kind.is_for_guests())?;
        match self.people.get(&mover.user) {
            Some(Whereabouts::Here { .. }) => None,
            Some(&Whereabouts::LeftAt(at)) => Some(at + GONE_AFTER),
            None => Some(self.begun_at + GONE_AFTER),
        }
    }

    fn pages_of(&self, user: UserId) -> usize {
        match self.people.get(&user) {
            Some(&Whereabouts::Here { pages }) => pages,
            _ => 0,
        }
    }
}
