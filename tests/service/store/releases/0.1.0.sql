BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE dialogues (
	serial INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	owner TEXT, 
	project_id TEXT, 
	length INTEGER NOT NULL, 
	summary TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	CONSTRAINT uq_dialogues_id UNIQUE (id), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "dialogues" VALUES(1,'9f34901a0d92b8fdc097','ana','9128b20bd8888afa1d0e',4,'{"id":"9f34901a0d92b8fdc097","created":"2027-01-02T11:19:23.532016Z","title":"This step has no plan.","step_id":"7e4ddd5649aff5045697","length":4,"ended":false}','{"id":"9f34901a0d92b8fdc097","created":"2027-01-02T11:19:23.532016Z","format":"whyplan-dialogue","version":1,"owner":"ana","project_id":"9128b20bd8888afa1d0e","step_id":"7e4ddd5649aff5045697","setup":{"explainer":"#: solvable  # This step has a plan.\n#: !solvable  # This step has no plan.\nenforced(goal.2)  # “The bolt is done at the end” is enforced.\nenforced(goal.3)  # “Job c is done at the end” is enforced.\n#: together(goal.2,goal.3)  # One plan can satisfy “The bolt is done at the end” and “Job c is done at the end” together.\n!together(goal.2,goal.3)  # No plan satisfies “The bolt is done at the end” and “Job c is done at the end” together.\nbudget  # The budget is 6.\nas-written(goal.2,goal.3)  # The task''s rules and fixed facts are as written.\nrest-as-written(goal.2,goal.3)  # The task''s actions and its other facts are as written, and nothing unlisted holds.\nfact(runs,m1,b)  # Machine m1 runs the bolt.\n#: !fact(runs,m1,b)  # Machine m1 does not run the bolt.\nfact(runs,m2,c)  # Machine m2 runs job c.\n#: !fact(runs,m2,c)  # Machine m2 does not run job c.\n(fact(runs,m1,b) & fact(runs,m2,c) & rest-as-written(goal.2,goal.3)) -> as-written(goal.2,goal.3)  # Together, these make up the task as written.\n(budget & as-written(goal.2,goal.3)) -> !together(goal.2,goal.3)  # From these, an exhaustive search finds no plan for “The bolt is done at the end” and “Job c is done at the end”. It is enough to follow whether the bolt is done and whether job c is done.\n(enforced(goal.2) & enforced(goal.3) & !together(goal.2,goal.3)) -> !solvable  # A step has no plan if its enforced goals cannot be satisfied together.\n","query":"!solvable","presumed":null,"title":"This step has no plan.","story":""},"moves":[{"agent":"explainee","locution":"query","premises":[],"claim":"!solvable","target":null,"shortest":true,"words":null,"calls":[]},{"agent":"explainer","locution":"support","premises":["enforced(goal.2)","enforced(goal.3)","!together(goal.2,goal.3)","(enforced(goal.2) & enforced(goal.3) & !together(goal.2,goal.3)) -> !solvable"],"claim":"!solvable","target":null,"shortest":true,"words":null,"calls":[]},{"agent":"explainee","locution":"refute","premises":["together(goal.2,goal.3)"],"claim":"together(goal.2,goal.3)","target":"!together(goal.2,goal.3)","shortest":true,"words":"but I can do both","calls":[]},{"agent":"explainer","locution":"refute","premises":["budget","as-written(goal.2,goal.3)","(budget & as-written(goal.2,goal.3)) -> !together(goal.2,goal.3)"],"claim":"!together(goal.2,goal.3)","target":"together(goal.2,goal.3)","shortest":true,"words":null,"calls":[]}],"sentences":{},"stated":{}}');
INSERT INTO "dialogues" VALUES(2,'e5573ca86c6a0e623eb0','ana',NULL,2,'{"id":"e5573ca86c6a0e623eb0","created":"2027-01-02T11:19:24.199550Z","title":"The greenhouse robot","step_id":null,"length":2,"ended":false}','{"id":"e5573ca86c6a0e623eb0","created":"2027-01-02T11:19:24.199550Z","format":"whyplan-dialogue","version":1,"owner":"ana","project_id":null,"step_id":null,"setup":{"explainer":"# What Fern, the greenhouse robot, knows.\n\n!water-flows -> !waters           # Fern cannot water the tomatoes if no water reaches its pump.\nfilter-clogged -> !water-flows    # A clogged filter keeps the water from the pump.\nlamp-blinks                       # The blue lamp is blinking.\nlamp-blinks -> filter-clogged     # The blue lamp blinks only when the filter is clogged.\nbarrel-full                       # The barrel is full.\n\n!charged -> !waters               # Fern cannot water the tomatoes with a low battery.\non-dock                           # Fern stands on its dock.\n!dock-powered -> !charged         # The battery runs low if the dock has no power.\npanel-covered                     # Leaves cover the dock''s solar panel.\npanel-covered -> !dock-powered    # The dock has no power while its solar panel is covered.\n\nsurface-dry                       # The soil looks dry.\nprobe-wet                         # The probe measures moisture at the roots.\nprobe-wet -> !thirsty             # Tomatoes with moist roots need no water yet.\n!thirsty -> !waters               # Fern skips plants that need no water.\n\n#: waters           # Fern waters the tomatoes today.\n#: !waters          # Fern does not water the tomatoes today.\n#: water-flows      # Water reaches the pump.\n#: !water-flows     # No water reaches the pump.\n#: filter-clogged   # The filter is clogged.\n#: !filter-clogged  # The filter is clean.\n#: charged          # The battery is charged.\n#: !charged         # The battery is low.\n#: dock-powered     # The dock has power.\n#: !dock-powered    # The dock has no power.\n#: thirsty          # The tomatoes need water.\n#: !thirsty         # The tomatoes do not need water.\n#: !panel-covered   # The solar panel is clear.\n#: !lamp-blinks     # The blue lamp is off.\n","query":"!waters","presumed":"# What Fern''s owner believes after a look around.\n\nbarrel-full                       # The barrel is full.\nbarrel-full -> water-flows        # A full barrel means that water reaches the pump.\non-dock                           # Fern stands on its dock.\non-dock -> charged                # Standing on the dock keeps the battery charged.\nsurface-dry                       # The soil looks dry.\nsurface-dry -> thirsty            # Soil that looks dry means that the tomatoes need water.\nlamp-blinks                       # The blue lamp is blinking.\nlamp-blinks -> !filter-clogged    # The blinking blue lamp means that the filter is fine.\nwater-flows & charged & thirsty -> waters  # With water, a charged battery and thirsty plants, Fern waters them.\n","title":"The greenhouse robot","story":"Your robot Fern should water the tomatoes every morning, and today it has not. You can see water in the barrel, the soil looks dry, Fern stands on its dock, and a blue lamp blinks on its lid."},"moves":[{"agent":"explainee","locution":"query","premises":[],"claim":"!waters","target":null,"shortest":true,"words":null,"calls":[]},{"agent":"explainer","locution":"support","premises":["probe-wet","probe-wet -> !thirsty","!thirsty -> !waters"],"claim":"!waters","target":null,"shortest":true,"words":null,"calls":[]}],"sentences":{},"stated":{}}');
CREATE TABLE jobs (
	serial INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	owner TEXT, 
	project_id TEXT, 
	status TEXT NOT NULL, 
	work TEXT NOT NULL, 
	background BOOLEAN NOT NULL, 
	worker TEXT, 
	call TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	CONSTRAINT uq_jobs_id UNIQUE (id), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "jobs" VALUES(1,'2d27d76e518c55fd523e','ana','9128b20bd8888afa1d0e','done','bae7a698e0d6457d71ca811a74d7f6b6ccfe5ec63e61afd8327f059b7abb1ba6',0,'5cf9cfd94800bc8c0bdd','','{"id":"2d27d76e518c55fd523e","created":"2027-01-02T11:19:24.067811Z","call":"analysis.complete","owner":"ana","project_id":"9128b20bd8888afa1d0e","background":false,"status":"done","partial":false,"attempts":1,"progress":null,"result":{"status":"complete","goals":["done(a)","done(b)","done(c)","no-axle"],"conflicts":[["done(a)","no-axle"],["done(b)","done(c)"]],"corrections":[["done(a)","done(b)"],["done(a)","done(c)"],["done(b)","no-axle"],["done(c)","no-axle"]],"best_utility":3.5,"limit":null},"error":null,"error_kind":null}');
INSERT INTO "jobs" VALUES(2,'56f88a05572bd75f3ee0','ana','9128b20bd8888afa1d0e','running','ba6f767a442eb34b8546d98f6573cbb95e3520ecb5a3ac3546605aebc86cd221',0,'c5d68d5ad0149f8945f2','{"call":"steps.create","arguments":{"project_id":"9128b20bd8888afa1d0e","enforce":["done(a)","done(c)"],"cheapest":true},"key":"56f88a05572bd75f3ee0","seconds":null,"models":null}','{"id":"56f88a05572bd75f3ee0","created":"2027-01-02T11:19:25.095758Z","call":"steps.create","owner":"ana","project_id":"9128b20bd8888afa1d0e","background":false,"status":"running","partial":false,"attempts":1,"progress":null,"result":null,"error":null,"error_kind":null}');
CREATE TABLE knowledge (
	serial INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	task TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "knowledge" VALUES(1,'170fc2cbe19cefa45bfc6032308b3c068021d7b7e20722f8e384362833443927','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["plan", ["FINAL done(b)", "FINAL done(c)"], [], "{\"solvable\": [0, 0, \"\"], \"unsolvable\": [1, 0, \"\"], \"plans\": [], \"complete\": true, \"limit\": null, \"states\": 6001, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(2,'170fc2cbe19cefa45bfc6032308b3c068021d7b7e20722f8e384362833443927','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["conflict", [], ["FINAL done(b)", "FINAL done(c)"], "{\"solvable\": [2, 2, \"YA==\"], \"unsolvable\": [1, 2, \"wA==\"], \"plans\": [[2], [1]], \"complete\": true, \"limit\": null, \"states\": 12006, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(3,'170fc2cbe19cefa45bfc6032308b3c068021d7b7e20722f8e384362833443927','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["conflict", ["F done(a)"], ["FINAL done(b)", "FINAL done(c)"], "{\"solvable\": [2, 2, \"YA==\"], \"unsolvable\": [1, 2, \"wA==\"], \"plans\": [[0, 2], [0, 1]], \"complete\": true, \"limit\": null, \"states\": 12015, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(4,'170fc2cbe19cefa45bfc6032308b3c068021d7b7e20722f8e384362833443927','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["reason", ["FINAL done(b)", "FINAL done(c)"], [], "{\"solvable\": [0, 0, \"\"], \"unsolvable\": [1, 0, \"\"], \"plans\": [], \"complete\": true, \"limit\": null, \"states\": 0, \"variables\": [1, 2], \"needs_budget\": true}"]');
INSERT INTO "knowledge" VALUES(5,'d02ec62f08eb3935d00faa09fd596aecfcd6231551c5de28faa1e4fcfdeca99f','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["plan", ["FINAL done(b)", "FINAL done(c)"], [], "{\"solvable\": [1, 0, \"\"], \"unsolvable\": [0, 0, \"\"], \"plans\": [[2, 1]], \"complete\": true, \"limit\": null, \"states\": 6009, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(6,'c42b1485b973485360f4e21f4b8740728b8e9d08efa122cf8ab29b9fbabbe770','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["cheapest", ["FINAL done(b)"], [], "{\"solvable\": [1, 0, \"\"], \"unsolvable\": [0, 0, \"\"], \"plans\": [[1]], \"complete\": true, \"limit\": null, \"states\": 6004, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(7,'170fc2cbe19cefa45bfc6032308b3c068021d7b7e20722f8e384362833443927','4403bfcbe43524a3abe4c1cbd2ac14ecb9608618e386fc499f73a8b0b50c69a3','["analyse", [], ["FINAL done(a)", "FINAL done(b)", "FINAL done(c)", "G !done(a)"], "{\"solvable\": [4, 4, \"Naw=\"], \"unsolvable\": [2, 4, \"lg==\"], \"plans\": [[2], [1], [0, 2], [0, 1]], \"complete\": true, \"limit\": null, \"states\": 12015, \"variables\": [], \"needs_budget\": false}"]');
INSERT INTO "knowledge" VALUES(8,'ae1f3db257782e41e0b38d457fa5effdfc032baa7c5291337bd548cb2b3b9c90','a698ecf7a9c0b25c443997345aaaef9670ea0757a43b25fe31fe30f1174429de','["analyse", [], ["FINAL done(a)", "FINAL done(c)", "G !done(a)"], "{\"solvable\": [2, 3, \"eA==\"], \"unsolvable\": [1, 3, \"oA==\"], \"plans\": [[1], [0, 1]], \"complete\": true, \"limit\": null, \"states\": 6010, \"variables\": [], \"needs_budget\": false}"]');
CREATE TABLE llm_usage (
	spender TEXT NOT NULL, 
	day TEXT NOT NULL, 
	tokens BIGINT NOT NULL, 
	PRIMARY KEY (spender, day)
);
CREATE TABLE long_lists (
	step_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (step_id, "key"), 
	FOREIGN KEY(step_id) REFERENCES steps (id) ON DELETE CASCADE
);
INSERT INTO "long_lists" VALUES('7e4ddd5649aff5045697','ca4947b0cb8d2fe5f377af86fe84e8b023c37c308798f191f1e59cc8e0141d7e','[["done(b)"],["done(c)"]]');
CREATE TABLE models (
	project_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (project_id, version), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "models" VALUES('9128b20bd8888afa1d0e',1,'{"version":1,"created":"2027-01-02T11:19:17.028041Z","source":{"domain":"\n(define (domain shop)\n  (:requirements :typing :action-costs)\n  (:types job machine)\n  (:predicates (done ?j - job) (up ?m - machine) (runs ?m - machine ?j - job))\n  (:functions (total-cost) (price ?j - job))\n  (:action make\n    :parameters (?j - job ?m - machine)\n    :precondition (and (up ?m) (runs ?m ?j))\n    :effect (and (done ?j) (increase (total-cost) (price ?j)))))\n","problem":"\n(define (problem week) (:domain shop)\n  (:objects a b c - job m1 m2 - machine)\n  (:init (up m1) (up m2) (runs m1 a) (= (price a) 2) (runs m1 b) (= (price b) 3) (runs m2 c) (= (price c) 4))\n  (:goal (and (done a) (done b) (done c))))\n","goals":null,"budget":"6","vocabulary":null,"domain_name":"domain","problem_name":"problem","goals_name":"goals","vocabulary_name":"vocabulary"},"report":null}');
INSERT INTO "models" VALUES('9128b20bd8888afa1d0e',2,'{"version":2,"created":"2027-01-02T11:19:24.186200Z","source":{"domain":"\n(define (domain shop)\n  (:requirements :typing :action-costs)\n  (:types job machine)\n  (:predicates (done ?j - job) (up ?m - machine) (runs ?m - machine ?j - job))\n  (:functions (total-cost) (price ?j - job))\n  (:action make\n    :parameters (?j - job ?m - machine)\n    :precondition (and (up ?m) (runs ?m ?j))\n    :effect (and (done ?j) (increase (total-cost) (price ?j)))))\n","problem":"\n(define (problem week) (:domain shop)\n  (:objects a c d - job m1 m2 - machine)\n  (:init (up m1) (up m2) (runs m1 a) (= (price a) 1) (runs m2 c) (= (price c) 4) (runs m1 d) (= (price d) 1))\n  (:goal (and (done a) (done c) (done d))))\n","goals":null,"budget":null,"vocabulary":null,"domain_name":"domain","problem_name":"problem","goals_name":"goals","vocabulary_name":"vocabulary"},"report":{"shelved":[{"goal":{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},"cause":"The task has no object ''b'' (in done(b)). Did you mean ''d''?"}],"restored":[],"restated":[],"impossible":[],"uncovered":[{"id":"done(d)","formula":"FINAL done(d)","text":"","utility":1.0,"hard":false}],"added":[],"withdrawn":[],"lifted":[],"unused_words":["Under objects, ''b'': The task has no such name. Did you mean ''m2''?"],"notes":[],"conflicts":{"gained":[],"lost":[["done(b)","done(c)"]],"complete":true},"last_step_id":"ef6edc34d64440c82fda","last_plan":{"works":false,"fault":"The plan breaks at action 1 (line 1), (make b m1). The task has no object ''b'' (in make(b,m1)). Did you mean ''d''?","breaks_at":1,"plan":[],"cost":0,"satisfied":["no-axle"],"missed":["done(a)","done(c)"]}}}');
CREATE TABLE panel_moves (
	panel_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	prose TEXT, 
	PRIMARY KEY (panel_id, number), 
	FOREIGN KEY(panel_id) REFERENCES panels (id) ON DELETE CASCADE
);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',1,'{"id":1,"by":"Baker","say":"observation","about":["dense","slow-rise","new-flour"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',2,'{"id":2,"by":"Baker","say":"verdict","about":["weak-flour"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',3,'{"id":3,"by":"Baker","say":"advise","about":["change-flour"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',4,'{"id":4,"by":"Baker","say":"concern","about":["wedding"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',5,'{"id":5,"by":"Baker","say":"pass","about":[],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',6,'{"id":6,"by":"moderator","say":"skip","about":[],"to":null,"new":{},"words":"They had nothing to say.","whose":"Miller"}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',7,'{"id":7,"by":"Technician","say":"observation","about":["cabinet-cold","starter-bubbles"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',8,'{"id":8,"by":"Technician","say":"verdict","about":["cold-dough"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',9,'{"id":9,"by":"Technician","say":"advise","about":["fix-thermostat","proof-longer"],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',10,'{"id":10,"by":"Technician","say":"wh-justify","about":["weak-flour"],"to":2,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',11,'{"id":11,"by":"Technician","say":"wh-justify","about":["change-flour"],"to":3,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',12,'{"id":12,"by":"Technician","say":"agree","about":["dense","slow-rise","new-flour"],"to":1,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',13,'{"id":13,"by":"Technician","say":"agree","about":["wedding"],"to":4,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',14,'{"id":14,"by":"Technician","say":"pass","about":[],"to":null,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',15,'{"id":15,"by":"Baker","say":"justify","about":["dense","new-flour","flour-rule"],"to":10,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',16,'{"id":16,"by":"Baker","say":"justify","about":["flour-remedy"],"to":11,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',17,'{"id":17,"by":"Baker","say":"wh-justify","about":["cold-dough"],"to":8,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',18,'{"id":18,"by":"Baker","say":"wh-justify","about":["fix-thermostat"],"to":9,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',19,'{"id":19,"by":"Baker","say":"wh-justify","about":["proof-longer"],"to":9,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',20,'{"id":20,"by":"Baker","say":"agree","about":["cabinet-cold","starter-bubbles"],"to":7,"new":{},"words":"","whose":null}',NULL);
INSERT INTO "panel_moves" VALUES('f80826fa9604ced03381',21,'{"id":21,"by":"Baker","say":"pass","about":[],"to":null,"new":{},"words":"","whose":null}',NULL);
CREATE TABLE panel_seats (
	token_hash TEXT NOT NULL, 
	panel_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	drafts TEXT NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(panel_id) REFERENCES panels (id) ON DELETE CASCADE
);
INSERT INTO "panel_seats" VALUES('cf730bc4631e47ee3194c0bd95b4456aab0f0e2528a7c5a9400bb7ca14e1d6af','f80826fa9604ced03381','Miller','[]');
CREATE TABLE panels (
	serial INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	owner TEXT, 
	project_id TEXT, 
	body TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	CONSTRAINT uq_panels_id UNIQUE (id), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "panels" VALUES(1,'f80826fa9604ced03381','ana',NULL,'{"id":"f80826fa9604ced03381","created":"2027-01-02T11:19:24.262597Z","title":"Why is the bread so dense?","owner":"ana","project_id":null,"step_id":null,"participants":["Baker","Miller","Technician"],"people":["Miller"],"patience":900.0,"revision":4,"moves":21,"quiet_since":null,"queue":[],"ended":false,"next_step_id":null,"fault":null}','{"version":1,"title":"","task":null,"participants":[{"name":"Baker","knows":["dense","slow-rise","new-flour","weak-flour","cold-dough","dead-starter","change-flour","wedding","flour-rule","flour-remedy"],"wants":[]},{"name":"Miller","knows":["protein-fine","weak-flour","cold-dough","protein-rule"],"wants":[]},{"name":"Technician","knows":["cabinet-cold","starter-bubbles","cold-dough","dead-starter","fix-thermostat","proof-longer","feed-starter","cold-rule","thermostat-remedy","wedding-remedy","starter-rule","starter-remedy"],"wants":[]}],"statements":{"dense":{"kind":"observation","formula":"crumb(dense)","text":"The loaves have been dense since Monday.","goals":[],"keeps":[]},"slow-rise":{"kind":"observation","formula":"rise(slow)","text":"The dough rises slowly.","goals":[],"keeps":[]},"new-flour":{"kind":"observation","formula":"delivery(new)","text":"A new batch of flour arrived on Monday.","goals":[],"keeps":[]},"protein-fine":{"kind":"observation","formula":"protein(normal)","text":"The new batch tested at the usual protein level.","goals":[],"keeps":[]},"cabinet-cold":{"kind":"observation","formula":"cabinet(cold)","text":"The proofing cabinet is 8 degrees below its setting.","goals":[],"keeps":[]},"starter-bubbles":{"kind":"observation","formula":"starter(bubbling)","text":"The starter bubbles as usual.","goals":[],"keeps":[]},"wedding":{"kind":"concern","formula":"order(wedding)","text":"A wedding order of 200 loaves is due tomorrow.","goals":[],"keeps":[]},"weak-flour":{"kind":"verdict","formula":"cause(weak_flour)","text":"The flour is too weak.","goals":[],"keeps":[]},"cold-dough":{"kind":"verdict","formula":"cause(cold_dough)","text":"The dough is proofing too cold.","goals":[],"keeps":[]},"dead-starter":{"kind":"verdict","formula":"cause(dead_starter)","text":"The starter has died.","goals":[],"keeps":[]},"change-flour":{"kind":"advice","formula":"do(change_flour)","text":"Send the flour back.","goals":[],"keeps":[]},"fix-thermostat":{"kind":"advice","formula":"do(fix_thermostat)","text":"Replace the cabinet''s thermostat.","goals":[],"keeps":[]},"proof-longer":{"kind":"advice","formula":"do(proof_longer)","text":"Proof tonight''s dough two hours longer.","goals":[],"keeps":[]},"feed-starter":{"kind":"advice","formula":"do(new_starter)","text":"Begin a new starter.","goals":[],"keeps":[]},"flour-rule":{"kind":"rule","formula":"(crumb(dense) & delivery(new)) -> cause(weak_flour)","text":"Dense loaves right after a new delivery point to weak flour.","goals":[],"keeps":[]},"protein-rule":{"kind":"rule","formula":"protein(normal) -> !cause(weak_flour)","text":"Flour with the usual protein level is not weak.","goals":[],"keeps":[]},"cold-rule":{"kind":"rule","formula":"(rise(slow) & cabinet(cold)) -> cause(cold_dough)","text":"A slow rise in a cold cabinet means that the dough is too cold.","goals":[],"keeps":[]},"starter-rule":{"kind":"rule","formula":"(rise(slow) & !starter(bubbling)) -> cause(dead_starter)","text":"A slow rise with a flat starter means that the starter has died.","goals":[],"keeps":[]},"flour-remedy":{"kind":"rule","formula":"confirm(cause(weak_flour)) -> do(change_flour)","text":"Weak flour has to go back to the mill.","goals":[],"keeps":[]},"thermostat-remedy":{"kind":"rule","formula":"(confirm(cause(cold_dough)) & cabinet(cold)) -> do(fix_thermostat)","text":"A cabinet that chills the dough needs a new thermostat.","goals":[],"keeps":[]},"wedding-remedy":{"kind":"rule","formula":"(confirm(cause(cold_dough)) & order(wedding)) -> do(proof_longer)","text":"When an order cannot wait for the repair, more time makes up for the cold.","goals":[],"keeps":[]},"starter-remedy":{"kind":"rule","formula":"confirm(cause(dead_starter)) -> do(new_starter)","text":"A dead starter has to be replaced.","goals":[],"keeps":[]}},"moves":[]}');
CREATE TABLE projects (
	serial INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	owner TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (serial), 
	CONSTRAINT uq_projects_id UNIQUE (id)
);
INSERT INTO "projects" VALUES(1,'9128b20bd8888afa1d0e','ana','{"id":"9128b20bd8888afa1d0e","created":"2027-01-02T11:19:17.011926Z","name":"Café week","owner":"ana","model":2,"goals":[{"id":"done(a)","formula":"FINAL done(a)","text":"","utility":1.0,"hard":false},{"id":"done(c)","formula":"FINAL done(c)","text":"","utility":1.0,"hard":false},{"id":"no-axle","formula":"G !done(a)","text":"No axle is made.","utility":2.5,"hard":false}],"other_goals":[{"id":"axle-done","formula":"F done(a)","text":"The axle is done at some point.","utility":1.0,"hard":false}],"shelved":[{"goal":{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},"cause":"The task has no object ''b'' (in done(b)). Did you mean ''d''?"}],"budget":6,"vocabulary":"objects: {a: the axle, b: the bolt}","patterns":null,"style":{"audience":"foremen","examples":["Short."]},"switches":{"free_text":true,"prose":true,"new_goals":true,"extra_questions":true,"next_questions":true,"requests":true}}');
CREATE TABLE receipts (
	sender TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	request TEXT NOT NULL, 
	result TEXT NOT NULL, 
	PRIMARY KEY (sender, "key")
);
INSERT INTO "receipts" VALUES('ana','72f1e703251fa57f8324cba88c4f7b009508daae368aa72e14651056588c24e7','342324cb8d7c00df229f4650e6f2e22372e0b5580cac785a74fa305af50e3121','9128b20bd8888afa1d0e');
CREATE TABLE shares (
	project_id TEXT NOT NULL, 
	member TEXT NOT NULL, 
	PRIMARY KEY (project_id, member), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "shares" VALUES('9128b20bd8888afa1d0e','ben');
CREATE TABLE steps (
	id TEXT NOT NULL, 
	project_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(project_id) REFERENCES projects (id) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('7e4ddd5649aff5045697','9128b20bd8888afa1d0e',1,'{"id":"7e4ddd5649aff5045697","created":"2027-01-02T11:19:19.400448Z","project_id":"9128b20bd8888afa1d0e","number":1,"parent_id":null,"model":1,"goals":[{"id":"done(a)","formula":"FINAL done(a)","text":"","utility":1.0,"hard":false},{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},{"id":"done(c)","formula":"FINAL done(c)","text":"","utility":1.0,"hard":false},{"id":"no-axle","formula":"G !done(a)","text":"No axle is made.","utility":2.5,"hard":false}],"enforced":["done(b)","done(c)"],"overrides":[],"budget":6,"status":"unsolvable","plan":[],"cost":null,"satisfied":[],"utility":0.0,"origin":"planner","proven_cheapest":false}');
INSERT INTO "steps" VALUES('c35c74518e63b98953fc','9128b20bd8888afa1d0e',2,'{"id":"c35c74518e63b98953fc","created":"2027-01-02T11:19:23.985229Z","project_id":"9128b20bd8888afa1d0e","number":2,"parent_id":"7e4ddd5649aff5045697","model":1,"goals":[{"id":"done(a)","formula":"FINAL done(a)","text":"","utility":1.0,"hard":false},{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},{"id":"done(c)","formula":"FINAL done(c)","text":"","utility":1.0,"hard":false},{"id":"no-axle","formula":"G !done(a)","text":"No axle is made.","utility":2.5,"hard":false}],"enforced":["done(b)","done(c)"],"overrides":["budget = 7.5"],"budget":7.5,"status":"solved","plan":["(make c m2)","(make b m1)"],"cost":7,"satisfied":["done(b)","done(c)","no-axle"],"utility":4.5,"origin":"planner","proven_cheapest":false}');
INSERT INTO "steps" VALUES('6bd75b8627e8a92ac5f6','9128b20bd8888afa1d0e',3,'{"id":"6bd75b8627e8a92ac5f6","created":"2027-01-02T11:19:24.039227Z","project_id":"9128b20bd8888afa1d0e","number":3,"parent_id":"7e4ddd5649aff5045697","model":1,"goals":[{"id":"done(a)","formula":"FINAL done(a)","text":"","utility":1.0,"hard":false},{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},{"id":"done(c)","formula":"FINAL done(c)","text":"","utility":1.0,"hard":false},{"id":"no-axle","formula":"G !done(a)","text":"No axle is made.","utility":2.5,"hard":false}],"enforced":["done(b)"],"overrides":["!up(m2)"],"budget":6,"status":"solved","plan":["(make b m1)"],"cost":3,"satisfied":["done(b)","no-axle"],"utility":3.5,"origin":"cheapest","proven_cheapest":true}');
INSERT INTO "steps" VALUES('ef6edc34d64440c82fda','9128b20bd8888afa1d0e',4,'{"id":"ef6edc34d64440c82fda","created":"2027-01-02T11:19:24.049053Z","project_id":"9128b20bd8888afa1d0e","number":4,"parent_id":null,"model":1,"goals":[{"id":"done(a)","formula":"FINAL done(a)","text":"","utility":1.0,"hard":false},{"id":"done(b)","formula":"FINAL done(b)","text":"","utility":1.0,"hard":false},{"id":"done(c)","formula":"FINAL done(c)","text":"","utility":1.0,"hard":false},{"id":"no-axle","formula":"G !done(a)","text":"No axle is made.","utility":2.5,"hard":false}],"enforced":[],"overrides":[],"budget":6,"status":"solved","plan":["(make b m1)","(make a m1)"],"cost":5,"satisfied":["done(a)","done(b)"],"utility":2.0,"origin":"file","proven_cheapest":false}');
CREATE TABLE tokens (
	token_hash TEXT NOT NULL, 
	holder TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(holder) REFERENCES users (name) ON DELETE CASCADE
);
CREATE TABLE turns (
	id TEXT NOT NULL, 
	step_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(step_id) REFERENCES steps (id) ON DELETE CASCADE
);
INSERT INTO "turns" VALUES('ed35b30933b0528bc806','7e4ddd5649aff5045697',1,'{"id":"ed35b30933b0528bc806","created":"2027-01-02T11:19:23.164263Z","version":1,"message":"/US-why","type":"US-why","route":"EFQUERY-noGT","args":[],"status":"complete","verdict":"unsolvable","explanation":[["done(b)","done(c)"]],"text":"There is no plan, because you cannot have “The bolt is done at the end” and “Job c is done at the end” together.","understood":"Why is there no plan?","readings":[],"next_questions":[{"label":"What must I give up to get a plan?","message":"/US-how"},{"label":"Why do “The bolt is done at the end” and “Job c is done at the end” clash?","message":"/WHY-CLASH done(b) done(c)"},{"label":"How much budget would “The bolt is done at the end” and “Job c is done at the end” need?","message":"/BUDGET done(b) done(c)"}],"notices":[],"request":null,"new_goals":[],"question":{"type":"US-why","args":[],"action":null},"shown":[["done(b)","done(c)"]],"focus":{"only":[],"without":[]},"conflicts":[["done(b)","done(c)"]],"corrections":[],"conflict_count":1,"correction_count":2,"keeps":["done(b)","done(c)"],"plan":["(make c m2)"],"cost":4,"budget":null,"utility":null,"reason":[],"by_budget":false,"data":{},"template":null,"prose_pending":false,"calls":[],"step_id":"7e4ddd5649aff5045697","number":1,"new_step_id":null,"apart":{"corrections":"ca4947b0cb8d2fe5f377af86fe84e8b023c37c308798f191f1e59cc8e0141d7e"}}');
INSERT INTO "turns" VALUES('964083ca9dfc58ef109d','7e4ddd5649aff5045697',2,'{"id":"964083ca9dfc58ef109d","created":"2027-01-02T11:19:23.253057Z","version":1,"message":"/US-how","type":"US-how","route":"EFQUERY-noGT","args":[],"status":"complete","verdict":"unsolvable","explanation":[],"text":"To get a plan, give up any one of these:\n1. “The bolt is done at the end”\n2. “Job c is done at the end”","understood":"What must I give up to get a plan?","readings":[],"next_questions":[{"label":"Give up “The bolt is done at the end”.","message":"/drop done(b)"},{"label":"Which costs me the least?","message":"/cheapest"},{"label":"What is the best I can get?","message":"/BEST"}],"notices":[],"request":null,"new_goals":[],"question":{"type":"US-how","args":[],"action":null},"shown":[["done(b)"],["done(c)"]],"focus":{"only":[],"without":[]},"conflicts":[["done(b)","done(c)"]],"corrections":[],"conflict_count":1,"correction_count":2,"keeps":["done(b)","done(c)"],"plan":["(make c m2)"],"cost":4,"budget":null,"utility":null,"reason":[],"by_budget":false,"data":{},"template":null,"prose_pending":false,"calls":[],"step_id":"7e4ddd5649aff5045697","number":2,"new_step_id":null,"apart":{"explanation":"ca4947b0cb8d2fe5f377af86fe84e8b023c37c308798f191f1e59cc8e0141d7e","corrections":"ca4947b0cb8d2fe5f377af86fe84e8b023c37c308798f191f1e59cc8e0141d7e"}}');
INSERT INTO "turns" VALUES('2bf7f67ba126dcfc9cde','7e4ddd5649aff5045697',3,'{"id":"2bf7f67ba126dcfc9cde","created":"2027-01-02T11:19:23.374196Z","version":1,"message":"/S-can formula:\"F done(a)\"","type":"S-can","route":"EFQUERY-noGT","args":["axle-done"],"status":"complete","verdict":"no-plan","explanation":[["done(b)","done(c)"]],"text":"This step has no plan yet. You can have “The axle is done at some point”, but not with all the enforced goals. With it, you cannot have “The bolt is done at the end” and “Job c is done at the end” together.","understood":"Can I also have “The axle is done at some point”?","readings":[],"next_questions":[{"label":"How can I get “The axle is done at some point”?","message":"/S-how axle-done"},{"label":"Why do “The axle is done at some point”, “The bolt is done at the end” and “Job c is done at the end” clash?","message":"/WHY-CLASH axle-done done(b) done(c)"},{"label":"How much budget would “The axle is done at some point”, “The bolt is done at the end” and “Job c is done at the end” need?","message":"/BUDGET axle-done done(b) done(c)"}],"notices":[],"request":null,"new_goals":[{"id":"axle-done","formula":"F done(a)","text":"The axle is done at some point.","words":""}],"question":{"type":"S-can","args":["axle-done"],"action":null},"shown":[["done(b)","done(c)"]],"focus":{"only":[],"without":[]},"conflicts":[["done(b)","done(c)"]],"corrections":[],"conflict_count":1,"correction_count":2,"keeps":["done(b)","done(c)"],"plan":["(make a m1)","(make c m2)"],"cost":6,"budget":null,"utility":null,"reason":[],"by_budget":false,"data":{},"template":null,"prose_pending":false,"calls":[],"step_id":"7e4ddd5649aff5045697","number":3,"new_step_id":null,"apart":{"corrections":"ca4947b0cb8d2fe5f377af86fe84e8b023c37c308798f191f1e59cc8e0141d7e"}}');
INSERT INTO "turns" VALUES('976f6defede7f26d40d6','7e4ddd5649aff5045697',4,'{"id":"976f6defede7f26d40d6","created":"2027-01-02T11:19:23.657582Z","version":1,"message":"but I can do both","type":"OBJECTION","route":"EFQUERY-noGT","args":[],"status":"complete","verdict":"argued","explanation":[],"text":"This step has no plan.\nMy reasons:\n- (2) “The bolt is done at the end” is enforced.\n- (3) “Job c is done at the end” is enforced.\n- (4) No plan satisfies “The bolt is done at the end” and “Job c is done at the end” together.\n- (5) A step has no plan if its enforced goals cannot be satisfied together.\n\nI hold this: No plan satisfies “The bolt is done at the end” and “Job c is done at the end” together.\nMy reasons:\n- (6) The budget is 6.\n- (7) The task''s rules and fixed facts are as written.\n- (8) From these, an exhaustive search finds no plan for “The bolt is done at the end” and “Job c is done at the end”. It is enough to follow whether the bolt is done and whether job c is done.","understood":"I dispute this: No plan satisfies “The bolt is done at the end” and “Job c is done at the end” together.","readings":[],"next_questions":[{"label":"Why? No plan satisfies “The bolt is done at the end” and “Job c is done at the end” together.","message":"/objection query !together(goal.2,goal.3)"},{"label":"Why? The task''s rules and fixed facts are as written.","message":"/objection query as-written(goal.2,goal.3)"},{"label":"Why? The budget is 6.","message":"/objection query budget"},{"label":"That is enough","message":"/objection stop"}],"notices":[],"request":null,"new_goals":[],"question":null,"shown":[],"focus":{"only":[],"without":[]},"conflicts":[],"corrections":[],"conflict_count":0,"correction_count":0,"keeps":[],"plan":null,"cost":null,"budget":null,"utility":null,"reason":[],"by_budget":false,"data":{"dialogue_id":"9f34901a0d92b8fdc097","disputed_facts":[]},"template":null,"prose_pending":false,"calls":[],"step_id":"7e4ddd5649aff5045697","number":4,"new_step_id":null,"apart":{}}');
INSERT INTO "turns" VALUES('f6ef30bddb155bfea63c','7e4ddd5649aff5045697',5,'{"id":"f6ef30bddb155bfea63c","created":"2027-01-02T11:19:23.966423Z","version":1,"message":"/world budget = 7.5","type":"WORLD","route":"DIRECT","args":[],"status":"complete","verdict":null,"explanation":[],"text":"I have made a new step which supposes that the budget is 7.5. The new step has a plan of 2 actions that costs 7.","understood":"Suppose that the budget is 7.5.","readings":[],"next_questions":[],"notices":[],"request":{"kind":"world","enforced":["done(b)","done(c)"],"new_goals":[],"changes":["budget = 7.5"]},"new_goals":[],"question":null,"shown":[],"focus":{"only":[],"without":[]},"conflicts":[],"corrections":[],"conflict_count":0,"correction_count":0,"keeps":[],"plan":null,"cost":null,"budget":null,"utility":null,"reason":[],"by_budget":false,"data":{},"template":null,"prose_pending":false,"calls":[],"step_id":"7e4ddd5649aff5045697","number":5,"new_step_id":"c35c74518e63b98953fc","apart":{}}');
CREATE TABLE users (
	name TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE workers (
	id TEXT NOT NULL, 
	beats BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_projects_owner ON projects (owner);
CREATE INDEX ix_shares_member ON shares (member);
CREATE UNIQUE INDEX ix_steps_project_id_number ON steps (project_id, number);
CREATE UNIQUE INDEX ix_turns_step_id_number ON turns (step_id, number);
CREATE INDEX ix_knowledge_key ON knowledge ("key");
CREATE INDEX ix_knowledge_task ON knowledge (task);
CREATE INDEX ix_jobs_work ON jobs (work);
CREATE INDEX ix_jobs_project_id ON jobs (project_id);
CREATE INDEX ix_jobs_status ON jobs (status);
CREATE INDEX ix_jobs_owner ON jobs (owner);
CREATE INDEX ix_tokens_holder ON tokens (holder);
CREATE INDEX ix_dialogues_owner ON dialogues (owner);
CREATE INDEX ix_dialogues_project_id ON dialogues (project_id);
CREATE INDEX ix_panels_project_id ON panels (project_id);
CREATE INDEX ix_panels_owner ON panels (owner);
CREATE UNIQUE INDEX ix_panel_seats_panel_id_name ON panel_seats (panel_id, name);
COMMIT;
