//! What someone wants, whether they pressed, typed or used a command.

use std::num::NonZeroUsize;

use crate::discord::control::{self, Control, GameVersion, Press};
use crate::discord::messages::HelpTopic;
use crate::game::{Action, Consent, HintStage};
use crate::puzzle::notation::{Misread, Typed};
use crate::puzzle::{Board, Hole, Position};
use crate::render::Paper;
use crate::service::{
    GameOptions, Period, Person, PuzzleChoice, Ranking, SettingsChange, Target, UserId,
};

#[derive(Debug)]
pub enum Ask {
    Start(PuzzleChoice, GameOptions),
    Daily,
    Act(Target, Action<Person>),
    /// With no peg, puts it down.
    PickUp(Target, Option<Hole>),
    Board,
    TextBoard,
    Log(Target, usize),
    Hint(Target, Option<HintStage>),
    Solve,
    Key,
    FollowKey(Target),
    KeyStep(Target, usize),
    Review(Target),
    Stats(Person),
    Leaderboard(Option<Board>, Period, usize),
    Forget(Consent),
    Kit(PuzzleChoice, Paper),
    KitKey(Position, Paper),
    Help(Option<HelpTopic>),
    Settings(SettingsChange),
    ProposeReset,
    BeginSeason(u32),
    ProposeUnranking(Person),
    SetRanking(UserId, Ranking),
    /// With the size of the largest file that can be sent.
    Export(usize),
    SuggestJumps(String),
    SuggestTimeZones(String),
}

/// Why there is nothing to ask the service.
#[derive(Debug)]
pub enum BadInput {
    Misread(Misread),
    /// An option's name, and what it takes.
    Option(&'static str, String),
    Bot,
    /// A command or a button of some other release.
    Unknown,
    TooFast,
}

pub type Parsed = Result<Ask, BadInput>;

impl Ask {
    pub fn jump(target: Target, text: &str) -> Parsed {
        Ok(Self::Act(
            target,
            Action::TypedJumps(Typed::parse(text).map_err(BadInput::Misread)?),
        ))
    }

    /// `choice` is what was picked in a menu.
    pub fn of_control(control: Control, choice: &str) -> Parsed {
        Ok(match control {
            Control::Game(version, press) => return Self::of_press(version, press, choice),
            Control::LogPage(game, page) => Self::Log(Target::Game(game), page),
            Control::KeyStep(game, step) => Self::KeyStep(Target::Game(game), step),
            Control::LeaderboardPage(board, period, page) => Self::Leaderboard(board, period, page),
            Control::KitKey(board, empty, paper) => {
                Self::KitKey(Position::start(board, empty), paper)
            }
            Control::PlayDaily => Self::Daily,
            Control::Forget => Self::Forget(Consent::Given),
            Control::BeginSeason(season) => Self::BeginSeason(season),
            Control::Unrank(user) => Self::SetRanking(user, Ranking::Unranked),
        })
    }

    fn of_press(
        GameVersion { game, revision, .. }: GameVersion,
        press: Press,
        choice: &str,
    ) -> Parsed {
        let target = Target::Revision(game, revision);
        let action = match press {
            Press::Jump(ends) => Action::Jump(ends),
            Press::JumpMenu(_) => {
                Action::Jump(control::read_jump_value(choice).ok_or(BadInput::Unknown)?)
            }
            Press::Hint(stage) => return Ok(Self::Hint(target, Some(stage))),
            Press::Review => return Ok(Self::Review(target)),
            // These two mean the same whatever has been played since.
            Press::Join => return Ok(Self::Act(Target::Game(game), Action::Join)),
            Press::FollowKey => return Ok(Self::FollowKey(Target::Game(game))),
            Press::PegMenu => {
                let peg = control::read_hole(choice).ok_or(BadInput::Unknown)?;
                return Ok(Self::PickUp(target, Some(peg)));
            }
            Press::PutDown => return Ok(Self::PickUp(target, None)),
            Press::Undo => Action::Undo(NonZeroUsize::MIN),
            Press::Redo => Action::Redo,
            Press::Rewind(keep) => Action::Rewind(keep),
            Press::Restart(consent) => Action::Restart(consent),
            Press::End => Action::End(Consent::Given),
            Press::KeepExploring => Action::KeepExploring,
            Press::Skip => Action::Skip,
            Press::StillThinking => Action::StillThinking,
        };
        Ok(Self::Act(target, action))
    }

    pub fn is_heavy(&self) -> bool {
        matches!(
            self,
            Self::Review(_)
                | Self::Kit(..)
                | Self::KitKey(..)
                | Self::Export(_)
                | Self::Leaderboard(..)
        )
    }
}
