-- Times are milliseconds since 1970, UTC. Dates are ISO 8601 text. Pegs are a bit set: bit n - 1 is hole n.
-- A NULL server_id is a direct message.

CREATE TABLE servers (
    id              INTEGER PRIMARY KEY,
    default_board   TEXT,
    default_minutes INTEGER,
    time_zone       TEXT,
    daily_channel   INTEGER,
    daily_hour      INTEGER,
    announced_on    TEXT,    -- the last date whose daily was announced
    announce_at     INTEGER, -- when to look at the announcement again
    removed_at      INTEGER  -- when the server removed the bot
) STRICT;
CREATE INDEX servers_by_announcement ON servers (announce_at) WHERE announce_at IS NOT NULL;
CREATE INDEX servers_by_removal ON servers (removed_at) WHERE removed_at IS NOT NULL;

-- The first season has no row.
CREATE TABLE seasons (
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number       INTEGER NOT NULL,
    started_at   INTEGER NOT NULL,
    after_result INTEGER NOT NULL, -- results with a higher id belong to it
    PRIMARY KEY (server_id, number)
) STRICT, WITHOUT ROWID;

-- A person in one server, so that a nickname stays there. Forgetting them blanks user_id and name.
CREATE TABLE players (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id INTEGER REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER,
    name      TEXT,
    ranked    INTEGER NOT NULL DEFAULT 1
) STRICT;
CREATE UNIQUE INDEX players_by_user ON players (user_id, ifnull(server_id, 0));
CREATE INDEX players_by_server ON players (server_id);

-- AUTOINCREMENT, because a button of a pruned game must never find a new one under its id.
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id       INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id      INTEGER NOT NULL,
    message_id      INTEGER,
    board           TEXT NOT NULL,
    start_pegs      INTEGER NOT NULL,
    daily           TEXT,
    daily_one_in    INTEGER,
    minutes         INTEGER NOT NULL,
    seats           INTEGER NOT NULL,
    host_only       INTEGER NOT NULL,

    edition         INTEGER NOT NULL DEFAULT 0,
    revision        INTEGER NOT NULL DEFAULT 0,
    host_id         INTEGER,
    turn            INTEGER NOT NULL DEFAULT 0,
    jumps_left      INTEGER NOT NULL DEFAULT 0,
    opener          INTEGER NOT NULL DEFAULT 0,
    attempt         INTEGER NOT NULL DEFAULT 0,
    played          INTEGER NOT NULL DEFAULT 0, -- plays beyond this many are undone
    was_helped      INTEGER NOT NULL DEFAULT 0,
    has_finished    INTEGER NOT NULL DEFAULT 0,
    hint_stage      TEXT,
    hint_from       INTEGER,
    hint_to         INTEGER,
    hint_fewest     INTEGER,
    hint_lost_after INTEGER,
    clock           TEXT NOT NULL DEFAULT 'untimed',
    clock_millis    INTEGER, -- the deadline while running, the time left while stopped
    idle            TEXT NOT NULL DEFAULT 'unwatched',
    idle_since      INTEGER,
    touched_at      INTEGER NOT NULL DEFAULT 0,
    finished_at     INTEGER,
    closed          INTEGER NOT NULL DEFAULT 0,
    due_at          INTEGER -- the earlier of the two timers
) STRICT;
CREATE UNIQUE INDEX games_by_channel ON games (channel_id) WHERE NOT closed;
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX games_by_deadline ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_closing ON games (touched_at) WHERE closed;

-- Everyone whom a game names, in any role.
CREATE TABLE participants (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    seat        INTEGER,
    helper_id   INTEGER,
    idle_skips  INTEGER NOT NULL,
    is_removed  INTEGER NOT NULL,
    is_eligible INTEGER NOT NULL,
    has_jumped  INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_by_player ON participants (player_id);

CREATE TABLE plays (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    from_hole  INTEGER NOT NULL,
    to_hole    INTEGER NOT NULL,
    player_id  INTEGER NOT NULL,
    jumps_left INTEGER NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- Results never change, and outlive their games.
CREATE TABLE results (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id   INTEGER REFERENCES servers ON DELETE CASCADE,
    game_id     INTEGER NOT NULL,
    attempt     INTEGER NOT NULL,
    board       TEXT NOT NULL,
    start_pegs  INTEGER NOT NULL,
    daily       TEXT,
    pegs_left   INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    moves       TEXT NOT NULL, -- '4 over 2, 6 over 5'
    finished_at INTEGER NOT NULL
) STRICT;
CREATE INDEX results_by_server ON results (server_id);
CREATE INDEX results_by_game ON results (game_id);
CREATE INDEX results_by_daily ON results (server_id, daily) WHERE daily IS NOT NULL AND pegs_left = 1;

-- A credit repeats what rankings need of its result. A player's rows then lie together, and reading
-- them touches no page of another server.
CREATE TABLE credits (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id     INTEGER NOT NULL,
    attempt     INTEGER NOT NULL,
    result_id   INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    board       TEXT NOT NULL,
    start_pegs  INTEGER NOT NULL,
    daily       TEXT,
    pegs_left   INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id, attempt, result_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX credits_by_result ON credits (result_id);
CREATE INDEX credits_by_daily ON credits (player_id, daily) WHERE daily IS NOT NULL AND pegs_left = 1;

-- Who has seen help for a puzzle, given as the canonical one of its mirror images.
CREATE TABLE marks (
    user_id    INTEGER NOT NULL,
    board      TEXT NOT NULL,
    start_pegs INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (user_id, board, start_pegs)
) STRICT, WITHOUT ROWID;
CREATE INDEX marks_by_expiry ON marks (expires_at);

-- Interactions and messages that have been acted on.
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- What the bot still has to say of its own accord.
CREATE TABLE notices (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    game_id    INTEGER REFERENCES games ON DELETE CASCADE,
    server_id  INTEGER REFERENCES servers ON DELETE CASCADE,
    date       TEXT,
    due_at     INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
