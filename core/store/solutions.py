"""The solutions that members share on homework, and their times."""

from sqlite3 import Connection
from typing import NamedTuple

from core.findings.finding import Finding
from core.findings.stored import load_finding
from core.homework.meeting import Shared
from core.sandbox.run import Verdict
from core.store import marks, problems
from core.store.marks import AT_PLACE, AT_TASK, Place
from core.store.rows import record, upsert
from core.text.language import Refusal

__all__: list[str] = []


class Solution(NamedTuple):
    about: Shared
    source: str


def note_time(db: Connection, at: Place, source: str, finding: Finding) -> None:
    """If it is this code that the member has shared."""
    if finding.verdict is Verdict.RIGHT and finding.largest_seconds is not None:
        timing = {
            "seconds": finding.largest_seconds,
            "largest": finding.basis.largest if finding.basis else "",
        }
        db.execute(
            "UPDATE solutions SET seconds = :seconds, largest = :largest"
            f" WHERE {AT_PLACE} AND source = :source",
            at.key | timing | {"source": source},
        )


def share(db: Connection, at: Place, language: str, source: str) -> None:
    task = marks.own_row(db, at).homework.task(at.position)
    problems.drop_given(db, problems.Member(at.guild_id, at.user_id), task.title, task.link)
    if not is_shared(db, at, source):
        upsert(db, "solutions", at.key, language=language, source=source, seconds=None, largest="")
    runs = db.execute(
        "SELECT finding FROM submissions WHERE user_id = ? AND problem = ? AND source = ?"
        " AND finding IS NOT NULL ORDER BY id",
        (at.user_id, marks.problem_of(db, at, task), source),
    )
    for (finding,) in runs.fetchall():
        note_time(db, at, source, load_finding(finding))


def is_shared(db: Connection, at: Place, source: str) -> bool:
    query = f"SELECT 1 FROM solutions WHERE {AT_PLACE} AND source = :source"
    return db.execute(query, at.key | {"source": source}).fetchone() is not None


def has_shared(db: Connection, at: Place) -> bool:
    return db.execute(f"SELECT 1 FROM solutions WHERE {AT_PLACE}", at.key).fetchone() is not None


def withdraw(db: Connection, at: Place) -> None:
    db.execute(f"DELETE FROM solutions WHERE {AT_PLACE}", at.key)


def of_group(db: Connection, at: Place) -> list[Shared]:
    """The whole group's, for that problem, the earliest first."""
    rows = db.execute(
        "SELECT user_id, name, language, seconds, largest FROM solutions JOIN members USING (user_id)"
        f" WHERE {AT_TASK} AND guild_id = :guild_id ORDER BY solutions.rowid",
        at._asdict(),
    )
    return [record(Shared, row) for row in rows]


def by_author(db: Connection, at: Place, author_id: int) -> Solution:
    about = next((each for each in of_group(db, at) if each.user_id == author_id), None)
    if about is None:
        raise Refusal("meeting.withdrawn")
    query = f"SELECT source FROM solutions WHERE {AT_PLACE}"
    return Solution(about, db.execute(query, at._replace(user_id=author_id).key).fetchone()["source"])


def page(db: Connection, at: Place, number: int, now: int) -> tuple[Solution | None, int, int]:
    """One shared solution for a member to read, its page, and how many there are."""
    may_read = marks.own_row(db, at).may_read_code(at.position, now)
    every = [each for each in of_group(db, at) if may_read or each.user_id == at.user_id]
    if not (may_read or every):
        raise Refusal("homework.no_spoilers")
    number = max(0, min(number, len(every) - 1))
    return by_author(db, at, every[number].user_id) if every else None, number, len(every)
