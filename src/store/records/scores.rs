//! What each player's credits add up to, kept so that a leaderboard need not read them all.

use crate::game::PlayerId;
use crate::ids::ServerId;
use crate::store::columns::{Stored, only};
use crate::store::people::players::{PlayerRow, read_player};
use crate::store::{Db, Result};

/// A player's score for one season, as it is kept.
pub enum KeptScore {
    Json(String),
    /// The player has no result in that season.
    Nothing,
    Outdated,
}

/// A player whose kept scores lack some credits.
#[derive(Clone, Copy)]
pub struct Unscored {
    pub player: PlayerId,
    pub server: ServerId,
    /// The seasons before this one are as they were. An entry that improves can leave the last but one.
    pub from_season: u32,
    credits: i64,
}

impl Db {
    pub fn kept_scores(
        &self,
        server: ServerId,
        season: u32,
    ) -> Result<Vec<(PlayerRow, KeptScore)>> {
        let sql = "SELECT id AS player_id, user_id, name, unscored > 0 AS is_outdated, json
                   FROM players LEFT JOIN scores s ON s.player_id = id AND season = ? WHERE server_id = ? AND ranked";
        let scores = self.all(sql, (season, server), |row| {
            let kept = match (row.get("is_outdated")?, row.get("json")?) {
                (true, _) => KeptScore::Outdated,
                (false, Some(json)) => KeptScore::Json(json),
                (false, None) => KeptScore::Nothing,
            };
            Ok(read_player(row)?.map(|player| (player, kept)))
        })?;
        Ok(scores.into_iter().flatten().collect())
    }

    pub fn has_unscored(&self) -> Result<bool> {
        Ok(self.first(
            "SELECT EXISTS (SELECT 1 FROM players WHERE unscored > 0)",
            (),
            only,
        )? == Some(true))
    }

    pub fn unscored(&self, most: usize) -> Result<Vec<Unscored>> {
        let sql = "SELECT id, server_id, unscored,
                       (SELECT ifnull(max(season), 1) - 1 FROM scores WHERE player_id = id) AS from_season
                   FROM players WHERE unscored > 0 LIMIT ?";
        self.all(sql, [Stored(most)], |row| {
            Ok(Unscored {
                player: row.get("id")?,
                server: row.get("server_id")?,
                from_season: row.get("from_season")?,
                credits: row.get("unscored")?,
            })
        })
    }

    /// Keeps a player's scores by season. A credit that has come since they were worked out leaves them outdated.
    pub fn keep_scores(&self, of: Unscored, scores: &[(u32, String)]) -> Result<()> {
        for (season, json) in scores {
            let sql = "INSERT OR REPLACE INTO scores SELECT id, ?, ? FROM players WHERE id = ? AND user_id NOT NULL";
            self.run(sql, (season, json, of.player))?;
        }
        self.run(
            "UPDATE players SET unscored = unscored - ? WHERE id = ?",
            (of.credits, of.player),
        )
        .map(drop)
    }
}
