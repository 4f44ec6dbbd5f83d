"""Puzzles as they were: of any file, in Python alone, and each with kinds of question of its own."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations
from pathlib import Path
from random import Random

from core.problems.snake import puzzles as snake
from core.problems.spiral import puzzles as spiral
from core.problems.stones import puzzles as stones
from core.teaching import code_puzzle
from core.teaching.code_puzzle import Slip
from core.teaching.code_questions import code_kinds
from core.teaching.question_kind import Draft, QuestionKind

__all__: list[str] = []


class Puzzle(code_puzzle.Puzzle):
    def __init__(
        self,
        file: Path,
        topic: str,
        slips: Sequence[Slip],
        inputs: Callable[[Random], Iterable[str]],
        gaps: Sequence[str] = (),
    ) -> None:
        super().__init__(topic, file.stem, slips, inputs, gaps)
        vars(self)["file"] = file

    @cached_property
    def shown(self) -> list[str]:
        return self.source.split("# shown\n")[1].split("# hidden")[0].splitlines()

    @cached_property
    def wrong_choices(self) -> list[tuple[Slip, ...]]:
        """Without gaps, any three slips of one line."""
        threes = combinations(self.slips, 3)
        return super().wrong_choices or [each for each in threes if len({slip.right for slip in each}) == 1]

    @property
    def kinds(self) -> tuple[QuestionKind, ...]:
        return tuple(replace(kind, make=partial(_untranslated, kind)) for kind in code_kinds([self]))


def _untranslated(kind: QuestionKind, rng: Random, level: int) -> Draft:
    return replace(kind.make(rng, level), translations={})


def _as_released(now: code_puzzle.Puzzle) -> Puzzle:
    return Puzzle(now.file, now.topic, now.slips, now.inputs, now.gaps)


SNAKE, SPIRAL, STONES = (_as_released(each.PUZZLES[0]) for each in (snake, spiral, stones))
