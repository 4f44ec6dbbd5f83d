"""사다리 조작 · Rigging the Ladder"""

from collections.abc import Iterator, Sequence
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Broken, Rows, listed
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A ladder has N lines and H rows. Going down a line, you cross every rung that you meet. Add rungs so"
    " that each line ends where it began. Two rungs in a row must not touch.\n"
    "**Input** `N M H`, then M rungs `a b`: in row a, between lines b and b + 1.\n"
    "**Output** The fewest rungs to add, or -1 if three aren't enough.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 10\n"
    "1 ≤ H ≤ 30\n"
    "0 ≤ M ≤ (N − 1) × H\n"
    "Rows and lines are numbered from 1, and no two given rungs touch.",
    "세로선 N개와 가로선을 놓을 수 있는 행 H개로 된 사다리가 있어요. 가로선을 추가해서 i번에서 출발하면 항상"
    " i번에 도착하게 해요. 같은 행의 두 가로선은 이어지면 안 돼요.\n"
    "**입력** `N M H`, 이어서 `a b`가 M줄. a번 행에서 b번과 b + 1번 세로선을 잇는 가로선이에요.\n"
    "**출력** 추가할 가로선 수의 최솟값. 세 개로도 안 되면 -1\n"
    "**제한**\n"
    "2 ≤ N ≤ 10\n"
    "1 ≤ H ≤ 30\n"
    "0 ≤ M ≤ (N − 1) × H\n"
    "행과 세로선의 번호는 1부터이고, 주어지는 가로선끼리도 이어지지 않아요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=2..10 M=0..270 H=1..30 where M <= (N-1)*H
M lines: 1..H 1..N-1 where distinct
"""
SMALL_INPUTS = 250  # a -1 makes programs try every three rungs
SAMPLES = (
    ("2 0 3", "0"),
    ("2 1 3/1 1", "1"),
    ("5 5 6/1 1/3 2/2 3/5 1/5 4", "3"),
    ("6 5 6/1 1/3 2/1 3/2 5/5 5", "3"),
    ("5 8 6/1 1/2 2/3 3/4 4/3 1/4 2/5 3/6 4", "-1"),
    ("5 12 6/1 1/1 3/2 2/2 4/3 1/3 3/4 2/4 4/5 1/5 3/6 2/6 4", "-1"),
    ("5 6 6/1 1/3 1/5 2/4 3/2 3/1 4", "2"),
)
EDGES = (
    "2 0 1",
    "2 1 1/1 1",
    "3 2 3/1 1/2 2",  # only two new rungs that touch would do
    "3 2 3/1 2/2 1",
    "4 2 2/1 1/1 3",
    "8 4 2/1 1/1 3/1 5/1 7",  # it takes four
    "3 6 6/1 1/2 2/3 1/4 2/5 1/6 2",  # it is right as it is, with an odd number of rungs in each gap
    "6 12 6/1 1/2 2/3 1/4 2/5 1/6 2/1 4/2 5/3 4/4 5/5 4/6 5",
)
KEPT = {"f75159ec": "0", "fc0d5b3c": "3", "35fcf868": "-1"}

OLD = Look("🟫", "rung", "가로선"), Look("🟩", "rung", "가로선")  # in turns, so that two don't merge
NEW = Look("🔶", "new rung", "추가한 가로선")
STARTS = tuple(Look(digit, "starting line", "출발한 세로선") for digit in (*DIGITS[1:], "🔟"))


def guarantee(n: int, m: int, h: int, rungs: Sequence[Cell]) -> Broken | None:
    seen = set()
    for line, (a, b) in enumerate(rungs, 2):
        if (a, b - 1) in seen or (a, b + 1) in seen:
            return Broken(line, phrase("two rungs must not touch.", "두 가로선이 연속하면 안 돼요."))
        seen.add((a, b))
    return None


def _descent(n: int, h: int, rungs: Sequence[Cell]) -> list[list[int]]:
    """Where the path on each line started, counting from 0: on reaching each row, and at the bottom."""
    rows = [list(range(n)) for _ in range(h + 1)]
    for a, b in sorted(rungs):
        for row in rows[a:]:
            row[b - 1], row[b] = row[b], row[b - 1]
    return rows


def _added(n: int, h: int, rungs: Sequence[Cell]) -> list[Cell] | None:
    """A new rung swaps the walkers on two of the given ladder's paths, so that is followed only once."""
    rows, taken = _descent(n, h, rungs), {(a, b + side) for a, b in rungs for side in (-1, 0, 1)}
    free = [(a, b) for a in range(1, h + 1) for b in range(1, n) if (a, b) not in taken]
    goals = list(rows[h])  # for the walker on each path, the path that ends on the walker's own line

    def search(start: int, chosen: list[Cell], left: int) -> list[Cell] | None:
        if sum(path != goal for path, goal in enumerate(goals)) > 2 * left:
            return None
        if not left:
            return chosen
        for after, (a, b) in enumerate(free[start:], start + 1):
            x, y = rows[a - 1][b - 1], rows[a - 1][b]
            if (a, b - 1) not in chosen and (left > 1 or goals[x] == y):
                goals[x], goals[y] = goals[y], goals[x]
                if found := search(after, [*chosen, (a, b)], left - 1):
                    return found
                goals[x], goals[y] = goals[y], goals[x]
        return None

    # Swaps that undo one another are even in number.
    tries = (search(0, [], count) for count in range(len(rungs) % 2, 4, 2))
    return next((found for found in tries if found is not None), None)


