-- A database of schema 3 in which a copy of a game waits. Never edit: it stands for users' files.
BEGIN TRANSACTION;
CREATE TABLE backed_up (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    is_finished INTEGER NOT NULL);
INSERT INTO "backed_up" VALUES('997591621f0b4e3f',1);
INSERT INTO "backed_up" VALUES('c7381739aad1520f',1);
INSERT INTO "backed_up" VALUES('54ed705bad9c16ea',0);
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
    setup TEXT NOT NULL, day TEXT NOT NULL DEFAULT '', utc_offset INTEGER, is_day_guessed INTEGER NOT NULL DEFAULT 0, note TEXT NOT NULL DEFAULT '', is_left_out INTEGER NOT NULL DEFAULT 0, caveat TEXT, tallied TEXT);
INSERT INTO "games" VALUES('c7381739aad1520f','home',11,1.79868681823450660703e+09,1.79868681844509291649e+09,1,0,1,3,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"player","elk":"player","salmon":"player","hawk":"player","fox":"player"}}','2026-03-01',0,0,'At home',0,'{"ranges":[null,null],"could_change_winner":true,"needs_confirming":false}','eb950de7222c0900');
INSERT INTO "games" VALUES('997591621f0b4e3f','home',1,1.79868681874394369122e+09,1.79868681874394369122e+09,0,0,0,NULL,NULL,'c7381739aad1520f','{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"player","elk":"player","salmon":"player","hawk":"player","fox":"player"}}','2026-03-01',NULL,0,'In the pub',0,'{"ranges":[null,null],"could_change_winner":true,"needs_confirming":false}',NULL);
INSERT INTO "games" VALUES('54ed705bad9c16ea','home',2,1.7986868188406906128e+09,NULL,0,0,0,NULL,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"last_game","elk":"last_game","salmon":"last_game","hawk":"last_game","fox":"last_game"}}','',NULL,0,'',0,NULL,NULL);
CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    created REAL NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    key_hash TEXT UNIQUE,  -- Null for the laptop's group, whose key is in a file.
    next_key_hash TEXT UNIQUE,
    revision INTEGER NOT NULL DEFAULT 0);
INSERT INTO "groups" VALUES('home',1798686818.0,'',NULL,NULL,18);
CREATE TABLE holdings (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL DEFAULT 0);
INSERT INTO "holdings" VALUES('bf7c3f649e3e54a5','c7381739aad1520f',3);
INSERT INTO "holdings" VALUES('866ffed68335d7e2','c7381739aad1520f',1);
INSERT INTO "holdings" VALUES('3277d7cef30f1b87','997591621f0b4e3f',0);
INSERT INTO "holdings" VALUES('29ef4930bfb73cf6','997591621f0b4e3f',0);
INSERT INTO "holdings" VALUES('fc278290a42f9b40','54ed705bad9c16ea',1);
CREATE TABLE marks (
    mark TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (mark, game_id));
INSERT INTO "marks" VALUES('content:6fd1c9e1b621a17f5c4eb36f224e9a36','c7381739aad1520f');
INSERT INTO "marks" VALUES('shape:c369107cbeb510cd66c994d322ca12ce','c7381739aad1520f');
INSERT INTO "marks" VALUES('content:6fd1c9e1b621a17f5c4eb36f224e9a36','997591621f0b4e3f');
INSERT INTO "marks" VALUES('shape:c369107cbeb510cd66c994d322ca12ce','997591621f0b4e3f');
INSERT INTO "marks" VALUES('origin:66315ca1eb313173cd44a7fbc77c1ae4','997591621f0b4e3f');
INSERT INTO "marks" VALUES('asked:9058272be2015a63265d79ed37355e44','997591621f0b4e3f');
CREATE TABLE opened_backups (
    group_id TEXT PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    report TEXT NOT NULL);
