"""숨바꼭질 3 · Hide and Seek 3"""

from collections.abc import Iterator
from functools import cache
from random import Random

from core.onefile.parts import Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Get from N to K on a number line. From X, walking to X − 1 or X + 1 takes a second, and jumping to 2X"
    " takes no time.\n"
    "**Input** `N K`\n"
    "**Output** The fewest seconds.\n"
    "**Limits** 0 ≤ N, K ≤ 100,000",
    "수직선의 N에서 K까지 가요. X에서 X − 1이나 X + 1로 걸으면 1초, 2X로 순간이동하면 0초가 걸려요.\n"
    "**입력** `N K`\n"
    "**출력** 가장 빠른 시간\n"
    "**제한** 0 ≤ N, K ≤ 100,000",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=0..100000 K=0..100000
"""
SMALL_INPUTS = 200  # programs search the whole line, whatever N and K are
SAMPLES = (("5 17", "2"),)
EDGES = ("0 0", "0 1", "1 0", "1 2", "0 2", "4 6", "2 7", "7 7", "1 17", "100000 100000", "50001 100000")
KEPT = {"98e57824": "1", "71d2653b": "6", "a043e897": "100000"}


def _fastest(n: int, k: int) -> tuple[int, str]:
    """The seconds and the way, found backwards from K.

    Two steps after a teleport are one step before it, so only the first walk can be longer than a step.
    """

    @cache
    def reach(place: int) -> tuple[int, str]:
        ways = [(abs(place - n), f"{n} → {place}" if place != n else str(n))]
        if place > max(n, 1):
            for landing in (place - 1, place + 1) if place % 2 else (place,):
                seconds, way = reach(landing // 2)
                step = f" → {place}" if landing != place else ""
                ways.append((seconds + place % 2, f"{way} ⚡ {landing}{step}"))
        return min(ways, key=lambda way: way[0])

    return reach(k)


def solve(n: int, k: int) -> int:
    return _fastest(n, k)[0]


def show(n: int, k: int) -> Message:
    seconds, way = _fastest(n, k)
    if n == k:
        en, ko = "Both are at {k} from the start.", "처음부터 둘 다 {k}에 있어요."
    elif "⚡" not in way:
        en = "Teleporting saves nothing. Walking from {n} to {k} takes {seconds:second|seconds}."
        ko = "순간이동을 해도 빨라지지 않아요. {n}에서 {k}까지 걸으면 {seconds:,}초가 걸려요."
    elif seconds:
        en = "Go {way}. Teleports (⚡) are free, and walking (→) takes {seconds:second|seconds}."
        ko = "{way} 순서로 가요. 순간이동(⚡)은 0초이고, 걷는(→) 데 {seconds:,}초가 걸려요."
    else:
        en, ko = "Teleports (⚡) alone get there: {way}.", "{way} 순서로 순간이동(⚡)만 하면 돼요."
    return phrase(en, ko, n=n, k=k, seconds=seconds, way=way)


def generate(rng: Random, size: int) -> Rows:
    """Mostly K is well ahead, since otherwise there is nothing to do but walk."""
    k = rng.randint(0, min(100_000, 2 ** (size + 4)))
    return [(rng.randint(0, min(100_000, rng.choice((k // 8, k // 3, k, k + 5)))), k)]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(100_000, 0)]
    yield [(0, 100_000)]
    yield [(3125, 99_999)]  # by way of 100,000
