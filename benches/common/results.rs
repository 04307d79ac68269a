//! A database with a long history.

use stand_in::{ANA, SERVER, World};

pub const PLAYERS_A_SERVER: u64 = 200;

/// Logs `total` results, of which each `every`th is the measured server's and the rest those of 90
/// others.
pub fn fill(world: &World, total: u64, every: u64) {
    let first_user = ANA.id;
    let sql = format!(
        "PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
         CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {total}) SELECT i FROM n;
         INSERT INTO servers (id) SELECT {SERVER} + i FROM n WHERE i <= 90;
         INSERT INTO players (id, server_id, user_id, name)
             SELECT i + 1, {SERVER} + i / {PLAYERS_A_SERVER}, {first_user} + i, 'Player ' || i FROM n WHERE i < 91 * {PLAYERS_A_SERVER};
         INSERT INTO results (server_id, game_id, attempt, board, start_pegs, pegs_left, assisted, moves, finished_at)
             SELECT {SERVER} + iif(i % {every} = 0, 0, 1 + i % 90), i, 1, 'triangle', 32767 - (1 << i * 7 % 1009 % 15),
                 1 + i % 1013 % 4, i % 7 = 0, printf('%.130c', 'x'), i FROM n;
         INSERT INTO credits (player_id, game_id, attempt, result_id, board, start_pegs, daily, pegs_left, assisted, finished_at)
        SELECT 1 + (server_id - {SERVER}) * {PLAYERS_A_SERVER} + id * 7919 % 10007 % {PLAYERS_A_SERVER},
                 game_id, attempt, id, board, start_pegs, daily, pegs_left, assisted, finished_at FROM results;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    );
    world.database().execute_batch(&sql).unwrap();
}
