//! Seats, turns, history and the clock: `(game, actor, action, now) -> change or refusal`.
//! Knows nothing of I/O, async or the real time.

mod action;
mod advice;
mod attempt;
mod ids;
mod kind;
mod origin;
mod outages;
mod refusal;
mod rules;
mod scorecard;
mod setup;
mod table;
mod timers;

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use strum::{IntoStaticStr, VariantArray};

pub use action::{Action, Actor, Change, Event};
pub use attempt::{Attempt, Hint, HintStage, Play};
pub use ids::{AttemptNumber, PlayerId, Revision};
pub use kind::Kind;
pub use origin::Origin;
pub use outages::Outages;
pub use refusal::Refusal;
pub use scorecard::{BestFinish, Scorecard};
pub use setup::{Challenge, DailyLabel, Minutes, Seats, Setup};
pub use table::{Seat, Table};
pub use timers::{Countdown, Idle};

use crate::puzzle::{Outcome, Stars};
use crate::puzzle::{Position, count_moves};

/// How long a finished game is safe from being replaced by someone outside its team.
const FINISHED_GRACE: SignedDuration = SignedDuration::from_mins(2);
/// How long a game that nobody touches is safe from being replaced by someone outside its team.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_hours(1);

/// A puzzle with its table, its clock and the current attempt.
/// The fields are open so that `store` can save and load them. Only this module changes them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub setup: Setup,
    pub table: Table,
    pub attempt: Attempt,
    pub clock: Countdown,
    pub idle: Idle,
    pub revision: Revision,
    /// When a person last changed the game.
    pub touched_at: Timestamp,
    /// When the game ran out of jumps, while none is left.
    pub finished_at: Option<Timestamp>,
    pub closed: bool,
    /// How the owner is doing over all attempts. Only a private board has a scorecard.
    pub scorecard: Option<Scorecard>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    InPlay,
    Paused,
    Finished,
    Closed,
}

/// What the coach can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Help {
    Hint,
    Solve,
    Key,
    FollowKey,
    Review,
    /// The line that meets par, move by move.
    Par,
}

