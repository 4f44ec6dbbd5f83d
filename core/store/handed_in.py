"""What homework keeps of members' code: marks, counterexamples, and the solutions that they share."""

from sqlite3 import Connection
from typing import NamedTuple

from core.added.problem import is_added
from core.findings.finding import Finding
from core.findings.render import LONGEST_INPUT
from core.findings.stored import load_finding
from core.homework.meeting import Counterexample, Shared
from core.homework.model import State, Task
from core.homework.sheet import Row
from core.sandbox.run import Verdict
from core.store import marks, problems, submissions
from core.store.marks import AT_PLACE, AT_TASK, Place
from core.store.rows import insert, record, upsert
from core.text.language import Refusal

__all__: list[str] = []

MOST_OF_ONES_OWN = 40  # counterexamples that are kept, for a member and a problem
TRIED = 5  # of the group's, on each program that fails


class Solution(NamedTuple):
    about: Shared
    source: str


def hand_in(db: Connection, at: Place, ended: submissions.Submission) -> Row:
    """It counts from when the code was first sent, so that no queue or restart makes anyone late."""
    task, finding = marks.own_row(db, at).homework.task(at.position), ended.finding
    may_be_added = not task.ours or task.title  # one of ours has a title if it was set before we knew it
    if finding is None or not (may_be_added if is_added(ended.problem) else task.ours == ended.problem):
        raise Refusal("error.unknown_button")
    _note_counterexamples(db, at, finding)
    _note_time(db, at, ended.source, finding)
    state = State.CHECKED if ended.has_passed else None
    return marks.mark(db, at, state, submissions.first_sent(db, ended), finding.clues.behaves_like)


def _note_counterexamples(db: Connection, at: Place, finding: Finding) -> None:
    """Those that a message can show."""
    broken = dict(finding.also_fails)
    if finding.verdict.is_fault and 0 < len(finding.input) <= LONGEST_INPUT:
        broken[finding.input] = finding.expected
    for given, expected in broken.items():
        row = at.key | {"problem": finding.problem, "input": given, "expected": expected}
        insert(db, "counterexamples", row, "ON CONFLICT (homework_id, position, user_id, input) DO NOTHING")
    db.execute(
        "DELETE FROM counterexamples WHERE rowid IN"
        f" (SELECT rowid FROM counterexamples WHERE {AT_PLACE} ORDER BY rowid LIMIT -1 OFFSET :most)",
        at.key | {"most": MOST_OF_ONES_OWN},
    )


def counterexamples(db: Connection, at: Place) -> list[Counterexample]:
    """The whole group's, for that problem. First come those that broke the most members' programs."""
    rows = db.execute(
        f"SELECT problem, input, expected, max(rowid), count(*) AS broke FROM counterexamples WHERE {AT_TASK}"
        " GROUP BY input ORDER BY broke DESC, length(input), input",
        at.key,
    )
    return [record(Counterexample, row) for row in rows]


def worth_trying(db: Connection, at: Place, problem: int) -> list[str]:
    return [each.input for each in counterexamples(db, at) if each.problem == problem][:TRIED]


def _note_time(db: Connection, at: Place, source: str, finding: Finding) -> None:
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


def _problem_of(db: Connection, at: Place, task: Task) -> int:
    """The number that the task's code is run under, or 0."""
    member = problems.Member(at.guild_id, at.user_id)
    added = None if task.ours else problems.called(db, member, task.title, task.link)
    return added.id if added else task.ours


def share(db: Connection, at: Place, language: str, source: str) -> None:
    task = marks.own_row(db, at).homework.task(at.position)
    problems.drop_given(db, problems.Member(at.guild_id, at.user_id), task.title, task.link)
    if not is_shared(db, at, source):
        upsert(db, "solutions", at.key, language=language, source=source, seconds=None, largest="")
    runs = db.execute(
        "SELECT finding FROM submissions WHERE user_id = ? AND problem = ? AND source = ?"
        " AND finding IS NOT NULL ORDER BY id",
        (at.user_id, _problem_of(db, at, task), source),
    )
    for (finding,) in runs.fetchall():
        _note_time(db, at, source, load_finding(finding))


def is_shared(db: Connection, at: Place, source: str) -> bool:
    query = f"SELECT 1 FROM solutions WHERE {AT_PLACE} AND source = :source"
    return db.execute(query, at.key | {"source": source}).fetchone() is not None


def withdraw(db: Connection, at: Place) -> None:
    db.execute(f"DELETE FROM solutions WHERE {AT_PLACE}", at.key)


def shared(db: Connection, at: Place) -> list[Shared]:
    """The whole group's, for that problem, the earliest first."""
    rows = db.execute(
        "SELECT user_id, name, language, seconds, largest FROM solutions JOIN members USING (user_id)"
        f" WHERE {AT_TASK} AND guild_id = :guild_id ORDER BY solutions.rowid",
        at._asdict(),
    )
    return [record(Shared, row) for row in rows]


def solution_by(db: Connection, at: Place, author_id: int) -> Solution:
    about = next((each for each in shared(db, at) if each.user_id == author_id), None)
    if about is None:
        raise Refusal("meeting.withdrawn")
    query = f"SELECT source FROM solutions WHERE {AT_PLACE}"
    return Solution(about, db.execute(query, at._replace(user_id=author_id).key).fetchone()["source"])


def solution(db: Connection, at: Place, page: int, now: int) -> tuple[Solution | None, int, int]:
    """One shared solution for a member to read, its page, and how many there are."""
    if not marks.own_row(db, at).may_read_code(at.position, now):
        raise Refusal("homework.no_spoilers")
    every = shared(db, at)
    page = max(0, min(page, len(every) - 1))
    return solution_by(db, at, every[page].user_id) if every else None, page, len(every)


def latest_failure(db: Connection, at: Place, now: int) -> int:
    """The member's submission with a counterexample for that problem, or 0."""
    number = _problem_of(db, at, marks.own_row(db, at).homework.task(at.position))
    return submissions.latest_failure(db, at.guild_id, at.user_id, number, now) or 0
