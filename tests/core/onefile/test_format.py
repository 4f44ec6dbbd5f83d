"""Finding a file, and what the code that serves all problems makes of its parts."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from core.description.plans import Input, Plan
from core.findings.finding import of_judgement
from core.findings.render import Renderer
from core.findings.stored import load_finding, to_json
from core.homework.model import Task
from core.homework.tasks import parse_tasks, recognised
from core.judge.limits import allowance
from core.judge.search import judge, stress_cases
from core.onefile.cases import cases_of
from core.onefile.file import Case, checksum
from core.onefile.index import entries
from core.practice.choose import parse_topics
from core.problems import called, find_problem, known
from core.sandbox.languages import Language
from core.sandbox.run import Verdict
from core.submission.check import check, tell_check
from core.text.language import ENGLISH, KOREAN, Refusal
from tests.support.judging import StandIn

ROOT = Path(__file__).parents[3]


def python(code, cwd=ROOT):
    return subprocess.run(
        [sys.executable, "-c", code], cwd=cwd, capture_output=True, text=True, check=True
    ).stdout


def test_every_problem_is_homework_by_its_number_link_or_title():
    assert len(known()) >= 66
    for number, each in known().items():
        titles = [say(each.title) for say in (KOREAN, ENGLISH)]
        bare = [title.partition(" ")[2] for title in titles if number != 9655]  # 돌 게임 is 9657's name
        for text in (
            str(number),
            f"boj.kr/{number}".join(["https://", ""]),
            f"백준 {titles[0]}",
            *titles,
            *bare,
        ):
            assert [task.ours for task in parse_tasks(text)] == [number], text


@pytest.mark.parametrize(
    ("text", "tasks"),
    [
        ("토마토, 1, 2, 3 더하기, 2xn 타일링, 사회망 서비스", [7576, 9095, 11726, 2533]),
        ("[BOJ] 7576번: 토마토, 미세먼지 안녕", [7576, 17144]),
        ("토마토 연구소 2178 뱀 9012", [7576, 14502, 2178, 3190, "BOJ 9012"]),
        ("토마토 연구소 2178 뱀", [7576, 14502, 2178, 3190]),
        (
            "7569 토마토, 연구소 3, 1, 2, 3 더하기 4, 10 12",
            ["7569 토마토", "연구소 3", "1, 2, 3 더하기 4", "10 12"],
        ),
        ("토마토 https://boj.kr/7569, 빙산 https://boj.kr/2573", ["7569 토마토", 2573]),
        ("https://example.com/12900 2xn 타일링, 연구소", ["2xn 타일링", 14502]),
        ("boj.kr/2178, www.acmicpc.net/problem/7576", [2178, 7576]),
        ("2178 2178 9012", [2178, "BOJ 9012"]),
    ],
)
def test_a_title_that_may_be_another_problems_stays_a_title(text, tasks):
    assert [task.ours or task.title for task in parse_tasks(text)] == tasks


def test_homework_from_before_a_file_existed_gains_it_by_its_link_alone():
    assert recognised(Task("BOJ 14502", "https://www.acmicpc.net/problem/14502")).ours == 14502
    assert not recognised(Task("토마토")).ours and called("토마토").number == 7576


def test_no_file_is_imported_until_it_is_used():
    loaded = "print(sorted(each for each in sys.modules if '.boj.' in each and each[-1].isdigit()))"
    bot = "import sys, bot, importlib; [importlib.import_module(each) for each in bot.COGS]"
    use = "from core.problems import find_problem; find_problem('토마토')"
    assert python(f"{bot}; {loaded}; {use}; {loaded}").splitlines() == [
        "[]",
        "['core.problems.boj.grids.7576']",
    ]
    snake = "import sys; from core.problems import find_problem; find_problem('snake'); print('lark' in sys.modules)"
    assert python(snake) == "False\n"


def test_the_guide_shows_a_whole_file():
    guide = re.search(r'(?s)```python\n(""".*?)```', (ROOT / "docs/architecture.md").read_text("utf-8"))[1]
    assert guide == entries()[2839].path.read_text("utf-8")


NEW = '''"""더하기 · Plus"""
from core.onefile.parts import Ask
from core.teaching.question_kind import NUMBER, Draft
from core.text.language import phrase
SECONDS, MEGABYTES, INPUT, SAMPLES = 2, 128, "1..9 1..9", [("1 2", "3")]
def solve(a, b):
    return a + b
QUESTIONS = [Ask("sum", lambda rng, level: Draft({}, phrase("2 + 2?", "2 + 2는?"), NUMBER, "4", lambda say: ""), "Sums", "합")]
'''
USE = """
import json, random
from cogs.ui.slash import TOPIC_CHOICES
from core.homework.tasks import parse_tasks
from core.judge.search import stress_cases
from core.practice import cards, choose
from core.problems import find_problem
from core.text.language import ENGLISH
problem = find_problem("plus")
question = choose.for_practice(choose.Wish("1000"), [], random.Random(0))
print(json.dumps([
    problem.show(problem.parse("입력: 4 5").case, ENGLISH), len(stress_cases(problem, 0, 500)), parse_tasks("더하기")[0].ours,
    ENGLISH(TOPIC_CHOICES["1000"]), question.prompt["ko"], cards.kind_name("1000", "sum", ENGLISH),
]))
"""


@pytest.mark.sweep
def test_a_new_file_is_all_that_a_problem_takes(tmp_path):
    for folder in ("core", "cogs"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "core/problems/boj/greedy/1000.py").write_text(NEW, "utf-8")
    assert json.loads(python(USE, tmp_path)) == [
        "**9** · 1000 Plus",
        81,
        1000,
        "Plus",
        "2 + 2는?",
        "Plus · Sums",
    ]


def test_a_problem_without_questions_cannot_be_the_dailys():
    with pytest.raises(Refusal, match="no_questions"):
        parse_topics("snake, 7576")


def test_a_broken_guarantee_names_its_line_and_a_posted_answer_is_compared():
    tomatoes = find_problem("7576")
    with pytest.raises(Refusal) as refusal:
        tomatoes.parse("2 2\n-1 -1\n-1 -1")
    assert ENGLISH(refusal.value.message) == "Line 2 of the input, `-1 -1`: the box must hold a tomato."
    notes = [tomatoes.parse(f"예제 입력 1\n2 2\n1 0\n0 0\n예제 출력 1\n{n}").notes[-1].key for n in (2, 3)]
    assert notes == ["paste.agrees", "paste.disagrees"]


@pytest.mark.parametrize(
    ("number", "text", "told"),
    [
        (2178, "2 2/1 1/1 1", "Line 2: these 2 values must have no spaces between them."),
        (
            2252,
            "5 4/1 2/3 4/4 5/5 3",
            "Lines 2–5: together they break `acyclic`. The edges go round in a cycle.",
        ),
        (2606, "3/2/1 2/1 4", "Line 4: "),
        (14502, "3 3/0 0 0/0 0 0/0 0 2", "Lines 2–4: together they break `count 2 = 2..10`."),
    ],
)
def test_a_refusal_blames_no_innocent_line(number, text, told):
    with pytest.raises(Refusal) as refusal:
        find_problem(str(number)).parse(text.replace("/", "\n"))
    assert ENGLISH(refusal.value.message).startswith(told)


def test_no_input_is_made_or_shrunk_against_the_description_or_the_guarantee():
    file = find_problem("7576").samples[0].file
    careless = replace(file, generate=lambda rng, size: [(2, 2), (-1, -1), (-1, rng.choice((-1, 0, 7)))])
    cases = cases_of(careless)
    made = list(islice(cases.generate(Random(0)), 60))
    texts = {case.input.text for each in made for case in (each, *islice(cases.smaller(each), 20))}
    assert "2 2\n-1 -1\n-1 0\n" in texts and not {"2 2\n-1 -1\n-1 -1\n", "2 2\n-1 -1\n-1 7\n"} & texts


def test_a_kept_answer_spares_the_solver_only_on_its_own_input():
    text, large = "2 2\n1 0\n0 0\n", Plan(0, scale=1)
    file = replace(find_problem("7576").samples[0].file, kept={checksum(text): "kept"})
    assert Case(Input(text, plan=large), file).output == ["kept"]
    assert Case(Input(text.replace("1 0", "1 1"), plan=large), file).output == ["1"]
    assert Case(Input(text), file).output == ["2"]


def test_small_inputs_come_first_and_a_slow_program_still_gets_the_large_ones():
    stairs = find_problem("2579")
    large, program = stairs.cases.large(), StandIn(stairs, lambda case: None, seconds=0.25)
    assert stress_cases(stairs, 0, 1) == [stairs.cases.largest()] and len(large) > 3
    cases = stress_cases(stairs, 0, 60)
    assert judge(program.tester(), cases, patience=2).cases == 9 + len(large)
    assert program.asked[:9] == cases[:9] and program.asked[-len(large) :] == large


def test_a_short_input_that_asks_for_much_work_is_not_called_endless():
    problem = find_problem("14502")
    tester = StandIn(problem, lambda case: None).tester()
    assert not tester.is_tiny(problem.samples[0]) and tester.is_tiny(
        problem.parse("3 3\n2 2 0\n0 0 0\n0 0 0").case
    )


def test_a_statements_own_limit_for_a_language_replaces_the_usual_extra():
    seconds = [allowance(find_problem("1463"), each).seconds for each in (Language.PYTHON, Language.CPP)]
    megabytes = [allowance(find_problem("2096"), each).megabytes for each in (Language.JAVA, Language.CPP)]
    assert (seconds, megabytes) == ([1.5, 0.15], [256, 64])


def test_any_right_order_passes_and_a_wrong_one_is_told_why():
    problem = find_problem("2252")
    case = problem.parse("3 2\n1 3\n2 3").case
    outputs = ("1 2 3", "2\n1\n3\n", "2  1 3", "3 2 1", "1 2", "1 1 3", "@everyone `", "")
    verdicts = [check(problem, case, each).verdict for each in outputs]
    assert verdicts == [Verdict.RIGHT, Verdict.RIGHT, Verdict.LAYOUT, *[Verdict.WRONG] * 5]
    finding = load_finding(to_json(check(problem, case, "3 2 1")))
    told = tell_check(problem, finding, KOREAN)
    assert KOREAN(problem.check(case, "3 2 1")) in told and KOREAN("onefile.expected") in told
    assert KOREAN("check.like_none") not in told


