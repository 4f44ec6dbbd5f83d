-- A problem that a group has added. One that was only named so far isn't `saved`.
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
CREATE INDEX problems_by_owner ON problems (guild_id, owner_id);

-- What a member has typed or uploaded for a problem, until they save it.
CREATE TABLE problem_drafts (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    draft TEXT NOT NULL -- JSON
);

-- Solutions that were given to a problem itself. Those shared on homework are in `solutions`.
CREATE TABLE problem_solutions (
    problem_id INTEGER NOT NULL REFERENCES problems ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    author TEXT NOT NULL,
    is_imported INTEGER NOT NULL,
    language TEXT NOT NULL,
    code TEXT NOT NULL
);
CREATE INDEX problem_solutions_by_problem ON problem_solutions (problem_id);

-- What a solution did on an input. Both are named by their hashes.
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

-- An input on which a member's solution was outvoted.
CREATE TABLE dissents (
    problem_id INTEGER REFERENCES problems ON DELETE CASCADE,
    user_id INTEGER,
    solution TEXT NOT NULL,
    dissent TEXT NOT NULL, -- JSON
    PRIMARY KEY (problem_id, user_id, solution)
);
