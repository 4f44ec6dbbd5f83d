"""A window on the spiral, as arrows and as numbers."""

from core.boards.grid import ARROWS, STEPS, legend_part
from core.problems.whirl.rules import Window, digits, number_at, padded, table
from core.text.language import Speaker
from core.text.markup import TEXT_WIDTH, block, lines

__all__ = ["show"]

HEIGHT = 10


def _arrow(row: int, column: int) -> str:
    following = number_at(row, column) + 1
    heading = next(
        way for way, (down, right) in enumerate(STEPS) if number_at(row + down, column + right) == following
    )
    return ARROWS[heading] if (row, column) != (0, 0) else "🌀"


def show(window: Window, say: Speaker) -> str:
    numbers = table(window)
    width, rows = digits(numbers), window.rows[:HEIGHT]
    columns = window.columns[: (TEXT_WIDTH + 1) // (width + 1)]
    return lines(
        say(
            "whirl.window",
            height=len(window.rows),
            width=len(window.columns),
            largest=max(map(max, numbers)),
            digits=width,
        ),
        legend_part(rows, columns, say) if (rows, columns) != (window.rows, window.columns) else "",
        block("\n".join(padded([row[: len(columns)] for row in numbers[:HEIGHT]], width))),
        *("".join(_arrow(row, column) for column in columns) for row in rows),
        say("whirl.legend"),
    )
