-- What a hint points at in a lost position: its kind, and a bit for each of its holes.
ALTER TABLE games ADD COLUMN hint_explanation TEXT;
ALTER TABLE games ADD COLUMN hint_marked INTEGER;
