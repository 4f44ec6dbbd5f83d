-- A database of format 5. Once that is released, never edit this file.
PRAGMA user_version = 5;
PRAGMA application_id = 1397640275;
BEGIN TRANSACTION;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    question_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    given TEXT,
    correct INTEGER NOT NULL,
    source TEXT NOT NULL,
    points INTEGER NOT NULL,
    week TEXT NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (question_id, user_id)
);
INSERT INTO "answers" VALUES(1,10,1,501,'spiral','where',1,12242675189876268,'2 6',1,'round',1,'2025-12-29',1767225600);
INSERT INTO "answers" VALUES(2,10,2,501,'spiral','where',1,12242675189876268,'0 0',0,'round',0,'2025-12-29',1767225600);
INSERT INTO "answers" VALUES(3,10,1,504,'stones','winner',2,21020071370784021,'CY',1,'daily',1,'2025-12-29',1767225600);
CREATE TABLE assignees (
    homework_id INTEGER REFERENCES homework ON DELETE CASCADE,
    user_id INTEGER,
    reminded INTEGER NOT NULL DEFAULT 0, helps INTEGER NOT NULL DEFAULT 0, remind INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (homework_id, user_id)
) WITHOUT ROWID;
INSERT INTO "assignees" VALUES(701,1,0,1,1);
CREATE TABLE counterexamples (
    homework_id INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    problem INTEGER NOT NULL,
    program INTEGER NOT NULL, -- the checksum of the code that failed
    input TEXT NOT NULL,
    expected TEXT NOT NULL,
    UNIQUE (homework_id, position, user_id, input)
);
INSERT INTO "counterexamples" VALUES(701,0,1,9657,7,'2
','CY');
CREATE TABLE dailies (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL,
    next_at INTEGER,
    last_day TEXT NOT NULL
);
INSERT INTO "dailies" VALUES(10,20,'ko','09:00','Asia/Seoul',1767312000,'2026-01-01');
CREATE TABLE dialogues (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    problem INTEGER NOT NULL,
    steps TEXT NOT NULL,
    used_at INTEGER NOT NULL
);
INSERT INTO "dialogues" VALUES(301,10,1,9657,'[{"input":"4\n","output":"CY","failure":""},{"input":"1000\n","output":"","failure":"crash"}]',1767225600);
CREATE TABLE dissents (
    problem_id INTEGER REFERENCES problems ON DELETE CASCADE,
    user_id INTEGER,
    solution TEXT NOT NULL,
    dissent TEXT NOT NULL, -- JSON
    PRIMARY KEY (problem_id, user_id, solution)
);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    form TEXT NOT NULL,
    entries TEXT NOT NULL,
    used_at INTEGER NOT NULL
);
INSERT INTO "drafts" VALUES(101,10,1,'form.snake:0','{"input": "2 0 1 1 R"}',1767225600);
CREATE TABLE entrants (
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER,
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;
INSERT INTO "entrants" VALUES(401,1);
INSERT INTO "entrants" VALUES(401,2);
INSERT INTO "entrants" VALUES(503,1);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    winner_id INTEGER,
    assisted INTEGER NOT NULL,
    state TEXT NOT NULL
, used_at INTEGER NOT NULL DEFAULT 0, open_for INTEGER, call_at INTEGER);
INSERT INTO "games" VALUES(201,10,1,0,NULL,0,'{"id":201,"guild_id":10,"rules":{"moves":[1,3,4],"last_wins":true,"base":0},"start":7,"players":[{"id":1,"name":"mina"},{"id":0,"name":""}],"host":0,"language":"ko","moved_at":1767225600,"casual":false,"random_pile":false,"status":"playing","moves":[1,4],"winner":null,"assisted":false,"hinted_at":-1,"rematch_id":null,"previous_id":null}',1767225600,1,NULL);
INSERT INTO "games" VALUES(202,10,1,2,1,3,'{"id":202,"guild_id":10,"rules":{"moves":[2,5],"last_wins":false,"base":0},"start":20,"players":[{"id":1,"name":"mina"},{"id":2,"name":"준"}],"host":0,"language":"en","moved_at":1767225600,"casual":false,"random_pile":false,"status":"resigned","moves":[],"winner":0,"assisted":true,"hinted_at":0,"rematch_id":null,"previous_id":null}',1767225600,NULL,NULL);
CREATE TABLE guilds (application_id INTEGER, guild_id INTEGER, PRIMARY KEY (application_id, guild_id)) WITHOUT ROWID;
INSERT INTO "guilds" VALUES(900,10);
CREATE TABLE help_requests (
    homework_id INTEGER REFERENCES homework ON DELETE CASCADE,
    user_id INTEGER,
    position INTEGER,
    question TEXT NOT NULL,
    language TEXT NOT NULL,
    source TEXT NOT NULL, -- '' unless the member chose to add it
    finding TEXT,         -- JSON
    program INTEGER NOT NULL,
    is_resolved INTEGER NOT NULL,
    has_mentioned INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,   -- NULL once it is taken down
    PRIMARY KEY (homework_id, user_id, position)
);
INSERT INTO "help_requests" VALUES(701,1,0,'왜요?','python','print(2)',NULL,7,0,1,20,34);
CREATE TABLE homework (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    setter_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    title TEXT NOT NULL,
    tasks TEXT NOT NULL, -- JSON
    due INTEGER NOT NULL,
    remind_at INTEGER,
    status TEXT NOT NULL,
    message_id INTEGER,
    thread_id INTEGER,
    announced INTEGER NOT NULL,
    version INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    retry_at INTEGER NOT NULL,
    wake_at INTEGER -- worked out from the others
, listed TEXT NOT NULL DEFAULT '[]', result_id INTEGER, post_failures INTEGER NOT NULL DEFAULT 0, post_retry_at INTEGER NOT NULL DEFAULT 0);
INSERT INTO "homework" VALUES(701,10,20,1,'ko','1주차','[{"title": "", "link": "https://www.acmicpc.net/problem/9657", "ours": 9657}, {"title": "두 배", "link": "", "ours": 0}]',1767226500,NULL,'closed',32,NULL,1,3,3,0,0,NULL,'[0]',33,0,0);
CREATE TABLE inputs (key TEXT PRIMARY KEY, text TEXT NOT NULL, used_at INTEGER NOT NULL);
INSERT INTO "inputs" VALUES('d0ec09b61c387e7c2980238a','2
0
1
1 L
',1767225600);
CREATE TABLE ladder (
    guild_id INTEGER,
    user_id INTEGER,
    stage INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE languages (user_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
INSERT INTO "languages" VALUES(1,'python');
CREATE TABLE lessons (
    user_id INTEGER,
    problem INTEGER,
    language TEXT NOT NULL,
    step INTEGER NOT NULL,
    PRIMARY KEY (user_id, problem)
) WITHOUT ROWID;
CREATE TABLE marks (
    homework_id INTEGER REFERENCES homework ON DELETE CASCADE,
    user_id INTEGER,
    position INTEGER,
    state TEXT NOT NULL,
    at INTEGER NOT NULL,
    mistakes TEXT NOT NULL, -- JSON
    PRIMARY KEY (homework_id, user_id, position)
) WITHOUT ROWID;
INSERT INTO "marks" VALUES(701,1,0,'checked',1767225600,'[]');
INSERT INTO "marks" VALUES(701,1,1,'solved',1767225600,'[]');
CREATE TABLE members (
    guild_id INTEGER,
    user_id INTEGER,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(10,1,'mina');
INSERT INTO "members" VALUES(10,2,'준');
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "meta" VALUES('synced:900','0:0000000000000000000000000000000000000000000000000000000000000000');
CREATE TABLE outcomes (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    solution TEXT NOT NULL,
    input TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    failure TEXT NOT NULL,
    is_clean INTEGER NOT NULL,
    size INTEGER NOT NULL,
    output TEXT NOT NULL,
    UNIQUE (problem_id, solution, input)
);
INSERT INTO "outcomes" VALUES(1000001,'f3509629b464c973a51ade08','1121cfccd5913f0a63fec40a',1,1767225600,'',1,202,'6
');
CREATE TABLE passes (
    user_id INTEGER,
    guild_id INTEGER,
    problem INTEGER,
    PRIMARY KEY (user_id, guild_id, problem)
) WITHOUT ROWID;
CREATE TABLE problem_drafts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    draft TEXT NOT NULL -- JSON
);
CREATE TABLE problem_solutions (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    is_imported INTEGER NOT NULL,
    language TEXT NOT NULL,
    code TEXT NOT NULL
);
INSERT INTO "problem_solutions" VALUES(1000001,1,'mina',1,'python','print(2 * int(input()))');
CREATE TABLE problems (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    owner_id INTEGER NOT NULL,     -- the member whose own it is, outside a server; otherwise 0
    author_id INTEGER NOT NULL,
    describer_id INTEGER NOT NULL, -- who wrote its description
    title TEXT NOT NULL,
    link TEXT NOT NULL,
    first_title TEXT NOT NULL,     -- as homework may still call it
    first_link TEXT NOT NULL,
    saved INTEGER NOT NULL,
    version INTEGER NOT NULL,
    size INTEGER NOT NULL,         -- characters
    used_at INTEGER NOT NULL,
    settings TEXT NOT NULL,        -- JSON, without the tests
    tests TEXT NOT NULL            -- JSON; last, so that reading the others skips it
);
INSERT INTO "problems" VALUES(1000001,10,0,1,1,'두 배','','두 배','',1,1,230,1767225600,'{"@": "AddedProblem", "title": "\ub450 \ubc30", "link": "", "seconds": 2, "megabytes": 512, "answers": "exact", "tolerance": 0, "description": "N=1..9", "generator": "", "tests": []}','[{"@": "Test", "input": "3\n", "output": "6\n"}]');
CREATE TABLE questions (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    wish TEXT,
    follows INTEGER UNIQUE,
    fingerprint INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    body TEXT NOT NULL
);
INSERT INTO "questions" VALUES(501,10,401,0,NULL,NULL,NULL,12242675189876268,1767225600,'{"topic": "spiral", "kind": "where", "level": 1, "facts": {"size": 9, "number": 29}, "prompt": {"en": "N = 9. In which row and column is 29?", "ko": "N = 9일 때 29는 몇 행 몇 열에 있을까요?"}, "figure": {"en": "-# 1 is in the centre; the path goes up, then clockwise. Rows and columns count from 1.", "ko": "-# 가운데가 1이고, 위로 간 뒤 시계 방향으로 돌아요. 행과 열은 1부터 세어요."}, "form": "cell", "answer": "2 6", "working": {"en": "**Ring** 5² < 29 ≤ 7², so it is on ring 3, whose sides take 6 steps each.\n**Side** 29 − 25 = 0 × 6 + 4. Going top, right, bottom, left, that is the top side, step 4.\n**Cell** The centre is (5, 5).\nrow = 5 − 3 = **2**\ncolumn = 5 − 3 + 4 = **6**\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜➡️➡️➡️🎯⬜⬜⬜\n⬜⬜⬆️➡️➡️➡️⬇️⬜⬜\n⬜⬜⬆️⬆️➡️⬇️⬇️⬜⬜\n⬜⬜⬆️⬆️🐌⬇️⬇️⬜⬜\n⬜⬜⬆️⬆️⬅️⬅️⬇️⬜⬜\n⬜⬜⬆️⬅️⬅️⬅️⬅️⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n-# 🐌 1 ➡️ next step 🎯 target ⬜ later\n```\n 81 50 51 52 53 54 55 56 57\n 80 49 26 27 28[29]30 31 58\n 79 48 25 10 11 12 13 32 59\n 78 47 24  9  2  3 14 33 60\n 77 46 23  8  1  4 15 34 61\n 76 45 22  7  6  5 16 35 62\n 75 44 21 20 19 18 17 36 63\n 74 43 42 41 40 39 38 37 64\n 73 72 71 70 69 68 67 66 65\n```", "ko": "**고리** 5² < 29 ≤ 7²이라서 세 번째 고리예요. 한 변은 6걸음이에요.\n**변** 29 − 25 = 0 × 6 + 4. 위, 오른쪽, 아래, 왼쪽 순서로 도니까 위쪽 변의 네 번째 걸음이에요.\n**칸** 가운데는 (5, 5) 칸이에요.\n행 = 5 − 3 = **2**\n열 = 5 − 3 + 4 = **6**\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜➡️➡️➡️🎯⬜⬜⬜\n⬜⬜⬆️➡️➡️➡️⬇️⬜⬜\n⬜⬜⬆️⬆️➡️⬇️⬇️⬜⬜\n⬜⬜⬆️⬆️🐌⬇️⬇️⬜⬜\n⬜⬜⬆️⬆️⬅️⬅️⬇️⬜⬜\n⬜⬜⬆️⬅️⬅️⬅️⬅️⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜⬜\n-# 🐌 1 ➡️ 가는 방향 🎯 찾는 수 ⬜ 그 이후\n```\n 81 50 51 52 53 54 55 56 57\n 80 49 26 27 28[29]30 31 58\n 79 48 25 10 11 12 13 32 59\n 78 47 24  9  2  3 14 33 60\n 77 46 23  8  1  4 15 34 61\n 76 45 22  7  6  5 16 35 62\n 75 44 21 20 19 18 17 36 63\n 74 43 42 41 40 39 38 37 64\n 73 72 71 70 69 68 67 66 65\n```"}, "choices": ["6 8", "2 6", "5 1", "1 5"], "labels": {}, "aliases": {}, "slips": {"1 5": {"en": "The position counts from 0 / The numbers run inwards", "ko": "좌표를 0부터 셈 / 수를 바깥에서 안으로 채움"}, "6 2": {"en": "Row and column are swapped / The spiral is mirrored", "ko": "행과 열이 뒤바뀜 / 달팽이가 뒤집혀 있음"}, "6 8": {"en": "The spiral is turned", "ko": "달팽이가 돌아가 있음"}, "8 4": {"en": "The spiral is turned", "ko": "달팽이가 돌아가 있음"}, "4 2": {"en": "The spiral is turned", "ko": "달팽이가 돌아가 있음"}, "2 4": {"en": "The spiral is mirrored", "ko": "달팽이가 뒤집혀 있음"}, "8 6": {"en": "The spiral is mirrored", "ko": "달팽이가 뒤집혀 있음"}, "4 8": {"en": "The spiral is mirrored", "ko": "달팽이가 뒤집혀 있음"}, "5 1": {"en": "The numbers run inwards", "ko": "수를 바깥에서 안으로 채움"}}}');
INSERT INTO "questions" VALUES(502,10,401,1,NULL,NULL,NULL,45942594001405397,1767225600,'{"topic": "snake", "kind": "break", "level": 3, "facts": {"mistake": "apple_stays", "size": 8, "seconds": 8}, "prompt": {"en": "A program leaves an apple in place after eating it. Write an input that it gets wrong, with N = 8 and a right answer of at least 8.", "ko": "먹은 사과를 지우지 않는 코드가 있어요. N = 8이고 정답이 8 이상인 반례를 만들어 보세요."}, "figure": {"en": "-# Write N, K, K apples (row column), L, then L turns (X and L or D).", "ko": "-# N, K, 사과 K개(행 열), L, 방향 전환 L개(X와 L 또는 D) 순서로 적어요."}, "form": "input", "answer": "8\n5\n4 4\n1 2\n3 1\n2 2\n2 1\n6\n1 D\n3 D\n4 D\n6 D\n7 D\n8 D\n", "working": {"en": "For the example, the answer is 9, and the program prints 8.\n-# 1s (1,2) 🍎D → 2s (2,2) 🍎 → 3s (3,2) D → 4s (3,1) 🍎D → 5s (2,1) 🍎 → 6s (1,1) D → 7s (1,2) D → 8s (2,2) D\n🐍 The game ends in second **9**.\nThe head hit the body at (2, 1).\nLength 5 · apples eaten 4 of 5\n🟩🟩⬜⬜⬜⬜⬜⬜\n💥⬅️⬜⬜⬜⬜⬜⬜\n🟢⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜🍎⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n-# ⬅️ head 🟩 body 🟢 tail 🍎 apple 💥 crash", "ko": "예시 입력: 정답 9, 그 코드의 출력 8\n-# 1초 (1,2) 🍎D → 2초 (2,2) 🍎 → 3초 (3,2) D → 4초 (3,1) 🍎D → 5초 (2,1) 🍎 → 6초 (1,1) D → 7초 (1,2) D → 8초 (2,2) D\n🐍 **9**초에 게임이 끝나요.\n머리가 (2, 1)에 있는 몸에 부딪혔어요.\n길이 5 · 사과 5개 중 4개 먹음\n🟩🟩⬜⬜⬜⬜⬜⬜\n💥⬅️⬜⬜⬜⬜⬜⬜\n🟢⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜🍎⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜⬜⬜⬜\n-# ⬅️ 머리 🟩 몸 🟢 꼬리 🍎 사과 💥 충돌"}, "choices": [], "labels": {}, "aliases": {}, "slips": {}}');
INSERT INTO "questions" VALUES(504,10,503,0,NULL,NULL,NULL,21020071370784021,1767225600,'{"topic": "stones", "kind": "winner", "level": 2, "facts": {"moves": [1, 2, 5], "last_wins": true, "count": 18}, "prompt": {"en": "Take 1, 2, 5 · the last stone wins\nThere are 18 stones. SK moves first, CY second, and both play perfectly. Who wins?", "ko": "한 번에 1, 2, 5개 · 마지막 돌을 가져가면 승리\n돌이 18개 있고 상근(SK)이 먼저, 창영(CY)이 나중에 둬요. 둘 다 최선을 다하면 누가 이길까요?"}, "figure": {"en": "", "ko": ""}, "form": "word", "answer": "CY", "working": {"en": "🪨 **CY**: 창영, moving second, wins with 18 stones.\n-# Take 1, 2, 5 · the last stone wins\nNo first move wins: each leaves CY a ✅.\n\n-# Piles 11–20, by last digit\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣0️⃣\n✅❌✅✅❌✅✅❌✅✅\n▫️▫️🔼▫️▫️🔼🔼📍▫️▫️\n-# To move: ✅ wins ❌ loses · 📍 now 🔼 one move away\n\nPattern: ❌ when N mod 3 is 0.\nPerfect play: SK 5 → CY 1 → SK 5 → CY 1 → SK 5 → CY 1", "ko": "🪨 **CY**: 돌 18개면 나중에 두는 창영이가 이겨요.\n-# 한 번에 1, 2, 5개 · 마지막 돌을 가져가면 승리\n이기는 첫 수가 없어요. 어떻게 둬도 창영이가 이기는 개수(✅)가 남아요.\n\n-# 돌 11–20개 (끝자리만 표시)\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣0️⃣\n✅❌✅✅❌✅✅❌✅✅\n▫️▫️🔼▫️▫️🔼🔼📍▫️▫️\n-# 둘 차례인 쪽이 ✅ 승 ❌ 패 · 📍 지금 🔼 한 수 뒤\n\nN을 3으로 나눈 나머지가 0이면 ❌예요.\n최선의 진행: SK 5 → CY 1 → SK 5 → CY 1 → SK 5 → CY 1"}, "choices": [], "labels": {"SK": {"en": "SK (상근)", "ko": "SK (상근)"}, "CY": {"en": "CY (창영)", "ko": "CY (창영)"}}, "aliases": {"sk": "SK", "상근": "SK", "상근이": "SK", "cy": "CY", "창영": "CY", "창영이": "CY", "first": "SK", "선공": "SK", "sanggeun": "SK", "second": "CY", "후공": "CY", "changyoung": "CY"}, "slips": {"SK": {"en": "The last stone''s rule is reversed / Always takes the most", "ko": "마지막 돌의 규칙이 반대임 / 항상 가장 많이 가져감"}}}');
INSERT INTO "questions" VALUES(505,10,NULL,0,1,'{"topic":"stones","level":2,"kind":""}',NULL,20598379224952589,1767225600,'{"topic": "stones", "kind": "moves", "level": 2, "facts": {"moves": [1, 5, 6], "last_wins": true, "count": 13}, "prompt": {"en": "Take 1, 5, 6 · the last stone wins\nIt''s your turn, with 13 stones. Which moves win? Give all of them, or none.", "ko": "한 번에 1, 5, 6개 · 마지막 돌을 가져가면 승리\n돌 13개에서 내 차례예요. 몇 개를 가져가면 이길까요? 모두 답해 주세요. 없을 수도 있어요."}, "figure": {"en": "", "ko": ""}, "form": "numbers", "answer": "", "working": {"en": "🪨 **CY**: 창영, moving second, wins with 13 stones.\n-# Take 1, 5, 6 · the last stone wins\nNo first move wins: each leaves CY a ✅.\n\n-# Piles 6–15, by last digit\n6️⃣7️⃣8️⃣9️⃣0️⃣1️⃣2️⃣3️⃣4️⃣5️⃣\n✅✅✅✅✅❌✅❌✅❌\n▫️🔼🔼▫️▫️▫️🔼📍▫️▫️\n-# To move: ✅ wins ❌ loses · 📍 now 🔼 one move away\n\nPattern: ❌ when N mod 11 is 0, 2 or 4.\nPerfect play: SK 6 → CY 5 → SK 1 → CY 1", "ko": "🪨 **CY**: 돌 13개면 나중에 두는 창영이가 이겨요.\n-# 한 번에 1, 5, 6개 · 마지막 돌을 가져가면 승리\n이기는 첫 수가 없어요. 어떻게 둬도 창영이가 이기는 개수(✅)가 남아요.\n\n-# 돌 6–15개 (끝자리만 표시)\n6️⃣7️⃣8️⃣9️⃣0️⃣1️⃣2️⃣3️⃣4️⃣5️⃣\n✅✅✅✅✅❌✅❌✅❌\n▫️🔼🔼▫️▫️▫️🔼📍▫️▫️\n-# 둘 차례인 쪽이 ✅ 승 ❌ 패 · 📍 지금 🔼 한 수 뒤\n\nN을 11로 나눈 나머지가 0, 2 또는 4이면 ❌예요.\n최선의 진행: SK 6 → CY 5 → SK 1 → CY 1"}, "choices": [], "labels": {}, "aliases": {}, "slips": {"1": {"en": "The last stone''s rule is reversed", "ko": "마지막 돌의 규칙이 반대임"}, "1 6": {"en": "Always takes the most", "ko": "항상 가장 많이 가져감"}, "1 5": {"en": "Only odd and even is used / A move is left out", "ko": "홀짝만 봄 / 가져가는 방법 하나를 빠뜨림"}, "5 6": {"en": "*And* instead of *or*", "ko": "*or* 대신 *and*를 씀"}, "1 5 6": {"en": "A negation is missing", "ko": "부정을 빠뜨림"}}}');
CREATE TABLE rosters (
    channel_id INTEGER,
    user_id INTEGER,
    guild_id INTEGER NOT NULL,
    remind INTEGER NOT NULL DEFAULT 1, helps INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;
INSERT INTO "rosters" VALUES(20,1,10,1,1);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starter_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    deadline INTEGER NOT NULL,
    day TEXT,
    closed INTEGER NOT NULL,
    message_id INTEGER,
    version INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    publish_at INTEGER, announce INTEGER NOT NULL DEFAULT 0, excused INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, day)
);
INSERT INTO "rounds" VALUES(401,10,20,1,'ko',1767226500,NULL,0,30,4,0,1767225600,0,0);
INSERT INTO "rounds" VALUES(503,10,20,0,'ko',1767312000,'2026-01-01',0,31,0,0,NULL,0,0);
CREATE TABLE scores (
    guild_id INTEGER,
    period TEXT,
    user_id INTEGER,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, user_id)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(10,'2025-12-29',1,1);
INSERT INTO "scores" VALUES(10,'all',1,1);
CREATE TABLE server_topics (guild_id INTEGER PRIMARY KEY, topics TEXT NOT NULL);
CREATE TABLE solutions (
    homework_id INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    source TEXT NOT NULL, seconds REAL, largest TEXT NOT NULL DEFAULT '',
    UNIQUE (homework_id, position, user_id)
);
INSERT INTO "solutions" VALUES(701,0,1,'python','print(1)',0.25,'');
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    problem INTEGER NOT NULL,  -- 0 until it is known
    language TEXT NOT NULL,    -- '' until it is known
    source TEXT NOT NULL,
    own INTEGER NOT NULL,      -- 0 if it was taken from someone else's message
    purpose TEXT NOT NULL,     -- the custom_id of the form that it came from, or ''
    finding TEXT,              -- JSON
    token TEXT,                -- while it runs: lets the next start edit the reply
    locale TEXT,
    used_at INTEGER NOT NULL
, notes TEXT NOT NULL DEFAULT '[]');
INSERT INTO "submissions" VALUES(601,10,1,9657,'python','print(''SK'')
',1,'','{"@": "Finding", "problem": 9657, "verdict": "wrong_answer", "cases": 3, "input": "2\n", "expected": "CY", "output": "SK\n", "errors": "", "exit_code": 0, "output_is_right": false, "difference": null, "also": null, "clues": {"@": "Clues", "error": "", "error_line": 0, "remarks": [], "pattern": [], "step": null, "parting": null, "frames": [], "lines": [{"@": "SuspectLine", "number": 1, "why": {"@": "Message", "key": "clue.why.edit", "values": {}}}], "change": null, "behaves_like": [], "compared": 0, "complete": true}, "seconds": 0, "megabytes": 0, "largest_seconds": null, "largest_megabytes": 0, "largest_ended": true, "unresolved": 0}',NULL,NULL,1767225600,'[{"@": "Message", "key": "debug.mended", "values": {"characters": "`U+00A0`"}}]');
CREATE TABLE tallies (
    user_id INTEGER,
    guild_id INTEGER,
    topic TEXT,
    kind TEXT,
    correct INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, topic, kind)
) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,10,'spiral','where',1,1);
INSERT INTO "tallies" VALUES(1,10,'stones','winner',1,1);
INSERT INTO "tallies" VALUES(2,10,'spiral','where',0,1);
CREATE INDEX games_by_first ON games (first_id, guild_id);
CREATE INDEX games_by_second ON games (second_id, guild_id);
CREATE INDEX rounds_open ON rounds (deadline) WHERE NOT closed;
CREATE INDEX rounds_to_publish ON rounds (publish_at) WHERE publish_at IS NOT NULL;
CREATE INDEX questions_by_round ON questions (round_id, position);
CREATE INDEX questions_by_user ON questions (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX answers_by_member ON answers (user_id, guild_id, at);
CREATE INDEX scores_by_points ON scores (guild_id, period, points DESC);
CREATE TRIGGER count_answer AFTER INSERT ON answers BEGIN
    INSERT INTO tallies (user_id, guild_id, topic, kind, correct, total)
    VALUES (new.user_id, new.guild_id, new.topic, new.kind, new.correct, 1)
    ON CONFLICT (user_id, guild_id, topic, kind) DO UPDATE SET correct = correct + new.correct, total = total + 1;
    INSERT INTO scores (guild_id, period, user_id, points) SELECT new.guild_id, period, new.user_id, new.points
    FROM (SELECT new.week AS period UNION ALL SELECT 'all') WHERE new.points > 0 AND NOT EXISTS (
        SELECT 1 FROM questions JOIN rounds ON rounds.id = round_id
        WHERE questions.id = new.question_id AND NOT closed AND day IS NULL -- counted when it closes
    )
    ON CONFLICT (guild_id, period, user_id) DO UPDATE SET points = points + new.points;
END;
CREATE INDEX games_open ON games (open_for) WHERE open_for IS NOT NULL;
CREATE INDEX homework_by_server ON homework (guild_id, due);
CREATE INDEX homework_to_wake ON homework (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_call ON games (call_at) WHERE call_at IS NOT NULL;
CREATE INDEX problems_by_owner ON problems (guild_id, owner_id);
CREATE INDEX problem_solutions_by_problem ON problem_solutions (problem_id);
COMMIT;
