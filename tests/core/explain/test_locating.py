"""The general method, on wrong programs of our own with the kinds of fault that real ones have."""

import ast
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from core.added.problem import AddedProblem, Solution
from core.added.seating import Added
from core.explain import confirming
from core.explain.changes.catalogue import all_changes
from core.explain.changes.prints import mutings, trimmings
from core.explain.changes.sizes import deeper
from core.explain.evidence import Evidence
from core.explain.lab import Lab, Specimen
from core.explain.leads import Lead, suspects
from core.explain.locating import gathered, locate
from core.explain.methods import METHODS, first_clues
from core.explain.pairing import first_difference
from core.explain.trying import Outcome, leads_of
from core.findings.finding import Finding
from core.findings.suspects import line_step
from core.judge.search import CASES
from core.problems import find_problem
from core.sandbox.engines import Sandbox, Unconfined
from core.sandbox.languages import Language, Source
from core.sandbox.program import Program
from core.sandbox.python import Python
from core.sandbox.recording import Event, Recording
from core.sandbox.run import Verdict
from core.submission.examination import Entry, on_added
from core.syntax.change import Change, Edit, applied
from core.syntax.nodes import Dialect
from core.syntax.outline import Outline
from core.text.language import ENGLISH, KOREAN, Message
from tests.support.engines import need_sandbox
from tests.support.faults import FAULTS, faulty
from tests.support.judging import evidence_of, explained, judged, running
from tests.support.limits import check_text

QUICK = ("11047_break.py",)
UNMENDED = ("2156_table.py",)  # no one change of ours is enough
STONES = ("n = int(input())", "lost = n % 7 in (0, 2)")
BAGS = "bags = min((a + (n - 5 * a) // 3 for a in range(n // 5 + 1) if (n - 5 * a) % 3 == 0), default=-1)"


def python(*lines):
    return Source(Language.PYTHON, "\n".join(lines) + "\n")


def told(number, source, kind):
    """What the leads of that kind say, by line."""
    with evidence_of(find_problem(number), source, 40, seconds=2) as evidence:
        leads, _ = gathered(evidence, evidence.lab, first_clues(evidence.failure))
    for each in leads:
        check_text(KOREAN(each.why) if each.why else "-")
    return {each.line: ENGLISH(each.why) for each in reversed(leads) if each.kind == kind}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(each.name, marks=() if each.name in QUICK else pytest.mark.sweep)
        for each in sorted(FAULTS.iterdir())
    ],
)
def test_a_fair_line_is_shown_and_a_change_does_what_is_said(name):
    problem, source, fair = faulty(FAULTS / name)
    engine = need_sandbox(source.language)
    clues = explained(problem, source, CASES, seconds=2, engine=engine)
    assert fair & {each.number for each in clues.lines} and not clues.is_unwatched
    assert all(ENGLISH(each.why).startswith(("**Seen:**", "**Tried:**")) for each in clues.lines)
    assert clues.remedy or name in UNMENDED
    if clues.remedy and clues.remedy.passed == clues.remedy.tried:
        mended = replace(source, text=clues.remedy.applied(source.text))
        assert judged(problem, mended, engine, 30).counterexample is None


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


@pytest.mark.parametrize(("old", "new"), [("a - 1][b - 1", "a][b"), ("a][b", "a - 1][b - 1")])
def test_a_row_and_a_column_are_shifted_together(old, new):
    text = "a, b = map(int, input().split())\ngrid[{}] = 1"
    outline = Outline(text.format(old), Dialect.PYTHON)
    assert text.format(new) in [applied(outline, [each]) for each in all_changes(outline, [])]


