"""Where our Python isn't the judge's."""

import shutil
import subprocess
import sys

import pytest

from core.added.juror import Juror
from core.added.problem import AddedProblem, Solution
from core.description.plans import Input
from core.explain.inputs import pattern
from core.explain.methods import crash_site, known_mistakes
from core.findings.finding import of_judgement
from core.findings.render import Renderer
from core.judge.limits import allowance
from core.judge.search import judge, judge_tests, stress_cases
from core.problems import find_problem
from core.sandbox.engines import Sandbox, Unconfined
from core.sandbox.languages import Language, Source
from core.text.language import ENGLISH, KOREAN
from tests.support.engines import cautions, every_engine, prepared
from tests.support.judging import explained, running

NEWER_PYTHON = [
    ("def f(a: List[int]): pass", 1),
    ("x = 1\ndef f() -> Tuple: pass", 2),
    ("class Node:\n    def link(self, other: Node): pass", 2),
    ("if input():\n    grid: List[int] = []", 2),
    ("def f():\n    def g(*a, b: Missing = 1): pass\nf()", 2),
    ("try: pass\nexcept KeyError, IndexError: pass", 2),
    ("x = 1\ny = t'{x}'", 2),
    ("import heapq\nheapq.heappush_max([], 1)", 2),
    ("from heapq import heapify_max", 1),
    ("from typing import List\ndef f(a: List[int], b: 'Later') -> None: pass", None),
    ("from __future__ import annotations\ndef f(a: List[int]): pass", None),
    ("def f():\n    local: List[int] = []\nf()", None),
    ("def f[T](a: T) -> T: pass", None),
    (
        "import heapq\nprint(heapq.nsmallest(2, [3, 1, 2, 5]), list(heapq.merge([2, 1], [3], reverse=True)))",
        None,
    ),
    (
        "from dataclasses import dataclass\n@dataclass\nclass P:\n    'a cell'\n    x: int\nf = lambda: P(1) if 1 else 0\nf()",
        None,
    ),
]


@pytest.mark.sweep
@pytest.mark.parametrize(("text", "line"), NEWER_PYTHON, ids=range(len(NEWER_PYTHON)))
def test_python_that_bojs_version_refuses(text, line):
    with prepared("python", text) as program:
        assert cautions(program)[:1] == [("caution.python_older", line, None)] * bool(line)


@pytest.mark.parametrize(("text", "is_a_hint"), [("a: List = []", True), ("a = t''", False)])
def test_a_type_hint_that_fails_on_boj_gets_its_cure(text, is_a_hint):
    with prepared("python", text) as program:
        assert ("from typing import List" in " ".join(map(ENGLISH, program.cautions([""])))) == is_a_hint


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "failure", "doubt"),
    [
        ("print(len(range(10**12)))", "unsupported", "narrow"),
        ("import bisect; bisect.bisect(range(10**12), 5, hi=10**12)", "unsupported", "narrow"),
        ("import array; array.array('l', [10**19])", "crash", None),
        ("import array; code = 'l'; array.array(code, [10**12])", "unsupported", "narrow"),
        ("import array; code = 'L'; array.array(code, [10**12])", "unsupported", "narrow"),
        ("import struct; struct.pack('l', 10**12)", "unsupported", "narrow"),
        ("import struct; struct.pack('<q', 10**19)", "crash", None),
        ("hash([1])", "crash", None),
        ("import sys, collections; collections.deque(maxlen=sys.maxsize)", "unsupported", "narrow"),
        ("import sys, itertools; itertools.islice([], sys.maxsize)", "unsupported", "narrow"),
        ("import random; random.sample(range(10**12), 2)", "unsupported", "narrow"),
        ("class A:\n  def __len__(self): return 10**12\nlen(A())", "unsupported", "narrow"),
        (
            "import threading; threading.Thread(target=lambda: len(range(10**12))).start()",
            "unsupported",
            "narrow",
        ),
        ("hash(1); import ctypes", "unsupported", None),
        ("import traceback\ntry: import pypyjit\nexcept ImportError: traceback.print_exc()", None, None),
        ("table = [0] * 10**12", "memory_limit", None),
        ("[1][10**12]", "crash", None),
        ("2.0 ** 9999", "crash", None),
        ("import sys; sys.setrecursionlimit(10**12)", "crash", None),
        ("print(hash((1, 2)))", None, "hash"),
        ("assert hash(2**31 - 1) != hash(0)", "unsupported", "hash"),
        ("exit(hash(2**31 - 1) == hash(0))", "unsupported", "hash"),
        ("hash(1); pritn(1)", "crash", None),
        ("class A:\n  def __hash__(self): return hash(1)\n{A()}", None, None),
    ],
)
def test_32_bits_accuse_nobody(text, failure, doubt):
    with prepared("python", text) as program:
        runs = program.run_clean("", 20), program.run_source(text, "", 20)
    assert {(run.failure, run.doubt) for run in runs} == {(failure, doubt)}
    if sys.maxsize > 2**32 and sys.platform == "linux":  # a real 64-bit Python says which have a fault
        is_faulty = subprocess.run([sys.executable, "-c", text], capture_output=True).returncode != 0
        assert is_faulty == (failure in ("crash", "memory_limit"))


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        ("len(array('l', bytes(80))), array('L').itemsize, array('i').itemsize", "10 8 4"),
        ("(array('l', [10**12]) * 2)[1], copy.deepcopy(array('l', [-5]))[0]", "1000000000000 -5"),
        ("type(array( \"L\", [10**19])[:]) is array, array('i', [1]), 'l'", "True array('i', [1]) l"),
    ],
)
def test_an_array_of_longs_has_the_judges_eight_bytes(value, printed):
    with prepared("python", f"import copy\nfrom array import array\nprint({value})") as program:
        assert program.run_clean("", 20).output == printed + "\n"


