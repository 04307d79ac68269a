//! A server's leaderboards. Each counts the current season, and leaves out whoever is unranked.

use std::cmp::Reverse;

use jiff::Timestamp;
use jiff::civil::Date;

use super::tally;
use super::tally::{Score, Tally};
use crate::game::BestFinish;
use crate::ids::ServerId;
use crate::puzzle::Board;
use crate::puzzle::Stars;
use crate::service::context::{Context, streaks};
use crate::service::{Caller, Day, Period, Person, Result, Service};
use crate::store::{self, DailySolver, LevelSolver, PlayerRow, Span};

/// Which results of the current season a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The board whose results count. `None` is all boards together.
    pub board: Option<Board>,
    pub period: Period,
}

/// A server's ranked players and their scores, the best first.
pub struct Leaderboard<S> {
    pub season: u32,
    pub standings: Vec<Standing<S>>,
    pub next_daily_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<S> {
    pub rank: usize,
    pub person: Person,
    pub score: S,
}

/// How many levels a player has solved. Higher is better, and the fields decide in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelScore {
    pub unassisted: usize,
    pub solved: usize,
}

impl Service {
    pub async fn leaderboard(&self, caller: &Caller, scope: Scope) -> Result<Leaderboard<Score>> {
        let server = caller.server()?;
        self.read_snapshot(&self.pools.reports, move |context| {
            context.by_puzzles(server, scope)
        })
        .await
    }

    pub async fn day_results(
        &self,
        caller: &Caller,
        day: Day,
    ) -> Result<(Date, Leaderboard<BestFinish>)> {
        let server = caller.server()?;
        let date = self.date_of(caller, day).await?;
        self.read_snapshot(&self.pools.reports, move |context| {
            Ok((date, context.by_day(server, date)?))
        })
        .await
    }

    pub async fn level_table(&self, caller: &Caller) -> Result<Leaderboard<LevelScore>> {
        let server = caller.server()?;
        self.read_snapshot(&self.pools.reports, move |context| {
            context.by_levels(server)
        })
        .await
    }

    /// The leaderboard of current streaks, whose scores are days.
    pub async fn streak_table(&self, caller: &Caller) -> Result<Leaderboard<u32>> {
        let server = caller.server()?;
        self.read_snapshot(&self.pools.reports, move |context| {
            context.by_streaks(server)
        })
        .await
    }
}

impl Context<'_> {
    fn by_puzzles(&self, server: ServerId, scope: Scope) -> store::Result<Leaderboard<Score>> {
        let span = Span {
            season: self.db.season(server)?,
            since: self
                .settings(Some(server))?
                .start_of(scope.period, self.now),
        };
        let mut scores = Vec::new();
        for player in self.db.ranked_players(server)? {
            let mut boards = tally::by_board(self.db, player.id, span)?;
            boards.retain(|&board, _| scope.board.is_none_or(|wanted| wanted == board));
            let score = boards.values().filter_map(Tally::score).reduce(Score::plus);
            scores.extend(score.map(|score| (player, score)));
        }
        self.rank(server, scores, |score| score.order())
    }

    pub fn by_day(&self, server: ServerId, date: Date) -> store::Result<Leaderboard<BestFinish>> {
        let entries = self.db.day_entries(server, date, self.db.season(server)?)?;
        self.rank(server, entries, |best| best.order())
    }

    fn by_streaks(&self, server: ServerId) -> store::Result<Leaderboard<u32>> {
        let season = self.db.season(server)?;
        let today = self.settings(Some(server))?.date_at(self.now);
        let mut scores = Vec::new();
        for player in self.db.ranked_players(server)? {
            let days = streaks::current(self.db, DailySolver::Player(player.id, season), today)?;
            scores.extend((days > 0).then_some((player, days)));
        }
        self.rank(server, scores, |&days| Reverse(days))
    }

    fn by_levels(&self, server: ServerId) -> store::Result<Leaderboard<LevelScore>> {
        let season = self.db.season(server)?;
        let mut scores = Vec::new();
        for player in self.db.ranked_players(server)? {
            let records = self
                .db
                .level_records(LevelSolver::Player(player.id, season))?;
            let score = LevelScore {
                unassisted: records
                    .values()
                    .filter(|&&stars| stars >= Stars::UNASSISTED)
                    .count(),
                solved: records.len(),
            };
            scores.extend((score.solved > 0).then_some((player, score)));
        }
        self.rank(server, scores, |&score| Reverse(score))
    }

    /// Makes a leaderboard of these scores.
    /// The lowest `order` is the best. Equals share a rank, and stand in the order of their names.
    fn rank<S: PartialEq, K: Ord>(
        &self,
        server: ServerId,
        mut scores: Vec<(PlayerRow, S)>,
        order: impl Fn(&S) -> K,
    ) -> store::Result<Leaderboard<S>> {
        scores.sort_by_cached_key(|(player, score)| {
            (order(score), player.name.to_lowercase(), player.user)
        });
        let mut standings: Vec<Standing<S>> = Vec::new();
        for (place, (player, score)) in (1..).zip(scores) {
            let equal = standings
                .last()
                .filter(|above| order(&above.score) == order(&score));
            standings.push(Standing {
                rank: equal.map_or(place, |equal| equal.rank),
                person: Person::of(player),
                score,
            });
        }
        Ok(Leaderboard {
            season: self.db.season(server)?.number,
            standings,
            next_daily_at: self.settings(Some(server))?.next_daily_at(self.now),
        })
    }
}