def solve(n: int, m: int, h: int, rungs: Sequence[Cell]) -> int:
    added = _added(n, h, rungs)
    return -1 if added is None else len(added)


def show(n: int, m: int, h: int, rungs: Sequence[Cell]) -> Frame:
    added = _added(n, h, rungs)
    new = added or []
    rows = _descent(n, h, [*rungs, *new])
    if added is None:
        en = "As given, line {start} leads to line {end}. Adding up to 3 rungs can't fix the ladder."
        ko = "{start}번에서 출발하면 {end}번에 도착해요. 가로선을 3개까지 추가해도 모두 맞출 수는 없어요."
    elif added:
        en = "With {count:new rung|new rungs}, at {places}, every line leads to itself."
        ko = "{places} 자리에 가로선 {count}개를 추가하면 모두 자기 번호에 도착해요."
    else:
        en, ko = "Every line already leads to itself.", "가로선을 추가하지 않아도 모두 자기 번호에 도착해요."
    start = next((line for line in range(n) if rows[h][line] != line), 0)
    told = phrase(
        en + " Row {last} shows the arrivals.",
        ko + " {last}행은 도착한 결과예요.",
        start=start + 1,
        end=rows[h].index(start) + 1,
        count=len(new),
        places=listed(new),
        last=h + 1,
    )
    marks = {
        (a - 1, c): NEW if (a, b) in new else OLD[b // 2 % 2] for a, b in (*new, *rungs) for c in (b - 1, b)
    }
    return Frame(rows, STARTS.__getitem__, told, marks, focus=None if new else (h, 0))


def _right_ladder(rng: Random, n: int, mixed: int, density: float) -> list[Cell]:
    """So many rows shuffle the lines, and the rows below sort them again."""
    order, a = list(range(n)), 0
    rungs: list[Cell] = []
    while a < mixed or order != sorted(order):
        a += 1
        for b in rng.sample(range(1, n), n - 1):
            is_wanted = rng.random() < density if a <= mixed else order[b - 1] > order[b]
            if is_wanted and (a, b - 1) not in rungs and (a, b + 1) not in rungs:
                order[b - 1], order[b] = order[b], order[b - 1]
                rungs.append((a, b))
    return rungs


def generate(rng: Random, size: int) -> Rows:
    """A right ladder loses a few rungs, and sometimes a row. A random one mostly gives -1."""
    n = rng.randint(2, min(10, 4 + size // 2))
    rungs = _right_ladder(rng, n, rng.randint(1, 2 + size // 3), rng.choice((0.4, 0.7, 0.9)))
    h = max(1, max(rungs, default=(1, 1))[0] + rng.choice((-1, 0, 0, 0, 1)))
    rungs = rng.sample(rungs, max(0, len(rungs) - rng.randint(0, 4)))
    rungs = [(a, b) for a, b in rungs if a <= h]
    return [(n, len(rungs), h), *rungs]


def largest(rng: Random) -> Iterator[Rows]:
    stairs = [(3 * b, b) for b in range(1, 10)]  # -1, so every choice of three is tried
    full = [(a, b) for a in range(1, 31) for b in range(1, 10, 2)]
    for rungs in (stairs, full[:-3], full):
        yield [(10, len(rungs), 30), *rng.sample(rungs, len(rungs))]
