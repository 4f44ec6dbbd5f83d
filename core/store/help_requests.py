"""A member's request for help with a homework's problem: one post, which they can change or take down."""

from sqlite3 import Connection

from core.findings.stored import load_finding, to_json
from core.homework.asking import Request
from core.store import homework, sheets
from core.store.marks import AT_PLACE, Place
from core.store.rows import record, upsert
from core.text.decode import MAX_INPUT_BYTES
from core.text.language import Refusal

__all__: list[str] = []


def find(db: Connection, at: Place) -> Request:
    """An empty one, if they have made none."""
    row = db.execute(f"SELECT * FROM help_requests WHERE {AT_PLACE}", at.key).fetchone()
    return record(Request, row, finding=row["finding"] and load_finding(row["finding"])) if row else Request()


def save(db: Connection, at: Place, request: Request) -> None:
    """Unless the member has had their data deleted, or the homework has been cancelled, meanwhile."""
    found = homework.find(db, at.homework_id)
    is_kept = request.finding is not None and len(request.finding.input) <= MAX_INPUT_BYTES
    if found and sheets.row(db, found, at.user_id):
        upsert(
            db,
            "help_requests",
            at.key,
            **vars(request) | {"finding": to_json(request.finding) if is_kept else None},
        )


def withdraw(db: Connection, at: Place) -> Request:
    """Returns what it was. An empty row stays, so that asking again mentions nobody a second time."""
    earlier = find(db, at)
    db.execute(f"DELETE FROM help_requests WHERE {AT_PLACE}", at.key)
    save(db, at, Request(has_mentioned=earlier.has_mentioned))
    return earlier


def read(db: Connection, at: Place, asker_id: int, is_moderator: bool, now: int) -> Request:
    """Code that is nearly right spoils a problem as a solution does."""
    found = homework.load(db, at.homework_id, at.guild_id)
    if at.user_id != asker_id:
        found.task(at.position)
        row = sheets.row(db, found, at.user_id)
        has_solved = row is not None and row.member.mark(at.position).solved
        if not (found.shows_code(has_solved, now) or found.is_led_by(at.user_id, is_moderator)):
            raise Refusal("asking.no_spoilers")
    request = find(db, at._replace(user_id=asker_id))
    if not request.source:
        raise Refusal("asking.code_gone")
    return request
