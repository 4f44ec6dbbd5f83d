"""The solutions that judge an added problem, what they printed, and where they were outvoted."""

import json
from collections.abc import Mapping
from dataclasses import replace
from sqlite3 import Connection

from core.added.identity import identity
from core.added.juror import Outcome
from core.added.jury import Dissent
from core.added.problem import FIRST_ID, Solution
from core.added.seating import Added
from core.findings.stored import from_json, load_finding, to_json
from core.store import problems
from core.store.problems import Listed, Member
from core.store.rows import insert, record, upsert
from core.text.language import Refusal

__all__: list[str] = []

MOST_CANDIDATES = 12
KEEP_DAYS = 30  # of outputs
ROOM, ROW = 64 * 1024 * 1024, 200  # characters of them in a server, and that each takes besides


def given(db: Connection, number: int) -> list[Solution]:
    """To the problem itself, and not on homework."""
    rows = db.execute("SELECT * FROM problem_solutions WHERE problem_id = ? ORDER BY rowid", (number,))
    return [record(Solution, row) for row in rows]


def solutions(db: Connection, member: Member, problem: Listed) -> list[Solution]:
    """With each member's latest on any homework that names the problem. No caller shows their code."""
    rows = db.execute(
        "SELECT solutions.rowid, user_id, json_extract(tasks, '$[' || position || ']') AS task"
        " FROM solutions JOIN homework ON homework.id = homework_id"
        " WHERE guild_id = ? AND solutions.language != ''"
        " AND position IN (SELECT value FROM json_each(listed)) ORDER BY due, solutions.rowid",
        (member.guild_id,),
    ).fetchall()
    tasks = {text: json.loads(text) for text in {row["task"] for row in rows}}
    fitting = {
        text for text, task in tasks.items() if problem.is_called(identity(task["title"], task["link"]))
    }
    direct = given(db, problem.id)
    have_voted = {each.user_id for each in direct if not each.is_imported}
    latest = {
        row["user_id"]: row["rowid"]
        for row in rows
        if row["task"] in fitting and row["user_id"] not in have_voted
    }
    shared = db.execute(
        "SELECT user_id, name AS author, language, source AS code"
        " FROM solutions JOIN members USING (user_id) WHERE guild_id = ?"
        " AND solutions.rowid IN (SELECT value FROM json_each(?)) ORDER BY solutions.rowid",
        (member.guild_id, json.dumps(list(latest.values()))),
    )
    return [*(record(Solution, row) for row in shared), *direct][:MOST_CANDIDATES]


def _authors(db: Connection, member: Member, problem: Listed) -> dict[str, int]:
    """By the keys of the solutions that still stand."""
    settings = problems.settings(db, problem.id)
    return {settings.key_of(each): each.user_id for each in reversed(solutions(db, member, problem))}


def for_a_hunt(db: Connection, member: Member, number: int) -> Added:
    """What belongs to solutions that are gone is deleted on the way."""
    found, problem = problems.load(db, member, number)
    keys = json.dumps(list(_authors(db, member, found)))
    for table in ("outcomes", "dissents"):
        db.execute(
            f"DELETE FROM {table} WHERE problem_id = ? AND solution NOT IN (SELECT value FROM json_each(?))",
            (number, keys),
        )
    kept: dict[str, dict[str, Outcome]] = {}
    for row in db.execute("SELECT * FROM outcomes WHERE problem_id = ?", (number,)):
        kept.setdefault(row["solution"], {})[row["input"]] = record(
            Outcome, row, is_clean=bool(row["is_clean"])
        )
    return Added(number, problem, solutions(db, member, found), kept)


def _author(db: Connection, member: Member, number: int, key: str) -> int | None:
    """None if the solution, or the problem, was taken away while it ran."""
    found = next((each for each in problems.listed(db, member) if each.id == number), None)
    return _authors(db, member, found).get(key) if found else None


def keep(
    db: Connection, member: Member, number: int, key: str, outcomes: Mapping[str, Outcome], now: int
) -> None:
    """Past the server's room, solutions simply run again."""
    user_id = _author(db, member, number, key)
    (used,) = db.execute(
        "SELECT total(outcomes.size) FROM outcomes JOIN problems ON id = problem_id"
        " WHERE guild_id = :guild_id AND owner_id = :owner_id",
        member.here,
    ).fetchone()
    for given, outcome in outcomes.items() if user_id is not None and used < ROOM else ():
        place, size = {"problem_id": number, "solution": key, "input": given}, ROW + len(outcome.output)
        upsert(db, "outcomes", place, user_id=user_id, used_at=now, size=size, **vars(outcome))


def note_dissent(db: Connection, member: Member, number: int, dissent: Dissent) -> bool:
    """Whether it is news to its author."""
    if _author(db, member, number, dissent.key) is None:
        return False
    row = {
        "problem_id": number,
        "user_id": dissent.user_id,
        "solution": dissent.key,
        "dissent": to_json(dissent),
    }
    is_news = insert(db, "dissents", row, "ON CONFLICT (problem_id, user_id, solution) DO NOTHING")
    if is_news:  # others' programs may have failed only beside this one
        db.execute("DELETE FROM counterexamples WHERE problem = ?", (number,))
    return is_news


def standing(db: Connection, member: Member, problem: Listed) -> tuple[list[str], bool, bool]:
    """Whose solutions it has, whether this member gave it one, and whether theirs was outvoted."""
    has_given = any(each.user_id == member.user_id for each in given(db, problem.id))
    return (
        [each.author for each in solutions(db, member, problem)],
        has_given,
        has_dissent(db, member, problem),
    )


def has_dissent(db: Connection, member: Member, problem: Listed) -> bool:
    query = "SELECT solution FROM dissents WHERE problem_id = ? AND user_id = ?"
    keys = {row["solution"] for row in db.execute(query, (problem.id, member.user_id))}
    return bool(keys and keys & _authors(db, member, problem).keys())


def load_dissent(db: Connection, number: int, user_id: int) -> tuple[str, Dissent]:
    """With the problem's title. It is asked for in a DM too, so no server is named."""
    row = db.execute(
        "SELECT title, dissent FROM dissents JOIN problems ON id = problem_id"
        " WHERE problem_id = ? AND user_id = ? ORDER BY dissents.rowid DESC",
        (number, user_id),
    ).fetchone()
    if row is None:
        raise Refusal("problem.dissent_gone")
    return row["title"], from_json(row["dissent"], Dissent)


def unname(db: Connection, user_id: int) -> None:
    """Takes a member's name out of the findings that their solutions judged."""
    rows = db.execute(
        "SELECT guild_id, name FROM members WHERE user_id = ?1 UNION SELECT guild_id, author"
        " FROM problem_solutions JOIN problems ON id = problem_id WHERE user_id = ?1",
        (user_id,),
    )
    for guild_id, name in rows.fetchall():
        query = (
            "SELECT id, finding FROM submissions WHERE guild_id = ? AND problem >= ? AND instr(finding, ?)"
        )
        for submission_id, text in db.execute(query, (guild_id, FIRST_ID, json.dumps(name))).fetchall():
            finding = load_finding(text)
            finding = replace(finding, basis=finding.basis and finding.basis.without([name]))
            db.execute("UPDATE submissions SET finding = ? WHERE id = ?", (to_json(finding), submission_id))
