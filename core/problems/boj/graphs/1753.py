"""최단경로 · Shortest Paths"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from core.onefile.parts import Broken, Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Find the shortest distance from vertex K to every vertex of a directed graph.\n"
    "**Input** `V E`, then K, then each of E edges: from, to and weight.\n"
    "**Output** A line for each vertex from 1 to V: its distance, or `INF` if there is no way.\n"
    "**Limits**\n"
    "1 ≤ V ≤ 20,000\n"
    "1 ≤ E ≤ 300,000\n"
    "1 ≤ K ≤ V\n"
    "1 ≤ weight ≤ 10\n"
    "An edge's ends differ, and two vertices may have several edges between them.",
    "방향 그래프의 K번 정점에서 모든 정점까지의 최단 거리를 구해요.\n"
    "**입력** `V E`, 다음 줄에 K, 이어서 간선의 시작점, 끝점, 가중치가 E줄\n"
    "**출력** 1번부터 V번까지 한 줄에 하나씩 최단 거리. 갈 수 없으면 `INF`\n"
    "**제한**\n"
    "1 ≤ V ≤ 20,000\n"
    "1 ≤ E ≤ 300,000\n"
    "1 ≤ K ≤ V\n"
    "1 ≤ 가중치 ≤ 10\n"
    "간선의 양 끝은 서로 다르고, 두 정점 사이에 간선이 여러 개일 수 있어요.",
)
SECONDS, MEGABYTES = 1, 256
# There is an edge, and it is no loop, so there are two vertices at least.
INPUT = """
V=2..20000 E=1..300000
K=1..V
E lines: 1..V 1..V 1..10 where directed
"""
SAMPLES = (("5 6/1/5 1 1/1 2 2/1 3 3/2 3 4/2 4 5/3 4 6", "0/2/3/7/INF"),)
EDGES = (
    "2 1/2/1 2 1",
    "2 3/1/1 2 5/1 2 1/1 2 9",
    "2 2/2/2 1 3/1 2 4",
    "4 4/1/1 2 9/1 3 1/3 2 1/2 4 1",
)

Edge = tuple[int, int, int]


def guarantee(v: int, e: int, start: int, edges: Sequence[Edge]) -> Broken | None:
    """As a comparison in INPUT, this would make a large input four times as slow to read."""
    for line, (a, b, _) in enumerate(edges, 3):
        if a == b:
            return Broken(
                line, phrase("an edge's two ends must differ.", "간선의 두 정점은 서로 달라야 해요.")
            )
    return None


def _search(v: int, start: int, edges: Sequence[Edge]) -> tuple[dict[int, int], dict[int, int]]:
    """For each vertex that is reached: its distance, and the vertex before it."""
    leaving: list[list[Edge]] = [[] for _ in range(v + 1)]
    for edge in edges:
        leaving[edge[0]].append(edge)
    distances, before = {start: 0}, {}
    heap = [(0, start)]
    while heap:
        distance, vertex = heappop(heap)
        if distance == distances[vertex]:
            for _, end, weight in leaving[vertex]:
                if end not in distances or distance + weight < distances[end]:
                    distances[end] = distance + weight
                    before[end] = vertex
                    heappush(heap, (distance + weight, end))
    return distances, before


def solve(v: int, e: int, start: int, edges: Sequence[Edge]) -> Rows:
    distances, _ = _search(v, start, edges)
    return [distances.get(vertex, "INF") for vertex in range(1, v + 1)]


def show(v: int, e: int, start: int, edges: Sequence[Edge]) -> Message:
    distances, before = _search(v, start, edges)
    if not before:
        return phrase(
            "No edge leaves vertex {start}, so every other vertex is INF.",
            "{start}번 정점에서 나가는 간선이 없어서 다른 정점은 모두 INF예요.",
            start=start,
        )
    path = [max(distances, key=distances.__getitem__)]
    while path[-1] != start:
        path.append(before[path[-1]])
    path.reverse()
    weights = [distances[b] - distances[a] for a, b in pairwise(path)]
    en = "The farthest vertex that is reached is {end}, by {path}: {weights}{total}."
    ko = "갈 수 있는 정점 중 가장 먼 곳은 {end}번이에요."
    ko += " 최단 경로({path})의 길이는 {weights}{total:이에요/예요}."
    if apart := [vertex for vertex in range(1, v + 1) if vertex not in distances]:
        en += " No path leads to {apart}, hence INF."
        ko += " {apart}번 정점은 가는 경로가 없어서 INF예요."
    return phrase(
        en,
        ko,
        end=path[-1],
        path=listed(path, " → "),
        weights=f"{listed(weights, ' + ')} = " if len(weights) > 1 else "",
        total=sum(weights),
        apart=listed(apart),
    )


def generate(rng: Random, size: int) -> Rows:
    """Light edges among heavy ones, so that the first way to a vertex is often not the best."""
    v = rng.randint(3, size + 3)
    edges = [
        (*rng.sample(range(1, v + 1), 2), rng.choice((1, 2, 10, rng.randint(1, 10))))
        for _ in range(rng.randint(v, 3 * v))
    ]
    return [(v, len(edges)), edges[0][0], *rng.sample(edges, len(edges))]


def _tangle(rng: Random, v: int, e: int) -> Rows:
    starts, gaps = rng.choices(range(v), k=e), rng.choices(range(1, v), k=e)
    edges = zip(starts, gaps, rng.choices(range(1, 11), k=e), strict=True)
    return [(v, e), v, *(f"{a + 1} {(a + gap) % v + 1} {weight}" for a, gap, weight in edges)]


def largest(rng: Random) -> Iterator[Rows]:
    yield _tangle(rng, 20000, 300000)
    # The longest path there is, which passes an "infinity" that is too small.
    yield [(20000, 19999), 20000, *((vertex + 1, vertex, 10) for vertex in range(1, 20000))]
    yield _tangle(rng, 300, 1500)
