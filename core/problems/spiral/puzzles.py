"""The programs of the spiral's code questions: leg by leg, from the corner inwards, and by rings."""

from collections.abc import Iterator
from random import Random

from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _numbers(rng: Random) -> Iterator[str]:
    return (f"{size}\n{number}\n" for size in (3, 5, 7) for number in range(1, size * size + 1))


PUZZLES = (
    Puzzle(
        "spiral",
        "puzzle",
        (
            Slip("d = (d + 1) % 4", "d = (d + 3) % 4", "mirrored", rivals=("dc = [0,1,0,-1]", "c += dc[d]")),
            Slip("d = (d + 1) % 4", "d = (d + 1) % 3"),
            Slip("d = (d + 1) % 4", "d = (d + 2) % 4"),
            Slip("if d % 2 == 0:", "if d % 2 == 1:", rivals=("d = (d + 1) % 4", "left = leg")),
            Slip("if d % 2 == 0:", "if d == 0:"),
            Slip("if d % 2 == 0:", "if d == 2:"),
            Slip("print(r + 1, c + 1)", "print(r, c)", "zero_based"),
            Slip("print(r + 1, c + 1)", "print(c + 1, r + 1)", "row_column_swapped"),
            Slip("print(r + 1, c + 1)", "print(n - r, c + 1)", rivals=("dr = [-1,0,1,0]", "r += dr[d]")),
            Slip("left = leg", "left = 1"),
            Slip("left = leg", "left = leg + 1", rivals=("leg, left = 1, 1", "if left == 0:")),
            Slip("left = leg", "left = k"),
            Slip("while k < goal:", "while k <= goal:", rivals=("k, d = 1, 0",)),
            Slip("r = n // 2", "r = n // 2 + 1", rivals=("print(r + 1, c + 1)",)),
        ),
        _numbers,
        gaps=(
            "d = (d + {1|3|2}) % {4|3}",
            "if d % {2|4} == {0|1}:",
            "print(r {+|-} 1, c {+|-} 1)",
            "while {k|leg} {<|<=} goal:",
            "r {+=|-=} {dr|dc}[d]",
        ),
    ),
    Puzzle(
        "spiral",
        "puzzle_inwards",
        (
            Slip("if a[y][x] != 0:", "if a[y][x] < 0:", rivals=("a[r][c] = k",)),
            Slip("if a[y][x] != 0:", "if a[y][x] > 0:"),
            Slip("if a[y][x] != 0:", "if a[x][y] != 0:", rivals=("a[r][c] = k",)),
            Slip("dc = old", "dc = 0"),
            Slip("dc = old", "dc = dr"),
            Slip("dc = old", "dc = 1"),
            Slip("r, c = 1, 1", "r, c = 2, 1"),
            Slip("a[r][c] = k", "a[c][r] = k", rivals=("if a[y][x] != 0:",)),
            Slip("a[r][c] = k", "a[r][c] = 0"),
            Slip("a[r][c] = k", "a[1][1] = k"),
            Slip("k = n * n", "k = n * n + 1", rivals=("r, c = 1, 1", "while k != goal:")),
            Slip("while k != goal:", "while k > goal + 1:", rivals=("k = n * n",)),
            Slip("print(r, c)", "print(c, r)", "row_column_swapped"),
        ),
        _numbers,
        gaps=(
            "if {a[y][x]|a[x][y]} {!=|<|>} 0:",
            "a[{r|1}][{c|1}] = k",
            "print({r|c}, {c|r})",
            "dr = {-|}{dc|dr}",
        ),
    ),
    Puzzle(
        "spiral",
        "puzzle_rings",
        (
            Slip("while s * s < goal:", "while s * s <= goal:"),
            Slip("while s * s < goal:", "while s < goal:"),
            Slip("while s * s < goal:", "while s * 2 < goal:"),
            Slip("y = (n - s) // 2 + 1", "y = (n - s) // 2", "zero_based", rivals=("print(y, x)",)),
            Slip("y = (n - s) // 2 + 1", "y = n - s + 1"),
            Slip("y = (n - s) // 2 + 1", "y = n // 2 + 1"),
            Slip("side = i // (s - 1)", "side = i // s"),
            Slip("side = i // (s - 1)", "side = i % 4"),
            Slip("side = i // (s - 1)", "side = i // (s - 2)"),
            Slip("back = s * s - goal", "back = n * n - goal", rivals=("for i in range(back):",)),
            Slip("back = s * s - goal", "back = s * s - goal + 1", rivals=("for i in range(back):",)),
            Slip("back = s * s - goal", "back = goal - 1", rivals=("for i in range(back):",)),
            Slip("s += 2", "s += 1", rivals=("while s * s < goal:",)),
            Slip("x += 1", "x -= 1"),
        ),
        _numbers,
        gaps=(
            "while s {*|+} s {<|<=} goal:",
            "y = (n {-|+} s) // 2 {+|-} 1",
            "side = i {//|%} (s {-|+} 1)",
            "back = {s * s|n * n} - goal{| + 1}",
        ),
    ),
)
