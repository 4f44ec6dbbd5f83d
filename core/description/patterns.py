"""What draws hardly ever give: a grid whose ways wind, brackets that match, a word that repeats itself."""

from collections.abc import Iterator, Sequence
from random import Random

from core.description.domain import Domain
from core.description.syntax import Value

__all__: list[str] = []

_BRACKETS = ("()", "[]", "{}", "<>")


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


def patterned(drawn: Sequence[str], alphabet: Sequence[str], rng: Random) -> list[str]:
    """As long as the drawn word. One of its characters may stay, so that it just misses the pattern."""
    size, pairs = len(drawn), [each for each in _BRACKETS if each[0] in alphabet and each[1] in alphabet]
    if pairs:
        word = [*_nested(size // 2, pairs, rng), *drawn[: size % 2]]
    elif rng.random() < 0.5:
        word = [drawn[min(at, size - 1 - at)] for at in range(size)]
    else:
        period = rng.randint(2, 5)
        word = [drawn[at % period] for at in range(size)]
    if size and rng.random() < 0.3:
        at = rng.randrange(size)
        word[at] = drawn[at]
    return word


def _nested(count: int, pairs: Sequence[str], rng: Random) -> Iterator[str]:
    closers, eagerness = list[str](), rng.choice([0.5, 0.7, 1])
    for _ in range(count):
        while closers and rng.random() >= eagerness:
            yield closers.pop()
        pair = rng.choice(pairs)
        closers.append(pair[1])
        yield pair[0]
    yield from reversed(closers)
