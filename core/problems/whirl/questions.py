"""Practice questions on the window."""

from functools import partial
from random import Random

from core.problems.whirl.board import show
from core.problems.whirl.cases import random_window
from core.problems.whirl.parse import write
from core.problems.whirl.puzzles import PUZZLES
from core.problems.whirl.rules import digits, number_at, ring_of, table
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import NUMBER, Draft, QuestionKind
from core.text.language import Message
from core.text.markup import lines

__all__: list[str] = []


def width(rng: Random, level: int) -> Draft:
    """Near a ring on which the numbers gain a digit."""
    wanted = rng.randint(1, 3) + (level == 3)
    while True:
        window = random_window(rng, (2, 6, 8, 20)[wanted - 1], 1 + level, 1 + level)
        if digits(table(window)) == wanted:
            break
    return Draft(
        vars(window),
        Message("whirl.question.width.ask", input=write(window).strip()),
        NUMBER,
        str(wanted),
        partial(show, window),
        figure=lambda say: say("whirl.question.rules"),
    )


def cell(rng: Random, level: int) -> Draft:
    reach = (4, 8, 20)[level - 1]
    row = column = 0
    while (row, column) == (0, 0):  # the centre is on no ring
        row, column = rng.randint(-reach, reach), rng.randint(-reach, reach)
    return Draft(
        {"row": row, "column": column},
        Message("whirl.question.cell.ask", cell=(row, column)),
        NUMBER,
        str(number_at(row, column)),
        lambda say: lines(
            say(
                "whirl.question.cell.ring",
                ring=(ring := ring_of(row, column)),
                end=number_at(ring, ring),
                back=number_at(ring, ring) - number_at(row, column),
            )
        ),
        [("mirrored", str(number_at(-row, column))), ("row_column_swapped", str(number_at(column, row)))],
        lambda say: say("whirl.question.rules"),
    )


KINDS = (QuestionKind("width", width), QuestionKind("cell", cell), *code_kinds(PUZZLES))
