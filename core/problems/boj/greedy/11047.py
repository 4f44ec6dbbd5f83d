"""동전 0 · Fewest Coins"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random

from core.onefile.parts import Broken, Rows
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Pay exactly K with N kinds of coin, any number of each. The first is worth 1, and each is a multiple of"
    " the one before.\n"
    "**Input** `N K`, then the coins' values, rising.\n"
    "**Output** The fewest coins.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 10\n"
    "1 ≤ K ≤ 100,000,000\n"
    "1 ≤ value ≤ 1,000,000",
    "동전 N종류를 얼마든지 써서 K원을 만들어요. 첫 동전은 1원이고, 각 동전은 앞 동전의 배수예요.\n"
    "**입력** `N K`, 이어서 동전의 가치가 오름차순으로 N줄\n"
    "**출력** 동전 개수의 최솟값\n"
    "**제한**\n"
    "1 ≤ N ≤ 10\n"
    "1 ≤ K ≤ 100,000,000\n"
    "1 ≤ 가치 ≤ 1,000,000",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
N=1..10 K=1..100000000
1..1
N-1 lines: 1..1000000 where nondecreasing
"""
# The statement doesn't say whether two coins may be equal.
TESTED = INPUT.replace("1..1000000 where nondecreasing", "2..1000000 where increasing")
SAMPLES = (
    ("10 4200/1/5/10/50/100/500/1000/5000/10000/50000", "6"),
    ("10 4790/1/5/10/50/100/500/1000/5000/10000/50000", "12"),
)
EDGES = ("1 1/1", "1 7/1", "2 5/1/5", "2 6/1/5", "3 2/1/3/9", "3 100/1/2/4", "2 100000000/1/1000000")
KEPT = {"5bff83f1": "5090", "1086889e": "141", "e6f93eb2": "100000000"}


def guarantee(n: int, k: int, one: int, others: Sequence[int]) -> Broken | None:
    for line, (smaller, coin) in enumerate(pairwise(others), 4):
        if coin % smaller:
            en = "{coin} must be a multiple of the coin before it, {smaller}."
            ko = "{coin:은/는} 바로 앞 동전의 가치인 {smaller:,}의 배수여야 해요."
            return Broken(line, phrase(en, ko, coin=coin, smaller=smaller))
    return None


def _paid(k: int, coins: Sequence[int]) -> dict[int, int]:
    """How many of each coin are used. Each divides the next, so a larger one is never worse."""
    counts = {}
    for coin in reversed(coins):
        if coin <= k:
            counts[coin], k = divmod(k, coin)
    return counts


def solve(n: int, k: int, one: int, others: Sequence[int]) -> int:
    return sum(_paid(k, [one, *others]).values())


def show(n: int, k: int, one: int, others: Sequence[int]) -> Message:
    counts = _paid(k, [one, *others])
    return phrase(
        "Taking the largest coins first makes {k:,} = {terms}, with {total:coin|coins}.",
        "가치가 큰 동전부터 쓰면 {k:,} = {terms}이므로 동전 {total:,}개가 필요해요.",
        k=k,
        terms=" + ".join(f"{coin:,} × {count:,}" for coin, count in counts.items()),
        total=sum(counts.values()),
    )


def generate(rng: Random, size: int) -> Rows:
    """Random coins would hardly ever be multiples."""
    coins = [1]
    for _ in range(rng.randint(0, min(size + 1, 9))):
        if (coin := coins[-1] * rng.choice((2, 2, 2, 3, 3, 4, 5, 7, 10))) <= 1000000:
            coins.append(coin)
    near = rng.choice(coins)
    k = near if rng.random() < 0.1 else rng.randint(1, rng.choice((4 * near, 50 * size)))
    return [(len(coins), k), *coins]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(1, 100000000), 1]
    yield [(10, 99999999), 1, 5, 10, 50, 100, 500, 1000, 10000, 100000, 1000000]
    yield [(10, 100000000), *(3**power for power in range(10))]
