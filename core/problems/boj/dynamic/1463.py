"""1로 만들기 · Make It One"""

from collections import deque
from collections.abc import Iterator
from random import Random

from core.onefile.parts import Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "A step divides a number by 3 or by 2, if it divides evenly, or subtracts 1. Turn N into 1.\n"
    "**Input** N\n"
    "**Output** The fewest steps.\n"
    "**Limits** 1 ≤ N ≤ 1,000,000",
    "3으로 나누어떨어지면 3으로 나누기, 2로 나누어떨어지면 2로 나누기, 1 빼기 중 하나를 골라 가며 N을 1로"
    " 만들어요.\n"
    "**입력** N\n"
    "**출력** 연산 횟수의 최솟값\n"
    "**제한** 1 ≤ N ≤ 1,000,000",
)
SECONDS, MEGABYTES = 0.15, 128
SECONDS_FOR = {"python": 1.5}
INPUT = "N=1..1000000"
SMALL_INPUTS = 300  # programs may fill a table of a million, whatever N is
SAMPLES = (("2", "1"), ("10", "3"))
# At 642 it is better to halve than to take a third, and at 28 to subtract than to halve.
EDGES = ("1", "3", "6", "16", "28", "321", "642")
KEPT = {"671bbefd": "19", "caae542f": "19"}


def _way_down(n: int) -> list[int]:
    """A breadth-first search from n meets 1 after few of the numbers between them."""
    came_from, queue = {n: n}, deque([n])
    while 1 not in came_from:
        number = queue.popleft()
        parts = [number // divisor for divisor in (3, 2) if number % divisor == 0]
        for lower in (*parts, number - 1):
            if lower not in came_from:
                came_from[lower] = number
                queue.append(lower)
    way = [1]
    while way[-1] != n:
        way.append(came_from[way[-1]])
    return way[::-1]


def solve(n: int) -> int:
    return len(_way_down(n)) - 1


def show(n: int) -> Message:
    if n == 1:
        return phrase("It is already 1, so it needs no operation.", "이미 1이라서 연산할 필요가 없어요.")
    way = _way_down(n)
    return phrase(
        "A shortest way is {way}, which takes {count:operation|operations}.",
        "{way} 순서로 연산을 {count}번 하면 돼요.",
        way=" → ".join(map(str, way)),
        count=len(way) - 1,
    )


def generate(rng: Random, size: int) -> Rows:
    """Most programs fill a table up to N, so N stays low."""
    return [rng.randint(1, 25 * size * size)]


def largest(rng: Random) -> Iterator[Rows]:
    yield [1_000_000]
    yield [999_999]
