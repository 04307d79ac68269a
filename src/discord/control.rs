//! The `custom_id` of every button and menu.
//! Posted messages outlive releases, so each form that has been released must go on being read.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Consent, Help, HintStage, Revision};
use crate::ids::{Edition, GameId, UserId};
use crate::puzzle::{Board, Hole, JumpEnds, KitPuzzle, Level, Named};
use crate::render::Paper;
use crate::service::{Period, Scope, Step, View};
use crate::solver::random::Grade;

const VERSION: &str = "1";
const EVERY_BOARD: &str = "any";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Game(GameVersion, Press),
    LogPage(GameId, usize),
    KeyStep(GameId, usize),
    LeaderboardPage(Contest, usize),
    ShowLeaderboard(Contest, usize),
    ShowStats(UserId),
    /// Unlike a page, it leaves the pressed message alone.
    Results(Date),
    KitKey(KitPuzzle, Paper, Consent),
    /// With no date it is today's.
    PlayDaily(Option<Date>),
    /// On a private board.
    PlayLevel(Level),
    /// Its options are levels, to be played likewise. Numbered, because there are several.
    LevelMenu(usize),
    /// Starts the daily together, now that its cost has been said.
    ConfirmDaily,
    Cancel,
    Forget,
    BeginSeason(u32),
    KeepDailyPrivate,
    Unrank(UserId),
}

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Puzzles(Scope),
    /// With no date it is today's.
    Day(Option<Date>),
    Streaks,
    Levels,
}

