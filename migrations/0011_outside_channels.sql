-- A game may be in a channel that the bot is not in. It has no server then.
ALTER TABLE games ADD COLUMN is_outside INTEGER NOT NULL DEFAULT 0;
ALTER TABLE passes ADD COLUMN is_outside INTEGER NOT NULL DEFAULT 0;

-- A server that has removed the bot may still have its last game in the same channel.
DROP INDEX games_by_channel;
CREATE UNIQUE INDEX games_by_channel ON games (channel_id, is_outside) WHERE NOT closed;
