"""Finds when a program first goes wrong, by pairing its variables with those of a right solution.

Two variables are a pair if they agree on inputs that the program gets right, allowing for a shift by one.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby, pairwise, product
from typing import Any, NamedTuple

from core.sandbox.recording import Cell, Recording

__all__: list[str] = []

Tracks = Mapping[str, Sequence[Any]]  # the values that each variable of a right solution takes, in order
History = Sequence[tuple[int, Any]]

SHIFTS = (0, 1, -1)
LEAST_VALUES = 3  # different ones that a pair must have agreed on, in runs that had as many


class Difference(NamedTuple):
    event: int  # its index
    cell: Cell
    value: int
    right: int  # as the program counts


class Match(NamedTuple):
    agreed: set[int]  # the values that chance is unlikely to have given both
    difference: Difference | None
    is_whole: bool


Matcher = Callable[[str, History, Sequence[Any]], Match]


def first_difference(
    passing: Sequence[tuple[Recording, Tracks]], failing: tuple[Recording, Tracks]
) -> Difference | None:
    recording, tracks = failing
    found = []
    for (name, history), (own, track) in product(recording.histories.items(), tracks.items()):
        for match in _matchers(history[-1][1], track[-1]):
            difference = match(name, history, track).difference
            runs = (match(name, run.history(name), right.get(own, ())) for run, right in passing)
            if difference and _is_a_pair(runs):
                found.append(difference)
    return min(found, default=None)


def _is_a_pair(runs: Iterator[Match]) -> bool:
    agreed: set[int] = set()
    for each in runs:
        if not each.is_whole:
            return False
        agreed |= each.agreed
    return len(agreed) >= LEAST_VALUES


def _rank(value: Any) -> int | None:
    if isinstance(value, list):
        inner = _rank(next((each for each in value if each not in (None, [])), None))
        return None if inner is None else inner + 1
    return 0 if isinstance(value, int) else None


def _matchers(value: Any, right: Any) -> Iterator[Matcher]:
    rank = _rank(value)
    if rank != _rank(right) or rank is None or rank > 2:
        return
    if rank == 0:
        yield from (partial(_numbers, shift=shift) for shift in SHIFTS)
    for shift, offset in product(SHIFTS, SHIFTS) if rank else ():
        yield partial(_tables, offset=offset, shift=shift)


def _numbers(name: str, history: History, track: Sequence[Any], shift: int) -> Match:
    """From the second value on, since the first is often only a start."""
    own = [next(same) for _, same in groupby(history, key=lambda each: each[1])][1:]
    right = [each + shift for each in track[1:] if isinstance(each, int)]
    for (index, value), wanted in zip(own, right, strict=False):
        if value != wanted:
            return Match(
                set(),
                Difference(index, Cell(name, ()), value, wanted) if isinstance(value, int) else None,
                False,
            )
    return Match(_uncounted(right) if len(right) >= LEAST_VALUES else set(), None, len(own) == len(right))


def _uncounted(values: Sequence[int]) -> set[int]:
    """Any two counters agree, so a step of one proves nothing, and nor does starting again."""
    return {new for old, new in pairwise(values) if abs(new - old) > 1} - {values[0]}


def _cells(value: Any, place: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], int]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _cells(item, (*place, index))
    elif isinstance(value, int):
        yield place, int(value)


def _item(value: Any, place: tuple[int, ...]) -> Any:
    for index in place:
        value = value[index] if isinstance(value, list) and 0 <= index < len(value) else None
    return value


def _tables(name: str, history: History, track: Sequence[Any], offset: int, shift: int) -> Match:
    """As they end, since two right programs may fill a table in different orders."""
    if not (history and track):
        return Match(set(), None, False)
    own = history[-1][1]
    right = {tuple(each + offset for each in place): value + shift for place, value in _cells(track[-1])}
    right = {place: value for place, value in right.items() if _item(own, place) is not None}
    wrong = [place for place, value in right.items() if _item(own, place) != value]
    differences = filter(None, (_last_set(name, history, place, right[place]) for place in wrong))
    agreed = set(right.values()) if len(right) >= LEAST_VALUES else set()
    return Match(agreed, min(differences, default=None), not wrong)


def _last_set(name: str, history: History, place: tuple[int, ...], right: int) -> Difference | None:
    """None for a cell that still has the value that it was made with."""
    value = _item(history[-1][1], place)
    for step in range(len(history) - 1, 0, -1):
        if _item(history[step - 1][1], place) != value and isinstance(value, int):
            return Difference(history[step][0], Cell(name, place), value, right)
    return None
