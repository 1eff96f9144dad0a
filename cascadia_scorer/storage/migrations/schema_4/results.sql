-- Results are worked out again when the app starts, by today's rules and in today's form.
UPDATE games SET rules_version = 0 WHERE rules_version IS NOT NULL;

-- The statistics are worked out from the results when they are asked for.
DROP TABLE IF EXISTS tallies;
DROP TABLE IF EXISTS placings;
ALTER TABLE games DROP COLUMN tallied;
