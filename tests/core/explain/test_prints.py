"""Debug prints, and outputs of the wrong form."""

import ast
from dataclasses import replace

import pytest

from core.explain.changes.prints import mutings, trimmings
from core.explain.clues import Clues
from core.explain.locating import locate
from core.findings.finding import Finding
from core.findings.suspects import line_step
from core.problems import find_problem
from core.sandbox.run import Verdict
from core.syntax.change import applied
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.text.language import ENGLISH
from tests.support.faults import FAULTS, faulty
from tests.support.judging import evidence_of, explained
from tests.support.locating import STONES, c, python, told

BAGS = "bags = min((a + (n - 5 * a) // 3 for a in range(n // 5 + 1) if (n - 5 * a) % 3 == 0), default=-1)"


def test_debug_prints_and_a_prompt_are_the_lines_if_it_passes_without_them():
    problem, source, fair = faulty(FAULTS / "2839_prints.py")
    clues = explained(problem, source, 20, [locate])
    assert {each.number for each in clues.lines} == fair
    assert "Without the extra output of lines 1, 6, it passed 20 of 20" in ENGLISH(clues.lines[0].why)
    assert clues.remedy.applied(source.text).count("print") == 1


@pytest.mark.sweep
def test_a_fault_behind_debug_prints_is_found_in_the_muted_program():
    problem, source, _ = faulty(FAULTS / "2839_prints.py")
    clues = explained(problem, replace(source, text=source.text.replace(">= 0", "> 0")), 40, [locate])
    assert {1, 7} <= {each.number for each in clues.lines}
    finding = Finding(2839, verdict=Verdict.WRONG, clues=clues)
    assert "a copy without the extra output of these lines: 1, 6." in line_step(
        finding, source, ENGLISH, None
    )


@pytest.mark.parametrize(
    ("dialect", "printing", "kept"),
    [
        ("python", 'print("n is", n + 1, end="")', ['print(n + 1, end="")']),
        ("python", 'print(f"{n:3} of {m}")', ["print(n)", "print(m)"]),
        ("python", "print(n + m)", []),
        ("python", 'print("%d of %d" % (n, m))', ["print(n)", "print(m)"]),
        ("python", 'print("n", +n, m + \\\n 1)', ["print(+n)", "print(m + \\\n 1)"]),
        ("java", 'out.write("n " + n);', ['out.write(n + "\\n");']),
        ("c", 'printf("%I64d %s", n, "a");', []),
        (
            "java",
            'System.out.println(n + m + " of " + m);',
            ["System.out.println(n + m);", "System.out.println(m);"],
        ),
        ("java", 'out.write("n " + n + "\\n");', ['out.write(n + "\\n");']),
        ("cpp", 'cout << "n " << n << endl;', ["cout << n << endl;"]),
        ("cpp", "cout << n << endl;", []),
        ("c", 'printf("%d of %lld", n, m);', ['printf("%d\\n", n);', 'printf("%lld\\n", m);']),
        ("c", 'printf("%d\\n", n);', []),
    ],
)
def test_a_print_is_trimmed_to_each_of_its_values(dialect, printing, kept):
    around = {"python": "{}", "java": "class A {{ void f() {{ {} }} }}"}.get(dialect, "int main() {{ {} }}")
    outline = Outline(around.format(printing), Dialect(dialect))
    assert [applied(outline, [each]) for each in trimmings(outline)] == [*map(around.format, kept)]


@pytest.mark.parametrize(
    ("printing", "left"),
    [
        ("print('a',\n  f(1),\n  2)", "f(1)"),
        ("print([f(j) for j in (1, 2)])", "pass"),
        ("print(f(1), f(2))", "pass"),
    ],
    ids=range(3),
)
def test_a_muted_print_keeps_its_lines_and_a_call_that_prints(printing, left):
    outline = Outline(f"def f(n): print(n)\n{printing}\nend = 1\n", Dialect.PYTHON)
    *_, mute = mutings(outline)
    _, muted, end = ast.parse(applied(outline, [mute], keeps_lines=True)).body
    assert (ast.unparse(muted), end.lineno) == (left, 3 + printing.count("\n"))


@pytest.mark.parametrize(("answer", "muted"), [("bags / 1", [4]), ("[bags]", [4]), ("None", [])])
def test_an_answer_of_the_wrong_form_is_not_taken_for_debug_text(answer, muted):
    source = python(STONES[0], BAGS, "", "print(n)", f"print({answer})")
    with evidence_of(find_problem("2839"), source, 20) as evidence:
        assert [each.line for each in evidence.lab.base] == muted


def test_two_prints_share_a_word_that_they_glue_together():
    said = told("9657", python(*STONES, "print('CY' if lost else 'SK', end='')", "print('!')"), "odd_output")
    assert said and all("had a part in printing it" in each for each in said.values())


def test_of_two_labelled_prints_the_last_is_taken_for_the_answer():
    source = python(STONES[0], "print('n =', n)", BAGS, "print(f'bags[{n}] = {bags}')")
    clues = explained(find_problem("2839"), source, 20, [locate])
    assert clues.remedy.applied(source.text) == python(STONES[0], BAGS, "print(bags)").text


def test_the_answer_is_not_muted_with_the_text_that_shares_its_print():
    source = python(*STONES, "print('thinking')", "print('CY' if lost else 'SK', [n, n], 'stones')")
    clues = explained(find_problem("9657"), source, 20, [locate])
    assert {each.number for each in clues.lines} == {3, 4}
    assert clues.remedy.applied(source.text) == python(*STONES, "print('CY' if lost else 'SK')").text


