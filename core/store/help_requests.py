"""A member's request for help with a homework's problem: one post, which they can change or take down."""

from dataclasses import asdict, dataclass, field
from sqlite3 import Connection

from core.store import homework, sheets
from core.store.marks import AT_PLACE, Place
from core.store.rows import record, upsert
from core.text.language import Refusal

__all__: list[str] = []


@dataclass(frozen=True)
class Request:
    question: str
    language: str
    source: str = field(repr=False)  # empty unless the member chose to add it
    channel_id: int = 0
    message_id: int | None = None  # None once it is taken down


def find(db: Connection, at: Place) -> Request | None:
    row = db.execute(f"SELECT * FROM help_requests WHERE {AT_PLACE}", at.key).fetchone()
    return record(Request, row) if row else None


def save(db: Connection, at: Place, request: Request) -> None:
    """Unless the member has had their data deleted, or the homework has been cancelled, meanwhile."""
    found = homework.find(db, at.homework_id)
    if found and sheets.row(db, found, at.user_id):
        upsert(db, "help_requests", at.key, **asdict(request))


def withdraw(db: Connection, at: Place) -> None:
    """An empty row stays, so that asking again mentions nobody a second time."""
    emptied = "question = '', language = '', source = '', message_id = NULL"
    db.execute(f"UPDATE help_requests SET {emptied} WHERE {AT_PLACE}", at.key)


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
    if not (request and request.source):
        raise Refusal("asking.code_gone")
    return request
