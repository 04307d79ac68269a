-- How many of the attempt's jumps were made before they sat down, and whether play had stopped by then.
ALTER TABLE participants ADD COLUMN joined_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN is_latecomer INTEGER NOT NULL DEFAULT 0;

-- Whether a jump counts as assisted for its player, and who replayed it while marked.
ALTER TABLE plays ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plays ADD COLUMN redone_with_help_by INTEGER;
UPDATE plays SET assisted = 1 WHERE game_id IN (
    SELECT id FROM games WHERE iif(finished_at IS NULL, was_helped,
        (SELECT assisted FROM results WHERE game_id = games.id ORDER BY id DESC LIMIT 1)));

-- A helper's mark is now noted at the jump, so a former helper need not be remembered.
ALTER TABLE participants DROP COLUMN has_jumped;
DELETE FROM participants WHERE seat IS NULL AND NOT is_removed AND NOT is_eligible
    AND player_id IS NOT (SELECT host_id FROM games WHERE id = game_id)
    AND NOT EXISTS (SELECT 1 FROM participants p WHERE p.game_id = participants.game_id
        AND p.helper_id = participants.player_id)
    AND NOT EXISTS (SELECT 1 FROM plays p WHERE p.game_id = participants.game_id
        AND p.player_id = participants.player_id);
DELETE FROM players WHERE ranked
    AND id NOT IN (SELECT player_id FROM participants)
    AND id NOT IN (SELECT player_id FROM credits);

-- Marks that last until their game is restarted or closed, however long that takes.
CREATE TABLE attempt_marks (
    user_hash  BLOB NOT NULL,
    board      TEXT NOT NULL,
    start_pegs INTEGER NOT NULL,
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user_hash, board, start_pegs, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX attempt_marks_by_game ON attempt_marks (game_id);

ALTER TABLE games ADD COLUMN hints_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN hint_is_private INTEGER NOT NULL DEFAULT 0;
CREATE INDEX closed_games_by_channel ON games (channel_id) WHERE closed;

-- A person's own settings, which hold in every server.
CREATE TABLE preferences (
    user_id         INTEGER PRIMARY KEY,
    knows_help_cost INTEGER NOT NULL DEFAULT 0,
    wants_ping      INTEGER NOT NULL DEFAULT 0,
    wants_text      INTEGER NOT NULL DEFAULT 0,
    kept_until      INTEGER NOT NULL -- or longer, while they are a player somewhere
) STRICT;
CREATE INDEX preferences_by_expiry ON preferences (kept_until);

-- Messages that tell a player of their turn, until they have been removed again.
CREATE TABLE pings (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    player_id  INTEGER NOT NULL,
    PRIMARY KEY (game_id, message_id)
) STRICT, WITHOUT ROWID;
