-- The fewest pegs that a start allows, where it has no solution and is played anyway.
ALTER TABLE games ADD COLUMN fewest INTEGER;
ALTER TABLE games ADD COLUMN fewest_is_exact INTEGER;
