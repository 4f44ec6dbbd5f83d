"""Folded code is held against tree-sitter, which `fold` doesn't use."""

import re
from pathlib import Path

import pytest

from core.syntax import nodes
from core.syntax.nodes import Dialect
from core.teaching.folding import columns, fold
from tests.support.learners import PROGRAMS

DIALECTS = {".py": Dialect.PYTHON, ".java": Dialect.JAVA, ".cpp": Dialect.CPP, ".c": Dialect.C}
LESSONS = Path(__file__).parents[3].glob("core/problems/*/lessons/*.*")
FILES = sorted(each for each in [*LESSONS, *PROGRAMS.rglob("*.*")] if each.suffix in DIALECTS)
AWKWARD = [
    (Dialect.PYTHON, "print('one, two (three) four', f\"{a} <= {b}. Yes\", r'\\' a b', 1_000.5e-3)"),
    (Dialect.PYTHON, "if a<=b and c//2>=d**-1 and e!=f or(g:=h)>>1<<2:x.y.z+=1.5;w//=.25  # it's (so) 'it is'"),
    (Dialect.PYTHON, 'def f(a,*b,**c)->int:\n\t"""One, two.\n\n\t  Three # four."""\n\treturn "#" in a[1:2, ...]'),
    (Dialect.JAVA, "class A{void f(int...a){x=a[i++]+--b>>>2;y=c==' '?\"a, b // c\":'\"'+1.5e+3f;g(A::f,z->z);}}"),
    (Dialect.JAVA, "class A { /* it's (a) b,c */ long 긴이름 = 0x7fff_ffffL; // 한 칸씩 차례로 옮겨요\n}"),
    (Dialect.CPP, "#include <bits/stdc++.h>\nint f(){std::cout<<p->x<<R\"(a \" b)\"<<1'000'000LL<<L'a'<<u8\"a b\";}"),
    (Dialect.C, 'int main(){for(int i=0;i<=n&&!e;i++)s>>=1,printf("%d, %d\\n",a[i][j]%=2,1e-9);}'),
]  # fmt: skip


def tokens(code, dialect):
    """Names, numbers, operators and whole literals, and the words of comments."""
    waiting = [nodes.parse(code.encode(), dialect)]
    while waiting:
        node = waiting.pop()
        if node.type in nodes.COMMENTS or node.type == "preproc_arg":
            yield from re.findall(r"\w+", nodes.text(node))
        elif node.type in (*nodes.TEXTS, "raw_string_literal") or not node.children:
            yield from filter(str.strip, nodes.text(node).expandtabs(4).splitlines())
        else:
            waiting += reversed(node.children)


def check(code, dialect, width):
    folded, at = fold(code, width), 0
    for token in map(str.strip, tokens(code, dialect)):
        # Only spaces, and the punctuation of comments, may stand between two tokens.
        start = folded.index(token, at)
        assert not re.search(r"\w", folded[at:start]), token
        at = start + len(token)
    assert re.sub(r"[\s#/]", "", folded) == re.sub(r"[\s#/]", "", code)


@pytest.mark.parametrize(("dialect", "code"), AWKWARD)
def test_no_width_breaks_a_token(dialect, code):
    for width in range(1, 60):
        check(code, dialect, width)


def test_real_programs_keep_their_tokens_and_fit():
    assert len(FILES) > 30
    for file in FILES:
        code, dialect = file.read_text("utf-8"), DIALECTS[file.suffix]
        check(code, dialect, 26)
        long = {each.strip() for each in tokens(code, dialect) if columns(each) > 12}
        for row in fold(code).splitlines():
            assert columns(row) <= 26 or any(each in row for each in long), (file.name, row)
        if file.parent.name == "lessons":
            assert "{" not in [row.strip() for row in fold(code).splitlines()], file


@pytest.mark.parametrize(
    ("code", "folded"),
    [
        ("if i >= 3 and not win[i - 3]:", "if i >= 3 and\n   not win[i - 3]:"),
        ('print("the first player wins", n)', 'print(\n  "the first player wins",\n   n)'),
        ("total = first_half // 2 + second_half // 2", "total = first_half // 2 +\n   second_half // 2"),
        ("x = 1; // the tail has not moved away yet", "x = 1;\n// the tail has not moved\n// away yet"),
        ("# 꼬리는 아직 그대로 있으니 먼저 검사해요", "# 꼬리는 아직 그대로\n# 있으니 먼저 검사해요"),
        ("body.addLast(r * 1000 + c + 1);", "body.addLast(\n   r * 1000 + c + 1);"),
        ("} else if (turns % 4 == 0) {", "} else\n   if (turns % 4 == 0) {"),
        ("} else if (turns % 4 == 0 + 0) {", "} else if\n   (turns % 4 == 0 + 0) {"),
        ("for (int[] row : the_table) {", "for (int[] row :\n   the_table) {"),
        ("int m = Math.abs(r) + Math.abs(c);", "int m = Math.abs(r) +\n   Math.abs(c);"),
        ("pair<int, int> head = {r, c};", "pair<int, int> head =\n   {r, c};"),
        ("", ""),
    ],
)
def test_where_lines_are_folded(code, folded):
    assert fold(code) == folded


@pytest.mark.parametrize("unit", ["\t", "  ", "    "])
def test_every_style_of_indent_keeps_its_levels(unit):
    assert fold(f"if a:\r\n{unit}if b:\r\n\r\n{unit * 2}c()\r\n{unit}d()") == "if a:\n if b:\n  c()\n d()"
