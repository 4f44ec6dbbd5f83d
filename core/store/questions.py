"""Questions, and the one answer that each member may give."""

import json
import secrets
from dataclasses import dataclass
from sqlite3 import Connection, Row

from core.practice.choose import Past, Wish
from core.practice.grade import Attempt
from core.practice.question import Question
from core.practice.rounds import Round
from core.practice.scoring import points_for, source_of
from core.store import dailies, languages, rounds
from core.store.rows import insert, record
from core.teaching.code_questions import CODE_KINDS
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
    (total,) = db.execute("SELECT count(*) FROM questions WHERE round_id = ?", (row["round_id"],)).fetchone()
    language = languages.preferred(db, row["guild_id"], user_id)
    return Asked(
        id=row["id"],
        guild_id=row["guild_id"],
        question=record(Question, json.loads(row["body"])).written_in(language),
        wish=record(Wish, json.loads(row["wish"] or "{}")),
        round=rounds.load(db, row["round_id"], row["guild_id"]) if row["round_id"] else None,
        position=row["position"],
        total=total,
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


def enter(
    db: Connection, round_id: int, guild_id: int, user_id: int, name: str, card_id: int | None, now: int
) -> tuple[Round, list[Asked]]:
    """Join the round if it is open. `card_id` is the message that was clicked, if that is its card."""
    found = rounds.load(db, round_id, guild_id)
    if card_id and found.message_id is None:  # the bot stopped between posting the card and noting it
        rounds.published(db, found, card_id)
    if found.is_open(now):
        rounds.join(db, found, user_id, name, now)
    return found, of_round(db, round_id, guild_id, user_id)


def add_practice(
    db: Connection, question: Question, wish: Wish, follows: int | None, guild_id: int, user_id: int, now: int
) -> Asked:
    """Store the question, unless a double click has already given `follows` a successor."""
    question_id = secrets.randbits(62)
    values = {
        "id": question_id,
        "guild_id": guild_id,
        "position": 0,
        "user_id": user_id,
        "wish": json.dumps(wish._asdict()),
        "follows": follows,
    }
    insert(
        db, "questions", values | rounds.question_columns(question, now), "ON CONFLICT (follows) DO NOTHING"
    )
    row = db.execute("SELECT * FROM questions WHERE id = ? OR follows = ?", (question_id, follows)).fetchone()
    return _asked(db, row, user_id)


def history(db: Connection, guild_id: int, user_id: int) -> list[Past]:
    """The member's latest answers, oldest first."""
    rows = db.execute(
        "SELECT topic, kind, level, correct, fingerprint, given IS NULL AS passed,"
        " CASE WHEN kind IN (SELECT value FROM json_each(?)) THEN"
        "  (SELECT json_extract(body, '$.facts.program') FROM questions WHERE id = question_id)"
        " END AS program FROM answers"
        " WHERE user_id = ? AND guild_id = ?"
        " ORDER BY at DESC, id DESC LIMIT ?",
        (json.dumps(CODE_KINDS), user_id, guild_id, HISTORY),
    )
    return [record(Past, row) for row in rows][::-1]


def answer(
    db: Connection, question_id: int, guild_id: int, user_id: int, name: str, attempt: Attempt, now: int
) -> tuple[Asked, bool]:
    """Record an attempt, unless it is a second one or late. Also says whether it was recorded."""
    asked = load(db, question_id, guild_id, user_id)
    if asked.attempt or (asked.round and not asked.round.is_open(now)):
        return asked, False
    question, schedule = asked.question, dailies.schedule(db, asked.guild_id)
    source = source_of(asked.round)
    (from_rounds_today,) = db.execute(
        "SELECT total(points) FROM answers WHERE user_id = ? AND guild_id = ? AND at"
        " >= ? AND source = 'round'",
        (user_id, asked.guild_id, schedule.midnight(now)),
    ).fetchone()
    values = {
        "guild_id": asked.guild_id,
        "user_id": user_id,
        "question_id": question_id,
        "topic": question.topic,
        "kind": question.kind,
        "level": question.level,
        "fingerprint": question.fingerprint,
        "given": attempt.given,
        "correct": attempt.correct,
        "source": source,
        "points": points_for(source, attempt.correct, from_rounds_today),
        "week": schedule.week(now),
        "at": now,
    }
    insert(db, "answers", values)
    if asked.round:
        rounds.join(db, asked.round, user_id, name, now)
        rounds.outdate(db, asked.round, now)
    return load(db, question_id, guild_id, user_id), True
