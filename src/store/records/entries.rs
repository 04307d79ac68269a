//! A private daily, as it counts in each server where it was opened.

use jiff::civil::Date;
use strum::{IntoStaticStr, VariantArray};

use crate::game::{BestFinish, PlayerId, Scorecard};
use crate::ids::{GameId, ServerId, UserId};
use crate::store::columns::{Row, Stored, named_column, only};
use crate::store::people::players::read_player;
use crate::store::{Db, PlayerRow, Result, Season};

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub player: PlayerId,
    pub server: Option<ServerId>,
    pub date: Date,
    pub best: Option<BestFinish>,
    game: GameId,
    /// The game's results up to this id have been copied.
    copied_to: i64,
}

/// How someone has come to know a daily before their own go at it.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Trace {
    Together,
    /// The person played the daily alone, and was then forgotten.
    Forgotten,
}

fn read_finish(row: &Row) -> Result<Option<BestFinish>> {
    let Some(pegs_left) = row.get("pegs_left")? else {
        return Ok(None);
    };
    Ok(Some(BestFinish {
        pegs_left,
        stars: row.get("stars")?,
        take_backs: row.get("take_backs")?,
        assisted: row.get("assisted")?,
    }))
}

fn read_entry(row: &Row) -> Result<Entry> {
    Ok(Entry {
        player: row.get("player_id")?,
        server: row.get("server_id")?,
        date: row.stored("daily")?,
        best: read_finish(row)?,
        game: row.get("game_id")?,
        copied_to: row.get("result_id")?,
    })
}

named_column!(Trace);

impl Db {
    pub fn add_entry(&self, player: PlayerId, date: Date, game: GameId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO entries (player_id, daily, server_id, game_id)
                   SELECT id, ?, server_id, ? FROM players WHERE id = ?";
        self.run(sql, (Stored(date), game, player)).map(drop)
    }

    /// Notes where in the world a guest has made an entry, and how many dates they had leapt over by moving there.
    pub fn locate_entry(
        &self,
        player: PlayerId,
        date: Date,
        utc_offset: i32,
        days_skipped: i32,
    ) -> Result<()> {
        let sql =
            "UPDATE entries SET utc_offset = ?, days_skipped = ? WHERE player_id = ? AND daily = ?";
        self.run(sql, (utc_offset, days_skipped, player, Stored(date)))
            .map(drop)
    }

    pub fn days_skipped(&self, player: PlayerId, date: Date) -> Result<i32> {
        let sql = "SELECT days_skipped FROM entries WHERE player_id = ? AND daily = ?";
        Ok(self.first(sql, (player, Stored(date)), only)?.unwrap_or(0))
    }

    /// The offset from UTC, in minutes, at which a guest made the last entry that they solved.
    pub fn last_utc_offset(&self, player: PlayerId) -> Result<Option<i32>> {
        let sql = "SELECT utc_offset FROM entries WHERE player_id = ? AND stars > 0 ORDER BY daily DESC LIMIT 1";
        Ok(self.first(sql, [player], only)?.flatten())
    }

    pub fn entries_of(&self, game: GameId) -> Result<Vec<Entry>> {
        self.all(
            "SELECT * FROM entries WHERE game_id = ?",
            [game],
            read_entry,
        )
    }

    /// Brings an entry into line with its game, and credits the results that it does not have yet.
    pub fn update_entry(&self, entry: Entry, card: Scorecard) -> Result<()> {
        let sql = "SELECT id FROM results WHERE game_id = ? AND is_original AND id > ? ORDER BY id";
        let mut copied_to = entry.copied_to;
        for original in self.all(sql, (entry.game, copied_to), only)? {
            copied_to = self.copy_result(original, entry.server, entry.player)?;
        }
        let sql = "UPDATE entries SET result_id = ? WHERE player_id = ? AND daily = ?";
        self.run(sql, (copied_to, entry.player, Stored(entry.date)))?;
        let Some(best) = card.best.filter(|&best| Some(best) != entry.best) else {
            return Ok(());
        };
        let sql = "UPDATE entries SET pegs_left = ?, stars = ?, take_backs = ?, assisted = ?, best_result = result_id
                   WHERE player_id = ? AND daily = ?";
        let params = (
            best.pegs_left,
            best.stars,
            best.take_backs,
            best.assisted,
            entry.player,
            Stored(entry.date),
        );
        self.run(sql, params).map(drop)
    }

    /// The finished entries of the server's ranked players for one date, in this season.
    pub fn day_entries(
        &self,
        server: ServerId,
        date: Date,
        season: Season,
    ) -> Result<Vec<(PlayerRow, BestFinish)>> {
        let sql = "SELECT player_id, user_id, name, pegs_left, assisted, take_backs, stars
                   FROM entries e CROSS JOIN players p ON p.id = player_id
                   WHERE e.server_id = ? AND daily = ? AND best_result > ? AND best_result <= ? AND ranked";
        let entries = self.all(
            sql,
            (
                server,
                Stored(date),
                season.after_result,
                season.last_result,
            ),
            |row| Ok(read_player(row)?.zip(read_finish(row)?)),
        )?;
        Ok(entries.into_iter().flatten().collect())
    }

    pub fn add_trace(&self, user: UserId, date: Date, trace: Trace) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO daily_traces VALUES (?, ?, ?)";
        self.run(sql, (Stored(date), self.user_hash(user)?, trace))
            .map(drop)
    }

    pub fn has_trace(&self, user: UserId, date: Date, trace: Trace) -> Result<bool> {
        let sql = "SELECT 1 FROM daily_traces WHERE daily = ? AND user_hash = ? AND kind = ?";
        let params = (Stored(date), self.user_hash(user)?, trace);
        Ok(self.first(sql, params, |_| Ok(()))?.is_some())
    }

    pub fn prune_traces(&self, before: Date) -> Result<()> {
        self.run("DELETE FROM daily_traces WHERE daily < ?", [Stored(before)])
            .map(drop)
    }
}
