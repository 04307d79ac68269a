//! The log of results, and who is credited with each.

use std::collections::BTreeMap;
use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::named_params;

use crate::game::{AttemptNumber, PlayerId};
use crate::ids::{GameId, ServerId, UserId};
use crate::puzzle::{Hole, Level, Position, notation};
use crate::puzzle::{Outcome, Stars};
use crate::store::columns::{Row, Stored, pegs};
use crate::store::games::OriginKind;
use crate::store::people::players::read_player;
use crate::store::{Db, GameRow, PlayerRow, Result, Season};

/// How a result's row says that its puzzle was solved. The index by daily repeats its first half.
macro_rules! solved {
    () => {
        "(pegs_left = 1 AND NOT missed_finish)"
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AttemptId {
    pub game: GameId,
    pub number: AttemptNumber,
}

/// One result, as it counts for one player.
#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub attempt: AttemptId,
    pub start: Position,
    pub pegs_left: u8,
    pub assisted: bool,
    pub stars: Stars,
    pub daily: Option<Date>,
}

/// A result in full, with one of the people credited, if there are any.
#[derive(Clone, Debug)]
pub struct LoggedResult {
    pub id: i64,
    pub season: u32,
    pub credit: Credit,
    pub moves: String,
    pub finish: Option<Hole>,
    pub origin: Option<OriginKind>,
    pub level: Option<Level>,
    /// How many jumps were taken back. Only a private board counts them.
    pub take_backs: Option<u32>,
    pub finished_at: Timestamp,
    pub person: Option<PlayerRow>,
}

/// Which results count.
#[derive(Clone, Debug, Default)]
pub struct Span {
    pub season: Season,
    /// When they were finished. With none, all the season's count.
    pub times: Option<Range<Timestamp>>,
}

/// The best stars of each level that has been solved.
pub type LevelRecords = BTreeMap<Level, Stars>;

#[derive(Clone, Copy, Debug)]
pub enum LevelSolver {
    /// One player, in this season.
    Player(PlayerId, Season),
    /// One person, in every server, and outside them.
    Person(UserId),
}

/// Whose solved dailies are meant.
#[derive(Clone, Copy, Debug)]
pub enum DailySolver {
    /// One player, in this season.
    Player(PlayerId, Season),
    Server(ServerId),
}

fn read_credit(row: &Row) -> Result<Credit> {
    let outcome = Outcome {
        is_solved: row.get("is_solved")?,
        assisted: row.get("assisted")?,
        at_par: row.get("at_par")?,
    };
    Ok(Credit {
        stars: Stars::of(outcome),
        daily: row.optional("daily")?,
        attempt: AttemptId {
            game: row.get("game_id")?,
            number: row.get("attempt")?,
        },
        start: row.start()?,
        pegs_left: row.get("pegs_left")?,
        assisted: outcome.assisted,
    })
}

impl Db {
    /// Logs the result of a game that has just run out of jumps, and returns its id.
    pub fn log_result(&self, stored: &GameRow, now: Timestamp) -> Result<i64> {
        let game = &stored.game;
        let start = game.setup.puzzle.start;
        let credited = game.attempt.credited();
        self.run(
            "INSERT INTO results (server_id, game_id, attempt, board, start_pegs, daily,
                pegs_left, assisted, moves, finished_at,
                                  is_original, take_backs, finish, missed_finish, origin, level, at_par)
             VALUES (:server, :game, :attempt, :board, :start_pegs, :daily,
                :pegs_left, :assisted, :moves, :finished_at,
                     :is_original, :take_backs, :finish, :missed_finish, :origin, :level, :at_par)",
            named_params! {
                ":server": stored.place.server(),
                ":game": stored.id,
                ":attempt": game.attempt.number,
                ":board": start.board(),
                ":start_pegs": pegs(start),
                ":daily": game.setup.daily.map(|daily| Stored(daily.date)),
                ":pegs_left": game.position().peg_count(),
                ":assisted": credited.iter().any(|&player| game.attempt.is_assisted(player)),
                ":moves": notation::record(game.attempt.jumps()),
                ":finished_at": Stored(now),
                ":is_original": game.kind().is_private(),
                ":finish": game.setup.puzzle.finish,
                ":missed_finish": game.position().peg_count() == 1 && !game.is_solved(),
                ":origin": OriginKind::of(game.setup.origin),
                ":level": game.setup.origin.level(),
                ":at_par": game.is_solved_at_par(),
                ":take_backs": game.scorecard.map(|card| card.take_backs),
            },
        )?;
        let result = self.connection.last_insert_rowid();
        if game.kind().is_private() {
            return Ok(result);
        }
        self.note_solved_day(result)?;
        for player in credited {
            // Someone who has been forgotten earns nothing.
            if stored.players.contains_key(&player) {
                self.credit(result, player, Some(game.attempt.is_assisted(player)))?;
            }
        }
        Ok(result)
    }

    /// Credits a player with a private board's result, in their server. Returns the copy's id.
    pub fn copy_result(
        &self,
        original: i64,
        server: Option<ServerId>,
        player: PlayerId,
    ) -> Result<i64> {
        let sql = "INSERT INTO results (server_id, game_id, attempt, board, start_pegs, daily, pegs_left, assisted, moves, finished_at, take_backs, finish, missed_finish, origin, level, at_par)
            SELECT ?, game_id, attempt, board, start_pegs, daily, pegs_left, assisted, moves, finished_at, take_backs,
                finish, missed_finish, origin, level, at_par
            FROM results WHERE id = ?";
        self.run(sql, (server, original))?;
        let copy = self.connection.last_insert_rowid();
        self.note_solved_day(copy)?;
        self.credit(copy, player, None)?;
        Ok(copy)
    }

    /// Counts the result toward its server's streak, if it solved a daily.
    fn note_solved_day(&self, result: i64) -> Result<()> {
        let sql = concat!(
            "INSERT OR IGNORE INTO solved_days SELECT server_id, daily FROM results
             WHERE id = ? AND server_id NOT NULL AND daily NOT NULL AND ",
            solved!()
        );
        self.run(sql, [result]).map(drop)
    }

    /// Credits a player with a result. With no `assisted`, the credit is assisted if the result is.
    fn credit(&self, result: i64, player: PlayerId, assisted: Option<bool>) -> Result<()> {
        let sql = "INSERT INTO credits (player_id, game_id, attempt, result_id, board, start_pegs, daily, pegs_left, assisted, finished_at,
                missed_finish, origin, level, at_par)
            SELECT ?, game_id, attempt, id, board, start_pegs, daily, pegs_left, ifnull(?, assisted), finished_at,
                missed_finish, origin, level, at_par
                   FROM results WHERE id = ?";
        self.run(sql, (player, assisted, result)).map(drop)
    }

    /// Visits a player's credits for standard puzzles, with those of one attempt next to each other.
    pub fn each_credit(
        &self,
        player: PlayerId,
        span: &Span,
        mut visit: impl FnMut(Credit),
    ) -> Result<()> {
        macro_rules! credits {
            ($index:literal, $condition:literal) => {
                concat!(
                    "SELECT game_id, attempt, board, start_pegs, daily, pegs_left, assisted, at_par, ", solved!(), " AS is_solved
                     FROM credits ", $index, " WHERE player_id = ? AND result_id > ? AND result_id <= ? AND origin IS NULL ",
                    $condition, " ORDER BY game_id, attempt"
                )
            };
        }
        let read = |row: &Row| read_credit(row).map(&mut visit);
        let (after, last) = (span.season.after_result, span.season.last_result);
        match &span.times {
            None => self.each(credits!("", ""), (player, after, last), read),
            Some(times) => {
                let sql = credits!(
                    "INDEXED BY credits_by_time",
                    "AND finished_at >= ? AND finished_at < ?"
                );
                self.each(
                    sql,
                    (player, after, last, Stored(times.start), Stored(times.end)),
                    read,
                )
            }
        }
    }

    pub fn level_records(&self, solver: LevelSolver) -> Result<LevelRecords> {
        let sql = concat!(
            "SELECT level, max(iif(assisted, 1, 2 + at_par)) AS stars
            FROM credits INDEXED BY credits_by_level
            WHERE player_id IN (SELECT ?1 UNION ALL SELECT id FROM players WHERE user_id = ?2)
                AND level IS NOT NULL AND result_id > ?3 AND result_id <= ?4 AND ",
            solved!(),
            " GROUP BY level"
        );
        let params = match solver {
            LevelSolver::Player(player, season) => {
                (Some(player), None, season.after_result, season.last_result)
            }
            LevelSolver::Person(user) => (None, Some(user), 0, i64::MAX),
        };
        let records = self.all(sql, params, |row| {
            Ok((row.get("level")?, row.get("stars")?))
        })?;
        Ok(records.into_iter().collect())
    }

    /// The latest date up to `last` whose daily was solved. It reads one row, however many there are.
    pub fn last_daily_solved(&self, solver: DailySolver, last: Date) -> Result<Option<Date>> {
        match solver {
            DailySolver::Player(player, season) => {
                let sql = concat!(
                    "SELECT daily FROM credits INDEXED BY credits_by_daily
                     WHERE player_id = ? AND daily <= ? AND result_id > ? AND result_id <= ? AND ",
                    solved!(),
                    " ORDER BY daily DESC LIMIT 1"
                );
                let params = (
                    player,
                    Stored(last),
                    season.after_result,
                    season.last_result,
                );
                self.first(sql, params, |row| row.stored("daily"))
            }
            DailySolver::Server(server) => {
                let sql = "SELECT daily FROM solved_days WHERE server_id = ? AND daily <= ?
                           ORDER BY daily DESC LIMIT 1";
                self.first(sql, (server, Stored(last)), |row| row.stored("daily"))
            }
        }
    }

    /// Visits all of a server's results, oldest first, once for each person credited.
    pub fn each_result(&self, server: ServerId, mut visit: impl FnMut(LoggedResult)) -> Result<()> {
        let sql = "SELECT r.id, r.game_id, r.attempt, r.board, r.start_pegs, r.daily, r.pegs_left,
                ifnull(c.assisted, r.assisted) AS assisted, r.at_par, r.moves, r.finish, r.origin, r.level, r.take_backs, r.finished_at,
                r.pegs_left = 1 AND NOT r.missed_finish AS is_solved, c.player_id, p.user_id, p.name,
                (SELECT ifnull(max(number), 1) FROM seasons s
                 WHERE s.server_id = ?1 AND after_result < r.id) AS season
            FROM results r
            LEFT JOIN credits c ON c.result_id = r.id
            LEFT JOIN players p ON p.id = c.player_id
            WHERE r.server_id = ?1 ORDER BY r.id";
        self.each(sql, [server], |row| {
            visit(LoggedResult {
                id: row.get("id")?,
                season: row.get("season")?,
                credit: read_credit(row)?,
                moves: row.get("moves")?,
                finish: row.get("finish")?,
                origin: row.get("origin")?,
                level: row.get("level")?,
                take_backs: row.get("take_backs")?,
                finished_at: row.stored("finished_at")?,
                person: read_player(row)?,
            });
            Ok(())
        })
    }
}