@pytest.mark.parametrize(
    ("ending", "line", "words"),
    [
        (("print(end='')", "print('cy' if lost else 'SK')"), 4, "put `cy` into the output"),
        (("if not lost:", "    print('SK')"), 3, "never reached line 4, and the output was empty"),
        (("print('' if lost else 'SK')",), 3, "this line ran, but the output was empty"),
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


def test_the_line_that_only_failing_runs_reach():
    source = python(STONES[0], "if n % 7 == 3:", "    n = 0", "print('CY' if n % 7 in (0, 2) else 'SK')")
    said = told("9657", source, "only_failing")
    assert set(said) == {2, 3} and "and on none of" in said[3]


def test_the_test_in_front_of_an_assignment_that_never_ran():
    source = python(STONES[0], "who = 'SK'", "if n % 7 == 0:", "    who = 'CY'", "print(who)")
    assert told("9657", source, "skipped") == {
        3: "**Seen:** On a failing input, the run got this far but never reached line 4, which changes `who`."
    }


def test_a_value_is_followed_back_past_lines_that_have_no_part_in_it():
    source = python(
        STONES[0], "rest = n % 6", "spare = n + 1", "lost = rest in (0, 2)", "print(['SK', 'CY'][lost])"
    )
    assert told("9657", source, "source") == {
        2: "**Seen:** On a failing input, this line set `rest = 0`, and that was still its value when the run reached line 4.",
        4: "**Seen:** On a failing input, this line set `lost = True`, and that was still its value when the run reached line 5.",
    }


def test_what_a_total_starts_from_is_as_near_as_the_total():
    body = ("total = 1", "for i in range(n + 9):", "    total += 7")
    said = told(
        "9657", python(STONES[0], *body, "print('CY' if (total + n) % 7 in (0, 2) else 'SK')"), "source"
    )
    assert "this line set `total = 1`" in said[2]


def test_a_print_is_found_in_a_run_that_never_ends():
    source = python(
        STONES[0], "while n != 0.5:", "    print('left', n)", "    print(n)", "    n -= 2", "print('SK')"
    )
    assert list(told("9657", source, "odd_output")) == [3]


def test_an_index_out_of_range_is_followed_back_to_its_loops_header():
    loops = ("for turn in range(2):", "    for i in range(1001):", "        total = times[i] + turn")
    source = python("input()", "times = [*map(int, input().split())]", *loops, "print(total)")
    said = told("11399", source, "size")
    assert list(said) == [4] and "sets `i`, which line 5 uses in an index" in said[4]


def test_a_crash_is_told_with_its_values():
    leads = [
        Lead(3, kind, Message(f"clue.seen.{key}")) for kind, key in [("crash", "crash"), ("mishap", "habit")]
    ]
    (line,) = suspects([*leads, Lead(3, "parting", Message("clue.seen.parting"))])
    assert ENGLISH(line.why) == "\n".join(ENGLISH(each.why) for each in leads)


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


def test_counters_that_agree_by_chance_are_no_pair():
    def run(*values):
        return Recording(tuple(Event(1, {"i": each}, None) for each in values), "", "")

    def difference(*values):
        return first_difference([(run(*values), {"k": values})] * 2, (run(0, 5, 7), {"k": (0, 5, 9)}))

    assert difference(0, 1, 2, 3, 4, 1, 2, 3, 4) is None
    assert difference(0, 1, 4, 9, 16)[2:] == (7, 9)


def test_on_a_groups_problem_a_table_is_paired_with_a_teammates_whose_code_is_not_quoted():
    right = python(
        "n = int(input())",
        "secret = [1, 2] + [0] * n",
        "for k in range(2, n + 1): secret[k] = secret[k - 1] + secret[k - 2]",
        "print(secret[n - 1])",
    )
    wrong = python(
        "n = int(input())",
        "ways = [0, 1, 2] + [0] * n",
        "for i in range(3, n + 2):",
        "    ways[i] = ways[i - 1] + ways[i - 2] + len(str(i)) // 2",
        "print(ways[n])",
    )
    added = Added(1, AddedProblem("tiles", description="N=1..40"), [Solution("python", right.text, "A")])
    entry = Entry(wrong, partial(Unconfined().prepare, wrong), False, cases=40)
    with on_added(added, entry, Sandbox(), lambda _: Unconfined()) as examination:
        failure = examination.judge(lambda news: None).counterexample
        *_, clues = examination.explain(failure, pytest.fail)
    said = ENGLISH(clues.lines[0].why)
    assert clues.lines[0].number == 4 and "secret" not in repr(clues)
    assert "`ways[10] = 90`. Counted your program's way, a right solution comes to 89" in said


def test_a_loop_that_runs_out_only_on_failing_inputs():
    source = python(
        "n = int(input())",
        "for small in range(4):",
        "    if n in (4, 7) or (n - 3 * small) % 5 == 0:",
        "        break",
        "print(-1 if n in (4, 7) else small + (n - 3 * small) // 5 - ((n - 3 * small) % 5 > 0))",
    )
    assert list(told("2839", source, "ran_out")) == [2]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("2579_size.java", 8, "line 11 used the index 2 where the length was 2"),
        ("11726_size.c", 2, "line 8 used the index 100 where the length was 100"),
        ("2805_type.java", 12, "declares `wood` with `int`, and a sum or product on line 14"),
    ],
)
def test_an_overrun_is_followed_back_to_the_declaration(name, line, words):
    problem, source, _ = faulty(FAULTS / name)
    need_sandbox(source.language)
    assert words in told(str(problem.number), source, "size")[line]


@pytest.mark.sweep
def test_a_change_is_said_to_pass_every_case_only_if_it_does(monkeypatch):
    monkeypatch.setattr(confirming, "SECONDS", 30)
    lines = [STONES[0], "lost = n % 7 in (0, 3)", "print('CY' if lost else 'SK')"]
    clues = explained(find_problem("9657"), python(*lines), methods=[locate])
    assert (clues.lines[0].number, clues.change) == (2, STONES[1]) and clues.remedy.is_every_case
    lines[2] = "print('CY' if lost or str(n) == '1000' else 'SK')"  # which no short case shows
    clues = explained(find_problem("9657"), python(*lines), methods=[locate])
    assert clues.change is None and (clues.remedy is None or clues.remedy.passed < clues.remedy.tried)


def test_a_program_that_could_not_be_followed_is_told_so(monkeypatch):
    monkeypatch.setattr(Python, "rig", Program.rig)
    source = python("input()", "print('SK')")
    clues = explained(find_problem("9657"), source, 20, METHODS)
    finding = Finding(9657, verdict=Verdict.WRONG, clues=replace(clues, behaves_like=()))
    text = line_step(finding, source, ENGLISH, None)
    assert "so I show none" in text and "I couldn't follow this program line by line" in text


