//! A game as its readers need it: names and facts.

use std::borrow::Cow;
use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Caller, Locale, Person, Target};
use crate::game::Actor;
use crate::game::{
    AttemptNumber, Challenge, Countdown, DailyLabel, Event, Game, Hint, HintStage, Idle, Kind,
    Minutes, Origin, Phase, Play, PlayerId, Revision, Scorecard, Seats, Table,
};
use crate::ids::{Edition, GameId, MessageId, UserId};
use crate::place::Place;
use crate::puzzle::{Block, BlockRoute, Hole, Jump, Level, Par, Position, Puzzle, Stars};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub game: GameId,
    pub place: Place,
    pub kind: Kind,
    /// The message that holds the live board.
    pub message: Option<MessageId>,
    pub revision: Revision,
    pub edition: Edition,
    pub occasion: Occasion,

    pub puzzle: Puzzle,
    pub daily: Option<DailyLabel>,
    /// The language of what a channel is told about the game.
    pub language: Option<Locale>,
    pub origin: Origin,
    /// The puzzle's par, where it is shown. Once a game has ended in the centre, it is the par to there.
    pub par: Option<Par>,
    /// When the next daily comes out, if this game is a daily.
    pub next_daily_at: Option<Timestamp>,
    pub private: Option<PrivateBoard>,
    /// Whether the game is a shared daily for which others can still make an entry.
    pub is_sealed: bool,
    /// Whether the game is a daily that someone, in some time zone, can still make an entry for.
    pub is_open_daily: bool,
    pub limit: Minutes,
    pub seats: Seats,
    pub hints_off: bool,

    pub attempt: AttemptNumber,
    pub phase: Phase,
    pub clock: Countdown,
    pub position: Position,
    /// The jumps that stand, in order.
    pub plays: Vec<Play>,

    /// The hint on show. It is there only while the game is in play, and only if the reader may see it.
    pub hint: Option<Hint>,
    /// The jumps that the waiting players suggest, the most agreed on first.
    pub suggestions: Vec<Suggestion>,
    /// The peg that the mover has picked up.
    pub picked_up: Option<Hole>,
    /// What the game has earned, once no jump is left.
    pub finish: Option<Finish>,

    pub host: Option<PlayerId>,
    /// The seated players, in the order of their turns.
    pub seated: Vec<PlayerId>,
    /// Whose turn it is, or `None` while nobody is seated.
    pub turn: Option<Turn>,
    pub(super) people: BTreeMap<PlayerId, Person>,
    /// The game itself, for trying what a reader may do.
    pub(super) rules: Game,
}

/// What a private board has that a shared one has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrivateBoard {
    pub scorecard: Scorecard,
    /// Whether the game is a daily that ranks nowhere, as far as the reader's server goes.
    pub is_practice: bool,
    /// The owner's streak in days, once there is a finish that counts.
    pub streak: Option<u32>,
    /// Whether a better finish would still count as the entry.
    pub can_improve: bool,
    pub wants_text: bool,
    /// Whether the reader is in a server, which has a table of results.
    pub is_in_server: bool,
    /// Whether a typed jump would go to the channel's game instead. It is true only before the first jump.
    pub is_typing_public: bool,
}

/// Why a game is being shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Someone asked to see the game, and nothing has happened to it.
    Asked,
    Changed(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub mover: PlayerId,
    pub helper: Option<PlayerId>,
    pub jumps_left: u8,
}

impl Turn {
    /// Which jump of the turn is next, counted from 1.
    pub fn jump_number(self) -> u8 {
        Table::JUMPS_A_TURN + 1 - self.jumps_left
    }
}

/// A jump, and everyone who suggests it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub jump: Jump,
    pub by: Vec<PlayerId>,
}

/// What a finished game has earned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The stars of those who had no help, if there are any such players.
    pub stars: Stars,
    pub is_solved: bool,
    pub moves: u8,
    pub credited: Vec<PlayerId>,
    /// The credited players for whom the result counts as assisted.
    pub assisted: Vec<PlayerId>,
    /// Each credited player's streak. Like `server_streak`, it is filled in only for a shared daily that is solved.
    pub streaks: Vec<Streak>,
    pub server_streak: Option<u32>,
}

impl Finish {
    /// Whether help has kept a solve to one star.
    pub fn has_one_star(&self) -> bool {
        self.is_solved && self.stars < Stars::UNASSISTED
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub player: PlayerId,
    pub days: u32,
}

impl View {
    /// The view as this person may see it: with as much of the hint as they have had in private.
    pub fn as_seen_by(&self, user: UserId) -> Cow<'_, Self> {
        let attempt = &self.rules.attempt;
        let seen = self
            .player(user)
            .and_then(|player| attempt.hints_seen.get(&player));
        match attempt.hint.zip(seen) {
            Some((hint, &stage))
                if self.phase == Phase::InPlay
                    && self.hint.is_none_or(|shown| shown.stage < stage) =>
            {
                let hint = Some(Hint {
                    stage,
                    is_private: true,
                    ..hint
                });
                Cow::Owned(Self {
                    hint,
                    picked_up: None,
                    ..self.clone()
                })
            }
            _ => Cow::Borrowed(self),
        }
    }

