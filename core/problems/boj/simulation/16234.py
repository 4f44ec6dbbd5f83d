"""인구 이동 · Population Movement"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from random import Random

from core.boards.frames import DIGITS, Frame, Look, Name, shades
from core.boards.grid import Cell
from core.onefile.parts import Broken, Grid, Rows, listed, neighbours, scattered, winding
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "Each day, the border between two cells that share a side opens if their populations differ by L to R."
    " Cells joined by open borders all get their mean population, rounded down. It ends when no border"
    " opens, within 2,000 days.\n"
    "**Input** `N L R`, then N rows of populations.\n"
    "**Output** On how many days people move.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 50\n"
    "1 ≤ L ≤ R ≤ 100\n"
    "0 ≤ population ≤ 100\n"
    "The land is N × N.",
    "날마다 상하좌우로 이웃한 두 나라의 인구 차이가 L 이상 R 이하이면 국경이 열려요. 열린 국경으로 이어진"
    " 나라들의 인구는 모두 그 평균(소수점은 버림)이 돼요. 열리는 국경이 없으면 끝나고, 2,000일을 넘지"
    " 않아요.\n"
    "**입력** `N L R`, 이어서 인구가 N줄\n"
    "**출력** 인구 이동이 일어나는 날수\n"
    "**제한**\n"
    "1 ≤ N ≤ 50\n"
    "1 ≤ L ≤ R ≤ 100\n"
    "0 ≤ 인구 ≤ 100\n"
    "땅은 N × N이에요.",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=1..50 L=1..100 R=L..100
N lines: N x 0..100
"""
SAMPLES = (
    ("2 20 50/50 30/20 40", "1"),
    ("2 40 50/50 30/20 40", "0"),
    ("2 20 50/50 30/30 40", "1"),
    ("3 5 10/10 15 20/20 30 25/40 22 10", "2"),
    ("4 10 50/10 100 20 90/80 100 60 70/70 20 30 40/50 20 100 10", "3"),
)
EDGES = ("1 1 100/50", "2 100 100/0 100/100 0", "2 1 1/0 1/1 1", "3 10 10/0 10 50/50 15 50/50 50 50")
KEPT = {"af4849a9": "51", "48074ba6": "1", "2e5ebbca": "611"}

MOST_DAYS = 2000

LEAST, RANGES = (0, 20, 35, 50, 60), ("0–19", "20–34", "35–49", "50–59", "60–100")
STILL = tuple(
    Look(emoji, f"{span} people", f"{span}명") for emoji, span in zip("🟦🟩🟨🟧🟥", RANGES, strict=True)
)
MOVED = tuple(
    Look(emoji, f"just became {span}", f"방금 {span}명")
    for emoji, span in zip("🔵🟢🟡🟠🔴", RANGES, strict=True)
)
UNIONS = tuple(Look(digit, "union's last digit", "연합 번호 끝자리") for digit in DIGITS)
CLOSEST = Look("🔷", "closest to opening", "범위에 가까운 이웃")
DAY = Name("day", "날짜")
_still, _moved = (shades(*zip(LEAST, looks, strict=True)) for looks in (STILL, MOVED))


def _days(land: list[list[int]], low: int, high: int) -> Iterator[list[list[Cell]]]:
    """Yields each day's unions, and then moves their people. Each new union touches one of yesterday's."""
    n = len(land)
    beside = {cell: list(neighbours(cell, n, n)) for cell in product(range(n), range(n))}
    starts = list(beside)
    while True:
        unions, seen = [], set()
        for start in starts:
            if start in seen:
                continue
            seen.add(start)
            union = [start]
            for row, column in union:
                for other in beside[row, column]:
                    if low <= abs(land[row][column] - land[other[0]][other[1]]) <= high and other not in seen:
                        seen.add(other)
                        union.append(other)
            if len(union) > 1:
                unions.append(union)
        if not unions:
            return
        yield sorted(unions, key=min)
        for union in unions:
            share = sum(land[row][column] for row, column in union) // len(union)
            for row, column in union:
                land[row][column] = share
        starts = [cell for union in unions for cell in union]


@lru_cache(maxsize=1)
def _settled(given: tuple[Sequence[int], ...], low: int, high: int) -> tuple[int, Grid[int]]:
    """The days and the last populations, which the guarantee, the answer and the board all need."""
    land = [list(row) for row in given]
    return sum(1 for _ in islice(_days(land, low, high), MOST_DAYS + 1)), land


