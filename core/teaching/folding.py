"""Folds code for a narrow screen, and never inside a name, a number, a string or an operator."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from unicodedata import east_asian_width

from core.text.code import bare, comments_and_strings

__all__: list[str] = []

PHONE = 26  # columns
DEEPEST = 16  # levels that are told apart
HANG = "   "  # before the rest of a folded line

# In a mask, which is as long as its code, what is never folded looks like one word.
WORD, COMMENT = "_", "\0"
_NUMBER_OR_HEADER = re.compile(r"(?<![\w.])\.?\d(?:[eEpP][+-]|[\w.'])*|(?:(?<=include)|(?<=include ))<\S+>")
_OPERATOR = r"[-+*/%&|^<>=!?]"
# Where a row may end, and how many empty columns it is worth to avoid that.
_BREAKS = {  # the first that matches counts
    re.compile(r"(?:[,;:{]|&&|\|\||\b(?:and|or|else)) +(?=\S)|\) +(?=\w)"): 0,
    re.compile(rf"\S +(?={_OPERATOR}+ )|\b(?:new|not|int|long|char) +"): 12,
    re.compile(r"(?<=\S) +(?=\S)"): 6,
    re.compile(r"[,;](?=[^\s,;)\]}])"): 4,
    re.compile(r"(?<=[\w)\]])(?=\.\w)|(?<=\])(?=\[)"): 12,
    re.compile(r"[(\[{](?=[^\s)\]}])"): 4,
    re.compile(rf"(?<=[\w)\]])(?=(?!\+\+|--){_OPERATOR}+[\w(])"): 16,
    re.compile(r"(?<=\S)(?=[(\[])|(?<=[\w)\]])(?=[)\]])"): 40,
}
IN_BRACKETS = {"(": 8, "[": 14, "{": 14}  # and how many more, for each that is open


def fold(code: str, width: int = PHONE) -> str:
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
    while start < len(line):
        room, end = width - len(lead), len(line)
        if end - start > room or columns(line[start:]) > room:
            end = _best_break(line, costs, start, room)
        row = line[start:end].rstrip()
        # What can't be broken gives up its hanging indent, but never its level.
        yield lead[: max(len(indent), width - columns(row))] + row
        start, lead = end, indent + hang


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


def _best_break(line: str, costs: dict[int, int], start: int, room: int) -> int:
    """The cheapest that fits, or else the first."""
    fitting, used, left = {}, 0, room
    for end in range(start + 1, len(line)):
        used += columns(line[end - 1])
        if line[end - 1] != " ":  # spaces at a row's end take no room
            left = room - used
        if left < 0:
            break
        if end in costs:
            fitting[end] = costs[end] + left
    if fitting:
        return min(reversed(fitting), key=fitting.__getitem__)
    return next((end for end in range(start + 1, len(line)) if end in costs), len(line))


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
