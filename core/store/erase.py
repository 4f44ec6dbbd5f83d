"""Deletes a member's data, a server's, and what has expired."""

from collections.abc import Collection
from dataclasses import replace
from sqlite3 import Connection

from core.homework import model
from core.problems.stones.game import FORGOTTEN
from core.store import games, homework, juries, meta, rounds, terms
from core.store.inputs import DAY, KEEP_DAYS

ABANDONED_DAYS = 30
SUSPECT_LEAP = 180 * DAY

# Table names can't be SQL parameters. These are the only ones that are put into a statement.
_PERSONAL = (
    "answers",
    "scores",
    "tallies",
    "members",
    "questions",
    "dialogues",
    "drafts",
    "submissions",
    "passes",
    "rosters",
    "ladder",
    "problem_drafts",
)
_OF_SOLUTIONS = ("problem_solutions", "outcomes", "dissents")


def forget_member(db: Connection, user_id: int, now: int) -> None:
    """In every server. A finished duel stays on the opponent's record, without this member."""
    rows = db.execute("SELECT id FROM games WHERE first_id = ?1 OR second_id = ?1", (user_id,)).fetchall()
    for (game_id,) in rows:
        game = games.load(db, game_id)
        db.execute("DELETE FROM games WHERE id = ?", (game_id,))
        if game.duel and game.winner is not None and FORGOTTEN not in game.players:
            first, second = (FORGOTTEN if player.id == user_id else player for player in game.players)
            games.save(db, replace(game, players=(first, second)))
    running = db.execute(
        "SELECT id, guild_id FROM rounds JOIN entrants ON round_id = id WHERE user_id = ? AND NOT closed",
        (user_id,),
    )
    for row in running.fetchall():
        rounds.outdate(db, rounds.load(db, row["id"], row["guild_id"]), now)
    assigned = db.execute("SELECT homework_id FROM assignees WHERE user_id = ?", (user_id,)).fetchall()
    for found in filter(None, [homework.find(db, row["homework_id"]) for row in assigned]):
        homework.save(db, found.outdated())
    db.execute("UPDATE homework SET setter_id = 0 WHERE setter_id = ?", (user_id,))
    juries.unname(db, user_id)
    db.execute("DELETE FROM problems WHERE owner_id = ?", (user_id,))
    for role in ("author_id", "describer_id"):  # a server keeps its problems
        db.execute(f"UPDATE problems SET {role} = 0 WHERE {role} = ?", (user_id,))
    for table in (*_PERSONAL, "entrants", "lessons", "languages", *homework.OF_MEMBERS, *_OF_SOLUTIONS):
        db.execute(f"DELETE FROM {table} WHERE user_id = ?", (user_id,))
    db.execute("UPDATE rounds SET starter_id = 0 WHERE starter_id = ?", (user_id,))


def forget_server(db: Connection, guild_id: int) -> None:
    for table in (
        *_PERSONAL,
        "rounds",
        "homework",
        "dailies",
        "server_topics",
        "problems",
        "games",
        "guilds",
    ):
        db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))


def note_servers(db: Connection, application_id: int, guild_ids: Collection[int]) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO guilds (application_id, guild_id) VALUES (?, ?)",
        [(application_id, each) for each in guild_ids],
    )


def forget_other_servers(db: Connection, application_id: int, guild_ids: Collection[int]) -> None:
    """Forget the servers that this application has left. Starting with another bot's token loses nothing."""
    known = db.execute("SELECT guild_id FROM guilds WHERE application_id = ?", (application_id,)).fetchall()
    for guild_id in {row["guild_id"] for row in known} - set(guild_ids):
        forget_server(db, guild_id)
    note_servers(db, application_id, guild_ids)


def expire(db: Connection, now: int) -> None:
    last = int(meta.get(db, "expired_at") or now)
    if now - last > SUSPECT_LEAP:  # the clock may be wrong, so catch up a week at a time
        now = last + 7 * DAY
    meta.put(db, "expired_at", str(now))
    long_ago, abandoned = (now - KEEP_DAYS * DAY,), (now - ABANDONED_DAYS * DAY,)
    db.execute("DELETE FROM games WHERE winner_id IS NULL AND used_at <= ?", abandoned)
    db.execute(
        "DELETE FROM rounds WHERE closed AND day IS NULL AND deadline <= ?"
        " AND NOT EXISTS (SELECT 1 FROM entrants WHERE round_id = rounds.id)",
        abandoned,
    )
    terms.expire(db, now - model.KEEP_DAYS * DAY)
    db.execute("DELETE FROM inputs WHERE used_at <= ?", long_ago)
    db.execute("DELETE FROM dialogues WHERE used_at <= ?", long_ago)
    db.execute("DELETE FROM questions WHERE user_id IS NOT NULL AND used_at <= ?", long_ago)
    db.execute("DELETE FROM drafts WHERE used_at <= ?", (now - DAY,))
    db.execute("DELETE FROM submissions WHERE used_at <= ?", (now - DAY,))
    db.execute("DELETE FROM problem_drafts WHERE used_at <= ?", (now - DAY,))
    db.execute("DELETE FROM outcomes WHERE used_at <= ?", (now - juries.KEEP_DAYS * DAY,))
    db.execute(
        "DELETE FROM problems WHERE NOT saved AND used_at <= ?"
        " AND NOT EXISTS (SELECT 1 FROM problem_solutions WHERE problem_id = problems.id)",
        abandoned,
    )
