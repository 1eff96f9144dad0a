-- Schema 2. storage/formats defines the JSON in `setup`, `state`, `reading` and `notes`.

CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    created REAL NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    key_hash TEXT UNIQUE,  -- Null for the laptop's group, whose key is in a file.
    next_key_hash TEXT UNIQUE,
    revision INTEGER NOT NULL DEFAULT 0);

CREATE TABLE regulars (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    last_seated REAL NOT NULL,
    UNIQUE (group_id, folded));

CREATE TABLE phones (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    regular_id TEXT REFERENCES regulars ON DELETE CASCADE,  -- Null: said to be nobody's.
    PRIMARY KEY (group_id, id));
CREATE INDEX phones_by_regular ON phones (regular_id);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    revision INTEGER NOT NULL DEFAULT 0,
    started REAL NOT NULL,
    played REAL,
    is_finished INTEGER NOT NULL DEFAULT 0,
    is_sample INTEGER NOT NULL DEFAULT 0,
    is_counted INTEGER NOT NULL DEFAULT 0,  -- In the statistics.
    rules_version INTEGER,  -- Of the rules that made its rows in `results`.
    rematch_id TEXT REFERENCES games ON DELETE SET NULL,
    twin_id TEXT REFERENCES games ON DELETE SET NULL,
    setup TEXT NOT NULL);
CREATE INDEX games_by_date ON games (group_id, is_finished, played, id);
CREATE INDEX games_by_rules ON games (rules_version);
CREATE INDEX games_by_rematch ON games (rematch_id);
CREATE INDEX games_by_twin ON games (twin_id);

-- How a game file is recognised as a game that is already here.
CREATE TABLE marks (
    mark TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (mark, game_id));
CREATE INDEX marks_by_game ON marks (game_id);

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    game_id TEXT REFERENCES games ON DELETE SET NULL,
    added REAL NOT NULL,
    phone TEXT NOT NULL,
    batch TEXT NOT NULL,
    digest TEXT NOT NULL,  -- Of the file as it was sent.
    is_pending INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    notes TEXT NOT NULL);
CREATE INDEX photos_by_digest ON photos (group_id, digest);
CREATE INDEX photos_by_batch ON photos (group_id, batch);
CREATE INDEX photos_by_game ON photos (game_id);
CREATE INDEX photos_pending ON photos (group_id, added) WHERE is_pending;

CREATE TABLE pictures (
    photo_id TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
    jpeg BLOB NOT NULL);

CREATE TABLE sightings (
    id TEXT PRIMARY KEY,
    photo_id TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
    number INTEGER NOT NULL,
    reading TEXT NOT NULL);
CREATE INDEX sightings_by_photo ON sightings (photo_id, number);

CREATE TABLE holdings (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL DEFAULT 0);
CREATE INDEX holdings_by_game ON holdings (game_id);

CREATE TABLE steps (
    holding_id TEXT NOT NULL REFERENCES holdings ON DELETE CASCADE,
    step INTEGER NOT NULL,
    sighting_id TEXT REFERENCES sightings ON DELETE SET NULL,
    phone TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (holding_id, step));
CREATE INDEX steps_by_sighting ON steps (sighting_id);

CREATE TABLE seats (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    position INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    regular_id TEXT REFERENCES regulars ON DELETE SET NULL,
    holding_id TEXT NOT NULL REFERENCES holdings ON DELETE CASCADE,
    is_expected INTEGER NOT NULL,
    is_removed INTEGER NOT NULL DEFAULT 0,
    vouched TEXT NOT NULL DEFAULT '',  -- Goals' ids, with spaces between.
    pick TEXT);
CREATE INDEX seats_by_game ON seats (game_id);
CREATE INDEX seats_by_regular ON seats (regular_id);
CREATE INDEX seats_by_holding ON seats (holding_id);

-- A row for each player of a finished game, so that the history needs no rescoring.
CREATE TABLE results (
    seat_id TEXT PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
    total INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    is_winner INTEGER NOT NULL,
    achievement TEXT,
    -- Null until a game from schema 1 has been scored again.
    breakdown TEXT);

CREATE TABLE receipts (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    added REAL NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (group_id, id));

INSERT INTO groups (id, created) VALUES ('home', strftime('%s'));
