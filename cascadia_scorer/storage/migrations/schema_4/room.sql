-- An awaited player who is out of the game only until the scanned landscapes have names.
ALTER TABLE seats ADD COLUMN has_given_way INTEGER NOT NULL DEFAULT 0;
CREATE INDEX seats_that_gave_way ON seats (game_id) WHERE has_given_way;
