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
