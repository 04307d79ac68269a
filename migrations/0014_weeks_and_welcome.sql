-- The role that the daily's announcement pings, and what the daily has lost since a manager last set it.
ALTER TABLE servers ADD COLUMN daily_role INTEGER;
ALTER TABLE servers ADD COLUMN has_lost_role INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN has_lost_channel INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN podium_on TEXT;          -- the Monday of the last week that needs no podium any more
ALTER TABLE servers ADD COLUMN welcome_channel INTEGER; -- once it is set, no other welcome comes

-- What a player's credits add up to in each season, so that no leaderboard reads them all.
-- It holds only while `unscored` is 0, and can be worked out again at any time.
CREATE TABLE scores (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    json      TEXT    NOT NULL,
    PRIMARY KEY (player_id, season)
) STRICT, WITHOUT ROWID;
ALTER TABLE players ADD COLUMN unscored INTEGER NOT NULL DEFAULT 0; -- how many credits the scores lack
UPDATE players SET unscored = 1 WHERE server_id NOT NULL;
CREATE INDEX unscored_players ON players (id) WHERE unscored > 0;
CREATE TRIGGER credits_outdate_scores AFTER INSERT ON credits BEGIN
    UPDATE players SET unscored = unscored + 1 WHERE id = new.player_id AND server_id NOT NULL;
END;

CREATE INDEX credits_by_time ON credits (player_id, finished_at) WHERE origin IS NULL;
