"""The programs of the robot's code questions: as the task says it, and counting the turns."""

from collections.abc import Iterator
from random import Random

from core.problems.robot.cases import random_room
from core.problems.robot.parse import write
from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _rooms(rng: Random) -> Iterator[str]:
    while True:
        yield write(random_room(rng, 6))


PUZZLES = (
    Puzzle(
        "robot",
        "puzzle",
        (
            Slip("d = (d + 3) % 4", "d = (d + 1) % 4", "turns_right"),
            Slip("a[r][c] = 2", "a[r][c] = 1"),
            Slip("while a[r][c] != 1:", "while a[r][c] == 0:"),
            Slip("while a[r][c] != 1:", "while a[r][c] != 2:"),
            Slip("while a[r][c] != 1:", "while done < n:"),
            Slip("for i in range(4):", "for i in range(3):"),
            Slip("for i in range(4):", "for i in range(1, 4):"),
            Slip("for i in range(4):", "for i in range(d):"),
            Slip("done = 0", "done = 1", rivals=("print(done)",)),
            Slip("r -= dr[d]", "r += dr[d]"),
        ),
        _rooms,
        gaps=(
            "while a[r][c] {!=|==} {1|0|2}:",
            "for i in range({|1, }{4|3}):",
            "y = {r|c} + {dr|dc}[i]",
            "x = {c|r} + {dc|dr}[i]",
            "done {+=|=} {1|2}",
        ),
    ),
    Puzzle(
        "robot",
        "puzzle_turns",
        (
            Slip("if a[r][c] == 1:", "if a[r][c] != 0:", "never_backs"),
            Slip("if a[r][c] == 1:", "if a[y][x] == 1:"),
            Slip("elif turns % 4 == 0:", "elif turns % 5 == 0:", "five_turns", rivals=("turns += 1",)),
            Slip("elif turns % 4 == 0:", "elif turns % 3 == 0:"),
            Slip("elif turns % 4 == 0:", "elif turns >= 4:"),
            Slip("d = 3", "d = 0", rivals=("d -= 1",)),
            Slip("d = 3", "d = 1", rivals=("d -= 1", "if d < 0:")),
            Slip("d = 3", "d = 2", rivals=("d -= 1", "if d < 0:")),
            Slip("a[y][x] = 2", "a[y][x] = 1"),
            Slip("done = 1", "done = 0", rivals=("print(done)",)),
            Slip("dx = [0,1,0,-1]", "dx = [0,-1,0,1]"),
        ),
        _rooms,
        gaps=(
            "if {a[r][c]|a[y][x]} {==|>=} 1:",
            "elif turns % {4|3|5} == {0|1}:",
            "d {=|+=} {3|2}",
            "y = r {+|-} {dy|dx}[d]",
        ),
    ),
)