    /// The people whose jump would be a suggestion.
    pub fn waiting(&self) -> impl Iterator<Item = UserId> {
        let is_waiting = |player| {
            self.rules.may_suggest(Actor {
                player,
                is_moderator: false,
                is_marked: false,
            })
        };
        self.people
            .iter()
            .filter(move |&(&player, _)| is_waiting(player))
            .map(|(_, person)| person.user)
    }

    pub fn is_suggested(&self, jump: Jump) -> bool {
        self.suggestions
            .iter()
            .any(|suggestion| suggestion.jump == jump)
    }

    /// Whether the mover has kept the others waiting for long enough to be skipped.
    pub fn is_mover_idle(&self) -> bool {
        self.rules.idle == Idle::Pinged
    }

    /// The target that means this game, provided that it is still as shown.
    pub fn target(&self) -> Target {
        Target::Revision(self.game, self.revision)
    }

    pub fn event(&self) -> Option<&Event> {
        match &self.occasion {
            Occasion::Changed(event) => Some(event),
            _ => None,
        }
    }

    pub fn jumps(&self) -> impl Iterator<Item = Jump> {
        self.plays.iter().map(|play| play.jump)
    }

    /// The game's level, unless that has had its puzzle replaced since the game began.
    pub fn level(&self) -> Option<Level> {
        self.rules.setup.level()
    }

    pub fn challenge(&self) -> Challenge {
        self.rules.setup.challenge()
    }

    pub fn route(&self) -> Option<&'static BlockRoute> {
        self.rules.setup.route()
    }

    /// The block in hand, in a game of the course that is on its route.
    pub fn block(&self) -> Option<Block> {
        Some(self.route()?.stage(self.position)?.block)
    }

    /// Whether the game has ended in the centre, and so has another par than it began with.
    pub fn has_par_to_centre(&self) -> bool {
        let pars = self.rules.setup.pars;
        pars.at(self.position) != pars.usual
    }

    /// Whether the game is solved, in more moves than its par.
    pub fn has_missed_par(&self) -> bool {
        self.rules.is_solved() && self.par.is_some() && !self.rules.is_solved_at_par()
    }

    pub fn next_level(&self) -> Option<Level> {
        self.origin.level()?.next()
    }

    pub fn last_jump(&self) -> Option<Jump> {
        self.plays.last().map(|play| play.jump)
    }

    /// What the next press of Hint would show.
    pub fn next_hint_stage(&self) -> HintStage {
        match self.hint {
            None => HintStage::Peg,
            Some(_) => HintStage::Jump,
        }
    }

    /// Whether the game's route is to be kept from the channel.
    pub fn is_secret(&self) -> bool {
        self.kind.is_private() || self.is_sealed
    }

    /// Whether a game that has no solution is down to the fewest pegs that its start is proved to allow.
    pub fn has_reached_its_best(&self) -> bool {
        matches!(self.origin, Origin::Unsolvable(best) if best.is_exact && best.fewest == self.position.peg_count())
    }

    /// Whether the game is solved, and it is proved that no way takes fewer moves.
    pub fn is_perfect(&self) -> bool {
        self.rules.is_solved_at_par() && self.par.is_some_and(|par| par.is_exact)
    }

    pub fn can_still_rank(&self) -> bool {
        self.private.is_some_and(|own| own.can_improve)
    }

    /// Whether two or more are seated.
    pub fn is_shared(&self) -> bool {
        self.seated.len() > 1
    }

    pub fn has_free_seat(&self) -> bool {
        self.seated.len() < self.seats.get().into()
    }

    pub fn teacher(&self) -> Option<&Person> {
        self.person(self.rules.teacher()?)
    }

    pub fn is_taught_by(&self, caller: &Caller) -> bool {
        self.teacher()
            .is_some_and(|teacher| teacher.user == caller.person.user)
    }

    pub fn is_hosted_by(&self, caller: &Caller) -> bool {
        let host = self.host.and_then(|host| self.person(host));
        caller.role.moderates() || host.is_some_and(|host| host.user == caller.person.user)
    }

    /// The person who is this player, or `None` for someone who has been forgotten.
    pub fn person(&self, player: PlayerId) -> Option<&Person> {
        self.people.get(&player)
    }

    pub fn player(&self, user: UserId) -> Option<PlayerId> {
        let found = self.people.iter().find(|(_, person)| person.user == user);
        found.map(|(&player, _)| player)
    }

    pub fn mover(&self) -> Option<&Person> {
        self.person(self.turn?.mover)
    }

    /// Whether the next jump is this person's to make, as the mover or as the mover's helper.
    pub fn is_jumper(&self, user: UserId) -> bool {
        let helper = self.turn.and_then(|turn| self.person(turn.helper?));
        let mut jumpers = self.mover().into_iter().chain(helper);
        jumpers.any(|person| person.user == user)
    }
}
