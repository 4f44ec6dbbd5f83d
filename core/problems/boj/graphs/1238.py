"""파티 · Party"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "A student from each of N villages walks to village X and back, by the quickest ways. The roads are"
    " one-way.\n"
    "**Input** `N M X`, then each of M roads: from, to and time.\n"
    "**Output** The longest round trip of any student.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ M ≤ 10,000\n"
    "1 ≤ X ≤ N\n"
    "1 ≤ time ≤ 100\n"
    "No road ends where it starts, and at most one leads from one village to another. Everyone can get to"
    " X and back.",
    "N개 마을의 학생이 저마다 가장 빠른 길로 X번 마을에 갔다가 돌아와요. 도로는 단방향이에요.\n"
    "**입력** `N M X`, 이어서 도로의 시작점, 끝점, 걸리는 시간이 M줄\n"
    "**출력** 가장 오래 걸리는 학생의 왕복 시간\n"
    "**제한**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ M ≤ 10,000\n"
    "1 ≤ X ≤ N\n"
    "1 ≤ 시간 ≤ 100\n"
    "시작점과 끝점이 같은 도로는 없고, 한 마을에서 다른 마을로 가는 도로는 많아야 하나예요. 모든 학생이"
    " X에 갔다가 돌아올 수 있어요.",
)
SECONDS, MEGABYTES = 1, 128
# No road is a loop and everyone gets home, so there are two villages at least, and as many roads.
INPUT = """
N=2..1000 M=N..min(10000,N*(N-1)) X=1..N
M lines: 1..N 1..N 1..100 where simple, strongly connected
"""
SAMPLES = (("4 8 2/1 2 4/1 3 2/1 4 7/2 1 1/2 3 5/3 1 2/3 4 4/4 2 3", "10"),)
EDGES = (
    "2 2 2/1 2 1/2 1 100",
    "3 4 1/1 2 9/2 1 1/1 3 1/3 1 8",
    "3 4 1/1 3 9/1 2 1/2 3 1/3 1 1",
    "3 4 3/3 1 1/1 3 1/3 2 5/2 3 5",
)
KEPT = {"62383d4e": "116", "baef368c": "199800"}

Road = tuple[int, int, int]
Ways = dict[int, tuple[int, int]]  # for each village: its time, and its neighbour on the party's side


def _ways(n: int, party: int, roads: Sequence[Road]) -> Ways:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for start, end, time in roads:
        leaving[start].append((end, time))
    ways: Ways = {}
    heap = [(0, party, party)]
    while heap:
        spent, village, before = heappop(heap)
        if village not in ways:
            ways[village] = spent, before
            for end, time in leaving[village]:
                heappush(heap, (spent + time, end, village))
    return ways


def _slowest(n: int, party: int, roads: Sequence[Road]) -> tuple[int, Ways, Ways]:
    """With the roads turned round, one search from the party finds everyone's way there."""
    there = _ways(n, party, [(end, start, time) for start, end, time in roads])
    back = _ways(n, party, roads)
    return max(range(1, n + 1), key=lambda each: there[each][0] + back[each][0]), there, back


def _route(village: int, ways: Ways) -> list[int]:
    route = [village]
    while ways[route[-1]][0]:
        route.append(ways[route[-1]][1])
    return route


def solve(n: int, m: int, party: int, roads: Sequence[Road]) -> int:
    student, there, back = _slowest(n, party, roads)
    return there[student][0] + back[student][0]


def show(n: int, m: int, party: int, roads: Sequence[Road]) -> Message:
    student, there, back = _slowest(n, party, roads)
    return phrase(
        "The student of village {student} takes longest: {there} to get there ({way_there}),"
        " and {back} to get home ({way_back}).",
        "{student}번 마을의 학생이 가장 오래 걸려요."
        " 가는 길({way_there})에 {there}, 오는 길({way_back})에 {back:이/가} 걸려요.",
        student=student,
        there=there[student][0],
        back=back[student][0],
        way_there=listed(_route(student, there), " → "),
        way_back=listed(reversed(_route(student, back)), " → "),
    )


def largest(rng: Random) -> Iterator[Rows]:
    """Neither has the most of both villages and roads, since BOJ accepts a search from every village."""
    # One two-way street has the longest trip, which passes an "infinity" that is too small.
    street = [road for at in range(1, 1000) for road in ((at, at + 1, 100), (at + 1, at, 100))]
    yield [(1000, len(street), 1000), *street]
    ring = rng.sample(range(1, 501), 500)
    pairs = {(ring[at - 1], ring[at]) for at in range(500)}
    while len(pairs) < 10000:
        start, end = rng.sample(ring, 2)
        pairs.add((start, end))
    yield [(500, 10000, 1), *((*pair, rng.randint(1, 100)) for pair in rng.sample(sorted(pairs), 10000))]
