//! Who sits where, and whose turn it is.

use std::collections::BTreeSet;

use super::{PlayerId, Refusal, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub host: Option<PlayerId>,
    /// The seats, in the order in which their players joined.
    pub seats: Vec<Seat>,
    /// The index of the mover's seat.
    pub turn: usize,
    pub jumps_left: u8,
    /// The index of the seat that opened this attempt.
    pub opener: usize,
    /// The players whom the host removed, who cannot rejoin.
    pub removed: BTreeSet<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: PlayerId,
    pub helper: Option<PlayerId>,
    /// How often the player has been skipped as idle since they last jumped.
    pub idle_skips: u8,
    /// How many of the attempt's jumps were made before the player sat down.
    /// Those are not theirs to undo.
    pub joined_after: usize,
    /// Whether the player joined after play had stopped, and it has not gone on since.
    pub is_latecomer: bool,
}

impl Seat {
    pub(super) fn new(player: PlayerId) -> Self {
        Self {
            player,
            helper: None,
            idle_skips: 0,
            joined_after: 0,
            is_latecomer: false,
        }
    }
}

impl Table {
    pub const JUMPS_A_TURN: u8 = 2;
    const IDLE_SKIPS_TO_UNSEAT: u8 = 2;

    pub(super) fn new(host: PlayerId, host_sits: bool) -> Self {
        Self {
            host: Some(host),
            seats: host_sits.then(|| Seat::new(host)).into_iter().collect(),
            turn: 0,
            jumps_left: Self::JUMPS_A_TURN,
            opener: 0,
            removed: BTreeSet::new(),
        }
    }

    pub fn mover(&self) -> Option<PlayerId> {
        self.seats.get(self.turn).map(|seat| seat.player)
    }

    /// The mover's helper.
    pub fn helper(&self) -> Option<PlayerId> {
        self.seats.get(self.turn)?.helper
    }

    pub fn seated(&self) -> impl Iterator<Item = PlayerId> {
        self.seats.iter().map(|seat| seat.player)
    }

    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.seat_of(player).is_some()
    }

    /// Whether this player is on the team: seated, or the host.
    pub fn has_member(&self, player: PlayerId) -> bool {
        self.is_seated(player) || self.host == Some(player)
    }

    pub fn is_helper(&self, player: PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.helper == Some(player))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<usize> {
        self.seated().position(|seated| seated == player)
    }

    pub(super) fn seat(&self, player: PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    pub fn has_latecomer(&self) -> bool {
        self.seats.iter().any(|seat| seat.is_latecomer)
    }

    pub(super) fn welcome_latecomers(&mut self) {
        self.seats
            .iter_mut()
            .for_each(|seat| seat.is_latecomer = false);
    }

    /// Notes that all but the first `kept` jumps are gone for good, so whatever follows is everyone's to undo.
    pub(super) fn branch_after(&mut self, kept: usize) {
        for seat in &mut self.seats {
            seat.joined_after = seat.joined_after.min(kept);
        }
    }

    pub(super) fn join(&mut self, seat: Seat, seats: Seats) -> Result<(), Refusal> {
        let player = seat.player;
        if self.is_seated(player) {
            Err(Refusal::AlreadySeated)
        } else if self.removed.contains(&player) {
            Err(Refusal::Removed)
        } else if self.seats.len() >= usize::from(seats.get()) {
            Err(Refusal::TableFull(seats))
        } else {
            self.seats.push(seat);
            self.host.get_or_insert(player);
            Ok(())
        }
    }

    /// Takes someone out of every role. Says whether they had one.
    pub(super) fn leave(&mut self, player: PlayerId) -> bool {
        let before = self.clone();
        for seat in &mut self.seats {
            seat.helper.take_if(|helper| *helper == player);
        }
        if let Some(index) = self.seat_of(player) {
            self.seats.remove(index);
            if index == self.turn {
                self.jumps_left = Self::JUMPS_A_TURN;
            }
            // The seats after theirs move up by one.
            let count = self.seats.len().max(1);
            if index < self.turn {
                self.turn -= 1;
            }
            self.turn %= count;
            // If the opener leaves, the seat after theirs is still the one to open next.
            if index <= self.opener {
                self.opener += count - 1;
            }
            self.opener %= count;
        }
        if self.host == Some(player) {
            self.host = self.seats.first().map(|seat| seat.player);
        }
        *self != before
    }

    pub(super) fn set_helper(
        &mut self,
        player: PlayerId,
        helper: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let seat = self.seat_of(player).ok_or(Refusal::NotSeated)?;
        match helper {
            Some(helper) if helper == player => Err(Refusal::OwnHelper),
            Some(helper) if self.removed.contains(&helper) => Err(Refusal::HelperWasRemoved),
            None if self.seats[seat].helper.is_none() => Err(Refusal::NoHelper),
            _ => {
                self.seats[seat].helper = helper;
                Ok(())
            }
        }
    }

    pub(super) fn dismiss_helpers(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.helper = None);
    }

    pub(super) fn pass_turn(&mut self) {
        self.turn = (self.turn + 1) % self.seats.len().max(1);
        self.jumps_left = Self::JUMPS_A_TURN;
    }

    /// Skips an idle mover. Says whether that has cost them their seat.
    pub(super) fn skip_idle(&mut self) -> bool {
        let Some(seat) = self.seats.get_mut(self.turn) else {
            return false;
        };
        seat.idle_skips += 1;
        let Seat {
            player, idle_skips, ..
        } = *seat;
        self.pass_turn();
        idle_skips >= Self::IDLE_SKIPS_TO_UNSEAT && self.leave(player)
    }

    pub(super) fn count_jump(&mut self) {
        if let Some(seat) = self.seats.get_mut(self.turn) {
            seat.idle_skips = 0;
        }
        self.spend_jump();
    }

    pub(super) fn spend_jump(&mut self) {
        self.jumps_left -= 1;
        if self.jumps_left == 0 {
            self.pass_turn();
        }
    }

    /// Hands the turn back to an earlier mover, unless they have gone.
    pub(super) fn return_turn(&mut self, player: PlayerId, jumps_left: u8) -> bool {
        let seat = self.seat_of(player);
        if let Some(seat) = seat {
            self.turn = seat;
            self.jumps_left = jumps_left;
        }
        seat.is_some()
    }

    pub(super) fn open_next_attempt(&mut self) {
        self.branch_after(0);
        self.turn = self.opener;
        self.pass_turn();
        self.opener = self.turn;
    }
}
