//! The dailies' stars, added up.

use std::cmp::Reverse;
use std::ops::Range;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::seasons::Season;
use crate::game::PlayerId;
use crate::ids::ServerId;
use crate::store::columns::{Row, Stored};
use crate::store::people::players::{PlayerRow, read_player};
use crate::store::{Db, Result};

/// The stars and take-backs of a player's entries together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StarScore {
    pub stars: u32,
    pub take_backs: u32,
}

impl StarScore {
    /// What scores are ranked by. Less is better.
    pub fn order(self) -> impl Ord + use<> {
        (Reverse(self.stars), self.take_backs)
    }
}

fn read_score(row: &Row) -> Result<StarScore> {
    Ok(StarScore {
        stars: row.get("stars")?,
        take_backs: row.get("take_backs")?,
    })
}

impl Db {
    /// The score of each ranked player who has an entry for one of these dates.
    pub fn star_scores(
        &self,
        server: ServerId,
        dates: Range<Date>,
        season: Season,
    ) -> Result<Vec<(PlayerRow, StarScore)>> {
        let sql = "SELECT player_id, user_id, name, stars, take_backs
                   FROM (SELECT player_id, sum(stars) AS stars, sum(take_backs) AS take_backs
                         FROM entries INDEXED BY entries_by_date
                         WHERE server_id = ? AND daily >= ? AND daily < ? AND best_result > ? AND best_result <= ?
                         GROUP BY player_id)
                   CROSS JOIN players ON id = player_id WHERE ranked";
        let params = (
            server,
            Stored(dates.start),
            Stored(dates.end),
            season.after_result,
            season.last_result,
        );
        let scores = self.all(sql, params, |row| {
            Ok(read_player(row)?.zip(Some(read_score(row)?)))
        })?;
        Ok(scores.into_iter().flatten().collect())
    }

    pub fn season_stars(&self, player: PlayerId, season: Season) -> Result<Option<StarScore>> {
        let sql = "SELECT sum(stars) AS stars, sum(take_backs) AS take_backs FROM entries
                   WHERE player_id = ? AND best_result > ? AND best_result <= ? HAVING count(*) > 0";
        self.first(
            sql,
            (player, season.after_result, season.last_result),
            read_score,
        )
    }

    /// The stars of all a server's ranked players together, for each date before `end`.
    pub fn stars_by_date(&self, server: ServerId, end: Date) -> Result<Vec<(Date, u32)>> {
        let sql = "SELECT daily, sum(stars) AS stars FROM entries
                   WHERE server_id = ?1 AND daily < ?2
                       AND player_id NOT IN (SELECT id FROM players WHERE server_id = ?1 AND NOT ranked)
                   GROUP BY daily";
        self.all(sql, (server, Stored(end)), |row| {
            Ok((row.stored("daily")?, row.get("stars")?))
        })
    }

    /// The first date from this one on for which anyone in the server has earned a star.
    pub fn first_starred_date(&self, server: ServerId, from: Date) -> Result<Option<Date>> {
        let sql = "SELECT daily FROM entries WHERE server_id = ? AND daily >= ? AND stars > 0 ORDER BY daily LIMIT 1";
        self.first(sql, (server, Stored(from)), |row| row.stored("daily"))
    }
}
