//! A server's leaderboards. Each counts one season, and leaves out whoever is unranked.

use std::cmp::Reverse;
use std::ops::Range;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use ring::digest::{SHA256, digest};

use super::scores::LevelScore;
use super::tally::{self, Score, Tally};
use crate::game::BestFinish;
use crate::ids::{ServerId, UserId};
use crate::puzzle::{Board, Named};
use crate::service::context::{Context, Day, streaks};
use crate::service::days::{Period, latest_date_anywhere};
use crate::service::{Caller, Person, Problem, Result, Service};
use crate::store::{self, DailySolver, PlayerRow, Season, Span, StarScore};

/// Which results a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// The board whose results count. `None` is all boards together.
    pub board: Option<Board>,
    pub period: Period,
    /// The season's number. `None` is the current one.
    pub season: Option<u32>,
}

/// A server's ranked players and their scores, the best first.
pub struct Leaderboard<S> {
    pub season: u32,
    pub current_season: u32,
    pub standings: Vec<Standing<S>>,
    pub next_daily_at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<S> {
    pub rank: usize,
    pub person: Person,
    pub score: S,
}

impl Service {
    pub async fn leaderboard(&self, caller: &Caller, scope: Scope) -> Result<Leaderboard<Score>> {
        self.rank(caller, scope, move |context, server, season| {
            context.by_puzzles(server, season, scope)
        })
        .await
    }

    pub async fn star_table(
        &self,
        caller: &Caller,
        scope: Scope,
    ) -> Result<Leaderboard<StarScore>> {
        self.rank(caller, scope, move |context, server, season| {
            let today = context.settings(Some(server))?.date_at(context.now);
            // A period that is over reads as its podium did, whatever season has begun since.
            let is_past = matches!(scope.period, Period::LastWeek | Period::LastMonth);
            let season = if is_past && scope.season.is_none() {
                Season::default()
            } else {
                season
            };
            context.by_stars(server, season, scope.period.dates(today))
        })
        .await
    }

    pub async fn day_results(
        &self,
        caller: &Caller,
        day: Day,
        scope: Scope,
    ) -> Result<(Date, Leaderboard<BestFinish>)> {
        caller.server()?;
        let date = self.date_of(caller, day).await?;
        let table = self.rank(caller, scope, move |context, server, season| {
            context.by_day(server, season, date)
        });
        Ok((date, table.await?))
    }

    pub async fn level_table(
        &self,
        caller: &Caller,
        scope: Scope,
    ) -> Result<Leaderboard<LevelScore>> {
        self.rank(caller, scope, |context, server, season| {
            let scores = context.season_scores(server, season, |scores| scores.levels)?;
            Ok(standings(scores, Lot::Season(season.number), |score| {
                score.order()
            }))
        })
        .await
    }

    /// The leaderboard of current streaks, whose scores are days. In an earlier season they are as it left them.
    pub async fn streak_table(&self, caller: &Caller, scope: Scope) -> Result<Leaderboard<u32>> {
        self.rank(caller, scope, |context, server, season| {
            context.by_streaks(server, season)
        })
        .await
    }

    async fn rank<S: Send + 'static>(
        &self,
        caller: &Caller,
        scope: Scope,
        standings: impl FnOnce(&Context, ServerId, Season) -> store::Result<Vec<Standing<S>>>
        + Send
        + 'static,
    ) -> Result<Leaderboard<S>> {
        let server = caller.server()?;
        self.read_snapshot(&self.pools.reports, move |context| {
            let seasons = context.db.seasons(server)?;
            let current_season = seasons.last().map_or(1, |season| season.number);
            let asked = scope.season.unwrap_or(current_season);
            let Some(&season) = seasons.iter().find(|season| season.number == asked) else {
                return Ok(Err(Problem::NoSuchSeason {
                    asked,
                    current: current_season,
                }));
            };
            Ok(Ok(Leaderboard {
                season: asked,
                current_season,
                standings: standings(context, server, season)?,
                next_daily_at: context.settings(Some(server))?.next_daily_at(context.now),
            }))
        })
        .await?
    }
}

