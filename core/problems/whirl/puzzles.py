"""The programs of the window's code questions: a formula for each side, and a walk."""

from collections.abc import Iterator
from itertools import product
from random import Random

from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _cells(rng: Random) -> Iterator[str]:
    return (f"{row} {column}\n" for row, column in product(range(-3, 4), repeat=2))


PUZZLES = (
    Puzzle(
        "whirl",
        "puzzle",
        (
            Slip("k = max(abs(r), abs(c))", "k = max(r, c)"),
            Slip("k = max(abs(r), abs(c))", "k = abs(r) + abs(c)"),
            Slip("k = max(abs(r), abs(c))", "k = min(abs(r), abs(c))"),
            Slip("s = 2 * k + 1", "s = 2 * k - 1", rivals=("e = s * s",)),
            Slip("s = 2 * k + 1", "s = k + 1", rivals=("e = s * s",)),
            Slip("s = 2 * k + 1", "s = 2 * k", rivals=("e = s * s",)),
            Slip("e -= k - c", "e -= k + c"),
            Slip("e -= k - c", "e += k - c"),
            Slip("e -= k - c", "e -= c"),
            Slip("e -= 5 * k + c", "e -= 5 * k - c"),
            Slip("e -= 5 * k + c", "e -= 4 * k + c"),
            Slip("e -= 5 * k + c", "e -= 5 * k + r"),
            Slip("e -= 3 * k - r", "e -= 3 * k + r"),
            Slip("e -= 7 * k + r", "e -= 7 * k - r"),
        ),
        _cells,
        gaps=(
            "k = {max|min}({abs(r)|r}, abs(c))",
            "s = {2|4} * k {+|-} 1",
            "e {-=|+=} k {-|+} c",
            "e -= {5|4} * k {+|-} {c|r}",
            "e -= {3|2} * k {-|+} r",
        ),
    ),
    Puzzle(
        "whirl",
        "puzzle_walk",
        (
            Slip("leg = i // 2 + 1", "leg = i + 1", rivals=("for j in range(leg):",)),
            Slip("leg = i // 2 + 1", "leg = i // 2", rivals=("for j in range(leg):",)),
            Slip("leg = i // 2 + 1", "leg = i % 2 + 1"),
            Slip("dy = -dx", "dy = dx"),
            Slip("dy = -dx", "dy = -dy"),
            Slip("dy = -dx", "dy = -1"),
            Slip("if y == r and x == c:", "if y == r or x == c:"),
            Slip("if y == r and x == c:", "if y == c and x == r:", "row_column_swapped"),
            Slip("if y == r and x == c:", "if y == -r and x == c:", "mirrored", rivals=("y += dy",)),
            Slip("dy, dx = 0, 1", "dy, dx = 1, 0", rivals=("if y == r and x == c:",)),
            Slip("dy, dx = 0, 1", "dy, dx = 0, -1", rivals=("if y == r and x == c:",)),
            Slip("dy, dx = 0, 1", "dy, dx = -1, 0", rivals=("if y == r and x == c:",)),
            Slip("v, found = 1, 1", "v, found = 0, 1", rivals=("found = v",)),
            Slip("dx = old", "dx = dy"),
        ),
        _cells,
        gaps=(
            "leg = i {//|%} 2 + {1|2}",
            "dy = {-|}{dx|dy}",
            "if y == {r|-r} {and|or} x == {c|-c}:",
            "dy, dx = {0|1}, {1|-1}",
        ),
    ),
)
