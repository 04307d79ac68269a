//! What each button and menu asks for.

use std::num::NonZeroUsize;

use super::Request::{Admin, Coach, Play, Records};
use super::custom_id::{Contest, CustomId, GameVersion, Press};
use super::request::HelpTopic;
use super::{
    AdminRequest, BadInput, CoachRequest, Parsed, PlayRequest, RecordsRequest, Request, Showing,
    custom_id,
};
use crate::game::{Action, Help};
use crate::ids::ChannelId;
use crate::puzzle::Named;
use crate::puzzle::Position;
use crate::service::{Consent, Day, PuzzleChoice, Ranking, SettingsChange, Sharing, Step, Target};
use crate::service::{DailyChannel, Description, GameOptions};

/// The request that a button or a menu stands for. For a menu, `value` is that of the option that was picked.
pub fn read(custom_id: CustomId, value: &str) -> Parsed {
    Ok(match custom_id {
        CustomId::Game(version, press) => return read_press(version, press, value),
        CustomId::LogPage(game, page) => Play(PlayRequest::Log {
            target: Target::Game(game),
            page,
        }),
        CustomId::PlayDaily(date) => Play(PlayRequest::OpenDaily(Day::On(date))),
        CustomId::KeyStep(game, step) => Coach(CoachRequest::KeyStep {
            target: Target::Game(game),
            step,
        }),
        CustomId::ParStep(game, choice, step) => Coach(CoachRequest::ParStep {
            target: Target::Game(game),
            choice,
            step,
        }),
        CustomId::PlayAnyway(puzzle, options) => {
            Play(PlayRequest::Start(PuzzleChoice::Exact(puzzle), options))
        }
        CustomId::Course => Play(PlayRequest::OpenCourse),
        CustomId::KitKey(puzzle, paper, _) => Coach(CoachRequest::KitKey(puzzle, paper)),
        CustomId::PlayLevel(level) => Play(PlayRequest::OpenLevel(level)),
        CustomId::LevelMenu(_) => Play(PlayRequest::OpenLevel(
            custom_id::read_level(value).ok_or(BadInput::UnknownButton)?,
        )),
        CustomId::LeaderboardPage(contest, page) => leaderboard(contest, page, Showing::InPlace),
        CustomId::ShowLeaderboard(contest, page) => leaderboard(contest, page, Showing::ToEveryone),
        CustomId::Results(date) => leaderboard(Contest::of_day(date), 0, Showing::Privately),
        CustomId::ShowStats(user) => Records(RecordsRequest::ShowStats(user)),
        CustomId::ConfirmDaily => Play(PlayRequest::Daily),
        CustomId::Today => Play(PlayRequest::OpenDaily(Day::Today)),
        CustomId::Levels => Records(RecordsRequest::Levels),
        CustomId::LeaderboardMenu(_) => {
            let contest = Contest::parse(&value.split(':').collect::<Vec<_>>());
            leaderboard(contest.ok_or(BadInput::UnknownButton)?, 0, Showing::InPlace)
        }
        CustomId::Leaderboard(contest) => leaderboard(contest, 0, Showing::Privately),
        CustomId::StartTable => Play(PlayRequest::Start(
            PuzzleChoice::Described(Description::USUAL),
            GameOptions::default(),
        )),
        CustomId::HelpMenu => Play(PlayRequest::Help(HelpTopic::named(value))),
        CustomId::SetUp => Admin(AdminRequest::AskChannel),
        CustomId::SetUpChannelMenu => Admin(AdminRequest::AskTimeZone(ChannelId(
            value.parse().map_err(|_| BadInput::UnknownButton)?,
        ))),
        CustomId::SetUpIn(channel) => Admin(AdminRequest::AskTimeZone(channel)),
        CustomId::TimeZoneMenu(channel, _) => Admin(AdminRequest::Settings(SettingsChange {
            daily_channel: DailyChannel::Set(channel),
            time_zone: Some(value.into()),
            ..SettingsChange::default()
        })),
        CustomId::Cancel => Play(PlayRequest::Cancel),
        CustomId::Forget => Records(RecordsRequest::Forget(Consent::Given)),
        CustomId::KeepDailyPrivate => Admin(AdminRequest::Settings(SettingsChange {
            daily_together: Some(false),
            ..SettingsChange::default()
        })),
        CustomId::BeginSeason(season) => Admin(AdminRequest::BeginSeason(season)),
        CustomId::Unrank(user) => Admin(AdminRequest::SetRanking(user, Ranking::Unranked)),
    })
}

