-- The language of the code that a member last sent. The code itself goes after a day.
CREATE TABLE languages (user_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
INSERT INTO languages SELECT user_id, language FROM (
    SELECT user_id, language, max(id) FROM submissions WHERE own AND language != '' GROUP BY user_id
);

-- Marks and buttons name a problem by its position in `tasks`, so an edit only adds to those, and changes this.
ALTER TABLE homework ADD COLUMN listed TEXT NOT NULL DEFAULT '[]'; -- JSON: the positions that are set, in order
UPDATE homework SET listed = (SELECT json_group_array(key) FROM json_each(tasks));
ALTER TABLE homework ADD COLUMN result_id INTEGER;
-- `failures` and `retry_at` are the card's from now on. These are the reminder's and the result's.
ALTER TABLE homework ADD COLUMN post_failures INTEGER NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN post_retry_at INTEGER NOT NULL DEFAULT 0;

-- A member's choices go with each homework, which they may stay in after leaving the roster.
ALTER TABLE rosters ADD COLUMN helps INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignees ADD COLUMN helps INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignees ADD COLUMN remind INTEGER NOT NULL DEFAULT 1;
UPDATE assignees SET remind = coalesce((
    SELECT remind FROM rosters JOIN homework USING (channel_id)
    WHERE id = homework_id AND rosters.user_id = assignees.user_id
), 0);

-- On a problem that isn't solved, `at` was the time of the last click. It now keeps an on-time solve.
UPDATE marks SET at = 0 WHERE state IN ('none', 'stuck');

-- What a shared solution took on the largest input, if it has passed here.
ALTER TABLE solutions ADD COLUMN seconds REAL;
ALTER TABLE solutions ADD COLUMN largest TEXT NOT NULL DEFAULT ''; -- its size, on a group's problem

-- An input on which a member's code failed.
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
