"""도시 분할 계획 · Dividing the Village"""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Split N houses into two villages of at least one house each, and keep only enough two-way roads to"
    " connect each village within itself.\n"
    "**Input** `N M`, then each of M roads: its two houses and its cost.\n"
    "**Output** The least total cost of the roads that stay.\n"
    "**Limits**\n"
    "2 ≤ N ≤ 100,000\n"
    "1 ≤ M ≤ 1,000,000\n"
    "1 ≤ cost ≤ 1,000\n"
    "Houses are numbered from 1, and at first all are connected.",
    "집 N채를 두 마을로 나눠요. 마을마다 집이 하나 이상 있고 그 안의 집은 서로 이어져 있어야 해요. 필요 없는"
    " 길은 없애고, 길은 양방향이에요.\n"
    "**입력** `N M`, 이어서 길이 잇는 두 집과 유지비가 M줄\n"
    "**출력** 남은 길의 유지비 합의 최솟값\n"
    "**제한**\n"
    "2 ≤ N ≤ 100,000\n"
    "1 ≤ M ≤ 1,000,000\n"
    "1 ≤ 유지비 ≤ 1,000\n"
    "집 번호는 1부터이고, 처음에는 모든 집이 이어져 있어요.",
)
SECONDS, MEGABYTES = 2, 256
INPUT = """
N=2..100000 M=N-1..1000000
M lines: 1..N 1..N 1..1000 where connected
"""
# The statement says nothing of loops, or of two roads between the same houses.
TESTED = """
N=2..100000 M=N-1..min(1000000,N*(N-1)/2)
M lines: 1..N 1..N 1..1000 where simple, connected
"""
SAMPLES = (("7 12/1 2 3/1 3 2/3 2 1/2 5 2/3 4 4/7 3 6/5 1 5/1 6 2/6 4 1/6 5 3/4 5 3/6 7 4", "8"),)
EDGES = (
    "2 1/1 2 1000",
    "3 2/1 2 9/2 3 1",
    "3 3/1 2 1/2 3 2/1 3 9",
    "4 3/1 2 5/2 3 5/3 4 5",
    "5 5/1 2 1/3 4 1/2 4 2/1 3 3/4 5 9",
)
KEPT = {"13506e82": "5857767"}

Road = tuple[int, int, int]


def _cheapest_tree(n: int, roads: Sequence[Road]) -> list[Road]:
    """Its dearest road comes last, and is the one to close."""
    leaders = list(range(n + 1))

    def leader(house: int) -> int:
        while leaders[house] != house:
            leaders[house] = leaders[leaders[house]]
            house = leaders[house]
        return house

    tree = []
    for road in sorted(roads, key=itemgetter(2)):
        a, b = leader(road[0]), leader(road[1])
        if a != b:
            leaders[a] = b
            tree.append(road)
            if len(tree) == n - 1:
                break
    return tree


def solve(n: int, m: int, roads: Sequence[Road]) -> int:
    return sum(cost for _, _, cost in _cheapest_tree(n, roads)[:-1])


def show(n: int, m: int, roads: Sequence[Road]) -> Message:
    if n == 2:
        return phrase(
            "Each of the two houses becomes a village, so no road is needed.",
            "두 집이 각각 마을 하나가 되니까 길이 하나도 필요 없어요.",
        )
    tree = _cheapest_tree(n, roads)
    costs = [cost for _, _, cost in tree]
    return phrase(
        "The cheapest roads that join all houses cost {costs} = {total}."
        " Closing the dearest, between houses {a} and {b}, makes two villages: {total} − {cut} = {left}.",
        "모든 집을 잇는 최소 유지비는 {costs} = {total:이에요/예요}."
        " 그중 가장 비싼 {a}번 집과 {b}번 집 사이의 길을 없애면 마을이 둘로 나뉘고,"
        " {total} − {cut} = {left:이/가} 남아요.",
        costs=listed(costs, " + "),
        total=sum(costs),
        a=tree[-1][0],
        b=tree[-1][1],
        cut=costs[-1],
        left=sum(costs[:-1]),
    )


def largest(rng: Random) -> Iterator[Rows]:
    """Houses stand in a shuffled ring. Ten gaps below half of it give a million roads, and none twice."""
    ring = list(map(str, rng.sample(range(1, 100001), 100000)))
    prices = list(map(str, range(1, 1001)))
    rows = ["100000 1000000"]
    for gap in (*rng.sample(range(2, 50000), 9), 1):
        roads = zip(ring, ring[gap:] + ring[:gap], rng.choices(prices, k=100000), strict=True)
        rows.append("\n".join(map(" ".join, roads)))
    yield rows