INSERT INTO "opened_backups" VALUES('home','{"added":0,"known":0,"differing":1,"failed":0,"failed_folders":[],"photos_left_out":0}');
CREATE TABLE phones (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    regular_id TEXT REFERENCES regulars ON DELETE CASCADE,  -- Null: said to be nobody's.
    PRIMARY KEY (group_id, id));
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
    notes TEXT NOT NULL, taken TEXT);
INSERT INTO "photos" VALUES('523eed53c053b8db','home','c7381739aad1520f',1.79868681828897166254e+09,'phone','6fd411dc827140b6','f9bb60040bd0e4986342a6f48b92137aa31c4e164fed03b8d0a9039bc0a4a10c',0,309,1000,1000,'{}',NULL);
INSERT INTO "photos" VALUES('5963d1dad1923b0a','home','c7381739aad1520f',1.79868681834477186208e+09,'phone','38e40fe991356f46','0acc426b77b2ed9ea42b2e5827a19f5639b49fc5a66e55353b526198cde4749d',0,309,1000,1000,'{}',NULL);
INSERT INTO "photos" VALUES('9ee14f5dc56f3081','home','997591621f0b4e3f',1.79868681878000950813e+09,'phone','7c027012eec0b6a2','f9bb60040bd0e4986342a6f48b92137aa31c4e164fed03b8d0a9039bc0a4a10c',0,309,1000,1000,'{}',NULL);
INSERT INTO "photos" VALUES('b977bf2b195952c3','home','997591621f0b4e3f',1.79868681880096864698e+09,'phone','0e4d00ae3085494f','0acc426b77b2ed9ea42b2e5827a19f5639b49fc5a66e55353b526198cde4749d',0,309,1000,1000,'{}',NULL);
INSERT INTO "photos" VALUES('17d12ab1eca0fd5e','home','54ed705bad9c16ea',1.79868681887834215159e+09,'phone','af9747af52f70d96','7dd55f91dee1fd8f6a93e16c431f3257d2aaad3b15d7b0102f43a3c0bbba466e',0,309,1000,1000,'{}',NULL);
CREATE TABLE pictures (
    photo_id TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
    jpeg BLOB NOT NULL);
INSERT INTO "pictures" VALUES('523eed53c053b8db',X'FFD8FFFE001870686F746F2D37643830323534376332336130323331FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC40014000100000000000000000000000000000000FFC40014100100000000000000000000000000000000FFC40014010100000000000000000000000000000000FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00000FFFD9');
INSERT INTO "pictures" VALUES('5963d1dad1923b0a',X'FFD8FFFE001870686F746F2D66633462306637386232656435393731FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC40014000100000000000000000000000000000000FFC40014100100000000000000000000000000000000FFC40014010100000000000000000000000000000000FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00000FFFD9');
INSERT INTO "pictures" VALUES('9ee14f5dc56f3081',X'FFD8FFFE001870686F746F2D37643830323534376332336130323331FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC40014000100000000000000000000000000000000FFC40014100100000000000000000000000000000000FFC40014010100000000000000000000000000000000FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00000FFFD9');
INSERT INTO "pictures" VALUES('b977bf2b195952c3',X'FFD8FFFE001870686F746F2D66633462306637386232656435393731FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC40014000100000000000000000000000000000000FFC40014100100000000000000000000000000000000FFC40014010100000000000000000000000000000000FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00000FFFD9');
INSERT INTO "pictures" VALUES('17d12ab1eca0fd5e',X'FFD8FFFE001870686F746F2D36366635356432306630373433646233FFE000104A46494600010100000100010000FFDB004300080606070605080707070909080A0C140D0C0B0B0C1912130F141D1A1F1E1D1A1C1C20242E2720222C231C1C2837292C30313434341F27393D38323C2E333432FFDB0043010909090C0B0C180D0D1832211C213232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232323232FFC00011080008000803012200021101031101FFC40014000100000000000000000000000000000000FFC40014100100000000000000000000000000000000FFC40014010100000000000000000000000000000000FFC40014110100000000000000000000000000000000FFDA000C03010002110311003F00000FFFD9');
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
INSERT INTO "placings" VALUES('c7381739aad1520f','ae8534f5e3d3a246',0,'2026-03-01',1.79868681844509291649e+09,23,1,NULL,1);
INSERT INTO "placings" VALUES('c7381739aad1520f','15f4636c25cbfafb',0,'2026-03-01',1.79868681844509291649e+09,15,0,NULL,1);
CREATE TABLE receipts (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    added REAL NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (group_id, id));
CREATE TABLE regulars (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    last_seated REAL NOT NULL,
    UNIQUE (group_id, folded));