impl Game {
    /// A game that nobody touches for this long is closed.
    pub const KEPT_OPEN_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);

    pub fn new(setup: Setup, host: PlayerId, now: Timestamp) -> Self {
        Self::at_table(setup, Table::new(host, !setup.host_only), now)
    }

    /// A further table of a class. The teacher hosts it without a seat.
    pub fn for_class(
        setup: Setup,
        teacher: PlayerId,
        pupil: Option<PlayerId>,
        now: Timestamp,
    ) -> Self {
        let mut table = Table::new(teacher, false);
        table.seats.extend(pupil.map(Seat::new));
        Self::at_table(setup, table, now)
    }

    /// The next game, with this one's team, seats and settings.
    /// Someone from outside the team gets the settings alone, since the team has evidently left.
    pub fn followed_by(&self, challenge: Challenge, actor: Actor, now: Timestamp) -> Self {
        let setup = self.setup.for_challenge(challenge);
        if !self.is_team(actor) {
            return Self::new(
                Setup {
                    host_only: false,
                    ..setup
                },
                actor.player,
                now,
            );
        }
        let mut table = self.table.clone();
        table.removed.clear();
        if self.attempt.has_jumps() {
            table.open_next_attempt();
        }
        Self::at_table(setup, table, now)
    }

    fn at_table(setup: Setup, table: Table, now: Timestamp) -> Self {
        let mut game = Self {
            attempt: Attempt::new(AttemptNumber::FIRST, &table),
            table,
            clock: Countdown::set(setup.limit),
            idle: Idle::Unwatched,
            revision: Revision::FIRST,
            touched_at: now,
            finished_at: None,
            closed: false,
            scorecard: setup.kind.is_private().then(Scorecard::default),
            setup,
        };
        game.settle(now);
        game
    }

    pub fn kind(&self) -> Kind {
        self.setup.kind
    }

    pub fn position(&self) -> Position {
        self.setup.puzzle.start.after_all(self.attempt.jumps())
    }

    pub fn is_solved(&self) -> bool {
        self.setup.puzzle.is_solved(self.position())
    }

    pub fn moves(&self) -> u8 {
        count_moves(&self.attempt.jumps().collect::<Vec<_>>())
    }

    pub fn is_solved_at_par(&self) -> bool {
        let par = self.setup.pars.at(self.position());
        // The course has no par to miss.
        let is_course = self.setup.route().is_some();
        self.is_solved() && (is_course || par.is_some_and(|par| self.moves() <= par.moves))
    }

    /// The stars of the line as it stands, for whichever of its players has had least help.
    pub fn stars(&self) -> Stars {
        let mut players = self.attempt.played.iter().map(|play| play.player);
        Stars::of(Outcome {
            is_solved: self.is_solved(),
            assisted: players.all(|player| self.attempt.is_assisted(player)),
            at_par: self.is_solved_at_par(),
        })
    }

    /// Whether this event, which led to the game as it is, has earned a result.
    pub fn has_just_finished(&self, event: &Event) -> bool {
        matches!(event, Event::Jumped | Event::Redone(_)) && self.position().is_finished()
    }

    pub fn phase(&self) -> Phase {
        if self.closed {
            Phase::Closed
        } else if self.position().is_finished() {
            Phase::Finished
        } else if self.clock == Countdown::Expired {
            Phase::Paused
        } else {
            Phase::InPlay
        }
    }

    /// The player for whom others are waiting.
    pub fn awaited(&self) -> Option<PlayerId> {
        let is_shared = self.table.seats.len() > 1;
        self.table
            .mover()
            .filter(|_| is_shared && self.phase() == Phase::InPlay)
    }

    /// The next moment at which time alone changes the game.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.clock
            .deadline()
            .into_iter()
            .chain(self.idle.deadline())
            .min()
    }

    /// The game as it stands at `now`, whether or not a timer has caught up with it.
    pub fn at(&self, now: Timestamp) -> Self {
        let mut game = self.clone();
        if game
            .clock
            .deadline()
            .is_some_and(|deadline| deadline <= now)
        {
            game.clock = Countdown::Expired;
            game.idle = Idle::Unwatched;
        }
        game
    }

    /// What time alone does: the board pauses, or an idle mover is due a ping.
    pub fn tick(&self, now: Timestamp) -> Option<Change> {
        let mut game = self.at(now);
        if game.clock != self.clock {
            game.revision = game.revision.next();
            Some(Change {
                game,
                event: Event::Paused,
            })
        } else if game.idle.deadline().is_some_and(|deadline| deadline <= now) {
            game.idle = Idle::Pinged;
            Some(Change {
                game,
                event: Event::MoverIdle,
            })
        } else {
            None
        }
    }

    pub fn may_replace(&self, actor: Actor, now: Timestamp, outages: &Outages) -> bool {
        let is_over = matches!(self.at(now).phase(), Phase::Finished | Phase::Paused);
        let is_theirs = self.is_team(actor) && !self.is_latecomer(actor);
        (is_over && is_theirs) || self.free_at(now, outages) <= now
    }

    pub fn may_choose_puzzle(&self, actor: Actor, now: Timestamp, outages: &Outages) -> bool {
        let is_unplayed = self.is_host(actor) && !self.attempt.has_jumps();
        !self.kind().is_private() && (is_unplayed || self.may_replace(actor, now, outages))
    }

    /// The time from which anyone may replace the game, if nobody touches it and the bot can hear.
    pub fn free_at(&self, now: Timestamp, outages: &Outages) -> Timestamp {
        let abandoned = now + (ABANDONED_AFTER - outages.heard(self.touched_at, now));
        let long_finished = |at| now + (FINISHED_GRACE - outages.heard(at, now));
        self.finished_at
            .map_or(abandoned, long_finished)
            .min(abandoned)
    }

    /// The game with its latecomers as full members, if anyone might replace it by now.
    pub fn after_waiting(&self, now: Timestamp, outages: &Outages) -> Self {
        let mut game = self.clone();
        if self.free_at(now, outages) <= now {
            game.table.welcome_latecomers();
        }
        game
    }

    pub fn has_lapsed(&self, now: Timestamp, outages: &Outages) -> bool {
        outages.heard(self.touched_at, now) >= Self::KEPT_OPEN_FOR
    }

    /// The game with the mover's idle time started afresh, if they could not be heard for some of it.
    pub fn after_outages(&self, outages: &Outages) -> Self {
        let mut game = self.clone();
        if let Idle::Since(since) = &mut game.idle
            && let Some(end) = outages.last_end()
        {
            *since = end.max(*since);
        }
        game
    }

    /// The game once it is ended or replaced.
    pub fn close(&self, now: Timestamp) -> Self {
        let mut game = Self {
            closed: true,
            revision: self.revision.next(),
            touched_at: now,
            ..self.clone()
        };
        game.settle(now);
        game
    }

    /// The game once a person has asked to be forgotten, if they had any part in it.
    pub fn without(&self, player: PlayerId, now: Timestamp) -> Self {
        let mut game = self.at(now);
        game.table.leave(player);
        if game.table.mover() != self.table.mover() {
            game.attempt.picked_up = None;
            game.idle = Idle::Unwatched;
        }
        game.revision = game.revision.next();
        game.settle(now);
        game
    }

    /// The game with no trace of what was played in it. If that was finished it is closed, which frees its channel.
    pub fn cleared(&self, now: Timestamp) -> Self {
        let mut game = Self {
            attempt: Attempt::new(self.attempt.number.next(), &self.table),
            closed: self.phase() == Phase::Finished,
            ..self.clone()
        };
        game.table.removed.clear();
        game.settle(now);
        game
    }

    /// Everyone whom the game names.
    pub fn players(&self) -> BTreeSet<PlayerId> {
        let Self { table, attempt, .. } = self;
        let mut players: BTreeSet<PlayerId> = table.seated().collect();
        players.extend(table.host);
        players.extend(table.seats.iter().filter_map(|seat| seat.helper));
        players.extend(&table.removed);
        players.extend(&attempt.eligible);

        let plays = attempt.played.iter().chain(&attempt.undone);
        for play in plays {
            players.insert(play.player);
            players.extend(play.redone_with_help_by);
        }
        players
    }

    /// An id that the game does not name, under which to try what someone with no part in it may do.
    pub fn unused_id(&self) -> PlayerId {
        PlayerId(self.players().last().map_or(0, |last| last.0) + 1)
    }

    /// The host, if they have kept the key or the hints from the players.
    pub fn teacher(&self) -> Option<PlayerId> {
        self.table
            .host
            .filter(|_| self.setup.host_only || self.setup.hints_off)
    }

    pub fn is_host(&self, actor: Actor) -> bool {
        actor.is_moderator || self.table.host == Some(actor.player)
    }

    pub fn is_team(&self, actor: Actor) -> bool {
        self.is_host(actor) || self.table.is_seated(actor.player)
    }

    fn is_latecomer(&self, actor: Actor) -> bool {
        let seat = self.table.seat(actor.player);
        !actor.is_moderator && seat.is_some_and(|seat| seat.is_latecomer)
    }

    /// Brings the clock and the idle watch into line with everything else, after any change.
    fn settle(&mut self, now: Timestamp) {
        let is_finished = self.position().is_finished();
        self.finished_at = is_finished.then(|| self.finished_at.unwrap_or(now));
        self.attempt.has_finished |= is_finished;

        if self.closed {
            self.table.dismiss_helpers();
        }

        self.settle_advice();
        let in_play = self.phase() == Phase::InPlay;
        if in_play {
            self.table.welcome_latecomers();
        }
        self.clock = self
            .clock
            .running_if(in_play && !self.table.seats.is_empty(), now);
        let is_watched = in_play && self.table.seats.len() > 1 && !self.setup.host_only;
        self.idle = self.idle.watched_if(is_watched, now);
    }
}

#[cfg(test)]
pub mod tests;
