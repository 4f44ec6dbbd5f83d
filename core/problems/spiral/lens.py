"""Finds the first cell that a program writes wrongly."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import pairwise, product
from typing import Any

from core.boards.grid import Cell, which_part, window
from core.model.lens import Lens, Parting, Watch, stacked
from core.problems.spiral.parse import write
from core.problems.spiral.rules import Spiral, centre, locate, number_at, ring_of
from core.sandbox.recording import Recording
from core.sandbox.run import Verdict
from core.text.language import Message
from core.text.markup import block

__all__: list[str] = []

LARGEST_WATCHED = 11


def traits(spiral: Spiral) -> dict[str, bool]:
    (row, column), (middle, _) = locate(spiral.size, spiral.target), centre(spiral.size)
    return {
        "first": spiral.target == 1,
        "last": spiral.target == spiral.size**2,
        "not_first": spiral.target != 1,
        "off_diagonal": row != column,
        "outer": ring_of(spiral.target) == spiral.size // 2,
        "corner": abs(row - middle) == abs(column - middle) != 0,
        "from_5": spiral.size >= 5,
        "from_11": spiral.size >= 11,
    }


def _cells(value: Any, size: int, offset: int) -> dict[Cell, int]:
    """The board that starts at this offset in a table of numbers, or in a flat list; empty if it is none."""
    with suppress(TypeError, IndexError, KeyError):
        if type(value[0]) is int and len(value) == (size + 2 * offset) ** 2:
            value = [value[at : at + size + 2 * offset] for at in range(0, len(value), size + 2 * offset)]
        cells = {(r + 1, c + 1): value[r + offset][c + offset] for r in range(size) for c in range(size)}
        return cells if all(type(number) is int for number in cells.values()) else {}
    return {}


def _table(recording: Recording, size: int) -> list[tuple[int, dict[Cell, int]]]:
    """The history of the table that was printed. If none was, of the only N × N one with numbers in it."""
    printed = recording.output.split()[: size * size]
    exact = []
    for history, offset in product(recording.histories.values(), (0, 1, 2)):
        boards = [(at, cells) for at, value in history if (cells := _cells(value, size, offset))]
        if boards and [str(number) for number in boards[-1][1].values()] == printed:
            return boards
        is_exact = bool(boards) and not offset and len(history[-1][1]) in (size, size * size)
        if is_exact and len(set(boards[-1][1].values())) > 2:  # and not only marks
            exact.append(boards)
    return exact[0] if len(exact) == 1 and recording.ending else []


def _tables(size: int, theirs: Mapping[Cell, int], cell: Cell) -> Message:
    rows, columns = (window(at, 5, size) for at in cell)

    def written(number: Callable[[Cell], int]) -> str:
        return block(
            "\n".join(" ".join(f"{number((row, column)):3}"[-4:] for column in columns) for row in rows)
        )

    right = written(partial(number_at, size))
    heading = Message("spiral.parting.right")
    if len(rows) < size:
        heading = stacked(heading, which_part(rows, columns))
    return stacked(heading, right, Message("spiral.parting.yours"), written(theirs.__getitem__))


def part(watch: Watch, spiral: Spiral) -> Parting | None:
    size = spiral.size
    recording = watch.record(write(spiral)) if size <= LARGEST_WATCHED else None
    boards = _table(recording, size) if recording else []
    if recording is None or not boards:
        return None
    final, end = boards[-1][1], len(recording.events)
    # A table may be made with its numbers in it, and not only blank.
    is_made_full = len(set(boards[0][1].values())) > 2
    blank = dict.fromkeys(final, 0) if is_made_full else boards[0][1]
    for (start, before), (at, after) in pairwise([(-1, blank), *boards]):
        # A mark that is put right later is no mistake.
        wrong = [
            cell
            for cell, number in after.items()
            if before[cell] != number != number_at(size, cell) and final[cell] != number_at(size, cell)
        ]
        if wrong:
            cell, right = wrong[0], number_at(size, wrong[0])
            return Parting(
                right,
                Message("spiral.parting.wrong", cell=cell, number=after[cell], right=right),
                [recording.events[at].line],
                frames=[_tables(size, after, cell)],
                moment=(recording, start + 1, at + 1),
            )
    if recording.ending or watch.verdict not in (None, Verdict.WRONG):
        return None
    afterwards = recording, min(boards[-1][0] + 1, end - 1), end
    if unwritten := [cell for cell, number in final.items() if number != number_at(size, cell)]:
        cell = min(unwritten, key=partial(number_at, size))
        right = number_at(size, cell)
        told = Message("spiral.parting.unwritten", cell=cell, right=right)
        return Parting(right, told, frames=[_tables(size, final, cell)], moment=afterwards)
    if recording.output.split()[size * size :] == [*map(str, locate(size, spiral.target))]:
        return None
    return Parting(size * size + 1, Message("spiral.parting.last_line"), moment=afterwards)


LENS = Lens(traits, part)