/// The state of the game in which a control was offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameVersion {
    pub surface: Surface,
    pub game: GameId,
    pub revision: Revision,
    pub edition: Edition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Surface {
    #[strum(serialize = "b")]
    Board,
    /// Any other message: a question, a ping, a review.
    #[strum(serialize = "a")]
    Side,
    /// The private board in words.
    #[strum(serialize = "t")]
    Text,
    /// Any other message about a private board, that board included. No channel has one.
    #[strum(serialize = "p")]
    Private,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Jump(JumpEnds),
    /// Numbered, because a message may need more than one.
    JumpMenu(usize),
    PegMenu,
    PutDown,
    Undo,
    Redo,
    Rewind(usize),
    /// With its stage, so that a double tap does not give the jump away.
    Hint(HintStage),
    Join,
    Restart(Consent),
    End(Consent),
    Review,
    KeepExploring,
    FollowKey,
    Skip,
    StillThinking,
    /// Goes ahead with a step, now that its cost has been said.
    Confirm(Step),
    ShareHint(HintStage),
    ShareSolve,
    ShareReview,
    ShareScore,
    More,
    Leave,
    TextBoard,
    NextPuzzle,
    Picker(PickerStep),
    /// Its options are starts on this board. Numbered, like a jump menu.
    StartMenu(Board, usize),
    LevelMenu(usize),
    Random(Board, Grade),
    NewTable,
    OpenInBrowser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerStep {
    Boards,
    Holes(Board),
    Figures,
    Levels,
    Random,
}

impl Surface {
    pub fn control(self, view: &View, press: Press) -> Control {
        let is_private = view.private.is_some() && self != Self::Text;
        Control::Game(
            GameVersion {
                surface: if is_private { Self::Private } else { self },
                game: view.game,
                revision: view.revision,
                edition: view.edition,
            },
            press,
        )
    }
}

impl Control {
    pub fn confirms_help(self) -> bool {
        matches!(
            self,
            Self::Game(_, Press::Confirm(_))
                | Self::ConfirmDaily
                | Self::KitKey(.., Consent::Given)
        )
    }

    pub fn parse(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id
            .strip_prefix(VERSION)?
            .strip_prefix(':')?
            .split(':')
            .collect();
        Some(match parts[..] {
            [
                surface @ ("b" | "a" | "t" | "p"),
                game,
                revision,
                edition,
                ref press @ ..,
            ] => {
                let version = GameVersion {
                    surface: Surface::named(surface)?,
                    game: GameId(number(game)?),
                    revision: Revision(number(revision)?),
                    edition: Edition(number(edition)?),
                };
                Self::Game(version, Press::parse(press)?)
            }
            ["log", game, page] => Self::LogPage(GameId(number(game)?), number(page)?),
            ["step", game, step] => Self::KeyStep(GameId(number(game)?), number(step)?),
            ["top", ref contest @ .., page] => {
                Self::LeaderboardPage(Contest::parse(contest)?, number(page)?)
            }
            ["show-top", ref contest @ .., page] => {
                Self::ShowLeaderboard(Contest::parse(contest)?, number(page)?)
            }
            ["show-stats", user] => Self::ShowStats(UserId(number(user)?)),
            ["results", date] => Self::Results(date.parse().ok()?),
            ["kitkey", board, start, paper, ref consent @ ..] => {
                let consent = match consent {
                    [] => Consent::NotAsked,
                    ["confirmed"] => Consent::Given,
                    _ => return None,
                };
                Self::KitKey(
                    KitPuzzle::named(board, start)?,
                    Paper::named(paper)?,
                    consent,
                )
            }
            ["daily"] => Self::PlayDaily(None),
            ["daily", date] => Self::PlayDaily(Some(date.parse().ok()?)),
            ["level", level] => Self::PlayLevel(Level::new(number(level)?)?),
            ["levels", menu] => Self::LevelMenu(number(menu)?),
            ["daily-together"] => Self::ConfirmDaily,
            ["cancel"] => Self::Cancel,
            ["forget"] => Self::Forget,
            ["daily-alone"] => Self::KeepDailyPrivate,
            ["season", season] => Self::BeginSeason(number(season)?),
            ["unrank", user] => Self::Unrank(UserId(number(user)?)),
            _ => return None,
        })
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match *self {
            Self::Game(
                GameVersion {
                    surface,
                    game,
                    revision,
                    edition,
                },
                press,
            ) => {
                let surface = surface.name();
                write!(f, "{surface}:{game}:{revision}:{edition}:{press}")
            }
            Self::LogPage(game, page) => write!(f, "log:{game}:{page}"),
            Self::KeyStep(game, step) => write!(f, "step:{game}:{step}"),
            Self::LeaderboardPage(contest, page) => write!(f, "top:{contest}:{page}"),
            Self::ShowLeaderboard(contest, page) => write!(f, "show-top:{contest}:{page}"),
            Self::ShowStats(user) => write!(f, "show-stats:{user}"),
            Self::Results(date) => write!(f, "results:{date}"),
            Self::KitKey(puzzle, paper, consent) => {
                let [board, start] = puzzle.name();
                let confirmed = if consent == Consent::Given {
                    ":confirmed"
                } else {
                    ""
                };
                write!(f, "kitkey:{board}:{start}:{}{confirmed}", paper.name())
            }
            Self::PlayDaily(None) => write!(f, "daily"),
            Self::PlayDaily(Some(date)) => write!(f, "daily:{date}"),
            Self::PlayLevel(level) => write!(f, "level:{level}"),
            Self::LevelMenu(menu) => write!(f, "levels:{menu}"),
            Self::ConfirmDaily => write!(f, "daily-together"),
            Self::Cancel => write!(f, "cancel"),
            Self::Forget => write!(f, "forget"),
            Self::KeepDailyPrivate => write!(f, "daily-alone"),
            Self::BeginSeason(season) => write!(f, "season:{season}"),
            Self::Unrank(user) => write!(f, "unrank:{user}"),
        }
    }
}

impl Contest {
    fn parse(parts: &[&str]) -> Option<Self> {
        Some(match *parts {
            ["streaks"] => Self::Streaks,
            ["levels"] => Self::Levels,
            ["day"] => Self::Day(None),
            ["day", date] => Self::Day(Some(date.parse().ok()?)),
            [board, period] => {
                let board = match board {
                    EVERY_BOARD => None,
                    _ => Some(Board::named(board)?),
                };
                Self::Puzzles(Scope {
                    board,
                    period: Period::named(period)?,
                })
            }
            _ => return None,
        })
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Streaks => write!(f, "streaks"),
            Self::Levels => write!(f, "levels"),
            Self::Day(None) => write!(f, "day"),
            Self::Day(Some(date)) => write!(f, "day:{date}"),
            Self::Puzzles(Scope { board, period }) => write!(
                f,
                "{}:{}",
                board.map_or(EVERY_BOARD, Board::name),
                period.name()
            ),
        }
    }
}

impl Press {
    /// Those that carry no number.
    const NAMED: &[(&str, Self)] = &[
        ("pegs", Self::PegMenu),
        ("down", Self::PutDown),
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("hint-peg", Self::Hint(HintStage::Peg)),
        ("hint-jump", Self::Hint(HintStage::Jump)),
        ("join", Self::Join),
        ("restart", Self::Restart(Consent::NotAsked)),
        ("restart-confirmed", Self::Restart(Consent::Given)),
        ("end", Self::End(Consent::NotAsked)),
        ("end-confirmed", Self::End(Consent::Given)),
        ("more", Self::More),
        ("leave", Self::Leave),
        ("text", Self::TextBoard),
        ("next", Self::NextPuzzle),
        ("choose", Self::Picker(PickerStep::Boards)),
        ("choose-figure", Self::Picker(PickerStep::Figures)),
        ("choose-level", Self::Picker(PickerStep::Levels)),
        ("choose-random", Self::Picker(PickerStep::Random)),
        ("table", Self::NewTable),
        ("browser", Self::OpenInBrowser),
        ("review", Self::Review),
        ("explore", Self::KeepExploring),
        ("follow", Self::FollowKey),
        ("skip", Self::Skip),
        ("thinking", Self::StillThinking),
        ("share-peg", Self::ShareHint(HintStage::Peg)),
        ("share-jump", Self::ShareHint(HintStage::Jump)),
        ("share-solve", Self::ShareSolve),
        ("share-review", Self::ShareReview),
        ("share", Self::ShareScore),
        ("join-confirmed", Self::Confirm(Step::Join)),
        ("table-confirmed", Self::Confirm(Step::NewTable)),
        ("log-confirmed", Self::Confirm(Step::ReadLog)),
    ];

    fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["jump", from, to] => read_ends(from, to).map(Self::Jump),
            ["jump-confirmed", from, to] => read_ends(from, to).map(Step::Jump).map(Self::Confirm),
            ["jumps", menu] => number(menu).map(Self::JumpMenu),
            ["rewind", keep] => number(keep).map(Self::Rewind),
            ["choose", board] => Some(Self::Picker(PickerStep::Holes(Board::named(board)?))),
            ["starts", board, menu] => Some(Self::StartMenu(Board::named(board)?, number(menu)?)),
            ["levels", menu] => number(menu).map(Self::LevelMenu),
            ["random", board, grade] => {
                Some(Self::Random(Board::named(board)?, Grade::named(grade)?))
            }
            ["confirm", help] => Help::named(help).map(Step::Help).map(Self::Confirm),
            [wanted] => Self::NAMED
                .iter()
                .find(|&&(name, _)| name == wanted)
                .map(|&(_, press)| press),
            _ => None,
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Jump(JumpEnds { from, to }) => write!(f, "jump:{from}:{to}"),
            Self::JumpMenu(menu) => write!(f, "jumps:{menu}"),
            Self::Picker(PickerStep::Holes(board)) => write!(f, "choose:{}", board.name()),
            Self::StartMenu(board, menu) => write!(f, "starts:{}:{menu}", board.name()),
            Self::LevelMenu(menu) => write!(f, "levels:{menu}"),
            Self::Random(board, grade) => write!(f, "random:{}:{}", board.name(), grade.name()),
            Self::Confirm(Step::Help(help)) => write!(f, "confirm:{}", help.name()),
            Self::Confirm(Step::Jump(JumpEnds { from, to })) => {
                write!(f, "jump-confirmed:{from}:{to}")
            }
            Self::Rewind(keep) => write!(f, "rewind:{keep}"),
            _ => Self::NAMED
                .iter()
                .filter(|(_, press)| press == self)
                .try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

/// Joins the two holes in the value of a jump menu's option, in every language.
const JUMP_VALUE_SEPARATOR: &str = " to ";

pub fn jump_value(JumpEnds { from, to }: JumpEnds) -> String {
    format!("{from}{JUMP_VALUE_SEPARATOR}{to}")
}

pub fn read_jump_value(value: &str) -> Option<JumpEnds> {
    let (from, to) = value.split_once(JUMP_VALUE_SEPARATOR)?;
    read_ends(from, to)
}

fn read_ends(from: &str, to: &str) -> Option<JumpEnds> {
    Some(JumpEnds {
        from: read_hole(from)?,
        to: read_hole(to)?,
    })
}

pub fn read_level(text: &str) -> Option<Level> {
    Level::new(number(text)?)
}

pub fn read_hole(text: &str) -> Option<Hole> {
    Hole::new(number(text)?)
}

fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_form_is_read_and_written_unchanged() {
        let presses = "jump:4:1 jumps:0 pegs down undo redo rewind:3 hint-peg hint-jump join restart restart-confirmed \
                       end-confirmed review explore follow skip thinking \
                       end more leave text next table choose choose:english choose-figure starts:english:1 \
                       confirm:followkey join-confirmed table-confirmed log-confirmed jump-confirmed:4:1 share-peg share-jump share-solve share-review";
        let others = "1:a:7:8:9:join 1:log:7:1 1:step:7:12 1:top:any:week:0 1:top:english:all:3 \
                      1:t:7:8:9:undo 1:p:7:8:9:undo 1:daily:2027-01-04 \
                      1:results:2027-01-04 1:top:day:2027-01-04:1 1:show-top:streaks:0 1:show-stats:7 1:p:7:8:9:share 1:kitkey:english:plus:a4:confirmed \
                      1:kitkey:triangle21:4:letter 1:daily-alone 1:daily 1:daily-together 1:cancel 1:forget 1:season:2 1:unrank:80351110224678912";
        let presses = presses.split(' ').map(|press| format!("1:b:7:8:9:{press}"));
        for id in presses.chain(others.split(' ').map(String::from)) {
            assert_eq!(
                Control::parse(&id).map(|control| control.to_string()),
                Some(id)
            );
        }
    }

    #[test]
    fn anything_else_is_no_control() {
        for id in [
            "",
            "1",
            "2:daily",
            "11:daily",
            "1:b:7:8:9",
            "1:b:7:8:9:jump:400:1",
            "1:log:-1:0",
            "1:kitkey:triangle:16:a4",
        ] {
            assert_eq!(Control::parse(id), None, "{id}");
        }
    }
}
