//! Who may do what, and what comes of it.

use jiff::Timestamp;

use super::refusal::ensure;
use super::{
    Action, Actor, Attempt, Change, Countdown, Event, Game, Help, Idle, Phase, Play, PlayerId,
    Refusal, Seat,
};
use crate::puzzle::notation::Misread;
use crate::puzzle::{Hole, Jump};

type Decision = Result<Event, Refusal>;

impl Game {
    /// The game after an action. It is a copy, so a refusal cannot leave half a change behind.
    pub fn act(&self, actor: Actor, action: &Action, now: Timestamp) -> Result<Change, Refusal> {
        ensure(!self.closed, Refusal::Closed)?;
        ensure(
            !(self.kind().is_private() && action.needs_a_table()),
            Refusal::PrivateBoard,
        )?;
        let mut game = self.at(now);
        let event = game.decide(actor, action)?;
        game.scorecard = self.scorecard.map(|card| card.after(self, &game, &event));

        if !event.keeps_buttons() {
            game.revision = game.revision.next();
            game.attempt.picked_up = None;
        }
        if !self.is_aside(actor, &event) {
            if game.table.mover() != self.table.mover() || !event.is_about_seats() {
                // The mover has shown life, or has only just become the mover.
                // Their idle time starts afresh.
                game.idle = Idle::Unwatched;
            }
            game.touched_at = now;
        }
        game.settle(now);
        Ok(Change { game, event })
    }

    /// Whether an event is no more than thinking along, which resets no timer.
    fn is_aside(&self, actor: Actor, event: &Event) -> bool {
        match event {
            Event::Hinted => !self.may_jump(actor.player),
            Event::Handled => true,
            _ => event.is_advice(),
        }
    }

    fn decide(&mut self, actor: Actor, action: &Action) -> Decision {
        match *action {
            Action::Jump(ends) => {
                self.jump(actor, ends.resolve(self.position()).map(|jump| vec![jump]))
            }
            Action::TypedJumps(ref typed) => self.jump(actor, typed.resolve(self.position())),
            Action::Join => self.join(actor.player),
            Action::Suggest(ends) => self.suggest(actor, ends),
            Action::PickUp(peg) => {
                self.check_pick_up(actor, peg)?;
                self.attempt.picked_up = peg;
                Ok(Event::Handled)
            }
            Action::SkipAbsent => {
                self.idle = Idle::Pinged;
                self.skip(actor)
            }
            Action::Leave => ensure(self.table.leave(actor.player), Refusal::NotSeated)
                .map(|()| Event::Left(actor.player)),
            Action::Skip => self.skip(actor),
            Action::StillThinking => self.check_mover(actor).map(Event::StillThinking),
            Action::SetHelper(helper) => self
                .table
                .set_helper(actor.player, helper)
                .map(|()| Event::HelperSet(actor.player, helper)),
            Action::Remove(player) => self.remove(actor, player),
            Action::Undo(count) => self.undo(actor, count.get()),
            Action::Rewind(keep) => {
                self.undo(actor, self.attempt.played.len().saturating_sub(keep))
            }
            Action::Redo(count) => self.redo(actor, count.get()),
            Action::Restart => self.restart(actor),
            Action::End => {
                self.check_abandon(actor)?;
                self.closed = true;
                Ok(Event::Ended)
            }
            Action::KeepExploring => {
                ensure(self.phase() == Phase::Paused, Refusal::NotPaused)?;
                self.check_team(actor)?;
                self.clock = Countdown::set(self.setup.limit);
                Ok(Event::Resumed)
            }
            Action::ShowHint(hint) => self.show_hint(actor, hint),
        }
    }

    pub fn check_team(&self, actor: Actor) -> Result<(), Refusal> {
        ensure(self.is_team(actor), Refusal::NotTeam)
    }

    pub fn check_host(&self, actor: Actor) -> Result<(), Refusal> {
        ensure(self.is_host(actor), Refusal::NotHost)
    }

