"""What a solver shows of its work, and that as an emoji board with its legend, or as a trace."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.boards.grid import Cell, legend_part, window
from core.text.language import Message, Speaker
from core.text.markup import TEXT_WIDTH, block, lines

__all__: list[str] = []

WIDTH, HEIGHT, TEXT_HEIGHT = 10, 12, 9  # what a phone shows, of emoji and of a code block
TRACED_CELLS = 400  # a trace leaves out a larger grid
DIGITS = tuple(f"{digit}\ufe0f\u20e3" for digit in range(10))


class Name(NamedTuple):
    en: str
    ko: str

    def __call__(self, say: Speaker) -> str:
        return self.ko if say.language == "ko" else self.en


@dataclass(frozen=True)
class Look:
    """How one kind of cell is drawn, and what the legend calls it."""

    emoji: str
    en: str
    ko: str
    plain: str = ""  # the square, circle or diamond that a GIF has in place of an emoji that is none

    def name(self, say: Speaker) -> str:
        return Name(self.en, self.ko)(say)


@dataclass(frozen=True)
class Frame:
    """Cells count from 0. A frame need only last until the next is asked for, so all may share one grid."""

    grid: Sequence[Sequence[Any]]
    look: Callable[[Any], Look]  # of a value in the grid
    told: Message  # what has just happened, or what a still board shows
    marks: Mapping[Cell, Look] = field(default_factory=dict)  # drawn over the grid
    numbers: Mapping[Name, int] = field(default_factory=dict)  # the first heads a GIF
    focus: Cell | None = None  # kept in view; by default the first mark
    eventful: bool = False  # Next event stops here
    amounts: bool = False  # the grid's values matter, and are also shown as numbers
    first: int = 1  # the number that the statement gives the first row and column

    def look_at(self, cell: Cell) -> Look:
        return self.marks.get(cell) or self.look(self.grid[cell[0]][cell[1]])

    @property
    def whole(self) -> tuple[range, range]:
        return range(len(self.grid)), range(len(self.grid[0]))

    def part(self, height: int, width: int) -> tuple[range, range]:
        """So many rows and columns around the focus."""
        row, column = self.focus or next(iter(self.marks), (0, 0))
        rows = window(row + 1, height, len(self.grid))
        columns = window(column + 1, width, len(self.grid[0]))
        return _shifted(rows, -1), _shifted(columns, -1)


def _shifted(numbers: range, by: int) -> range:
    return range(numbers.start + by, numbers.stop + by)


def shades(*steps: tuple[int, Look]) -> Callable[[int], Look]:
    """A look for amounts. Each step is the least amount that has its look, the lowest first."""
    return lambda amount: next(look for least, look in reversed(steps) if amount >= least)


def describe(frame: Frame, say: Speaker) -> str:
    numbers = " · ".join(f"{name(say)} {number:,}" for name, number in frame.numbers.items())
    return lines(
        say(frame.told),
        board(frame, say),
        _amounts(frame, say) if frame.amounts else "",
        f"-# {numbers}" if numbers else "",
    )


def board(frame: Frame, say: Speaker) -> str:
    rows, columns = frame.part(HEIGHT, WIDTH)
    shown = {frame.look_at((row, column)) for row in rows for column in columns}
    marked = [look for look in dict.fromkeys(frame.marks.values()) if look in shown]
    others = sorted(shown.difference(marked), key=lambda look: _least_value(frame, look, rows, columns))
    return lines(
        _which_part(frame, rows, columns, say) if (rows, columns) != frame.whole else "",
        drawn(frame, rows, columns),
        legend([(look.emoji, look.name(say)) for look in (*marked, *others)]),
    )


def drawn(frame: Frame, rows: range, columns: range) -> str:
    return "\n".join("".join(frame.look_at((row, column)).emoji for column in columns) for row in rows)


def _least_value(frame: Frame, look: Look, rows: range, columns: range) -> Any:
    """So that a legend lists shades in order."""
    return min(frame.grid[r][c] for r in rows for c in columns if frame.look_at((r, c)) == look)


def legend(entries: Iterable[tuple[str, str]]) -> str:
    """Emoji that have the same name share an entry. A line doesn't break between an emoji and its name."""
    by_name: dict[str, list[str]] = {}
    for emoji, name in dict.fromkeys(entries):
        by_name.setdefault(name, []).append(emoji)
    shown = (f"{_together(same)}\u00a0{name}" for name, same in by_name.items())
    return "-# " + " · ".join(shown)


def _together(emoji: list[str]) -> str:
    is_a_run = len(emoji) > 3 and set(emoji) <= set(DIGITS)
    return f"{min(emoji)}–{max(emoji)}" if is_a_run else "".join(emoji)


def _which_part(frame: Frame, rows: range, columns: range, say: Speaker) -> str:
    return legend_part(_shifted(rows, frame.first), _shifted(columns, frame.first), say)


def _amounts(frame: Frame, say: Speaker) -> str:
    """As many columns as fit. A lone mark's cell stands in brackets."""
    for width in range(WIDTH, 0, -1):
        rows, columns = frame.part(TEXT_HEIGHT, width)
        table = _aligned([[frame.grid[row][column] for column in columns] for row in rows])
        if len(frame.marks) == 1:
            table = _bracketed(table, next(iter(frame.marks)), rows, columns)
        if max(map(len, table)) <= TEXT_WIDTH:
            break
    is_as_the_board = (rows, columns) == frame.part(HEIGHT, WIDTH)
    return lines("" if is_as_the_board else _which_part(frame, rows, columns, say), block("\n".join(table)))


def _bracketed(table: list[str], cell: Cell, rows: range, columns: range) -> list[str]:
    if cell[0] not in rows or cell[1] not in columns:
        return table
    table, row, pitch = (
        [f" {line}" for line in table],
        rows.index(cell[0]),
        (len(table[0]) + 1) // len(columns),
    )
    line, start = table[row], columns.index(cell[1]) * pitch
    table[row] = f"{line[:start]}[{line[start + 1 : start + pitch]}]{line[start + pitch + 1 :]}"
    return table


def _aligned(grid: Sequence[Sequence[Any]]) -> list[str]:
    width = max(len(str(value)) for row in grid for value in row)
    return [" ".join(f"{value:>{width}}" for value in row) for row in grid]


def trace(frames: Iterable[Frame]) -> Iterator[str]:
    """The same in every language, to compare with a program's debug prints."""
    for step, frame in enumerate(frames):
        is_small = len(frame.grid) * len(frame.grid[0]) <= TRACED_CELLS
        numbers = (f"{_word(name.en)}={number}" for name, number in frame.numbers.items())
        yield " ".join([f"t={step}", *numbers, *(_marked_cells(frame) if is_small else ())])
        yield from _aligned(frame.grid) if is_small else ()


def _marked_cells(frame: Frame) -> Iterator[str]:
    cells: dict[str, str] = {}
    for (row, column), look in sorted(frame.marks.items()):
        cells[look.en] = f"{cells.get(look.en, '')}({row + frame.first},{column + frame.first})"
    return (f"{_word(name)}={listed}" for name, listed in sorted(cells.items()))


def _word(name: str) -> str:
    return re.sub(r"\W+", "_", name.lower().replace("'", ""))