@pytest.mark.sweep
def test_a_long_loop_that_ends_is_not_taken_for_the_endless_one():
    endless = ("while n:", "    n -= 3", "print(0)")
    assert list(told("2839", python("n = 3 * int(input()) + 1", *endless), "stuck")) == [2]
    padding = ("for i in range(5000):", "    spare = i")
    assert 2 not in told("2839", python("n = 3 * int(input()) + 1", *padding, *endless), "stuck")


def test_a_test_is_not_called_never_true_for_a_body_that_makes_no_step():
    body = ("def f(n):", "    if n:", "        global c", "        c = n", "    if n < 0:", "        c = 0")
    assert list(told("2839", python(*body, "f(int(input()))", "print(c // 3)"), "never")) == [5]


def test_a_text_that_was_cut_is_not_quoted():
    source = python("input()", "text = 'SK' + 'x' * 30", "print(text[:2])")
    assert "this line changed `text`" in told("9657", source, "source")[2]


def test_a_forged_mishap_is_dropped():
    forgery = ("import sys", "if t := sys.gettrace(): t.mishaps[0] = ('@everyone', 0, 1, 1)")
    assert told("9657", python(*forgery, "print(['SK'][len(input()) // 9])"), "mishap") == {}


def c(*lines):
    need_sandbox("c")
    return Source(
        Language.C, "\n".join(['#include <stdio.h>\nint main() { int n, i; scanf("%d", &n);', *lines, "}"])
    )


def test_a_false_if_on_a_loops_line_is_not_the_loops_end():
    loop = "for (i = 0; i < 100; i++) if (n == 4 || n == 7 || (n - 3 * i) % 5 == 0) break;"
    assert told("2839", c(loop, 'printf("%d", n == 4 || n == 7 ? -1 : (n - 3 * i) / 5);'), "ran_out") == {}


def test_muting_is_not_said_to_mend_a_program_that_still_ends_with_an_error():
    source = c(
        'printf("n %d\\n", n); for (i = 0; n > 0 && n % 5; i++) n -= 3;',
        'if (n < 0) { puts("-1"); return 1; }',
        'printf("%d", i + n / 5);',
    )
    (said,) = told("2839", source, "mute").values()
    assert "printed the right words on the inputs that I watched" in said


def test_an_input_that_the_probes_misjudge_is_left_out_of_a_changed_programs_lab_too():
    source = c('if (n % 7 == 2) { puts("CY"); return 1; }', 'puts("SK");')  # a rig sees no exit code
    with evidence_of(find_problem("9657"), source, 40) as evidence:
        trials = [evidence.tester.clean(evidence.problem.parse(each).case) for each in "721"]
        lab = Lab(evidence.tester, evidence.program.outline, evidence.rig.result(), trials)
        changed = lab.with_base((next(iter(lab.rig.changes)),))
        assert [each.text.strip() for each in changed.specimens] == ["7", "1"]


def test_weak_leads_show_no_line():
    why = Message("clue.seen.crash")
    assert suspects([Lead(3, "source", why, 0.5), Lead(4, "coverage"), Lead(4, "mends_all")]) == []
    assert [each.number for each in suspects([Lead(3, "source", why, 0.01), Lead(4, "crash", why)])] == [4]


def test_little_that_was_seen_is_not_said_beside_a_change():
    seen, tried = Message("clue.seen.habit"), Message("clue.tried.what.edit")
    assert suspects([Lead(3, "decider", seen), Lead(3, "mends_all", tried)])[0].why == tried
    assert ENGLISH(seen) in ENGLISH(suspects([Lead(3, "source", seen), Lead(3, "mends_all", tried)])[0].why)


def test_a_change_that_breaks_inputs_counts_only_where_none_mends_them_all():
    failing, passing = [Specimen(n, "", str(n)) for n in range(4)], Specimen(9, "", "", passes=True)
    whole, mixed = (
        Outcome(Change((), line, "name"), (), dict.fromkeys(failing, True) | {passing: line == 1})
        for line in (1, 2)
    )
    assert [[each.line for each in leads_of(found)] for found in ([whole, mixed], [mixed])] == [[1], [2]]


def test_a_weak_line_is_not_shown_beside_a_far_stronger_one():
    why = Message("clue.seen.crash")
    weak = [Lead(3, "source", why), Lead(3, "coverage")]
    assert [each.number for each in suspects([*weak, Lead(4, "crash", why)])] == [4, 3]
    assert [each.number for each in suspects([*weak, Lead(4, "crash", why), Lead(4, "mends_all", why)])] == [
        4
    ]


def test_a_second_line_with_other_evidence_comes_before_one_with_the_same():
    why = Message("clue.seen.crash")
    same = [Lead(line, "mends_some", why, 1, "the same inputs") for line in (1, 2, 3)]
    assert [each.number for each in suspects([*same, Lead(4, "mends_some", why, 0.9, "others")])] == [1, 4, 2]
