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
