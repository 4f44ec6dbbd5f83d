"""유기농 배추 · Organic Cabbage"""

from collections.abc import Iterator, Sequence
from itertools import product
from operator import and_
from random import Random

from core.boards.frames import DIGITS, Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Rows, cells_of, regions, winding
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Cabbages that are joined by their sides need one worm between them.\n"
    "**Input** The number of cases T. For each, the width M, the height N and the count K, then `X Y` for"
    " each cabbage, counted from 0.\n"
    "**Output** A line for each, with the fewest worms.\n"
    "**Limits**\n"
    "1 ≤ M, N ≤ 50\n"
    "1 ≤ K ≤ 2,500\n"
    "No position is given twice.",
    "상하좌우로 이어진 배추들에는 지렁이가 한 마리만 있으면 돼요.\n"
    "**입력** 테스트 케이스의 수 T. 케이스마다 가로 M, 세로 N, 배추의 수 K와, 0부터 센 배추의 위치 `X Y`가"
    " K줄\n"
    "**출력** 케이스마다 한 줄에 필요한 지렁이의 수\n"
    "**제한**\n"
    "1 ≤ M, N ≤ 50\n"
    "1 ≤ K ≤ 2,500\n"
    "같은 위치는 두 번 나오지 않아요.",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
T=1..100000
T times:
  M=1..50 N=1..50 K=1..M*N
  K lines: 0..M-1 0..N-1 where distinct
"""
TESTED = INPUT.replace("T=1..100000", "T=1..20")  # the statement doesn't bound T
SAMPLES = (
    ("2/10 8 17/0 0/1 0/1 1/4 2/4 3/4 5/2 4/3 4/7 4/8 4/9 4/7 5/8 5/9 5/7 6/8 6/9 6/10 10 1/5 5", "5/1"),
    ("1/5 3 6/0 2/1 2/2 2/3 2/4 2/4 0", "2"),
)
EDGES = (
    "1/1 1 1/0 0",
    "1/2 2 2/0 0/1 1",
    "1/3 1 2/0 0/2 0",
    "1/1 3 2/0 2/0 0",
    "1/3 2 5/0 0/2 0/0 1/1 1/2 1",
    "2/3 1 3/0 0/1 0/2 0/3 1 2/0 0/2 0",
    "2/1 1 1/0 0/1 1 1/0 0",
    "1/50 50 4/0 0/49 0/0 49/49 49",
)
KEPT = {"c79e456c": "1/1250/1/69/13/11"}

Field = tuple[int, int, int, Sequence[tuple[int, int]]]

SOIL = Look("🟫", "no cabbage", "빈 땅")
NUMBERED = tuple(Look(digit, "group (last digit)", "무리 번호(끝자리)") for digit in DIGITS)


def _groups(field: Field) -> list[list[Cell]]:
    m, n, _, cabbages = field
    planted = [[False] * m for _ in range(n)]
    for x, y in cabbages:
        planted[y][x] = True
    return regions(planted, and_)


def solve(t: int, fields: Sequence[Field]) -> Rows:
    return [len(_groups(field)) for field in fields]


def show(t: int, fields: Sequence[Field]) -> Frame:
    case, groups = max(enumerate(map(_groups, fields), 1), key=lambda each: len(each[1]))
    m, n, _, _ = fields[case - 1]
    numbers = [[0] * m for _ in range(n)]
    for number, group in enumerate(groups, 1):
        for y, x in group:
            numbers[y][x] = number
    en = "Each group of cabbages joined by their sides needs a worm. This field has {count:group|groups}."
    ko = "상하좌우로 이어진 배추 무리마다 지렁이가 한 마리씩 필요해요. 이 밭에는 무리가 {count}개 있어요."
    if t > 1:
        en = "This is test case {case}. " + en
        ko = "{case:번째} 테스트 케이스예요. " + ko
    return Frame(
        numbers,
        lambda number: NUMBERED[number % 10] if number else SOIL,
        phrase(en, ko, case=case, count=len(groups)),
        focus=groups[0][0],
        first=0,
    )


def _field(m: int, n: int, cabbages: Sequence[tuple[int, ...]]) -> Rows:
    return [(m, n, len(cabbages)), *cabbages]


def _sown(rng: Random, m: int, n: int) -> Rows:
    """About half full, where groups are many and crooked."""
    count = max(1, round(m * n * rng.uniform(0.25, 0.7)))
    return _field(m, n, rng.sample(list(product(range(m), range(n))), count))


def generate(rng: Random, size: int) -> Rows:
    fields = [
        _sown(rng, rng.randint(1, size + 1), rng.randint(1, size + 1)) for _ in range(rng.randint(1, 3))
    ]
    return [len(fields), *(line for field in fields for line in field)]


def largest(rng: Random) -> Iterator[Rows]:
    cells = list(product(range(50), repeat=2))
    yield [
        6,
        *_field(50, 50, cells),
        *_field(50, 50, [(x, y) for x, y in cells if (x + y) % 2]),
        *_field(50, 50, cells_of(winding(50, 50, 1, 0), 1)),
        *_sown(rng, 50, 50),
        *_sown(rng, 50, 1),
        *_sown(rng, 1, 50),
    ]
