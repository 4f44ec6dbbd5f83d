"""Whether two code questions may share a round."""

import keyword
import re

from core.practice.question import Question

__all__: list[str] = []


def _shape(line: str) -> str:
    """Without spaces or the variables' names, since `y += dy[d]` gives away `r += dr[d]`."""
    nameless = re.sub(
        r"\b[a-z]\w*\b(?!\()", lambda name: name[0] if keyword.iskeyword(name[0]) else "_", line
    )
    return nameless.replace(" ", "")


def _gives_away(shown: Question, asked: Question) -> bool:
    """The whole right program counts, since a verdict fills in the rest."""
    return _shape(asked.facts["right"]) in map(_shape, shown.facts["lines"])


def clash(first: Question, second: Question) -> bool:
    """A program shows its own lines, so it also clashes with itself."""
    if not (first.program and second.program):
        return False
    return _gives_away(first, second) or _gives_away(second, first)
