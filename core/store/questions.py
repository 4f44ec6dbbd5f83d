"""Questions, and the one answer that each member may give."""

import json
import secrets
from dataclasses import dataclass
from sqlite3 import Connection, Row

from core.practice.choose import Past, Wish
from core.practice.grade import Attempt
from core.practice.question import Question
from core.practice.rounds import DAILY_CAP, Round
from core.store import dailies, rounds
from core.text.language import Refusal

HISTORY = 500  # answers that practice adapts to, and whose questions it won't repeat


@dataclass(frozen=True)
class Asked:
    """A stored question, as one member stands with it."""

    id: int
    guild_id: int
    question: Question
    wish: Wish
    round: Round | None
    position: int
    total: int
    attempt: Attempt | None
    points: int


def _asked(db: Connection, row: Row, user_id: int) -> Asked:
    answer = db.execute(
        "SELECT * FROM answers WHERE question_id = ? AND user_id = ?", (row["id"], user_id)
    ).fetchone()
    return Asked(
        id=row["id"],
        guild_id=row["guild_id"],
        question=Question(**json.loads(row["body"])),
        wish=Wish(*json.loads(row["wish"] or "[]")),
        round=rounds.load(db, row["round_id"], row["guild_id"]) if row["round_id"] else None,
        position=row["position"],
        total=db.execute("SELECT count(*) FROM questions WHERE round_id = ?", (row["round_id"],)).fetchone()[
            0
        ],
        attempt=Attempt(answer["given"], bool(answer["correct"])) if answer else None,
        points=answer["points"] if answer else 0,
    )


def load(db: Connection, question_id: int, guild_id: int, user_id: int) -> Asked:
    row = db.execute(
        "SELECT * FROM questions WHERE id = ? AND (user_id = ? OR user_id IS NULL AND guild_id = ?)",
        (question_id, user_id, guild_id),
    ).fetchone()
    if row is None:
        raise Refusal("quiz.gone")
    return _asked(db, row, user_id)


def of_round(db: Connection, round_id: int, guild_id: int, user_id: int) -> list[Asked]:
    rounds.load(db, round_id, guild_id)
    rows = db.execute("SELECT * FROM questions WHERE round_id = ? ORDER BY position", (round_id,)).fetchall()
    return [_asked(db, row, user_id) for row in rows]


def add_practice(
    db: Connection, question: Question, wish: Wish, follows: int | None, guild_id: int, user_id: int, now: int
) -> Asked:
    """Store the question, unless a double click has already given `follows` a successor."""
    question_id = secrets.randbits(62)
    db.execute(
        "INSERT INTO questions VALUES (?, ?, NULL, 0, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
        (
            question_id,
            guild_id,
            user_id,
            json.dumps(wish),
            follows,
            question.fingerprint,
            now,
            rounds.encode(question),
        ),
    )
    row = db.execute("SELECT * FROM questions WHERE id = ? OR follows = ?", (question_id, follows)).fetchone()
    return _asked(db, row, user_id)


def history(db: Connection, guild_id: int, user_id: int) -> list[Past]:
    """The member's latest answers, oldest first."""
    rows = db.execute(
        "SELECT topic, kind, level, correct, fingerprint FROM answers WHERE user_id = ? AND guild_id = ?"
        " ORDER BY at DESC, id DESC LIMIT ?",
        (user_id, guild_id, HISTORY),
    )
    return [Past(*row) for row in rows][::-1]


def answer(
    db: Connection, question_id: int, guild_id: int, user_id: int, name: str, attempt: Attempt, now: int
) -> tuple[Asked, bool]:
    """Record an attempt, unless it is a second one or late. Also says whether it was recorded."""
    asked = load(db, question_id, guild_id, user_id)
    if asked.attempt or (asked.round and not asked.round.is_open(now)):
        return asked, False
    question, schedule = asked.question, dailies.schedule(db, asked.guild_id)
    source = "practice" if asked.round is None else "daily" if asked.round.day else "round"
    scores = attempt.correct and source != "practice"
    if scores and source == "round":
        (today,) = db.execute(
            "SELECT total(points) FROM answers"
            " WHERE user_id = ? AND guild_id = ? AND at >= ? AND source = 'round'",
            (user_id, asked.guild_id, schedule.midnight(now)),
        ).fetchone()
        scores = today < DAILY_CAP
    about = (question_id, question.topic, question.kind, question.level, question.fingerprint)
    outcome = (attempt.given, attempt.correct, source, scores, schedule.week(now), now)
    db.execute(
        "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (asked.guild_id, user_id, *about, *outcome),
    )
    if asked.round:
        rounds.join(db, asked.round, user_id, name, now)
        rounds.outdate(db, asked.round, now)
    return load(db, question_id, guild_id, user_id), True
