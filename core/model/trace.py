"""Reads the way of a walker from lines that a member's program printed."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.boards.grid import Cell
from core.model.axes import USUAL, Axes
from core.model.walk import shared_steps

__all__: list[str] = []


class Trace(NamedTuple):
    cells: list[Cell]  # from step 1 on
    answer: int | None


def read_trace(text: str, way: Sequence[Cell], shape: Cell) -> Trace | None:
    """Lines of a step's number and a cell, counted as fits the way best."""
    numbers = (re.findall(r"-?\d{1,6}", line[:200]) for line in text[:400_000].splitlines())
    rows = [[int(word) for word in words[:3]] for words in numbers if len(words) >= 3]
    is_marked = bool(re.search(r"(?m)^\W?t\b", text[:200]))
    if (
        len(rows) < (1 if is_marked else 2)
        or any(b[0] != a[0] + 1 for a, b in pairwise(rows))
        or rows[0][0] > 1
    ):
        return None

    def counted(axes: Axes) -> list[Cell]:
        cells = axes.way([(row, column) for _, row, column in rows], shape)
        return cells[1:] if cells[0] == way[0] else cells

    return Trace(max(map(counted, USUAL), key=lambda cells: shared_steps(cells, way[1:])), last_number(text))


def last_number(output: str) -> int | None:
    """The answer, if the last line is a number alone."""
    last = output.rstrip()[-200:].rpartition("\n")[2].strip()
    return int(last) if re.fullmatch(r"-?[0-9]{1,18}", last) else None
