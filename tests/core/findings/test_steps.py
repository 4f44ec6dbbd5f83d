"""The line step and the change step, on clues that are made by hand."""

import re
from dataclasses import replace

import pytest

from core.explain.clues import Clues, SuspectLine
from core.explain.mistakes import wording
from core.explain.remedy import Hunk, Remedy, hunks_between
from core.findings.finding import Finding
from core.findings.marks import marks
from core.findings.render import ROOM, Renderer
from core.findings.stored import load_finding, to_json
from core.problems.snake.problem import SNAKE
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.terminal.stress import _show, json_fields
from core.text.language import ENGLISH, Speaker, phrase
from tests.support.limits import check_text

CODE = """def walk(board, n):
    total = 0
    for row in range(n):
        if 0 < row and board[row][0] < n and board[row][1] < n:
            total += 1
        seen.add(row)
    return total
"""


def found(**clues):
    return Finding(3190, Verdict.WRONG, 1, "2\n0\n1\n1 L\n", "2", "3", clues=Clues(**clues))


def step(name, finding, code=CODE, say=ENGLISH, terminal=False):
    text = Renderer(say, Source(Language.PYTHON, code), terminal).step(load_finding(to_json(finding)), name)
    if not terminal:
        check_text(text, ROOM)
    return text


def change(changed, code=CODE, **options):
    return step("change", found(remedy=Remedy(hunks_between(code, changed), 9, 9)), code, **options)


def blocks(text):
    return re.findall(r"(?s)```py\n(.*?)\n```", text)


def suspect(number, why="**Seen:** it."):
    return SuspectLine(number, phrase(why, why))


def test_a_long_line_is_shown_as_it_pastes(language):
    changed = CODE.replace("[1] < n", "[1] <= n")
    old, new = blocks(change(changed, say=Speaker(language)))
    assert CODE.replace(old, new) == changed and new.startswith("        if")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (["if a < n:"], ["if a <= n:"], ["`a < n` becomes `a <= n`"]),
        (["if a < n and b < n:"], ["if a < n and b <= n:"], ["`b < n` becomes `b <= n`"]),
        (["int a[n];"], ["int a[n + 1];"], ["`a[n]` becomes `a[n + 1]`"]),
        (["f(x - 1)"], ["f(x)"], ["`x - 1` becomes `x`"]),
        (["print(queue)"], ["print(*queue)"], ["`print(queue)` becomes `print(*queue)`"]),
        (["a = new int[n+1];"], ["a = new int[n+2];"], ["`n+1` becomes `n+2`"]),
        (['printf("%d", a);'], ['printf("%lld", a);'], ['`"%d"` becomes `"%lld"`']),
        (["if a and b and c:"], ["if a or b or c:"], ["`a and b and c` becomes `a or b or c`"]),
        (["for (i = 1; i < n;)"], ["for (i = 0; i < n;)"], ["`i = 1` becomes `i = 0`"]),
        (["a", "b", "c"], ["  a", "b", "  c"], ["line 4 grows", "line 6 grows"]),
        (["  a", "  b"], ["a", "b"], ["lines 4–5 shrinks"]),
        (["a"], ["if b:", "  a"], ["`if b:` is new", "line 4 grows"]),
        (["a", "b"], ["b"], ["`a` goes"]),
        (
            ["print(n)", "if a < n:", "print(a)"],
            ["if a > n:"],
            ["`print(n)` goes", "`a > n`", "`print(a)` goes"],
        ),
        (["print(n)", "print(a)"], ["pass"], ["`print(n)` goes", "`print(a)` goes", "`pass` is new"]),
        (['f("is " + dp[n]);'], ["f(dp[n]);"], ['`"is " + dp[n]` becomes `dp[n]`']),
    ],
)
def test_what_differs_is_marked(old, new, told):
    said = [*map(ENGLISH, marks(old, new, 4))]
    assert len(said) == len(told) and all(part in each for part, each in zip(told, said, strict=True))


def test_lines_are_deleted_added_and_moved():
    rows = CODE.split("\n")
    deleted = change(CODE.replace("        seen.add(row)\n", ""))
    assert "Delete **line 6**" in deleted and blocks(deleted) == [rows[5]]
    added = change(CODE.replace("+= 1\n", "+= 1\n            break\n"))
    assert "below **line 5** (`total += 1`)" in added and blocks(added) == ["            break"]
    moved = change("\n".join([rows[0], rows[2], rows[3], rows[4], rows[5], "    " + rows[1], *rows[6:]]))
    assert "Take out **line 2**, and put this just below **line 6**" in moved
    assert blocks(moved) == ["        total = 0"] and "bottom up" not in moved
    several = change("seen = set()\n" + CODE.replace("return total", "return total + 1"))
    assert "very top" in several and "**line 7**" in several and "bottom up" in several


