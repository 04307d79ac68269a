//! Erasing people, games and servers.
//!
//! Being forgotten must be no way round a removal, an unranking, a mark or today's one attempt.
//! Those stay under a keyed hash of the person's id, which is tied to no name, game played or result.

use jiff::Timestamp;
use ring::hmac;

use crate::game::PlayerId;
use crate::ids::{GameId, ServerId, TableId, UserId};
use crate::store::columns::{Stored, only};
use crate::store::outages::is_heard;
use crate::store::{Db, Error, Result};

/// How many results or entries one step erases, which keeps it to a few milliseconds.
const RESULTS_A_STEP: usize = 50;
const GAMES_A_STEP: usize = 10;
const PLAYERS_A_STEP: usize = 50;
const OPENINGS_A_STEP: usize = 200;

impl Db {
    pub(in crate::store) fn user_hash(&self, user: UserId) -> Result<Vec<u8>> {
        let key = match self.hash_key.get() {
            Some(key) => key,
            None => {
                let stored: Option<Vec<u8>> =
                    self.first("SELECT hash_key FROM installation", (), only)?;
                let stored = stored.ok_or(Error::Invalid("hash key"))?;
                self.hash_key
                    .get_or_init(|| hmac::Key::new(hmac::HMAC_SHA256, &stored))
            }
        };
        Ok(hmac::sign(key, &user.0.to_be_bytes()).as_ref().to_vec())
    }