INSERT INTO "regulars" VALUES('ae8534f5e3d3a246','home','Ana','ana',1.79868681876385688774e+09);
INSERT INTO "regulars" VALUES('15f4636c25cbfafb','home','Ben','ben',1.7986868187776639461e+09);
INSERT INTO "regulars" VALUES('bddd9581af9a356e','home','Cem','cem',1.79868681886164140694e+09);
INSERT INTO "regulars" VALUES('r','home','Idle','idle',0.0);
CREATE TABLE results (
    seat_id TEXT PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
    total INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    is_winner INTEGER NOT NULL,
    achievement TEXT,
    -- Null until a game from schema 1 has been scored again.
    breakdown TEXT);
INSERT INTO "results" VALUES('b88da00b0a61dda6',23,1,1,NULL,'{"cards":"AAAAA","wildlife":{"bear":0,"elk":2,"salmon":0,"hawk":0,"fox":0},"habitats":{"mountain":0,"forest":12,"prairie":0,"wetland":0,"river":0},"nature":9,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('44a0656f9455ecd1',15,2,0,NULL,'{"cards":"AAAAA","wildlife":{"bear":0,"elk":0,"salmon":0,"hawk":0,"fox":0},"habitats":{"mountain":0,"forest":15,"prairie":0,"wetland":0,"river":0},"nature":0,"landmarks":0,"extra":0}');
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
    pick TEXT, rematch_id TEXT);
INSERT INTO "seats" VALUES('b88da00b0a61dda6','c7381739aad1520f',0,1,'Ana','ae8534f5e3d3a246','bf7c3f649e3e54a5',1,0,'',NULL,NULL);
INSERT INTO "seats" VALUES('44a0656f9455ecd1','c7381739aad1520f',1,2,'Ben','15f4636c25cbfafb','866ffed68335d7e2',1,0,'',NULL,NULL);
INSERT INTO "seats" VALUES('a423d81f651b04b7','997591621f0b4e3f',0,1,'Ana','ae8534f5e3d3a246','3277d7cef30f1b87',0,0,'',NULL,NULL);
INSERT INTO "seats" VALUES('5165d81b8d436aa8','997591621f0b4e3f',1,2,'Ben','15f4636c25cbfafb','29ef4930bfb73cf6',0,0,'',NULL,NULL);
INSERT INTO "seats" VALUES('cc02bc6f3ccd24bf','54ed705bad9c16ea',0,1,'Cem','bddd9581af9a356e','fc278290a42f9b40',1,0,'',NULL,NULL);
CREATE TABLE sightings (
    id TEXT PRIMARY KEY,
    photo_id TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
    number INTEGER NOT NULL,
    reading TEXT NOT NULL);
