-- The jump that a waiting teammate suggests, and how much of the game's hint they have seen in private.
ALTER TABLE participants ADD COLUMN suggested_from INTEGER;
ALTER TABLE participants ADD COLUMN suggested_to INTEGER;
ALTER TABLE participants ADD COLUMN hint_seen TEXT;
UPDATE participants SET hint_seen =
    (SELECT hint_stage FROM games WHERE id = game_id AND hint_is_private AND turn = seat);

-- The peg that the mover has picked up, which a suggestion leaves up.
ALTER TABLE games ADD COLUMN picked_up INTEGER;
