"""/diagnose dialogues."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from core.store.rows import insert, record
from core.text.language import Refusal


class Step(NamedTuple):
    input: str
    output: str
    failure: str = ""  # a Failure's value, if there was no output


class Dialogue(NamedTuple):
    id: int
    problem: int
    steps: tuple[Step, ...] = ()


def create(db: Connection, dialogue: Dialogue, guild_id: int, user_id: int, now: int) -> None:
    owner = {"guild_id": guild_id, "user_id": user_id}
    insert(
        db,
        "dialogues",
        {"id": dialogue.id, **owner, "problem": dialogue.problem, "steps": "[]", "used_at": now},
    )


def load(db: Connection, dialogue_id: int, user_id: int) -> Dialogue:
    row = db.execute(
        "SELECT * FROM dialogues WHERE id = ? AND user_id = ?", (dialogue_id, user_id)
    ).fetchone()
    if row is None:
        raise Refusal("diagnose.gone")
    return Dialogue(
        dialogue_id, row["problem"], tuple(record(Step, step) for step in json.loads(row["steps"]))
    )


def advance(
    db: Connection, dialogue_id: int, user_id: int, seen: int, step: Step | None, now: int
) -> Dialogue:
    """Add a step, or with None take the last one back. Nothing changes unless there are `seen` steps."""
    dialogue = load(db, dialogue_id, user_id)
    if len(dialogue.steps) != seen:
        return dialogue
    steps = (*dialogue.steps, step) if step else dialogue.steps[:-1]
    stored = json.dumps([each._asdict() for each in steps])
    db.execute("UPDATE dialogues SET steps = ?, used_at = ? WHERE id = ?", (stored, now, dialogue_id))
    return dialogue._replace(steps=steps)