fn leaderboard(contest: Contest, page: usize, showing: Showing) -> Request {
    Records(RecordsRequest::Leaderboard {
        contest,
        page,
        showing,
    })
}

fn read_press(version: GameVersion, press: Press, value: &str) -> Parsed {
    let as_shown = Target::Revision(version.game, version.revision);
    let same_game = Target::Game(version.game);
    let act = |action| Request::act(as_shown, action);
    Ok(match press {
        Press::Jump(ends) | Press::Confirm(Step::Jump(ends)) => act(Action::Jump(ends)),
        Press::JumpMenu(_) => {
            let ends = custom_id::read_jump_value(value).ok_or(BadInput::UnknownButton)?;
            act(Action::Jump(ends))
        }
        Press::PegMenu => {
            let peg = custom_id::read_hole(value).ok_or(BadInput::UnknownButton)?;
            Play(PlayRequest::PickUp(as_shown, Some(peg)))
        }
        Press::PutDown => Play(PlayRequest::PickUp(as_shown, None)),
        Press::Undo => act(Action::Undo(NonZeroUsize::MIN)),
        Press::Redo => act(Action::Redo(NonZeroUsize::MIN)),
        Press::Rewind(keep) => act(Action::Rewind(keep)),
        Press::Restart | Press::Confirm(Step::Restart) => act(Action::Restart),
        Press::End | Press::Confirm(Step::End) => act(Action::End),
        Press::NextPuzzle => Play(PlayRequest::NextPuzzle(as_shown)),
        Press::KeepExploring => act(Action::KeepExploring),
        Press::Skip => act(Action::Skip),
        Press::StillThinking => act(Action::StillThinking),
        Press::Hint(stage) => Coach(CoachRequest::Hint(as_shown, Some(stage), Sharing::Usual)),
        Press::Review => Request::help(Help::Review, as_shown),
        Press::ShareHint(stage) => {
            Coach(CoachRequest::Hint(as_shown, Some(stage), Sharing::Everyone))
        }
        Press::ShareSolve => Coach(CoachRequest::Solve(as_shown, Sharing::Everyone)),
        Press::ShareReview => Coach(CoachRequest::Review(as_shown, Sharing::Everyone)),
        // These mean the same whatever has been played since.
        Press::Join | Press::Confirm(Step::Join) => Request::act(same_game, Action::Join),
        Press::Leave => Request::act(same_game, Action::Leave),
        Press::ShareScore => Records(RecordsRequest::ShareScore(same_game)),
        Press::More => Play(PlayRequest::More(same_game)),
        Press::TextBoard => Play(PlayRequest::TextBoard(Target::Following(version.game))),
        Press::NewTable | Press::Confirm(Step::NewTable) => Play(PlayRequest::NewTable(same_game)),
        Press::OpenInBrowser => Play(PlayRequest::OpenInBrowser(same_game)),
        Press::SendPuzzle => Play(PlayRequest::SendPuzzle(same_game)),
        Press::SendSolution => Play(PlayRequest::SendSolution(same_game)),
        Press::Picker(step) => Play(PlayRequest::Picker(same_game, step)),
        Press::StartMenu(board, _) => {
            let start = Position::named_start(board, value).ok_or(BadInput::UnknownButton)?;
            Play(PlayRequest::ChangePuzzle(
                same_game,
                PuzzleChoice::start(start),
            ))
        }
        Press::LevelMenu(_) => {
            let level = custom_id::read_level(value).ok_or(BadInput::UnknownButton)?;
            Play(PlayRequest::ChangePuzzle(
                same_game,
                PuzzleChoice::level(level),
            ))
        }
        Press::Random(board, grade) => Play(PlayRequest::ChangePuzzle(
            same_game,
            PuzzleChoice::random(board, grade),
        )),
        // Only a browser is asked about these.
        Press::Confirm(Step::ChangePuzzle | Step::Leave | Step::Remove(_)) => {
            return Err(BadInput::UnknownButton);
        }
        Press::ShowPar => Request::help(Help::Par, same_game),
        Press::FollowKey => Request::help(Help::FollowKey, same_game),
        Press::Confirm(Step::Help(help)) => Request::help(help, same_game),
        Press::Confirm(Step::ReadLog) => Play(PlayRequest::Log {
            target: same_game,
            page: 0,
        }),
    })
}
