"""나무 자르기 · Cutting Trees"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "A saw at a whole height H cuts off what each of N trees has above H. You need at least M of wood.\n"
    "**Input** `N M`, then the trees' heights.\n"
    "**Output** The greatest such H.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 1,000,000\n"
    "1 ≤ M ≤ 2,000,000,000\n"
    "0 ≤ height ≤ 1,000,000,000\n"
    "The heights add up to M or more.",
    "절단기를 정수 높이 H에 맞추면 나무 N그루에서 H보다 높은 부분이 잘려요. 잘린 나무가 M 이상 필요해요.\n"
    "**입력** `N M`, 다음 줄에 나무의 높이\n"
    "**출력** H의 최댓값\n"
    "**제한**\n"
    "1 ≤ N ≤ 1,000,000\n"
    "1 ≤ M ≤ 2,000,000,000\n"
    "0 ≤ 높이 ≤ 1,000,000,000\n"
    "높이의 합은 M 이상이에요.",
)
SECONDS, MEGABYTES = 1, 256
INPUT = """
N=1..1000000 M=1..2000000000
N x 0..1000000000 where sum >= M
"""
SAMPLES = (("4 7/20 15 10 17", "15"), ("5 20/4 42 40 26 46", "36"))
EDGES = (
    "1 1/1",
    "1 1/9",
    "2 3/2 2",
    "2 1/5 5",
    "3 4/0 4 0",
    "2 10/3 9",
    "1 1/1000000000",
    "2 2000000000/1000000000 1000000000",
    "6 1/" + " ".join(["1000000000"] * 6),
    "9 2000000000/" + " ".join(["1000000000"] * 9),
)
KEPT = {"4e95531b": "999980000", "430ef435": "997983223"}

TALLEST, MOST_NEEDED = 10**9, 2 * 10**9


def solve(n: int, m: int, trees: Sequence[int]) -> int:
    """For each count of the tallest trees, the height at which those alone give enough."""
    totals = accumulate(sorted(trees, reverse=True))
    return max((total - m) // count for count, total in enumerate(totals, 1))


def show(n: int, m: int, trees: Sequence[int]) -> Message:
    height = solve(n, m, trees)
    cuts = [tree - height for tree in trees if tree > height]
    return phrase(
        "Cutting at height {height:,} gives {terms}{total:,} m of wood. "
        "At {higher:,} it gives {less:,} m, short of the {m:,} m needed.",
        "절단기 높이가 {height:,}일 때 나무를 {terms}{total:,}미터 가져가요. "
        "{higher:으로/로} 올리면 {less:,}미터라서 필요한 {m:,}미터보다 적어요.",
        height=height,
        terms=listed((f"{cut:,}" for cut in cuts), " + ") + " = " if len(cuts) > 1 else "",
        total=sum(cuts),
        higher=height + 1,
        less=sum(cuts) - len(cuts),
        m=m,
    )


def generate(rng: Random, size: int) -> Rows:
    """Some height gives just what is needed, or one more or less."""
    tallest = rng.choice((2, 10, 50)) * size
    trees = [rng.randint(0, tallest) for _ in range(rng.randint(1, size + 1))]
    trees[0] += not any(trees)
    height = rng.randrange(max(trees))
    m = sum(max(0, tree - height) for tree in trees) + rng.randint(-1, 1)
    return [(len(trees), min(max(1, m), sum(trees))), trees]


def largest(rng: Random) -> Iterator[Rows]:
    yield [(1000000, MOST_NEEDED), rng.choices(range(TALLEST + 1), k=1000000)]
    yield [(100000, MOST_NEEDED), [TALLEST] * 100000]
