-- A guest may have several browsers.
CREATE TABLE browsers (
    hash    BLOB PRIMARY KEY,
    user_id INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX browsers_by_user ON browsers (user_id);
INSERT INTO browsers SELECT browser_hash, user_id FROM guests;

CREATE TABLE new_guests (
    user_id   INTEGER PRIMARY KEY,
    seen_at   INTEGER NOT NULL,
    own_table INTEGER -- the last that they opened
) STRICT;
INSERT INTO new_guests SELECT user_id, seen_at, own_table FROM guests;
DROP TABLE guests;
ALTER TABLE new_guests RENAME TO guests;
CREATE INDEX guests_by_absence ON guests (seen_at);

-- An invite is derived from a browser's cookie, so a guest has one for each browser.
CREATE TABLE new_invites (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    salt      BLOB NOT NULL,
    link_hash BLOB NOT NULL,
    PRIMARY KEY (game_id, link_hash)
) STRICT, WITHOUT ROWID;
INSERT INTO new_invites SELECT game_id, user_id, salt, link_hash FROM invites;
DROP TABLE invites;
ALTER TABLE new_invites RENAME TO invites;
CREATE INDEX invites_by_user ON invites (user_id);

CREATE TABLE device_links (
    user_id    INTEGER PRIMARY KEY REFERENCES guests ON DELETE CASCADE,
    link_hash  BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX device_links_by_expiry ON device_links (expires_at);

-- A guest's entry is made by their own date. Moving east can leap over a date, which must break no streak.
ALTER TABLE entries ADD COLUMN utc_offset INTEGER; -- in minutes
ALTER TABLE entries ADD COLUMN days_skipped INTEGER NOT NULL DEFAULT 0;
