"""Which changes are worth trying, and how they are counted."""

import subprocess
import sys

import pytest

from core.explain import confirming, locating
from core.explain.changes.catalogue import all_changes
from core.explain.changes.sizes import deeper
from core.explain.evidence import Evidence
from core.explain.lab import Specimen
from core.explain.locating import locate
from core.explain.remedy import Remedy
from core.explain.trying import Outcome, leads_of
from core.problems import find_problem
from core.syntax.change import Change, Edit, applied
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.text.language import ENGLISH
from tests.support.judging import explained, running
from tests.support.locating import STONES, python, told


@pytest.mark.parametrize(
    ("dialect", "old", "new"),
    [
        ("python", "if n in left:\n\tn += 1\n", "if n in left:\n\tleft.remove(n)\n\tn += 1\n"),
        ("python", "if n not in left:\n  n += 1\n", "if n not in left:\n  left.add(n)\n  n += 1\n"),
        ("python", "if n not in left:\n  n += 1\n", "if n not in left:\n  n += 1\nelse:\n  left.remove(n)\n"),
        ("cpp", "void f() { if (!s.count(n)) {n++;} else {n--;} }", "else {s.erase(n); n--;}"),
        ("java", "class A { void f() { if (n > 0 && s.contains(n)) {n++;} } }", "{s.remove(n); n++;}"),
    ],
    ids=range(5),
)
def test_what_a_test_looks_for_is_taken_out_or_put_in(dialect, old, new):
    outline = Outline(old, Dialect(dialect))
    assert any(new in applied(outline, [each]) for each in all_changes(outline, []))


@pytest.mark.parametrize(("old", "new"), [("a - 1][b - 1", "a][b"), ("a][b", "a - 1][b - 1")])
def test_a_row_and_a_column_are_shifted_together(old, new):
    text = "a, b = map(int, input().split())\ngrid[{}] = 1"
    outline = Outline(text.format(old), Dialect.PYTHON)
    assert text.format(new) in [applied(outline, [each]) for each in all_changes(outline, [])]


def test_an_added_break_is_called_an_addition():
    source = python(STONES[0], "for lost in (n % 7 in (0, 2), False):", "    if lost:", "        n = 0")
    said = told("9657", python(source.text + "print('CY' if lost else 'SK')"), "mends_all")
    assert "With one more statement here" in said[4]


def test_a_case_on_which_the_changed_program_never_ends_is_counted_as_failed():
    source = python(STONES[0], "while n == 5: pass", "print('CY' if n % 7 in (0, 1) else 'SK')")
    problem, at = find_problem("9657"), source.text.index("1)")
    with running(problem, source, seconds=1) as tester:
        first, endless = (problem.parse(each).case for each in "15")
        evidence = Evidence(tester, tester.clean(first), [endless], source, is_thorough=True)
        vars(evidence)["trials"] = []
        remedy = confirming.confirmed(
            evidence, tester.program.outline, [Change((Edit(at, at + 1, "2"),), 3, "")]
        )
    assert (remedy.passed, remedy.tried) == (1, 2)


@pytest.mark.parametrize(("is_thorough", "tried"), [(False, 1), (True, 3)])
def test_only_a_thorough_trial_of_a_change_outlasts_its_seconds(monkeypatch, is_thorough, tried):
    monkeypatch.setattr(confirming, "SECONDS", 0)
    source = python(STONES[0], "print('CY' if n % 7 in (0, 1) else 'SK')")
    problem, at = find_problem("9657"), source.text.index("1)")
    with running(problem, source) as tester:
        first, *others = (problem.parse(each).case for each in "123")
        evidence = Evidence(tester, tester.clean(first), others, source, is_thorough=is_thorough)
        vars(evidence)["trials"] = []
        remedy = confirming.confirmed(
            evidence, tester.program.outline, [Change((Edit(at, at + 1, "2"),), 2, "")]
        )
    assert (remedy.passed, remedy.tried, remedy.is_every_case) == (tried, tried, is_thorough)


@pytest.mark.parametrize(
    ("top", "line"),
    [(("n = 0",), 1), (("import io", "import sys"), 2), (("import sys", "sys.setrecursionlimit(100)"), 2)],
    ids=range(3),
)
def test_a_recursion_that_is_only_deep_gets_a_higher_limit(top, line):
    outline = Outline("\n".join([*top, "def f(n): return n and f(n - 1)", "f(9000)"]), Dialect.PYTHON)
    (change,) = deeper(outline)
    assert change.line == line
    subprocess.run([sys.executable, "-c", applied(outline, [change])], check=True)


@pytest.mark.sweep
def test_a_change_is_said_to_pass_every_case_only_if_it_does(monkeypatch):
    monkeypatch.setattr(confirming, "SECONDS", 30)
    lines = [STONES[0], "lost = n % 7 in (0, 3)", "print('CY' if lost else 'SK')"]
    clues = explained(find_problem("9657"), python(*lines), methods=[locate])
    assert (clues.lines[0].number, clues.change) == (2, STONES[1]) and clues.remedy.is_every_case
    lines[2] = "print('CY' if lost or str(n) == '1000' else 'SK')"  # which no short case shows
    clues = explained(find_problem("9657"), python(*lines), methods=[locate])
    assert clues.change is None and (clues.remedy is None or clues.remedy.passed < clues.remedy.tried)


def test_a_change_that_breaks_inputs_counts_only_where_none_mends_them_all():
    failing, passing = [Specimen(n, "", str(n)) for n in range(4)], Specimen(9, "", "", passes=True)
    whole, mixed = (
        Outcome(Change((), line, "name"), (), dict.fromkeys(failing, True) | {passing: line == 1})
        for line in (1, 2)
    )
    assert [[each.line for each in leads_of(found)] for found in ([whole, mixed], [mixed])] == [[1], [2]]


@pytest.mark.parametrize(
    ("remedy", "ending"),
    [
        (Remedy([], 90, 90, False), "short inputs that I ran."),
        (Remedy([], 90, 80, False), "it passed only 80 of 90."),
        (None, "a second try didn't confirm that."),
    ],
    ids=["held", "failed some", "unconfirmed"],
)
def test_what_a_second_try_showed_is_not_left_out(monkeypatch, remedy, ending):
    monkeypatch.setattr(locating, "confirmed", lambda *_: remedy)
    said = told("9657", python(*STONES, "print('SK' if lost else 'CY')"), "mends_all")
    assert any(each.endswith(ending) for each in said.values())


def test_passing_inputs_are_not_spoken_of_where_there_were_none():
    results = {Specimen(n, "", str(n)): n > 0 for n in range(4)}
    (lead,) = leads_of([Outcome(Change((), 1, "name"), (), results)])
    assert ENGLISH(lead.why).endswith("it got 3 of 4 failing inputs right.")
