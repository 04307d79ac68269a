-- A game is now in a channel, or else it is one person's own.
DROP INDEX games_by_channel;
DROP INDEX closed_games_by_channel;
ALTER TABLE games RENAME COLUMN channel_id TO required_channel_id;
ALTER TABLE games ADD COLUMN channel_id INTEGER;
UPDATE games SET channel_id = required_channel_id;
ALTER TABLE games DROP COLUMN required_channel_id;
CREATE UNIQUE INDEX games_by_channel ON games (channel_id) WHERE NOT closed;
CREATE INDEX closed_games_by_channel ON games (channel_id) WHERE closed;
ALTER TABLE games ADD COLUMN owner_id INTEGER; -- a user's id
CREATE UNIQUE INDEX games_by_owner ON games (owner_id, daily) WHERE owner_id IS NOT NULL AND NOT closed;

-- A private board's scorecard.
ALTER TABLE games ADD COLUMN take_backs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN turned_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN best_pegs INTEGER;
ALTER TABLE games ADD COLUMN best_assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN was_solved INTEGER NOT NULL DEFAULT 0;

-- The channels in which a private board has been opened. The latest has the highest id.
CREATE TABLE openings (
    id              INTEGER PRIMARY KEY,
    game_id         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    channel_id      INTEGER NOT NULL,
    server_id       INTEGER REFERENCES servers ON DELETE CASCADE,
    shared_revision INTEGER,
    UNIQUE (game_id, channel_id)
) STRICT;
CREATE INDEX openings_by_server ON openings (server_id);

-- A private board's result is an original, which credits nobody and goes with its game.
-- Each server in which it counts gets a copy.
ALTER TABLE results ADD COLUMN is_original INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN take_backs INTEGER; -- NULL unless it is from a private board

-- A private daily, as it counts in one server. It outlives its game once that has been finished.
CREATE TABLE entries (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    daily      TEXT    NOT NULL,
    server_id  INTEGER,
    game_id    INTEGER NOT NULL,
    pegs_left  INTEGER, -- NULL before the first finish
    assisted   INTEGER NOT NULL DEFAULT 0,
    take_backs INTEGER NOT NULL DEFAULT 0,
    is_solved  INTEGER NOT NULL DEFAULT 0,
    result_id  INTEGER NOT NULL DEFAULT 0, -- the latest copy
    PRIMARY KEY (player_id, daily)
) STRICT, WITHOUT ROWID;
CREATE INDEX entries_by_date ON entries (server_id, daily);
CREATE INDEX entries_by_game ON entries (game_id);

-- Who has seen a daily played through already: together, or alone before they were forgotten.
CREATE TABLE daily_traces (
    daily     TEXT NOT NULL,
    user_hash BLOB NOT NULL,
    kind      TEXT NOT NULL,
    PRIMARY KEY (daily, user_hash, kind)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN daily_together INTEGER NOT NULL DEFAULT 1;

-- A server's latest announcement, whose count of solvers is kept up to date.
CREATE TABLE announcements (
    server_id   INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    daily       TEXT    NOT NULL,
    channel_id  INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    posted_at   INTEGER NOT NULL,
    solvers     INTEGER NOT NULL, -- as it shows them
    edit_at     INTEGER NOT NULL, -- the earliest time for its next edit
    is_outdated INTEGER NOT NULL
) STRICT;
CREATE INDEX announcements_by_edit ON announcements (edit_at) WHERE is_outdated;
