"""평범한 배낭 · Ordinary Knapsack"""

from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Each of N items has a weight and a value. Pack items that weigh at most K in all, each once at most.\n"
    "**Input** `N K`, then a line for each item: its weight and its value.\n"
    "**Output** The greatest total value.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 100\n"
    "1 ≤ K ≤ 100,000\n"
    "1 ≤ weight ≤ 100,000\n"
    "0 ≤ value ≤ 1,000",
    "물건 N개에 무게와 가치가 있어요. 무게의 합이 K를 넘지 않게 골라요. 한 물건은 한 번만 넣어요.\n"
    "**입력** `N K`, 이어서 물건마다 한 줄에 무게와 가치\n"
    "**출력** 가치 합의 최댓값\n"
    "**제한**\n"
    "1 ≤ N ≤ 100\n"
    "1 ≤ K ≤ 100,000\n"
    "1 ≤ 무게 ≤ 100,000\n"
    "0 ≤ 가치 ≤ 1,000",
)
SECONDS, MEGABYTES = 2, 512
INPUT = """
N=1..100 K=1..100000
N lines: 1..100000 0..1000
"""
SAMPLES = (("4 7/6 13/4 8/3 6/5 12", "14"),)
EDGES = (
    "1 1/2 5",
    "1 1/100000 5",
    "1 3/3 5",
    "1 4/2 5",
    "1 1/1 0",
    "2 4/2 3/2 3",
    "3 4/3 5/2 3/2 3",
    "2 100000/100000 1000/1 1",
)
KEPT = {"94f1ad48": "100000", "a480a9d5": "37865"}

Items = Sequence[tuple[int, int]]


def _pack(k: int, items: Items) -> tuple[int, list[int]]:
    """The best value, and its items. Only loads worth more than every lighter one are kept: most are not."""
    loads = [(0, 0, 0)]  # the weight, minus the value so that the best sorts first, and a bit for each item
    for index, (weight, value) in enumerate(items):
        room, bit = k - weight, 1 << index
        loads += [(w + weight, v - value, bits | bit) for w, v, bits in loads if w <= room]
        candidates, loads, best = sorted(loads), [], 1
        for load in candidates:
            if load[1] < best:
                best = load[1]
                loads.append(load)
    _, best, bits = loads[-1]
    return -best, [index for index in range(len(items)) if bits >> index & 1]


def solve(n: int, k: int, items: Items) -> int:
    return _pack(k, items)[0]


def show(n: int, k: int, items: Items) -> Message:
    total, packed = _pack(k, items)
    if min(items)[0] > k:
        en, ko = "Every item weighs more than {k}.", "모든 물건이 버틸 수 있는 무게 {k}보다 무거워요."
    elif not packed:
        en, ko = "Every item that fits is worth 0.", "넣을 수 있는 물건은 가치가 모두 0이에요."
    elif len(packed) == 1:
        en = "Pack only item {packed}. It weighs {weight} of the {k} allowed, and is worth {total}."
        ko = "{packed}번 물건만 넣어요. 무게는 {weight}(한도 {k})이고, 가치는 {total:이에요/예요}."
    else:
        en = "Pack items {packed}. They weigh {weight} of the {k} allowed, and are worth {values} = {total}."
        ko = (
            "{packed}번 물건을 넣어요. "
            "무게의 합은 {weight}(한도 {k})이고, 가치는 {values} = {total:이에요/예요}."
        )
    return phrase(
        en,
        ko,
        packed=listed(index + 1 for index in packed),
        weight=sum(items[index][0] for index in packed),
        values=listed((items[index][1] for index in packed), " + "),
        total=total,
        k=k,
    )


def generate(rng: Random, size: int) -> Rows:
    """Some of the items fit, but seldom all."""
    heaviest, dearest = rng.randint(2, 3 * size + 2), rng.choice((9, 9, 30, 1000))
    items = [(rng.randint(1, heaviest), rng.randint(0, dearest)) for _ in range(rng.randint(1, size + 1))]
    weights = [weight for weight, _ in items]
    return [(len(items), rng.randint(min(weights), sum(weights))), *items]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(100, 100_000), *((rng.randint(1, 6000), rng.randint(0, 1000)) for _ in range(100))]
    yield [(100, 100_000), *[(1000, 1000)] * 100]
