"""A run, line by line: what the probes write, in any language."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from core.syntax.weave import Site

__all__: list[str] = []

LETTERS = 20  # of a text, that every language's probes keep


class Cell(NamedTuple):
    name: str  # its table's
    indexes: tuple[int, ...]


class Event(NamedTuple):
    line: int
    changes: dict[str, Any]  # a local's name starts with its function's: `solve:x`
    test: bool | None  # how the line's `if` or `while` came out, where that is known
    loop: bool | None = None  # whether a `for` over a collection had another item
    reads: tuple[Cell, ...] = ()  # the plain variables are in the source
    writes: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Recording:
    events: tuple[Event, ...]
    output: str
    ending: str  # "" if it ended by itself, "stopped" if it ran out of steps, or how it failed

    def history(self, name: str) -> list[tuple[int, Any]]:
        """Each value that the variable took, with the index of the event that gave it."""
        return self.histories.get(name, [])

    @cached_property
    def histories(self) -> dict[str, list[tuple[int, Any]]]:
        found: dict[str, list[tuple[int, Any]]] = {}
        for index, event in enumerate(self.events):
            for name, value in event.changes.items():
                found.setdefault(name, []).append((index, value))
        return found

    def values_before(self, index: int) -> dict[str, Any]:
        """By their names in the source. A name that two functions use is left out."""
        values = {name: value for event in self.events[:index] for name, value in event.changes.items()}
        uses = Counter(map(spelled, values))
        return {spelled(name): value for name, value in values.items() if uses[spelled(name)] == 1}


def is_exact(value: Any) -> bool:
    """Whether it is a number, or a text that the probes haven't cut."""
    return isinstance(value, int) or (isinstance(value, str) and len(value) < LETTERS)


def spelled(name: str) -> str:
    return name.rpartition(":")[2]


def read_recording(raw: Mapping[str, Any], sites: Sequence[Site] = ()) -> Recording:
    events = (
        Event(
            int(each["line"]),
            dict(_flattened(dict(each["changes"]))),
            each.get("test"),
            each.get("loop"),
            *_cells(each.get("indexes", ()), sites),
        )
        for each in (raw["events"] if "events" in raw else _events(raw["notes"]))
    )
    return Recording(tuple(events), str(raw["output"]), str(raw["ending"]))


def _events(notes: Iterable[tuple[str, int, Any]]) -> list[dict[str, Any]]:
    """A compiled program's notes, as Python's events. A line that calls a function has one on either side."""
    events: list[dict[str, Any]] = []
    for kind, place, value in notes:
        if not events or kind == "step" or (kind != "index" and events[-1]["line"] != place):
            events.append({"line": place, "changes": {}, "indexes": []})
        if kind == "index":
            events[-1]["indexes"].append((place, value))
        elif kind == "set":
            events[-1]["changes"].update(
                (name, each) for name, each in dict(value).items() if each is not None
            )
        elif kind != "step":
            events[-1][kind] = bool(value)
    return events


def _cells(indexes: Iterable[tuple[int, int]], sites: Sequence[Site]) -> list[tuple[Cell, ...]]:
    """Those read, and those written. The indexes of `a[b[i]][j]` come as i, b[i], j."""
    begun: dict[int, tuple[int, ...]] = {}
    cells: tuple[list[Cell], list[Cell]] = [], []
    for number, index in indexes:
        site = sites[number]
        start = site.node.start_byte
        begun[start] = (*begun.get(start, ())[: site.depth], int(index))
        if site.is_last and site.variable and len(begun[start]) == site.depth + 1:
            cells[site.is_write].append(Cell(site.variable.key, begun[start]))
    return [*map(tuple, cells)]


def _flattened(changes: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """An object's attributes count as variables too."""
    for name, value in changes.items():
        yield name, value
        if isinstance(value, dict):
            yield from _flattened({name + key: item for key, item in value.items() if key.startswith(".")})
