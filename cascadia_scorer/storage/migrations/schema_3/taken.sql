-- Schema 3: the day on which a photo was taken, as YYYY-MM-DD, if its file said so.

ALTER TABLE photos ADD COLUMN taken TEXT;
