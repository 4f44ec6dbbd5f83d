"""The variables that may hold a position on a board, and the positions that they held in a run."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from core.model.axes import Position
from core.sandbox.recording import Recording, spelled

__all__: list[str] = []

MOST_NUMBERS = 60  # that are tried in pairs
ONE_MOVE = 2  # events within which a program sets the row and the column


class Holder(NamedTuple):
    """Two numbers, a pair or a flat index, or one end of a list of pairs or of flat indices."""

    name: str
    other: str = ""
    end: int | None = None
    is_flat: bool = False

    def position(self, value: Any) -> Position | None:
        if self.is_flat:
            return value if type(value) is int else None
        if isinstance(value, dict):
            value = [item for name, item in value.items() if name.startswith(".")]
        if isinstance(value, list) and 2 <= len(value) <= 4 and type(value[0]) is type(value[1]) is int:
            return value[0], value[1]
        return None

    def positions(self, value: Any) -> list[Position]:
        """Empty unless it is a list of nothing else."""
        found = [self.position(item) for item in value] if isinstance(value, list) else []
        return [] if None in found else [each for each in found if each is not None]


def holders(recording: Recording) -> Iterator[Holder]:
    """Pairs come before flat indices."""
    for is_flat in (False, True):
        numbers = []
        for name, history in recording.histories.items():
            values, whole = [value for _, value in history], Holder(name, is_flat=is_flat)
            if not is_flat and any(type(value) is int for value in values):
                numbers.append(name)
            if any(whole.position(value) is not None for value in values):
                yield whole
            if any(map(whole.positions, values)):
                yield from (whole._replace(end=end) for end in (-1, 0))
        yield from (Holder(*names) for names in combinations(numbers[:MOST_NUMBERS], 2))


def held(recording: Recording, holder: Holder, source: Sequence[str]) -> list[tuple[int, Position]]:
    """Each new position, with the event that gave it. `source` is the program's lines."""
    history = recording.history(holder.name)
    values: Iterable[tuple[int, Any]] = history
    if holder.other:
        values = _side_by_side(recording, history, recording.history(holder.other))
    elif holder.end is not None:
        values = ((at, value[holder.end]) for at, value in history if holder.positions(value))
    returns = _returning_lines(recording, holder, source)
    found: list[tuple[int, Position]] = []
    for at, value in values:
        position = holder.position(value)
        is_new = position is not None and not (found and found[-1][1] == position)
        if position is not None and is_new and recording.events[at].line not in returns:
            found.append((at, position))
    return found


def _side_by_side(
    recording: Recording, first: list[tuple[int, Any]], second: list[tuple[int, Any]]
) -> Iterator[tuple[int, list[Any]]]:
    """Between the setting of one and of the other, the two are no cell that the walker was on."""
    changes, values = (dict(first), dict(second)), [None, None]
    events = sorted({*changes[0], *changes[1]})
    for at, then in zip(events, [*events[1:], None], strict=False):
        values = [side.get(at, value) for side, value in zip(changes, values, strict=True)]
        is_half_set = (
            then is not None
            and then - at <= ONE_MOVE
            and not any(at in side and then in side for side in changes)
            and all(event.test is None for event in recording.events[at + 1 : then])
        )
        if not is_half_set:
            yield at, values


def _returning_lines(recording: Recording, holder: Holder, source: Sequence[str]) -> set[int]:
    """Where a recursive call gives its caller's numbers back, which is no move."""
    history = recording.history(holder.name)
    is_local_number = ":" in holder.name and (holder.other or holder.is_flat) and holder.end is None
    if not (history and is_local_number) or "." in spelled(holder.name):
        return set()
    functions = {re.escape(name.rpartition(":")[0]) for name in recording.histories if ":" in name}
    names = "|".join(re.escape(spelled(name)) for name in (holder.name, holder.other) if name)
    calls = rf"\b(?:{'|'.join(sorted(functions))})\s*\("
    assigns = rf"\b(?:{names})\b[\w\s,]*[-+]?=(?!=)"
    changing = {recording.events[at].line for at, _ in (*history, *recording.history(holder.other))}
    texts = {line: "".join(source[line - 1 : line]) for line in changing}
    del texts[recording.events[history[0][0]].line]  # where the function is entered
    return {line for line, text in texts.items() if re.search(calls, text) and not re.search(assigns, text)}
