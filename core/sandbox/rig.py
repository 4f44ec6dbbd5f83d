"""A program with probes in it, which makes many short runs at once, each with any of a list of changes.

A guest answers each task with a report: `output`, `ending`, `steps`, `lines`, `mishaps` (a kind, a site,
a value and a bound each) and, if it was watched, `notes` or `events`. A report is the program's to forge.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from core.sandbox.recording import Recording, read_recording
from core.syntax.change import Change
from core.syntax.weave import Site

__all__: list[str] = []

OUTPUT = 20_000  # characters of one run, unless its task allows more
MISHAPS = ("index", "wrap", "overflow", "no_return")  # a wrap is Python's negative index
_UNREADABLE = (ValueError, LookupError, TypeError, OverflowError, RecursionError)


class Task(NamedTuple):
    text: str  # the input
    steps: int  # after which it is stopped
    changes: tuple[Change, ...] = ()
    is_probed: bool = False  # whether mishaps are wanted, which costs Python time
    is_watched: bool = False
    output: int = OUTPUT
    seconds: float = 0.5


class Mishap(NamedTuple):
    kind: str
    site: Site
    value: int  # the index, or the exact sum
    bound: int  # the length, or what the sum became


@dataclass(frozen=True)
class Attempt:
    output: str = ""
    ending: str = "lost"  # as a recording's; "lost" if there was no report
    steps: int = 0
    lines: frozenset[int] = frozenset()
    mishaps: Sequence[Mishap] = ()


class Report(NamedTuple):
    raw: Mapping[str, Any]
    sites: Sequence[Site]


class Rig:
    watched_steps = 30_000
    most_steps = 3_000_000  # of a run on a small input

    def __init__(self, changes: Collection[Change]) -> None:
        self.changes = changes  # those that it can run
        self.spent = 0.0  # seconds of CPU

    def reports(self, tasks: Sequence[Task]) -> Iterator[Report]:
        """One for each task."""
        raise NotImplementedError

    def close(self) -> None:
        pass

    def attempt(self, tasks: Sequence[Task]) -> list[Attempt]:
        return [_attempt(each) for each in self.reports(tasks)] if tasks else []

    def record(self, text: str, changes: tuple[Change, ...] = ()) -> Recording | None:
        (report,) = self.reports([Task(text, self.watched_steps, changes, True, True, seconds=1)])
        with suppress(*_UNREADABLE):
            return read_recording(report.raw, report.sites)
        return None


def _attempt(report: Report) -> Attempt:
    raw, sites = report
    with suppress(*_UNREADABLE):
        mishaps = [
            Mishap(str(kind), sites[site], int(value), int(bound))
            for kind, site, value, bound in raw["mishaps"]
            if kind in MISHAPS and abs(value) + abs(bound) < 2**128
        ]
        lines = frozenset(map(int, raw["lines"])) - {0}
        return Attempt(str(raw["output"]), str(raw["ending"]), int(raw["steps"]), lines, mishaps)
    return Attempt()
