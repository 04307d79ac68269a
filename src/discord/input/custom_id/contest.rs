//! Which leaderboard is meant, and how a control says so.

use std::fmt;

use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use super::press::number;
use crate::puzzle::{Board, Named};
use crate::service::{Period, Scope};

const EVERY_BOARD: &str = "any";

/// The choices of the leaderboard's `by`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum RankBy {
    Puzzles,
    Stars,
    Today,
    Streaks,
    Levels,
}

/// One leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub by: RankBy,
    pub scope: Scope,
    /// The date of a day's results. With none they are today's.
    pub date: Option<Date>,
}

impl RankBy {
    pub fn has_periods(self) -> bool {
        matches!(self, Self::Puzzles | Self::Stars)
    }
}

impl Contest {
    /// The leaderboard with as much of this scope as it can have.
    pub fn new(by: RankBy, scope: Scope) -> Self {
        let scope = Scope {
            board: scope.board.filter(|_| by == RankBy::Puzzles),
            period: if by.has_periods() {
                scope.period
            } else {
                Period::All
            },
            season: scope.season,
        };
        Self {
            by,
            scope,
            date: None,
        }
    }

    pub fn of_day(date: Date) -> Self {
        Self {
            date: Some(date),
            ..Self::new(RankBy::Today, Scope::default())
        }
    }

    pub fn parse(parts: &[&str]) -> Option<Self> {
        let season = parts.last()?.strip_prefix('s').and_then(number);
        let mut scope = Scope {
            season,
            ..Scope::default()
        };
        let mut date = None;
        let by = match parts[..parts.len() - usize::from(season.is_some())] {
            ["streaks"] => RankBy::Streaks,
            ["levels"] => RankBy::Levels,
            ["day"] => RankBy::Today,
            ["day", day] => {
                date = Some(day.parse().ok()?);
                RankBy::Today
            }
            [table, period] => {
                scope.period = Period::named(period)?;
                match table {
                    "stars" => RankBy::Stars,
                    EVERY_BOARD => RankBy::Puzzles,
                    board => {
                        scope.board = Some(Board::named(board)?);
                        RankBy::Puzzles
                    }
                }
            }
            _ => return None,
        };
        Some(Self { by, scope, date })
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Scope {
            board,
            period,
            season,
        } = self.scope;
        match (self.by, self.date) {
            (RankBy::Streaks, _) => write!(f, "streaks"),
            (RankBy::Levels, _) => write!(f, "levels"),
            (RankBy::Today, None) => write!(f, "day"),
            (RankBy::Today, Some(date)) => write!(f, "day:{date}"),
            (RankBy::Stars, _) => write!(f, "stars:{}", period.name()),
            (RankBy::Puzzles, _) => write!(
                f,
                "{}:{}",
                board.map_or(EVERY_BOARD, Board::name),
                period.name()
            ),
        }?;
        season.map_or(Ok(()), |season| write!(f, ":s{season}"))
    }
}
