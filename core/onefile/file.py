"""The parts that a problem's file may have, and its inputs as values."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any

from core.boards.frames import Frame
from core.description.parse import parse
from core.description.plans import Input
from core.description.read import read
from core.description.syntax import Block, Body, Description, Tree
from core.onefile.parts import Ask, Broken, Rows, Slip
from core.text.language import Message

__all__: list[str] = []


@dataclass(frozen=True, eq=False)
class ProblemFile:
    """In the file, data is named in capitals. Each function but the generators is given an input's values.

    In the texts of inputs and outputs, `/` stands for a line break.
    """

    seconds: float
    megabytes: int
    input: str  # its description
    samples: Sequence[tuple[str, str]]  # BOJ's inputs and outputs, in BOJ's order
    solve: Callable[..., int | str | Rows]

    statement: tuple[str, str] | None = None  # in our own words, in English and Korean; or the lesson has it
    seconds_for: Mapping[str, float] = field(default_factory=dict)  # where BOJ names a language's own limit
    megabytes_for: Mapping[str, int] = field(default_factory=dict)
    tested: str = ""  # a narrower description, for the inputs that programs are given
    guarantee: Callable[..., Broken | None] | None = None  # what the description can't say
    check: Callable[..., Message | None] | None = None  # first given the printed words; says what is wrong
    edges: Sequence[str] = ()  # inputs that show its traps
    generate: Callable[[Random, int], Rows] | None = None  # steers; the number is a size, from 1 to about 20
    small_inputs: int = 2000  # that are drawn at most; fewer where even those keep a right program busy
    largest: Callable[[Random], Iterable[Rows]] | None = None  # the dearest for a slow method first
    kept: Mapping[str, str] = field(default_factory=dict)  # the answers to those, by their `checksum`
    show: Callable[..., Frame | Message] | None = None  # the answer's reason; by default the last frame
    frames: Callable[..., Iterable[Frame]] | None = None
    lesson: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # each page, in English and Korean
    mistakes: Sequence[Slip] = ()
    questions: Sequence[Ask] = ()

    @classmethod
    def of(cls, module: ModuleType) -> "ProblemFile":
        own = {name.lower(): value for name, value in vars(module).items() if _is_a_part(name, value)}
        return cls(**{each.name: own[each.name] for each in fields(cls) if each.name in own})

    @cached_property
    def description(self) -> Description:
        return parse(self.input)


def _is_a_part(name: str, value: object) -> bool:
    return name.islower() if callable(value) else name.isupper()


@dataclass(frozen=True)
class Case:
    """It is read and solved when that is first needed."""

    input: Input
    file: ProblemFile = field(compare=False, repr=False)
    tree: Tree | None = field(default=None, compare=False, repr=False)  # if it has been read

    @cached_property
    def values(self) -> tuple[Any, ...]:
        description = self.file.description
        return tuple(_values(description.body, self.tree or read(description, self.input.text).tree))

    @cached_property
    def broken(self) -> Broken | None:
        return self.file.guarantee(*self.values) if self.file.guarantee else None

    @cached_property
    def output(self) -> list[str]:
        kept = self.file.kept.get(checksum(self.input.text)) if self.input.is_large else None
        return kept.split("/") if kept else as_lines(self.file.solve(*self.values))


def _values(body: Body, tree: Tree) -> Iterator[Any]:
    """A line gives each of its values. A run gives a list of its lines, and a block one of its rounds."""
    for statement, entries in zip(body, tree, strict=True):
        if isinstance(statement, Block):
            yield [tuple(_values(statement.body, each)) for each in entries]
        elif statement.count is None:
            yield from entries[0][1:]
        else:
            yield [row[1] if len(row) == 2 else row[1:] for row in entries]


def as_lines(answer: int | str | Rows) -> list[str]:
    return [str(answer)] if isinstance(answer, int | str) else list(map(_line, answer))


def written(rows: Rows) -> str:
    return "".join(f"{_line(row)}\n" for row in rows)


def _line(row: int | str | Iterable[int | str]) -> str:
    return str(row) if isinstance(row, int | str) else " ".join(map(str, row))


def checksum(text: str) -> str:
    """A kept answer goes by this, so that it can't be given to another input than it was worked out for."""
    return f"{zlib.crc32(text.encode()):08x}"
