-- The language of the code that a member last sent. The code itself goes after a day.
CREATE TABLE languages (user_id INTEGER PRIMARY KEY, language TEXT NOT NULL);
INSERT INTO languages SELECT user_id, language FROM (
    SELECT user_id, language, max(id) FROM submissions WHERE own AND language != '' GROUP BY user_id
);
