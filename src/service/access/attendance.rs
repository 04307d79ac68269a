//! Who has a game's page open. It is never stored.

use tokio::sync::watch;

use crate::clock::Clock;
use crate::ids::UserId;
use crate::lock::lock;
use crate::place::Place;
use crate::service::Service;
use crate::service::roll::{Company, Roll};
use crate::service::view::View;
use crate::throttle::make_room;

/// One open page. Its visitor counts as here until this is dropped.
pub struct Attendee {
    roll: watch::Sender<Roll>,
    changes: watch::Receiver<Roll>,
    user: UserId,
    clock: Clock,
}

impl Service {
    pub fn attend(&self, place: Place, user: UserId) -> Attendee {
        let mut places = lock(&self.rolls);
        make_room(&mut places, |roll| !roll.is_closed());
        let now = self.clock.instant();
        let roll = places
            .entry(place)
            .or_insert_with(|| watch::Sender::new(Roll::new(now)));
        roll.send_modify(|roll| roll.arrive(user, now));
        Attendee {
            roll: roll.clone(),
            changes: roll.subscribe(),
            user,
            clock: self.clock.clone(),
        }
    }
}

impl Attendee {
    pub fn user(&self) -> UserId {
        self.user
    }

    /// Who of a game's players is here just now.
    pub fn company(&self, view: &View) -> Company {
        self.changes.borrow().company(view, self.clock.instant())
    }

    /// Waits until [`Self::company`] may be another.
    pub async fn next_change(&mut self, view: &View) {
        let gone_at = self.changes.borrow().mover_gone_at(view);
        let mover_goes = async {
            match gone_at.filter(|&at| at > self.clock.instant()) {
                Some(at) => self.clock.sleep_until(at).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            // It holds a sender itself, so this never fails.
            _ = self.changes.changed() => {}
            () = mover_goes => {}
        }
    }
}

impl Drop for Attendee {
    fn drop(&mut self) {
        self.roll
            .send_modify(|roll| roll.leave(self.user, self.clock.instant()));
    }
}
