//! The `custom_id` of every button and menu.
//!
//! A posted message outlives its release. A form that is no longer read gets one general answer.

use std::fmt;

use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use crate::game::{Minutes, Revision, Seats};
use crate::ids::ChannelId;
use crate::ids::{Edition, GameId, UserId};
use crate::puzzle::{KitPuzzle, Level, Named, Puzzle};
use crate::render::Paper;
use crate::service::{Consent, GameOptions, ParChoice, View};
use press::number;

mod contest;
mod press;

pub use contest::{Contest, RankBy};
pub use press::{PickerStep, Press, jump_value, read_hole, read_jump_value, read_level};

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CustomId {
    Game(GameVersion, Press),
    LogPage(GameId, usize),
    KeyStep(GameId, usize),
    /// One move of the line of a par.
    ParStep(GameId, ParChoice, usize),
    LeaderboardPage(Contest, usize),
    ShowLeaderboard(Contest, usize),
    /// A menu that switches to another leaderboard. It is numbered, because there are several.
    LeaderboardMenu(usize),
    /// Opens a leaderboard, and leaves the pressed message alone.
    Leaderboard(Contest),
    ShowStats(UserId),
    /// Shows the results of a day's puzzle. Unlike a page of a leaderboard, it leaves the pressed message alone.
    Results(Date),
    KitKey(KitPuzzle, Paper, Consent),
    PlayDaily(Date),
    /// Opens the daily of whichever day it is pressed on.
    Today,
    /// Shows the presser's progress through the levels.
    Levels,
    /// Opens a level on a private board.
    PlayLevel(Level),
    /// Opens the first level of the course that the presser has not solved.
    Course,
    /// A menu of levels, each of which opens on a private board. It is numbered, because there are several.
    LevelMenu(usize),
    /// Starts the daily together, now that its cost has been said.
    ConfirmDaily,
    /// Starts a puzzle that was refused for having no solution, with the options that it was asked for with.
    PlayAnyway(Puzzle, GameOptions),
    /// Starts the usual game in the channel.
    StartTable,
    HelpMenu,
    /// The first step of setting the daily up, which asks for its channel.
    SetUp,
    SetUpChannelMenu,
    SetUpIn(ChannelId),
    /// A menu of time zones, which sets the daily up in this channel. It is numbered, because there are several.
    TimeZoneMenu(ChannelId, usize),
    Cancel,
    Forget,
    BeginSeason(u32),
    KeepDailyPrivate,
    Unrank(UserId),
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
    /// A message beside the board, such as a question, a ping or a review.
    #[strum(serialize = "a")]
    Side,
    /// The private board in words.
    #[strum(serialize = "t")]
    Text,
    /// A private board, or a message about one, other than the board in words. No channel has such a message.
    #[strum(serialize = "p")]
    Private,
}

impl Surface {
    pub fn custom_id(self, view: &View, press: Press) -> CustomId {
        let is_private = view.kind.is_private() && self != Self::Text;
        CustomId::Game(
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

impl CustomId {
    /// Whether pressing this control answers a question with yes.
    pub fn consent(self) -> Consent {
        match self {
            Self::Game(_, Press::Confirm(_)) | Self::ConfirmDaily => Consent::Given,
            Self::KitKey(.., consent) => consent,
            _ => Consent::NotAsked,
        }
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
            ["par", game, choice, step] => Self::ParStep(
                GameId(number(game)?),
                ParChoice::named(choice)?,
                number(step)?,
            ),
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

            ["daily", date] => Self::PlayDaily(date.parse().ok()?),
            ["level", level] => Self::PlayLevel(Level::new(number(level)?)?),
            ["levels", menu] => Self::LevelMenu(number(menu)?),
            ["daily-together"] => Self::ConfirmDaily,
            ["anyway", code, minutes, seats, host_only, hints_off] => {
                let options = GameOptions {
                    limit: number(minutes).and_then(Minutes::new),
                    seats: number(seats).and_then(Seats::new),
                    host_only: number(host_only)?,
                    hints_off: number(hints_off)?,
                };
                Self::PlayAnyway(Puzzle::of_code(code)?, options)
            }
            ["course"] => Self::Course,
            ["today"] => Self::Today,
            ["progress"] => Self::Levels,
            ["top-menu", menu] => Self::LeaderboardMenu(number(menu)?),
            ["open-top", ref contest @ ..] => Self::Leaderboard(Contest::parse(contest)?),
            ["start"] => Self::StartTable,
            ["help"] => Self::HelpMenu,
            ["set-up"] => Self::SetUp,
            ["set-up-channel"] => Self::SetUpChannelMenu,
            ["set-up", channel] => Self::SetUpIn(ChannelId(number(channel)?)),
            ["zones", channel, menu] => {
                Self::TimeZoneMenu(ChannelId(number(channel)?), number(menu)?)
            }
            ["cancel"] => Self::Cancel,
            ["forget"] => Self::Forget,
            ["daily-alone"] => Self::KeepDailyPrivate,
            ["season", season] => Self::BeginSeason(number(season)?),
            ["unrank", user] => Self::Unrank(UserId(number(user)?)),
            _ => return None,
        })
    }
}

impl fmt::Display for CustomId {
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
            Self::ParStep(game, choice, step) => write!(f, "par:{game}:{}:{step}", choice.name()),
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

