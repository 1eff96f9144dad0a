-- A sighting can be several looks, joined. One from a single photo needs no row here.

-- Null unless it is joined. storage/formats/joinings.py defines it.
ALTER TABLE sightings ADD COLUMN joining TEXT;
-- Its player was found, even if it added nothing.
ALTER TABLE sightings ADD COLUMN is_placed INTEGER NOT NULL DEFAULT 0;
UPDATE sightings SET is_placed = 1 WHERE photo_id IN (SELECT id FROM photos WHERE NOT is_pending);

CREATE TABLE looks (
    joined_id TEXT NOT NULL REFERENCES sightings ON DELETE CASCADE,
    position INTEGER NOT NULL,
    sighting_id TEXT NOT NULL REFERENCES sightings ON DELETE CASCADE,
    PRIMARY KEY (joined_id, position));
CREATE INDEX looks_by_sighting ON looks (sighting_id);

-- Schema 3's words for replacing a photo.
UPDATE receipts SET outcome = json_remove(outcome, '$.notice') WHERE json_valid(outcome)
    AND json_extract(outcome, '$.notice') IN ('retaken', 'place_taken');
UPDATE steps SET reseating = json_set(reseating, '$.kind', 'naming') WHERE json_valid(reseating)
    AND json_extract(reseating, '$.kind') = 'replacement';
