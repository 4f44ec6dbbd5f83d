"""Practice questions on the robot."""

from itertools import groupby
from random import Random

from core.boards.frames import board
from core.problems.robot.board import frame, show
from core.problems.robot.cases import random_room
from core.problems.robot.mistakes import MISTAKES
from core.problems.robot.parse import write
from core.problems.robot.puzzles import PUZZLES
from core.problems.robot.rules import clean, solve
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import NUMBER, Draft, QuestionKind
from core.text.language import Message
from core.text.markup import lines

__all__: list[str] = []


def count(rng: Random, level: int) -> Draft:
    """A room in which some cell stays dirty, and some known mistake gives another answer."""
    while True:
        room = random_room(rng, 5 + level)
        end, slips = solve(room), list[tuple[str, str]]()
        if (
            3 + level <= len(end.cleaned) <= 4 + 4 * level
            and len(end.cleaned) + len(room.walls) < room.height * room.width
        ):
            break
    for mistake in MISTAKES:
        if isinstance(printed := mistake.variants[0](room), list):
            slips.append((mistake.key, printed[0]))
    way = " → ".join("({},{})".format(*cell) for cell, _ in groupby(state.cell for state in clean(room)))
    return Draft(
        {"input": write(room)},
        Message("robot.question.count.ask"),
        NUMBER,
        str(len(end.cleaned)),
        lambda say: lines(f"-# {way}", show(room, say)),
        slips,
        lambda say: lines(board(frame(room, next(clean(room))), say), say("robot.question.rules")),
    )


KINDS = (QuestionKind("count", count, weight=2), *code_kinds(PUZZLES))
