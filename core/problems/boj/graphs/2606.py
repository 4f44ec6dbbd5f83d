"""바이러스 · Virus"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Computer 1 has a virus, which spreads along every link, both ways.\n"
    "**Input** The number of computers N, the number of links M, then the two ends of each link.\n"
    "**Output** How many other computers catch it.\n"
    "**Limits** 1 ≤ N ≤ 100\n"
    "Computers are numbered from 1.",
    "1번 컴퓨터가 걸린 바이러스가 연결을 따라 양방향으로 퍼져요.\n"
    "**입력** 컴퓨터의 수 N, 다음 줄에 연결의 수 M, 이어서 연결된 두 컴퓨터가 M줄\n"
    "**출력** 1번을 빼고 바이러스에 걸리는 컴퓨터의 수\n"
    "**제한** 1 ≤ N ≤ 100\n"
    "컴퓨터 번호는 1부터예요.",
)
SECONDS, MEGABYTES = 1, 128
INPUT = """
N=1..100
M=0..10000
M lines: 1..N 1..N
"""
# The statement says nothing of loops, or of a pair that comes twice.
TESTED = """
N=1..100
M=0..N*(N-1)/2
M lines: 1..N 1..N where simple
"""
SAMPLES = (("7/6/1 2/2 3/1 5/5 2/5 6/4 7", "4"),)
EDGES = ("1/0", "2/0", "2/1/2 1", "3/1/2 3", "4/3/3 4/2 3/1 2", "4/3/1 4/2 3/3 4", "100/1/100 1")
KEPT = {"61843435": "99", "4742f516": "99"}


def _infected(n: int, links: Sequence[tuple[int, int]]) -> list[int]:
    """The nearest to computer 1 first, without itself."""
    linked: list[list[int]] = [[] for _ in range(n + 1)]
    for one, other in links:
        linked[one].append(other)
        linked[other].append(one)
    order, seen = [1], {1}
    for computer in order:
        fresh = sorted(set(linked[computer]) - seen)
        seen.update(fresh)
        order += fresh
    return order[1:]


def solve(n: int, m: int, links: Sequence[tuple[int, int]]) -> int:
    return len(_infected(n, links))


def show(n: int, m: int, links: Sequence[tuple[int, int]]) -> Message:
    infected = _infected(n, links)
    if len(infected) > 1:
        en = "From computer 1 the virus reaches {count} others. Nearest first, they are {infected}."
        ko = "1번에서 가까운 순서로 {infected}번 컴퓨터가 감염돼요. 1번을 빼고 {count}대예요."
    elif infected:
        en = "From computer 1 the virus reaches only computer {infected}."
        ko = "1번을 통해 감염되는 컴퓨터는 {infected}번뿐이에요."
    else:
        en = "Computer 1 is linked to no other, so the virus doesn't spread."
        ko = "1번과 연결된 컴퓨터가 없어서 바이러스가 퍼지지 않아요."
    return phrase(en, ko, infected=listed(infected), count=len(infected))


def _network(rng: Random, n: int, links: Sequence[Sequence[int]]) -> Rows:
    """In any order, and either way round."""
    return [n, len(links), *(rng.sample(link, 2) for link in rng.sample(links, len(links)))]


def generate(rng: Random, size: int) -> Rows:
    """About one link for each computer, so that the virus goes far but not everywhere."""
    n = rng.randint(3, 2 * size + 2)
    return _network(rng, n, rng.sample(list(combinations(range(1, n + 1), 2)), rng.randint(n // 2, n)))


def largest(rng: Random) -> Iterator[Rows]:
    yield _network(rng, 100, list(combinations(range(1, 101), 2)))
    yield _network(rng, 100, list(pairwise([1, *rng.sample(range(2, 101), 99)])))
