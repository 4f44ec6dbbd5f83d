"""Members' code and its finding, for a day, and which problems each member has passed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import NamedTuple

from core.added.problem import is_added
from core.findings.finding import Finding
from core.findings.stored import from_json, load_finding, to_json
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.store import languages
from core.store.inputs import DAY
from core.store.rows import insert, record, upsert
from core.text.language import Message, Refusal

__all__: list[str] = []

LONG_FINDING = 1_000_000  # characters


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
    notes: Sequence[Message] = ()  # on how the paste was read

    @property
    def code(self) -> Source:
        return Source(Language(self.language), self.source)

    @property
    def has_passed(self) -> bool:
        """On a group's problem, enough must have been checked."""
        finding = self.finding
        return bool(
            finding and finding.verdict is Verdict.RIGHT and (not finding.basis or finding.basis.is_thorough)
        )


class Interrupted(NamedTuple):
    id: int
    token: str
    locale: str


def add(
    db: Connection, new: Submission, now: int, token: str | None = None, locale: str | None = None
) -> None:
    reply = {"token": token, "locale": locale}
    insert(
        db, "submissions", vars(new) | reply | {"finding": None, "notes": to_json(new.notes), "used_at": now}
    )
    if new.own and new.language:
        languages.note(db, new.user_id, new.language)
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
    finding = load_finding(row["finding"]) if row["finding"] else None
    return record(Submission, row, finding=finding, notes=from_json(row["notes"]))


def conclude(db: Connection, ended: Submission) -> bool:
    """Note how it ended. False if the member has had it deleted meanwhile."""
    finding = to_json(ended.finding) if ended.finding else None
    if (
        finding and len(finding) > LONG_FINDING
    ):  # only a member's latest is kept, so that nobody fills the disk
        query = "DELETE FROM submissions WHERE user_id = ? AND id != ? AND length(finding) > ?"
        db.execute(query, (ended.user_id, ended.id, LONG_FINDING))
    return (
        db.execute(
            "UPDATE submissions SET finding = ?, token = NULL WHERE id = ?", (finding, ended.id)
        ).rowcount
        > 0
    )


def conclude_hunt(db: Connection, ended: Submission) -> bool:
    """The same, and note a pass. Someone else's code isn't the member's pass."""
    is_kept = conclude(db, ended)
    if is_kept and ended.has_passed and ended.own and not is_added(ended.problem):
        upsert(db, "passes", {"user_id": ended.user_id, "guild_id": ended.guild_id, "problem": ended.problem})
    return is_kept


def first_sent(db: Connection, sent: Submission) -> int:
    """When this very code was first sent for this purpose, whether or not it could be run then."""
    query = "SELECT min(used_at) FROM submissions WHERE user_id = ? AND purpose = ? AND source = ?"
    return int(db.execute(query, (sent.user_id, sent.purpose, sent.source)).fetchone()[0])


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
    """The member's last run of this problem, a lesson's step apart, if it found a counterexample."""
    row = db.execute(
        "SELECT id, json_extract(finding, '$.input') AS input FROM submissions WHERE"
        " user_id = ? AND guild_id = ?"
        " AND problem = ? AND own AND json_extract(finding, '$.cases') AND used_at > ?"
        " AND purpose NOT LIKE 'form.step:%' ORDER BY id DESC LIMIT 1",
        (user_id, guild_id, problem, now - DAY),
    ).fetchone()
    return int(row["id"]) if row and row["input"] else None
