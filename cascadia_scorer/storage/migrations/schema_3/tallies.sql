-- What the statistics read. storage/tallies.py works all of it out from the counted games.

-- A row for each regular in each counted game, in the orders that a regular's page needs.
CREATE TABLE placings (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    regular_id TEXT NOT NULL,
    is_solo INTEGER NOT NULL,
    day TEXT NOT NULL,
    played REAL NOT NULL,
    total INTEGER NOT NULL,
    is_winner INTEGER NOT NULL,
    achievement TEXT,
    has_landscape INTEGER NOT NULL);
CREATE INDEX placings_by_game ON placings (game_id);
CREATE INDEX placings_by_day ON placings (regular_id, is_solo, day, played);
CREATE INDEX placings_by_total
    ON placings (regular_id, is_solo, has_landscape, total DESC, day, played);
CREATE INDEX placings_by_achievement
    ON placings (regular_id, achievement, day, played) WHERE achievement IS NOT NULL;

CREATE TABLE tallies (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    period TEXT NOT NULL,  -- Empty for all time; else a year, a month or a night.
    topic TEXT NOT NULL,
    is_solo INTEGER NOT NULL,
    regular_id TEXT NOT NULL,  -- Empty for players with no name.
    detail TEXT NOT NULL,
    count INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (group_id, period, topic, is_solo, regular_id, detail)) WITHOUT ROWID;
CREATE INDEX tallies_emptied ON tallies (count) WHERE count = 0;

-- A digest of what the game has added to `tallies`. Null if it has added nothing.
ALTER TABLE games ADD COLUMN tallied TEXT;
