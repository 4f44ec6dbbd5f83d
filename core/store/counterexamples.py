"""The short inputs on which members' homework failed, for the meeting."""

from sqlite3 import Connection
from zlib import crc32

from core.findings.finding import Finding
from core.findings.render import LONGEST_INPUT
from core.homework.meeting import Counterexample
from core.sandbox.run import Verdict
from core.store.marks import AT_PLACE, AT_TASK, Place
from core.store.rows import insert, record

__all__: list[str] = []

MOST_OF_ONES_OWN = 40  # counterexamples that are kept, for a member and a problem
TRIED = 5  # of the group's, on each program that fails


def note(db: Connection, at: Place, source: str, finding: Finding) -> None:
    """Those that a message can show. If the same code passes later, what it was compared with was wrong."""
    program = crc32(source.encode())
    if finding.verdict is Verdict.RIGHT:
        db.execute(
            f"DELETE FROM counterexamples WHERE {AT_PLACE} AND program = :program",
            at.key | {"program": program},
        )
    broken = dict(finding.also_fails)
    if finding.verdict.is_fault and 0 < len(finding.input) <= LONGEST_INPUT:
        broken[finding.input] = finding.expected
    for given, expected in broken.items():
        row = at.key | {"problem": finding.problem, "program": program, "input": given, "expected": expected}
        insert(db, "counterexamples", row, "ON CONFLICT (homework_id, position, user_id, input) DO NOTHING")
    db.execute(
        "DELETE FROM counterexamples WHERE rowid IN"
        f" (SELECT rowid FROM counterexamples WHERE {AT_PLACE} ORDER BY rowid LIMIT -1 OFFSET :most)",
        at.key | {"most": MOST_OF_ONES_OWN},
    )


def of_group(db: Connection, at: Place) -> list[Counterexample]:
    """The whole group's, for that problem. First come those that broke the most members' programs."""
    rows = db.execute(  # with max(), SQLite takes the other columns from the latest row
        f"SELECT problem, input, expected, max(rowid), count(*) AS broke FROM counterexamples WHERE {AT_TASK}"
        " GROUP BY input ORDER BY broke DESC, length(input), input",
        at.key,
    )
    return [record(Counterexample, row) for row in rows]


def worth_trying(db: Connection, at: Place, problem: int) -> list[str]:
    return [each.input for each in of_group(db, at) if each.problem == problem][:TRIED]
