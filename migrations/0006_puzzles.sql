-- A puzzle may name its last hole. Its origin is 'level', 'pegs' or 'random', and NULL for all that came before those.
ALTER TABLE games ADD COLUMN finish INTEGER;
ALTER TABLE games ADD COLUMN origin TEXT;
ALTER TABLE games ADD COLUMN level INTEGER;
ALTER TABLE games ADD COLUMN random_one_in INTEGER;
ALTER TABLE games ADD COLUMN par INTEGER;
ALTER TABLE games ADD COLUMN par_is_exact INTEGER NOT NULL DEFAULT 0;

-- A hint may be unproved.
ALTER TABLE games ADD COLUMN hint_goal TEXT;
ALTER TABLE games ADD COLUMN hint_is_exact INTEGER NOT NULL DEFAULT 1;
UPDATE games SET hint_goal = iif(hint_fewest = 1, 'possible', 'lost') WHERE hint_stage IS NOT NULL;

-- One peg in another hole than the finish has missed it, and is not solved.
ALTER TABLE results ADD COLUMN finish INTEGER;
ALTER TABLE results ADD COLUMN missed_finish INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN origin TEXT;
ALTER TABLE results ADD COLUMN level INTEGER;
ALTER TABLE results ADD COLUMN at_par INTEGER NOT NULL DEFAULT 0;

ALTER TABLE credits ADD COLUMN missed_finish INTEGER NOT NULL DEFAULT 0;
ALTER TABLE credits ADD COLUMN origin TEXT;
ALTER TABLE credits ADD COLUMN level INTEGER;
ALTER TABLE credits ADD COLUMN at_par INTEGER NOT NULL DEFAULT 0;
CREATE INDEX credits_by_level ON credits (player_id, level) WHERE level IS NOT NULL;
