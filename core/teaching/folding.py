"""Folds code for a narrow screen, and never inside a name, a number, a string or an operator."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from unicodedata import east_asian_width

from core.text.code import bare, comments_and_strings
from core.text.markup import TEXT_WIDTH

__all__: list[str] = []

DEEPEST = 16  # levels that are told apart
HANG = "   "  # before the rest of a folded line

# In a mask, which is as long as its code, what is never folded looks like one word.
WORD, COMMENT = "_", "\0"
_NUMBER_OR_HEADER = re.compile(r"(?<![\w.])\.?\d(?:[eEpP][+-]|[\w.'])*|(?:(?<=include)|(?<=include ))<\S+>")
_OPERATOR = r"[-+*/%&|^<>=!?]"
# Where a row may end, and what that costs: the more, the tighter its two sides bind.
_BREAKS = {  # the first that matches counts
    re.compile(r"(?<=\S) +(?=[{}] *$)|^\} +|<\w+, (?=\w+>)"): 60,
    re.compile(r"(?:[,;:{]|\|\||\b(?:or|else)) +(?=\S)|\) +(?=\w)"): 0,
    re.compile(r"(?:&&|\band| [-+*/%]*=| \?) +|(?<=\S) +(?=(?:if|else|for)\b)"): 2,
    re.compile(r"(?:<<|>>) +"): 10,
    re.compile(r" (?:[<>]=?|[=!]=) +"): 26,
    re.compile(r"[-+] +"): 28,
    re.compile(r"[*/%] +"): 34,
    re.compile(rf"\S +(?={_OPERATOR}+ )|\b(?:new|not|int|long|char) +"): 38,
    re.compile(r"(?<=\S) +(?=\S)"): 10,
    re.compile(r"[,;](?=[^\s,;)\]}])"): 4,
    re.compile(r"(?<=[\w)\]])(?=\.\w)|(?<=\])(?=\[)"): 36,
    re.compile(r"[(\[{](?=[^\s)\]}])"): 6,
    re.compile(rf"(?<=[\w)\]])(?=(?!\+\+|--){_OPERATOR}+[\w(])"): 38,
    re.compile(r"(?<=\S)(?=[(\[])|(?<=[\w)\]])(?=[)\]])"): 60,
}
IN_BRACKETS = {"(": 14, "[": 26, "{": 20}  # and how much more, for each that is open
ROW, OVERHANG = 8, 100  # the cost of a row, and of each column that doesn't fit
STRADDLE = 30  # of a row that ends what an earlier one opened, and then goes on


def fold(code: str, width: int = TEXT_WIDTH) -> str:
    """One space for each level, and long lines broken where a reader would.

    A row is wider than `width` only if it holds a word or a literal that is.
    """
    code = "\n".join(code.expandtabs(4).splitlines())
    is_python = _is_python(code)
    pairs = zip(code.split("\n"), _mask(code, is_python).split("\n"), strict=True)
    lines = [(line.rstrip(), mask[: len(line.rstrip())]) for line, mask in pairs if mask.strip()]
    indents = {len(mask) - len(mask.lstrip()) for _, mask in lines}
    levels = sorted({*indents, *range(0, max(indents, default=0), 4)})
    rows: list[str] = []
    for line, mask in lines:
        start = len(mask) - len(mask.lstrip())
        end = len(mask.partition(COMMENT)[0])
        indent = " " * min(bisect_left(levels, start), DEEPEST)
        statement = [*_rows(line[start:end], mask[start:end], indent, width)]
        rows += _commented(statement, line[end:], indent, width)
    return "\n".join(rows)


def is_folded(code: str) -> bool:
    """Whether `fold` breaks any of its lines."""
    return len(fold(code).splitlines()) > sum(1 for line in code.splitlines() if line.strip())


def _is_python(code: str) -> bool:
    """The others end their statements with `;`. It decides only what `#`, `//` and `'` mean."""
    with_semicolons = re.findall(r"(?m); *$|^#(?:include|define)\b", bare(code))
    return len(with_semicolons) <= len(re.findall(r"(?m): *$", bare(code, python=True)))


def _mask(code: str, is_python: bool) -> str:
    def masked(found: re.Match[str]) -> str:
        if found[0].startswith(("#", "//")):
            return COMMENT * len(found[0])
        return re.sub(r"\S" if found[0].startswith("/*") else r"[^\n]", WORD, found[0])

    return _with_numbers_masked(comments_and_strings(is_python).sub(masked, code))


def _with_numbers_masked(text: str) -> str:
    return _NUMBER_OR_HEADER.sub(lambda found: WORD * len(found[0]), text)


def _rows(line: str, mask: str, indent: str, width: int, hang: str = HANG) -> Iterator[str]:
    line, start, lead = line.rstrip(), 0, indent
    costs = _break_costs(mask.rstrip()) if columns(indent + line) > width else {}
    ends = _cheapest_ends(line, mask, costs, width - len(indent), len(hang))
    while start < len(line):
        row = line[start : ends[start]].rstrip()
        # What can't be broken gives up its hanging indent, but never its level.
        yield lead[: max(len(indent), width - columns(row))] + row
        start, lead = ends[start], indent + hang


def _break_costs(mask: str) -> dict[int, int]:
    """By the place at which the next row would start."""
    opened: list[int] = []
    nesting = [0]
    for character in mask:
        if character in IN_BRACKETS:
            opened.append(nesting[-1])
        closes = character in ")]}" and opened
        nesting.append(opened.pop() if closes else nesting[-1] + IN_BRACKETS.get(character, 0))
    costs: dict[int, int] = {}
    for pattern, cost in _BREAKS.items():
        for found in pattern.finditer(mask):
            costs.setdefault(found.end(), cost + nesting[found.end()])
    return costs


def _cheapest_ends(line: str, mask: str, costs: dict[int, int], room: int, hang: int) -> dict[int, int]:
    """For each place at which a row may start, where it ends if the rest is to cost least."""
    places = sorted({0, *costs, len(line)})
    ends, least = {}, {len(line): 0}
    for at in reversed(range(len(places) - 1)):
        start, totals = places[at], dict[int, int]()
        for end in places[at + 1 : at + 2 + max(room, 0)]:
            overhang = max(0, columns(line[start:end].rstrip()) + hang * bool(start) - room)
            if overhang and totals:
                break
            row = ROW + OVERHANG * overhang + STRADDLE * _straddles(mask[start:end])
            totals[end] = row + costs.get(end, 0) + least[end]
        ends[start] = min(reversed(totals), key=totals.__getitem__)
        least[start] = totals[ends[start]]
    return ends


def _straddles(mask: str) -> bool:
    depths = accumulate((each in "([{") - (each in ")]}") for each in mask)
    closed = next((at for at, depth in enumerate(depths) if depth < 0), len(mask))
    return re.search(r"\w", mask[closed:]) is not None


def _commented(rows: list[str], comment: str, indent: str, width: int) -> list[str]:
    """A comment that doesn't fit goes below its code, and each of its rows has its mark."""
    if not comment:
        return rows
    whole = f"{rows[-1]} {comment}" if rows else indent + comment
    if columns(whole) <= width or not comment.strip("#/"):
        return [*rows[:-1], whole]
    mark = "#" if comment.startswith("#") else "//"
    text, lead = comment.removeprefix(mark).strip(), f"{indent}{mark} "
    return [*rows, *_rows(text, _with_numbers_masked(text), lead, width, hang="")]


def columns(text: str) -> int:
    return len(text) if text.isascii() else sum(1 + (east_asian_width(each) in "WF") for each in text)
