"""The programs of the snake's code questions: a queue, the time of each visit, and a board."""

from collections.abc import Iterator
from random import Random

from core.problems.snake.cases import Plan, steer
from core.problems.snake.parse import write
from core.teaching.code_puzzle import Puzzle, Slip

__all__: list[str] = []


def _games(rng: Random) -> Iterator[str]:
    while True:
        yield write(steer(Plan(rng.randint(2, 4), 5, rng.randint(3, 5), rng.randint(3, 8)), rng))


PUZZLES = (
    Puzzle(
        "snake",
        "puzzle",
        (
            Slip("if h in body:", "if r in body:"),
            Slip("if h in body:", "if t in body:"),
            Slip("if h in body:", "if d in body:"),
            Slip("body.popleft()", "body.pop()", "wrong_end", rivals=("body.append(h)",)),
            Slip("body.popleft()", "body.clear()"),
            Slip("body.popleft()", "body.append(h)", "tail_stays"),
            Slip("if max(r, c) > n:", "if max(r, c) >= n:", "near_wall"),
            Slip(
                "if max(r, c) > n:",
                "if max(r, c) > n + 1:",
                "far_wall",
                rivals=("if min(r, c) < 1:", "if h in body:"),
            ),
            Slip("if max(r, c) > n:", "if r + c > n:"),
            Slip("d = (d + 3) % 4", "d = 3", "absolute_turns"),
            Slip("d = (d + 3) % 4", "d = (d + 2) % 4", rivals=('if turn[t] == "D":',)),
            Slip("d = (d + 3) % 4", "d = (d + 1) % 4"),
            Slip("apple[r][c] = 0", "apple[r][c] = 1", "apple_stays"),
            Slip("if apple[r][c] == 1:", "if apple[c][r] == 1:", "row_column_swapped"),
            Slip("print(t)", "print(t - 1)", "fatal_second_missed"),
        ),
        _games,
        gaps=(
            "if {max|min}(r, c) {>|>=} n:",
            "r {+=|-=} {dr|dc}[d]",
            "d = (d + {3|1|2}) % {4|3}",
            "if {apple[r][c]|apple[c][r]} == {1|0}:",
            "{apple[r][c]|apple[c][r]} = {0|1}",
        ),
    ),
    Puzzle(
        "snake",
        "puzzle_stamps",
        (
            Slip(
                "if age <= size:",
                "if age < size:",
                "tail_first",
                rivals=("t, size = 0, 1", "at[y][x] = t", "t = t + 1", "age = t - at[y][x]"),
            ),
            Slip("if age <= size:", "if age == size:"),
            Slip("if age <= size:", "if age <= t:", "tail_stays"),
            Slip("size += apple[y][x]", "size += apple[x][y]", "row_column_swapped"),
            Slip("size += apple[y][x]", "size = apple[y][x] + 1"),
            Slip("size += apple[y][x]", "size += 1"),
            Slip("dx = -old", "dx = old"),
            Slip("dx = -old", "dx = -dy"),
            Slip("dx = -old", "dx = -dx"),
            Slip("if x < 1 or x > n:", "if x < 1 or x >= n:", "near_wall"),
            Slip(
                "if x < 1 or x > n:",
                "if x < 0 or x > n:",
                "far_wall",
                rivals=("if y < 1 or y > n:", "if age <= size:"),
            ),
            Slip("if x < 1 or x > n:", "if x <= 1 or x > n:"),
            Slip(
                "t, size = 0, 1",
                "t, size = 0, 0",
                rivals=("at[y][x] = t", "t = t + 1", "age = t - at[y][x]", "if age <= size:"),
            ),
            Slip("apple[y][x] = 0", "apple[x][y] = 0"),
        ),
        _games,
        gaps=(
            "if age {<=|<|==} {size|t}:",
            "size {+=|-=} {apple[y][x]|apple[x][y]}",
            "dx = {-|}{old|dy}",
            "if x {<|<=} 1 or x {>|>=} n:",
            "dy = {-|}{dx|dy}",
        ),
    ),
    Puzzle(
        "snake",
        "puzzle_board",
        (
            Slip("a[1][1] = 2", "a[1][1] = 0", "start_unmarked", rivals=("a[r][c] = 2",)),
            Slip("tail += 1", "tail = t"),
            Slip("tail += 1", "tail = 1"),
            Slip("tail += 1", "tail += 2"),
            Slip("a[y][x] = 0", "a[x][y] = 0"),
            Slip("a[y][x] = 0", "a[r][c] = 0", "tail_stays"),
            Slip("a[y][x] = 0", "a[y][x] = 1"),
            Slip("if a[r][c] == 0:", "if a[r][c] == 1:"),
            Slip("if a[r][c] == 0:", "if a[r][c] < 2:", "never_grows"),
            Slip("if a[r][c] == 0:", "if a[c][r] == 0:"),
            Slip('if turn[t] == "D":', 'if turn[t-1] == "D":'),
            Slip('if turn[t] == "D":', 'if turn[t+1] == "D":'),
            Slip('if turn[t] == "D":', 'if turn[t] == "R":', "expects_r"),
            Slip("d += 3", "d += 2"),
            Slip("d += 3", "d = 3", "absolute_turns"),
            Slip("d = 1", "d = 2"),
        ),
        _games,
        gaps=(
            "{a[y][x]|a[x][y]|a[r][c]} = {0|1}",
            "if {a[r][c]|a[c][r]} == {0|1}:",
            "tail {+=|=} {1|2}",
            "d {+=|=} {3|2}",
            'if turn[{t|t-1|t+1}] == "{D|R}":',
        ),
    ),
)
