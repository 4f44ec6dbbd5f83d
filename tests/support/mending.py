"""Searches for a small edit of one line that makes a wrong program right. It shares no code with core/.

An edit changes, adds, drops or swaps a name, a number or an operator, changes two numbers at once, wraps something
in `sorted` or `reversed`, or else deletes, moves or indents the line.
It mends the program if every output is then right, with Python's division or with that of Java and C++.
"""

import ast
import keyword
import re
import warnings
from contextlib import suppress
from functools import cache
from itertools import combinations, product

TOKEN = re.compile(r'"\w*"|\w+|//=?|\*\*|[-+*%<>=!]=|\S')
FAMILIES = [
    family.split()
    for family in (
        "+ - * // %",
        "< <= > >= == !=",
        "= += -= *= //= %=",
        "and or",
        "True False",
        "min max",
        "append appendleft",
        "pop popleft",
        '"D" "L"',
        '"SK" "CY"',
    )
]
WRAPS = ("sorted({})", "reversed({})", "list(reversed({}))")
HEADER = re.compile(r"( *(?:if|elif|while|for .+? in) )(.+):")
MOST_ROUNDS = 400  # of `while` loops, in one run


def _token_edits(text, names):
    tokens = TOKEN.findall(text)
    values = [at for at, token in enumerate(tokens) if token in names or token.isdigit()]

    def spliced(start, end, *new):
        return " ".join([*tokens[:start], *new, *tokens[end:]])

    for at, token in enumerate(tokens):
        others = [other for family in FAMILIES if token in family for other in family]
        if at in values:
            others = [*names, *"012345", "-1"]
            others += [f"{token} + 1", f"{token} - 1", f"({token} + 1)", f"({token} - 1)", f"-{token}"]
        if token in ")]":
            others += [f"{token} + 1", f"{token} - 1", f"+ 1 {token}", f"- 1 {token}", f", 2 {token}"]
        if token == "(":
            others.append("( 1 ,")
        yield from (spliced(at, at + 1, other) for other in others)
        yield from (spliced(at, at + count) for count in (1, 2))
        yield spliced(at, at, "not")
    for first, second in combinations(values, 2):
        yield spliced(first, second + 1, tokens[second], *tokens[first + 1 : second], tokens[first])
    for first, second in combinations([at for at in values if tokens[at].isdigit()], 2):
        for one, other in product(map(str, range(-1, 8)), repeat=2):
            yield spliced(first, second + 1, one, *tokens[first + 1 : second], other)
    for start, end in combinations(range(len(tokens) + 1), 2):
        is_name = end == start + 1 and tokens[start] in names
        if is_name or (tokens[start] in ("range", "[") and tokens[end - 1] in ")]"):
            yield from (spliced(start, end, wrap.format(" ".join(tokens[start:end]))) for wrap in WRAPS)
    used = {tokens[at] for at in values} & set(names)
    for chosen in (used, *({name} for name in sorted(used))):
        for shift in ("+ 1", "- 1", "+ 2", "- 2"):
            yield " ".join(f"({token} {shift})" if token in chosen else token for token in tokens)
    for name in (*names, "2", "4"):
        yield from (f"{text} {sign} {name}" for sign in "+-%")


def _line_edits(lines, at):
    line, before, after = lines[at], lines[:at], lines[at + 1 :]
    indent = line[: -len(line.lstrip())]
    for new in (
        f"{indent}pass",
        f"    {line}",
        line.removeprefix("    "),
        *(re.sub(r"\b(el)?if\b", word, line) for word in ("if", "elif", "while")),
        line.replace("while", "if"),
        *(f"{indent}if {truth}:" for truth in (True, False) if line.endswith(":")),
    ):
        if new != line:
            yield [*before, new, *after]
    others = before + after
    for place in range(len(lines)):
        if place != at and not line.endswith(":"):
            yield [*others[:place], line, *others[place:]]


