-- A guest's name at one web table. It goes with the table's last game.
CREATE TABLE table_names (
    table_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    name     TEXT    NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX table_names_by_user ON table_names (user_id);
CREATE INDEX all_games_by_table ON games (table_id) WHERE table_id IS NOT NULL;
INSERT INTO table_names SELECT DISTINCT table_id, user_id, name
    FROM games JOIN participants ON game_id = games.id JOIN players ON players.id = player_id
    WHERE table_id NOT NULL AND name != '' AND user_id IN (SELECT user_id FROM guests);
UPDATE players SET name = '' WHERE user_id IN (SELECT user_id FROM guests);

-- A guest whose seat was freed while they were away. It lets them back in, as an invite would.
CREATE TABLE absentees (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL REFERENCES guests ON DELETE CASCADE,
    PRIMARY KEY (game_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX absentees_by_user ON absentees (user_id);
