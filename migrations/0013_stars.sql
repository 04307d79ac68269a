-- A result's stars follow from its row. A private board's best finish now keeps its own stars and take-backs.
ALTER TABLE games ADD COLUMN best_stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN best_take_backs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN best_turned_back INTEGER NOT NULL DEFAULT 0;
UPDATE games SET best_take_backs = take_backs, best_turned_back = turned_back WHERE best_pegs NOT NULL;
UPDATE games SET best_stars = ifnull(
    (SELECT max(iif(assisted, 1, 2 + at_par)) FROM results
     WHERE game_id = games.id AND is_original AND pegs_left = 1 AND NOT missed_finish),
    2 - best_assisted)
WHERE was_solved;
UPDATE games SET best_assisted = best_stars = 1 WHERE was_solved;
ALTER TABLE games DROP COLUMN was_solved;

ALTER TABLE entries ADD COLUMN stars INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entries ADD COLUMN best_result INTEGER NOT NULL DEFAULT 0; -- the copy that decides its season
UPDATE entries SET best_result = result_id;
UPDATE entries SET stars = ifnull(
    (SELECT max(iif(c.assisted, 1, 2 + at_par)) FROM credits c
     WHERE c.player_id = entries.player_id AND c.game_id = entries.game_id AND c.pegs_left = 1),
    2 - assisted)
WHERE is_solved;
UPDATE entries SET assisted = stars = 1 WHERE is_solved;
ALTER TABLE entries DROP COLUMN is_solved;

-- A week's stars are added up from this alone.
DROP INDEX entries_by_date;
CREATE INDEX entries_by_date ON entries (server_id, daily, stars, take_backs, best_result);
