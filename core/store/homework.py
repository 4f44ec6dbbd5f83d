"""Homework from being set to its result, and what Discord has been told of it."""

import json
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import lru_cache
from sqlite3 import Connection, Row
from typing import Any

from core.homework.editing import relisted, renamed
from core.homework.model import DAY, MAX_FAILURES, MAX_OPEN, Homework, Status, Task, reminder_time
from core.homework.sheet import Page, Sheet, Summary
from core.homework.tasks import recognised
from core.store import sheets
from core.store.rows import record, upsert
from core.text.language import Refusal

__all__: list[str] = []

LISTED = 10
OF_MEMBERS = ("assignees", "marks", "solutions", "counterexamples", "help_requests")  # tables
_CHANGING = (
    "wake_at",
    *(each.name for each in fields(Homework) if each.name not in ("id", "guild_id", "tasks", "listed")),
)


@lru_cache(256)
def _tasks(stored: str) -> Sequence[Task]:
    """Every click reads them several times."""
    return tuple(recognised(record(Task, each)) for each in json.loads(stored))


def from_row(row: Row) -> Homework:
    listed, status = json.loads(row["listed"]), Status(row["status"])
    return record(Homework, row, tasks=_tasks(row["tasks"]), listed=listed, status=status)


def _write(db: Connection, homework: Homework) -> Homework:
    tasks = json.dumps([each._asdict() for each in homework.tasks], ensure_ascii=False)
    values = vars(homework) | {
        "tasks": tasks,
        "listed": json.dumps(homework.listed),
        "wake_at": homework.wake_at,
    }
    upsert(db, "homework", {"id": values.pop("id")}, **values)
    return homework


def save(db: Connection, homework: Homework) -> Homework:
    """What can change without an edit."""
    changing = ", ".join(f"{name} = :{name}" for name in _CHANGING)
    db.execute(
        f"UPDATE homework SET {changing} WHERE id = :id", vars(homework) | {"wake_at": homework.wake_at}
    )
    return homework


def find(db: Connection, homework_id: int) -> Homework | None:
    row = db.execute("SELECT * FROM homework WHERE id = ?", (homework_id,)).fetchone()
    return from_row(row) if row else None


def load(db: Connection, homework_id: int, guild_id: int) -> Homework:
    found = find(db, homework_id)
    if found is None or found.guild_id != guild_id:
        raise Refusal("homework.gone")
    if found.status is Status.CANCELLED:
        raise Refusal("homework.was_cancelled")
    return found


def load_sheet(db: Connection, homework_id: int, guild_id: int) -> Sheet:
    return sheets.whole(db, load(db, homework_id, guild_id))


def load_page(db: Connection, homework_id: int, guild_id: int, number: int = 0) -> Page:
    return sheets.page(db, load(db, homework_id, guild_id), number)


def create(db: Connection, new: Homework, now: int) -> Page:
    """Its card is its command's reply. If that is never noted, one is posted."""
    if find(db, new.id):
        raise Refusal("deadline.picked_already")
    (open_already,) = db.execute(
        "SELECT count(*) FROM homework WHERE guild_id = ? AND setter_id = ? AND status = 'open'",
        (new.guild_id, new.setter_id),
    ).fetchone()
    if open_already >= MAX_OPEN:
        raise Refusal("homework.too_many", most=MAX_OPEN)
    new = _write(db, replace(new, version=1, retry_at=now + 60))
    db.execute(
        "INSERT INTO assignees (homework_id, user_id, remind, helps)"
        " SELECT ?, user_id, remind, helps FROM rosters WHERE channel_id = ?",
        (new.id, new.channel_id),
    )
    return sheets.page(db, new)


def recent(db: Connection, guild_id: int, channel_ids: Sequence[int]) -> list[tuple[Homework, Summary]]:
    rows = db.execute(
        "SELECT * FROM homework WHERE guild_id = ? AND status != 'cancelled' AND"
        " channel_id IN (SELECT value FROM json_each(?))"
        " ORDER BY status != 'open', CASE status WHEN 'open' THEN due ELSE -due END LIMIT ?",
        (guild_id, json.dumps(channel_ids), LISTED),
    )
    return [(each, sheets.summary(db, each)) for each in map(from_row, rows.fetchall())]


