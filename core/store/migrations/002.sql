-- SQLite 3.34 needs a target after ON CONFLICT, and a file of format 1 may have a trigger without one.
DROP TRIGGER count_answer;
CREATE TRIGGER count_answer AFTER INSERT ON answers BEGIN
    INSERT INTO tallies (user_id, guild_id, topic, kind, correct, total)
    VALUES (new.user_id, new.guild_id, new.topic, new.kind, new.correct, 1)
    ON CONFLICT (user_id, guild_id, topic, kind) DO UPDATE SET correct = correct + new.correct, total = total + 1;
    INSERT INTO scores (guild_id, period, user_id, points) SELECT new.guild_id, period, new.user_id, new.points
    FROM (SELECT new.week AS period UNION ALL SELECT 'all') WHERE new.points > 0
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
