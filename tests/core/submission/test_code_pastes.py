import html
import re
import textwrap
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.submission.paste import find_program
from core.text.language import ENGLISH, KOREAN, Refusal
from tests.support.learners import PROGRAMS

SOLUTIONS = {
    name: (PROGRAMS / name).read_text("utf-8")
    for name in ("stones.py", "snake.py", "Snake.java", "snake.cpp", "stones.c")
}


def each_line(form):
    return lambda code: "".join(form(number, line) + "\n" for number, line in enumerate(code.splitlines(), 1))


WRAPPINGS = {
    "fence": lambda code: f"```\n{code}```",
    "tight fence": lambda code: f"```{code.strip()}```",
    "open fence": lambda code: f"```text\n{code}",
    "four ticks": lambda code: f"````text\n{code}````",
    "spaced name": lambda code: f"``` text\n{code}```",
    "one tick": lambda code: f"`\n{code}`",
    "two ticks": lambda code: f"``{code.strip()}``",
    "quotes for ticks": lambda code: f"'''text\n{code}'''",
    "curly quotes for ticks": lambda code: f"‘’’\n{code}’’’",
    "won signs for ticks": lambda code: f"₩₩₩\n{code}₩₩₩",
    "tildes": lambda code: f"~~~text\n{code}~~~",
    "spoiler": lambda code: f"||```\n{code}```||",
    "bare spoiler": lambda code: f"||{code.strip()}||",
    "two fences": lambda code: f"입력은\n```\n6\n```\n코드는\n```\n{code}```\ninput() 때문일까요?",
    "quoted": each_line(lambda _, line: f"> {line}".rstrip()),
    "quoted twice": each_line(lambda _, line: f">> {line}"),
    "long quote": lambda code: f">>> {code}",
    "indented": lambda code: textwrap.indent(code, "\t"),
    "indented but the first": lambda code: textwrap.indent(code, "    ").lstrip(),
    "numbers": each_line(lambda number, line: f"{number} {line}"),
    "numbers on the right": each_line(lambda number, line: f"{number:3} | {line}"),
    "numbers on the left": each_line(lambda number, line: f"{number:<4}{line}"),
    "numbers with dots": each_line(lambda number, line: f"{number:02}.\t{line}"),
    "glued numbers": each_line(lambda number, line: f"{number}{line}"),
    "numbers from 40": each_line(lambda number, line: f"{number + 39}: {line}"),
    "numbers between": each_line(lambda number, line: f"{number}\n{line}"),
    "a gutter": lambda code: (
        each_line(lambda number, _: str(number))(code) + code + "Colored by Color Scripter\ncs"
    ),
    "entities": html.escape,
    "a page's source": lambda code: f'<pre><code class="x">{html.escape(code)}</code></pre>',
    "breaks": lambda code: html.escape(code).replace("\n", "<br>"),
    "markdown's escapes": lambda code: (
        f"왜요?\n{code}".replace("[", "\\[").replace("*", "\\*").replace("#", "\\#")
    ),
    "a question": lambda code: f"이거 왜 틀려요?\n{code}",
    "one word": lambda code: f"도와주세요\n{code}감사합니다",
    "an English question": lambda code: (
        f"Hi all, what's wrong with this\nfor some reason it fails\n\n{code}\nthanks!"
    ),
    "code in a question": lambda code: f"for 문에서 print(ans) 하면 틀려요\n{code}",
    "a title and a link": lambda code: f"[백준] 3190 뱀\nhttps://www.acmicpc.net/problem/3190\n\n{code}",
    "a sender": lambda code: f"민수 — 오늘 오후 9:30\n{code}",
    "thanks": lambda code: f"{code}\n반례 좀 부탁드려요 ㅠㅠ 🙏",
    "a sample": lambda code: f"{code}\n입력:\n6\n3 D\n출력: SK",
    "a traceback": lambda code: (
        f'{code}\nTraceback (most recent call last):\n  File "a.py", line 3, in <module>\n    f(x)\nKeyError: 3'
    ),
    "after a sender": lambda code: f"[민아] [오후 3:21] {code}감사합니다",
    "semicolons for sweat": lambda code: f"왜 틀리죠;;\n{code}왜 안되지;",
    "lone words": lambda code: f"hello\n{code}please",
    "a file's name and an edit": lambda code: f"main.py\n{code}(수정됨)",
    "a mention": lambda code: f"@mina\n{code}help :(",
    "a labelled output": lambda code: f"{code}Output: SK",
    "a fenced traceback": lambda code: (
        f"```\n{code}```\n```\nTraceback (most recent call last):\n{'  print(x)' * 300}\n```"
    ),
    "a titled fence": lambda code: f'```text title="a"\n{code}```',
    "a forum's tags": lambda code: f"[code]{code}[/code]",
    "a diff": each_line(lambda _, line: f"+{line}"),
    "ticks on each line": each_line(lambda _, line: f"`{line}`" if line else ""),
    "bracketed numbers": each_line(lambda number, line: f"[{number}] {line}" if line else ""),
    "spaces as entities": lambda code: code.replace("    ", "&#32;" * 4),
    "on the same lines": lambda code: f"왜 틀려요? {code.strip()} 부탁드려요",
}