def move(db: Connection, homework_id: int, guild_id: int, due: int, now: int) -> Homework:
    found = load(db, homework_id, guild_id)
    if not found.is_open(now):
        raise Refusal("homework.over")
    if found.remind_at is not None or due > found.due + DAY:  # a short extension earns no second reminder
        found = replace(found, remind_at=reminder_time(due, now))
        db.execute("UPDATE assignees SET reminded = 0 WHERE homework_id = ?", (found.id,))
    return save(db, found.rescheduled(due=due))


def edit(
    db: Connection, homework_id: int, guild_id: int, title: str, tasks: Sequence[Task]
) -> tuple[Homework, Homework]:
    """As it was, and as it is."""
    found = load(db, homework_id, guild_id)
    edited = replace(relisted(found, tasks), title=title)
    return found, found if edited == found else _write(db, edited.outdated())


def rename(db: Connection, homework_id: int, guild_id: int, old: int, new: int) -> Homework:
    """The problem at `new` is the one that was at `old`, and gets its marks."""
    found = load(db, homework_id, guild_id)
    query = "SELECT 1 FROM marks WHERE homework_id = ? AND position = ? AND state != 'none'"
    if db.execute(query, (found.id, new)).fetchone():
        raise Refusal("homework.marked_already")
    return _write(db, renamed(found, old, new).outdated())


def cancel(db: Connection, homework_id: int, guild_id: int) -> None:
    save(db, load(db, homework_id, guild_id).rescheduled(status=Status.CANCELLED, remind_at=None))
    for table in OF_MEMBERS:
        db.execute(f"DELETE FROM {table} WHERE homework_id = ?", (homework_id,))


def due(db: Connection, now: int, under_way: Sequence[int], most: int) -> tuple[list[Page], int | None]:
    """Close what has run out. Returns what Discord is waiting for, and when the next of the rest is due."""
    rows = db.execute(
        "SELECT * FROM homework WHERE wake_at <= ? AND id NOT IN (SELECT value FROM"
        " json_each(?)) ORDER BY wake_at LIMIT ?",
        (now, json.dumps(under_way), most),
    )

    def current(found: Homework) -> Homework:
        has_run_out = found.status is Status.OPEN and found.due <= now
        return save(db, found.rescheduled(status=Status.CLOSED, remind_at=None)) if has_run_out else found

    pages = [sheets.page(db, current(from_row(row))) for row in rows.fetchall()]
    return pages, _next_due(db, [*under_way, *(each.homework.id for each in pages)])


def _next_due(db: Connection, under_way: Sequence[int]) -> int | None:
    query = (
        "SELECT min(wake_at) FROM homework WHERE wake_at IS NOT NULL"
        " AND id NOT IN (SELECT value FROM json_each(?))"
    )
    (soonest,) = db.execute(query, (json.dumps(under_way),)).fetchone()
    return None if soonest is None else int(soonest)


def note(db: Connection, /, homework_id: int, **changes: Any) -> None:
    """The homework may have changed meanwhile, or be gone."""
    if found := find(db, homework_id):
        save(db, replace(found, **changes))


def note_shown(db: Connection, shown: Homework, message_id: int | None) -> None:
    note(db, shown.id, message_id=message_id, shown=shown.version, failures=0, retry_at=0)


def to_remind(db: Connection, of: Homework) -> list[int]:
    return sheets.whole(db, of).to_remind()


def note_reminded(db: Connection, sent: Homework, user_ids: Sequence[int]) -> None:
    if (found := find(db, sent.id)) and found.remind_at == sent.remind_at:
        db.executemany(
            "UPDATE assignees SET reminded = 1 WHERE homework_id = ? AND user_id = ?",
            [(sent.id, each) for each in user_ids],
        )
        remind_at = found.remind_at if to_remind(db, found) else None
        note(db, sent.id, remind_at=remind_at, post_failures=0, post_retry_at=0)


def failed(db: Connection, homework_id: int, was_post: bool, for_good: bool, now: int) -> None:
    if (found := find(db, homework_id)) and for_good:
        save(db, replace(found, failures=MAX_FAILURES, post_failures=MAX_FAILURES))
    elif found:
        save(db, found.post_failed(now) if was_post else found.edit_failed(now))