    /// Whether the actor may have this kind of help now.
    pub fn check_help(&self, actor: Actor, help: Help) -> Result<(), Refusal> {
        let phase = self.phase();
        let is_withheld = self.setup.hints_off && self.counts_as_help(help);
        ensure(!is_withheld || self.is_host(actor), Refusal::HintsOff)?;
        match help {
            Help::Hint => match self.mover()? {
                _ if self.table.is_seated(actor.player) => Ok(()),
                _ if self.table.host == Some(actor.player) => Err(Refusal::HintNeedsASeat),
                mover => Err(Refusal::Spectator(mover)),
            },
            Help::Solve if self.closed => Err(Refusal::Closed),
            Help::Solve if !self.setup.host_only => self.check_team(actor),
            // Someone who has restarted to try the line may go on reading it.
            Help::Par if self.is_solved() || !self.setup.host_only => self.check_team(actor),
            Help::Solve | Help::Key | Help::Par => self.check_host(actor),
            Help::FollowKey => {
                self.check_host(actor)?;
                ensure(phase != Phase::InPlay, Refusal::StillInPlay)
            }
            Help::Review => {
                self.check_team(actor)?;
                ensure(
                    matches!(phase, Phase::Finished | Phase::Closed),
                    Refusal::NotFinished,
                )
            }
        }
    }

    /// Whether this kind of help makes a result assisted.
    /// The review of a solved game shows nothing that its players did not find.
    pub fn counts_as_help(&self, help: Help) -> bool {
        help != Help::Review || !self.is_solved()
    }

    /// Whether the actor may pick up this peg, or put one down.
    pub fn check_pick_up(&self, actor: Actor, peg: Option<Hole>) -> Result<(), Refusal> {
        self.check_jumper(actor)?;
        let can_jump = |peg| self.position().jumps_from(peg).next().is_some();
        ensure(peg.is_none_or(can_jump), Refusal::PegCannotJump)
    }

    /// Whether the actor may give this game up for another puzzle, as they might restart it.
    pub fn check_choice(&self, actor: Actor) -> Result<(), Refusal> {
        ensure(!self.kind().is_private(), Refusal::PrivateBoard)?;
        ensure(!self.closed, Refusal::Closed)?;
        self.check_abandon(actor)
    }

    /// Whether this player may make the next jump: the mover, or the mover's helper.
    pub(super) fn may_jump(&self, player: PlayerId) -> bool {
        [self.table.mover(), self.table.helper()].contains(&Some(player))
    }

    /// The game once help has had a part in its attempt.
    pub fn helped(&self, now: Timestamp) -> Self {
        let mut game = Self {
            touched_at: now,
            ..self.clone()
        };
        game.attempt.was_helped = true;
        game
    }

