-- Schema 3: undo steps that have ids and can cover several players, and how each game began.

-- That of the command which made the step. The holdings that one command touched share it.
ALTER TABLE steps ADD COLUMN id TEXT NOT NULL DEFAULT '';
UPDATE steps SET id = lower(hex(randomblob(8)));
-- Null unless the step changed who has the holding. storage/formats/reseatings.py defines it.
ALTER TABLE steps ADD COLUMN reseating TEXT;

-- The rematch to which this player has been invited.
ALTER TABLE seats ADD COLUMN rematch_id TEXT;
UPDATE seats SET rematch_id = (SELECT rematch_id FROM games WHERE games.id = game_id)
    WHERE NOT is_removed;

CREATE TABLE starts (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    phone TEXT,  -- Null for a rematch, which is the whole table's.
    stays_apart INTEGER NOT NULL DEFAULT 0,  -- From the games that were started before it.
    joined_id TEXT REFERENCES games ON DELETE SET NULL);
CREATE INDEX starts_by_joined ON starts (joined_id);
