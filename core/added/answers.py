"""Whether two outputs are the same answer to an added problem."""

import math
import re
from itertools import zip_longest

from core.added.problem import AddedProblem, Answers
from core.judge.compare import is_accepted, normalise
from core.sandbox.run import Verdict
from core.text.language import Message
from core.text.markup import quote

__all__: list[str] = []

_NUMBER = r"[-+]?(?:[0-9]{1,400}+\.?[0-9]{0,400}+|\.[0-9]{1,400}+)(?:[eE][-+]?[0-9]{1,3})?"
_AMOUNT = re.compile(rf"([^-+.0-9]*+)({_NUMBER})([^0-9]*+)")  # such as $1.50 or 12.5%


def compare_outputs(problem: AddedProblem, right: str, printed: str) -> Verdict:
    """RIGHT, WRONG or LAYOUT. Spacing counts only where the tests show it to be part of the answer."""
    if normalise(right) != normalise(printed):
        is_near = problem.answers == Answers.DECIMAL and _difference(problem, right, printed) is None
        return Verdict.RIGHT if is_near else Verdict.WRONG
    if problem.is_padded and not is_accepted(output_lines(right), printed):
        return Verdict.LAYOUT
    return Verdict.RIGHT


def output_lines(output: str) -> list[str]:
    return [row.rstrip() for row in output.rstrip().split("\n")]


def pointed(problem: AddedProblem, right: str, printed: str) -> Message | None:
    """Where a wrong output first goes wrong. A one-word answer needs no pointer."""
    return None if len(right.split(maxsplit=1)) == 1 else _difference(problem, right, printed)


def _difference(problem: AddedProblem, right: str, printed: str) -> Message | None:
    """The first word that differs."""
    expected = (
        (row, at, word)
        for row, line in enumerate(right.split("\n"), 1)
        for at, word in enumerate(line.split(), 1)
    )
    found = (each[0] for each in re.finditer(r"\S+", printed))
    for wanted, word in zip_longest(expected, found):
        if wanted is None:
            return Message("compare.extra", found=quote(word))
        if wanted[2] == word or (word and _is_near(problem, wanted[2], word)):
            continue
        place = Message("added.place", row=wanted[0], word=wanted[1])
        if word is None:
            return Message("compare.missing", place=place, expected=quote(wanted[2]))
        return Message("added.differs", place=place, expected=quote(wanted[2]), found=quote(word))
    return None


def _is_near(problem: AddedProblem, right: str, word: str) -> bool:
    """Two whole numbers must be equal, however large."""
    wanted, found = _AMOUNT.fullmatch(right), _AMOUNT.fullmatch(word)
    if (
        problem.answers != Answers.DECIMAL
        or not (wanted and found)
        or wanted.group(1, 3) != found.group(1, 3)
    ):
        return False
    right, word = wanted[2], found[2]
    if all(each.lstrip("+-").isdigit() for each in (right, word)):
        return int(right) == int(word)
    absolute, relative = problem.margin
    return math.isclose(float(right), float(word), rel_tol=relative, abs_tol=absolute * 1.000001)
