"""Each step of a tutorial passes the right fillings of its gap, and none of the wrong ones."""

import re
import shutil
import sys
from functools import partial
from io import StringIO
from itertools import product

import pytest

from core.judge.compare import compare
from core.judge.search import judge_tests
from core.problems import TAUGHT, find_problem
from core.problems.stones.rules import Pile, Rules, winner
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.teaching.tutorial import GAP
from tests.support.fillings import FILLINGS
from tests.support.judging import running

MOST_LINES = 20_000  # that a program runs on a step's input, unless it never ends


def printed_by(code, given):
    """None if it crashes or never ends."""
    lines, out, budget = iter(given.splitlines()), StringIO(), iter(range(MOST_LINES))

    def count(frame, event, value):
        if next(budget, None) is None:
            raise TimeoutError
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        exec(code, {"input": partial(next, lines), "print": partial(print, file=out)})
    except Exception:
        return None
    finally:
        sys.settrace(before)
    return out.getvalue()


def passes_in_python(problem, source, tests):
    code = compile(source, "step", "exec")
    outputs = ((printed_by(code, given), right.splitlines()) for given, right in tests)
    return all(
        printed is not None and compare(problem, right, printed) in (Verdict.RIGHT, Verdict.LAYOUT)
        for printed, right in outputs
    )


def passes_when_built(language, problem, source, tests):
    """Code that doesn't compile raises, since it would say nothing of the step."""
    with running(problem, Source(Language(language), source), seconds=2) as tester:
        return judge_tests(tester, tests)[1].verdict is Verdict.RIGHT


def test_every_step_has_fillings():
    steps = {
        (each.topic, step)
        for each in TAUGHT
        if each.kit.build
        for step in range(1, len(each.kit.build.steps) + 1)
    }
    assert steps == {(topic, step) for topic, step, language in FILLINGS if language == "python"}


@pytest.mark.parametrize(
    ("topic", "step", "language"),
    [pytest.param(*key, marks=[] if key[2] == "python" else pytest.mark.sweep) for key in FILLINGS],
)
def test_a_step_tells_right_fillings_from_wrong_ones(topic, step, language):
    if not shutil.which({"java": "javac", "cpp": "g++"}.get(language, sys.executable)):
        pytest.skip(f"needs a compiler for {language}")
    problem, (right, wrong) = find_problem(topic), FILLINGS[topic, step, language]
    skeleton, tests = problem.kit.build.skeleton(language, step), problem.kit.build.steps[step - 1]
    passes = passes_in_python if language == "python" else partial(passes_when_built, language)
    assert [each for each in right + wrong if passes(problem, skeleton.replace(GAP, each), tests)] == right


@pytest.mark.parametrize(("step", "moves"), [(1, (1,)), (2, (3,)), (3, (1, 3, 4))])
def test_any_move_that_passes_a_step_of_the_stones_plays_its_game(step, moves):
    stones = find_problem("stones")
    skeleton, tests = stones.kit.build.skeleton("python", step), stones.kit.build.steps[step - 1]
    every = [(f"{count}\n", winner(Pile(count, Rules(moves)))) for count in range(1, 30)]
    parts = product(("<", "<=", "==", ">", ">="), range(6), ("and", "or"), ("", "not"), range(6))
    programs = [skeleton.replace(GAP, "i {} {} {} {} win[i - {}]".format(*each)) for each in parts]
    passing = [each for each in programs if passes_in_python(stones, each, tests)]
    assert passing and [each for each in passing if not passes_in_python(stones, each, every)] == []


@pytest.mark.parametrize(
    ("topic", "step", "then"),
    [("stones", 2, ""), ("snake", 2, ""), ("snake", 4, "print(len(body))\n")],
)
def test_code_for_a_step_as_it_used_to_be_is_known(topic, step, then):
    tutorial = find_problem(topic).kit.build
    now = tutorial.skeleton("python", step, filled=True)
    old = re.sub(r"(?m)^    win\[i\] = False\n|(?<=^print\(t\)\n)(?s:.+)", "", now) + then
    outputs = ((given, right, printed_by(old, given)) for given, right in tutorial.steps[step - 1])
    given, printed = next((given, out) for given, right, out in outputs if out.split() != right.split())
    assert tutorial.is_for_earlier_step("python", step, old, given, printed)
    assert not tutorial.is_for_earlier_step("python", step, now, given, printed)
    assert not tutorial.is_for_earlier_step("python", step, old, given, "0")
