"""Who has homework, what they have chosen, and their marks."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Literal, NamedTuple

from core.homework.model import MAX_ROSTER, Homework, State, Status, Task
from core.homework.sheet import Assignee, Row
from core.store import homework, problems, sheets
from core.store.rows import upsert
from core.text.language import Refusal

__all__: list[str] = []


class Place(NamedTuple):
    """One member at one problem of one homework."""

    homework_id: int
    guild_id: int
    user_id: int
    position: int

    @property
    def key(self) -> dict[str, object]:
        return {"homework_id": self.homework_id, "user_id": self.user_id, "position": self.position}


AT_PLACE = "homework_id = :homework_id AND user_id = :user_id AND position = :position"
AT_TASK = "homework_id = :homework_id AND position = :position"


def note_name(db: Connection, guild_id: int, user_id: int, name: str) -> None:
    upsert(db, "members", {"guild_id": guild_id, "user_id": user_id}, name=name)


def _latest_choices(db: Connection, of: Homework, user_id: int) -> dict[str, int]:
    """In that channel. Someone who left and came back needn't choose again."""
    row = db.execute(
        "SELECT remind, helps FROM rosters WHERE channel_id = ?1 AND user_id = ?2"
        " UNION ALL SELECT remind, helps FROM assignees JOIN homework ON id = homework_id"
        " WHERE guild_id = ?3 AND channel_id = ?1 AND user_id = ?2",
        (of.channel_id, user_id, of.guild_id),
    ).fetchone()
    return dict(row or {})


def join(db: Connection, homework_id: int, guild_id: int, names: Mapping[int, str], now: int) -> None:
    """Joining homework that is over lets a member hand it in late, and signs them up for nothing more."""
    found = homework.load(db, homework_id, guild_id)
    for user_id, name in names.items():
        note_name(db, guild_id, user_id, name)
    query = "SELECT user_id FROM assignees WHERE homework_id = ?"
    assigned = {each for (each,) in db.execute(query, (found.id,))}
    if not (new := set(names) - assigned):
        return
    query = "SELECT user_id FROM rosters WHERE channel_id = ?"
    if len({each for (each,) in db.execute(query, (found.channel_id,))} | assigned | new) > MAX_ROSTER:
        raise Refusal("homework.full", most=MAX_ROSTER)
    for user_id in new:
        chosen = _latest_choices(db, found, user_id)
        upsert(db, "assignees", {"homework_id": found.id, "user_id": user_id}, **chosen)
        if found.is_open(now):
            upsert(
                db,
                "rosters",
                {"channel_id": found.channel_id, "user_id": user_id},
                guild_id=guild_id,
                **chosen,
            )
    homework.save(db, found.outdated())


def leave(db: Connection, homework_id: int, guild_id: int, user_ids: Sequence[int], now: int) -> bool:
    """Off the roster, and off this homework unless it is over, which is returned. No other is touched.

    Marks stay, for a member who comes back.
    """
    found = homework.load(db, homework_id, guild_id)
    query = "DELETE FROM rosters WHERE channel_id = ? AND user_id = ?"
    db.executemany(query, [(found.channel_id, each) for each in user_ids])
    if found.is_open(now):
        query = "DELETE FROM assignees WHERE homework_id = ? AND user_id = ?"
        db.executemany(query, [(found.id, each) for each in user_ids])
        homework.save(db, found.outdated())
    return not found.is_open(now)


def is_on_roster(db: Connection, channel_id: int, user_id: int) -> bool:
    query = "SELECT 1 FROM rosters WHERE channel_id = ? AND user_id = ?"
    return db.execute(query, (channel_id, user_id)).fetchone() is not None


def enrol(db: Connection, at: Place) -> None:
    """Back on the roster, with the choices that the member has in this homework."""
    row = row_of(db, at.homework_id, at.guild_id, at.user_id)
    in_channel = {"channel_id": row.homework.channel_id, "user_id": at.user_id}
    chosen = {"remind": row.member.wants_reminder, "helps": row.member.helps}
    upsert(db, "rosters", in_channel, guild_id=at.guild_id, **chosen)
    query = "SELECT count(*) FROM rosters WHERE channel_id = :channel_id"
    if db.execute(query, in_channel).fetchone()[0] > MAX_ROSTER:
        raise Refusal("homework.full", most=MAX_ROSTER)


def row_of(db: Connection, homework_id: int, guild_id: int, user_id: int) -> Row:
    """Whoever only looks at closed homework is a guest, so that they aren't counted as having missed it."""
    found = homework.load(db, homework_id, guild_id)
    if row := sheets.row(db, found, user_id):
        return row
    query = "SELECT name FROM members WHERE guild_id = ? AND user_id = ?"
    known = db.execute(query, (guild_id, user_id)).fetchone()
    if not (known and found.status is Status.CLOSED):
        raise Refusal("homework.not_joined")
    return Row(found, Assignee(user_id, known["name"], False, False, False, {}), is_guest=True)


def own_row(db: Connection, at: Place) -> Row:
    """For a click about one problem, which must still be on the list."""
    row = row_of(db, at.homework_id, at.guild_id, at.user_id)
    row.homework.task(at.position)
    return row


def problem_of(db: Connection, at: Place, task: Task) -> int:
    """The number that the task's code is run under, or 0."""
    member = problems.Member(at.guild_id, at.user_id)
    added = None if task.ours else problems.called(db, member, task.title, task.link)
    return added.id if added else task.ours


def choose(db: Connection, at: Place, choice: Literal["remind", "helps"], wanted: bool) -> None:
    """For all the member's homework in that channel, and the next."""
    channel_id = row_of(db, at.homework_id, at.guild_id, at.user_id).homework.channel_id
    values = {"wanted": wanted, "user_id": at.user_id, "guild_id": at.guild_id, "channel_id": channel_id}
    db.execute(
        f"UPDATE rosters SET {choice} = :wanted WHERE channel_id = :channel_id AND user_id = :user_id", values
    )
    db.execute(
        f"UPDATE assignees SET {choice} = :wanted WHERE user_id = :user_id AND homework_id IN"
        " (SELECT id FROM homework WHERE guild_id = :guild_id AND channel_id = :channel_id)",
        values,
    )


def mark(db: Connection, at: Place, state: State | None, now: int, mistakes: Sequence[str] = ()) -> Row:
    row = own_row(db, at)
    if row.is_guest and state in (None, State.NONE):
        return row
    if row.is_guest:
        join(db, at.homework_id, at.guild_id, {at.user_id: row.member.name}, max(now, row.homework.due))
        row = own_row(db, at)
    old = row.member.mark(at.position)
    new = old.changed_to(state, now, row.homework.due) if state else old
    new = new._replace(mistakes=sorted({*old.mistakes, *mistakes}))
    upsert(db, "marks", at.key, state=new.state, at=new.at, mistakes=json.dumps(new.mistakes))
    changed = Row(row.homework, row.member._replace(marks={**row.member.marks, at.position: new}))
    changes_result = row.homework.status is Status.CLOSED and (row.count.is_done or changed.count.is_done)
    if new.state is not old.state and (changes_result or sheets.is_on_card(db, row)):
        homework.save(db, row.homework.outdated())
    return changed
