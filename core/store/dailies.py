"""Each server's daily question: its settings, and the step that makes one a day."""

import secrets
from sqlite3 import Connection

from core.practice.question import Question
from core.practice.rounds import Round
from core.practice.schedule import Schedule
from core.store import rounds


def schedule(db: Connection, guild_id: int) -> Schedule:
    row = db.execute("SELECT time, zone FROM dailies WHERE guild_id = ?", (guild_id,)).fetchone()
    return Schedule(*row) if row else Schedule()


def switch_on(db: Connection, guild_id: int, channel_id: int, language: str, when: Schedule, now: int) -> int:
    """Returns the time of the next post. The last day is kept, so no change of settings gives a day two."""
    row = db.execute("SELECT last_day FROM dailies WHERE guild_id = ?", (guild_id,)).fetchone()
    last_day = row["last_day"] if row else ""
    next_at = when.next_slot(now, last_day)
    db.execute(
        "INSERT OR REPLACE INTO dailies VALUES (?, ?, ?, ?, ?, ?, ?)",
        (guild_id, channel_id, language, when.time, when.zone, next_at, last_day),
    )
    still_open = "guild_id = ? AND day IS NOT NULL AND NOT closed"
    db.execute(f"UPDATE rounds SET deadline = ? WHERE {still_open}", (next_at, guild_id))
    db.execute(
        f"UPDATE rounds SET channel_id = ?, publish_at = ?, failures = 0"
        f" WHERE {still_open} AND message_id IS NULL",
        (channel_id, now, guild_id),
    )
    return next_at


def switch_off(db: Connection, guild_id: int) -> bool:
    """Whether it was on."""
    db.execute("UPDATE rounds SET publish_at = NULL WHERE guild_id = ? AND day IS NOT NULL", (guild_id,))
    changed = db.execute(
        "UPDATE dailies SET next_at = NULL WHERE guild_id = ? AND next_at IS NOT NULL", (guild_id,)
    )
    return changed.rowcount > 0


def due(db: Connection, now: int) -> list[tuple[int, Schedule]]:
    rows = db.execute("SELECT guild_id, time, zone FROM dailies WHERE next_at <= ?", (now,))
    return [(guild_id, Schedule(time, zone)) for guild_id, time, zone in rows]


def next_due(db: Connection) -> int | None:
    (soonest,) = db.execute("SELECT min(next_at) FROM dailies").fetchone()
    return None if soonest is None else int(soonest)


def start_day(db: Connection, guild_id: int, question: Question, now: int) -> None:
    """Make today's question if its hour has come. Days that were missed stay missed."""
    row = db.execute("SELECT * FROM dailies WHERE guild_id = ? AND next_at <= ?", (guild_id, now)).fetchone()
    if row is None:
        return
    when, last_day = Schedule(row["time"], row["zone"]), row["last_day"]
    today, next_at = when.day(now), when.next_slot(now, last_day)
    if when.slot(today) <= now and str(today) > last_day:
        last_day = str(today)
        new = Round(secrets.randbits(62), guild_id, row["channel_id"], 0, row["language"], next_at, last_day)
        rounds.create(db, new, [question], now)
    db.execute(
        "UPDATE dailies SET next_at = ?, last_day = ? WHERE guild_id = ?", (next_at, last_day, guild_id)
    )
