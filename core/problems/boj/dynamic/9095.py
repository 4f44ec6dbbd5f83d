"""1, 2, 3 더하기 · Adding 1, 2 and 3"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "In how many ways is a number a sum of 1s, 2s and 3s? Another order is another way.\n"
    "**Input** The number of cases T, then a number for each.\n"
    "**Output** A line for each, with the count.\n"
    "**Limits** 1 ≤ each number ≤ 10",
    "주어진 수를 1, 2, 3의 합으로 나타내는 방법의 수를 구해요. 순서가 다르면 다른 방법이에요.\n"
    "**입력** 테스트 케이스의 수 T, 이어서 한 줄에 수 하나씩\n"
    "**출력** 케이스마다 한 줄에 방법의 수\n"
    "**제한** 1 ≤ 각 수 ≤ 10",
)
SECONDS, MEGABYTES = 1, 512
SECONDS_FOR = {"python": 1, "java": 1}
INPUT = """
T=1..100000
T lines: 1..10
"""
TESTED = INPUT.replace("T=1..100000", "T=1..50")  # the statement doesn't bound T
SAMPLES = (("3/4/7/10", "7/44/274"),)
EDGES = ("1/1", "1/2", "1/3", "2/4/4", "2/10/1", "10/1/2/3/4/5/6/7/8/9/10")


def _by_last_term(n: int) -> tuple[int, int, int]:
    """How many sums end in 1, in 2 and in 3: as many as make n - 1, n - 2 and n - 3."""
    ways = (1, 0, 0)
    for _ in range(n - 1):
        ways = (sum(ways), ways[0], ways[1])
    return ways


def solve(t: int, numbers: Sequence[int]) -> Rows:
    return [sum(_by_last_term(n)) for n in numbers]


def show(t: int, numbers: Sequence[int]) -> Message:
    ways = _by_last_term(numbers[0])
    return phrase(
        "In the first case, count the sums for {n} that end in 1, in 2 and in 3: {ways} = {total}.",
        "첫 번째 테스트 케이스에서 {n:을/를} 만드는 방법 중 1, 2, 3으로 끝나는 것을 각각 세면 "
        "{ways} = {total}가지예요.",
        n=numbers[0],
        ways=" + ".join(map(str, ways)),
        total=sum(ways),
    )


def largest(rng: Random) -> Iterator[Rows]:
    """Few cases, since BOJ accepts programs that list every sum."""
    yield [50, *rng.sample(range(1, 11), 50, counts=[5] * 10)]
