"""Members' code and its finding, for a day, and which problems each member has passed."""

import json
from dataclasses import asdict, dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from core.hunting.finding import Finding, read_finding
from core.running.source import Language, Source
from core.store.inputs import DAY
from core.store.rows import insert, record, upsert
from core.text.language import Refusal

__all__: list[str] = []


@dataclass(frozen=True)
class Submission:
    id: int
    guild_id: int
    user_id: int
    problem: int
    language: str
    source: str = field(repr=False)
    own: bool = True
    purpose: str = ""
    finding: Finding | None = None

    @property
    def code(self) -> Source:
        return Source(Language(self.language), self.source)


class Interrupted(NamedTuple):
    id: int
    token: str
    locale: str


def add(
    db: Connection, new: Submission, now: int, token: str | None = None, locale: str | None = None
) -> None:
    insert(db, "submissions", vars(new) | {"finding": None, "used_at": now, "token": token, "locale": locale})
    db.execute(  # only a member's latest are kept, so that nobody fills the disk
        "DELETE FROM submissions WHERE id IN"
        " (SELECT id FROM submissions WHERE user_id = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET 100)",
        (new.user_id,),
    )


def load(db: Connection, submission_id: int, user_id: int, now: int) -> Submission:
    row = db.execute(
        "SELECT * FROM submissions WHERE id = ? AND user_id = ? AND used_at > ?",
        (submission_id, user_id, now - DAY),
    ).fetchone()
    if row is None:
        raise Refusal("debug.gone")
    return record(
        Submission, row, finding=read_finding(json.loads(row["finding"])) if row["finding"] else None
    )


def conclude(db: Connection, ended: Submission) -> bool:
    """Note how it ended. False if the member has had it deleted meanwhile."""
    finding = json.dumps(asdict(ended.finding)) if ended.finding else None
    return (
        db.execute(
            "UPDATE submissions SET finding = ?, token = NULL WHERE id = ?", (finding, ended.id)
        ).rowcount
        > 0
    )


def note_pass(db: Connection, passed: Submission) -> bool:
    if counts := conclude(db, passed) and passed.own:
        upsert(
            db, "passes", {"user_id": passed.user_id, "guild_id": passed.guild_id, "problem": passed.problem}
        )
    return counts


def passed(db: Connection, guild_id: int, user_id: int) -> list[int]:
    rows = db.execute("SELECT problem FROM passes WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))
    return [row["problem"] for row in rows]


def take_interrupted(db: Connection) -> list[Interrupted]:
    """The hunts that the last process didn't finish."""
    rows = db.execute("SELECT id, token, locale FROM submissions WHERE token IS NOT NULL").fetchall()
    db.execute("UPDATE submissions SET token = NULL WHERE token IS NOT NULL")
    return [record(Interrupted, row) for row in rows]


def next_expiry(db: Connection, now: int) -> int:
    oldest = db.execute("SELECT min(used_at) AS at FROM submissions").fetchone()["at"]
    return min(now, oldest or now) + DAY


def latest_failure(db: Connection, guild_id: int, user_id: int, problem: int, now: int) -> int | None:
    """The member's last run of this problem, if it found a counterexample."""
    row = db.execute(
        "SELECT id, json_extract(finding, '$.kind') AS kind FROM submissions WHERE"
        " user_id = ? AND guild_id = ?"
        " AND problem = ? AND own AND finding IS NOT NULL AND used_at > ? ORDER BY id DESC LIMIT 1",
        (user_id, guild_id, problem, now - DAY),
    ).fetchone()
    return int(row["id"]) if row and row["kind"] else None
