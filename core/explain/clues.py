"""What is known of where a program goes wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from core.explain.remedy import Remedy
from core.text.language import Message

__all__: list[str] = []

MOST_LINES, MOST_LISTED = 3, 12


@dataclass(frozen=True)
class SuspectLine:
    number: int
    why: Message


@dataclass(frozen=True)
class Clues:
    """Stored: a new field needs a default."""

    error: str = ""
    error_line: int = 0
    remarks: Sequence[Message] = ()  # shown with the counterexample
    pattern: Sequence[Message] = ()  # what the failing inputs share, and the nearest that passes
    step: int | None = None
    parting: Message | None = None
    frames: Sequence[Message] = ()
    lines: Sequence[SuspectLine] = ()  # the likeliest first
    change: str | None = None  # the first line's new text, which made every case pass
    behaves_like: Sequence[str] = ()  # the keys of known mistakes
    compared: int = 0  # inputs on which it does
    methods: int = 0  # that have had their turn
    complete: bool = True  # False while a method has yet to finish
    remedy: Remedy | None = None
    is_unwatched: bool = False  # the probes didn't compile, or it didn't fail with them
    muted: Sequence[int] = ()  # the lines whose prints were off in the runs behind `lines`

    def with_lines(self, why: Message, numbers: Iterable[int]) -> "Clues":
        """After those that it has. A line keeps its first reason."""
        lines = {line.number: line for line in self.lines}
        for number in filter(None, numbers):
            lines.setdefault(number, SuspectLine(number, why))
        return replace(self, lines=list(lines.values())[:MOST_LINES])


def listed(lines: Sequence[int]) -> str:
    return ", ".join(map(str, lines[:MOST_LISTED])) + " …" * (len(lines) > MOST_LISTED)