@pytest.mark.parametrize(
    ("text", "caution"),
    [
        ("f = lambda n: n and f(n - 1); f(1500)", "pypy_depth"),
        ("from heapq import heapify_max", "python_older"),
    ],
)
def test_a_hash_costs_a_program_none_of_its_warnings(text, caution):
    with prepared("python", f"hash(1)\n{text}") as program:
        assert [key for key, *_ in cautions(program)] == [f"caution.{caution}"]


def finding_of(problem, text, engine=None):
    problem, source = find_problem(problem), Source(Language.PYTHON, text)
    with running(problem, source, engine or Sandbox()) as tester:
        finding = of_judgement(tester, judge(tester, stress_cases(problem, 0, 60)), 0)
    return finding, [Renderer(say, source).verdict(finding) for say in (ENGLISH, KOREAN)]


@pytest.mark.parametrize(
    ("answer", "told"),
    [("len(range(n)) % 7 in (0, 2)", "32-bit"), ("(n % 7 in (0, 2)) == (hash(n) == n)", "`hash`")],
)
def test_a_program_that_is_right_on_the_judge_gets_no_counterexample(answer, told):
    text = f"n = int(input())\nprint('CY' if {answer} else 'SK')"
    finding, (english, korean) = finding_of("9660", text)
    assert (finding.verdict, finding.input) == ("unsupported", "") and told in english and "32비트" in korean
    assert finding_of("9660", text, Unconfined())[0].verdict == "right"


@pytest.mark.parametrize(
    ("setting", "depth", "failure", "is_cautioned"),
    [
        ("", 900, None, False),
        ("", 1900, None, True),
        ("", 2100, "crash", False),
        ("sys.setrecursionlimit(3000)", 2900, None, False),
        ("sys.setrecursionlimit(3000)", 5900, None, True),
        ("sys.setrecursionlimit(3000)", 6100, "crash", False),
        ("sys.setrecursionlimit(10**5)", 100_005, None, True),
    ],
)
def test_recursion_gets_pypys_room_and_a_caution(setting, depth, failure, is_cautioned):
    text = f"import sys\n{setting}\nf = lambda n: n and f(n - 1)\nprint(f({depth}))"
    for engine in every_engine("python"):
        with prepared("python", text, engine) as program:
            assert program.run("", 20).failure == program.run_clean("", 20).failure == failure
            assert [each.key for each in program.cautions([])] == ["caution.pypy_depth"] * is_cautioned


@pytest.mark.parametrize(
    "text",
    [
        "sys.setrecursionlimit(2000)\nf = functools.cache(lambda n: n and f(n - 1))\nf(3000)",
        "f = lambda n: n and f(n - 1)\nf(1400)\nlen(range(10**12))",
        "sys.setrecursionlimit(10**5)\nf = functools.cache(lambda n: n < 9000 and f(n + 1))\n"
        "threading.Thread(target=f, args=[0]).start()",
        "threading.Thread(target=__import__, args=['ctypes']).start()",
    ],
    ids=range(4),
)
def test_our_limits_accuse_nobody_on_a_second_try_or_in_a_thread(text):
    with prepared("python", f"import functools, sys, threading\n{text}") as program:
        assert program.run_clean("9000\n", 20).failure == "unsupported" and not program.cautions([])


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("start", "verdict"), [("win()", "crash"), ("threading.Thread(target=win).start()", "wrong_answer")]
)
def test_more_room_does_not_hide_an_endless_recursion(start, verdict):
    text = f"import sys, threading\nsys.setrecursionlimit(10**6)\ndef win(): return not win()\n{start}"
    finding, told = finding_of("9657", text)
    assert (finding.verdict, finding.cases, finding.clues.error_line) == (verdict, 1, 3)
    assert all("RecursionError" in each for each in told)


