"""The record that describes a problem to the code that serves all problems."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.text.language import Message, Speaker

Case = TypeVar("Case")


@dataclass(frozen=True)
class Parsed(Generic[Case]):
    case: Case
    notes: tuple[Message, ...] = ()


@dataclass(frozen=True)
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
