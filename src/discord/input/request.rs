//! What someone wants, whether they pressed, typed or used a command.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::allowances::HEAVY_REQUEST;
use super::custom_id::{Contest, PickerStep};
use crate::game::{Action, Help, HintStage};
use crate::ids::ChannelId;
use crate::ids::RoleId;
use crate::ids::UserId;
use crate::puzzle::notation::{Misread, Typed};
use crate::puzzle::{Hole, KitPuzzle, Level};
use crate::render::Paper;
use crate::service::{
    Consent, Day, GameOptions, ParChoice, Person, PreferencesChange, PuzzleChoice, Ranking,
    SettingsChange, Sharing, Target,
};
use crate::throttle::Rate;

/// What someone wants of the bot. Each family of requests has a file in `handlers`.
#[derive(Debug)]
pub enum Request {
    Play(PlayRequest),
    Coach(CoachRequest),
    Records(RecordsRequest),
    Admin(AdminRequest),
}

#[derive(Debug)]
pub enum PlayRequest {
    Start(PuzzleChoice, GameOptions),
    Daily,
    /// Opens a daily puzzle on a private board.
    OpenDaily(Day),
    /// Opens a level on a private board.
    OpenLevel(Level),
    OpenCourse,
    Act(Target, Action<Person>),
    /// Picks up a peg. With no hole, it puts down the peg that was picked up.
    PickUp(Target, Option<Hole>),
    Board(Target),
    TextBoard(Target),
    More(Target),
    NextPuzzle(Target),
    Picker(Target, PickerStep),
    ChangePuzzle(Target, PuzzleChoice),
    NewTable(Target),
    OpenInBrowser(Target),
    SendPuzzle(Target),
    SendSolution(Target),
    Log {
        target: Target,
        page: usize,
    },
    Help(Option<HelpTopic>),
    /// Asks for help in chat, where no answer can be private.
    HelpAloud,
    SuggestJumps(String),
    /// Answers a question with no.
    Cancel,
}

#[derive(Debug)]
pub enum CoachRequest {
    Hint(Target, Option<HintStage>, Sharing),
    /// Asks for a hint in chat, where no answer can be private.
    HintAloud,
    Solve(Target, Sharing),
    Key(Target),
    FollowKey(Target),
    KeyStep {
        target: Target,
        step: usize,
    },
    Review(Target, Sharing),
    Par(Target),
    ParStep {
        target: Target,
        choice: ParChoice,
        step: usize,
    },
    Kit(PuzzleChoice, Paper),
    KitKey(KitPuzzle, Paper),
}

#[derive(Debug)]
pub enum RecordsRequest {
    Stats(Person),
    Levels,
    ShowStats(UserId),
    Leaderboard {
        contest: Contest,
        page: usize,
        showing: Showing,
    },
    ShareScore(Target),
    Preferences(PreferencesChange),
    Forget(Consent),
}

#[derive(Debug)]
pub enum AdminRequest {
    Settings(SettingsChange),
    /// Asks in which channel the daily is to be announced.
    AskChannel,
    /// Asks for the time zone, which sets the daily up in this channel.
    AskTimeZone(ChannelId),
    ProposeReset,
    BeginSeason(u32),
    ProposeUnranking(Person),
    SetRanking(UserId, Ranking),
    Export {
        largest_file: usize,
    },
    SuggestTimeZones(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HelpTopic {
    Rules,
    Commands,
    Notation,
    Scoring,
    Tips,
    Starts,
    Levels,
    Daily,
    Privacy,
}

/// Where an answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    InPlace,
    Privately,
    ToEveryone,
}

/// Why there is nothing to ask the service.
#[derive(Debug)]
pub enum BadInput {
    Misread(Misread),
    NotAChoice {
        option: &'static str,
        choices: Vec<&'static str>,
    },
    OutOfRange {
        option: &'static str,
        range: RangeInclusive<i64>,
    },
    NotPositive {
        option: &'static str,
    },
    NotAPerson {
        option: &'static str,
    },
    Bot,
    /// A board or a period was given for a leaderboard that has neither.
    NeedlessScope,
    /// The daily's role would be `@everyone`.
    Everyone,
    /// The bot is not allowed to ping this role.
    Unpingable(RoleId),
    NotARole,
    /// Open in browser was pressed after the host took the page away.
    NoPage,
    /// The command is of some other release.
    Unknown,
    /// The button or menu is of some other release.
    UnknownButton,
    TooFast,
}

pub type Parsed = Result<Request, BadInput>;

impl Request {
    /// The request for this kind of help, as it is usually given.
    pub(super) fn help(help: Help, target: Target) -> Self {
        Self::Coach(match help {
            Help::Hint => CoachRequest::Hint(target, None, Sharing::Usual),
            Help::Solve => CoachRequest::Solve(target, Sharing::Usual),
            Help::Par => CoachRequest::Par(target),
            Help::Key => CoachRequest::Key(target),
            Help::FollowKey => CoachRequest::FollowKey(target),
            Help::Review => CoachRequest::Review(target, Sharing::Usual),
        })
    }

    pub(super) fn act(target: Target, action: Action<Person>) -> Self {
        Self::Play(PlayRequest::Act(target, action))
    }

    pub(super) fn typed_jumps(target: Target, text: &str) -> Parsed {
        let typed = Typed::parse(text).map_err(BadInput::Misread)?;
        Ok(Self::act(target, Action::TypedJumps(typed)))
    }

    /// How often this request may be made, if that is less often than any request.
    pub(super) fn rate(&self) -> Option<Rate> {
        match self {
            Self::Coach(
                CoachRequest::Review(..) | CoachRequest::Kit(..) | CoachRequest::KitKey(..),
            )
            | Self::Records(RecordsRequest::Leaderboard { .. } | RecordsRequest::ShowStats(_))
            | Self::Play(PlayRequest::OpenDaily(Day::Typed(_)) | PlayRequest::NextPuzzle(_))
            | Self::Admin(AdminRequest::Export { .. }) => Some(HEAVY_REQUEST),
            Self::Play(PlayRequest::Start(choice, _) | PlayRequest::ChangePuzzle(_, choice))
                if choice.is_slow() =>
            {
                Some(HEAVY_REQUEST)
            }

            _ => None,
        }
    }
}
