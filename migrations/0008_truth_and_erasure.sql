-- The par of a game that ends in its board's centre, where no finish is named.
ALTER TABLE games ADD COLUMN centre_par INTEGER;
ALTER TABLE games ADD COLUMN centre_par_is_exact INTEGER NOT NULL DEFAULT 0;

-- A ping tells of a turn that has come, or else of a mover who is idle.
ALTER TABLE pings ADD COLUMN is_idle INTEGER NOT NULL DEFAULT 0;

-- The language of the manager who last changed the settings.
ALTER TABLE servers ADD COLUMN manager_language TEXT;

-- The dates whose daily a server has solved. They name nobody, so its streak outlives a forgotten player's results.
CREATE TABLE solved_days (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    daily     TEXT    NOT NULL,
    PRIMARY KEY (server_id, daily)
) STRICT, WITHOUT ROWID;
INSERT INTO solved_days SELECT DISTINCT server_id, daily FROM results
    WHERE server_id NOT NULL AND daily NOT NULL AND pegs_left = 1 AND NOT missed_finish;
DROP INDEX results_by_daily;

-- What is left of people who have been forgotten, where no teammate needs it.
DELETE FROM results WHERE NOT is_original AND id NOT IN (SELECT result_id FROM credits);
CREATE TEMP TABLE deserted AS SELECT game_id FROM participants JOIN players ON id = player_id
    GROUP BY game_id HAVING count(user_id) = 0;
DELETE FROM plays WHERE game_id IN deserted;
DELETE FROM participants WHERE game_id IN deserted;
UPDATE games SET revision = revision + 1, edition = edition + 1, played = 0, was_helped = 0, has_finished = 0,
    closed = closed OR finished_at NOT NULL, finished_at = NULL,
    hint_stage = NULL, hint_from = NULL, hint_to = NULL, hint_lost_after = NULL,
    host_id = NULL, turn = 0, opener = 0, jumps_left = 2, language = NULL
    WHERE id IN deserted;
DROP TABLE deserted;
DELETE FROM players WHERE user_id IS NULL AND id NOT IN (SELECT player_id FROM participants);
