"""A change to a program that was tried, as whole lines, and how it did."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

__all__: list[str] = []


@dataclass(frozen=True)
class Hunk:
    """Stored. `lines` take the place of `count` lines from line `first` on. Either may be none."""

    first: int
    count: int
    lines: Sequence[str]


@dataclass(frozen=True)
class Remedy:
    """Stored. The counts are from runs of the changed text itself. It always mends the counterexample."""

    hunks: Sequence[Hunk]  # from the top down
    tried: int  # inputs
    passed: int
    is_every_case: bool = False  # whether those were all of the judge's, the largest included

    def applied(self, source: str) -> str:
        lines = source.split("\n")
        for hunk in reversed(self.hunks):
            lines[hunk.first - 1 : hunk.first - 1 + hunk.count] = hunk.lines
        return "\n".join(lines)


def hunks_between(source: str, changed: str) -> list[Hunk]:
    old, new = source.split("\n"), changed.split("\n")
    return [
        Hunk(start + 1, stop - start, new[new_start:new_stop])
        for tag, start, stop, new_start, new_stop in SequenceMatcher(None, old, new, False).get_opcodes()
        if tag != "equal"
    ]
