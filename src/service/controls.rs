//! What someone may do in a game just now. Every front end draws its controls from this.
//!
//! Actions are tried on a copy of the game, so the answer cannot disagree with the rules.

use std::num::NonZeroUsize;

use strum::{IntoStaticStr, VariantArray};

use super::roll::Company;
use super::{Caller, View, WayIn};
use crate::game::{Action, Actor, Help, Kind, Phase, PlayerId, Refusal};
use crate::ids::UserId;
use crate::puzzle::{Board, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Control {
    Undo,
    Redo,
    /// Goes back to before the jump that the hint on show has named as the losing one.
    Rewind,
    Restart,
    /// Restarts a level that has been failed.
    TryAgain,
    End,
    KeepExploring,
    Hint,
    Solve,
    Review,
    ShowPar,
    FollowKey,
    NextPuzzle,
    /// Opens the course at the first of its levels that is unsolved.
    Course,
    /// Replaces the puzzle with another.
    Choose,

    Invite,
    NewLink,
    Join,
    /// Lets a guest say what they are called.
    Name,
    Leave,
    Skip,
    StillThinking,
    NewTable,
    /// Tells the channel how a private daily went.
    Share,
    /// Gives the puzzle's link or code.
    SendPuzzle,
    /// Gives the link or code of the line that has solved the puzzle.
    SendSolution,
    /// Shows how the server has done on that daily.
    Results,
    /// Takes a browser to a table of its own.
    PlayAlone,
    Forget,
}

/// What a visitor is to the game that they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// The visitor is the only one who can see the game.
    Alone,
    /// The visitor is at the table that they opened themselves, and has asked others to it.
    AtHome,
    Visiting,
    /// The visitor's seat was freed while they were away.
    Unseated,
}

/// Whether the game has stood still for so long that it is no longer its team's alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wait {
    Running,
    Over,
    /// The wait may be over, since time alone ends it and no view tells of that.
    /// What depends on it is offered, and may be refused.
    Unknown,
}

/// One reader of a game.
#[derive(Clone, Copy)]
pub struct Rights<'a> {
    view: &'a View,
    actor: Actor,
    way_in: WayIn,
    footing: Footing,
    wait: Wait,
    is_mover_gone: bool,
}

impl View {
    /// The rights that this person has as an ordinary member.
    pub fn rights(&self, user: UserId) -> Rights<'_> {
        self.rights_as(self.player(user))
    }

    pub fn rights_of(&self, caller: &Caller, footing: Footing) -> Rights<'_> {
        let member = self.rights(caller.person.user);
        let actor = Actor {
            is_moderator: caller.role.moderates(),
            ..member.actor
        };
        Rights {
            actor,
            way_in: caller.way_in,
            footing,
            ..member
        }
    }

    /// Whether anyone at all may use a control, which decides what a message for a whole channel offers.
    pub fn anyone_may(&self, control: Control) -> bool {
        let mut strongest = self.rights_as(self.turn.map(|turn| turn.mover));
        strongest.actor.is_moderator = true;
        match control {
            Control::Join | Control::NewTable => {
                self.kind.takes_company() && self.rights_as(None).may(control)
            }
            _ => strongest.may(control),
        }
    }

    /// Whether the game has ended in a way after which the course is offered.
    fn leads_to_course(&self) -> bool {
        let start = self.puzzle.start;
        match &self.finish {
            None => false,
            Some(finish) if finish.is_solved => self.origin.level() == Some(Level::BEFORE_COURSE),
            Some(_) => {
                start.board() == Board::ENGLISH && start.is_whole() && self.route().is_none()
            }
        }
    }

    fn rights_as(&self, player: Option<PlayerId>) -> Rights<'_> {
        Rights {
            view: self,
            actor: Actor {
                player: player.unwrap_or_else(|| self.rules.unused_id()),
                is_moderator: false,
                is_marked: false,
            },
            way_in: WayIn::Bot,
            footing: Footing::Visiting,
            wait: Wait::Unknown,
            is_mover_gone: false,
        }
    }
}

