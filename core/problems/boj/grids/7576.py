"""토마토 · Tomatoes"""

from collections.abc import Iterator
from random import Random

from core.boards.frames import DIGITS, Frame, Look, Name
from core.boards.grid import Cell
from core.onefile.parts import Broken, Grid, Rows, cells_of, neighbours, scattered, winding
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Each day a ripe tomato (1) ripens the unripe ones (0) at its four sides. A cell with -1 is empty.\n"
    "**Input** The width M and the height N, then N rows.\n"
    "**Output** The days until all are ripe: 0 if they are already, or -1 if they never will be.\n"
    "**Limits** 2 ≤ M, N ≤ 1,000\n"
    "The box holds at least one tomato.",
    "익은 토마토(1)는 하루 뒤에 상하좌우의 익지 않은 토마토(0)를 익게 해요. -1은 빈칸이에요.\n"
    "**입력** 가로 M과 세로 N, 이어서 상자가 N줄\n"
    "**출력** 모두 익을 때까지의 날수. 처음부터 다 익어 있으면 0, 다 익지 못하면 -1\n"
    "**제한** 2 ≤ M, N ≤ 1,000\n"
    "토마토는 하나 이상 있어요.",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
M=2..1000 N=2..1000
N lines: M x -1..1
"""
SAMPLES = (
    ("6 4/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 1", "8"),
    ("6 4/0 -1 0 0 0 0/-1 0 0 0 0 0/0 0 0 0 0 0/0 0 0 0 0 1", "-1"),
    ("6 4/1 -1 0 0 0 0/0 -1 0 0 0 0/0 0 0 0 -1 0/0 0 0 0 -1 1", "6"),
    ("5 5/-1 1 0 0 0/0 -1 -1 -1 0/0 -1 -1 -1 0/0 -1 -1 -1 0/0 0 0 0 0", "14"),
    ("2 2/1 -1/-1 1", "0"),
)
EDGES = ("2 2/0 0/0 0", "2 2/1 1/1 1", "3 2/1 0 1/0 0 0")
KEPT = {"66194188": "0", "fc8a3ab2": "1998", "78d1b742": "500499"}

EMPTY, UNRIPE = Look("⬜", "empty", "빈칸"), Look("🟢", "unripe", "안 익음")
RIPE, FRESH = Look("🍅", "ripe", "익음", plain="🔴"), Look("🔶", "just ripened", "방금 익음")
DATED = tuple(Look(digit, "last digit of its day", "익은 날의 끝자리") for digit in DIGITS)
DAY, LEFT = Name("day", "날짜"), Name("unripe", "안 익은 토마토")


def guarantee(m: int, n: int, box: Grid[int]) -> Broken | None:
    if all(max(row) < 0 for row in box):
        return Broken(2, phrase("the box must hold a tomato.", "상자에 토마토가 하나는 있어야 해요."))
    return None


def _days(box: list[list[int]]) -> Iterator[list[Cell]]:
    """Yields each day's newly ripe tomatoes. A ripe one's cell holds its day plus one."""
    height, width, fresh = len(box), len(box[0]), cells_of(box, 1)
    while fresh:
        yesterday, fresh = fresh, []
        for cell in yesterday:
            for row, column in neighbours(cell, height, width):
                if box[row][column] == 0:
                    box[row][column] = box[cell[0]][cell[1]] + 1
                    fresh.append((row, column))
        if fresh:
            yield fresh


def solve(m: int, n: int, given: Grid[int]) -> int:
    box = [list(row) for row in given]
    days = sum(1 for _ in _days(box))
    return -1 if any(0 in row for row in box) else days


def _look(value: int) -> Look:
    return RIPE if value > 0 else EMPTY if value else UNRIPE


def show(m: int, n: int, given: Grid[int]) -> Frame:
    box = [list(row) for row in given]
    day = sum(1 for _ in _days(box))
    if left := cells_of(box, 0):
        en = "No ripe tomato ever touches the {left:tomato that is|tomatoes that are} left."
        ko = "남은 토마토 {left:,}개는 익은 토마토와 닿지 않아서 끝내 익지 않아요."
    elif day:
        en, ko = "The last tomato ripens on day {day}.", "{day}일째에 마지막 토마토가 익어요."
    else:
        en, ko = "All are ripe from the start.", "처음부터 모두 익어 있어요."
    return Frame(
        box,
        lambda value: DATED[(value - 1) % 10] if value > 1 else _look(value),
        phrase(en, ko, day=day, left=len(left)),
        numbers={DAY: day, LEFT: len(left)},
        focus=(left or cells_of(box, day + 1))[0],
        eventful=True,
    )


def frames(m: int, n: int, given: Grid[int]) -> Iterator[Frame]:
    box, left = [list(row) for row in given], sum(row.count(0) for row in given)
    told = phrase("This is the box as it was stored.", "처음 보관한 상자예요.")
    yield Frame(box, _look, told, numbers={DAY: 0, LEFT: left}, focus=next(iter(cells_of(box, 1)), None))
    for day, fresh in enumerate(_days(box), 1):
        left -= len(fresh)
        en, ko = (
            "On day {day}, {count:tomato ripens|tomatoes ripen}.",
            "{day}일째에 토마토 {count:,}개가 익어요.",
        )
        told = phrase(en, ko, day=day, count=len(fresh))
        yield Frame(box, _look, told, dict.fromkeys(fresh, FRESH), {DAY: day, LEFT: left})
    yield show(m, n, given)


def generate(rng: Random, size: int) -> Rows:
    """Few are ripe, or it would all be over in a day."""
    m, n = rng.randint(2, size + 1), rng.randint(2, size + 1)
    box = scattered(rng, n, m, [0] * rng.choice((2, 4, 20)) + [-1])
    for _ in range(rng.randint(1, 3)):
        box[rng.randrange(n)][rng.randrange(m)] = 1
    return [(m, n), *box]


def largest(rng: Random) -> Iterator[Rows]:
    for box in (winding(1000, 1000, 0, -1), [[0] * 1000 for _ in range(1000)], [[1] * 1000] * 1000):
        box[0][0] = 1
        yield [(1000, 1000), *box]
