"""The spiral by arithmetic. Ring r is the square r steps from the centre; it ends on (2r + 1)²."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isqrt
from typing import NamedTuple

from core.grid import DOWN, LEFT, RIGHT, UP, Cell

MAX_JUDGE_SIZE = 999
MAX_SIZE = 9_999_999


@dataclass(frozen=True)
class Spiral:
    size: int
    target: int


class Place(NamedTuple):
    """Where a number above 1 stands on its ring."""

    ring: int
    side: int  # the heading in which the side is walked: RIGHT is the top side
    offset: int  # from 1; the side's last number, a corner, has 2 × ring


def centre(size: int) -> Cell:
    return size // 2 + 1, size // 2 + 1


def ring_of(number: int) -> int:
    return (isqrt(number - 1) + 1) // 2


def place(number: int) -> Place:
    ring = ring_of(number)
    side, before = divmod(number - (2 * ring - 1) ** 2 - 1, 2 * ring)
    return Place(ring, side, before + 1)


def locate(size: int, number: int) -> Cell:
    if number == 1:
        return centre(size)
    ring, side, offset = place(number)
    along = offset - ring
    down, right = ((-ring, along), (along, ring), (ring, -along), (-along, -ring))[side]
    return size // 2 + 1 + down, size // 2 + 1 + right


def number_at(size: int, cell: Cell) -> int:
    down, right = cell[0] - size // 2 - 1, cell[1] - size // 2 - 1
    ring = max(abs(down), abs(right))
    inner = (2 * ring - 1) ** 2
    if right == -ring:
        return inner + 7 * ring - down
    if down == -ring:
        return inner + ring + right
    if right == ring:
        return inner + 3 * ring + down
    return inner + 5 * ring - right


def heading_from(size: int, cell: Cell) -> int:
    """The way from this cell to the next number."""
    down, right = cell[0] - size // 2 - 1, cell[1] - size // 2 - 1
    if right <= -abs(down):
        return UP
    if -down > abs(right):
        return RIGHT
    return DOWN if right > down else LEFT


def rows(size: int) -> Iterator[list[int]]:
    """The table row by row: left sides of outer rings, one run of neighbours, right sides."""
    half = size // 2
    lefts = [4 * ring * ring + 3 * ring + 1 for ring in range(half + 1)]  # in the middle row
    rights = [4 * ring * ring - ring + 1 for ring in range(half + 1)]
    for down in range(-half, half + 1):
        ring = abs(down)
        if down < 0:
            first = (2 * ring - 1) ** 2 + 1
            middle = [lefts[ring] - down, *range(first, first + 2 * ring)]
        else:
            middle = list(range(lefts[ring] - down, rights[ring] + down - 1, -1))
        yield [n - down for n in lefts[:ring:-1]] + middle + [n + down for n in rights[ring + 1 :]]


def judge_output(spiral: Spiral) -> Iterator[str]:
    pattern = " ".join(["%d"] * spiral.size)  # faster than joining str(n)
    for row in rows(spiral.size):
        yield pattern % tuple(row)
    yield "{} {}".format(*locate(spiral.size, spiral.target))
