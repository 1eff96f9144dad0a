-- What it takes to know games and people again when they come from elsewhere.

-- A digest of each id that a game has had. The rows outlast the game, as the record of its deletion.
CREATE TABLE game_aliases (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    alias TEXT NOT NULL,
    game_id TEXT NOT NULL,
    UNIQUE (group_id, alias, game_id));
CREATE INDEX game_aliases_by_game ON game_aliases (game_id);
INSERT OR IGNORE INTO game_aliases SELECT group_id, substr(mark, 8, 16), game_id
    FROM marks JOIN games ON id = game_id WHERE mark LIKE 'origin:%';
DROP TABLE marks;

-- A digest of each landscape's outline, as of `games.outlined`, which is a revision.
CREATE TABLE outlines (
    outline TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (outline, game_id));
CREATE INDEX outlines_by_game ON outlines (game_id);
ALTER TABLE games ADD COLUMN outlined INTEGER;
CREATE INDEX games_to_outline ON games (group_id) WHERE outlined IS NOT revision;

-- A regular's ids elsewhere, and digests of their other names. storage/regular_aliases.py.
CREATE TABLE regular_aliases (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    kind TEXT NOT NULL,
    alias TEXT NOT NULL,
    regular_id TEXT NOT NULL REFERENCES regulars ON DELETE CASCADE,
    UNIQUE (group_id, kind, alias));
CREATE INDEX regular_aliases_by_regular ON regular_aliases (regular_id);

-- A version of a game that came from elsewhere and conflicts with it, until a player chooses.
CREATE TABLE other_versions (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    digest TEXT NOT NULL,  -- Of all that it says.
    source TEXT NOT NULL,  -- Its id and its revision where it came from.
    revision INTEGER NOT NULL,
    game_file TEXT NOT NULL,
    details TEXT NOT NULL,
    UNIQUE (game_id, digest));

-- A digest of each difference in which a player chose what was here.
CREATE TABLE declined (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    difference TEXT NOT NULL,
    PRIMARY KEY (game_id, difference));

-- The finished games that a backup holds. It counts once the browser has handed the file over.
CREATE TABLE games_in_backups (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    is_delivered INTEGER NOT NULL);
INSERT INTO games_in_backups SELECT game_id, 1 FROM backed_up WHERE is_finished;

-- What came of a group's last saving, and of its last opening, as JSON.
CREATE TABLE reports (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    topic TEXT NOT NULL,
    report TEXT NOT NULL,
    PRIMARY KEY (group_id, topic));
DROP TABLE opened_backups;
