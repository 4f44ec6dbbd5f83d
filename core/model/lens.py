"""How a problem looks at a program that fails."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.sandbox.recording import Recording
from core.sandbox.run import Verdict
from core.text.language import Message

__all__ = ["Lens", "Parting", "Watch"]

Case = TypeVar("Case")


@dataclass(frozen=True)
class Watch:
    source: str
    record: Callable[[str], Recording | None]  # runs the program on an input
    verdict: Verdict | None = None  # of the untouched program, on the failing case


@dataclass(frozen=True)
class Parting:
    """The first step at which a program leaves the right way."""

    step: int  # a second, a number or a pile
    tell: Message
    lines: Sequence[int] = ()  # that were seen to write the wrong value, the latest first
    test: tuple[Recording, int] | None = None  # the event of a test that went the wrong way
    frames: Sequence[Message] = ()  # both boards, a step each, up to the parting
    refutes: Sequence[str] = ()  # the keys of known mistakes that the watched run contradicts
    moment: tuple[Recording, int, int] | None = None  # the step's first event, and the one after its last


@dataclass(frozen=True)
class Lens(Generic[Case]):
    # What failing inputs may have in common, by the end of the message key `PROBLEM.trait.KEY`.
    traits: Callable[[Case], Mapping[str, bool]] = lambda case: {}
    part: Callable[[Watch, Case], Parting | None] | None = None
    # The same from a trace that the member has printed and pasted; None if the text is no trace.
    follow: Callable[[Case, str], Parting | None] | None = None
    # A table of right and printed answers. It is given a failing case, and a way to get the output for
    # others.
    overview: Callable[[Case, Callable[[Case], str | None]], Message | None] | None = None
    nearest: str = "clue.nearest"  # the key of the words above the nearest input that passes


def stacked(first: Message | str, *rest: Message | str) -> Message:
    """Captions and figures, each below the one before."""
    below = stacked(*rest) if len(rest) > 1 else rest[0]
    return Message("clue.above", first=first, second=below)
