"""Builds graphs that meet their conditions, in time that grows with the edges and no faster."""

import math
from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from itertools import combinations, permutations
from random import Random

from core.description.syntax import Condition

__all__: list[str] = []

Edge = tuple[int, int]

SHUFFLED = 200_000  # vertices or edges; shuffling more would take longer than all the rest


class Shape(Enum):
    """Of the tree that a graph is built around."""

    RANDOM = auto()
    PATH = auto()
    STAR = auto()
    BINARY = auto()
    DEEP = auto()


def graph(
    vertices: range,
    count: int,
    wanted: Collection[Condition],
    shape: Shape,
    rng: Random,
    *,
    is_tidy: bool,
    has_loops: bool,
) -> tuple[list[int], list[int]]:
    """Each edge's first end, and its second. A tidy one is numbered and listed in the order it was built."""
    size = vertices.stop - vertices.start
    if Condition.CONNECTED not in wanted:  # most of a huge graph's vertices are alone
        size = min(size, 2 * count + 2)
    edges = _backbone(size, count, wanted, shape, rng)
    reach = size
    if shape is Shape.PATH:  # it stays long only if its other edges are short
        reach = 4 * count // max(1, size) + 1 if Condition.SIMPLE in wanted else 1
    edges += _more(size, count - len(edges), edges, wanted, has_loops, reach, rng)
    if not is_tidy and len(edges) <= SHUFFLED:
        rng.shuffle(edges)
    if not is_tidy and Condition.DIRECTED not in wanted:
        edges = [edge if rng.random() < 0.5 else edge[::-1] for edge in edges]
    is_rooted = Condition.TREE in wanted and Condition.DIRECTED in wanted
    label = vertices.__getitem__ if is_tidy else _labels(vertices, size, is_rooted, rng)
    return [label(a) for a, _ in edges], [label(b) for _, b in edges]


def _labels(vertices: range, size: int, is_rooted: bool, rng: Random) -> Callable[[int], int]:
    """A root stays at the first vertex, as nearly all statements have it."""
    first, total = vertices.start, vertices.stop - vertices.start
    if size > SHUFFLED:
        stride = next(each for each in range(total * 5 // 8, total) if math.gcd(each, total) == 1)
        return lambda vertex: first + vertex * stride % total
    if total > 2 * size:
        found = {first, vertices.stop - 1}
        while len(found) < size:
            found.add(rng.randrange(first, vertices.stop))
        return rng.sample(sorted(found), size).__getitem__
    labels = [first, *rng.sample(vertices[1:], size - 1)] if is_rooted else rng.sample(vertices, size)
    return labels.__getitem__


def _backbone(size: int, count: int, wanted: Collection[Condition], shape: Shape, rng: Random) -> list[Edge]:
    if Condition.STRONGLY_CONNECTED in wanted and size > 1 and (shape is Shape.PATH or count < 2 * size - 2):
        return [(each, (each + 1) % size) for each in range(size)][:count]
    if Condition.CONNECTED not in wanted and shape is Shape.RANDOM:
        return []
    parents: dict[Shape, Callable[[int], int]] = {
        Shape.RANDOM: lambda child: int(rng.random() * child),
        Shape.PATH: lambda child: child - 1,
        Shape.STAR: lambda child: 0,
        Shape.BINARY: lambda child: (child - 1) // 2,
        Shape.DEEP: lambda child: max(0, child - 1 - int(rng.random() * 3)),
    }
    children = range(1, min(size, count + 1))
    tree = list(zip(map(parents[shape], children), children, strict=True))
    may_turn = Condition.DIRECTED in wanted and not {Condition.ACYCLIC, Condition.TREE} & set(wanted)
    is_two_way = may_turn and shape is Shape.PATH and count >= 2 * len(tree)  # so any start leads far
    if Condition.STRONGLY_CONNECTED in wanted or is_two_way:
        return tree + [(b, a) for a, b in tree]
    if may_turn and rng.random() < 0.5:
        return [edge if rng.random() < 0.5 else edge[::-1] for edge in tree]
    return tree


def _more(
    size: int,
    count: int,
    edges: list[Edge],
    wanted: Collection[Condition],
    has_loops: bool,
    reach: int,
    rng: Random,
) -> list[Edge]:
    """Fewer, if there is no room for so many. Without a way back, an edge leads to the higher vertex."""
    is_one_way = Condition.ACYCLIC in wanted or Condition.DIRECTED not in wanted
    has_loops &= Condition.SIMPLE not in wanted and Condition.ACYCLIC not in wanted
    if count <= 0 or size < (1 if has_loops else 2):
        return []

    def pairs() -> Iterator[Edge]:
        while True:
            a = int(rng.random() * size)
            b = int(rng.random() * size) if reach >= size else a - reach + int(rng.random() * (2 * reach + 1))
            if 0 <= b < size and (a != b or has_loops):
                yield (b, a) if is_one_way and b < a else (a, b)

    draws = pairs()
    if Condition.SIMPLE not in wanted:
        return [next(draws) for _ in range(count)]
    taken = set(edges)
    if size * (size - 1) // (2 if is_one_way else 1) <= 2 * (count + len(edges)):  # few draws would be new
        unused = [
            each
            for each in (combinations if is_one_way else permutations)(range(size), 2)
            if each not in taken
        ]
        return rng.sample(unused, min(count, len(unused)))
    found: list[Edge] = []
    while len(found) < count:
        if (edge := next(draws)) not in taken:
            taken.add(edge)
            found.append(edge)
    return found