    fn is_helped(&self, actor: Actor) -> bool {
        actor.is_marked || self.attempt.was_helped
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::InPlay => Ok(()),
            Phase::Paused => Err(Refusal::Paused),
            Phase::Finished => Err(Refusal::Finished),
            Phase::Closed => Err(Refusal::Closed),
        }
    }

    /// The mover, if the game is in play.
    fn mover(&self) -> Result<PlayerId, Refusal> {
        self.check_in_play()?;
        self.table.mover().ok_or(Refusal::NobodySeated)
    }

    fn check_mover(&self, actor: Actor) -> Result<PlayerId, Refusal> {
        match self.mover()? {
            mover if mover == actor.player => Ok(mover),
            mover if self.table.has_member(actor.player) => Err(Refusal::NotYourTurn(mover)),
            mover => Err(Refusal::Spectator(mover)),
        }
    }

    pub(super) fn check_jumper(&self, actor: Actor) -> Result<PlayerId, Refusal> {
        if self.may_jump(actor.player) {
            self.mover()
        } else {
            self.check_mover(actor)
        }
    }

    /// Checks that the actor may restart or end the game.
    /// In play that is for the host, and once play has stopped it is for the team.
    fn check_abandon(&self, actor: Actor) -> Result<(), Refusal> {
        if self.phase() != Phase::InPlay {
            self.check_team(actor)?;
            return ensure(!self.is_latecomer(actor), Refusal::Latecomer);
        }
        ensure(self.is_host(actor), Refusal::NotHostInPlay)
    }

    /// Whether giving the attempt up would throw away jumps that someone may still want.
    pub fn has_jumps_to_lose(&self) -> bool {
        self.phase() == Phase::InPlay && self.attempt.has_jumps()
    }

    /// Plays the actor's jumps. A spectator is told that they are one, whatever is wrong with their jumps.
    fn jump(&mut self, actor: Actor, jumps: Result<Vec<Jump>, Misread>) -> Decision {
        if self.may_suggest(actor) {
            return self.jump_out_of_turn(actor.player, jumps);
        }
        let player = self.check_jumper(actor)?;
        let jumps = jumps.map_err(Refusal::Misread)?;
        let left = self.table.jumps_left;
        let fits_turn = self.table.seats.len() == 1 || jumps.len() <= usize::from(left);
        ensure(
            fits_turn,
            Refusal::TooManyJumps {
                typed: jumps.len(),
                left,
            },
        )?;
        self.table.branch_after(self.attempt.played.len());
        for jump in jumps {
            self.attempt.played.push(Play {
                jump,
                player,
                jumps_left: self.table.jumps_left,
                assisted: self.is_helped(actor),
                redone_with_help_by: None,
            });
            self.table.count_jump();
        }

        self.attempt.undone.clear();
        self.attempt.leave_position();
        Ok(Event::Jumped)
    }

    fn join(&mut self, player: PlayerId) -> Decision {
        let seat = Seat {
            joined_after: self.attempt.played.len() + self.attempt.undone.len(),
            is_latecomer: self.phase() != Phase::InPlay && self.table.host != Some(player),
            ..Seat::new(player)
        };
        self.table.join(seat, self.setup.seats)?;
        if !self.attempt.has_finished {
            self.attempt.eligible.insert(player);
        }
        Ok(Event::Joined(player))
    }

    fn skip(&mut self, actor: Actor) -> Decision {
        let mover = self.mover()?;
        self.check_team(actor)?;
        ensure(self.table.seats.len() > 1, Refusal::NobodyToPassTo)?;
        if actor.player != mover && self.idle == Idle::Pinged {
            return Ok(if self.table.skip_idle() {
                Event::Unseated(mover)
            } else {
                Event::Skipped(mover)
            });
        }
        ensure(
            actor.player == mover || self.is_host(actor),
            Refusal::MoverNotIdle(mover),
        )?;
        self.table.pass_turn();
        Ok(Event::Skipped(mover))
    }

    fn remove(&mut self, actor: Actor, player: PlayerId) -> Decision {
        self.check_host(actor)?;
        ensure(player != actor.player, Refusal::RemovingSelf)?;
        ensure(self.table.leave(player), Refusal::TargetNotInGame)?;
        self.table.removed.insert(player);
        Ok(Event::Removed(player))
    }

    fn undo(&mut self, actor: Actor, count: usize) -> Decision {
        self.check_team(actor)?;
        let played = self.attempt.played.len();
        ensure(played > 0 && count > 0, Refusal::NothingToUndo)?;
        let keep = played
            .checked_sub(count)
            .ok_or(Refusal::UndoTooFar { played })?;
        let joined_after = self
            .table
            .seat(actor.player)
            .map_or(0, |seat| seat.joined_after);
        ensure(
            self.is_host(actor) || keep >= joined_after,
            Refusal::BeforeJoining {
                own: played.saturating_sub(joined_after),
            },
        )?;
        let plays = self.attempt.played.split_off(keep);
        for &play in plays.iter().rev() {
            self.table.return_turn(play.player, play.jumps_left);
            self.attempt.undone.push(play);
        }
        self.attempt.leave_position();
        Ok(Event::Undone(
            actor.player,
            plays.iter().map(|play| play.jump).collect(),
        ))
    }

    fn redo(&mut self, actor: Actor, count: usize) -> Decision {
        self.check_team(actor)?;
        let undone = self.attempt.undone.len();
        ensure(undone > 0, Refusal::NothingToRedo)?;
        let left = undone
            .checked_sub(count)
            .ok_or(Refusal::RedoTooFar { undone })?;
        self.check_in_play()?;
        for mut play in self.attempt.undone.split_off(left).into_iter().rev() {
            let helped = self.is_helped(actor).then_some(actor.player);
            play.assisted |= helped == Some(play.player);
            play.redone_with_help_by = helped.filter(|&redoer| redoer != play.player);
            if self.table.return_turn(play.player, play.jumps_left) {
                self.table.spend_jump();
            }
            self.attempt.played.push(play);
        }
        self.attempt.leave_position();
        Ok(Event::Redone(count))
    }

    fn restart(&mut self, actor: Actor) -> Decision {
        self.check_abandon(actor)?;
        self.table.open_next_attempt();
        self.attempt = Attempt::new(self.attempt.number.next(), &self.table);
        self.clock = Countdown::set(self.setup.limit);
        Ok(Event::Restarted)
    }
}
