"""A solution that is built in steps. Each language has one real file, from which every step is cut.

A line that ends in the comment `@3` joins at step 3. `@3 TEXT` also makes TEXT that step's gap. A comment
line `@1-2 CODE` is code for steps 1 and 2 alone. A comment `[name]` is the message `PROBLEM.code.name`.
"""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from core.teaching.folding import fold
from core.text.language import Speaker

__all__ = ["Tutorial", "fold"]

GAP = "____"
FILES = {"python": "main.py", "java": "Main.java", "cpp": "main.cpp"}
_JOINS = re.compile(r"(.*?) +(?:#|//) @(\d)(?: (.+))?")
_FOR_NOW = re.compile(r"( *)(?:#|//) @(\d)-(\d) (.+)")
_COMMENT = re.compile(r"( *(?:#|//)) \[(\w+)\]")


class CodeLine(NamedTuple):
    text: str
    first: int = 1  # the steps that have it
    last: int = 99
    gap: str = ""
    comment: str = ""


@dataclass(frozen=True)
class Tutorial:
    folder: Path
    messages: str  # the first word of the keys `step.NUMBER` and `code.NAME`
    # For each step, inputs that need only the steps so far, with what it must print.
    steps: Sequence[Sequence[tuple[str, str]]]
    # For a step that has changed, what it used to print on an input. Members may still have that code.
    earlier: Mapping[int, Callable[[str], str]] = field(default_factory=dict, compare=False)

    def _lines(self, language: str) -> Iterator[CodeLine]:
        for text in (self.folder / FILES[language]).read_text("utf-8").splitlines():
            if match := _FOR_NOW.fullmatch(text):
                yield CodeLine(match[1] + match[4], int(match[2]), int(match[3]))
            elif match := _JOINS.fullmatch(text):
                yield CodeLine(match[1], int(match[2]), gap=match[3] or "")
            elif match := _COMMENT.fullmatch(text):
                yield CodeLine(match[1], comment=match[2])
            else:
                yield CodeLine(text)

    def _shown(self, language: str, step: int, filled: bool) -> list[CodeLine]:
        kept = (
            each for each in self._lines(language) if each.first <= step <= each.last and not each.comment
        )
        return [
            each._replace(text=each.text.replace(each.gap, GAP))
            if each.gap and each.first == step and not filled
            else each
            for each in kept
        ]

    def skeleton(self, language: str, step: int, filled: bool = False) -> str:
        return "".join(f"{each.text}\n" for each in self._shown(language, step, filled))

    def new_lines(self, language: str, step: int) -> str:
        """What the step adds, with `...` for what lies between."""
        runs = groupby(self._shown(language, step, filled=False), lambda each: each.first == step)
        new = [textwrap.dedent("\n".join(each.text for each in run)) for is_new, run in runs if is_new]
        return "\n...\n".join(new)

    def answer(self, language: str, step: int) -> str:
        return next(each.text.strip() for each in self._lines(language) if each.gap and each.first == step)

    def is_for_earlier_step(self, language: str, step: int, source: str, given: str, output: str) -> bool:
        """A guess: the code prints what the step used to, and lacks lines that this step alone has now."""
        if step not in self.earlier or output.split() != self.earlier[step](given).split():
            return False
        own = (each.text for each in self._lines(language) if each.first == each.last == step)
        return any("".join(line.split()) not in "".join(source.split()) for line in own)

    def solution(self, language: str, say: Speaker) -> str:
        kept = (each for each in self._lines(language) if each.last >= len(self.steps))
        return "".join(
            f"{each.text} {say(f'{self.messages}.code.{each.comment}')}\n"
            if each.comment
            else f"{each.text}\n"
            for each in kept
        )
