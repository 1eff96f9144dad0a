-- A database as 0dbee53 wrote it. It must not change.
BEGIN TRANSACTION;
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
INSERT INTO "games" VALUES('6a2720ccec1da70a','home',5,1.79837214132124280927e+09,1.79837214144172120094e+09,1,0,1,2,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true}}');
INSERT INTO "games" VALUES('add1b6627b2c6512','home',11,1.79837214147232913969e+09,NULL,0,0,0,NULL,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"last_game","elk":"last_game","salmon":"last_game","hawk":"last_game","fox":"last_game"},"variant_source":"last_game"}');
INSERT INTO "games" VALUES('5527a9f7603e2de0','home',4,1.79837214169221377372e+09,NULL,0,0,0,NULL,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"last_game","elk":"last_game","salmon":"last_game","hawk":"last_game","fox":"last_game"},"variant_source":"last_game"}');
INSERT INTO "games" VALUES('320ae43c034ce806','home',19,1.79837214190841698652e+09,1783722600.0,1,0,1,2,NULL,NULL,'{"letters":"AAAAA","rulings":{"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"sources":{"bear":"player","elk":"player","salmon":"player","hawk":"player","fox":"player"},"variant_source":"last_game"}');
CREATE TABLE groups (
    id TEXT PRIMARY KEY,
    created REAL NOT NULL,
    name TEXT NOT NULL DEFAULT '',
    key_hash TEXT UNIQUE,  -- Null for the laptop's group, whose key is in a file.
    next_key_hash TEXT UNIQUE,
    revision INTEGER NOT NULL DEFAULT 0);
INSERT INTO "groups" VALUES('home',1798372141.0,'',NULL,NULL,40);
CREATE TABLE holdings (
    id TEXT PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    step INTEGER NOT NULL DEFAULT 0);
INSERT INTO "holdings" VALUES('52ced2bb9b1f00bb','6a2720ccec1da70a',1);
INSERT INTO "holdings" VALUES('3624e568519b9c7c','6a2720ccec1da70a',1);
INSERT INTO "holdings" VALUES('098e10d0b8a092d7','add1b6627b2c6512',2);
INSERT INTO "holdings" VALUES('d5b5ced94278c5c2','add1b6627b2c6512',1);
INSERT INTO "holdings" VALUES('cca921ced11df4ec','add1b6627b2c6512',1);
INSERT INTO "holdings" VALUES('f1d90dd069536f59','5527a9f7603e2de0',1);
INSERT INTO "holdings" VALUES('4d6c8c3ffc775de7','5527a9f7603e2de0',1);
INSERT INTO "holdings" VALUES('a6657625a5c3cd5a','320ae43c034ce806',2);
INSERT INTO "holdings" VALUES('d8721e6024c5c1c4','320ae43c034ce806',2);
INSERT INTO "holdings" VALUES('ffd230eec4f34e15','320ae43c034ce806',2);
INSERT INTO "holdings" VALUES('252f4f9c725c8134','320ae43c034ce806',2);
CREATE TABLE marks (
    mark TEXT NOT NULL,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (mark, game_id));
INSERT INTO "marks" VALUES('content:5185321644fd23e2802744a14af8c961','6a2720ccec1da70a');
INSERT INTO "marks" VALUES('shape:861125c75752ba077f9e4df3d08c75a9','6a2720ccec1da70a');
INSERT INTO "marks" VALUES('content:948549cde9dbcd8a78e8780dfcfec089','320ae43c034ce806');
INSERT INTO "marks" VALUES('shape:5703f9d1495bda3ee9f924f5f7f5bbab','320ae43c034ce806');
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
    notes TEXT NOT NULL);
