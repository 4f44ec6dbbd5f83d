"""What a group knows of a problem. Only its title is required."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from core.added.identity import is_on_boj
from core.sandbox.languages import Language, Source

__all__: list[str] = []

FIRST_ID = 1_000_000  # an added problem's number is a Discord ID, and so above any of BOJ's
TOLERANCE = 1e-6


def is_added(number: int) -> bool:
    return number >= FIRST_ID


class Answers(StrEnum):
    EXACT = "exact"
    DECIMAL = "decimal"
    SEVERAL = "several"


class Lack(StrEnum):
    """The one thing that would help most. Each is the end of a message's key."""

    SAMPLE = "sample"
    DESCRIPTION = "description"
    SOLUTION = "solution"
    GUARANTEE = "guarantee"  # which the description may have left out


@dataclass(frozen=True)
class Test:
    __test__ = False  # to pytest

    input: str
    output: str


@dataclass(frozen=True)
class Solution:
    language: str
    code: str = field(repr=False)
    author: str = ""  # a member's name, or a file's
    user_id: int = 0
    is_imported: bool = False  # with a problem file, so perhaps not their own work

    @property
    def source(self) -> Source:
        return Source(Language(self.language), self.code)


@dataclass(frozen=True)
class AddedProblem:
    """Stored: a new field needs a default."""

    title: str
    link: str = ""
    seconds: float = 2
    megabytes: int = 512
    answers: str = Answers.EXACT
    tolerance: float = 0  # of decimal answers; 0 leaves it to the tests
    description: str = ""
    generator: str = field(default="", repr=False)
    tests: Sequence[Test] = field(default=(), repr=False)

    @property
    def makes_inputs(self) -> bool:
        return bool(self.description or self.generator)

    @property
    def is_elsewhere(self) -> bool:
        return not is_on_boj(self.title, self.link)

    def lack(self, has_solutions: bool) -> Lack | None:
        if not self.makes_inputs:
            return Lack.DESCRIPTION if self.tests else Lack.SAMPLE
        if self.answers == Answers.SEVERAL:
            return None
        return Lack.SOLUTION if not has_solutions else None if self.tests else Lack.SAMPLE

    @cached_property
    def margin(self) -> tuple[float, float]:
        """How far a decimal may be off: by itself, and as a share of the answer.

        Tests whose decimals all have the same two to five places are taken to be rounded there.
        """
        if self.tolerance:
            return self.tolerance, self.tolerance
        places = {
            len(each) for test in self.tests for each in re.findall(r"\.([0-9]+)", test.output[:10_000])
        }
        is_rounded = len(places) == 1 and 2 <= min(places) <= 5
        return 10.0 ** -min(places) if is_rounded else TOLERANCE, TOLERANCE

    @cached_property
    def is_padded(self) -> bool:
        """Whether spaces are part of an answer, as in a pattern of stars."""
        return any(re.search(r"(?m)^ +\S|\S  +\S", test.output[:10_000]) for test in self.tests)

    def key_of(self, solution: Solution) -> str:
        """Under which its outputs are kept. How long it may take bears on them."""
        return digest(f"{solution.language} {self.seconds} {solution.code}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def essence(code: str) -> str:
    """The same for two copies of a program. Indents stay, since Python's have a meaning."""
    return "\n".join(filter(None, map(str.rstrip, code.split("\n"))))


def is_only_a_function(code: str) -> bool:
    """As Programmers asks for. It reads nothing and prints nothing, so any two would seem to agree."""
    return bool(re.search(r"\bsolution ?\(", code)) and not re.search(r"\b(?:main|input|stdin|open)\b", code)
