"""What /leaderboard and /progress read."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from sqlite3 import Connection, Row
from typing import NamedTuple

from core.practice.cards import Tally
from core.practice.scoring import Day, streak
from core.store import dailies, submissions
from core.store.games import highest_stage
from core.store.rows import record

PAGE = 10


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
    week = dailies.schedule(db, guild_id).week(now, weeks_ago) if weekly else None
    scope = (guild_id, week or "all")

    def count_above(points: int) -> int:
        query = "SELECT count(*) FROM scores WHERE guild_id = ? AND period = ? AND points > ?"
        return int(db.execute(query, (*scope, points)).fetchone()[0])

    def line(score: Row) -> Line:
        member, points = score["user_id"], score["points"]
        row = db.execute(
            "SELECT name FROM members WHERE guild_id = ? AND user_id = ?", (guild_id, member)
        ).fetchone()
        return Line(1 + count_above(points), row["name"] if row else "", points)

    pages = max(1, -(-count_above(0) // PAGE))
    page = min(page, pages - 1)
    select = "SELECT user_id, points FROM scores WHERE guild_id = ? AND period = ?"
    rows = db.execute(
        f"{select} ORDER BY points DESC, user_id LIMIT ? OFFSET ?", (*scope, PAGE, page * PAGE)
    ).fetchall()
    own = db.execute(f"{select} AND user_id = ?", (*scope, user_id)).fetchone()
    return Leaderboard(week, [line(row) for row in rows], page, pages, line(own) if own else None)


@dataclass(frozen=True)
class Progress:
    tallies: list[Tally]
    streak: int
    games: dict[bool, tuple[int, int]]  # assisted → won, lost
    passed: Sequence[int] = ()  # problems
    stage: int = 0  # of the ladder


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
