"""The programs of the tornado's code questions: the sand of one move, and the path."""

from collections.abc import Iterator
from random import Random

from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _moves(rng: Random) -> Iterator[str]:
    """N, the cell that the tornado enters from its right, and the sand there."""
    while True:
        size = rng.choice((3, 5))
        yield f"{size} {rng.randint(1, size)} {rng.randint(1, size - 1)} {rng.randint(10, 250)}\n"


def _steps(rng: Random) -> Iterator[str]:
    return (f"{size} {moves}\n" for size in (3, 5, 7) for moves in range(1, size * size))


PUZZLES = (
    Puzzle(
        "tornado",
        "puzzle",
        (
            Slip("v = s * pct[i] // 100", "v = s // 100 * pct[i]"),
            Slip("v = s * pct[i] // 100", "v = rest*pct[i] // 100"),
            Slip("v = s * pct[i] // 100", "v = s * pct[i] // 10"),
            Slip("rest -= 2 * v", "rest -= v"),
            Slip("rest -= 2 * v", "rest = s - 2 * v"),
            Slip("rest -= 2 * v", "rest = s * 55 // 100", "rest_is_55"),
            Slip("if c - 1 < 1:", "if c - 2 < 1:"),
            Slip("if c - 1 < 1:", "if c - 1 < 0:"),
            Slip("if c - 1 < 1:", "if r - 1 < 1:"),
            Slip("far = s * 5 // 100", "far = (s*5 + 50) // 100", "rounds"),
            Slip("far = s * 5 // 100", "far = s // 100 * 5"),
            Slip("far = s * 5 // 100", "far = s // 5"),
            Slip("dc = [-1,0,0,1]", "dc = [1,0,0,-1]", rivals=("pct = [10,7,2,1]", "x = c + dc[i]")),
            Slip("out += far", "out = far"),
        ),
        _moves,
        gaps=(
            "v = {s|far} * pct[i] // {100|10}",
            "rest {-=|+=} {2 * |}v",
            "if {c|r} - 1 < {1|0}:",
            "if {c|r} - {2|1} < 1:",
            "far = s * {5|55} // {100|10}",
        ),
    ),
    Puzzle(
        "tornado",
        "puzzle_path",
        (
            Slip("size = leg // 2 + 1", "size = leg + 1", rivals=("go = min(size, k)",)),
            Slip("size = leg // 2 + 1", "size = leg // 2", rivals=("go = min(size, k)", "d = leg % 4")),
            Slip("size = leg // 2 + 1", "size = leg // 4 + 1"),
            Slip("go = min(size, k)", "go = size", rivals=("size = leg // 2 + 1",)),
            Slip("go = min(size, k)", "go = max(size, k)"),
            Slip("go = min(size, k)", "go = min(size, n - 2)"),
            Slip("y = (n + 1) // 2", "y = n // 2", rivals=("print(y, x)",)),
            Slip("y = (n + 1) // 2", "y = n - 1"),
            Slip("y = (n + 1) // 2", "y = (n + 3) // 2", rivals=("print(y, x)",)),
            Slip("dy = [0,1,0,-1]", "dy = [0,-1,0,1]", rivals=("d = leg % 4", "y += go * dy[d]")),
            Slip("dy = [0,1,0,-1]", "dy = [1,0,-1,0]", rivals=("y += go * dy[d]",)),
            Slip("dy = [0,1,0,-1]", "dy = [0,1,0,1]"),
            Slip("k -= go", "k -= 1"),
            Slip("d = leg % 4", "d = leg % 2"),
        ),
        _steps,
        gaps=(
            "size = leg // {2|4} + {1|2}",
            "go = {min|max}(size, {k|n})",
            "y = (n {+|-} 1) // {2|3}",
            "y {+=|-=} go * {dy|dx}[d]",
            "d = {leg|size} % {4|2}",
        ),
    ),
)
