-- Times are Unix seconds. A guild_id of 0 means "outside any server that has the bot".

CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Inputs behind Replay buttons. The key is a hash of the text; nobody owns one.
CREATE TABLE inputs (key TEXT PRIMARY KEY, text TEXT NOT NULL, used_at INTEGER NOT NULL);

-- What a member typed into a form that was refused.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    form TEXT NOT NULL,    -- the form's custom_id
    entries TEXT NOT NULL, -- JSON
    used_at INTEGER NOT NULL
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    first_id INTEGER NOT NULL,  -- who moves first; 0 is the bot, -1 a member who asked to be forgotten
    second_id INTEGER NOT NULL,
    winner_id INTEGER,
    assisted INTEGER NOT NULL,
    state TEXT NOT NULL         -- JSON
);
CREATE INDEX games_by_first ON games (first_id, guild_id);
CREATE INDEX games_by_second ON games (second_id, guild_id);

CREATE TABLE dialogues (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    problem INTEGER NOT NULL,
    steps TEXT NOT NULL, -- JSON: [input, output, failure] for each answer
    used_at INTEGER NOT NULL
);

-- The servers that each application has been seen in, to notice a removal while it was offline.
CREATE TABLE guilds (application_id INTEGER, guild_id INTEGER, PRIMARY KEY (application_id, guild_id)) WITHOUT ROWID;

CREATE TABLE members (
    guild_id INTEGER,
    user_id INTEGER,
    name TEXT NOT NULL, -- as of their last round or daily
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE dailies (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    time TEXT NOT NULL,
    zone TEXT NOT NULL,
    next_at INTEGER,       -- NULL when off
    last_day TEXT NOT NULL -- the last local date that had a question, or ''
);

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    starter_id INTEGER NOT NULL,
    language TEXT NOT NULL,
    deadline INTEGER NOT NULL,
    day TEXT, -- set for a daily question
    closed INTEGER NOT NULL,
    message_id INTEGER,
    version INTEGER NOT NULL,
    failures INTEGER NOT NULL,
    publish_at INTEGER, -- set while Discord's copy is missing or outdated
    UNIQUE (guild_id, day)
);
CREATE INDEX rounds_open ON rounds (deadline) WHERE NOT closed;
CREATE INDEX rounds_to_publish ON rounds (publish_at) WHERE publish_at IS NOT NULL;

CREATE TABLE entrants (
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    user_id INTEGER,
    PRIMARY KEY (round_id, user_id)
) WITHOUT ROWID;

-- A question belongs to a round, or to the member who is practising.
CREATE TABLE questions (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    round_id INTEGER REFERENCES rounds ON DELETE CASCADE,
    position INTEGER NOT NULL,
    user_id INTEGER,
    wish TEXT,              -- JSON: the options that /practice was given
    follows INTEGER UNIQUE, -- the question whose Next led here
    fingerprint INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    body TEXT NOT NULL      -- JSON: words, answer and working, in both languages
);
CREATE INDEX questions_by_round ON questions (round_id, position);
CREATE INDEX questions_by_user ON questions (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    question_id INTEGER NOT NULL, -- may outlive a practice question
    topic TEXT NOT NULL,
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    given TEXT,
    correct INTEGER NOT NULL,
    source TEXT NOT NULL, -- practice, round or daily
    points INTEGER NOT NULL,
    week TEXT NOT NULL,   -- its Monday, in the server's zone
    at INTEGER NOT NULL,
    UNIQUE (question_id, user_id)
);
CREATE INDEX answers_by_member ON answers (user_id, guild_id, at);

-- Running totals, so that /leaderboard and /progress never scan the answers.
CREATE TABLE scores (
    guild_id INTEGER,
    period TEXT, -- a week, or 'all'
    user_id INTEGER,
    points INTEGER NOT NULL,
    PRIMARY KEY (guild_id, period, user_id)
) WITHOUT ROWID;
CREATE INDEX scores_by_points ON scores (guild_id, period, points DESC);

CREATE TABLE tallies (
    user_id INTEGER,
    guild_id INTEGER,
    topic TEXT,
    kind TEXT,
    correct INTEGER NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, topic, kind)
) WITHOUT ROWID;

CREATE TRIGGER count_answer AFTER INSERT ON answers BEGIN
    INSERT INTO tallies VALUES (new.user_id, new.guild_id, new.topic, new.kind, new.correct, 1)
    ON CONFLICT (user_id, guild_id, topic, kind) DO UPDATE SET correct = correct + new.correct, total = total + 1;
    INSERT INTO scores SELECT new.guild_id, period, new.user_id, new.points
    FROM (SELECT new.week AS period UNION ALL SELECT 'all') WHERE new.points > 0
    ON CONFLICT (guild_id, period, user_id) DO UPDATE SET points = points + new.points;
END;