    /// Erases a person everywhere. What is theirs alone goes, and a game that they shared keeps a nameless player.
    ///
    /// A channel's open game stays in any case, since its board has to be redrawn.
    pub fn forget(&self, user: UserId) -> Result<()> {
        self.keep_bars_under_hash(user)?;
        let sql = "SELECT game_id
            FROM players me JOIN participants mine ON player_id = me.id JOIN games g ON g.id = game_id
            WHERE user_id = ?1 AND iif(me.server_id IS NULL AND table_id IS NULL AND NOT is_outside, is_eligible,
                (closed OR table_id NOT NULL OR is_outside)
                AND NOT EXISTS (SELECT 1 FROM participants JOIN players ON id = player_id
                                WHERE game_id = g.id AND user_id != ?1))";
        for own_game in self.all(sql, [user], only)? {
            self.delete_game(own_game)?;
        }
        for sql in [
            "DELETE FROM results WHERE id IN (SELECT result_id FROM players JOIN credits mine ON player_id = id
                WHERE user_id = ? AND NOT EXISTS
                    (SELECT 1 FROM credits WHERE result_id = mine.result_id AND player_id != id))",
            "DELETE FROM credits WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
            "DELETE FROM entries WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
            "DELETE FROM scores WHERE player_id IN (SELECT id FROM players WHERE user_id = ?)",
            "DELETE FROM marks WHERE user_id = ?",
            "DELETE FROM preferences WHERE user_id = ?",
            "DELETE FROM passes WHERE user_id = ?",
            "DELETE FROM guests WHERE user_id = ?",
        ] {
            self.run(sql, [user])?;
        }
        let sql = "UPDATE players SET user_id = NULL, name = NULL, language = NULL WHERE user_id = ? RETURNING id";
        self.all(sql, [user], only)?
            .into_iter()
            .try_for_each(|player| self.drop_if_unused(player))
    }

    fn keep_bars_under_hash(&self, user: UserId) -> Result<()> {
        let hash = self.user_hash(user)?;
        for sql in [
            "INSERT INTO bars SELECT ?1, server_id, NULL FROM players WHERE user_id = ?2 AND NOT ranked",
            "INSERT INTO bars SELECT ?1, players.server_id, game_id FROM players
                JOIN participants ON player_id = players.id JOIN games ON games.id = game_id
                WHERE user_id = ?2 AND is_removed AND NOT closed",
            "INSERT OR REPLACE INTO hashed_marks
                SELECT ?1, board, start_pegs, expires_at FROM marks WHERE user_id = ?2",
            "INSERT OR IGNORE INTO daily_traces SELECT daily, ?1, 'forgotten' FROM games
                WHERE owner_id = ?2 AND NOT closed AND daily IS NOT NULL AND revision > 1",
        ] {
            self.run(sql, (&hash, user))?;
        }
        // The bar stands for it now. Otherwise dropping the player would store a second.
        self.run("UPDATE players SET ranked = 1 WHERE user_id = ?", [user])
            .map(drop)
    }

    /// Puts on a new player whatever the same person was barred from when they were forgotten.
    pub(in crate::store) fn restore_bars(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
        user: UserId,
    ) -> Result<()> {
        let hash = self.user_hash(user)?;
        let sql = "DELETE FROM bars WHERE user_hash = ? AND +server_id IS ? RETURNING game_id";
        for game in self.all(sql, (hash, server), only::<Option<GameId>>)? {
            match game {
                None => self.run("UPDATE players SET ranked = 0 WHERE id = ?", [player])?,
                Some(game) => self.run(
                    "INSERT OR IGNORE INTO participants
                        (game_id, player_id, idle_skips, is_removed, is_eligible)
                     VALUES (?, ?, 0, 1, 0)",
                    (game, player),
                )?,
            };
        }
        Ok(())
    }

    /// Lifts the bars that keep a person out of a server's rankings.
    /// Says how many were lifted, which is none unless the person is both unranked and forgotten.
    pub fn lift_ranking_bars(&self, server: ServerId, user: UserId) -> Result<usize> {
        let sql = "DELETE FROM bars WHERE user_hash = ? AND +server_id = ? AND +game_id IS NULL";
        self.run(sql, (self.user_hash(user)?, server))
    }

    /// Erases a player whom no game, result or entry names.
    pub fn drop_if_unused(&self, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM players WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM participants WHERE player_id = ?1)
                AND NOT EXISTS (SELECT 1 FROM credits WHERE player_id = ?1)
                   AND NOT EXISTS (SELECT 1 FROM entries WHERE player_id = ?1)
            RETURNING server_id, user_id, ranked";
        self.each(sql, [player], |row| {
            if let Some(user) = row.get("user_id")?
                && !row.get::<bool>("ranked")?
            {
                let server: Option<ServerId> = row.get("server_id")?;
                self.run(
                    "INSERT INTO bars VALUES (?, ?, NULL)",
                    (self.user_hash(user)?, server),
                )?;
            }
            Ok(())
        })
    }

    /// Erases a few games that were closed before this time. Says how many.
    pub fn prune_games(&self, closed_before: Timestamp) -> Result<usize> {
        let sql = "SELECT id FROM games WHERE closed AND touched_at < ? LIMIT ?";
        let games = self.all(sql, (Stored(closed_before), Stored(GAMES_A_STEP)), only)?;
        for &game in &games {
            self.delete_game(game)?;
        }
        Ok(games.len())
    }

    pub fn delete_game(&self, game: GameId) -> Result<()> {
        let mut players = self.all(
            "SELECT player_id FROM participants WHERE game_id = ?",
            [game],
            only,
        )?;
        let unfinished =
            "DELETE FROM entries WHERE game_id = ? AND pegs_left IS NULL RETURNING player_id";
        players.extend(self.all(unfinished, [game], only::<PlayerId>)?);
        self.run(
            "DELETE FROM results WHERE game_id = ? AND is_original",
            [game],
        )?;
        let table: Option<Option<TableId>> = self.first(
            "DELETE FROM games WHERE id = ? RETURNING table_id",
            [game],
            only,
        )?;
        let names = "DELETE FROM table_names WHERE table_id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE table_id = ?1)";
        self.run(names, [table.flatten()])?;
        players
            .into_iter()
            .try_for_each(|player| self.drop_if_unused(player))
    }

    /// A server that removed the bot by `removed_before`, and whose shard has been heard since `heard_since`.
    pub fn server_to_erase(
        &self,
        removed_before: Timestamp,
        heard_since: Timestamp,
    ) -> Result<Option<ServerId>> {
        let sql = concat!(
            "SELECT id FROM servers WHERE ",
            is_heard!("servers.id"),
            " AND removed_at <= ?2 LIMIT 1"
        );
        self.first(sql, (Stored(heard_since), Stored(removed_before)), only)
    }

    /// Erases a little of a server, and the server itself once nothing else is left.
    pub fn erase_step(&self, server: ServerId) -> Result<()> {
        let entries = "DELETE FROM entries WHERE (player_id, daily) IN (SELECT player_id, daily FROM entries WHERE server_id = ? LIMIT ?)";
        if self.run(entries, (server, Stored(RESULTS_A_STEP)))? > 0 {
            return Ok(());
        }
        for (table, rows) in [
            ("results", RESULTS_A_STEP),
            ("games", GAMES_A_STEP),
            ("openings", OPENINGS_A_STEP),
            ("players", PLAYERS_A_STEP),
        ] {
            let sql = format!(
                "DELETE FROM {table} WHERE id IN (SELECT id FROM {table} WHERE server_id = ? LIMIT ?)"
            );
            if self.run(&sql, (server, Stored(rows)))? > 0 {
                return Ok(());
            }
        }
        self.run("DELETE FROM servers WHERE id = ?", [server])
            .map(drop)
    }
}
