//! Stats, rankings, and being forgotten.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::request::Request;
use super::tally::{self, Tally};
use super::{Caller, Period, Problem, Result, Service, calendar, timers};
use crate::game::UserId;
use crate::puzzle::Board;
use crate::store::{Person, Span};

#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Only those that have been played.
    pub boards: BTreeMap<Board, Tally>,
    /// In days.
    pub streak: u32,
    pub server_streak: Option<u32>,
}

pub struct Leaderboard {
    pub season: u32,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rank: usize,
    pub person: Person,
    pub unassisted_puzzles: usize,
    pub puzzles: usize,
    pub wins: u32,
    pub fewest_pegs: u8,
}

impl Service {
    /// Of all seasons, in the caller's server alone.
    pub async fn stats(&self, caller: &Caller, user: UserId) -> Result<Stats> {
        // What someone plays in their direct messages is theirs to see.
        if user != caller.person.user {
            caller.server()?;
        }
        self.report(
            caller,
            move |&Request {
                      db,
                      now,
                      ref caller,
                  }| {
                let (server, mut stats) = (caller.place.server, Stats::default());
                let today = db.settings(server)?.date_at(now);
                if let Some(player) = db.find_player(server, user)? {
                    let add = |game: crate::store::Credit| {
                        stats
                            .boards
                            .entry(game.puzzle.start.board())
                            .or_default()
                            .add(game)
                    };
                    tally::each_game(db, player, Span::default(), add)?;
                    stats.streak = calendar::streak(&db.dailies_solved_by(player)?, today);
                }
                if let Some(server) = server {
                    stats.server_streak =
                        Some(calendar::streak(&db.dailies_solved_in(server)?, today));
                }
                Ok(stats)
            },
        )
        .await
    }

    /// Of the current season, on one board or on all together.
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        board: Option<Board>,
        period: Period,
    ) -> Result<Leaderboard> {
        let server = caller.server()?;
        self.report(caller, move |&Request { db, now, .. }| {
            let span = Span {
                season: db.season(server)?,
                since: db.settings(Some(server))?.start_of(period, now),
            };
            let mut scored = Vec::new();
            for (player, person) in db.ranked_players(server)? {
                let mut tally = Tally::default();
                tally::each_game(db, player, span, |game| {
                    if board.is_none_or(|board| board == game.puzzle.start.board()) {
                        tally.add(game);
                    }
                })?;
                scored.extend(
                    tally
                        .fewest_pegs()
                        .map(|fewest| (tally.score(), fewest, person)),
                );
            }
            scored.sort_by_cached_key(|(score, _, person)| {
                (Reverse(*score), person.name.to_lowercase(), person.user)
            });

            let mut standings = Vec::new();
            for equals in scored.chunk_by(|a, b| a.0 == b.0) {
                let rank = standings.len() + 1;
                standings.extend(equals.iter().map(
                    |&((unassisted_puzzles, puzzles, wins, _), fewest_pegs, ref person)| Standing {
                        rank,
                        person: person.clone(),
                        unassisted_puzzles,
                        puzzles,
                        wins,
                        fewest_pegs,
                    },
                ));
            }
            Ok(Leaderboard {
                season: span.season.number,
                standings,
            })
        })
        .await
    }

    /// Takes the caller out of every game, and erases their id and name everywhere.
    pub async fn forget(&self, caller: &Caller) -> Result<()> {
        self.change(
            caller,
            |&Request {
                 db,
                 now,
                 ref caller,
             }| {
                for crate::store::Membership { game: id, player } in
                    db.open_games_of(caller.person.user)?
                {
                    let saved = db.game(id)?.ok_or(Problem::NoGame)?;
                    let game = saved.game.without(player, now);
                    db.save_game(saved, game)?;
                    timers::redraw(db, id, now)?;
                }
                Ok(db.forget(caller.person.user)?)
            },
        )
        .await?;
        // If a reader is in the way, the log's old pages are overwritten soon enough.
        let _ = self.checkpoint().await;
        Ok(())
    }
}