INSERT INTO "sightings" VALUES('0aecdc19515fb7d8','523eed53c053b8db',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('78c1fc18a042df60','5963d1dad1923b0a',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('fa94e17ba1a7b45b','9ee14f5dc56f3081',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('fb2aa8cf037d9f00','b977bf2b195952c3',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('2ffe4247df3078a4','17d12ab1eca0fd5e',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null],[13,0,["FFFFFF",null,null,null],[630.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
CREATE TABLE starts (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    phone TEXT,  -- Null for a rematch, which is the whole table's.
    stays_apart INTEGER NOT NULL DEFAULT 0,  -- From the games that were started before it.
    joined_id TEXT REFERENCES games ON DELETE SET NULL);
INSERT INTO "starts" VALUES('c7381739aad1520f','phone',0,NULL);
INSERT INTO "starts" VALUES('54ed705bad9c16ea','phone',0,NULL);
CREATE TABLE steps (
    holding_id TEXT NOT NULL REFERENCES holdings ON DELETE CASCADE,
    step INTEGER NOT NULL,
    sighting_id TEXT REFERENCES sightings ON DELETE SET NULL,
    phone TEXT NOT NULL,
    state TEXT NOT NULL, id TEXT NOT NULL DEFAULT '', reseating TEXT,
    PRIMARY KEY (holding_id, step));
INSERT INTO "steps" VALUES('bf7c3f649e3e54a5',0,NULL,'','{"tiles":[]}','cf4bd1507918aa8e',NULL);
INSERT INTO "steps" VALUES('bf7c3f649e3e54a5',1,'0aecdc19515fb7d8','phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]]}','bcda3b990c10a544',NULL);
INSERT INTO "steps" VALUES('866ffed68335d7e2',0,NULL,'','{"tiles":[]}','adddf5df69f6a1a9',NULL);
INSERT INTO "steps" VALUES('866ffed68335d7e2',1,'78c1fc18a042df60','phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]]]}','b78fc5da3a4998ba',NULL);
INSERT INTO "steps" VALUES('bf7c3f649e3e54a5',2,'0aecdc19515fb7d8','phone','{"tiles":[[0,0,["FFFFFF","elk",null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]],"settled":[[0,0]]}','da5692aab6ab83be',NULL);
INSERT INTO "steps" VALUES('bf7c3f649e3e54a5',3,'0aecdc19515fb7d8','phone','{"tiles":[[0,0,["FFFFFF","elk",null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]],"nature":9,"nature_given":true,"settled":[[0,0]]}','143c13491afb0ff7',NULL);
INSERT INTO "steps" VALUES('3277d7cef30f1b87',0,'fa94e17ba1a7b45b','phone','{"tiles":[[0,0,["FFFFFF","elk",null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]],"nature":9,"nature_given":true,"settled":[[0,0]]}','04b87a673eba45c5',NULL);
INSERT INTO "steps" VALUES('29ef4930bfb73cf6',0,'fb2aa8cf037d9f00','phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]]]}','94bc1250825f3401',NULL);
INSERT INTO "steps" VALUES('fc278290a42f9b40',0,NULL,'','{"tiles":[]}','89605374fbc8f801',NULL);
INSERT INTO "steps" VALUES('fc278290a42f9b40',1,'2ffe4247df3078a4','phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]],[13,0,["FFFFFF",null,null,null]]]}','7fd3f40f1e732ddb',NULL);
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
INSERT INTO "tallies" VALUES('home','','ahead',0,'ae8534f5e3d3a246','15f4636c25cbfafb',1,8);
INSERT INTO "tallies" VALUES('home','','behind',0,'15f4636c25cbfafb','ae8534f5e3d3a246',1,-8);
INSERT INTO "tallies" VALUES('home','','opponents',0,'15f4636c25cbfafb','',1,0);
INSERT INTO "tallies" VALUES('home','','opponents',0,'ae8534f5e3d3a246','',1,2);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','bear',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','bear A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','elk',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','elk A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','forest',1,15);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','fox',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','fox A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','hawk',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','hawk A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','mountain',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','prairie',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','river',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','salmon',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','salmon A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'15f4636c25cbfafb','wetland',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','bear',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','bear A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','elk',1,2);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','elk A',1,2);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','forest',1,12);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','fox',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','fox A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','hawk',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','hawk A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','mountain',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','prairie',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','river',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','salmon',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','salmon A',1,0);
INSERT INTO "tallies" VALUES('home','','score',0,'ae8534f5e3d3a246','wetland',1,0);
INSERT INTO "tallies" VALUES('home','','total',0,'15f4636c25cbfafb','15',1,15);
INSERT INTO "tallies" VALUES('home','','total',0,'ae8534f5e3d3a246','23',1,23);
INSERT INTO "tallies" VALUES('home','','wins',0,'ae8534f5e3d3a246','',1,0);
INSERT INTO "tallies" VALUES('home','2026','opponents',0,'15f4636c25cbfafb','',1,0);
INSERT INTO "tallies" VALUES('home','2026','opponents',0,'ae8534f5e3d3a246','',1,2);
INSERT INTO "tallies" VALUES('home','2026','total',0,'15f4636c25cbfafb','15',1,15);
INSERT INTO "tallies" VALUES('home','2026','total',0,'ae8534f5e3d3a246','23',1,23);
INSERT INTO "tallies" VALUES('home','2026','wins',0,'ae8534f5e3d3a246','',1,0);
INSERT INTO "tallies" VALUES('home','2026-03','opponents',0,'15f4636c25cbfafb','',1,0);
INSERT INTO "tallies" VALUES('home','2026-03','opponents',0,'ae8534f5e3d3a246','',1,2);
INSERT INTO "tallies" VALUES('home','2026-03','total',0,'15f4636c25cbfafb','15',1,15);
INSERT INTO "tallies" VALUES('home','2026-03','total',0,'ae8534f5e3d3a246','23',1,23);
INSERT INTO "tallies" VALUES('home','2026-03','wins',0,'ae8534f5e3d3a246','',1,0);
INSERT INTO "tallies" VALUES('home','2026-03-01','opponents',0,'15f4636c25cbfafb','',1,0);
INSERT INTO "tallies" VALUES('home','2026-03-01','opponents',0,'ae8534f5e3d3a246','',1,2);
INSERT INTO "tallies" VALUES('home','2026-03-01','total',0,'15f4636c25cbfafb','15',1,15);
INSERT INTO "tallies" VALUES('home','2026-03-01','total',0,'ae8534f5e3d3a246','23',1,23);
INSERT INTO "tallies" VALUES('home','2026-03-01','wins',0,'ae8534f5e3d3a246','',1,0);
CREATE INDEX phones_by_regular ON phones (regular_id);
CREATE INDEX games_by_rules ON games (rules_version);
CREATE INDEX games_by_rematch ON games (rematch_id);
CREATE INDEX games_by_twin ON games (twin_id);
CREATE INDEX marks_by_game ON marks (game_id);
CREATE INDEX photos_by_digest ON photos (group_id, digest);
CREATE INDEX photos_by_batch ON photos (group_id, batch);
CREATE INDEX photos_by_game ON photos (game_id);
CREATE INDEX photos_pending ON photos (group_id, added) WHERE is_pending;
CREATE INDEX sightings_by_photo ON sightings (photo_id, number);
CREATE INDEX holdings_by_game ON holdings (game_id);
CREATE INDEX steps_by_sighting ON steps (sighting_id);
CREATE INDEX seats_by_game ON seats (game_id);
CREATE INDEX seats_by_regular ON seats (regular_id);
CREATE INDEX seats_by_holding ON seats (holding_id);
CREATE INDEX games_by_day ON games (group_id, is_finished, day, played, id);
CREATE INDEX games_with_guessed_day ON games (group_id) WHERE is_day_guessed;
CREATE INDEX starts_by_joined ON starts (joined_id);
CREATE INDEX placings_by_game ON placings (game_id);
CREATE INDEX placings_by_day ON placings (regular_id, is_solo, day, played);
CREATE INDEX placings_by_total
    ON placings (regular_id, is_solo, has_landscape, total DESC, day, played);
CREATE INDEX placings_by_achievement
    ON placings (regular_id, achievement, day, played) WHERE achievement IS NOT NULL;
CREATE INDEX tallies_emptied ON tallies (count) WHERE count = 0;
COMMIT;
PRAGMA user_version = 3;
