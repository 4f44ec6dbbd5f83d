"""공유기 설치 · Placing Routers"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Put routers in C of N houses on a line, so that the closest two are as far apart as can be.\n"
    "**Input** `N C`, then each house's position.\n"
    "**Output** That distance.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 200,000\n"
    "2 ≤ C ≤ N\n"
    "0 ≤ position ≤ 1,000,000,000\n"
    "The positions all differ, and come in any order.",
    "수직선 위의 집 N채 중 C채에 공유기를 놓아요. 가장 가까운 두 공유기가 되도록 멀어야 해요.\n"
    "**입력** `N C`, 이어서 집의 좌표가 N줄\n"
    "**출력** 가장 가까운 두 공유기 사이 거리의 최댓값\n"
    "**제한**\n"
    "2 ≤ N ≤ 200,000\n"
    "2 ≤ C ≤ N\n"
    "0 ≤ 좌표 ≤ 1,000,000,000\n"
    "좌표는 모두 다르고, 정렬돼 있지 않을 수 있어요.",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=2..200000 C=2..N
N lines: 0..1000000000 where distinct
"""
SAMPLES = (("5 3/1/2/8/4/9", "3"),)
EDGES = (
    "2 2/0/1",
    "2 2/9/2",
    "3 3/1/7/8",
    "3 3/100/101/103",
    "4 3/0/3/6/9",
    "2 2/0/1000000000",
    "3 3/1000000000/999999999/0",
)
KEPT = {"b611c63b": "3", "7d1a4d89": "20403013"}

FARTHEST = 10**9


def _placed(houses: Sequence[int], gap: int) -> list[int]:
    """As many routers as fit so far apart. The houses are in order."""
    routers, allowed = [], 0
    for house in houses:
        if house >= allowed:
            routers.append(house)
            allowed = house + gap
    return routers


def _widest(houses: Sequence[int], c: int) -> int:
    """The gaps that work start at 1, so their count is the widest of them."""
    gaps = range(1, (houses[-1] - houses[0]) // (c - 1) + 1)
    return bisect_left(gaps, True, key=lambda gap: len(_placed(houses, gap)) < c)


def solve(n: int, c: int, given: Sequence[int]) -> int:
    return _widest(sorted(given), c)


def show(n: int, c: int, given: Sequence[int]) -> Message:
    houses = sorted(given)
    gap = _widest(houses, c)
    return phrase(
        "With routers at {places}, the closest two are {gap} apart. "
        "At {wider} or more apart, only {fewer:router fits|routers fit}.",
        "좌표가 {places}인 집에 설치하면 가장 인접한 두 공유기 사이의 거리가 {gap:이에요/예요}. "
        "거리를 {wider:,} 이상으로 벌리면 {fewer:,}개밖에 설치할 수 없어요.",
        places=listed(_placed(houses, gap)[:c]),
        gap=gap,
        wider=gap + 1,
        fewer=len(_placed(houses, gap + 1)),
    )


def generate(rng: Random, size: int) -> Rows:
    """Often there are few routers, or the answer would just be the closest two houses."""
    n = rng.randint(2, size + 2)
    c = rng.randint(2, rng.choice((n, n // 2 + 1)))
    first = rng.choice((0, 0, 100))
    return [(n, c), *rng.sample(range(first, first + n * rng.choice((2, 5, 20))), n)]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(200000, 50), *rng.sample(range(FARTHEST + 1), 200000)]
    yield [(200000, 200000), *rng.sample(range(0, 600000, 3), 200000)]
