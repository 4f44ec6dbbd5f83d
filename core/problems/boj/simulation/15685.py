"""드래곤 커브 · Dragon Curves"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from core.boards.frames import WIDTH, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Broken, Rows
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A dragon curve of generation 0 is a line of length 1. Each generation adds a copy of the last, turned"
    " 90° clockwise about its end. x grows to the right and y downwards, both from 0 to 100, and no curve"
    " leaves that grid.\n"
    "**Input** N, then each curve's start `x y`, direction (0 right, 1 up, 2 left, 3 down) and generation.\n"
    "**Output** How many 1×1 squares have all four corners on curves.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 20\n"
    "0 ≤ x, y ≤ 100\n"
    "0 ≤ generation ≤ 10\n"
    "Curves may overlap.",
    "0세대 드래곤 커브는 길이 1인 선분이에요. 다음 세대는 앞 세대를 끝점 기준으로 시계 방향 90도 돌려서"
    " 끝점에 붙인 것이에요. x는 오른쪽, y는 아래쪽으로 0부터 100까지이고, 커브는 그 밖으로 나가지 않아요.\n"
    "**입력** N, 이어서 커브의 시작점 `x y`, 방향(0 오른쪽, 1 위, 2 왼쪽, 3 아래), 세대가 N줄\n"
    "**출력** 네 꼭짓점이 모두 커브 위에 있는 1×1 정사각형의 수\n"
    "**제한**\n"
    "1 ≤ N ≤ 20\n"
    "0 ≤ x, y ≤ 100\n"
    "0 ≤ 세대 ≤ 10\n"
    "커브끼리 겹칠 수 있어요.",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
N=1..20
N lines: 0..100 0..100 0..3 0..10
"""
SAMPLES = (
    ("3/3 3 0 1/4 2 1 3/4 2 2 1", "4"),
    ("4/3 3 0 1/4 2 1 3/4 2 2 1/2 7 3 4", "11"),
    ("10/5 5 0 0/5 6 0 0/5 7 0 0/5 8 0 0/5 9 0 0/6 5 0 0/6 6 0 0/6 7 0 0/6 8 0 0/6 9 0 0", "8"),
    ("4/50 50 0 10/50 50 1 10/50 50 2 10/50 50 3 10", "1992"),
)
EDGES = (
    "1/0 0 0 0",
    "2/0 0 0 0/1 1 2 0",
    "2/99 99 0 0/100 100 2 0",
    "2/99 0 3 0/100 1 1 0",
    "2/0 99 0 0/0 100 0 0",
    "2/5 5 0 3/5 5 0 3",
    "1/50 50 0 10",
)
KEPT = {"4995d763": "2894", "47602f50": "5946"}

Curve = tuple[int, int, int, int]

LAST = 100  # coordinate
FIRST_STEPS = ((0, 1), (-1, 0), (0, -1), (1, 0))  # as (y, x), like every point here
LOOKS = (Look("⬜", "empty point", "빈 점"), Look("🔵", "on a curve", "커브 위의 점"))
CORNER = Look("🔶", "square's top left", "정사각형 왼쪽 위")


@cache
def _shape(d: int, g: int) -> tuple[Cell, ...]:
    """The points of a curve from (0, 0). A generation adds the one before, turned about its end."""
    if g == 0:
        return (0, 0), FIRST_STEPS[d]
    *before, (end_y, end_x) = half = _shape(d, g - 1)
    return *half, *((end_y + x - end_x, end_x - y + end_y) for y, x in reversed(before))


@cache
def _starts(d: int, g: int) -> tuple[range, range]:
    """The x and the y from which the curve stays on the grid."""
    ys, xs = zip(*_shape(d, g), strict=True)
    return range(-min(xs), LAST + 1 - max(xs)), range(-min(ys), LAST + 1 - max(ys))


def guarantee(n: int, curves: Sequence[Curve]) -> Broken | None:
    for line, (x, y, d, g) in enumerate(curves, 2):
        xs, ys = _starts(d, g)
        if x not in xs or y not in ys:
            en, ko = "the curve must stay on the grid.", "드래곤 커브가 격자 밖으로 나가면 안 돼요."
            return Broken(line, phrase(en, ko))
    return None


def _drawn(curves: Sequence[Curve]) -> tuple[set[Cell], list[Cell]]:
    """The curves' points, and the top left corners of the squares that count."""
    points = {(y + down, x + right) for x, y, d, g in curves for down, right in _shape(d, g)}
    return points, [(y, x) for y, x in points if {(y, x + 1), (y + 1, x), (y + 1, x + 1)} <= points]


def solve(n: int, curves: Sequence[Curve]) -> int:
    return len(_drawn(curves)[1])


def show(n: int, curves: Sequence[Curve]) -> Frame:
    points, corners = _drawn(curves)
    en = "Each cell is a point: its row is y and its column x. "
    ko = "한 칸이 점 하나이고, 행은 y, 열은 x예요. "
    if corners:
        en += "The curves reach all four corners of {count:square|squares}."
        ko += "네 꼭짓점이 모두 커브 위에 있는 정사각형은 {count:,}개예요."
    else:
        en += "The curves reach all four corners of no square."
        ko += "네 꼭짓점이 모두 커브 위에 있는 정사각형은 없어요."
    ys, xs = zip(*points, strict=True)
    if max(ys) - min(ys) < WIDTH and max(xs) - min(xs) < WIDTH:
        focus = (min(ys) + max(ys) + 1) // 2, (min(xs) + max(xs) + 1) // 2
    else:
        focus = min(corners or points)  # at the rim, as the middle may be all squares
    grid = [[int((y, x) in points) for x in range(max(xs) + 1)] for y in range(max(ys) + 1)]
    told = phrase(en, ko, count=len(corners))
    return Frame(grid, LOOKS.__getitem__, told, dict.fromkeys(corners, CORNER), focus=focus, first=0)


def _near(rng: Random, x: int, y: int, spread: int, g: int) -> Curve:
    """A curve that would leave the grid is pushed back, and so touches its edge."""
    d = rng.randrange(4)
    xs, ys = _starts(d, g)
    x = min(max(x + rng.randint(-spread, spread), xs[0]), xs[-1])
    y = min(max(y + rng.randint(-spread, spread), ys[0]), ys[-1])
    return x, y, d, g


def generate(rng: Random, size: int) -> Rows:
    """The curves crowd together, often at an edge, so that squares take their corners from several."""
    n = rng.randint(1, size)
    x, y = (rng.choice((0, LAST, rng.randint(0, LAST))) for _ in range(2))
    oldest = rng.randint(1, min(10, size + 2))
    return [n, *(_near(rng, x, y, oldest, rng.randint(0, oldest)) for _ in range(n))]


def largest(rng: Random) -> Iterator[Rows]:
    for spread in (50, 3):
        yield [20, *(_near(rng, 50, 50, spread, 10) for _ in range(20))]
