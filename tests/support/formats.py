"""Databases as earlier releases left them."""

from pathlib import Path

FORMATS = Path(__file__).parents[1] / "formats"
THEN = 1767225600

HOMEWORK_OF_FORMAT_2 = f"""
INSERT INTO homework VALUES (701, 10, 20, 1, 'en', 'Week 1',
    '[{{"title": "", "link": "https://www.acmicpc.net/problem/3190", "ours": 3190}}, {{"title": "a", "link": "", "ours": 0}}]',
    {THEN + 900}, {THEN + 600}, 'open', 32, NULL, 0, 3, 3, 0, 0, {THEN + 600});
INSERT INTO rosters VALUES (20, 1, 10, 1), (20, 2, 10, 0);
INSERT INTO assignees VALUES (701, 1, 0), (701, 2, 0);
INSERT INTO marks VALUES (701, 1, 0, 'solved', {THEN}, '["apple_stays"]'), (701, 1, 1, 'stuck', {THEN}, '[]');
INSERT INTO solutions VALUES (701, 0, 1, 'python', 'print(1)');
"""
