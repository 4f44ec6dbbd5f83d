"""랜선 자르기 · Cutting Cables"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Cut K cables into at least N pieces of one whole length. What is left over can't be joined.\n"
    "**Input** `K N`, then each cable's length.\n"
    "**Output** The greatest such length.\n"
    "**Limits**\n"
    "1 ≤ K ≤ 10,000\n"
    "K ≤ N ≤ 1,000,000\n"
    "1 ≤ length ≤ 2³¹ − 1\n"
    "N pieces can always be made.",
    "랜선 K개를 잘라 길이가 같은 랜선을 N개 이상 만들어요. 길이는 정수이고, 남은 조각은 이어 붙일 수"
    " 없어요.\n"
    "**입력** `K N`, 이어서 랜선의 길이가 K줄\n"
    "**출력** 만들 수 있는 길이의 최댓값\n"
    "**제한**\n"
    "1 ≤ K ≤ 10,000\n"
    "K ≤ N ≤ 1,000,000\n"
    "1 ≤ 길이 ≤ 2³¹ − 1\n"
    "N개를 만들 수 없는 입력은 없어요.",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
K=1..10000 N=K..1000000
K lines: 1..2^31-1 where sum >= N
"""
SAMPLES = (("4 11/802/743/457/539", "200"),)
EDGES = (
    "1 1/1",
    "1 1/7",
    "2 2/1/10",
    "2 3/4/4",
    "2 5/2/3",
    "1 1/2147483647",
    "2 2/2147483647/2147483646",
    "2 3/2147483647/2147483647",
)
KEPT = {"73ae9273": "2147483647", "e5b33e80": "10585815", "c16945be": "719202620"}

LONGEST = 2**31 - 1


def _pieces(cables: Sequence[int], length: int) -> list[int]:
    return [cable // length for cable in cables]


def solve(k: int, n: int, cables: Sequence[int]) -> int:
    """The lengths that give enough start at 1, so their count is the longest of them."""
    lengths = range(1, max(cables) + 1)
    return bisect_left(lengths, True, key=lambda length: sum(_pieces(cables, length)) < n)


def show(k: int, n: int, cables: Sequence[int]) -> Message:
    length = solve(k, n, cables)
    pieces = _pieces(cables, length)
    return phrase(
        "A length of {length:,} cm gives {terms}{total:piece|pieces}. "
        "One of {longer:,} cm gives {fewer:,}, short of the {n:,} needed.",
        "{length:,}cm로 자르면 랜선이 {terms}{total:,}개 나와요. "
        "{longer:,}cm로 자르면 {fewer:,}개라서 필요한 {n:,}개보다 적어요.",
        length=length,
        terms=listed((f"{count:,}" for count in pieces), " + ") + " = " if k > 1 else "",
        total=sum(pieces),
        longer=length + 1,
        fewer=sum(_pieces(cables, length + 1)),
        n=n,
    )


def generate(rng: Random, size: int) -> Rows:
    """Mostly few pieces are needed, or the answer would nearly always be 1."""
    k = rng.randint(1, size)
    longest = rng.choice((3, 10, 30, 100)) * size
    cables = [rng.randint(1, longest) for _ in range(k)]
    most = rng.choice((k, 2 * k, 3 * k, 10 * k, sum(cables)))
    return [(k, rng.randint(k, min(most, sum(cables)))), *cables]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(10000, 10000), *(rng.randint(1, LONGEST) for _ in range(10000))]
    yield [(10000, 1000000), *(rng.randint(1, LONGEST) for _ in range(10000))]
    yield [(10000, 10000), *[LONGEST] * 10000]
