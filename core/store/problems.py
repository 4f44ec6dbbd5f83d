"""The problems that groups add, and the drafts on the way to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import NamedTuple

from core.added.cards import full_title
from core.added.draft import Draft, only_fills_in
from core.added.identity import Identity, identity
from core.added.problem import AddedProblem, Solution, Test
from core.findings.stored import from_json, to_json
from core.sandbox.run import MB
from core.store.rows import insert, record, upsert
from core.text.language import Refusal
from core.text.markup import name

__all__: list[str] = []

MOST_IN_A_SERVER, MOST_OF_ONES_OWN = (300, 64 * MB), (30, 20 * MB)  # problems, and characters in all
MOST_NAMED, MOST_DRAFTS = 100, 3

_HERE = "guild_id = :guild_id AND owner_id = :owner_id"
_COLUMNS = "id, author_id, describer_id, title, link, first_title, first_link, saved, version"


class Member(NamedTuple):
    """Someone in a server, or by themselves outside one."""

    guild_id: int
    user_id: int
    name: str = ""
    is_moderator: bool = False

    @property
    def here(self) -> dict[str, int]:
        return {"guild_id": self.guild_id, "owner_id": 0 if self.guild_id else self.user_id}


@dataclass(frozen=True)
class Listed:
    id: int
    author_id: int
    describer_id: int
    title: str
    link: str
    first_title: str
    first_link: str
    saved: bool
    version: int

    @property
    def number(self) -> int:
        """In place of BOJ's, wherever a problem is named by one."""
        return self.id

    @property
    def full_title(self) -> str:
        return full_title(self.title, self.link)

    def is_called(self, wanted: Identity) -> bool:
        """Its first name no longer counts once it has been given another problem's link."""
        now, first = identity(self.title, self.link), identity(self.first_title, self.first_link)
        is_corrected = first.is_linked and now.is_linked and first.address != now.address
        return now.is_same(wanted) or (first.is_same(wanted) and not is_corrected)

    def may_edit(self, member: Member) -> bool:
        return not self.saved or member.is_moderator or member.user_id == self.author_id


def listed(db: Connection, member: Member) -> list[Listed]:
    """The saved ones first, and then the latest."""
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM problems WHERE {_HERE} ORDER BY saved DESC, id DESC", member.here
    )
    return [record(Listed, row) for row in rows]


def called(db: Connection, member: Member, title: str, link: str) -> Listed | None:
    wanted = identity(title, link)
    return next((each for each in listed(db, member) if each.is_called(wanted)), None)


def find(db: Connection, member: Member, number: int) -> Listed:
    row = db.execute(
        f"SELECT {_COLUMNS} FROM problems WHERE id = :id AND {_HERE}", member.here | {"id": number}
    ).fetchone()
    if row is None:
        raise Refusal("problem.gone")
    return record(Listed, row)


def settings(db: Connection, number: int) -> AddedProblem:
    """Without its tests, which may be long."""
    (text,) = db.execute("SELECT settings FROM problems WHERE id = ?", (number,)).fetchone()
    problem: AddedProblem = from_json(text, AddedProblem)
    return problem


def load(db: Connection, member: Member, number: int) -> tuple[Listed, AddedProblem]:
    found = find(db, member, number)
    (tests,) = db.execute("SELECT tests FROM problems WHERE id = ?", (number,)).fetchone()
    return found, replace(settings(db, number), tests=from_json(tests, Test))


def named(db: Connection, member: Member, new_id: int, title: str, link: str, now: int) -> Listed:
    """The problem of that name. If there is none, an empty one, which anyone may fill in."""
    if found := called(db, member, title, link):
        db.execute("UPDATE problems SET used_at = ? WHERE id = ? AND NOT saved", (now, found.id))
        return found
    first = {
        "first_title": title,
        "first_link": link,
        "author_id": 0,
        "describer_id": 0,
        "saved": False,
        "version": 0,
    }
    insert(db, "problems", {"id": new_id, **member.here, **first, **_content(AddedProblem(title, link), now)})
    db.execute(
        f"DELETE FROM problems WHERE id IN (SELECT id FROM problems WHERE {_HERE} AND NOT saved"
        " ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET :most)",
        member.here | {"most": MOST_NAMED},
    )
    return find(db, member, new_id)


def _content(problem: AddedProblem, now: int) -> dict[str, object]:
    texts = {"settings": to_json(replace(problem, tests=())), "tests": to_json(list(problem.tests))}
    return {
        "title": problem.title,
        "link": problem.link,
        "size": sum(map(len, texts.values())),
        "used_at": now,
        **texts,
    }