@pytest.mark.parametrize(
    ("ending", "line", "words"),
    [
        (("print(end='')", "print('cy' if lost else 'SK')"), 4, "put `cy` into the output"),
        (("if not lost:", "    print('SK')"), 3, "never reached line 4, and the output was blank"),
        (("print('' if lost else 'SK')",), 3, "this line ran, but the output was blank"),
    ],
    ids=range(3),
)
def test_an_output_of_the_wrong_form_points_at_its_print(ending, line, words):
    said = told("9657", python(*STONES, *ending), "odd_output")
    assert list(said) == [line] and words in said[line]


def test_a_print_is_not_blamed_for_what_the_function_in_it_prints():
    solve = ("def solve():", "    print('cy' if lost else 'SK')", "    return ''")
    assert list(told("9657", python(*STONES, *solve, "print(solve(), end='')"), "odd_output")) == [4]


def test_a_print_of_nothing_is_muted_and_its_call_is_kept():
    solve = ("def solve():", "    print('CY' if lost else 'SK')")
    source = python(*STONES, *solve, "print(solve())")
    clues = explained(find_problem("9657"), source, 20, [locate])
    assert clues.remedy.applied(source.text) == python(*STONES, *solve, "solve()").text


def test_a_print_is_found_in_a_run_that_never_ends():
    source = python(
        STONES[0], "while n != 0.5:", "    print('left', n)", "    print(n)", "    n -= 2", "print('SK')"
    )
    assert list(told("9657", source, "odd_output")) == [3]


@pytest.mark.parametrize(
    ("length", "verdict"), [(10_000, Verdict.DEBUG_OUTPUT), (400_000, Verdict.FLOOD)], ids=["long", "flood"]
)
def test_prints_of_whole_tables_are_muted_together_with_a_short_one(length, verdict):
    tables = (f"print([0] * {length})", "print('n =', n)", f"print([1] * {length})")
    source = python(STONES[0], BAGS, *tables, "print(bags)")
    with evidence_of(find_problem("2839"), source, 12) as evidence:
        clues = locate(evidence, Clues())
    assert (evidence.failure.verdict, [each.number for each in clues.lines]) == (verdict, [3, 4, 5])
    assert clues.remedy.applied(source.text) == python(STONES[0], BAGS, "print(bags)").text


def test_a_table_that_c_prints_cell_by_cell_is_muted():
    source = c('for (i = 0; i < 30000; i++) printf("0 ");', 'puts(n % 7 == 0 || n % 7 == 2 ? "CY" : "SK");')
    assert list(told("9657", source, "mute")) == [3]


@pytest.mark.parametrize("before", ["", "print('start')"])
def test_a_long_print_is_not_muted_if_the_answer_would_go_with_it(before):
    source = python(STONES[0], BAGS, before, "print([bags] * 10_000)")
    with evidence_of(find_problem("2839"), source, 12) as evidence:
        assert evidence.lab is None


@pytest.mark.parametrize(
    "printing",
    [
        ("print('n =', n)", "print([0] * 50, bags)"),
        ("print('n =', n)", "print([0] * 10_000, bags)"),
        ("print(*[0] * 20_000, end=' ')", "print()", "print(bags)"),
        ("print([0] * 10_000); print('end')", "print(bags)"),
    ],
    ids=["beside the answer", "long, beside the answer", "with its line break", "two on a line"],
)
def test_a_table_goes_and_the_answer_stays(printing):
    source = python(STONES[0], BAGS, *printing)
    remedy = explained(find_problem("2839"), source, 12, [locate]).remedy
    kept = remedy.applied(source.text).split("\n")[2:]
    assert [line for line in kept if "print" in line] == ["print(bags)"] and remedy.passed == 12


@pytest.mark.parametrize(
    ("delay", "words"),
    [
        ("for _ in range(150_000 * (n == 4)):", "it passed 12 of 12 inputs"),
        ("while n == 4:", "it was still running on 1 of "),
    ],
    ids=["long", "endless"],
)
def test_a_muted_run_that_was_stopped_is_not_said_to_have_failed(delay, words):
    source = python(STONES[0], BAGS, "print([0] * 400_000, flush=True)", delay, "    pass", "print(bags)")
    assert words in told("2839", source, "mute", 12)[3]


def test_a_run_that_is_only_long_once_muted_does_not_hide_a_fault():
    table = (
        "print('x' * (2_000_000 if n == 11 else 1), flush=True)",
        "for _ in range(150_000 * (n == 11)):",
        "    pass",
    )
    source = python(STONES[0], BAGS.replace("default=-1", "default=0"), *table, "print(bags)")
    with evidence_of(find_problem("2839"), source, 12) as evidence:
        assert any(each.verdict is Verdict.FLOOD for each in evidence.studied) and evidence.lab.base
        assert {each.attempt.ending for each in evidence.lab.failing} == {""}


def test_muting_is_not_said_to_mend_a_program_that_still_ends_with_an_error():
    source = c(
        'printf("n %d\\n", n); for (i = 0; n > 0 && n % 5; i++) n -= 3;',
        'if (n < 0) { puts("-1"); return 1; }',
        'printf("%d", i + n / 5);',
    )
    (said,) = told("2839", source, "mute").values()
    assert "printed the right words on the inputs that I watched" in said
