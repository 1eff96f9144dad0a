-- A database as schema version 1 wrote it. Never edit: it stands for users' files.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY, started REAL NOT NULL, changed REAL NOT NULL,
        is_sample INTEGER NOT NULL, cards TEXT NOT NULL, rulings TEXT NOT NULL,
        results TEXT NOT NULL DEFAULT '[]');
INSERT INTO "games" VALUES('49d6e201da02902e',1.79818200014501547814e+09,1.79818200015221023565e+09,0,'ACAAA','{"lenient_salmon":false,"split_herds":true,"ring_gaps":true,"majorities":true}','[{"name":"李 Zoë","total":5,"winner":false},{"name":"Player 1","total":null,"winner":false}]');
CREATE TABLE photos (id TEXT PRIMARY KEY, added REAL NOT NULL, jpeg BLOB NOT NULL);
INSERT INTO "photos" VALUES('2170c1a0a9dcd4d0',1.79818200014980912205e+09,X'70686F746F');
CREATE TABLE receipts (id TEXT PRIMARY KEY, added REAL NOT NULL, outcome TEXT NOT NULL);
CREATE TABLE seats (
        id TEXT PRIMARY KEY, game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL, name TEXT NOT NULL, step INTEGER NOT NULL DEFAULT 0,
        is_removed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "seats" VALUES('b9ee9e5be91b82d4','49d6e201da02902e',0,'李 Zoë',2,0);
INSERT INTO "seats" VALUES('f315a45cb3956147','49d6e201da02902e',1,'Player 1',0,0);
CREATE TABLE shots (
        id TEXT PRIMARY KEY, photo_id TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
        reading TEXT NOT NULL);
INSERT INTO "shots" VALUES('5d7b71a7328d46d8','2170c1a0a9dcd4d0','{"size":[99,99],"landscapes":[{"tiles":[{"place":[0,0],"tile":{"edges":["forest","forest","forest","forest","forest","forest"],"animal":null},"center":[0.0,0.0],"presence_confidence":1.0,"face_confidence":1.0,"animal_confidence":0.55,"runner_up":{"edges":["forest","forest","forest","forest","forest","forest"],"animal":"bear"}},{"place":[1,0],"tile":{"edges":["forest","forest","forest","forest","forest","forest"],"animal":null},"center":[9.0,0.0],"presence_confidence":1.0,"face_confidence":1.0,"animal_confidence":1.0,"runner_up":null}],"homography":[[9.0,0.0,0.0],[0.0,9.0,0.0],[0.0,0.0,1.0]],"maybe_missing":[{"place":[0,1],"tile":{"edges":["forest","forest","forest","forest","forest","forest"],"animal":"bear"},"center":[5.0,8.0],"presence_confidence":0.2,"face_confidence":1.0,"animal_confidence":1.0,"runner_up":null}],"nature_points":[[40.0,40.0]],"cut_off":false}],"warnings":[]}');
CREATE TABLE steps (
        seat_id TEXT NOT NULL REFERENCES seats ON DELETE CASCADE, step INTEGER NOT NULL,
        shot_id TEXT REFERENCES shots, state TEXT NOT NULL, PRIMARY KEY (seat_id, step));
INSERT INTO "steps" VALUES('b9ee9e5be91b82d4',0,NULL,'{"tiles":[],"nature_tokens":0,"nature_confirmed":true,"landscape_index":0,"settled":[]}');
INSERT INTO "steps" VALUES('b9ee9e5be91b82d4',1,'5d7b71a7328d46d8','{"tiles":[[[0,0],{"edges":["forest","forest","forest","forest","forest","forest"],"animal":null}],[[1,0],{"edges":["forest","forest","forest","forest","forest","forest"],"animal":null}]],"nature_tokens":1,"nature_confirmed":false,"landscape_index":0,"settled":[]}');
INSERT INTO "steps" VALUES('b9ee9e5be91b82d4',2,'5d7b71a7328d46d8','{"tiles":[[[0,0],{"edges":["forest","forest","forest","forest","forest","forest"],"animal":"fox"}],[[1,0],{"edges":["forest","forest","forest","forest","forest","forest"],"animal":null}]],"nature_tokens":1,"nature_confirmed":false,"landscape_index":0,"settled":[[0,0]]}');
INSERT INTO "steps" VALUES('f315a45cb3956147',0,NULL,'{"tiles":[],"nature_tokens":0,"nature_confirmed":true,"landscape_index":0,"settled":[]}');
CREATE INDEX games_by_change ON games (changed);
CREATE INDEX seats_by_game ON seats (game_id);
CREATE INDEX steps_by_shot ON steps (shot_id);
CREATE INDEX shots_by_photo ON shots (photo_id);
COMMIT;