def save(db: Connection, member: Member, draft_id: int, now: int) -> tuple[Listed, Draft]:
    draft = load_draft(db, member, draft_id)
    new = draft.problem
    if not draft.is_checked:
        raise Refusal("problem.unchecked")
    number = draft.number or named(db, member, draft.id, new.title, new.link, now).id
    found, old = load(db, member, number)
    _require_allowed(db, member, draft, found, old)
    describer = found.describer_id if new.description == old.description else member.user_id
    author = found.author_id if found.saved else member.user_id
    changes = {"author_id": author, "describer_id": describer, "saved": True, "version": found.version + 1}
    row = vars(found) | member.here | _content(new, now) | changes
    upsert(db, "problems", {"id": row.pop("id")}, **row)
    _require_room(db, member)
    if draft.solutions:
        _replace_solutions(db, member, number, draft.solutions, is_imported=True)
    db.execute("DELETE FROM dissents WHERE problem_id = ?", (number,))  # their inputs may no longer be valid
    if _judged_by(new) != _judged_by(old):
        db.execute("DELETE FROM counterexamples WHERE problem = ?", (number,))
    db.execute("DELETE FROM problem_drafts WHERE id = ?", (draft.id,))
    return find(db, member, number), draft


def _judged_by(problem: AddedProblem) -> object:
    """What makes an input valid, and an output right."""
    return problem.description, problem.generator, list(problem.tests), problem.answers, problem.tolerance


def _require_allowed(db: Connection, member: Member, draft: Draft, found: Listed, old: AddedProblem) -> None:
    new = draft.problem
    if found.version != draft.version:
        raise Refusal(
            "problem.changed" if draft.number else "problem.exists", title=name(found.full_title, 60)
        )
    if not (found.may_edit(member) or only_fills_in(old, new, member.user_id == found.describer_id)):
        raise Refusal("problem.not_yours")
    if (other := called(db, member, new.title, new.link)) and other.saved and other.id != found.id:
        raise Refusal("problem.exists", title=name(other.full_title, 60))


def _require_room(db: Connection, member: Member) -> None:
    count, size = db.execute(
        f"SELECT count(*), total(size) FROM problems WHERE {_HERE} AND saved", member.here
    ).fetchone()
    most, room = MOST_IN_A_SERVER if member.guild_id else MOST_OF_ONES_OWN
    if count > most or size > room:
        raise Refusal("problem.full", most=most, megabytes=room // MB)


def remove(db: Connection, member: Member, number: int) -> None:
    if not find(db, member, number).may_edit(member):
        raise Refusal("problem.not_yours")
    db.execute("DELETE FROM problems WHERE id = ?", (number,))
    db.execute("DELETE FROM counterexamples WHERE problem = ?", (number,))


def give(db: Connection, member: Member, number: int, solution: Solution) -> None:
    """In place of the one that the member gave before."""
    find(db, member, number)
    _replace_solutions(db, member, number, [solution], is_imported=False)


def take_back(db: Connection, member: Member, number: int) -> None:
    for table in ("problem_solutions", "outcomes", "dissents"):
        db.execute(f"DELETE FROM {table} WHERE problem_id = ? AND user_id = ?", (number, member.user_id))


def drop_given(db: Connection, member: Member, title: str, link: str) -> None:
    """A member has one vote, and what they share on homework takes it over."""
    if found := called(db, member, title, link):
        _replace_solutions(db, member, found.id, [], is_imported=False)


def _replace_solutions(
    db: Connection, member: Member, number: int, new: Sequence[Solution], is_imported: bool
) -> None:
    own = {"problem_id": number, "user_id": member.user_id, "is_imported": is_imported}
    db.execute(
        "DELETE FROM problem_solutions WHERE problem_id = :problem_id AND user_id = :user_id"
        " AND is_imported = :is_imported",
        own,
    )
    for at, each in enumerate(new, 1):
        author = member.name if len(new) == 1 else f"{member.name} {at}"
        insert(db, "problem_solutions", vars(each) | own | {"author": author})


def keep_draft(db: Connection, member: Member, draft: Draft, now: int) -> None:
    who = {"guild_id": member.guild_id, "user_id": member.user_id}
    upsert(db, "problem_drafts", {"id": draft.id}, **who, used_at=now, draft=to_json(draft))
    db.execute(
        "DELETE FROM problem_drafts WHERE id IN"
        " (SELECT id FROM problem_drafts WHERE user_id = ? ORDER BY used_at DESC, id DESC LIMIT -1 OFFSET ?)",
        (member.user_id, MOST_DRAFTS),
    )


def load_draft(db: Connection, member: Member, draft_id: int) -> Draft:
    query = "SELECT draft FROM problem_drafts WHERE id = ? AND guild_id = ? AND user_id = ?"
    row = db.execute(query, (draft_id, member.guild_id, member.user_id)).fetchone()
    if row is None:
        raise Refusal("problem.draft_gone")
    draft: Draft = from_json(row["draft"], Draft, AddedProblem, Test, Solution)
    return draft
