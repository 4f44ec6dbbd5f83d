"""A window on the endless spiral. Ring k is k steps from (0, 0), and ends on (2k + 1)² at (k, k)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

__all__ = ["Window", "judge_output", "number_at"]

REACH, MAX_HEIGHT, MAX_WIDTH = 5000, 50, 5


@dataclass(frozen=True)
class Window:
    top: int
    left: int
    bottom: int
    right: int

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)


def ring_of(row: int, column: int) -> int:
    return max(abs(row), abs(column))


def number_at(row: int, column: int) -> int:
    """Counted back from the ring's end: along its bottom, left, top and right sides."""
    ring = ring_of(row, column)
    end = (2 * ring + 1) ** 2
    if row == ring:
        return end - (ring - column)
    if column == -ring:
        return end - 2 * ring - (ring - row)
    if row == -ring:
        return end - 4 * ring - (ring + column)
    return end - 6 * ring - (ring + row)


def table(window: Window, number: Callable[[int, int], int] = number_at) -> list[list[int]]:
    return [[number(row, column) for column in window.columns] for row in window.rows]


def digits(numbers: Sequence[Sequence[int]]) -> int:
    return len(str(max(map(max, numbers))))


def padded(numbers: Sequence[Sequence[int]], width: int) -> list[str]:
    return [" ".join(f"{number:{width}}" for number in row) for row in numbers]


def judge_output(window: Window) -> list[str]:
    numbers = table(window)
    return padded(numbers, digits(numbers))
