-- A game's day, note and caveat.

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

-- The days of older games are this machine's guesses, until a phone names the group's time zone.
UPDATE games SET is_day_guessed = 1, day = date(played, 'unixepoch', 'localtime'),
    utc_offset = strftime('%s', round(played), 'unixepoch', 'localtime') - round(played)
WHERE played BETWEEN 0 AND 4e9;
-- A file that gave a day alone was saved as midnight by this machine's clock.
UPDATE games SET is_day_guessed = 0, utc_offset = NULL
WHERE played = round(played) AND time(played, 'unixepoch', 'localtime') = '00:00:00';
