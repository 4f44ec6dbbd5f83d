"""Rounds, who is in them, and which of their cards Discord still has to be told about."""

import json
import secrets
from collections import Counter
from collections.abc import Sequence
from sqlite3 import Connection, Row

from core.practice.grade import Attempt
from core.practice.question import Question
from core.practice.rounds import LONG, MAX_OPEN, Entrant, Round, Standings
from core.practice.schedule import Schedule
from core.store import languages
from core.store.rows import insert, record, upsert
from core.text.language import Refusal

MAX_FAILURES = 13  # with waits that double from a minute, nearly a week
LONGEST_RETRY = 60 << MAX_FAILURES


def encode(question: Question) -> str:
    return json.dumps(vars(question), ensure_ascii=False)


def question_columns(question: Question, now: int) -> dict[str, object]:
    return {"fingerprint": question.fingerprint, "used_at": now, "body": encode(question)}


def _round(row: Row) -> Round:
    return record(Round, row)


def create(db: Connection, new: Round, questions: Sequence[Question], now: int) -> Standings:
    """A round's card is its command's reply; a daily question has yet to be posted."""
    (open_already,) = db.execute(
        "SELECT count(*) FROM rounds WHERE guild_id = ? AND starter_id = ? AND NOT closed AND deadline > ?",
        (new.guild_id, new.starter_id, now),
    ).fetchone()
    if open_already >= MAX_OPEN and not new.day:
        raise Refusal("round.too_many", most=MAX_OPEN)
    if not insert(
        db, "rounds", vars(new) | {"publish_at": now if new.day else None}, "ON CONFLICT (id) DO NOTHING"
    ):
        raise Refusal("deadline.picked_already")
    for position, question in enumerate(questions):
        place = {
            "id": secrets.randbits(62),
            "guild_id": new.guild_id,
            "round_id": new.id,
            "position": position,
        }
        insert(db, "questions", place | question_columns(question, now))
    return standings(db, new)


def load(db: Connection, round_id: int, guild_id: int) -> Round:
    row = db.execute("SELECT * FROM rounds WHERE id = ? AND guild_id = ?", (round_id, guild_id)).fetchone()
    if row is None:
        raise Refusal("quiz.gone")
    return _round(row)


def recent_fingerprints(db: Connection, guild_id: int, now: int) -> set[int]:
    rows = db.execute(
        "SELECT fingerprint FROM rounds JOIN questions ON round_id = rounds.id"
        " WHERE rounds.guild_id = ? AND deadline > ?",
        (guild_id, now - 60 * 24 * 3600),
    )
    return {row["fingerprint"] for row in rows}


def standings(db: Connection, of: Round) -> Standings:
    bodies = db.execute(
        "SELECT body FROM questions WHERE round_id = ? ORDER BY position", (of.id,)
    ).fetchall()
    answers = db.execute(
        "SELECT position, answers.user_id, correct, given FROM questions JOIN answers"
        " ON question_id = questions.id"
        " WHERE round_id = ?",
        (of.id,),
    ).fetchall()
    names = db.execute(
        "SELECT user_id, name FROM entrants JOIN members USING (user_id) WHERE round_id = ? AND guild_id = ?",
        (of.id, of.guild_id),
    )
    answered = Counter(row["user_id"] for row in answers)
    correct = Counter(row["user_id"] for row in answers if row["correct"])
    language = languages.preferred(db, of.guild_id, of.starter_id)  # a public card can have only one
    return Standings(
        round=of,
        questions=[record(Question, json.loads(row["body"])).written_in(language) for row in bodies],
        entrants=[
            record(Entrant, row, answered=answered[row["user_id"]], correct=correct[row["user_id"]])
            for row in names
        ],
        tried=Counter(row["position"] for row in answers),
        missed=Counter(row["position"] for row in answers if not row["correct"]),
        attempts={
            (row["user_id"], row["position"]): Attempt(row["given"], bool(row["correct"])) for row in answers
        },
    )


def outdate(db: Connection, of: Round, now: int) -> None:
    """Note that the card must be redrawn. A daily question's post never changes."""
    db.execute(
        "UPDATE rounds SET version = version + 1, publish_at = ?, failures = 0 WHERE id = ? AND day IS NULL",
        (now, of.id),
    )


def join(db: Connection, of: Round, user_id: int, name: str, now: int) -> None:
    upsert(db, "members", {"guild_id": of.guild_id, "user_id": user_id}, name=name)
    if db.execute(
        "INSERT OR IGNORE INTO entrants (round_id, user_id) VALUES (?, ?)", (of.id, user_id)
    ).rowcount:
        outdate(db, of, now)


