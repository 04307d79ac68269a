-- One row, about this database as a whole.
CREATE TABLE installation (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    hash_key  BLOB NOT NULL, -- for user_hash, which is HMAC-SHA256 of a user's id
    ticked_at INTEGER        -- about when the timers last ran
) STRICT;
INSERT INTO installation (id, hash_key) VALUES (1, randomblob(32));

-- What someone who has been forgotten is still barred from: a game, or with none, the server's rankings.
CREATE TABLE bars (
    user_hash BLOB NOT NULL,
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    game_id   INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;
CREATE INDEX bars_by_user ON bars (user_hash);
CREATE INDEX bars_by_server ON bars (server_id);
CREATE INDEX bars_by_game ON bars (game_id);

-- The marks of those who have been forgotten.
CREATE TABLE hashed_marks (
    user_hash  BLOB NOT NULL,
    board      TEXT NOT NULL,
    start_pegs INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (user_hash, board, start_pegs)
) STRICT, WITHOUT ROWID;

-- When the bot could not hear the servers of one shard. Shard 0 of 1 is all of them.
CREATE TABLE outages (
    id       INTEGER PRIMARY KEY,
    shard    INTEGER NOT NULL,
    shards   INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER -- NULL while it lasts
) STRICT;
CREATE INDEX outages_by_end ON outages (ended_at);

-- The date before announced_on, to go back to if that one came from a wrong clock.
ALTER TABLE servers ADD COLUMN announced_before TEXT;

-- Bystanders: helpers who never jumped and are no longer named, and moderators who never played.
DELETE FROM players WHERE ranked
    AND id NOT IN (SELECT player_id FROM participants)
    AND id NOT IN (SELECT player_id FROM credits);
