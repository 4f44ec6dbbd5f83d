"""Grids whose ways wind. In a drawn grid there is either no way through, or a straight one."""

from collections.abc import Sequence
from random import Random

from core.description.domain import Domain
from core.description.syntax import Value

__all__: list[str] = []


def maze(drawn: Sequence[Value], width: int, domain: Domain, rng: Random) -> list[Value]:
    """Of two values, for walls and ways. A few drawn cells may stay, as shortcuts or as things to find."""
    ends = [0, domain.size - 1]
    values = domain.all_at(rng.sample(ends if domain.size > 5 else range(domain.size), 2))
    kept = rng.choice([0, 0, 0.05])
    ways = _dug(len(drawn) // width, width, rng)
    return [own if rng.random() < kept else values[is_way] for own, is_way in zip(drawn, ways, strict=True)]


def _dug(rows: int, width: int, rng: Random) -> bytearray:
    """From the first cell, depth first, and never into a cell that would join two ways."""
    ways, touching, waiting = bytearray(rows * width), bytearray(rows * width), [0]
    while waiting:
        at = waiting.pop()
        if ways[at] or touching[at] > 1:
            continue
        ways[at], column = True, at % width
        around = (at - width, at + width, at - 1 if column else -1, at + 1 if column + 1 < width else -1)
        onward = [each for each in around if 0 <= each < len(ways) and not ways[each]]
        for each in onward:
            touching[each] += 1
        turn = int(rng.random() * len(onward))
        waiting += onward[turn:] + onward[:turn]
    return ways
