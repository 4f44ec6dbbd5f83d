"""The record that describes a problem to the code that serves all problems."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from core.model.boj import boj_link
from core.model.lens import Lens
from core.teaching.tutorial import Tutorial
from core.text.decode import MAX_INPUT_BYTES
from core.text.language import Message, Speaker, catalogue

if TYPE_CHECKING:
    from core.teaching.question_kind import QuestionKind

Case = TypeVar("Case")


@dataclass(frozen=True)
class Parsed(Generic[Case]):
    case: Case
    notes: tuple[Message, ...] = ()


class Failure(Enum):
    CRASH = "crash"
    TIMEOUT = "timeout"


# What a wrong program does with a case: its lines, a failure, or None where details,
# such as just how short its array is, decide between a failure and the right answer.
Behaviour = Sequence[str] | Failure | None
Variant = Callable[[Case], Behaviour]


@dataclass(frozen=True)
class Mistake(Generic[Case]):
    key: str  # stored in questions, so never renamed
    variants: tuple[Variant[Case], ...]  # the ways in which it shows
    error: str = ""  # a pattern that its crash puts on standard error, if it puts anything there
    vague: bool = False  # other slips do the same on most short inputs, so a few outputs can't name it


@dataclass(frozen=True)
class Cases(Generic[Case]):
    """Inputs for testing a solution. All are valid on BOJ."""

    edges: Callable[[], Iterable[Case]]
    largest: Callable[[], Case]
    generate: Callable[[Random], Iterator[Case]]
    smaller: Callable[[Case], Iterable[Case]]  # simpler cases like this one, the boldest first
    weight: Callable[[Case], tuple[int, ...]]  # less is simpler
    # Inputs that each get a clean run after all the small ones, rising to `largest`. Without them,
    # `largest` alone gets one, before the generated cases.
    large: Callable[[], Sequence[Case]] = tuple
    shrink_runs: int = 150
    is_tiny: Callable[[Case], bool] | None = None  # by default, no heavier than a sample


class Moment(Protocol):
    """A state that a replay can stop at."""

    @property
    def eventful(self) -> bool: ...


@dataclass(frozen=True)
class Replay(Generic[Case]):
    """Its words are the problem's messages `replay.step`, `replay.animation` and `replay.animation_alt`."""

    states: Callable[[Case], Iterable[Moment]]  # from step 0; each need only last until the next is asked for
    describe: Callable[[Case, Any, Speaker], str]  # one state: the board, and what has just happened
    animation: Callable[[Case], bytes]  # a GIF
    legend: Callable[[Speaker], str] | None = None  # in place of `replay.animation`


@dataclass(frozen=True)
class Kit(Generic[Case]):
    """What it takes to test a program, and to explain its failure."""

    cases: Cases[Case]
    mistakes: tuple[Mistake[Case], ...]
    lens: Lens[Case] = field(default_factory=Lens)
    checks: tuple[Case, ...] = ()  # short inputs that a diagnosis spends its spare questions on
    replay: Replay[Case] | None = None
    build: Tutorial | None = None  # its lesson in steps
    long_probes: tuple[Case, ...] = ()  # for mistakes that no short input shows
    combine: object = None  # unused, but other programs may pass it
    questions: tuple["QuestionKind", ...] = ()  # of a problem that is a topic by itself
    # The values that each variable of a right solution takes on a small case, to pair a program's with.
    tracks: Callable[[Case], Mapping[str, Sequence[Any]]] | None = None


PAD = "␣"  # stands for a space in the lines that a padded problem's mistakes print


class Comparison(Enum):
    """How an output is held against the right one."""

    WORDS = "words"  # the same words are the same answer
    PADDED = "padded"  # the spaces before and between them are part of it


@dataclass(frozen=True, eq=False)
class Problem(Generic[Case]):
    number: int
    topic: str  # the key of the topic that lists it
    names: tuple[str, ...]  # what it is known by besides the number; a problem with a name has a lesson
    time_limit: float  # BOJ's, in seconds
    samples: tuple[Case, ...]
    parse: Callable[[str], Parsed[Case]]  # raises Refusal
    write: Callable[[Case], str]  # the case as BOJ would give it
    output: Callable[[Case], Iterable[str]]  # the judge's lines
    show: Callable[[Case, Speaker], str]  # the answer and the emoji board
    trace: Callable[[Case], Iterable[str]] | None = None
    load_kit: Callable[[], Kit[Case]] | None = (
        None  # on first use: `solve` needs none, and must start quickly
    )
    messages: str = ""  # the first word of the keys of its name, lesson and mistakes, if not the topic's key
    comparison: Comparison = Comparison.WORDS
    memory_limit: int = 128  # BOJ's, in MB
    input_limit: int = MAX_INPUT_BYTES
    own_title: Message | None = None  # in place of the message `title.NUMBER`
    # By language, where the statement names a limit in place of BOJ's usual extra.
    seconds_for: Mapping[str, float] = field(default_factory=dict)
    megabytes_for: Mapping[str, int] = field(default_factory=dict)
    check: Callable[[Case, str], Message | None] | None = None  # where several outputs are right: its fault
    prints_a_list: bool = False  # or a text: something whose length a program could get wrong
    statement: Message | None = None  # what it asks, its input, output and limits, if no lesson says so

    @property
    def is_heavy(self) -> bool:
        """Whether an input may take seconds to read or to solve."""
        return self.input_limit > MAX_INPUT_BYTES

    @property
    def title(self) -> Message:
        return self.own_title or Message(f"title.{self.number}")

    def expected(self, case: Case, printed: str) -> list[str]:
        """The lines to hold that output against: its own words, if they are one of several right answers."""
        lines = list(self.output(case))
        if not self.check:
            return lines
        if not self.check(case, printed):
            return [" ".join(printed.split())]
        ours = " ".join(lines)
        last_numbers = " ".join(
            re.findall(r"-?[0-9]+", printed[-4 * len(ours) - 1000 :])[-len(ours.split()) :]
        )
        return lines if self.check(case, last_numbers) else [last_numbers]  # after some debug text

    @property
    def link(self) -> str:
        return boj_link(self.number)

    @property
    def choice(self) -> str:
        """Its value in a command's option."""
        return self.names[0] if self.names else str(self.number)

    def key(self, rest: str) -> str:
        """The key of one of its own messages."""
        return f"{self.messages or self.topic}.{rest}"

    def key_or_general(self, rest: str) -> str:
        """The same, or if it has no such message, the one that serves any problem."""
        return self.key(rest) if self.key(rest) in catalogue() else f"any.{rest}"

    @cached_property
    def kit(self) -> Kit[Case]:
        if self.load_kit:
            return self.load_kit()
        return Kit(self._in_folder("cases").CASES[self.number], tuple(self._in_folder("mistakes").MISTAKES))

    @property
    def cases(self) -> Cases[Case]:
        return self.kit.cases

    @property
    def mistakes(self) -> tuple[Mistake[Case], ...]:
        return self.kit.mistakes

    @property
    def kinds(self) -> tuple["QuestionKind", ...]:
        """The same as its topic's `kinds`."""
        return tuple(self._in_folder("questions").KINDS)

    def _in_folder(self, name: str) -> Any:
        """Only for other programs, whose records were released without a kit or a topic."""
        return import_module(f"core.problems.{self.topic}.{name}")