@pytest.mark.parametrize(
    ("passed", "is_every_case", "is_partial"),
    [(40, True, False), (40, False, False), (31, True, True), (31, False, True)],
)
def test_it_says_how_the_change_did(passed, is_every_case, is_partial):
    text = step("change", found(remedy=Remedy([Hunk(2, 1, ["    total = 1"])], 40, passed, is_every_case)))
    assert "**Tried:**" in text and (f"{passed} of 40" if passed < 40 else " 40 ") in text
    assert ("partial" in text, "didn't try every case" in text) == (is_partial, not is_every_case)


def test_an_old_change_is_shown_unless_there_is_a_remedy():
    old = found(lines=[suspect(3)], change="    for row in range(1, n + 1, 1):")
    assert blocks(step("change", old))[1] == old.clues.change and "every one" in step("change", old)
    both = replace(old, clues=replace(old.clues, remedy=Remedy([Hunk(2, 1, ["    total = 1"])], 9, 9)))
    assert blocks(step("change", both)) == ["    total = 0", "    total = 1"]


def test_code_keeps_its_signs_and_cannot_close_its_block(capsys):
    assert blocks(change("@cache  # `a`\n" + CODE)) == ["@cache  # `a`"]
    assert ENGLISH("change.altered") not in change("@cache\n" + CODE)
    for line in ("\tx = 1", "x = '````'  # **"):
        text = change(f"{line}\n{CODE}")
        assert text.count("```") == 2 and ENGLISH("change.altered") in text
        _show(change(f"{line}\n{CODE}", terminal=True))
        assert f"\n{line}\n" in capsys.readouterr().out


def test_a_change_is_never_cut_to_fit_a_message():
    code, changed = (f"a = [{'1, ' * 400}{last}]" for last in (1, 2))
    assert blocks(change(changed, code)) == [changed]
    text = change(changed * 2, code)
    assert not blocks(text) and ENGLISH("change.too_long") in text
    assert blocks(change(changed * 2, code, terminal=True)) == [code, changed * 2]


def test_json_gives_the_remedy_only_with_the_last_step():
    finding = found(remedy=Remedy([Hunk(2, 1, ["x"])], 9, 8))
    hunks = [{"first": 2, "count": 1, "lines": ["x"]}]
    assert json_fields(SNAKE, finding, None)["remedy"] == {
        "hunks": hunks,
        "tried": 9,
        "passed": 8,
        "is_every_case": False,
    }
    assert json_fields(SNAKE, finding, None, "line")["remedy"] is None


def test_a_suspect_line_is_not_folded():
    assert blocks(step("line", found(lines=[suspect(4)]))) == [CODE.split("\n")[3].strip()]


def test_three_long_suspects_and_any_guess_fit(language):
    say, why = Speaker(language), "**Seen:** " + "x" * 310
    for mistake in SNAKE.mistakes:
        finding = found(
            lines=[suspect(n, why) for n in (1, 2, 3)], behaves_like=[mistake.key] * 2, compared=99
        )
        text = step("line", finding, ("y" * 900 + "\n") * 3, say)
        assert text.count(why) == 3 and wording(SNAKE, mistake.key, say).name in text


def test_one_mistake_is_named_and_called_a_guess(language):
    say, keys = Speaker(language), ["apple_stays", "never_grows"]
    first, second = (wording(SNAKE, key, say) for key in keys)
    for terminal in (False, True):
        line, fix = (
            step(name, found(behaves_like=keys, compared=9), say=say, terminal=terminal)
            for name in ("line", "change")
        )
        assert line.count({"en": "**A guess:**", "ko": "**추측:**"}[language]) == 1
        assert first.name in line and second.name not in line and say("line.none") in line
        assert first.fix in fix and second.fix not in fix


def test_no_evidence_is_owned_up_to_once_a_method_has_looked():
    assert step("line", found(methods=3)) == ENGLISH("line.none")
    assert step("line", found(complete=False)) == ""
    assert ENGLISH("line.none") not in step("line", found(methods=3, lines=[suspect(1)]))


def test_java_is_shown_without_the_indent_that_would_hide_it_on_a_phone():
    finding = found(remedy=Remedy([Hunk(2, 0, ["\t\t\tcount = 0;"])], 9, 9))
    text = Renderer(ENGLISH, Source(Language.JAVA, "\t\twhile (t-- > 0) {\n\t\t}")).step(finding, "change")
    assert "```java\ncount = 0;\n```" in text and "may alter" not in text