def found(text):
    return find_program(text).text.strip("\n")


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_the_program_is_found_and_what_was_dropped_is_said(wrapping):
    for name, code in SOLUTIONS.items():
        pasted = find_program(text := WRAPPINGS[wrapping](code))
        if pasted.text.strip("\n") != code.strip("\n"):  # to a compiler, indents and entities may be nothing
            assert (
                pasted.text == text.rstrip() + "\n" and name[-3:] != ".py" and wrapping.startswith("indented")
            ), name
        else:
            assert text == code or (ENGLISH(pasted.notes[0]) and KOREAN(pasted.notes[0])), name


@pytest.mark.parametrize(
    "order", [*permutations(["fence", "quoted", "numbers", "a question", "thanks", "entities"], 2)], ids=str
)
def test_wrappings_nest(order):
    for name, code in SOLUTIONS.items():
        assert found(WRAPPINGS[order[1]](WRAPPINGS[order[0]](code))) == code.strip("\n"), name


WHOLE = [
    *(
        path.read_text("utf-8")
        for path in PROGRAMS.rglob("*.*")
        if path.suffix in (".py", ".java", ".c", ".cpp")
    ),
    '"""\n```py\nprint(input())\nprint(2)\n```\n> 1\n> 2\n"""\nprint("&lt;", "“a”\u00a0—")  # it’s\n',
    "결과 = int(input())\nprint(결과)\n결과\n",
    "print(input())\n1 / 0\n",
    "#include <stdio.h>\nint main() {}\n#if 0\nuse `x` here\n#endif\n",
    '/* ```c\nscanf(); printf();\n``` */\n#include <stdio.h>\n#define END }\nint main() { int lt = 1; puts("“\u00a0&amp;"); return 0&lt; }\n',
    '#include <iostream>\nint main() { int a, b;\nstd::cin\n>> a\n>> b;\nputs(R"(`\n1\n2\n)"); }\n// 끝이에요\n',
    'public class Main\n{ public static void main(String[] 인자) { String s = """\n  `왜요?`\n  """; char c = \'"\'; } }\n',
]


@pytest.mark.parametrize("code", WHOLE, ids=range(len(WHOLE)))
def test_a_whole_program_is_left_as_it_is(code):
    pasted = find_program(code)
    assert (pasted.text, pasted.notes) == (code, ())


@pytest.mark.parametrize(
    "code",
    [
        "n = int(input()\nprint(n)\n",
        "improt sys\nprint(sys.stdin.read())\n",
        "n = input()\nprint n\n",
        "ㅑmport sys\nprint(sys.stdin.read())\n",
        "@cache\ndef f(n): return n\nprint(f(input()))\n",
        "improt sys\nprint(input())\n",
        "form collections import deque\nprint(input())\n",
        "From collections improt deque\nprint(input())\n",
        "print(input())\nretrun 0\n",
        "n = input()\nprint(n)ㄴ\n",
        "print(input())\nprint(n 입니다)ㄴ\n",
        "n = input()\n    print(n)\n",
        "include <cstdio>\nint main() {\n}\n",
        "int main() {\n}ㄴ\n",
        "n = input()\n여기서 계산해요\nprint(n)\n",
        "n = input()\n  print(n)\nprint(n)\n",
        "using namespace std\nint main() { return 0; }\n",
        "#include <stdio.h>\nint main() {\n  return 0\n",
    ],
)
def test_a_broken_program_keeps_its_broken_line(code):
    assert find_program(code).text == code == find_program(f"왜 안 돼요?\n{code}").text


def test_a_program_that_prints_html_keeps_it_amid_chat():
    code = 'n = input()\nprint(n, "<br />&lt;")'
    assert found(f"왜 틀려요?\n{code}\n감사합니다") == code


def test_no_import_is_lost():
    head, rest = "import sys\n", "n = sys.stdin.read()\nprint(n)\n"
    assert found(f"\u202a{head}{rest}\u202c") == f"{head}{rest}".strip()
    assert found(f"{head}\u200b\n{rest}") == f"{head}\n{rest}".strip()
    assert (
        found(f"```py\n{head}```\n```py\n{rest}```")
        == found(f"왜 틀려요? {head}{rest}")
        == f"{head}{rest}".strip()
    )


@pytest.mark.parametrize(
    "code",
    [
        'n: int = int(input())\nprint("SK")',
        'from itertools import permutations as pmt\nprint(pmt(input()), "SK")',
        '돌: int = int(input())\nprint(돌, "SK")',
        'try: n = int(input())\nexcept: n = 0\nprint("SK")',
        'for _ in "a": n = input()\nprint(n)',
        'n = int(input("돌의 개수를 입력하세요"))\nprint(n)\nprint(n)',
        'if input():\n    print("상근이가 이겼습니다 축하")',
    ],
)
def test_a_first_or_last_line_that_looks_like_chat_is_kept(code):
    curly = re.sub(r'"(.*?)"', r"“\1”", code)
    assert found(f"왜 틀려요?\n{code}") == found(f"{code}\n감사합니다") == found(curly) == code


