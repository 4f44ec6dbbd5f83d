"""The code in lessons and questions is run, and the two languages are held against each other."""

import re
import shutil
import sys
from contextlib import closing
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from core.judge.limits import allowance
from core.problems import TAUGHT
from core.sandbox.engines import Unconfined
from core.sandbox.languages import Language, Source
from core.teaching.tutorial import FILES, GAP, fold
from core.text.language import ENGLISH, KOREAN, catalogue
from tests.support.judging import judged
from tests.support.limits import check_text

BUILT = [problem for problem in TAUGHT if problem.kit.build]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "kind", ["python", *(pytest.param(each, marks=pytest.mark.sweep) for each in ("java", "cpp"))]
)
@pytest.mark.parametrize("problem", BUILT, ids=lambda problem: problem.choice)
def test_every_filled_skeleton_and_solution_runs(problem, kind):
    build, code = problem.kit.build, Language(kind)
    if not shutil.which({"java": "javac", "cpp": "g++"}.get(kind, sys.executable)):
        pytest.skip(f"needs a compiler for {kind}")
    for step, cases in enumerate(build.steps, 1):
        assert build.skeleton(kind, step).count(GAP) == 1 == build.new_lines(kind, step).count(GAP)
        with TemporaryDirectory() as folder:
            filled = Source(code, build.skeleton(kind, step, filled=True))
            with closing(Unconfined().prepare(filled, allowance(problem, code), Path(folder))) as program:
                assert [program.run_clean(given, 20).output.split() for given, _ in cases] == [
                    right.split() for _, right in cases
                ]
    assert judged(problem, Source(code, build.solution(kind, KOREAN)), limit=100).counterexample is None


@pytest.mark.parametrize("problem", BUILT, ids=lambda problem: problem.choice)
def test_folded_code_fits_a_phone_and_loses_nothing(problem):
    for kind, say in product(FILES, (ENGLISH, KOREAN)):
        code = problem.kit.build.solution(kind, say)
        check_text(f"```\n{fold(code)}\n```", 1800)
        assert re.sub(r"[\s#/]", "", fold(code)) == re.sub(r"[\s#/]", "", code) and "@" not in code


def test_a_lessons_two_languages_have_the_same_steps_and_code():
    for key, texts in catalogue().items():
        if ".lesson." in key or ".step." in key:
            shapes = [
                (
                    re.findall(r"(?m)^(?:\d\.|-) ", text),
                    {
                        code
                        for code in re.findall(r"`([^`/\n]+)`", text)
                        if re.search(r"[\[%]", code) and code.isascii()
                    },
                )
                for text in texts.values()
            ]
            assert shapes[0] == shapes[1], key
    assert "0 이상" in KOREAN("stones.lesson.method")
