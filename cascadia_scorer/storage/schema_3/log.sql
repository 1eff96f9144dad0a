-- A game's day, note and caveat. storage/log_upgrade.py fills in the days of older games.

-- On the table's calendar, as 2026-07-11. Empty until the game is finished or a player chooses.
ALTER TABLE games ADD COLUMN day TEXT NOT NULL DEFAULT '';
-- Seconds by which the table's clock was ahead of UTC at `played`. Null where only the day is known.
ALTER TABLE games ADD COLUMN utc_offset INTEGER;
-- The day was worked out from `played` without the table's time zone.
ALTER TABLE games ADD COLUMN is_day_guessed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';
-- A player switched on "Don't count this game".
ALTER TABLE games ADD COLUMN is_left_out INTEGER NOT NULL DEFAULT 0;
-- Null for a result that was certain.
ALTER TABLE games ADD COLUMN caveat TEXT;
DROP INDEX games_by_date;
CREATE INDEX games_by_day ON games (group_id, is_finished, day, played, id);
CREATE INDEX games_with_guessed_day ON games (group_id) WHERE is_day_guessed;
