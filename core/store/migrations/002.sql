-- SQLite 3.34 needs a target after ON CONFLICT, and a file of format 1 may have a trigger without one.
DROP TRIGGER count_answer;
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

-- JSON has named keys in place of positions.
UPDATE dialogues SET steps = (
    SELECT json_group_array(json_object(
        'input', json_extract(value, '$[0]'),
        'output', json_extract(value, '$[1]'),
        'failure', json_extract(value, '$[2]')
    )) FROM json_each(steps)
);
UPDATE questions SET wish = json_object(
    'topic', json_extract(wish, '$[0]'), 'level', json_extract(wish, '$[1]'), 'kind', json_extract(wish, '$[2]')
) WHERE wish IS NOT NULL;
UPDATE games SET state = json_set(state, '$.players', json_array(
    json_object('id', first_id, 'name', json_extract(state, '$.players[0][1]')),
    json_object('id', second_id, 'name', json_extract(state, '$.players[1][1]'))
));

-- A game that nobody has won expires, counted from its last move or from this upgrade.
ALTER TABLE games ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN open_for INTEGER; -- who started it, for as long as it isn't over
UPDATE games SET
    used_at = strftime('%s', 'now'),
    open_for = CASE WHEN json_extract(state, '$.status') IN ('invited', 'playing')
        THEN CASE json_extract(state, '$.host') WHEN 0 THEN first_id ELSE second_id END END;
CREATE INDEX games_open ON games (open_for) WHERE open_for IS NOT NULL;

-- Code that was sent to /debug, kept for a day.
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
);

CREATE TABLE passes (
    user_id INTEGER,
    guild_id INTEGER,
    problem INTEGER,
    PRIMARY KEY (user_id, guild_id, problem)
) WITHOUT ROWID;

-- The topics of a server's daily question and default rounds, once its leader has picked them.
CREATE TABLE server_topics (guild_id INTEGER PRIMARY KEY, topics TEXT NOT NULL); -- JSON

-- The step that a member has come to in a lesson.
CREATE TABLE lessons (
    user_id INTEGER,
    problem INTEGER,
    language TEXT NOT NULL,
    step INTEGER NOT NULL,
    PRIMARY KEY (user_id, problem)
) WITHOUT ROWID;

-- A long round ends with a new post, and so does the last daily question.
ALTER TABLE rounds ADD COLUMN announce INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET announce = 1 WHERE NOT closed AND day IS NULL
    AND deadline - (SELECT min(used_at) FROM questions WHERE round_id = rounds.id) > 3600;
-- A daily question that the bot was away for breaks no streak.
ALTER TABLE rounds ADD COLUMN excused INTEGER NOT NULL DEFAULT 0;

-- A round's points reach the scores when it closes. Those of open rounds stay in their answers until then.
WITH held AS (
    SELECT answers.guild_id, answers.user_id, week, points FROM answers
    JOIN questions ON questions.id = question_id JOIN rounds ON rounds.id = round_id WHERE NOT closed AND day IS NULL
)
UPDATE scores SET points = points - (
    SELECT total(points) FROM held
    WHERE guild_id = scores.guild_id AND user_id = scores.user_id AND scores.period IN (week, 'all')
) WHERE (guild_id, user_id) IN (SELECT guild_id, user_id FROM held);
DELETE FROM scores WHERE points <= 0;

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
);
CREATE INDEX homework_by_server ON homework (guild_id, due);
CREATE INDEX homework_to_wake ON homework (wake_at) WHERE wake_at IS NOT NULL;

-- Who is given a channel's next homework.
CREATE TABLE rosters (
    channel_id INTEGER,
    user_id INTEGER,
    guild_id INTEGER NOT NULL,
    remind INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;

CREATE TABLE assignees (
    homework_id INTEGER REFERENCES homework ON DELETE CASCADE,
    user_id INTEGER,
    reminded INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (homework_id, user_id)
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

-- Code that a member chose to show to the group.
CREATE TABLE solutions (
    homework_id INTEGER NOT NULL REFERENCES homework ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    source TEXT NOT NULL,
    UNIQUE (homework_id, position, user_id)
);

-- `assisted` has a bit for each seat. Who took an earlier hint isn't known.
UPDATE games SET assisted = 3 WHERE assisted;
ALTER TABLE games ADD COLUMN call_at INTEGER; -- when to mention the player who is to move
CREATE INDEX games_to_call ON games (call_at) WHERE call_at IS NOT NULL;

-- The highest stage of the stone ladder that a member has cleared.
CREATE TABLE ladder (
    guild_id INTEGER,
    user_id INTEGER,
    stage INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