INSERT INTO "photos" VALUES('ec49adfaa00369c4','home','6a2720ccec1da70a',1.79837214135581374167e+09,'first phone','6586252e74578846','2247528c6f51cfab98b3c9e99dd3683a99da1ba968f30fff90339aff084c95f7',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('502fd7a69d9735bc','home','6a2720ccec1da70a',1.79837214139543652533e+09,'first phone','bc832e45c78e3c66','fd8a5b83b9564dfd0bbcbd7edc3371b092309c5fa48a167068fbeb8ede3f2c3c',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('af07e71be9c1af20','home','add1b6627b2c6512',1.79837214149940395353e+09,'first phone','9e8f46000cebb81d','18c7a8949b4e9f0e7fc648cbc2b1fad5d837f1d466eb3e7b7ed9fea8b335faf1',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('a6ac66b8e32e5ddf','home','add1b6627b2c6512',1.79837214153582406047e+09,'first phone','3a2cefc48fe902ca','d37d27611d1f7c1b25e2fc1d087f8921663e8dba7e20794e6c38be071cab45b7',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('eda9f6f2c37756f9','home','add1b6627b2c6512',1.79837214156970763212e+09,'first phone','dafe948964481594','31a56b13703b33c696e3220ffc01478867e278b30ef9db66c6827a3bc063bed4',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('9123e672306787d4','home','add1b6627b2c6512',1.79837214166008687015e+09,'first phone','474a1f7106742615','34964307c79572705a19abd02c8b29a9adaadc44e8bc4e59b8b6bf623d8b5f3d',1,22,2000,1000,'{}');
INSERT INTO "photos" VALUES('d7766a851f0a70a5','home',NULL,1.79837214167605066294e+09,'first phone','b179aa9193727d0d','29dfe0b3490789c51682cf829c0642fcf4f2c2a3b82c17967074e3f9cb1f7334',1,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('624692b5fd553965','home','5527a9f7603e2de0',1.79837214171420621869e+09,'first phone','810f35ce22245644','c2567c71d1422fda892c3e54c5f72e33755189639d1c2ad57ad717b36e8405f6',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('048f587d7bd724c2','home','5527a9f7603e2de0',1.79837214174746513363e+09,'first phone','b416e7adc712a1a4','0c390653001d7fe9f2d077c593df26d21803193fe70207b4a0d35791c93d1f75',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('09dba42531d234fe','home','320ae43c034ce806',1.79837214193553447724e+09,'first phone','76f474bf8db3b79b','dd1bd51449ddbc4bcb721ee9e054092d6816bafb827b3d87c420af8655cdaacf',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('306f36b58db6b11b','home','320ae43c034ce806',1.79837214197550439827e+09,'first phone','4491d941e580c7f6','a554e03ffe9ebe0407a5dbe3bb6a94fca7d6459006abb8e80dc5d5d100dbd1e9',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('edaeecde15f20624','home','320ae43c034ce806',1.79837214201594305039e+09,'first phone','4da421d0669a9b09','4b997d491d1c4449cec09c313c594089af8186645eda4072a8edc4390f666012',0,22,1000,1000,'{}');
INSERT INTO "photos" VALUES('3877b1ccf0f93851','home','320ae43c034ce806',1.79837214205944418907e+09,'first phone','63e0b4bf200303ec','9a6cab94ffe637622e933f2efc465ecaaaaaf2d479ca4d62450fb228ef3d3052',0,22,1000,1000,'{}');
CREATE TABLE pictures (
    photo_id TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
    jpeg BLOB NOT NULL);
INSERT INTO "pictures" VALUES('ec49adfaa00369c4',X'70686F746F2D37343562306239626361643533376639');
INSERT INTO "pictures" VALUES('502fd7a69d9735bc',X'70686F746F2D65363764643833373036363364376530');
INSERT INTO "pictures" VALUES('af07e71be9c1af20',X'70686F746F2D62333966333263653934653437383336');
INSERT INTO "pictures" VALUES('a6ac66b8e32e5ddf',X'70686F746F2D38316438353236313133306463653236');
INSERT INTO "pictures" VALUES('eda9f6f2c37756f9',X'70686F746F2D31393837373730353561663738323965');
INSERT INTO "pictures" VALUES('9123e672306787d4',X'70686F746F2D61653235346430633865323935366138');
INSERT INTO "pictures" VALUES('d7766a851f0a70a5',X'70686F746F2D30316131353166633732643063353363');
INSERT INTO "pictures" VALUES('624692b5fd553965',X'70686F746F2D31383365333532316162323866623439');
INSERT INTO "pictures" VALUES('048f587d7bd724c2',X'70686F746F2D65373936373739383165613839346139');
INSERT INTO "pictures" VALUES('09dba42531d234fe',X'70686F746F2D31666332363631313435343866313830');
INSERT INTO "pictures" VALUES('306f36b58db6b11b',X'70686F746F2D62333862333937373263346563336265');
INSERT INTO "pictures" VALUES('edaeecde15f20624',X'70686F746F2D31373835393433353962646265383433');
INSERT INTO "pictures" VALUES('3877b1ccf0f93851',X'70686F746F2D61386130396435663736323632393236');
CREATE TABLE receipts (
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    id TEXT NOT NULL,
    added REAL NOT NULL,
    outcome TEXT NOT NULL,
    PRIMARY KEY (group_id, id));
INSERT INTO "receipts" VALUES('home','3b54b7993bfaa508',1798372141.34827,'{"game":"6a2720ccec1da70a","seat":"73b6db1c4ed9b18b"}');
INSERT INTO "receipts" VALUES('home','2ed40d4c1f2fc0ad',1.79837214136178016659e+09,'{"game":"6a2720ccec1da70a","seat":"73b6db1c4ed9b18b"}');
INSERT INTO "receipts" VALUES('home','068b5c3f14846937',1.79837214138459658627e+09,'{"game":"6a2720ccec1da70a","seat":"e7a758dd1f4081f4"}');
INSERT INTO "receipts" VALUES('home','6e38806382ba15f5',1.79837214139743828767e+09,'{"game":"6a2720ccec1da70a","seat":"e7a758dd1f4081f4"}');
INSERT INTO "receipts" VALUES('home','1077db293d2779a4',1.79837214145666646962e+09,'{"game":"6a2720ccec1da70a"}');
INSERT INTO "receipts" VALUES('home','87741531f43afe02',1.79837214148446726796e+09,'{"game":"add1b6627b2c6512","seat":"fd88fd435f72b6b0"}');
INSERT INTO "receipts" VALUES('home','c29207b8e11fafa1',1.7983721415043911934e+09,'{"game":"add1b6627b2c6512","seat":"fd88fd435f72b6b0"}');
INSERT INTO "receipts" VALUES('home','097205023be306a6',1.79837214152447915074e+09,'{"game":"add1b6627b2c6512","seat":"0d53d8564a99a3fe"}');
INSERT INTO "receipts" VALUES('home','6e05184e625bc9b6',1.79837214153822541238e+09,'{"game":"add1b6627b2c6512","seat":"0d53d8564a99a3fe"}');
INSERT INTO "receipts" VALUES('home','1fb918b0e73e2dc9',1.798372141555747509e+09,'{"game":"add1b6627b2c6512","seat":"7002a3d9688dac72"}');
INSERT INTO "receipts" VALUES('home','1024f8374b50cf4a',1.79837214158029556269e+09,'{"game":"add1b6627b2c6512","seat":"7002a3d9688dac72"}');
INSERT INTO "receipts" VALUES('home','990307faaa55dd8d',1.7983721415965459347e+09,'{"game":"add1b6627b2c6512","notice":"removed"}');
INSERT INTO "receipts" VALUES('home','2247196a20c376e1',1.79837214160650730133e+09,'{"game":"add1b6627b2c6512","seat":"fd88fd435f72b6b0"}');
INSERT INTO "receipts" VALUES('home','a08149f49ea2c625',1.79837214161620926851e+09,'{"game":"add1b6627b2c6512","seat":"fd88fd435f72b6b0"}');
INSERT INTO "receipts" VALUES('home','3d41b1004cc0313b',1.79837214163261437417e+09,'{"game":"add1b6627b2c6512","seat":"fd88fd435f72b6b0"}');
INSERT INTO "receipts" VALUES('home','5af06abe526c8d4f',1.79837214166173624992e+09,'{"game":"add1b6627b2c6512","photo":"9123e672306787d4"}');
INSERT INTO "receipts" VALUES('home','dff41f8de2f228ed',1.79837214167782092092e+09,'{"photo":"d7766a851f0a70a5"}');
INSERT INTO "receipts" VALUES('home','98911443bc9f2455',1.79837214169680190091e+09,'{"game":"5527a9f7603e2de0","seat":"d359cef74341e35a"}');
INSERT INTO "receipts" VALUES('home','5959a47c0d1388a8',1.79837214171648597724e+09,'{"game":"5527a9f7603e2de0","seat":"d359cef74341e35a"}');
INSERT INTO "receipts" VALUES('home','dd887ca530f22abb',1.79837214173662877079e+09,'{"game":"5527a9f7603e2de0","seat":"4cbf62618aff6f17"}');
INSERT INTO "receipts" VALUES('home','a444be3d03497ff4',1.79837214174974727633e+09,'{"game":"5527a9f7603e2de0","seat":"4cbf62618aff6f17"}');
INSERT INTO "receipts" VALUES('home','b98391de40735c32',1.79837214192055726055e+09,'{"game":"320ae43c034ce806","seat":"7464d085431d9bb5"}');
INSERT INTO "receipts" VALUES('home','0c929246be0f568d',1.79837214193841385843e+09,'{"game":"320ae43c034ce806","seat":"7464d085431d9bb5"}');
INSERT INTO "receipts" VALUES('home','6757aa2fde09ece8',1.79837214195643091199e+09,'{"game":"320ae43c034ce806","seat":"bd192d29ffcac14d"}');
INSERT INTO "receipts" VALUES('home','af9330e93008ceeb',1.79837214197805404661e+09,'{"game":"320ae43c034ce806","seat":"bd192d29ffcac14d"}');
INSERT INTO "receipts" VALUES('home','d2b0b5f891fdbe03',1.79837214200066900253e+09,'{"game":"320ae43c034ce806","seat":"58aa55d0d53881f5"}');
INSERT INTO "receipts" VALUES('home','ba5410b6640b88df',1.7983721420349314213e+09,'{"game":"320ae43c034ce806","seat":"58aa55d0d53881f5"}');
INSERT INTO "receipts" VALUES('home','5c7c1083aa16c6af',1.79837214204176044462e+09,'{"game":"320ae43c034ce806","seat":"f9f130a0b336837a"}');
INSERT INTO "receipts" VALUES('home','50ac799e5585b394',1.79837214206250667575e+09,'{"game":"320ae43c034ce806","seat":"f9f130a0b336837a"}');
INSERT INTO "receipts" VALUES('home','f483d9c6f4e7739c',1.79837214208137226106e+09,'{"game":"320ae43c034ce806","seat":"7464d085431d9bb5"}');
INSERT INTO "receipts" VALUES('home','681daf5001a97039',1.79837214209317564962e+09,'{"game":"320ae43c034ce806","seat":"bd192d29ffcac14d"}');
INSERT INTO "receipts" VALUES('home','1d53430a0705cb49',1.79837214210110402112e+09,'{"game":"320ae43c034ce806","seat":"58aa55d0d53881f5"}');
INSERT INTO "receipts" VALUES('home','b605c113e3b4016d',1.79837214212298154825e+09,'{"game":"320ae43c034ce806","seat":"f9f130a0b336837a"}');
INSERT INTO "receipts" VALUES('home','652aea3258789f7e',1.79837214213298392292e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','7d5eba7ab773022c',1.79837214214584136008e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','b7989ae7859bb0ac',1.79837214216416144368e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','57671f65a59a20c7',1.79837214217252755162e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','3c15d1cd7057d164',1.79837214218803668024e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','c2cc166110f4f52f',1.79837214226392340657e+09,'{"game":"320ae43c034ce806"}');
INSERT INTO "receipts" VALUES('home','answered',1.79837214229125833507e+09,'{"game":"320ae43c034ce806","seat":"7464d085431d9bb5"}');
CREATE TABLE regulars (
    id TEXT PRIMARY KEY,
    group_id TEXT NOT NULL REFERENCES groups ON DELETE CASCADE,
    name TEXT NOT NULL,
    folded TEXT NOT NULL,
    last_seated REAL NOT NULL,
    UNIQUE (group_id, folded));
INSERT INTO "regulars" VALUES('0d9f5ecdad179198','home','Dee','dee',1.79837214134808516495e+09);
INSERT INTO "regulars" VALUES('e9113db2d9ead278','home','Eli','eli',1.79837214138453078265e+09);
INSERT INTO "regulars" VALUES('e7e340d925e0a203','home','Ana','ana',1.79837214148439836509e+09);
INSERT INTO "regulars" VALUES('6ea197a8a312e40d','home','Ben','ben',1.79837214152440404892e+09);
INSERT INTO "regulars" VALUES('953826b8cea4c103','home','Cem','cem',1.79837214155567431451e+09);
INSERT INTO "regulars" VALUES('1e3561d4b29493ef','home','Fay','fay',1798372141.69674);
INSERT INTO "regulars" VALUES('19520a6bc22b8dd2','home','Gus','gus',1.79837214173656249048e+09);
INSERT INTO "regulars" VALUES('9da2c38f47b5a9e5','home','North','north',1.79837214192047405245e+09);
INSERT INTO "regulars" VALUES('b52c7312aa153194','home','East','east',1.79837214195633840561e+09);
INSERT INTO "regulars" VALUES('a3dcebb398ed8b2b','home','South','south',1.79837214200060677531e+09);
INSERT INTO "regulars" VALUES('817716729b6d0ade','home','West','west',1.7983721420416882038e+09);
CREATE TABLE results (
    seat_id TEXT PRIMARY KEY REFERENCES seats ON DELETE CASCADE,
    total INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    is_winner INTEGER NOT NULL,
    achievement TEXT,
    -- Null until a game from schema 1 has been scored again.
    breakdown TEXT);
INSERT INTO "results" VALUES('73b6db1c4ed9b18b',17,1,1,NULL,'{"cards":"AAAAA","wildlife":{"bear":0,"elk":0,"salmon":0,"hawk":0,"fox":0},"habitats":{"mountain":0,"forest":17,"prairie":0,"wetland":0,"river":0},"nature":0,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('e7a758dd1f4081f4',12,2,0,NULL,'{"cards":"AAAAA","wildlife":{"bear":0,"elk":0,"salmon":0,"hawk":0,"fox":0},"habitats":{"mountain":0,"forest":12,"prairie":0,"wetland":0,"river":0},"nature":0,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('7464d085431d9bb5',71,2,0,NULL,'{"cards":"AAAAA","wildlife":{"bear":4,"elk":4,"salmon":6,"hawk":8,"fox":21},"habitats":{"mountain":3,"forest":6,"prairie":4,"wetland":3,"river":10},"nature":2,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('bd192d29ffcac14d',54,4,0,NULL,'{"cards":"AAAAA","wildlife":{"bear":4,"elk":7,"salmon":6,"hawk":2,"fox":12},"habitats":{"mountain":5,"forest":6,"prairie":4,"wetland":4,"river":4},"nature":0,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('58aa55d0d53881f5',60,3,0,NULL,'{"cards":"AAAAA","wildlife":{"bear":4,"elk":11,"salmon":4,"hawk":2,"fox":11},"habitats":{"mountain":5,"forest":6,"prairie":2,"wetland":6,"river":6},"nature":3,"landmarks":0,"extra":0}');
INSERT INTO "results" VALUES('f9f130a0b336837a',79,1,1,NULL,'{"cards":"AAAAA","wildlife":{"bear":0,"elk":11,"salmon":18,"hawk":2,"fox":12},"habitats":{"mountain":10,"forest":4,"prairie":8,"wetland":9,"river":4},"nature":1,"landmarks":0,"extra":0}');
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
INSERT INTO "seats" VALUES('73b6db1c4ed9b18b','6a2720ccec1da70a',0,1,'Dee','0d9f5ecdad179198','52ced2bb9b1f00bb',1,0,'',NULL);
INSERT INTO "seats" VALUES('e7a758dd1f4081f4','6a2720ccec1da70a',1,2,'Eli','e9113db2d9ead278','3624e568519b9c7c',1,0,'',NULL);
INSERT INTO "seats" VALUES('fd88fd435f72b6b0','add1b6627b2c6512',0,1,'Ana','e7e340d925e0a203','098e10d0b8a092d7',1,0,'',NULL);
INSERT INTO "seats" VALUES('0d53d8564a99a3fe','add1b6627b2c6512',1,2,'Ben','6ea197a8a312e40d','d5b5ced94278c5c2',1,0,'',NULL);
INSERT INTO "seats" VALUES('7002a3d9688dac72','add1b6627b2c6512',2,3,'Cem','953826b8cea4c103','cca921ced11df4ec',1,1,'',NULL);
INSERT INTO "seats" VALUES('d359cef74341e35a','5527a9f7603e2de0',0,1,'Fay','1e3561d4b29493ef','f1d90dd069536f59',1,0,'',NULL);
INSERT INTO "seats" VALUES('4cbf62618aff6f17','5527a9f7603e2de0',1,2,'Gus','19520a6bc22b8dd2','4d6c8c3ffc775de7',1,0,'',NULL);
INSERT INTO "seats" VALUES('7464d085431d9bb5','320ae43c034ce806',0,1,'North','9da2c38f47b5a9e5','a6657625a5c3cd5a',1,0,'normal-24.1',NULL);
INSERT INTO "seats" VALUES('bd192d29ffcac14d','320ae43c034ce806',1,2,'East','b52c7312aa153194','d8721e6024c5c1c4',1,0,'',NULL);
INSERT INTO "seats" VALUES('58aa55d0d53881f5','320ae43c034ce806',2,3,'South','a3dcebb398ed8b2b','ffd230eec4f34e15',1,0,'',NULL);
INSERT INTO "seats" VALUES('f9f130a0b336837a','320ae43c034ce806',3,4,'West','817716729b6d0ade','252f4f9c725c8134',1,0,'',NULL);
CREATE TABLE sightings (
    id TEXT PRIMARY KEY,
    photo_id TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
    number INTEGER NOT NULL,
    reading TEXT NOT NULL);
INSERT INTO "sightings" VALUES('d3952cc733b365f8','ec49adfaa00369c4',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null],[13,0,["FFFFFF",null,null,null],[630.0,500.0],[1.0,1.0,1.0],null],[14,0,["FFFFFF",null,null,null],[640.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('c474224ad1aa9df0','502fd7a69d9735bc',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('95241bb66a13af76','af07e71be9c1af20',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('dab30bf7fafc1e34','a6ac66b8e32e5ddf',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('624df021ae77e067','eda9f6f2c37756f9',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null],[13,0,["FFFFFF",null,null,null],[630.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('cd3d7a70c79d4d99','9123e672306787d4',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('3ac18fa657d40659','9123e672306787d4',2,'{"tiles":[[0,0,["FFFFFF",null,null,null],[1500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[1510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[1520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[1530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[1540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[1550.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,1500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('91f03682be9b30cf','d7766a851f0a70a5',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('02a3d49132dfa8cb','624692b5fd553965',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null],[13,0,["FFFFFF",null,null,null],[630.0,500.0],[1.0,1.0,1.0],null],[14,0,["FFFFFF",null,null,null],[640.0,500.0],[1.0,1.0,1.0],null],[15,0,["FFFFFF",null,null,null],[650.0,500.0],[1.0,1.0,1.0],null],[16,0,["FFFFFF",null,null,null],[660.0,500.0],[1.0,1.0,1.0],null],[17,0,["FFFFFF",null,null,null],[670.0,500.0],[1.0,1.0,1.0],null],[18,0,["FFFFFF",null,null,null],[680.0,500.0],[1.0,1.0,1.0],null],[19,0,["FFFFFF",null,null,null],[690.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('b9ab5682e99a0f82','048f587d7bd724c2',1,'{"tiles":[[0,0,["FFFFFF",null,null,null],[500.0,500.0],[1.0,1.0,1.0],null],[1,0,["FFFFFF",null,null,null],[510.0,500.0],[1.0,1.0,1.0],null],[2,0,["FFFFFF",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[3,0,["FFFFFF",null,null,null],[530.0,500.0],[1.0,1.0,1.0],null],[4,0,["FFFFFF",null,null,null],[540.0,500.0],[1.0,1.0,1.0],null],[5,0,["FFFFFF",null,null,null],[550.0,500.0],[1.0,1.0,1.0],null],[6,0,["FFFFFF",null,null,null],[560.0,500.0],[1.0,1.0,1.0],null],[7,0,["FFFFFF",null,null,null],[570.0,500.0],[1.0,1.0,1.0],null],[8,0,["FFFFFF",null,null,null],[580.0,500.0],[1.0,1.0,1.0],null],[9,0,["FFFFFF",null,null,null],[590.0,500.0],[1.0,1.0,1.0],null],[10,0,["FFFFFF",null,null,null],[600.0,500.0],[1.0,1.0,1.0],null],[11,0,["FFFFFF",null,null,null],[610.0,500.0],[1.0,1.0,1.0],null],[12,0,["FFFFFF",null,null,null],[620.0,500.0],[1.0,1.0,1.0],null],[13,0,["FFFFFF",null,null,null],[630.0,500.0],[1.0,1.0,1.0],null],[14,0,["FFFFFF",null,null,null],[640.0,500.0],[1.0,1.0,1.0],null],[15,0,["FFFFFF",null,null,null],[650.0,500.0],[1.0,1.0,1.0],null],[16,0,["FFFFFF",null,null,null],[660.0,500.0],[1.0,1.0,1.0],null],[17,0,["FFFFFF",null,null,null],[670.0,500.0],[1.0,1.0,1.0],null],[18,0,["FFFFFF",null,null,null],[680.0,500.0],[1.0,1.0,1.0],null],[19,0,["FFFFFF",null,null,null],[690.0,500.0],[1.0,1.0,1.0],null],[20,0,["FFFFFF",null,null,null],[700.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('9a821297848209e0','09dba42531d234fe',1,'{"tiles":[[-2,0,["MRRRMM",null,null,null],[480.0,500.0],[1.0,1.0,1.0],null],[-2,1,["RRRRRR","hawk",null,null],[485.0,508.66025403784437],[1.0,1.0,1.0],null],[-2,2,["RRRRRR","bear",null,null],[490.0,517.3205080756887],[1.0,1.0,1.0],null],[-2,3,["RRPPPR","bear",null,null],[495.0,525.9807621135332],[1.0,1.0,1.0],null],[-1,0,["FMMMFF",null,null,null],[490.0,500.0],[1.0,1.0,1.0],null],[-1,1,["RRRMMM","bear",null,null],[495.0,508.66025403784437],[1.0,1.0,1.0],null],[-1,2,["RRRRRR","hawk",null,null],[500.0,517.3205080756887],[1.0,1.0,1.0],null],[-1,3,["PPPRRR","salmon",null,null],[505.0,525.9807621135332],[1.0,1.0,1.0],null],[0,-1,["FFFMMM","hawk",null,null],[495.0,491.33974596215563],[1.0,1.0,1.0],null],[0,0,["FFFFFF","elk",null,null],[500.0,500.0],[1.0,1.0,1.0],null],[0,1,["WPPPWW","fox",null,null],[505.0,508.66025403784437],[1.0,1.0,1.0],null],[0,2,["PPPPPP","fox",null,null],[510.0,517.3205080756887],[1.0,1.0,1.0],null],[0,3,["RRRPPP","fox",null,null],[515.0,525.9807621135332],[1.0,1.0,1.0],null],[1,0,["WWWPPP","salmon",null,null],[510.0,500.0],[1.0,1.0,1.0],null],[1,1,["FFWWWF","bear",null,null],[515.0,508.66025403784437],[1.0,1.0,1.0],null],[1,2,["WWMMMW","bear",null,null],[520.0,517.3205080756887],[1.0,1.0,1.0],null],[1,3,["MMMPPP","salmon",null,null],[525.0,525.9807621135332],[1.0,1.0,1.0],null],[2,-1,["PPPPPP","elk",null,null],[515.0,491.33974596215563],[1.0,1.0,1.0],null],[2,0,["FFFFFF","fox",null,null],[520.0,500.0],[1.0,1.0,1.0],null],[2,1,["WWWFFF","fox",null,null],[525.0,508.66025403784437],[1.0,1.0,1.0],null],[2,2,["PPPWWW","fox",null,null],[530.0,517.3205080756887],[1.0,1.0,1.0],null],[3,-1,["FFFPPP",null,null,null],[525.0,491.33974596215563],[1.0,1.0,1.0],null],[3,0,["FFFFFF","bear",null,null],[530.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('400b86722d3734c6','306f36b58db6b11b',1,'{"tiles":[[-3,2,["RRRRRR","salmon",null,null],[480.0,517.3205080756887],[1.0,1.0,1.0],null],[-3,3,["WWWWWW",null,null,null],[485.0,525.9807621135332],[1.0,1.0,1.0],null],[-2,1,["WRRRWW","bear",null,null],[485.0,508.66025403784437],[1.0,1.0,1.0],null],[-2,2,["RMMMRR","hawk",null,null],[490.0,517.3205080756887],[1.0,1.0,1.0],null],[-2,3,["MWWWMM","hawk",null,null],[495.0,525.9807621135332],[1.0,1.0,1.0],null],[-1,0,["WWPPPW","salmon",null,null],[490.0,500.0],[1.0,1.0,1.0],null],[-1,1,["RRRWWW","fox",null,null],[495.0,508.66025403784437],[1.0,1.0,1.0],null],[-1,2,["MMMMMM","bear",null,null],[500.0,517.3205080756887],[1.0,1.0,1.0],null],[-1,3,["WWWMMM","hawk",null,null],[505.0,525.9807621135332],[1.0,1.0,1.0],null],[0,-1,["RRWWWR","bear",null,null],[495.0,491.33974596215563],[1.0,1.0,1.0],null],[0,0,["PPPPPP","fox",null,null],[500.0,500.0],[1.0,1.0,1.0],null],[0,1,["FMMMFF","elk",null,null],[505.0,508.66025403784437],[1.0,1.0,1.0],null],[0,2,["FWWWFF","hawk",null,null],[510.0,517.3205080756887],[1.0,1.0,1.0],null],[1,-2,["FRRRFF",null,null,null],[500.0,482.6794919243112],[1.0,1.0,1.0],null],[1,-1,["WPPPWW","hawk",null,null],[505.0,491.33974596215563],[1.0,1.0,1.0],null],[1,0,["FFFPPP","bear",null,null],[510.0,500.0],[1.0,1.0,1.0],null],[1,1,["PPFFFP","elk",null,null],[515.0,508.66025403784437],[1.0,1.0,1.0],null],[1,2,["FFFFFF","elk",null,null],[520.0,517.3205080756887],[1.0,1.0,1.0],null],[2,-2,["RRWWWR","bear",null,null],[510.0,482.6794919243112],[1.0,1.0,1.0],null],[2,-1,["PPPWWW",null,null,null],[515.0,491.33974596215563],[1.0,1.0,1.0],null],[2,0,["PPPRRR","bear",null,null],[520.0,500.0],[1.0,1.0,1.0],null],[2,1,["PMMMPP","fox",null,null],[525.0,508.66025403784437],[1.0,1.0,1.0],null],[3,-2,["WWWWWW","salmon",null,null],[520.0,482.6794919243112],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('4c367adab8c40527','edaeecde15f20624',1,'{"tiles":[[-3,1,["FMMMFF",null,null,null],[475.0,508.66025403784437],[1.0,1.0,1.0],null],[-2,0,["RFFFRR","bear",null,null],[480.0,500.0],[1.0,1.0,1.0],null],[-2,1,["FFFFFF","fox",null,null],[485.0,508.66025403784437],[1.0,1.0,1.0],null],[-1,-2,["RRRFFF","bear",null,null],[480.0,482.6794919243112],[1.0,1.0,1.0],null],[-1,-1,["RRRRRR","bear",null,null],[485.0,491.33974596215563],[1.0,1.0,1.0],null],[-1,0,["FFRRRF","salmon",null,null],[490.0,500.0],[1.0,1.0,1.0],null],[-1,1,["WWWFFF","fox",null,null],[495.0,508.66025403784437],[1.0,1.0,1.0],null],[-1,2,["MMMRRR","elk",null,null],[500.0,517.3205080756887],[1.0,1.0,1.0],null],[0,-2,["MMRRRM","bear",null,null],[490.0,482.6794919243112],[1.0,1.0,1.0],null],[0,-1,["MMMMMM","elk",null,null],[495.0,491.33974596215563],[1.0,1.0,1.0],null],[0,0,["MMMMMM","bear",null,null],[500.0,500.0],[1.0,1.0,1.0],null],[0,1,["RPPPRR","salmon",null,null],[505.0,508.66025403784437],[1.0,1.0,1.0],null],[0,2,["PMMMPP",null,null,null],[510.0,517.3205080756887],[1.0,1.0,1.0],null],[1,-2,["MMMMMM",null,null,null],[500.0,482.6794919243112],[1.0,1.0,1.0],null],[1,-1,["PPMMMP","hawk",null,null],[505.0,491.33974596215563],[1.0,1.0,1.0],null],[1,0,["WRRRWW","fox",null,null],[510.0,500.0],[1.0,1.0,1.0],null],[1,1,["FFFRRR","elk",null,null],[515.0,508.66025403784437],[1.0,1.0,1.0],null],[2,-2,["WWWFFF","hawk",null,null],[510.0,482.6794919243112],[1.0,1.0,1.0],null],[2,-1,["MMWWWM","elk",null,null],[515.0,491.33974596215563],[1.0,1.0,1.0],null],[2,0,["FFFWWW","bear",null,null],[520.0,500.0],[1.0,1.0,1.0],null],[2,1,["PPPFFF","elk",null,null],[525.0,508.66025403784437],[1.0,1.0,1.0],null],[3,-1,["RWWWRR","hawk",null,null],[525.0,491.33974596215563],[1.0,1.0,1.0],null],[3,0,["MMFFFM","bear",null,null],[530.0,500.0],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
INSERT INTO "sightings" VALUES('64b1dadb87297f22','3877b1ccf0f93851',1,'{"tiles":[[-2,0,["PPFFFP","elk",null,null],[480.0,500.0],[1.0,1.0,1.0],null],[-2,1,["PMMMPP","salmon",null,null],[485.0,508.66025403784437],[1.0,1.0,1.0],null],[-2,2,["FFFFFF",null,null,null],[490.0,517.3205080756887],[1.0,1.0,1.0],null],[-2,3,["MMMMMM","elk",null,null],[495.0,525.9807621135332],[1.0,1.0,1.0],null],[-1,-1,["PPPPPP","salmon",null,null],[485.0,491.33974596215563],[1.0,1.0,1.0],null],[-1,0,["RPPPRR","elk",null,null],[490.0,500.0],[1.0,1.0,1.0],null],[-1,1,["FFFPPP","salmon",null,null],[495.0,508.66025403784437],[1.0,1.0,1.0],null],[-1,2,["WWWWWW","fox",null,null],[500.0,517.3205080756887],[1.0,1.0,1.0],null],[-1,3,["WMMMWW","salmon",null,null],[505.0,525.9807621135332],[1.0,1.0,1.0],null],[0,-1,["WRRRWW","hawk",null,null],[495.0,491.33974596215563],[1.0,1.0,1.0],null],[0,0,["RRRRRR","salmon",null,null],[500.0,500.0],[1.0,1.0,1.0],null],[0,1,["MWWWMM","fox",null,null],[505.0,508.66025403784437],[1.0,1.0,1.0],null],[0,2,["WWWWWW","salmon",null,null],[510.0,517.3205080756887],[1.0,1.0,1.0],null],[0,3,["WPPPWW","salmon",null,null],[515.0,525.9807621135332],[1.0,1.0,1.0],null],[1,0,["MMMRRR","bear",null,null],[510.0,500.0],[1.0,1.0,1.0],null],[1,1,["PPMMMP","elk",null,null],[515.0,508.66025403784437],[1.0,1.0,1.0],null],[1,2,["FFFPPP",null,null,null],[520.0,517.3205080756887],[1.0,1.0,1.0],null],[1,3,["FWWWFF","elk",null,null],[525.0,525.9807621135332],[1.0,1.0,1.0],null],[2,0,["WMMMWW",null,null,null],[520.0,500.0],[1.0,1.0,1.0],null],[2,1,["MMMMMM","hawk",null,null],[525.0,508.66025403784437],[1.0,1.0,1.0],null],[2,2,["MFFFMM","fox",null,null],[530.0,517.3205080756887],[1.0,1.0,1.0],null],[2,3,["MMMFFF","fox",null,null],[535.0,525.9807621135332],[1.0,1.0,1.0],null],[3,1,["RRMMMR","hawk",null,null],[535.0,508.66025403784437],[1.0,1.0,1.0],null]],"homography":[[10.0,0.0,500.0],[0.0,10.0,500.0],[0.0,0.0,1.0]]}');
CREATE TABLE steps (
    holding_id TEXT NOT NULL REFERENCES holdings ON DELETE CASCADE,
    step INTEGER NOT NULL,
    sighting_id TEXT REFERENCES sightings ON DELETE SET NULL,
    phone TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (holding_id, step));
INSERT INTO "steps" VALUES('52ced2bb9b1f00bb',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('52ced2bb9b1f00bb',1,'d3952cc733b365f8','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]],[13,0,["FFFFFF",null,null,null]],[14,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('3624e568519b9c7c',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('3624e568519b9c7c',1,'c474224ad1aa9df0','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('098e10d0b8a092d7',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('098e10d0b8a092d7',1,'95241bb66a13af76','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('d5b5ced94278c5c2',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('d5b5ced94278c5c2',1,'dab30bf7fafc1e34','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('cca921ced11df4ec',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('cca921ced11df4ec',1,'624df021ae77e067','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]],[13,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('098e10d0b8a092d7',2,'95241bb66a13af76','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]],"nature":1,"nature_given":true}');
INSERT INTO "steps" VALUES('098e10d0b8a092d7',3,'95241bb66a13af76','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]]],"nature":2,"nature_given":true}');
INSERT INTO "steps" VALUES('f1d90dd069536f59',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('f1d90dd069536f59',1,'02a3d49132dfa8cb','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]],[13,0,["FFFFFF",null,null,null]],[14,0,["FFFFFF",null,null,null]],[15,0,["FFFFFF",null,null,null]],[16,0,["FFFFFF",null,null,null]],[17,0,["FFFFFF",null,null,null]],[18,0,["FFFFFF",null,null,null]],[19,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('4d6c8c3ffc775de7',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('4d6c8c3ffc775de7',1,'b9ab5682e99a0f82','first phone','{"tiles":[[0,0,["FFFFFF",null,null,null]],[1,0,["FFFFFF",null,null,null]],[2,0,["FFFFFF",null,null,null]],[3,0,["FFFFFF",null,null,null]],[4,0,["FFFFFF",null,null,null]],[5,0,["FFFFFF",null,null,null]],[6,0,["FFFFFF",null,null,null]],[7,0,["FFFFFF",null,null,null]],[8,0,["FFFFFF",null,null,null]],[9,0,["FFFFFF",null,null,null]],[10,0,["FFFFFF",null,null,null]],[11,0,["FFFFFF",null,null,null]],[12,0,["FFFFFF",null,null,null]],[13,0,["FFFFFF",null,null,null]],[14,0,["FFFFFF",null,null,null]],[15,0,["FFFFFF",null,null,null]],[16,0,["FFFFFF",null,null,null]],[17,0,["FFFFFF",null,null,null]],[18,0,["FFFFFF",null,null,null]],[19,0,["FFFFFF",null,null,null]],[20,0,["FFFFFF",null,null,null]]]}');
INSERT INTO "steps" VALUES('a6657625a5c3cd5a',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('a6657625a5c3cd5a',1,'9a821297848209e0','first phone','{"tiles":[[-2,0,["MRRRMM",null,null,null]],[-2,1,["RRRRRR","hawk",null,null]],[-2,2,["RRRRRR","bear",null,null]],[-2,3,["RRPPPR","bear",null,null]],[-1,0,["FMMMFF",null,null,null]],[-1,1,["RRRMMM","bear",null,null]],[-1,2,["RRRRRR","hawk",null,null]],[-1,3,["PPPRRR","salmon",null,null]],[0,-1,["FFFMMM","hawk",null,null]],[0,0,["FFFFFF","elk",null,null]],[0,1,["WPPPWW","fox",null,null]],[0,2,["PPPPPP","fox",null,null]],[0,3,["RRRPPP","fox",null,null]],[1,0,["WWWPPP","salmon",null,null]],[1,1,["FFWWWF","bear",null,null]],[1,2,["WWMMMW","bear",null,null]],[1,3,["MMMPPP","salmon",null,null]],[2,-1,["PPPPPP","elk",null,null]],[2,0,["FFFFFF","fox",null,null]],[2,1,["WWWFFF","fox",null,null]],[2,2,["PPPWWW","fox",null,null]],[3,-1,["FFFPPP",null,null,null]],[3,0,["FFFFFF","bear",null,null]]]}');
INSERT INTO "steps" VALUES('d8721e6024c5c1c4',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('d8721e6024c5c1c4',1,'400b86722d3734c6','first phone','{"tiles":[[-3,2,["RRRRRR","salmon",null,null]],[-3,3,["WWWWWW",null,null,null]],[-2,1,["WRRRWW","bear",null,null]],[-2,2,["RMMMRR","hawk",null,null]],[-2,3,["MWWWMM","hawk",null,null]],[-1,0,["WWPPPW","salmon",null,null]],[-1,1,["RRRWWW","fox",null,null]],[-1,2,["MMMMMM","bear",null,null]],[-1,3,["WWWMMM","hawk",null,null]],[0,-1,["RRWWWR","bear",null,null]],[0,0,["PPPPPP","fox",null,null]],[0,1,["FMMMFF","elk",null,null]],[0,2,["FWWWFF","hawk",null,null]],[1,-2,["FRRRFF",null,null,null]],[1,-1,["WPPPWW","hawk",null,null]],[1,0,["FFFPPP","bear",null,null]],[1,1,["PPFFFP","elk",null,null]],[1,2,["FFFFFF","elk",null,null]],[2,-2,["RRWWWR","bear",null,null]],[2,-1,["PPPWWW",null,null,null]],[2,0,["PPPRRR","bear",null,null]],[2,1,["PMMMPP","fox",null,null]],[3,-2,["WWWWWW","salmon",null,null]]]}');
INSERT INTO "steps" VALUES('ffd230eec4f34e15',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('ffd230eec4f34e15',1,'4c367adab8c40527','first phone','{"tiles":[[-3,1,["FMMMFF",null,null,null]],[-2,0,["RFFFRR","bear",null,null]],[-2,1,["FFFFFF","fox",null,null]],[-1,-2,["RRRFFF","bear",null,null]],[-1,-1,["RRRRRR","bear",null,null]],[-1,0,["FFRRRF","salmon",null,null]],[-1,1,["WWWFFF","fox",null,null]],[-1,2,["MMMRRR","elk",null,null]],[0,-2,["MMRRRM","bear",null,null]],[0,-1,["MMMMMM","elk",null,null]],[0,0,["MMMMMM","bear",null,null]],[0,1,["RPPPRR","salmon",null,null]],[0,2,["PMMMPP",null,null,null]],[1,-2,["MMMMMM",null,null,null]],[1,-1,["PPMMMP","hawk",null,null]],[1,0,["WRRRWW","fox",null,null]],[1,1,["FFFRRR","elk",null,null]],[2,-2,["WWWFFF","hawk",null,null]],[2,-1,["MMWWWM","elk",null,null]],[2,0,["FFFWWW","bear",null,null]],[2,1,["PPPFFF","elk",null,null]],[3,-1,["RWWWRR","hawk",null,null]],[3,0,["MMFFFM","bear",null,null]]]}');
INSERT INTO "steps" VALUES('252f4f9c725c8134',0,NULL,'first phone','{"tiles":[]}');
INSERT INTO "steps" VALUES('252f4f9c725c8134',1,'64b1dadb87297f22','first phone','{"tiles":[[-2,0,["PPFFFP","elk",null,null]],[-2,1,["PMMMPP","salmon",null,null]],[-2,2,["FFFFFF",null,null,null]],[-2,3,["MMMMMM","elk",null,null]],[-1,-1,["PPPPPP","salmon",null,null]],[-1,0,["RPPPRR","elk",null,null]],[-1,1,["FFFPPP","salmon",null,null]],[-1,2,["WWWWWW","fox",null,null]],[-1,3,["WMMMWW","salmon",null,null]],[0,-1,["WRRRWW","hawk",null,null]],[0,0,["RRRRRR","salmon",null,null]],[0,1,["MWWWMM","fox",null,null]],[0,2,["WWWWWW","salmon",null,null]],[0,3,["WPPPWW","salmon",null,null]],[1,0,["MMMRRR","bear",null,null]],[1,1,["PPMMMP","elk",null,null]],[1,2,["FFFPPP",null,null,null]],[1,3,["FWWWFF","elk",null,null]],[2,0,["WMMMWW",null,null,null]],[2,1,["MMMMMM","hawk",null,null]],[2,2,["MFFFMM","fox",null,null]],[2,3,["MMMFFF","fox",null,null]],[3,1,["RRMMMR","hawk",null,null]]]}');
INSERT INTO "steps" VALUES('a6657625a5c3cd5a',2,'9a821297848209e0','first phone','{"tiles":[[-2,0,["MRRRMM",null,null,null]],[-2,1,["RRRRRR","hawk",null,null]],[-2,2,["RRRRRR","bear",null,null]],[-2,3,["RRPPPR","bear",null,null]],[-1,0,["FMMMFF",null,null,null]],[-1,1,["RRRMMM","bear",null,null]],[-1,2,["RRRRRR","hawk",null,null]],[-1,3,["PPPRRR","salmon",null,null]],[0,-1,["FFFMMM","hawk",null,null]],[0,0,["FFFFFF","elk",null,null]],[0,1,["WPPPWW","fox",null,null]],[0,2,["PPPPPP","fox",null,null]],[0,3,["RRRPPP","fox",null,null]],[1,0,["WWWPPP","salmon",null,null]],[1,1,["FFWWWF","bear",null,null]],[1,2,["WWMMMW","bear",null,null]],[1,3,["MMMPPP","salmon",null,null]],[2,-1,["PPPPPP","elk",null,null]],[2,0,["FFFFFF","fox",null,null]],[2,1,["WWWFFF","fox",null,null]],[2,2,["PPPWWW","fox",null,null]],[3,-1,["FFFPPP",null,null,null]],[3,0,["FFFFFF","bear",null,null]]],"nature":2,"nature_given":true}');
INSERT INTO "steps" VALUES('d8721e6024c5c1c4',2,'400b86722d3734c6','first phone','{"tiles":[[-3,2,["RRRRRR","salmon",null,null]],[-3,3,["WWWWWW",null,null,null]],[-2,1,["WRRRWW","bear",null,null]],[-2,2,["RMMMRR","hawk",null,null]],[-2,3,["MWWWMM","hawk",null,null]],[-1,0,["WWPPPW","salmon",null,null]],[-1,1,["RRRWWW","fox",null,null]],[-1,2,["MMMMMM","bear",null,null]],[-1,3,["WWWMMM","hawk",null,null]],[0,-1,["RRWWWR","bear",null,null]],[0,0,["PPPPPP","fox",null,null]],[0,1,["FMMMFF","elk",null,null]],[0,2,["FWWWFF","hawk",null,null]],[1,-2,["FRRRFF",null,null,null]],[1,-1,["WPPPWW","hawk",null,null]],[1,0,["FFFPPP","bear",null,null]],[1,1,["PPFFFP","elk",null,null]],[1,2,["FFFFFF","elk",null,null]],[2,-2,["RRWWWR","bear",null,null]],[2,-1,["PPPWWW",null,null,null]],[2,0,["PPPRRR","bear",null,null]],[2,1,["PMMMPP","fox",null,null]],[3,-2,["WWWWWW","salmon",null,null]]],"nature_given":true}');
INSERT INTO "steps" VALUES('ffd230eec4f34e15',2,'4c367adab8c40527','first phone','{"tiles":[[-3,1,["FMMMFF",null,null,null]],[-2,0,["RFFFRR","bear",null,null]],[-2,1,["FFFFFF","fox",null,null]],[-1,-2,["RRRFFF","bear",null,null]],[-1,-1,["RRRRRR","bear",null,null]],[-1,0,["FFRRRF","salmon",null,null]],[-1,1,["WWWFFF","fox",null,null]],[-1,2,["MMMRRR","elk",null,null]],[0,-2,["MMRRRM","bear",null,null]],[0,-1,["MMMMMM","elk",null,null]],[0,0,["MMMMMM","bear",null,null]],[0,1,["RPPPRR","salmon",null,null]],[0,2,["PMMMPP",null,null,null]],[1,-2,["MMMMMM",null,null,null]],[1,-1,["PPMMMP","hawk",null,null]],[1,0,["WRRRWW","fox",null,null]],[1,1,["FFFRRR","elk",null,null]],[2,-2,["WWWFFF","hawk",null,null]],[2,-1,["MMWWWM","elk",null,null]],[2,0,["FFFWWW","bear",null,null]],[2,1,["PPPFFF","elk",null,null]],[3,-1,["RWWWRR","hawk",null,null]],[3,0,["MMFFFM","bear",null,null]]],"nature":3,"nature_given":true}');
INSERT INTO "steps" VALUES('252f4f9c725c8134',2,'64b1dadb87297f22','first phone','{"tiles":[[-2,0,["PPFFFP","elk",null,null]],[-2,1,["PMMMPP","salmon",null,null]],[-2,2,["FFFFFF",null,null,null]],[-2,3,["MMMMMM","elk",null,null]],[-1,-1,["PPPPPP","salmon",null,null]],[-1,0,["RPPPRR","elk",null,null]],[-1,1,["FFFPPP","salmon",null,null]],[-1,2,["WWWWWW","fox",null,null]],[-1,3,["WMMMWW","salmon",null,null]],[0,-1,["WRRRWW","hawk",null,null]],[0,0,["RRRRRR","salmon",null,null]],[0,1,["MWWWMM","fox",null,null]],[0,2,["WWWWWW","salmon",null,null]],[0,3,["WPPPWW","salmon",null,null]],[1,0,["MMMRRR","bear",null,null]],[1,1,["PPMMMP","elk",null,null]],[1,2,["FFFPPP",null,null,null]],[1,3,["FWWWFF","elk",null,null]],[2,0,["WMMMWW",null,null,null]],[2,1,["MMMMMM","hawk",null,null]],[2,2,["MFFFMM","fox",null,null]],[2,3,["MMMFFF","fox",null,null]],[3,1,["RRMMMR","hawk",null,null]]],"nature":1,"nature_given":true}');
CREATE INDEX phones_by_regular ON phones (regular_id);
CREATE INDEX games_by_date ON games (group_id, is_finished, played, id);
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
COMMIT;
PRAGMA user_version = 2;