def test_debug_text_is_told_from_a_wrong_order_or_text():
    order, text = find_problem("2252"), find_problem("9935")
    case = order.parse("3 2\n1 3\n2 3").case
    outputs = ("debug\n2 1 3", "N = 3\nanswer: 2 1 3", "answer: 3 2 1")
    assert [check(order, case, each).verdict for each in outputs] == [
        *[Verdict.DEBUG_OUTPUT] * 2,
        Verdict.WRONG,
    ]
    assert check(text, text.parse("AABBCD\nAB").case, "ABCD").verdict is Verdict.WRONG
    assert check(text, text.parse("AB\nAB").case, "ans=FRULA").verdict is Verdict.DEBUG_OUTPUT


def test_a_list_that_is_too_long_is_wrong_and_not_debug_text():
    problem = find_problem("2667")
    case = problem.samples[0]
    outputs = ("3\n7\n8\n9\n0", "3\n7\n8\n9.0", "size 7\n3\n7\n8\n9")
    assert [check(problem, case, each).verdict for each in outputs] == [
        *[Verdict.WRONG] * 2,
        Verdict.DEBUG_OUTPUT,
    ]
    assert "word 1 of line 2" in ENGLISH(check(problem, case, "3\n8\n7\n9").difference)


@pytest.mark.sweep
def test_a_large_counterexample_is_not_printed_or_solved_again():
    problem = find_problem("7576")
    largest = problem.cases.largest()
    tester = StandIn(problem, lambda case: Verdict.TIMEOUT if case == largest else None).tester()
    finding = of_judgement(tester, judge(tester, [largest]), 256)
    for renderer in (Renderer(ENGLISH), Renderer(ENGLISH, terminal=True)):
        text = renderer.verdict(finding)
        assert len(text) < 3000 and "1000 1000" in text and ENGLISH("compare.board") not in text