impl Rights<'_> {
    pub(super) fn after(self, wait: Wait) -> Self {
        Self { wait, ..self }
    }

    pub fn among(self, company: &Company) -> Self {
        Self {
            is_mover_gone: company.is_mover_gone,
            ..self
        }
    }

    /// Every control that is open to this reader.
    pub fn controls(self) -> Vec<Control> {
        Control::VARIANTS
            .iter()
            .copied()
            .filter(|&control| self.may(control))
            .collect()
    }

    pub fn may(self, control: Control) -> bool {
        let view = self.view;
        let is_guest = self.way_in == WayIn::Guest;
        let is_at_home = matches!(self.footing, Footing::Alone | Footing::AtHome);
        let is_guests_own = is_guest && view.kind.is_private();
        let is_finished = view.finish.is_some();
        let is_failed = is_finished && !view.rules.is_solved();
        match control {
            Control::Undo => self.allow(&Action::Undo(NonZeroUsize::MIN)),
            Control::Redo => self.allow(&Action::Redo(NonZeroUsize::MIN)),
            Control::Rewind => view
                .hint
                .and_then(|hint| hint.lost_after)
                .is_some_and(|keep| self.allow(&Action::Rewind(keep))),
            Control::Restart => self.allow(&Action::Restart),
            Control::TryAgain => {
                is_failed && view.origin.level().is_some() && self.allow(&Action::Restart)
            }
            Control::End => self.allow(&Action::End),
            Control::KeepExploring => view.phase == Phase::Paused && self.is_team(),
            Control::Hint => self.allow_help(Help::Hint),
            Control::Solve => !is_finished && self.allow_help(Help::Solve),
            Control::Review => self.allow_help(Help::Review),
            Control::ShowPar => {
                view.rules.is_solved() && view.par.is_some() && self.allow_help(Help::Par)
            }
            Control::FollowKey => !view.is_secret() && self.allow_help(Help::FollowKey),
            Control::NextPuzzle if is_guests_own => is_finished,
            Control::NextPuzzle if view.kind == Kind::PrivateLevel => {
                is_finished && view.next_level().is_some()
            }
            Control::NextPuzzle => is_finished && self.allow_choice(),
            // In Discord, and from a private board, it opens on a private board and so replaces nothing.
            Control::Course => {
                view.leads_to_course()
                    && (!self.way_in.is_browser() || is_guests_own || self.allow_choice())
            }
            Control::Choose => self.allow_choice(),

            // Friends at a table would spoil the daily that their host is playing alone.
            Control::Invite => is_guest && self.is_team() && view.kind != Kind::PrivateDaily,
            Control::NewLink => is_guest && self.is_host() && view.kind.takes_company(),
            Control::Join => self.allow(&Action::Join),
            Control::Name | Control::Forget => is_guest,
            // With no seat to leave, a teacher would only hand the game to a pupil.
            Control::Leave => {
                self.is_seated() && (view.is_shared() || !is_at_home) && self.allow(&Action::Leave)
            }
            Control::Skip if self.is_mover_gone => self.allow(&Action::SkipAbsent),
            Control::Skip => self.allow(&Action::Skip),
            Control::StillThinking => view.is_mover_idle() && self.allow(&Action::StillThinking),
            Control::NewTable => {
                view.kind.has_further_tables()
                    && (!self.is_seated() || view.rules.teacher() == Some(self.player()))
            }
            Control::Share => view.kind == Kind::PrivateDaily && is_finished,
            Control::SendPuzzle => true,
            Control::SendSolution => {
                view.rules.is_solved() && self.is_team() && !view.is_open_daily
            }
            Control::Results => {
                self.may(Control::Share) && view.private.is_some_and(|own| own.is_in_server)
            }
            Control::PlayAlone => {
                self.way_in.is_browser() && (view.is_shared() || !(is_at_home && self.is_team()))
            }
        }
    }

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

    pub fn may_suggest(self) -> bool {
        self.view.rules.may_suggest(self.actor)
    }

    pub fn why_not_jump(self) -> Option<Refusal> {
        self.view.rules.check_pick_up(self.actor, None).err()
    }

    /// Whether the rules allow an action that names something, such as a player to remove.
    pub fn allow(self, action: &Action) -> bool {
        let game = &self.view.rules;
        self.is_open(game.act(self.actor, action, game.touched_at))
    }

    fn is_seated(self) -> bool {
        self.view.seated.contains(&self.actor.player)
    }

    fn allow_help(self, help: Help) -> bool {
        self.view.rules.check_help(self.actor, help).is_ok()
    }

    fn allow_choice(self) -> bool {
        let game = &self.view.rules;
        match (game.kind().occupies_a_channel(), self.wait) {
            (true, Wait::Over) => true,
            // It has to be ended first.
            (true, _) if game.has_jumps_to_lose() => false,
            _ => self.is_open(game.check_choice(self.actor)),
        }
    }

    fn is_open<T>(self, outcome: Result<T, Refusal>) -> bool {
        match outcome {
            Err(Refusal::Latecomer) => self.wait != Wait::Running,
            other => other.is_ok(),
        }
    }
}
