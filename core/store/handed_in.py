"""What a run of a member's code does to their homework."""

from sqlite3 import Connection

from core.added.problem import is_added
from core.homework.model import Homework, State
from core.homework.sheet import Row
from core.store import counterexamples, marks, solutions, submissions
from core.store.marks import Place
from core.text.language import Refusal

__all__: list[str] = []


def hand_in(db: Connection, at: Place, ended: submissions.Submission) -> Row:
    """It counts from when the code was first sent, so that no queue or restart makes anyone late."""
    task, finding = marks.own_row(db, at).homework.task(at.position), ended.finding
    may_be_added = not task.ours or task.title  # one of ours has a title if it was set before we knew it
    if finding is None or not (may_be_added if is_added(ended.problem) else task.ours == ended.problem):
        raise Refusal("error.unknown_button")
    counterexamples.note(db, at, ended.source, finding)
    solutions.note_time(db, at, ended.source, finding)
    state = State.CHECKED if ended.has_passed else None
    return marks.mark(db, at, state, submissions.first_sent(db, ended), finding.clues.behaves_like)


def latest_failure(db: Connection, at: Place, now: int) -> int:
    """The member's submission with a counterexample for that problem, or 0."""
    number = marks.problem_of(db, at, marks.own_row(db, at).homework.task(at.position))
    return submissions.latest_failure(db, at.guild_id, at.user_id, number, now) or 0


def awaiting(db: Connection, passed: submissions.Submission) -> list[tuple[Homework, int]]:
    """The member's open homework that has this problem of ours unchecked, with its position there."""
    rows = db.execute(
        "SELECT id FROM homework JOIN assignees ON homework_id = id"
        " WHERE guild_id = ? AND user_id = ? AND status = 'open' ORDER BY due",
        (passed.guild_id, passed.user_id),
    )
    own = (marks.row_of(db, row["id"], passed.guild_id, passed.user_id) for row in rows.fetchall())
    return [
        (row.homework, position)
        for row in own
        for _, position, task in row.homework.numbered
        if task.ours == passed.problem and row.member.mark(position).state is not State.CHECKED
    ]
