"""The record that describes a problem to the code that serves all problems."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Generic, TypeVar, cast

from core.text.language import Message, Speaker

if TYPE_CHECKING:
    from core.practice.kind import Kind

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


@dataclass(frozen=True)
class Mistake(Generic[Case]):
    key: str  # stored in questions, so never renamed
    variants: tuple[Callable[[Case], Behaviour], ...]  # the ways in which it shows
    error: str = ""  # a pattern that its crash puts on standard error, if it puts anything there


@dataclass(frozen=True)
class Cases(Generic[Case]):
    """Inputs for testing a solution. All are valid on BOJ."""

    edges: Callable[[], Iterable[Case]]
    largest: Callable[[], Case]
    generate: Callable[[Random], Iterator[Case]]
    smaller: Callable[[Case], Iterable[Case]]  # simpler cases like this one, the boldest first
    weight: Callable[[Case], tuple[int, ...]]  # less is simpler


@dataclass(frozen=True, eq=False)
class Problem(Generic[Case]):
    number: int
    topic: str  # its folder, and the first word of its message keys; a family shares one
    names: tuple[str, ...]  # what the terminal takes besides the number
    time_limit: float  # BOJ's, in seconds
    samples: tuple[Case, ...]
    parse: Callable[[str], Parsed[Case]]  # raises Refusal
    write: Callable[[Case], str]  # the case as BOJ would give it
    output: Callable[[Case], Iterable[str]]  # the judge's lines
    show: Callable[[Case, Speaker], str]  # the answer and the emoji board
    trace: Callable[[Case], Iterable[str]] | None = None

    @property
    def title(self) -> Message:
        return Message(f"title.{self.number}")

    @property
    def link(self) -> str:
        return f"https://www.acmicpc.net/problem/{self.number}"

    # These come from the problem's folder on first use: `solve` needs none, and must start quickly.

    @cached_property
    def cases(self) -> Cases[Case]:
        return cast("Cases[Case]", import_module(f"core.problems.{self.topic}.cases").CASES[self.number])

    @cached_property
    def mistakes(self) -> tuple[Mistake[Case], ...]:
        return tuple(import_module(f"core.problems.{self.topic}.mistakes").MISTAKES)

    @cached_property
    def kinds(self) -> tuple["Kind", ...]:
        return tuple(import_module(f"core.problems.{self.topic}.questions").KINDS)
