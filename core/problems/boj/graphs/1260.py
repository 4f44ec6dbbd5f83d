"""DFS와 BFS · DFS and BFS"""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random

from core.onefile.parts import Rows, listed
from core.text.language import Message, phrase

__all__: list[str] = []

STATEMENT = (
    "Search an undirected graph from vertex V, depth first and then breadth first. Of several neighbours,"
    " visit the lowest first.\n"
    "**Input** `N M V`, then the two ends of each of M edges.\n"
    "**Output** The order of the DFS on one line, and of the BFS on the next.\n"
    "**Limits**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ M ≤ 10,000\n"
    "1 ≤ V ≤ N\n"
    "Vertices are numbered from 1, and two may have several edges between them.",
    "방향 없는 그래프를 V번 정점에서 DFS와 BFS로 탐색해요. 갈 수 있는 정점이 여럿이면 번호가 작은 것부터"
    " 방문해요.\n"
    "**입력** `N M V`, 이어서 간선의 양 끝 점이 M줄\n"
    "**출력** 첫 줄에 DFS, 둘째 줄에 BFS의 방문 순서\n"
    "**제한**\n"
    "1 ≤ N ≤ 1,000\n"
    "1 ≤ M ≤ 10,000\n"
    "1 ≤ V ≤ N\n"
    "정점 번호는 1부터이고, 두 정점 사이에 간선이 여러 개일 수 있어요.",
)
SECONDS, MEGABYTES = 2, 128
INPUT = """
N=1..1000 M=1..10000 V=1..N
M lines: 1..N 1..N
"""
# The statement allows an edge to come twice, but says nothing of loops.
TESTED = """
N=2..1000 M=1..10000 V=1..N
M lines: A=1..N B=1..N where A != B
"""
SAMPLES = (
    ("4 5 1/1 2/1 3/1 4/2 4/3 4", "1 2 4 3/1 2 3 4"),
    ("5 5 3/5 4/5 2/1 2/3 4/3 1", "3 1 2 5 4/3 1 4 2 5"),
    ("1000 1 1000/999 1000", "1000 999/1000 999"),
)
EDGES = (
    "3 1 1/2 3",
    "2 3 2/1 2/2 1/1 2",
    "10 2 1/1 10/1 2",
    "4 4 1/1 2/1 3/1 4/2 4",
    "5 4 1/1 2/1 3/2 5/3 4",
)

Edge = tuple[int, int]
Visits = dict[int, int]  # in the order of visiting, each with the vertex that it was reached from


def _searches(n: int, start: int, edges: Sequence[Edge]) -> tuple[Visits, Visits]:
    joined: list[set[int]] = [set() for _ in range(n + 1)]
    for a, b in edges:
        joined[a].add(b)
        joined[b].add(a)
    deep: Visits = {}
    stack = [(start, start)]
    while stack:
        vertex, before = stack.pop()
        if vertex not in deep:
            deep[vertex] = before
            stack += ((each, vertex) for each in sorted(joined[vertex], reverse=True))
    wide = {start: start}
    queue = deque([start])
    while queue:
        vertex = queue.popleft()
        for each in sorted(joined[vertex]):
            if each not in wide:
                wide[each] = vertex
                queue.append(each)
    return deep, wide


def solve(n: int, m: int, start: int, edges: Sequence[Edge]) -> Rows:
    return _searches(n, start, edges)


def show(n: int, m: int, start: int, edges: Sequence[Edge]) -> Message:
    deep, wide = _searches(n, start, edges)
    if len(deep) == 1:
        return phrase(
            "Vertex {start} has no edge to another, so both searches end where they start.",
            "{start}번 정점에서 다른 정점으로 가는 간선이 없어서 두 탐색 모두 시작하자마자 끝나요.",
            start=start,
        )
    for at, (by_depth, by_width) in enumerate(zip(deep, wide, strict=True)):
        if by_depth != by_width:
            return phrase(
                "Both begin with {shared}. Then DFS goes deeper, from {deep_from} to {by_depth},"
                " while BFS first takes {by_width}, a neighbour that {wide_from} still has.",
                "{shared}까지는 순서가 같아요. 그다음에 DFS는 {deep_from}번에서 {by_depth}번으로 더 깊이"
                " 들어가고, BFS는 {wide_from}번의 남은 이웃인 {by_width}번부터 방문해요.",
                shared=listed(list(deep)[:at], " → "),
                deep_from=deep[by_depth],
                by_depth=by_depth,
                wide_from=wide[by_width],
                by_width=by_width,
            )
    return phrase(
        "Vertex {start} reaches {others:other vertex|other vertices}."
        " Taking the lowest number first, both searches have the same order here.",
        "{start}번 정점에서 갈 수 있는 다른 정점은 {others}개예요."
        " 번호가 작은 것부터 방문하면 두 탐색의 순서가 같아요.",
        start=start,
        others=len(deep) - 1,
    )


def generate(rng: Random, size: int) -> Rows:
    """Few edges for each vertex, or both searches would only count upwards."""
    n = rng.randint(3, size + 4)
    edges = [rng.sample(range(1, n + 1), 2) for _ in range(rng.randint(n - 1, 2 * n))]
    return [(n, len(edges), rng.randint(1, n)), *edges]


def largest(rng: Random) -> Iterator[Rows]:
    """A tenth of the vertices are leaves: BOJ accepts a DFS that keeps Python's limit of 1,000 calls."""
    vertices = rng.sample(range(1, 1001), 1000)
    leaves, inner = vertices[:100], vertices[100:]
    edges = [[leaf, rng.choice(inner)] for leaf in leaves] + [rng.sample(inner, 2) for _ in range(9900)]
    yield [(1000, 10000, 1000), *rng.sample(edges, 10000)]
    # A BFS that marks a vertex only as it leaves the queue doubles its queue at each of these layers.
    layers = [(a, b) for low in range(1, 800, 2) for a in (low, low + 1) for b in (low + 2, low + 3)]
    yield [(1000, len(layers), 1), *layers]
