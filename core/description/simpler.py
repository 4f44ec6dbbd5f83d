"""Simpler versions of a number and of a stream of values, for whatever is shrunk through its values."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from core.description.syntax import Value

__all__: list[str] = []

MOST_PLACES, MOST_SINGLES = 24, 40  # at which one entry is cut, and values that are lowered one by one


def cuts(count: int, least: int) -> Iterator[tuple[int, int]]:
    """How many entries to take out, and from where on, the boldest first."""
    less = count - least
    while less > 0:
        last = count - less
        starts = range(last, -1, -1) if less == 1 and count <= MOST_PLACES else (last, 0, last // 2)
        yield from ((less, at) for at in dict.fromkeys(starts))
        less //= 2


def lowered(value: Value, simplest: Value) -> list[Value]:
    """The boldest first."""
    if isinstance(value, str) or isinstance(simplest, str):
        return [simplest] if value != simplest else []
    sign, far = (1 if value > simplest else -1), int(abs(value - simplest))
    tens = 10 ** (len(str(far)) - 1)
    distances = [0, 1, 2, 10 ** (len(str(far)) // 2), tens, far // 2, far - far % tens, far - tens, far - 1]
    found = [simplest + sign * each for each in distances if 0 <= each < abs(value - simplest)]
    whole = [Decimal(int(value))] if isinstance(value, Decimal) and value != int(value) else []
    return list(dict.fromkeys([*found, *whole]))


def patches(stream: Sequence[Value], simplest: Value) -> Iterator[dict[int, Value]]:
    """New values by their places: for all, for halves and quarters, for equal ones, and then for one."""
    places = [at for at, each in enumerate(stream) if each != simplest]
    size = len(places)
    while size > 1 and size * 16 >= len(places):
        for start in range(0, len(places), size):
            yield dict.fromkeys(places[start : start + size], simplest)
        size //= 2
    if places and all(isinstance(each, int) for each in (*stream, simplest)):
        ranks = _ranks(stream, simplest)
        yield {at: ranks[stream[at]] for at in places}
        for divisor in (1000, 10, 2):
            yield {at: simplest + int(Decimal(stream[at] - simplest) / divisor) for at in places}
    equal: dict[Value, list[int]] = {}
    for at in places:
        equal.setdefault(stream[at], []).append(at)
    groups = [each for each in equal.values() if len(each) > 1] + [[at] for at in places]
    for group in groups[:MOST_SINGLES]:
        yield from (dict.fromkeys(group, each) for each in lowered(stream[group[0]], simplest))


def _ranks(stream: Sequence[int], simplest: int) -> dict[int, int]:
    """The nearest numbers that are in the same order."""
    order = sorted({*stream, simplest})
    middle = order.index(simplest)
    return {each: simplest + at - middle for at, each in enumerate(order)}
