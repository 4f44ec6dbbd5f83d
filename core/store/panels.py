"""All that a member's homework panel shows, in one transaction."""

from sqlite3 import Connection
from typing import NamedTuple

from core.homework.model import State, Status
from core.homework.sheet import Row
from core.store import help_requests, homework, juries, marks, problems, solutions
from core.store.marks import Place

__all__: list[str] = []


class Panel(NamedTuple):
    row: Row
    has_asked: bool  # for help with this problem, and that post is up
    has_shared: bool  # a solution to it
    outvoted_on: int  # the group's problem, if their solution to it was outvoted


def _panel(db: Connection, at: Place, row: Row) -> Panel:
    task, member = row.homework.task(at.position), problems.Member(at.guild_id, at.user_id)
    may_be_outvoted = (
        not task.ours and db.execute("SELECT 1 FROM dissents WHERE user_id = ?", (at.user_id,)).fetchone()
    )
    added = problems.called(db, member, task.title, task.link) if may_be_outvoted else None
    outvoted_on = added.id if added and juries.has_dissent(db, member, added) else 0
    return Panel(
        row, help_requests.find(db, at).message_id is not None, solutions.has_shared(db, at), outvoted_on
    )


def load(db: Connection, at: Place) -> Panel:
    return _panel(db, at, marks.own_row(db, at))


def mark(db: Connection, at: Place, state: State, now: int) -> Panel:
    return _panel(db, at, marks.mark(db, at, state, now))


def enter(
    db: Connection, homework_id: int, guild_id: int, user_id: int, name: str, now: int
) -> tuple[Place, Panel]:
    """Joins if it is open, and opens at the first problem that is left."""
    if homework.load(db, homework_id, guild_id).status is Status.OPEN:
        marks.join(db, homework_id, guild_id, {user_id: name}, now)
    else:
        marks.note_name(db, guild_id, user_id, name)
    row = marks.row_of(db, homework_id, guild_id, user_id)
    first = min(row.homework.listed, key=lambda position: row.member.mark(position).solved)
    at = Place(homework_id, guild_id, user_id, first)
    return at, _panel(db, at, row)
