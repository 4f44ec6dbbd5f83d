"""치킨 배달 · Chicken Delivery"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from core.boards.frames import Frame, Look
from core.boards.grid import Cell
from core.onefile.parts import Grid, Rows, cells_of, listed
from core.text.language import phrase

__all__: list[str] = []

STATEMENT = (
    "A city has empty cells (0), houses (1) and chicken shops (2). Keep at most M shops. A house's distance"
    " is the rows plus the columns to its nearest shop.\n"
    "**Input** `N M`, then N rows.\n"
    "**Output** The least sum of the houses' distances.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 50\n"
    "1 ≤ M ≤ 13\n"
    "1 ≤ houses ≤ 2N\n"
    "M ≤ chicken shops ≤ 13\n"
    "The city is N × N.",
    "도시에 빈칸(0), 집(1), 치킨집(2)이 있어요. 치킨집을 M개까지만 남겨요. 집의 치킨 거리는 가장 가까운"
    " 치킨집까지의 행 차이와 열 차이의 합이에요.\n"
    "**입력** `N M`, 이어서 도시가 N줄\n"
    "**출력** 치킨 거리 합의 최솟값\n"
    "**제한**\n"
    "2 ≤ N ≤ 50\n"
    "1 ≤ M ≤ 13\n"
    "1 ≤ 집의 수 ≤ 2N\n"
    "M ≤ 치킨집의 수 ≤ 13\n"
    "도시는 N × N이에요.",
)
SECONDS, MEGABYTES = 1, 512
INPUT = """
N=2..50 M=1..13
N lines: N x 0..2 where count 1 = 1..2N, count 2 = M..13
"""
SAMPLES = (
    ("5 3/0 0 1 0 0/0 0 2 0 1/0 1 2 0 0/0 0 1 0 0/0 0 0 0 2", "5"),
    ("5 2/0 2 0 1 0/1 0 1 0 0/0 0 0 0 0/2 0 0 1 1/2 2 0 1 2", "10"),
    ("5 1/1 2 0 0 0/1 2 0 0 0/1 2 0 0 0/1 2 0 0 0/1 2 0 0 0", "11"),
    ("5 1/1 2 0 2 1/1 2 0 2 1/1 2 0 2 1/1 2 0 2 1/1 2 0 2 1", "32"),
)
EDGES = (
    "2 1/1 0/0 2",
    "2 3/2 2/2 1",
    "5 2/1 0 0 0 0/2 0 0 0 0/0 0 2 1 0/0 0 0 0 2/0 0 0 0 1",  # the best shop alone isn't one of the best two
)
KEPT = {"8122889c": "8900", "247d31c7": "1026", "f902a64a": "1025"}

HOUSE, SHOP = 1, 2
LOOKS = (Look("⬜", "empty", "빈칸"), Look("🏠", "house", "집"), Look("❌", "closed shop", "폐업한 치킨집"))
STAYS = Look("🍗", "open shop", "남긴 치킨집")


def _best(m: int, city: Grid[int]) -> tuple[Sequence[Cell], list[int]]:
    """The shops to keep, and each house's distance. One more shop never hurts, so exactly M stay."""
    houses = cells_of(city, HOUSE)
    away = {(r, c): [abs(r - y) + abs(c - x) for y, x in houses] for r, c in cells_of(city, SHOP)}

    def distances(shops: Sequence[Cell]) -> list[int]:
        return list(map(min, zip(*(away[shop] for shop in shops), strict=True)))

    kept = min(combinations(away, m), key=lambda shops: sum(distances(shops)))
    return kept, distances(kept)


def solve(n: int, m: int, city: Grid[int]) -> int:
    return sum(_best(m, city)[1])


def show(n: int, m: int, city: Grid[int]) -> Frame:
    kept, distances = _best(m, city)
    total = sum(distances)
    told = phrase(
        "It is best to keep {m:shop|shops}, at {shops}. The city's chicken distance is {sum}.",
        "{shops} 칸의 치킨집을 남기면 도시의 치킨 거리가 {sum:으로/로} 가장 작아요.",
        m=m,
        shops=listed((r + 1, c + 1) for r, c in kept),
        sum=f"{listed(distances, ' + ')} = {total}" if len(distances) > 1 else total,
    )
    return Frame(city, LOOKS.__getitem__, told, dict.fromkeys(kept, STAYS))


def _city(n: int, m: int, houses: Sequence[int], shops: Sequence[int]) -> Rows:
    """The places count in reading order."""
    kinds = dict.fromkeys(houses, HOUSE) | dict.fromkeys(shops, SHOP)
    return [(n, m), *([kinds.get(r * n + c, 0) for c in range(n)] for r in range(n))]


def generate(rng: Random, size: int) -> Rows:
    """Mostly about half the shops close, which is when the choice is hardest."""
    n = rng.randint(3, size + 3)
    shops = rng.randint(2, min(13, n + 1, n * n - 2 * n))
    places = rng.sample(range(n * n), shops + rng.randint(2, 2 * n))
    return _city(n, round(rng.triangular(1, shops, shops / 3 + 1)), places[shops:], places[:shops])


def largest(rng: Random) -> Iterator[Rows]:
    for m in (7, 13):
        places = rng.sample(range(2500), 113)
        yield _city(50, m, places[13:], places[:13])
    yield _city(50, 1, [r * 50 + c for r in range(10) for c in range(10)], [2499])  # a very large answer
