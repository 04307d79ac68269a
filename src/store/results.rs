//! The log of results, and who is credited with each.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::params;

use super::columns::{Columns, Stored, only, pegs};
use super::{Db, Person, Result, Saved, Season};
use crate::game::{AttemptNumber, GameId, PlayerId, ServerId};
use crate::puzzle::{Jump, Position};

/// How a result's row says that its puzzle was solved. The indexes by daily repeat it.
macro_rules! solved {
    () => {
        "pegs_left = 1"
    };
}

/// One result, as it counts for one player.
#[derive(Clone, Copy, Debug)]
pub struct Credit {
    pub attempt: (GameId, AttemptNumber),
    pub start: Position,
    pub pegs_left: u8,
    pub is_solved: bool,
    pub assisted: bool,
}

/// A result in full, with one of the people credited, unless all have been forgotten.
#[derive(Clone, Debug)]
pub struct LoggedResult {
    pub id: i64,
    pub season: u32,
    pub credit: Credit,
    pub daily: Option<Date>,
    pub moves: String,
    pub finished_at: Timestamp,
    pub person: Option<Person>,
}

/// Which results count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub season: Season,
    pub since: Timestamp,
}

fn read_credit(c: &mut Columns) -> Result<Credit> {
    Ok(Credit {
        attempt: (c.get()?, c.get()?),
        start: c.position()?,
        pegs_left: c.get()?,
        assisted: c.get()?,
        is_solved: c.get()?,
    })
}

impl Db {
    /// Logs the result of a game that has just run out of jumps.
    pub fn log_result(&self, saved: &Saved, assisted: bool, now: Timestamp) -> Result<()> {
        let (game, start) = (&saved.game, saved.game.setup.puzzle.start);
        self.run(
            "INSERT INTO results (server_id, game_id, attempt, board, start_pegs, daily, pegs_left, assisted, moves, finished_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                saved.place.server,
                saved.id,
                game.attempt.number,
                start.board(),
                pegs(start),
                game.setup.daily.map(|daily| Stored(daily.date)),
                game.position().peg_count(),
                assisted,
                game.attempt.jumps().map(Jump::short).collect::<Vec<_>>().join(", "),
                Stored(now)
            ],
        )?;
        let result = self.0.last_insert_rowid();
        for player in game
            .attempt
            .credited()
            .into_iter()
            .filter(|player| saved.people.contains_key(player))
        {
            self.run(
                "INSERT INTO credits SELECT ?, game_id, attempt, id, board, start_pegs, daily, pegs_left, assisted, finished_at
                 FROM results WHERE id = ?",
                (player, result),
            )?;
        }
        Ok(())
    }

    pub fn last_result_was_assisted(&self, game: GameId) -> Result<bool> {
        let sql = "SELECT assisted FROM results WHERE game_id = ? ORDER BY id DESC LIMIT 1";
        Ok(self.first(sql, [game], only)?.unwrap_or_default())
    }

    /// A player's credits, with those of one attempt next to each other.
    pub fn each_credit(
        &self,
        player: PlayerId,
        span: Span,
        mut visit: impl FnMut(Credit),
    ) -> Result<()> {
        let sql = concat!(
            "SELECT game_id, attempt, board, start_pegs, pegs_left, assisted, ",
            solved!(),
            " FROM credits
            WHERE player_id = ? AND result_id > ? AND finished_at >= ? ORDER BY game_id, attempt"
        );
        self.each(
            sql,
            (player, span.season.after_result, Stored(span.since)),
            |row| read_credit(&mut Columns::of(row)).map(&mut visit),
        )
    }

    /// The dates whose daily a player has solved, the latest first.
    pub fn dailies_solved_by(&self, player: PlayerId) -> Result<Vec<Date>> {
        let sql = concat!(
            "SELECT DISTINCT daily FROM credits INDEXED BY credits_by_daily
            WHERE player_id = ? AND daily IS NOT NULL AND ",
            solved!(),
            " ORDER BY daily DESC"
        );
        self.all(sql, [player], |row| Columns::of(row).stored())
    }

    /// The same for a whole server.
    pub fn dailies_solved_in(&self, server: ServerId) -> Result<Vec<Date>> {
        let sql = concat!(
            "SELECT DISTINCT daily FROM results INDEXED BY results_by_daily
            WHERE server_id = ? AND daily IS NOT NULL AND ",
            solved!(),
            " ORDER BY daily DESC"
        );
        self.all(sql, [server], |row| Columns::of(row).stored())
    }

    /// All of a server's results, oldest first, once for each person credited.
    pub fn each_result(&self, server: ServerId, mut visit: impl FnMut(LoggedResult)) -> Result<()> {
        let sql = concat!("SELECT r.id,
                (SELECT ifnull(max(number), 1) FROM seasons s WHERE s.server_id = ?1 AND after_result < r.id),
                r.game_id, r.attempt, r.board, r.start_pegs, r.pegs_left, r.assisted, ", solved!(), ",
                r.daily, r.moves, r.finished_at, p.user_id, p.name
            FROM results r LEFT JOIN credits c ON c.result_id = r.id LEFT JOIN players p ON p.id = c.player_id
            WHERE r.server_id = ?1 ORDER BY r.id");
        self.each(sql, [server], |row| {
            let mut c = Columns::of(row);
            visit(LoggedResult {
                id: c.get()?,
                season: c.get()?,
                credit: read_credit(&mut c)?,
                daily: c.optional()?,
                moves: c.get()?,
                finished_at: c.stored()?,
                person: Option::zip(c.get()?, c.get()?).map(|(user, name)| Person { user, name }),
            });
            Ok(())
        })
    }
}
