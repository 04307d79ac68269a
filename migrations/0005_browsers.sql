-- A game may also be at a web table, which holds one open game.
ALTER TABLE games ADD COLUMN table_id INTEGER;
CREATE UNIQUE INDEX games_by_table ON games (table_id) WHERE table_id IS NOT NULL AND NOT closed;

-- Each secret below is stored as its SHA-256 hash. A browser's is its cookie.

-- Someone who plays in a browser with no account. The id is negative, which no Discord id is.
CREATE TABLE guests (
    user_id      INTEGER PRIMARY KEY,
    browser_hash BLOB    NOT NULL UNIQUE,
    seen_at      INTEGER NOT NULL,
    own_table    INTEGER -- the last that they opened
) STRICT;
CREATE INDEX guests_by_absence ON guests (seen_at);

-- A link to a web table. Its secret follows from its maker's cookie and the salt, so it can be shown again.
CREATE TABLE invites (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    salt      BLOB    NOT NULL,
    link_hash BLOB    NOT NULL,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX invites_by_user ON invites (user_id);

-- Lets one browser play as a person of Discord, in one game.
CREATE TABLE passes (
    user_id      INTEGER PRIMARY KEY,
    name         TEXT    NOT NULL,
    server_id    INTEGER REFERENCES servers ON DELETE CASCADE,
    channel_id   INTEGER NOT NULL,
    game_id      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    link_hash    BLOB    NOT NULL UNIQUE,
    browser_hash BLOB    UNIQUE, -- NULL until the link is spent
    expires_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX passes_by_game ON passes (game_id);
CREATE INDEX passes_by_server ON passes (server_id);
CREATE INDEX passes_by_expiry ON passes (expires_at);
