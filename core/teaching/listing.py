"""A question's Python as Java or C++, line for line, and as rows that fit a phone.

It knows only the plain Python of our own puzzles: whole numbers, arrays and a deque, with no functions.
The tests compile and run everything that it writes.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from core.teaching.folding import fold
from core.teaching.tutorial import GAP
from core.text.markup import TEXT_WIDTH

__all__: list[str] = []

PYTHON = "python"
LABELS = {PYTHON: "Python", "java": "Java", "cpp": "C++"}

# Each rule is a pattern, what it becomes in Java, and what in C++ if that differs.
Rule = tuple[str, str] | tuple[str, str, str]

_DECLARATIONS: tuple[Rule, ...] = (
    (r"(\w+) = \[False\] \* \((.+)\)", r"boolean[] \1 = new boolean[\2];", r"vector<bool> \1(\2);"),
    (r"(\w+) = \[0\] \* \((.+)\)", r"int[] \1 = new int[\2];", r"vector<int> \1(\2);"),
    (r"(\w+) = \[(.+)\]", r"int[] \1 = {\2};", r"int \1[] = {\2};"),
    (r"(\w+) = deque\(\)", r"Deque<Integer> \1 = new ArrayDeque<>();", r"deque<int> \1;"),
    (r"(\w+), (\w+) = (.+), (.+)", r"int \1 = \3, \2 = \4;"),
    (r"(\w+ = (?:True|False|.+[<>].+))", r"boolean \1;", r"bool \1;"),
    (r"(.+)", r"int \1;"),
)
_STATEMENTS: tuple[Rule, ...] = (
    (r"for (\w+) in range\((\w+), (\w+) ?\+ ?1\):", r"for (int \1 = \2; \1 <= \3; \1++)"),
    (r"for (\w+) in range\((\w+), (.+)\):", r"for (int \1 = \2; \1 < \3; \1++)"),
    (r"for (\w+) in range\((.+) \+ 1\):", r"for (int \1 = 0; \1 <= \2; \1++)"),
    (r"for (\w+) in range\((.+)\):", r"for (int \1 = 0; \1 < \2; \1++)"),
    (r"for (\w+) in (\w+):", r"for (int \1 : \2)"),
    (r"if (\w+) in (\w+):", r"if (\2.contains(\1))", r"if (count(\2.begin(), \2.end(), \1))"),
    (r"(if|while) (.+):", r"\1 (\2)"),
    (r"elif (.+):", r"else if (\1)"),
    (r"else:", "else"),
    (r"print\(([^,]+), ([^,]+)\)", r'System.out.printf(\n    "%d %d", \1, \2);', r'printf("%d %d", \1, \2);'),
    (r"print\((.+)\)", r"System.out.println(\1);", r"cout << \1;"),
    (r"(\w+) ([-+])= 1", r"\1\2\2;"),
    (r"(.+)", r"\1;"),
)
_WORDS: tuple[Rule, ...] = (
    (r"\band\b", "&&"),
    (r"\bor\b", "||"),
    (r"\bnot ", "!"),
    (r"\bTrue\b", "true"),
    (r"\bFalse\b", "false"),
    (r"//", "/"),
    (r'"(\w)"', r"'\1'"),
    (r"\b(min|max|abs)\(", r"Math.\1(", r"\1("),
    (r"\.append\(", ".addLast(", ".push_back("),
    (r"\.pop\(", ".pollLast(", ".pop_back("),
    (r"\.popleft\(", ".pollFirst(", ".pop_front("),
)


class Row(NamedTuple):
    depth: int
    code: str
    line: int | None = None  # its place among the Python lines; a closing brace has none
    before: str = ""  # the braces around it
    after: str = ""


def _becomes(rule: Rule, language: str) -> str:
    return rule[1] if language == "java" else rule[-1]


def _translated(code: str, declares: bool, language: str) -> str:
    rule = next(each for each in (_DECLARATIONS if declares else _STATEMENTS) if re.fullmatch(each[0], code))
    code = re.sub(f"^{rule[0]}$", _becomes(rule, language), code)
    for word in _WORDS:
        code = re.sub(word[0], _becomes(word, language), code)
    return code


def _with_braces(python: Sequence[Row], given: Collection[str], language: str) -> Iterator[Row]:
    """A block of one line has none, which saves a phone many rows."""
    declared = dict.fromkeys(given, 0)  # by the depth at which each name lives
    unclosed: list[int] = []
    for at, row in enumerate(python):
        declared = {name: depth for name, depth in declared.items() if depth <= row.depth}
        before = ""
        while unclosed and unclosed[-1] >= row.depth:
            depth = unclosed.pop()
            if depth == row.depth and re.match(r"(elif|else)\b", row.code):
                before = "} "
            else:
                yield Row(depth, "}")
        assigned = re.match(r"(\w+(?:, \w+)?) = ", row.code)
        new = [name for name in assigned[1].split(", ") if name not in declared] if assigned else []
        declared |= dict.fromkeys(new, row.depth)
        opens = sum(each.depth > row.depth for each in python[at + 1 : at + 3]) == 2
        unclosed += [row.depth] * opens
        yield Row(row.depth, _translated(row.code, bool(new), language), at, before, " {" * opens)
    yield from (Row(depth, "}") for depth in reversed(unclosed))


def rows(lines: Sequence[str], given: Collection[str], language: str) -> list[Row]:
    """`given` are the variables that exist before these lines."""
    python = [Row((len(line) - len(line.lstrip())) // 4, line.strip(), at) for at, line in enumerate(lines)]
    return python if language == PYTHON else list(_with_braces(python, given, language))


def with_gap(program: Sequence[Row], line: int) -> list[Row]:
    return [row._replace(code=GAP) if row.line == line else row for row in program]


_folded = cache(fold)  # only our own few lines come here


def listing(program: Sequence[Row], marks: Mapping[int, str]) -> str:
    """Marks stand in a margin, beside the first row of their line."""
    shown = []
    for row in program:
        mark = " " if row.line is None else marks.get(row.line, " ")
        room = TEXT_WIDTH - row.depth - 2 * bool(marks)
        for part in _folded(row.before + row.code + row.after, room).splitlines():
            shown.append(f"{mark}│" * bool(marks) + " " * row.depth + part)
            mark = " "
    return "\n".join(shown)
