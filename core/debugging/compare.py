"""Compares outputs: word by word for the answer, and line by line for the layout."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice, zip_longest
from typing import Any

from core.problem import PAD, Comparison, Failure, Problem
from core.text.language import Message
from core.text.markup import quote

# What a program did: its words joined by single spaces, or how it failed.
Outcome = str | Failure

RIGHT, WRONG, BURIED = "right", "wrong_answer", "debug_output"
LAYOUT = "layout"
_REACH = 100_000  # characters of other text that may stand between two lines of an answer
_PIECE = re.compile(r".{1,65536}\S*", re.DOTALL)


def normalise(text: str) -> str:
    # In pieces, since a list of a million words would take 60 MB.
    return " ".join(filter(None, (" ".join(piece[0].split()) for piece in _PIECE.finditer(text))))


def same(lines: Iterable[str], output: str) -> bool:
    """Whether these singly spaced lines are the normalised output. Stops at the first that isn't."""
    at = 0
    for line in filter(None, lines):
        if output[at : at + len(line) + 1].rstrip(" ") != line:
            return False
        at += len(line) + 1
    return at >= len(output)


@dataclass(frozen=True)
class Difference:
    line: int  # of the right output; 0 if the program went on after its end
    word: int
    expected: str
    found: str


def first_difference(lines: Iterable[str], output: str) -> Difference | None:
    at = 0
    for number, line in enumerate(lines, 1):
        if output[at : at + len(line) + 1].rstrip(" ") != line:
            found = _words(output, at)
            for index, word in enumerate(line.split(), 1):
                if (other := next(found, "")) != word:
                    return Difference(number, index, word, other)
        at += len(line) + 1
    return Difference(0, 0, "", next(_words(output, at))) if at < len(output) else None


def _words(text: str, start: int) -> Iterator[str]:
    return (match[0] for match in re.compile(r"\S+").finditer(text, start))


def is_buried(lines: list[str], printed: str) -> bool:
    """Whether the right output is there among other text. A stray number in a dump doesn't count."""
    if len(lines) > 1:
        return _has_in_order(lines, printed)
    answer = lines[0]
    shape = r"-?\d+" if answer.isdigit() else r"[A-Z]+"
    bare = [row[1] for row in islice(re.finditer(rf"(?m)^[ \t]*({shape})[ \t\r]*$", printed), 3)]
    last = printed.rstrip().rpartition("\n")[2].strip()
    return last == answer or bare == [answer] or (not bare and bool(re.search(rf"[\s:=]{answer}$", last)))


def _has_in_order(lines: list[str], printed: str) -> bool:
    """Whether each line ends a row of the text, further down than the one before."""
    text = f"\n{printed}\n".translate({ord(space): " " for space in "\t\r\f\v"})
    while "  " in text:
        text = text.replace("  ", " ")
    text, at = text.replace(" \n", "\n"), 0
    for line in map(normalise, lines):
        places = [found for lead in "\n :" if (found := text.find(f"{lead}{line}\n", at, at + _REACH)) >= 0]
        if not places:
            return False
        at = min(places) + len(line) + 1
    return True


def has_layout(lines: Iterable[str], printed: str) -> bool:
    """Whether the text is these very lines. BOJ forgives only spaces at a line's end, and at the text's."""
    rows = (row[0].rstrip() for row in re.finditer(r"[^\n]*\n", printed.rstrip() + "\n"))
    return all(row == line for row, line in zip_longest(rows, lines))


def answer_readers(right: str) -> list[Callable[[str], str]]:
    """Ways to pick a one-word answer out of other text."""
    shape = r"(?<![\w.-])-?\d+(?![\w.])" if right.isdigit() else r"\b[A-Z]{2}\b"

    def pick(pattern: str, index: int, text: str) -> str:
        return str((re.findall(pattern, text[:20_000] if index == 0 else text[-20_000:]) or [""])[index])

    patterns = (rf"(?m)^[ \t]*({shape})[ \t]*$", shape)
    return [partial(pick, pattern, index) for pattern in patterns for index in (-1, 0)]


def canonical(problem: Problem[Any], text: str) -> str:
    """The text as an Outcome. Where padding counts, each space is made a part of its line's one word."""
    if problem.comparison is Comparison.PADDED:
        text = "\n".join(row.rstrip().replace(" ", PAD) for row in text[:100_000].split("\n"))
    return normalise(text)


def as_printed(problem: Problem[Any], case: Any, pasted: str) -> str:
    """A form drops the spaces before a text, so give a padded output the benefit of the doubt there."""
    if problem.comparison is not Comparison.PADDED or pasted.startswith(" "):
        return pasted
    first = next(iter(problem.output(case)))
    return " " * (len(first) - len(first.lstrip())) + pasted


def _spaced(problem: Problem[Any], case: Any) -> Iterable[str]:
    lines = problem.output(case)
    return map(normalise, lines) if problem.comparison is Comparison.PADDED else lines


def judge(problem: Problem[Any], case: Any, printed: str) -> str:
    """RIGHT, WRONG or BURIED, by the words alone."""
    if same(_spaced(problem, case), normalise(printed)):
        return RIGHT
    return BURIED if is_buried(list(_spaced(problem, case)), printed) else WRONG


def describe_difference(problem: Problem[Any], case: Any, output: str) -> Message | None:
    """Where a wrong output first goes wrong. A one-word answer needs no pointer."""
    lines = list(_spaced(problem, case))
    found = first_difference(lines, output)
    if found is None or len(" ".join(lines[:2]).split()) == 1:
        return None
    if found.line == 0:
        return Message("compare.extra", found=quote(found.found))
    if found.line == len(lines) and lines[-1].count(" ") != lines[0].count(" "):
        place = Message("compare.last_line", word=found.word)
    else:
        place = Message("compare.cell", row=found.line, column=found.word)
    if not found.found:
        return Message("compare.missing", place=place, expected=quote(found.expected))
    return Message("compare.differs", place=place, expected=quote(found.expected), found=quote(found.found))


def describe_layout(problem: Problem[Any], case: Any, printed: str) -> Message | None:
    """The first line that is laid out wrongly, if the words are right."""
    if judge(problem, case, printed) != RIGHT:
        return None
    rows = (row[0].rstrip() for row in re.finditer(r"[^\n]*\n", printed.rstrip() + "\n"))
    for number, (row, line) in enumerate(zip(rows, problem.output(case), strict=False), 1):
        if row != line:
            right, found = (quote(re.sub(r"\s", "·", each[:40])) for each in (line, row))
            return Message("compare.layout", line=number, expected=right, found=found)
    return None
