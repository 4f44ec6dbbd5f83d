"""연결 요소의 개수 · Connected Components"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from random import Random

from core.onefile.parts import MOST_LISTED, Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Count the connected components of an undirected graph with vertices 1 to N.\n"
    "**Input** `N M`, then the two ends of each of M edges.\n"
    "**Output** The number of components.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 1,000\n"
    "0 ≤ M ≤ N(N − 1)/2\n"
    "An edge's ends differ, and no edge is given twice.",
    "정점이 1번부터 N번까지인 방향 없는 그래프에서 연결 요소의 개수를 구해요.\n"
    "**입력** `N M`, 이어서 간선의 양 끝 점이 M줄\n"
    "**출력** 연결 요소의 개수\n"
    "**제한**\n"
    "1 ≤ N ≤ 1,000\n"
    "0 ≤ M ≤ N(N − 1)/2\n"
    "간선의 양 끝은 서로 다르고, 같은 간선은 한 번만 나와요.",
)
SECONDS, MEGABYTES = 3, 512
INPUT = """
N=1..1000 M=0..N*(N-1)/2
M lines: 1..N 1..N where simple
"""
SAMPLES = (
    ("6 5/1 2/2 5/5 1/3 4/4 6", "2"),
    ("6 8/1 2/2 5/5 1/3 4/4 6/5 4/2 4/2 3", "1"),
)
EDGES = ("1 0", "2 0", "2 1/2 1", "3 1/1 2", "3 2/1 3/2 3", "4 3/1 2/3 4/2 4", "1000 0", "1000 1/1000 1")
KEPT = {"c7ecde34": "318", "d4d7289d": "1", "5356cfc7": "1"}


def _components(n: int, edges: Sequence[tuple[int, int]]) -> list[list[int]]:
    linked: list[list[int]] = [[] for _ in range(n + 1)]
    for one, other in edges:
        linked[one].append(other)
        linked[other].append(one)
    unseen, found = set(range(1, n + 1)), []
    for start in range(1, n + 1):
        if start in unseen:
            unseen.remove(start)
            component = [start]
            for vertex in component:
                fresh = unseen.intersection(linked[vertex])
                unseen -= fresh
                component += fresh
            found.append(sorted(component))
    return found


def solve(n: int, m: int, edges: Sequence[tuple[int, int]]) -> int:
    return len(_components(n, edges))


def show(n: int, m: int, edges: Sequence[tuple[int, int]]) -> Message:
    components = _components(n, edges)
    if not edges:
        en = "There is no edge, so each vertex is a component of its own."
        ko = "간선이 없어서 정점 하나하나가 연결 요소예요."
    elif len(components) == 1:
        en = "The edges join all {n:,} vertices into one component."
        ko = "정점 {n:,}개가 모두 하나의 연결 요소로 이어져 있어요."
    elif n <= 2 * MOST_LISTED:
        en = "The {count} components are {sets}."
        ko = "이어진 정점끼리 묶으면 {sets} 이렇게 {count}개예요."
    else:
        en = "Vertices {firsts} lie in different components, which have {sizes} vertices, {n:,} in all."
        ko = "{firsts}번 정점이 서로 다른 연결 요소에 속해요. 각 요소의 정점은 {sizes}개로, 모두 {n:,}개예요."
    return phrase(
        en,
        ko,
        n=n,
        count=len(components),
        sets=listed(f"[{listed(each)}]" for each in components),
        firsts=listed(each[0] for each in components),
        sizes=listed(map(len, components)),
    )


def generate(rng: Random, size: int) -> Rows:
    """At most one edge for each vertex, or nearly every graph would be connected."""
    n = rng.randint(3, 2 * size + 2)
    edges = rng.sample(list(combinations(range(1, n + 1), 2)), rng.randint(n // 3, n))
    return [(n, len(edges)), *(rng.sample(edge, 2) for edge in edges)]


def largest(rng: Random) -> Iterator[Rows]:
    """The most edges, the longest path, and many components."""
    vertices = range(1, 1001)
    every = list(combinations(vertices, 2))
    rng.shuffle(every)
    path = list(pairwise([1, *rng.sample(vertices[1:], 999)]))
    for edges in (every, rng.sample(path, 999), every[:700]):
        yield [(1000, len(edges)), *edges]