def test_a_recursion_that_exhausts_the_engine_is_called_one():
    text = "import sys\nsys.setrecursionlimit(10**9)\ndef win(): return not win()\nwin()"
    with running(find_problem("9657"), Source(Language.PYTHON, text), Sandbox()) as tester:
        finding = of_judgement(tester, judge(tester, stress_cases(tester.problem, 0, 1)[:1]), 0)
    assert "Unless the recursion is endless" in Renderer(ENGLISH, None).verdict(finding)


@pytest.mark.sweep
def test_a_deep_recursion_is_still_named():
    text = (
        "memo = {}\ndef win(n):\n    if n not in memo:\n        memo[n] = False\n        for k in (1, 3, 4):\n"
        "            memo[n] |= k <= n and not win(n - k)\n    return memo[n]\nprint('SK' if win(int(input())) else 'CY')"
    )
    for problem, source in (("9660", text), ("14503", RECURSIVE_ROBOT)):
        clues = explained(find_problem(problem), Source(Language.PYTHON, source), methods=[known_mistakes])
        assert "deep_recursion" in clues.behaves_like


def test_an_overflow_in_a_thread_gets_pypys_room_too():
    text = "import threading\nf = lambda n: n and f(n - 1)\nthreading.Thread(target=lambda: print(f(1400))).start()"
    for engine in every_engine("python"):
        with prepared("python", text, engine) as program:
            assert program.run_clean("", 20).output == "0\n" and program.cautions([])


def test_a_doubted_output_fails_no_given_test_and_judges_nobody():
    text = "print(int(hash(10**12) == 10**12))"
    with running(find_problem("9660"), Source(Language.PYTHON, text), Sandbox()) as tester:
        assert judge_tests(tester, [("1\n", "1\n")])[1].verdict == "unsupported"
        juror = Juror(AddedProblem("p"), Solution("python", text), lambda _: tester.program, {}, print)
        assert juror.outcome(Input("1\n")).abstains


def test_a_slow_python_program_is_told_of_pypy_and_a_stuck_one_is_not():
    problem = find_problem("9657")
    for slow_from, keys in ((1000, ["caution.pypy_speed"]), (1, [])):
        text = f"n = int(input())\nwhile n >= {slow_from}: pass\nprint('CY' if n % 7 in (0, 2) else 'SK')"
        with running(problem, Source(Language.PYTHON, text), seconds=0.5) as tester:
            finding = of_judgement(tester, judge(tester, stress_cases(problem, 0, 20)), 0)
        assert finding.verdict == "timeout" and [each.key for each in finding.cautions] == keys


def test_no_input_is_called_right_for_staying_just_under_our_recursion_limit():
    text = (
        "f = lambda n: n and f(n - 1)\nn = int(input())\nf(3 * n)\nprint('CY' if n % 7 in (0, 2) else 'SK')"
    )
    clues = explained(find_problem("9657"), Source(Language.PYTHON, text), methods=[pattern])
    assert "RecursionError" in clues.error and [each.key for each in clues.pattern] == ["clue.trait"]


def test_a_program_that_ran_out_of_memory_by_itself_is_not_said_to_have_been_stopped():
    source = Source(Language.PYTHON, "n = 1\ntable = [0] * 10**15")
    (line,) = explained(find_problem("9657"), source, methods=[crash_site]).lines
    assert (line.number, line.why.key) == (2, "clue.seen.crash")


RECURSIVE_ROBOT = """
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]
def clean(r, c, d):
    room[r][c] = 2
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + steps[d][0]][c + steps[d][1]] == 0:
            return clean(r + steps[d][0], c + steps[d][1], d)
    if room[r - steps[d][0]][c - steps[d][1]] != 1:
        clean(r - steps[d][0], c - steps[d][1], d)
clean(r, c, d)
print(sum(row.count(2) for row in room))
"""


@pytest.mark.sweep
def test_a_recursion_counterexample_is_too_deep_for_pypy_too():
    finding, _ = finding_of("14503", RECURSIVE_ROBOT)
    assert "RecursionError" in finding.clues.error and int(finding.expected) > 1800
    for python in filter(None, [sys.executable, shutil.which("pypy3")]):
        run = subprocess.run(
            [python, "-c", RECURSIVE_ROBOT], input=finding.input, capture_output=True, text=True
        )
        assert "RecursionError" in run.stderr


def test_python_gets_pypys_memory():
    assert allowance(find_problem("3190"), Language.PYTHON).megabytes == 2 * 128 + 128