def close(db: Connection, of: Round, now: int) -> Round:
    if db.execute(
        "UPDATE rounds SET closed = 1, publish_at = NULL WHERE id = ? AND NOT closed", (of.id,)
    ).rowcount:
        outdate(db, of, now)
        if not of.day:
            _count_points(db, of, min(now, of.deadline))
        elif of.announce:
            db.execute("UPDATE rounds SET publish_at = ?, failures = 0 WHERE id = ?", (now, of.id))
    return load(db, of.id, of.guild_id)


def schedule(db: Connection, guild_id: int) -> Schedule:
    row = db.execute("SELECT time, zone FROM dailies WHERE guild_id = ?", (guild_id,)).fetchone()
    return record(Schedule, row) if row else Schedule()


def _count_points(db: Connection, of: Round, closed_at: int) -> None:
    """Only now, or the leaderboard would give an open round's scores away."""
    week = schedule(db, of.guild_id).week(closed_at)
    in_round = "question_id IN (SELECT id FROM questions WHERE round_id = ?)"
    db.execute(f"UPDATE answers SET week = ? WHERE {in_round}", (week, of.id))
    for period in (week, "all"):
        db.execute(
            "INSERT INTO scores (guild_id, period, user_id, points) SELECT guild_id, ?, user_id, sum(points)"
            f" FROM answers WHERE {in_round} AND points > 0 GROUP BY user_id"
            " ON CONFLICT (guild_id, period, user_id) DO UPDATE SET points = points + excluded.points",
            (period, of.id),
        )


def load_standings(db: Connection, round_id: int, guild_id: int) -> Standings:
    return standings(db, load(db, round_id, guild_id))


def end(
    db: Connection, round_id: int, guild_id: int, user_id: int, is_moderator: bool, now: int
) -> Standings:
    found = load(db, round_id, guild_id)
    if not found.may_be_ended_by(user_id, is_moderator, now):
        raise Refusal("round.not_yours")
    return standings(db, close(db, found, now))


def due(db: Connection, now: int, under_way: Sequence[int], most: int = -1) -> list[Standings]:
    """Close what has run out, and return what Discord is waiting for: cards first, as members watch those."""
    for row in db.execute("SELECT * FROM rounds WHERE NOT closed AND deadline <= ?", (now,)).fetchall():
        close(db, _round(row), now)
    rows = db.execute(
        "SELECT * FROM rounds WHERE publish_at <= ? AND id NOT IN (SELECT value FROM json_each(?))"
        " ORDER BY day IS NOT NULL, publish_at LIMIT ?",
        (now, json.dumps(under_way), most),
    )
    return [standings(db, _round(row)) for row in rows.fetchall()]


def next_due(db: Connection, under_way: Sequence[int]) -> int | None:
    (soonest,) = db.execute(
        "SELECT min(at) FROM (SELECT min(deadline) AS at FROM rounds WHERE NOT closed"
        " UNION ALL SELECT min(publish_at) FROM rounds WHERE publish_at IS NOT NULL"
        " AND id NOT IN (SELECT value FROM json_each(?)))",
        (json.dumps(under_way),),
    ).fetchone()
    return None if soonest is None else int(soonest)


def note_message(db: Connection, round_id: int, message_id: int | None) -> None:
    db.execute("UPDATE rounds SET message_id = ? WHERE id = ?", (message_id, round_id))


def published(db: Connection, shown: Round, message_id: int | None) -> None:
    """If the round has changed meanwhile, it stays due."""
    if message_id != shown.message_id:
        note_message(db, shown.id, message_id)
    if shown.day and 60 << shown.failures > LONG:  # members have lost hours of its day
        db.execute("UPDATE rounds SET excused = 1 WHERE id = ?", (shown.id,))
    if shown.closed:
        db.execute("UPDATE rounds SET announce = 0 WHERE id = ?", (shown.id,))
    db.execute(
        "UPDATE rounds SET publish_at = NULL, failures = 0 WHERE id = ? AND version = ?",
        (shown.id, shown.version),
    )


def failed(db: Connection, shown: Round, now: int) -> None:
    again = now + (60 << shown.failures) if shown.failures < MAX_FAILURES else None
    db.execute(
        "UPDATE rounds SET publish_at = ?, failures = failures + 1"
        " WHERE id = ? AND version = ? AND publish_at IS NOT NULL",
        (again, shown.id, shown.version),
    )


def last_daily(db: Connection, guild_id: int, before: str) -> Standings | None:
    """The latest daily question that members actually saw."""
    row = db.execute(
        "SELECT * FROM rounds WHERE guild_id = ? AND day < ? AND message_id IS NOT NULL"
        " ORDER BY day DESC LIMIT 1",
        (guild_id, before),
    ).fetchone()
    return standings(db, _round(row)) if row else None
