"""A spiral, or a part of one, as arrows and as numbers."""

from dataclasses import dataclass
from functools import cached_property

from core.boards.grid import ARROWS, STEPS, Cell, legend_part, span, window
from core.problems.spiral.rules import Spiral, centre, heading_from, locate, number_at
from core.text.language import Speaker
from core.text.markup import TEXT_WIDTH, lines

WHOLE, PART = 9, 7  # the largest spiral that is shown whole, and the width shown of a larger one
START, TARGET, END, LATER = "🐌", "🎯", "🏁", "⬜"


@dataclass(frozen=True)
class View:
    size: int
    target: int | None
    by_cell: bool = False  # the member gave the cell, so the number is the answer
    focus: Cell | None = None  # the middle of the visible part, if it was moved

    @cached_property
    def middle(self) -> Cell:
        return self.focus or (locate(self.size, self.target) if self.target else centre(self.size))

    @cached_property
    def numbers_across(self) -> int:
        return _numbers_per_row(self.size**2)

    @property
    def part(self) -> tuple[range, range]:
        width = self.size if self.size <= WHOLE else PART
        return window(self.middle[0], width, self.size), window(self.middle[1], width, self.size)

    def sees_edge(self, heading: int) -> bool:
        """Whether there is nothing more to see that way, among the arrows or the numbers."""
        down, right = STEPS[heading]
        width = PART if down else min(PART, self.numbers_across)
        seen = window(self.middle[right != 0], width, self.size)
        return (self.size if down + right > 0 else 1) in seen

    def panned(self, heading: int) -> Cell:
        """The focus after a move that keeps part of the old view in sight, numbers included."""
        (row, column), (down, right) = self.middle, STEPS[heading]
        sideways = min(4, self.numbers_across)
        return min(max(1, row + 4 * down), self.size), min(max(1, column + sideways * right), self.size)


def _numbers_per_row(largest: int) -> int:
    return (TEXT_WIDTH - 1) // (len(str(largest)) + 1)


def describe(view: View, say: Speaker) -> str:
    """The answer, then the board."""
    if view.target is None:
        return lines(say("spiral.whole", size=view.size, last=view.size**2), board(view, say))
    row, column = locate(view.size, view.target)
    key = "spiral.holds" if view.by_cell else "spiral.found"
    return lines(say(key, size=view.size, number=view.target, row=row, column=column), board(view, say))


def show(spiral: Spiral, say: Speaker) -> str:
    return describe(View(spiral.size, spiral.target), say)


def board(view: View, say: Speaker) -> str:
    size, (rows, columns) = view.size, view.part
    goal = view.target or size * size
    table = [[number_at(size, (row, column)) for column in columns] for row in rows]
    marks = {1: START, goal: TARGET if view.target else END}
    path = [
        "".join(
            [
                marks.get(number) or (ARROWS[heading_from(size, (row, column))] if number < goal else LATER)
                for column, number in zip(columns, numbers, strict=True)
            ]
        )
        for row, numbers in zip(rows, table, strict=True)
    ]
    largest = max(map(max, table))
    fitting = window(view.middle[1] - columns[0] + 1, _numbers_per_row(largest), len(columns))
    shown = slice(fitting.start - 1, fitting.stop - 1)
    return lines(
        legend_part(rows, columns, say) if size > WHOLE else "",
        *path,
        say("spiral.legend.target" if view.target else "spiral.legend.whole", number=goal),
        say("spiral.columns", columns=span(columns[shown])) if len(fitting) < len(columns) else "",
        "```",
        *(_aligned(numbers[shown], len(str(largest)), view.target) for numbers in table),
        "```",
    )


def _aligned(numbers: list[int], digits: int, target: int | None) -> str:
    """A row of numbers; the target's brackets take the place of the spaces beside it."""
    row = (f" %{digits}d" * len(numbers)) % tuple(numbers)
    return (row + " ").replace(f" {target} ", f"[{target}]").rstrip() if target in numbers else row
