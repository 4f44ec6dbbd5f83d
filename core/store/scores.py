"""What /leaderboard and /progress read."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from core.homework.sheet import Row
from core.practice.cards import Tally
from core.practice.scoring import Day, streak
from core.store import dailies, submissions, terms
from core.store.games import highest_stage
from core.store.rows import record

PAGE = 10
ALL_TIME = (0, 2**62)


class Line(NamedTuple):
    place: int
    name: str
    points: int


@dataclass(frozen=True)
class Leaderboard:
    week: str | None
    lines: list[Line]
    page: int
    pages: int
    own: Line | None


def leaderboard(
    db: Connection, guild_id: int, weekly: bool, page: int, user_id: int, now: int, weeks_ago: int = 0
) -> Leaderboard:
    schedule = dailies.schedule(db, guild_id)
    week = schedule.week(now, weeks_ago) if weekly else None
    query = "SELECT user_id, points FROM scores WHERE guild_id = ? AND period = ?"
    scores = Counter(dict(map(tuple, db.execute(query, (guild_id, week or "all")))))
    scores.update(terms.points(db, guild_id, *(schedule.span(week) if week else ALL_TIME)))

    def line(member: int) -> Line:
        row = db.execute(
            "SELECT name FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, member)
        ).fetchone()
        above = len(ascending) - bisect_right(ascending, scores[member])
        return Line(1 + above, row["name"] if row else "", scores[member])

    ascending = sorted(scores.values())
    ranked = sorted(sorted(scores), key=scores.__getitem__, reverse=True)
    pages = max(1, -(-len(ranked) // PAGE))
    page = min(page, pages - 1)
    shown = [line(member) for member in ranked[page * PAGE : (page + 1) * PAGE]]
    return Leaderboard(week, shown, page, pages, line(user_id) if user_id in scores else None)


@dataclass(frozen=True)
class Progress:
    tallies: list[Tally]
    streak: int
    games: dict[bool, tuple[int, int]]  # assisted → won, lost
    passed: Sequence[int] = ()  # problems
    stage: int = 0  # of the ladder
    homework: Sequence[Row] = ()


def progress(db: Connection, guild_id: int, user_id: int, now: int) -> Progress:
    who = (user_id, guild_id)
    tallies = db.execute(
        "SELECT topic, kind, correct, total FROM tallies WHERE user_id = ? AND guild_id = ?", who
    )
    games = db.execute(
        "SELECT (assisted & (1 + (first_id != ?1))) > 0 AS helped,"
        " sum(winner_id = ?1) AS won, sum(winner_id != ?1) AS lost FROM games"
        " WHERE (first_id = ?1 AND guild_id = ?2 OR second_id = ?1 AND guild_id = ?2)"
        " AND winner_id IS NOT NULL GROUP BY helped",
        who,
    )
    results = {bool(row["helped"]): (row["won"], row["lost"]) for row in games}
    return Progress(
        [record(Tally, row) for row in tallies],
        _streak(db, guild_id, user_id, now),
        results,
        submissions.passed(db, guild_id, user_id),
        highest_stage(db, guild_id, user_id),
        terms.of_member(db, guild_id, user_id),
    )


def _streak(db: Connection, guild_id: int, user_id: int, now: int) -> int:
    days = db.execute(
        "SELECT excused OR deadline > ?3 OR message_id IS NULL AS excused, EXISTS"
        " (SELECT 1 FROM questions JOIN answers"
        " ON question_id = questions.id WHERE round_id = rounds.id AND answers.user_id = ?2) AS answered"
        " FROM rounds WHERE guild_id = ?1 AND day IS NOT NULL ORDER BY day DESC",
        (guild_id, user_id, now),
    )
    with closing(days):
        return streak(record(Day, row) for row in days)
