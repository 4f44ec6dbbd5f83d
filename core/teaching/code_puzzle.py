"""A short right program of ours, with the mistakes that code questions make in it.

Members read all of it from `# shown` on; above that, it only reads the input.
"""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from core.teaching.listing import Row, rows

__all__: list[str] = []

UNMARKED = ("break", "else:", "while True:")  # nobody would pick these
MOST_STEPS = 20_000
POOL = 150  # inputs
FAILURES = 12  # that are kept of each slip

Failure = tuple[str, str, str | None]  # an input, the right output and the slip's; None is a crash or no end


class Slip(NamedTuple):
    right: str  # a shown line, without its indent
    wrong: str
    mistake: str = ""  # its key, if it is in the catalogue
    # Other lines where a small edit makes up for it. They are right answers too, so they are never marked.
    rivals: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Puzzle:
    topic: str
    program: str  # its file among the topic's lessons, without `.py`
    slips: Sequence[Slip]
    inputs: Callable[[Random], Iterable[str]]  # short ones
    # Shown lines with two or more parts like `{right|wrong|wrong}`. Any one or two wrong parts must fail.
    gaps: Sequence[str] = ()

    @cached_property
    def file(self) -> Path:
        return Path(__file__).parents[1] / "problems" / self.topic / "lessons" / f"{self.program}.py"

    @property
    def name(self) -> str:
        return f"{self.topic}/{self.program}"

    @cached_property
    def source(self) -> str:
        return self.file.read_text("utf-8")

    @cached_property
    def shown(self) -> list[str]:
        return self.source.split("# shown\n")[1].splitlines()

    @cached_property
    def given(self) -> frozenset[str]:
        """The variables that the hidden lines set."""
        targets = re.findall(r"(?m)^(\w[\w, ]*) = ", self.source.split("# shown\n")[0])
        return frozenset(name for each in targets for name in each.split(", "))

    def line_of(self, slip: Slip) -> int:
        return [line.strip() for line in self.shown].index(slip.right)

    def shown_with(self, slip: Slip) -> list[str]:
        at = self.line_of(slip)
        return [*self.shown[:at], self.shown[at].replace(slip.right, slip.wrong), *self.shown[at + 1 :]]

    def with_slip(self, slip: Slip) -> str:
        return self.source.replace("\n".join(self.shown), "\n".join(self.shown_with(slip)))

    @cache  # noqa: B019 (a puzzle lives as long as the process)
    def rows_with(self, slip: Slip, language: str) -> list[Row]:
        return rows(self.shown_with(slip), self.given, language)

    def line_with(self, slip: Slip, language: str) -> str:
        return next(row.code for row in self.rows_with(slip, language) if row.line == self.line_of(slip))

    def decoys(self, slip: Slip) -> list[int]:
        """The lines that may be marked beside the wrong one."""
        barred = (slip.right, *slip.rivals, *UNMARKED)
        return [at for at, line in enumerate(self.shown) if line.strip() not in barred]

    @cached_property
    def outputs(self) -> dict[str, str | None]:
        """The right ones, by input, shortest first."""
        texts = dict.fromkeys(islice(self.inputs(Random(self.topic)), POOL))
        return {text: _run(self.source, text) for text in sorted(texts, key=len)}

    @cache  # noqa: B019
    def failures(self, slip: Slip) -> list[Failure]:
        """Shortest first. Wrong outputs if there are any, since each language crashes in its own way."""
        source = self.with_slip(slip)
        printed: list[Failure] = []
        crashed: list[Failure] = []
        for text, right in self.outputs.items():
            if (wrong := _run(source, text)) != right:
                (crashed if wrong is None else printed).append((text, right or "", wrong))
            if len(printed) == FAILURES:
                break
        return printed or crashed[:FAILURES]

    def failure_rate(self, slip: Slip) -> float:
        """Among the inputs that were tried until its failures were found."""
        found = self.failures(slip)
        tried = list(self.outputs).index(found[-1][0]) + 1 if len(found) == FAILURES else len(self.outputs)
        return len(found) / tried

    @cached_property
    def wrong_choices(self) -> list[tuple[Slip, ...]]:
        """Every three that may be offered for a gap."""
        known = {(slip.right, slip.wrong): slip for slip in self.slips}
        return [
            tuple(known.get((right, each), Slip(right, each)) for each in wrong)
            for gap in self.gaps
            for right, *wrong in crossings(gap)
        ]


def crossings(gap: str) -> Iterator[tuple[str, ...]]:
    """The right line, then it with one edit, with another, and with both.

    Each of the four is as like the others as the right one is, so comparing them tells nothing.
    """
    parts = [part.split("|") for part in re.split("[{}]", gap)]
    edits = [(at, wrong) for at, part in enumerate(parts) for wrong in part[1:]]
    for first, second in combinations(edits, 2):
        if first[0] != second[0]:
            yield tuple(
                "".join(dict(made).get(at, part[0]) for at, part in enumerate(parts))
                for made in ([], [first], [second], [first, second])
            )


def _run(source: str, text: str) -> str | None:
    """Runs our own code, never a member's."""
    printed, left, before = list[str](), MOST_STEPS, sys.gettrace()

    def count(*_: object) -> Any:
        nonlocal left
        left -= 1
        if left < 0:
            raise TimeoutError
        return count

    names = {
        "input": iter(text.splitlines()).__next__,
        "print": lambda *words: printed.append(" ".join(map(str, words))),
    }
    code = _compiled(source)
    sys.settrace(count)
    try:
        exec(code, names)
    except Exception:
        return None
    finally:
        sys.settrace(before)
    return "\n".join(printed)


@cache
def _compiled(source: str) -> Any:
    return compile(source, "puzzle", "exec")
