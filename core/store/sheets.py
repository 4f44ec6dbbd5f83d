"""Reads members and their marks: a whole sheet, a page of it, or one row. A full sheet has 2,000 marks."""

import json
from collections.abc import Sequence
from functools import lru_cache
from sqlite3 import Connection

from core.boards.roster import page_count, page_size
from core.homework.model import Homework, Mark, State, Status
from core.homework.sheet import Assignee, Page, Row, Sheet, Summary

__all__: list[str] = []

IS_SOLVED = "state IN ('solved', 'checked')"
_STATES = {each.value: each for each in State}


@lru_cache(1024)
def _mistakes(stored: str) -> Sequence[str]:
    return tuple(json.loads(stored))


def _assignees(db: Connection, of: Homework, clause: str, *values: int) -> list[Assignee]:
    rows = db.execute(
        "SELECT user_id, name, remind, reminded, helps FROM assignees JOIN members USING (user_id)"
        f" WHERE homework_id = ? AND guild_id = ? {clause}",
        (of.id, of.guild_id, *values),
    ).fetchall()
    marks: dict[int, dict[int, Mark]] = {row["user_id"]: {} for row in rows}
    for user_id, position, state, at, mistakes in db.execute(
        "SELECT user_id, position, state, at, mistakes FROM marks"
        " WHERE homework_id = ? AND user_id IN (SELECT value FROM json_each(?))",
        (of.id, json.dumps(list(marks))),
    ):
        marks[user_id][position] = Mark(_STATES[state], at, _mistakes(mistakes))
    return [
        Assignee(user_id, name, remind, reminded, helps, marks[user_id])
        for user_id, name, remind, reminded, helps in rows
    ]


def whole(db: Connection, of: Homework) -> Sheet:
    return Sheet(of, _assignees(db, of, "ORDER BY name, user_id"))


def row(db: Connection, of: Homework, user_id: int) -> Row | None:
    found = _assignees(db, of, "AND user_id = ?", user_id)
    return Row(of, found[0]) if found else None


def page(db: Connection, of: Homework, number: int = 0) -> Page:
    """The last, if there are not that many."""
    total, size = _total(db, of), page_size(len(of.listed))
    number = min(number, page_count(total, len(of.listed)) - 1)
    members = _assignees(db, of, "ORDER BY name, user_id LIMIT ? OFFSET ?", size, number * size)
    return Page(of, members, number, total, summary(db, of) if of.status is Status.CLOSED else None)


def is_on_card(db: Connection, of: Row) -> bool:
    """Which shows the first page."""
    (ahead,) = db.execute(
        "SELECT count(*) FROM assignees JOIN members USING (user_id)"
        " WHERE homework_id = ? AND guild_id = ? AND (name, user_id) < (?, ?)",
        (of.homework.id, of.homework.guild_id, of.member.name, of.member.user_id),
    ).fetchone()
    return bool(ahead < page_size(len(of.homework.listed)))


def _total(db: Connection, of: Homework) -> int:
    return int(db.execute("SELECT count(*) FROM assignees WHERE homework_id = ?", (of.id,)).fetchone()[0])


def summary(db: Connection, of: Homework) -> Summary:
    done, done_late = db.execute(
        "SELECT count(*), count(nullif(last_at >= :due, 0)) FROM assignees JOIN ("
        f" SELECT user_id, max(at) AS last_at FROM marks WHERE homework_id = :id AND {IS_SOLVED}"
        " AND +position IN (SELECT value FROM json_each(:listed)) GROUP BY user_id HAVING count(*) = :count"
        ") USING (user_id) WHERE homework_id = :id",
        {"id": of.id, "due": of.due, "listed": json.dumps(of.listed), "count": len(of.listed)},
    ).fetchone()
    return Summary(_total(db, of), done, done_late)
