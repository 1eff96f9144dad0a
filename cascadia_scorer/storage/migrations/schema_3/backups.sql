-- The games that some backup file holds, and whether they are finished there.
CREATE TABLE backed_up (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    is_finished INTEGER NOT NULL);

-- What came of the backup file that a group opened last, as JSON.
CREATE TABLE opened_backups (
    group_id TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    report TEXT NOT NULL);
