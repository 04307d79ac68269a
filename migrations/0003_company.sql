-- How many of the attempt's jumps were made before they sat down, and whether play had stopped by then.
ALTER TABLE participants ADD COLUMN joined_after INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN is_latecomer INTEGER NOT NULL DEFAULT 0;