impl Context<'_> {
    fn by_puzzles(
        &self,
        server: ServerId,
        season: Season,
        scope: Scope,
    ) -> store::Result<Vec<Standing<Score>>> {
        let settings = self.settings(Some(server))?;
        let counts = |board: &str| scope.board.is_none_or(|wanted| wanted.name() == board);
        let Some(dates) = scope.period.dates(settings.date_at(self.now)) else {
            let scores = self.season_scores(server, season, |scores| {
                let counted = scores.boards.into_iter().filter(|(board, _)| counts(board));
                counted.map(|(_, score)| score).reduce(Score::plus)
            })?;
            return Ok(standings(scores, Lot::Season(season.number), |score| {
                score.order()
            }));
        };
        let span = Span {
            season,
            times: Some(settings.moment(dates.start, 0)..settings.moment(dates.end, 0)),
        };
        let mut scores = Vec::new();
        for player in self.db.ranked_players(server)? {
            let mut tallies = tally::by_board(self.db, player.id, &span)?;
            tallies.retain(|board, _| counts(board.name()));
            let score = tallies
                .values()
                .filter_map(Tally::score)
                .reduce(Score::plus);
            scores.extend(score.map(|score| (player, score)));
        }
        Ok(standings(scores, Lot::Date(dates.start), |score| {
            score.order()
        }))
    }

    /// Ranks by the stars of the dailies of these dates, or of the whole season.
    pub fn by_stars(
        &self,
        server: ServerId,
        season: Season,
        dates: Option<Range<Date>>,
    ) -> store::Result<Vec<Standing<StarScore>>> {
        let lot = dates
            .as_ref()
            .map_or(Lot::Season(season.number), |dates| Lot::Date(dates.start));
        let scores = match dates {
            Some(dates) => self.db.star_scores(server, dates, season)?,
            None => self.season_scores(server, season, |scores| scores.stars)?,
        };
        Ok(standings(scores, lot, |score| score.order()))
    }

    pub fn by_day(
        &self,
        server: ServerId,
        season: Season,
        date: Date,
    ) -> store::Result<Vec<Standing<BestFinish>>> {
        Ok(standings(
            self.db.day_entries(server, date, season)?,
            Lot::Date(date),
            |best| best.order(),
        ))
    }

    fn by_streaks(&self, server: ServerId, season: Season) -> store::Result<Vec<Standing<u32>>> {
        let today = self
            .settings(Some(server))?
            .date_at(season.ended_at.unwrap_or(self.now));
        let mut scores = Vec::new();
        for (player, last) in self.season_scores(server, season, |scores| scores.streak)? {
            let days = match last.until() {
                // That one was solved under a wrong clock.
                date if date > latest_date_anywhere(today) => {
                    streaks::current(self.db, DailySolver::Player(player.id, season), today)?
                }
                date if date >= today - 1.day() => last.days,
                _ => 0,
            };
            scores.extend((days > 0).then_some((player, days)));
        }
        Ok(standings(scores, Lot::Season(season.number), |&days| {
            Reverse(days)
        }))
    }
}

/// What the order of equals is drawn from, so that no name is always first.
#[derive(Clone, Copy)]
enum Lot {
    Date(Date),
    Season(u32),
}

impl Lot {
    fn ticket(self, user: UserId) -> Vec<u8> {
        let text = match self {
            Self::Date(date) => format!("{date} {user}"),
            Self::Season(number) => format!("{number} {user}"),
        };
        digest(&SHA256, text.as_bytes()).as_ref().into()
    }
}

/// Ranks these scores, the lowest `order` first. Equals share a rank, and stand in the order of the lot.
fn standings<S, K: Ord>(
    mut scores: Vec<(PlayerRow, S)>,
    lot: Lot,
    order: impl Fn(&S) -> K,
) -> Vec<Standing<S>> {
    scores.sort_by_cached_key(|(player, score)| (order(score), lot.ticket(player.user)));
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
    standings
}