def guarantee(n: int, low: int, high: int, given: Grid[int]) -> Broken | None:
    if solve(n, low, high, given) > MOST_DAYS:
        en, ko = "people must stop moving within 2,000 days.", "인구 이동은 2,000일 안에 끝나야 해요."
        return Broken(1, phrase(en, ko))
    return None


def solve(n: int, low: int, high: int, given: Grid[int]) -> int:
    return _settled(tuple(given), low, high)[0]


def show(n: int, low: int, high: int, given: Grid[int]) -> Frame:
    days, land = _settled(tuple(given), low, high)
    gaps = {
        (cell, other): abs(land[cell[0]][cell[1]] - land[other[0]][other[1]])
        for cell in product(range(n), range(n))
        for other in neighbours(cell, n, n)
    }
    pair = min(gaps, key=lambda pair: max(low - gaps[pair], gaps[pair] - high), default=None)
    if pair is None:
        en, ko = "There is only one country, so nobody moves.", "나라가 하나뿐이라 인구 이동이 없어요."
    else:
        en = "After {days:day|days} of moving, " if days else "From the start, "
        en += "no neighbours differ by {low} to {high}. The pair that comes closest differs by {gap}."
        ko = "{days:,}일 동안 이동하고 나면 " if days else "처음부터 "
        ko += "인구 차이가 {low}명 이상 {high}명 이하인 이웃이 없어요."
        ko += " 이 범위에 가장 가까운 차이는 {gap}명이에요."
    told = phrase(en, ko, days=days, low=low, high=high, gap=pair and gaps[pair])
    return Frame(
        land, _still, told, dict.fromkeys(pair or (), CLOSEST), {DAY: days}, eventful=True, amounts=True
    )


def frames(n: int, low: int, high: int, given: Grid[int]) -> Iterator[Frame]:
    land = [list(row) for row in given]
    en = "A border opens where the populations differ by {low} to {high}."
    ko = "인구 차이가 {low}명 이상 {high}명 이하이면 국경선이 열려요."
    yield Frame(land, _still, phrase(en, ko, low=low, high=high), numbers={DAY: 0}, amounts=True)
    shown = [list(row) for row in given]  # `land` changes only when the next day is asked for
    for day, unions in enumerate(_days(land, low, high), 1):
        marks = {cell: UNIONS[number % 10] for number, union in enumerate(unions, 1) for cell in union}
        en = "On day {day}, {cells} countries form {count:union|unions}."
        ko = "{day}일째에 국경선이 열려 나라 {cells:,}개가 연합 {count:,}개를 이뤄요."
        told = phrase(en, ko, day=day, cells=len(marks), count=len(unions))
        yield Frame(shown, _still, told, marks, {DAY: day}, amounts=True)
        moved: dict[Cell, Look] = {}
        means = []
        for union in unions:
            total = sum(shown[row][column] for row, column in union)
            means.append(f"{total}÷{len(union)}→{total // len(union)}")
            for row, column in union:
                shown[row][column] = total // len(union)
            moved |= dict.fromkeys(union, _moved(total // len(union)))
        en, ko = (
            "Each union shares its people evenly, rounding down: {means}.",
            "연합마다 인구를 똑같이 나누고 소수점은 버려요: {means}",
        )
        yield Frame(shown, _still, phrase(en, ko, means=listed(means)), moved, {DAY: day}, amounts=True)
    yield show(n, low, high, given)


def generate(rng: Random, size: int) -> Rows:
    """A narrow window, low among the differences, keeps people moving for days."""
    n, top = rng.randint(2, min(size + 2, 14)), rng.choice((4, 10, 30, 100, 100))
    low = rng.randint(1, max(1, top // 6))
    high = low + rng.randint(0, top // 2)
    return [(n, low, high), *scattered(rng, n, n, range(top + 1))]


def largest(rng: Random) -> Iterator[Rows]:
    corridor = winding(24, 50, 1, 100) + [[100] * 50] * 26
    corridor[0][0] = 0  # which spreads by one country a day
    yield [(50, 1, 1), *corridor]
    yield [(50, 1, 100), *([(row + column) % 2 * 100 for column in range(50)] for row in range(50))]
    yield [(50, 5, 25), *scattered(rng, 50, 50, range(101))]
