-- What a game had added to the running sums of the statistics, which schema 4 drops.
ALTER TABLE games ADD COLUMN tallied TEXT;
