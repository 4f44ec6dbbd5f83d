"""카드 정렬하기 · Merging Card Piles"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heapreplace
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Merging piles of A and B cards takes A + B comparisons. Merge N piles into one, two at a time.\n"
    "**Input** N, then each pile's size.\n"
    "**Output** The fewest comparisons.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 100,000\n"
    "1 ≤ size ≤ 1,000",
    "A장과 B장짜리 카드 묶음을 합치려면 A + B번 비교해요. 묶음 N개를 두 개씩 합쳐서 하나로 만들어요.\n"
    "**입력** N, 이어서 묶음의 크기가 N줄\n"
    "**출력** 비교 횟수의 최솟값\n"
    "**제한**\n"
    "1 ≤ N ≤ 100,000\n"
    "1 ≤ 묶음의 크기 ≤ 1,000",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=1..100000
N lines: 1..1000
"""
SAMPLES = (("3/10/20/40", "100"),)
EDGES = ("1/7", "2/1/1", "4/3/3/3/3", "4/30/40/50/60", "5/100/9/20/3/1000")
KEPT = {"cce22e5d": "1668928000", "5a236152": "817745522"}


def _merges(sizes: Sequence[int]) -> Iterator[tuple[int, int]]:
    piles = sorted(sizes)  # which is a heap
    while len(piles) > 1:
        smallest = heappop(piles)
        yield smallest, heapreplace(piles, smallest + piles[0])


def solve(n: int, sizes: Sequence[int]) -> int:
    return sum(map(sum, _merges(sizes)))


def show(n: int, sizes: Sequence[int]) -> Message:
    if n == 1:
        return phrase(
            "There is only one pile, so nothing is compared.", "묶음이 하나뿐이라서 비교할 필요가 없어요."
        )
    merges = list(_merges(sizes))
    return phrase(
        "Merging the two smallest piles each time takes {terms} = {total} comparisons.",
        "매번 가장 작은 두 묶음을 합치면 {terms} = {total}번 비교해요.",
        terms=listed((f"({first} + {second})" for first, second in merges), " + "),
        total=sum(map(sum, merges)),
    )


def largest(rng: Random) -> Iterator[Rows]:
    yield [100000, *rng.choices(range(1, 1001), k=100000)]
    yield [100000, *[1000] * 100000]
