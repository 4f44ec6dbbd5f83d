import shutil
from dataclasses import replace

import pytest

from core.explain.evidence import Evidence
from core.explain.habits import habits
from core.explain.inputs import nearest_passing, pattern, shared_trait
from core.explain.methods import explain, known_mistakes
from core.judge.search import stress_cases
from core.judge.tester import Trial
from core.problems import find_problem
from core.sandbox.languages import Language, Source
from core.sandbox.run import Run, Verdict
from core.text.language import ENGLISH
from tests.support.judging import StandIn, explained

SNAKE, STONES = find_problem("snake"), find_problem("stones")


def python(*lines):
    return Source(Language.PYTHON, "\n".join(lines) + "\n")


def trial(case, verdict):
    return Trial(case, Run("", "", 0), verdict)


def test_a_method_that_fails_takes_no_other_with_it():
    def broken(evidence, clues):
        raise KeyError

    tester, errors = StandIn(STONES, lambda pile: "SK" if pile.count % 2 else "CY").tester(), []
    evidence = Evidence(tester, tester.clean(STONES.parse("4").case), stress_cases(STONES, 0, 50), None)
    *_, clues = explain(evidence, errors.append, [broken, known_mistakes, broken, pattern])
    assert "parity" in clues.behaves_like and clues.pattern and not clues.complete and len(errors) == 2
    assert [each.complete for each in explain(evidence, errors.append, [known_mistakes])] == [False, True]


def test_the_trait_is_one_that_the_failures_have():
    piles = [replace(STONES.samples[0], count=count) for count in range(6, 60)]
    trials = [trial(pile, Verdict.WRONG if pile.count % 2 else Verdict.RIGHT) for pile in piles]
    assert shared_trait(STONES, trials).values["trait"].key == "stones.trait.odd"
    assert shared_trait(STONES, trials[:4]) is None


def test_the_nearest_input_passes_and_is_nearest():
    failing, twin, near, far = (
        SNAKE.parse(text).case for text in ("3/0/1/1 D", "4/0/1/1 D", "3/0/1/2 L", "9/1/5 5/2/4 L/7 L")
    )
    trials = [trial(twin, Verdict.WRONG), trial(far, Verdict.RIGHT), trial(near, Verdict.RIGHT)]
    assert nearest_passing(SNAKE, trial(failing, Verdict.WRONG), trials) == near


def test_an_answer_among_debug_text_is_not_called_right():
    piles = [replace(STONES.samples[0], count=count) for count in range(6, 60)]
    trials = [trial(pile, Verdict.WRONG if pile.count % 2 else Verdict.DEBUG_OUTPUT) for pile in piles]
    assert nearest_passing(STONES, trials[1], trials) is None and shared_trait(STONES, trials) is None


def c(statement):
    body = 'scanf("%d", &n); puts("CY");'
    return Source(
        Language.C, f"#include <stdio.h>\nint main() {{ int n = 0; FILE *f;\n{statement}\n{body} }}"
    )


ALWAYS_CY = ("input()", "print('CY')")


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (python("import os", "if os.path.exists('in.txt'): f = open('in.txt')", *ALWAYS_CY), ""),
        (python("try: f = open('in.txt')", "except OSError: pass", *ALWAYS_CY), ""),
        (python("if 0: open('in.txt')", "f = open('in.txt')", *ALWAYS_CY), "Line 2 reads the file `in.txt`"),
        (c('if ((f = fopen("in.txt", "r"))) stdin = f;'), ""),
        (c('freopen("in.txt", "r", stdin);'), "Line 3 reads the file `in.txt`"),
        (c('freopen("out.txt", "w", stdout);'), "Line 3 writes to the file `out.txt`"),
        (c('if (n) freopen("out.txt", "w", stdout);'), ""),
    ],
    ids=range(7),
)
def test_a_file_is_blamed_only_if_the_run_shows_it(source, told):
    if source.language is Language.C and not shutil.which("gcc"):
        pytest.skip("no compiler")
    remarks = [ENGLISH(each) for each in explained(STONES, source, 5, [habits]).remarks]
    assert [told in each for each in remarks] == [True] * bool(told)


def test_lost_output_is_traced_to_os_exit():
    clues = explained(STONES, python("import os", "print('SK')", "os._exit(0)"))
    assert "Line 3 calls `os._exit`" in ENGLISH(clues.remarks[0])
