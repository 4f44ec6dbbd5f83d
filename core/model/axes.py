"""The ways in which programs number a board's cells. Ours count from 1, row first."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from core.boards.grid import Cell

__all__: list[str] = []

Position = Cell | int  # as the program holds it
MOST_PADDING = 4  # cells that a row may have beyond the board's; a longer row has a fixed length


class Axes(NamedTuple):
    """Two numbers for a cell, or one if there is a `stride`."""

    origin: Cell = (1, 1)  # the program's numbers for our (1, 1)
    swapped: bool = False
    stride: int | None = None  # the length of a row in a flat index
    is_padding: bool = False  # whether the board's own width is added to the stride

    def cell(self, position: Position, shape: Cell) -> Cell:
        if isinstance(position, int):
            stride = self._stride(shape)
            first, second = divmod(position - self.origin[0] * stride - self.origin[1], stride)
        else:
            first, second = position[0] - self.origin[0], position[1] - self.origin[1]
        return (second + 1, first + 1) if self.swapped else (first + 1, second + 1)

    def way(self, positions: Sequence[Position], shape: Cell) -> list[Cell]:
        """A flat index that steps off a row's end is beside that row, and not at the start of the next."""
        cells = [self.cell(position, shape) for position in positions]
        for at, (old, new) in enumerate(pairwise(positions)):
            if isinstance(old, int) and isinstance(new, int) and abs(new - old) == 1:
                row, column = cells[at]
                cells[at + 1] = (row + new - old, column) if self.swapped else (row, column + new - old)
        return cells

    def _stride(self, shape: Cell) -> int:
        return (self.stride or 0) + self.is_padding * shape[not self.swapped]


USUAL = [Axes((first, first), swapped) for swapped in (False, True) for first in (0, 1)]


def likely_axes(positions: Sequence[Position], first: Cell, shape: Cell) -> Iterator[Axes]:
    """Those by which one of the positions may be that cell. A pair's two axes start from one number."""
    pairs = [each for each in positions if not isinstance(each, int)]
    numbers = [each for each in positions if isinstance(each, int)]
    strides = sorted({abs(new - old) for old, new in pairwise(numbers)})
    for swapped in (False, True):
        row, column = first[::-1] if swapped else first
        for start in sorted({a - row + 1 for a, b in pairs if a - row == b - column}, key=abs):
            yield Axes((start, start), swapped)
        width = shape[not swapped]
        for stride, origin in product(strides, ((0, 0), (1, 1), (0, 1), (2, 2))):
            if stride >= width and (row - 1 + origin[0]) * stride + column - 1 + origin[1] in numbers:
                is_padding = stride <= width + MOST_PADDING
                yield Axes(origin, swapped, stride - is_padding * width, is_padding)