@pytest.mark.parametrize(
    ("earlier", "program", "is_joined"),
    [
        ("import sys", "n = sys.stdin.read()\nprint(n)", True),
        ("def win(n):\n    return n % 2", "n = int(input())\nprint(win(n))", True),
        ("#include <stdio.h>", 'int main() { int n; scanf("%d", &n);\nprintf("SK"); }', True),
        ('import sys\nsys.stdin = open("input.txt")', "n = input()\nprint(n)", False),
        ('import sys\nsys.stdin = open("input.txt")', "import sys\nprint(sys.stdin.read())", False),
        ("import numpy as np", "n = input()  # no np\nprint(n)", False),
        ("n = int(input())", "def main():\n    n = int(input())\n    print(n)\nmain()", False),
        ("n = int(input())", "n, k = input().split()\nprint(n)", False),
        ("N = 6, answer = SK", "for N in input():\n    print(N)", False),
        ("input = sys.stdin.readline", "n = input()\nprint(n)", False),
        ("from math import *", "n = input()\nprint(n)", False),
        ("from collections import *", "q = deque(input())\nprint(q)", True),
        ("import math", "n = int(input())\nprint(f'{math.isqrt(n)}')", True),
        ("DX, DY = 0, 1", "def f():\n    print(DX)\nf(input())", True),
        ("n = 6", "def f():\n    n = 0\nprint(n, input())", True),
        ("import sys", "n = sys.stdin.read(\nprint(n)", True),
        ("q = deque()", "q = list(input()\nprint(q.pop())", False),
        ("import sys\ninput = sys.stdin.readline", "n = input()\nprint(n)", True),
        ("n = 6", "n %= 7\nprint(n, input())", True),
        ("n = 6", "n = int(input())\nn %= 7\nprint(n)", False),
        ("calls = 0", "def f():\n    global calls\n    calls += 1\nprint(f(), input())", True),
        ("void main(String[] args) {}", SOLUTIONS["Snake.java"].strip(), False),
        ("int dp(int n) { return n; }", "int main() { vector<int> dp(5); cin >> n;\ncout << n; }", False),
        ("#include <conio.h>", '#include <stdio.h>\nint main() { scanf("a"); printf("SK"); }', False),
    ],
)
def test_an_earlier_fence_is_joined_only_if_the_program_needs_it(earlier, program, is_joined):
    pasted = find_program(f"그리고\n```\n{earlier}\n```\nthen\n```\n{program}\n```")
    assert pasted.text == (f"{earlier}\n{program}\n" if is_joined else f"{program}\n")
    assert ("그리고 then" if is_joined else earlier[:10]) in ENGLISH(pasted.notes[0])


def test_every_fence_of_headers_is_joined():
    parts = [
        "#include <iostream>",
        "#include <vector>",
        "int main() { int n; std::cin >> n;\nstd::cout << n; }",
    ]
    assert found("\n".join(f"```\n{part}\n```" for part in parts)) == "\n".join(parts)


def test_what_an_earlier_fence_needs_is_joined_too():
    parts = ["import math", "def root():\n    return math.isqrt(N)", "N = 9", "input()\nprint(root(), N)"]
    posted = ["N = 0", parts[0], "def root():\n    return 0", *parts[1:]]
    assert found("\n".join(f"```\n{part}\n```" for part in posted)) == "\n".join(parts)


@pytest.mark.parametrize(
    "chat", ["for example: ", "try this: ", "with this code: ", "printed SK\n", "classes\n", "reprint\n"]
)
def test_chat_that_begins_like_code_is_dropped(chat):
    code = "n = int(input())\nprint(n)"
    assert found(chat + code) == code


def test_an_entity_that_happens_to_parse_is_unescaped_amid_chat():
    code = "ok = int(input()) > 2\nprint(ok)"
    assert found(f"왜 틀려요?\n{html.escape(code)}") == code


def test_what_phones_and_pages_substitute_is_mended_with_a_warning():
    pasted = find_program('봐 주세요\r\n```C++\r\nint main() { i—;\u00a0c = ‘D’; s = "a—b"； }```고마워요')
    assert (pasted.text, pasted.fence) == ("int main() { i--; c = 'D'; s = \"a—b\"; }\n", "c++")
    dropped, mended = map(ENGLISH, pasted.notes)
    assert (
        "the code fence and the words `봐 주세요 고마워요`" in dropped
        and "U+00A0" in mended
        and "the judge won't" in mended
    )


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            [*"`'\">|\n\n 12#(){};\\\x00\ud800왜?", "```", "print(input())", "&lt;", "int main() {"]
        ),
        max_size=30,
    )
)
def test_any_text_gives_a_text_or_a_refusal(parts):
    try:
        assert find_program("".join(parts)).text.encode().strip()
    except Refusal as refusal:
        assert refusal.message.key == "debug.empty"
