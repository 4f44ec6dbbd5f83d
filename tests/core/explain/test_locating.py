"""The general method, on wrong programs of our own with the kinds of fault that real ones have."""

from dataclasses import replace
from functools import partial

import pytest

from core.added.problem import AddedProblem, Solution
from core.added.seating import Added
from core.explain.lab import Lab
from core.explain.loops import going_round
from core.explain.methods import METHODS
from core.explain.pairing import first_difference
from core.findings.finding import Finding
from core.findings.suspects import line_step
from core.judge.search import CASES
from core.problems import find_problem
from core.sandbox.engines import Sandbox, Unconfined
from core.sandbox.program import Program
from core.sandbox.python import Python
from core.sandbox.recording import Event, Recording
from core.sandbox.rig import Attempt
from core.sandbox.run import Verdict
from core.submission.examination import Entry, on_added
from core.text.language import ENGLISH
from tests.support.engines import need_sandbox
from tests.support.faults import FAULTS, faulty
from tests.support.judging import evidence_of, explained, judged
from tests.support.locating import STONES, c, python, told

QUICK = ("11047_break.py",)
UNMENDED = ("2156_table.py",)  # no one change of ours is enough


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


def test_an_index_out_of_range_is_followed_back_to_its_loops_header():
    loops = ("for turn in range(2):", "    for i in range(1001):", "        total = times[i] + turn")
    source = python("input()", "times = [*map(int, input().split())]", *loops, "print(total)")
    said = told("11399", source, "size")
    assert list(said) == [4] and "sets `i`, which line 5 uses in an index" in said[4]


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


def test_a_false_if_on_a_loops_line_is_not_the_loops_end():
    loop = "for (i = 0; i < 100; i++) if (n == 4 || n == 7 || (n - 3 * i) % 5 == 0) break;"
    assert told("2839", c(loop, 'printf("%d", n == 4 || n == 7 ? -1 : (n - 3 * i) / 5);'), "ran_out") == {}


def test_an_input_that_the_probes_misjudge_is_left_out_of_a_changed_programs_lab_too():
    source = c('if (n % 7 == 2) { puts("CY"); return 1; }', 'puts("SK");')  # a rig sees no exit code
    with evidence_of(find_problem("9657"), source, 40) as evidence:
        trials = [evidence.tester.clean(evidence.problem.parse(each).case) for each in "721"]
        lab = Lab(evidence.tester, evidence.program.outline, evidence.rig.result(), trials)
        changed = lab.with_base((next(iter(lab.rig.changes)),))
        assert [each.text.strip() for each in changed.specimens] == ["7", "1"]


def test_a_long_loop_is_not_called_stuck_where_the_program_itself_ends():
    source = python(STONES[0], "for _ in range(20_000):", "    n += 1", "print('CY')")
    with evidence_of(find_problem("9657"), source, 4) as evidence:
        lab = evidence.lab
        stopped = replace(lab.failing[0], attempt=Attempt(ending="stopped"))
        recording = lab.record(stopped.text)
    assert going_round(lab.outline, stopped, recording) == []
    (loop,) = going_round(lab.outline, replace(stopped, is_endless=True), recording)
    assert loop.line == 2
