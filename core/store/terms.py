"""Homework over many weeks: a channel's term, a member's record, and the points that it earns."""

from sqlite3 import Connection

from core.homework.sheet import Row
from core.homework.term import MOST_HOMEWORK, Term
from core.store import homework, sheets

__all__: list[str] = []

# A point for each problem that was solved on time. They are counted when asked for, so they can't
# differ from the cards, whatever is taken back, edited or cancelled.
_POINTS = (
    "SELECT guild_id, assignees.user_id, count(*) AS points"
    " FROM homework CROSS JOIN json_each(listed) AS task CROSS JOIN assignees CROSS JOIN marks"
    " WHERE assignees.homework_id = homework.id AND marks.homework_id = homework.id"
    f" AND marks.user_id = assignees.user_id AND position = task.value AND {sheets.IS_SOLVED} AND at < due"
)


def channel_of(db: Connection, guild_id: int, here: int) -> int:
    """In a homework's thread, the channel that it was set in."""
    query = "SELECT channel_id FROM homework WHERE guild_id = ? AND thread_id = ?"
    row = db.execute(query, (guild_id, here)).fetchone()
    return int(row["channel_id"]) if row else here


def of_channel(db: Connection, guild_id: int, channel_id: int, last: int = 0) -> Term:
    most = min(last or MOST_HOMEWORK, MOST_HOMEWORK)
    rows = db.execute(
        "SELECT * FROM homework WHERE guild_id = ? AND channel_id = ? AND status != 'cancelled'"
        " ORDER BY due DESC, id DESC LIMIT ?",
        (guild_id, channel_id, most + 1),
    ).fetchall()
    return Term([sheets.whole(db, homework.from_row(row)) for row in reversed(rows[:most])], len(rows) > most)


def of_member(db: Connection, guild_id: int, user_id: int) -> list[Row]:
    rows = db.execute(
        "SELECT homework.* FROM homework JOIN assignees ON homework_id = id"
        " WHERE guild_id = ? AND user_id = ? ORDER BY due, id",
        (guild_id, user_id),
    )
    return list(filter(None, (sheets.row(db, homework.from_row(row), user_id) for row in rows.fetchall())))


def points(db: Connection, guild_id: int, start: int, end: int) -> dict[int, int]:
    """By member, for what was solved in that span."""
    rows = db.execute(
        f"{_POINTS} AND guild_id = ?1 AND due > ?2 AND at >= ?2 AND at < ?3 GROUP BY assignees.user_id",
        (guild_id, start, end),
    )
    return {row["user_id"]: row["points"] for row in rows}


def expire(db: Connection, due_by: int) -> None:
    """Its points outlive it."""
    db.execute(
        "INSERT INTO scores (guild_id, period, user_id, points) SELECT guild_id, 'all', user_id, points"
        f" FROM ({_POINTS} AND due <= ? GROUP BY guild_id, assignees.user_id) WHERE true"
        " ON CONFLICT (guild_id, period, user_id) DO UPDATE SET points = points + excluded.points",
        (due_by,),
    )
    db.execute("DELETE FROM homework WHERE due <= ?", (due_by,))
