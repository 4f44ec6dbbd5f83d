"""The spiral, built in steps."""

from pathlib import Path

from core.problems.spiral.parse import write
from core.problems.spiral.rules import Spiral, judge_output, table_lines
from core.teaching.question_kind import spaced
from core.teaching.tutorial import Tutorial

__all__: list[str] = []


def _centre(size: int) -> str:
    rows = ([int((row, column) == (size // 2, size // 2)) for column in range(size)] for row in range(size))
    return "\n".join(map(spaced, rows))


TUTORIAL = Tutorial(
    Path(__file__).parent / "lessons",
    "spiral",
    (
        [(f"{size}\n1\n", _centre(size)) for size in (3, 5, 7)],
        [(f"{size}\n1\n", "\n".join(table_lines(size))) for size in (3, 5, 7)],
        [
            (write(case), "\n".join(judge_output(case)))
            for case in (Spiral(3, 1), Spiral(3, 6), Spiral(5, 22))
        ],
    ),
)