class _Guard(ast.NodeTransformer):
    def visit_AugAssign(self, node):
        value = ast.BinOp(node.target, node.op, node.value)
        return ast.Assign([node.target], self.visit(value), lineno=0)

    def visit_BinOp(self, node):
        self.generic_visit(node)
        name = {ast.Mult: "TIMES", ast.FloorDiv: "OVER", ast.Mod: "REST"}.get(type(node.op))
        return ast.Call(ast.Name(name), [node.left, node.right], []) if name else node


@cache
def _guarded(text):
    return ast.unparse(_Guard().visit(ast.parse(text))) if re.search("[*/%]", text) else text


@cache
def _guarded_line(line):
    if header := HEADER.fullmatch(line):
        counted = "ROUND() and " if "while" in header[1] else ""
        return f"{header[1]}{counted}({_guarded(header[2])}):"
    return line if line.endswith(":") else line.replace(line.strip(), _guarded(line.strip()))


def _compiled(lines):
    return compile("\n".join(map(_guarded_line, lines)), "program", "exec")


@cache
def _compiled_edits(text, names, mode):
    found = {}
    with warnings.catch_warnings(action="error"):
        for edit in dict.fromkeys(_token_edits(text, names)):
            with suppress(SyntaxError):
                found.setdefault(compile(_guarded(edit), "edit", mode), edit)
    return found


class Search:
    def __init__(self, cases):
        """Each case is a function that gives the variables at the start, and the right output."""
        self.cases, self.printed = list(cases), []
        self.rounds, self.truncates, self.met_a_negative = 0, False, False
        self.tools = {
            "TIMES": self._times,
            "OVER": self._over,
            "REST": lambda a, b: a - b * self._over(a, b),
            "ROUND": self._round,
            "print": lambda *words: self.printed.append(" ".join(map(str, words))),
        }

    def _times(self, a, b):
        """Repeated in a loop, it would soon fill the memory."""
        if (abs(a) if isinstance(a, int) else len(a)) * abs(b) > 10**5:
            raise OverflowError
        return a * b

    def _over(self, a, b):
        self.met_a_negative |= a < 0 or b < 0
        return int(a / b) if self.truncates else a // b

    def _round(self):
        self.rounds += 1
        if self.rounds > MOST_ROUNDS:
            raise TimeoutError
        return True

    def _passes(self, program, edit):
        for at, (start, right) in enumerate(self.cases):
            self.rounds, self.printed = 0, []
            try:
                exec(program, start() | self.tools | {"EDIT": edit})
            except Exception:
                self.printed = []
            if self.printed != [right]:
                self.cases.insert(0, self.cases.pop(at))  # it is likely to refute the next edit too
                return False
        return True

    def is_right(self, program, edit=None):
        self.truncates = self.met_a_negative = False
        if self._passes(program, edit):
            return True
        self.truncates = True
        return self.met_a_negative and self._passes(program, edit)

    def mend(self, lines, at):
        """An edit of this line that makes the program right, or None."""
        words = re.findall(r'(?<![".\w])[a-z]\w*\b(?!\()', "\n".join(lines))
        names = tuple(sorted(word for word in set(words) if not keyword.iskeyword(word)))
        if header := HEADER.fullmatch(lines[at]):
            hole, edits = f"{header[1]}eval(EDIT):", _compiled_edits(header[2], names, "eval")
        else:
            text = lines[at].strip()
            hole, edits = lines[at].replace(text, "exec(EDIT)"), _compiled_edits(text, names, "exec")
        with suppress(SyntaxError):
            program = _compiled([*lines[:at], hole, *lines[at + 1 :]])
            for code, edit in edits.items():
                if self.is_right(program, code):
                    return edit
        for edited in _line_edits(lines, at):
            with suppress(SyntaxError):
                if self.is_right(_compiled(edited)):
                    return " / ".join(each.strip() for each in edited)
        return None