            Self::PlayDaily(date) => write!(f, "daily:{date}"),
            Self::PlayLevel(level) => write!(f, "level:{level}"),
            Self::LevelMenu(menu) => write!(f, "levels:{menu}"),
            Self::ConfirmDaily => write!(f, "daily-together"),
            Self::PlayAnyway(
                puzzle,
                GameOptions {
                    limit,
                    seats,
                    host_only,
                    hints_off,
                },
            ) => {
                let minutes = limit
                    .map(|limit| limit.get().to_string())
                    .unwrap_or_default();
                let seats = seats
                    .map(|seats| seats.get().to_string())
                    .unwrap_or_default();
                write!(
                    f,
                    "anyway:{}:{minutes}:{seats}:{host_only}:{hints_off}",
                    puzzle.code()
                )
            }
            Self::Course => write!(f, "course"),
            Self::Today => write!(f, "today"),
            Self::Levels => write!(f, "progress"),
            Self::LeaderboardMenu(menu) => write!(f, "top-menu:{menu}"),
            Self::Leaderboard(contest) => write!(f, "open-top:{contest}"),
            Self::StartTable => write!(f, "start"),
            Self::HelpMenu => write!(f, "help"),
            Self::SetUp => write!(f, "set-up"),
            Self::SetUpChannelMenu => write!(f, "set-up-channel"),
            Self::SetUpIn(channel) => write!(f, "set-up:{channel}"),
            Self::TimeZoneMenu(channel, menu) => write!(f, "zones:{channel}:{menu}"),
            Self::Cancel => write!(f, "cancel"),
            Self::Forget => write!(f, "forget"),
            Self::KeepDailyPrivate => write!(f, "daily-alone"),
            Self::BeginSeason(season) => write!(f, "season:{season}"),
            Self::Unrank(user) => write!(f, "unrank:{user}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_read_as_it_is_written() {
        let presses = "jump:4:1 jumps:0 pegs down undo redo rewind:3 hint-peg hint-jump join restart restart-confirmed \
                       end-confirmed review par confirm:par explore follow skip thinking \
                       end more send-puzzle send-solution leave text next table choose choose:english choose-figure starts:english:1 \
                       confirm:followkey join-confirmed table-confirmed log-confirmed jump-confirmed:4:1 share-peg share-jump share-solve share-review";
        let others = "1:a:7:8:9:join 1:log:7:1 1:step:7:12 1:par:7:tocentre:2 1:course 1:anyway:triangle-fzz00nd::2:true:false 1:top:any:week:0 1:top:english:all:3 \
                      1:t:7:8:9:undo 1:p:7:8:9:undo 1:daily:2027-01-04 \
                      1:results:2027-01-04 1:top:day:2027-01-04:1 1:show-top:streaks:0 1:show-stats:7 1:p:7:8:9:share 1:kitkey:english:plus:a4:confirmed \
                      1:top:stars:last_week:s2:0 1:open-top:levels:s1 1:top-menu:1 1:start 1:help 1:today 1:progress 1:set-up 1:set-up:7 1:zones:7:2 \
                      1:kitkey:triangle21:4:letter 1:daily-alone 1:daily-together 1:cancel 1:forget 1:season:2 1:unrank:80351110224678912";
        let presses = presses.split(' ').map(|press| format!("1:b:7:8:9:{press}"));
        for id in presses.chain(others.split(' ').map(String::from)) {
            assert_eq!(
                CustomId::parse(&id).map(|custom_id| custom_id.to_string()),
                Some(id)
            );
        }
    }

    #[test]
    fn anything_else_is_no_control() {
        for id in [
            "",
            "1",
            "1:daily",
            "2:cancel",
            "11:cancel",
            "1:b:7:8:9",
            "1:b:7:8:9:jump:400:1",
            "1:log:-1:0",
            "1:kitkey:triangle:16:a4",
        ] {
            assert_eq!(CustomId::parse(id), None, "{id}");
        }
    }
}
