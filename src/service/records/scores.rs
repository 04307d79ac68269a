//! Each player's scores for a whole season. They are worked out in the background after a result, and kept.
//!
//! A leaderboard works out those that are not kept yet, so it is never behind.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::tally::{self, Score};
use crate::game::PlayerId;
use crate::ids::ServerId;
use crate::puzzle::{Named, Stars};
use crate::service::context::{Context, streaks};
use crate::service::{Result, Service};
use crate::store::{self, DailySolver, KeptScore, LevelSolver, PlayerRow, Season, Span, StarScore};

/// How many players are scored in one go, which an export may have to wait for.
const PLAYERS_A_STEP: usize = 50;

#[derive(Serialize, Deserialize)]
pub(super) struct SeasonScores {
    /// The score by puzzles on each board, by the board's name.
    pub boards: BTreeMap<String, Score>,
    pub stars: Option<StarScore>,
    pub levels: Option<LevelScore>,
    pub streak: Option<Streak>,
}

/// How many levels a player has solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelScore {
    pub unassisted: usize,
    pub solved: usize,
    pub stars: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Streak {
    pub days: u32,
    /// The year, month and day of its last daily.
    until: (i16, i8, i8),
}

impl LevelScore {
    /// What scores are ranked by. Less is better.
    pub(super) fn order(self) -> impl Ord + use<> {
        Reverse((self.unassisted, self.solved, self.stars))
    }
}

impl Streak {
    pub fn until(self) -> Date {
        let (year, month, day) = self.until;
        Date::new(year, month, day).unwrap_or(Date::MAX)
    }
}

impl Service {
    /// Brings some players' kept scores up to date. Says whether there may be more to do.
    pub(in crate::service) async fn score_some(&self) -> Result<bool> {
        if !self.read(|context| Ok(context.db.has_unscored()?)).await? {
            return Ok(false);
        }
        let scored = self.read_snapshot(&self.pools.exports, |context| {
            let mut scored = Vec::new();
            for unscored in context.db.unscored(PLAYERS_A_STEP)? {
                let mut scores = Vec::new();
                for season in context
                    .db
                    .seasons(unscored.server)?
                    .into_iter()
                    .filter(|season| season.number >= unscored.from_season)
                {
                    let json =
                        serde_json::to_string(&context.score_season(unscored.player, season)?);
                    scores.push((
                        season.number,
                        json.expect("scores have only strings for keys"),
                    ));
                }
                scored.push((unscored, scores));
            }
            Ok(scored)
        });
        let scored = scored.await?;
        let is_full = scored.len() == PLAYERS_A_STEP;
        self.commit(move |context| {
            scored
                .iter()
                .try_for_each(|(of, scores)| context.db.keep_scores(*of, scores))
        })
        .await?;
        Ok(is_full)
    }
}

impl Context<'_> {
    /// One part of each ranked player's scores, for those who have that part.
    pub(super) fn season_scores<S>(
        &self,
        server: ServerId,
        season: Season,
        part: impl Fn(SeasonScores) -> Option<S>,
    ) -> store::Result<Vec<(PlayerRow, S)>> {
        let mut parts = Vec::new();
        for (player, kept) in self.db.kept_scores(server, season.number)? {
            let scores = match kept {
                KeptScore::Nothing => continue,
                // What another release has kept may not be readable, and is then worked out again.
                KeptScore::Json(json) if let Ok(scores) = serde_json::from_str(&json) => scores,
                KeptScore::Json(_) | KeptScore::Outdated => self.score_season(player.id, season)?,
            };
            parts.extend(part(scores).map(|score| (player, score)));
        }
        Ok(parts)
    }

    fn score_season(&self, player: PlayerId, season: Season) -> store::Result<SeasonScores> {
        let tallies = tally::by_board(
            self.db,
            player,
            &Span {
                season,
                times: None,
            },
        )?;
        let levels = self.db.level_records(LevelSolver::Player(player, season))?;
        let streak = streaks::last(self.db, DailySolver::Player(player, season))?;
        Ok(SeasonScores {
            boards: tallies
                .iter()
                .filter_map(|(board, tally)| Some((board.name().into(), tally.score()?)))
                .collect(),
            stars: self.db.season_stars(player, season)?,
            levels: (!levels.is_empty()).then(|| LevelScore {
                unassisted: levels
                    .values()
                    .filter(|&&stars| stars >= Stars::UNASSISTED)
                    .count(),
                solved: levels.len(),
                stars: Stars::total(levels.values().copied()),
            }),
            streak: streak.map(|(date, days)| Streak {
                days,
                until: (date.year(), date.month(), date.day()),
            }),
        })
    }
}
