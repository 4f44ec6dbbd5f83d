"""Nothing needs BOJ to be open, and advice about it is only for its problems."""

import re
from pathlib import Path

import pytest

import core
from cogs.authoring.browse import known_card
from core.added.basis import Basis
from core.added.problem import FIRST_ID, AddedProblem
from core.description.described import Described
from core.description.korean import in_korean
from core.description.plans import Plan
from core.findings.elsewhere import ONLY_ON_BOJ
from core.findings.finding import Finding
from core.findings.render import Renderer
from core.onefile.index import entries
from core.problems import find_problem, known
from core.sandbox.languages import Language, Source
from core.sandbox.run import Verdict
from core.text.language import ENGLISH, KOREAN, Message, catalogue, read_messages

OF_BOJ = re.compile(r"BOJ|백준|PyPy|`Main`")
# Said only of a built-in problem, or of the bot itself, or of a number that a member may type.
NEVER_ELSEWHERE = (
    *("debug.largest", "stress.time", "stress.allowance", "onefile.", "form.answer_input."),
    *("help.", "usage.about", "host.", "form.problem.name"),
)
# Their owner words them by the task.
HOMEWORK = Path(core.__file__).parent / "homework"


def test_every_message_that_names_boj_is_kept_from_other_problems():
    own = {*read_messages(Path(core.__file__).parent / "problems"), *read_messages(HOMEWORK)}
    named = {key for key, texts in catalogue().items() if OF_BOJ.search(" ".join(texts.values()))}
    left = {
        key
        for key in named - own - ONLY_ON_BOJ
        if f"elsewhere.{key}" not in catalogue() and not key.startswith(NEVER_ELSEWHERE)
    }
    assert left == set() and named >= ONLY_ON_BOJ


@pytest.mark.parametrize("say", [ENGLISH, KOREAN])
@pytest.mark.parametrize("verdict", [Verdict.RIGHT, Verdict.TIMEOUT, Verdict.COMPILE_ERROR])
@pytest.mark.parametrize("is_elsewhere", [False, True])
def test_a_finding_names_boj_only_on_its_problems(say, verdict, is_elsewhere):
    source = Source(Language.JAVA, "package a;\nclass Solution { static void main() {} }")
    values = {"release": 8, "newer": 11, "newest": 15, "version": 11, "line": 2, "code": "", "error": "E"}
    keys = [key.removeprefix("elsewhere.") for key in catalogue() if key.startswith("elsewhere.caution.")]
    finding = Finding(
        FIRST_ID,
        verdict,
        cases=1,
        input="1" if verdict is Verdict.TIMEOUT else "",
        largest_seconds=1,
        cautions=[Message(key, **values) for key in (*keys, "caution.pypy_speed")],
        basis=Basis("sum", 1, generated=1),
        is_elsewhere=is_elsewhere,
    )
    text = Renderer(say, source, notes=source.warnings).verdict(finding)
    assert bool(OF_BOJ.search(text)) != is_elsewhere and "setrecursionlimit" in text


@pytest.mark.parametrize(
    ("title", "link", "is_elsewhere"),
    [
        ("연속합", "https://www.acmicpc.net/problem/1912", False),
        ("백준 1912 연속합", "", False),
        ("1954 달팽이 숫자", "", True),
        ("백준 1912와 비슷한 문제", "https://codeforces.com/problemset/problem/1/A", True),
    ],
)
def test_a_problem_is_boj_s_by_its_link_or_else_by_name(title, link, is_elsewhere):
    assert AddedProblem(title, link).is_elsewhere == is_elsewhere


@pytest.mark.parametrize(
    ("say", "words"), [(ENGLISH, ("**Input**", "**Output**")), (KOREAN, ("**입력**", "**출력**"))]
)
def test_every_built_in_problem_s_card_says_what_it_asks(say, words):
    for number in known():
        text = known_card(number, True, True, say).text
        assert all(each in text for each in words) and len(text) < 2000, number
        assert "```" in text or find_problem(str(number)).write(find_problem(str(number)).samples[0]) in text


def test_the_ranges_mean_the_same_in_korean():
    for number in entries():
        description = find_problem(str(number)).description
        korean = in_korean(description)
        assert not re.search("[a-z]{4}", korean), number
        assert _inputs(korean) == _inputs(description), number


def _inputs(description):
    described = Described(description)
    return [made and made.text for made in (described.make(Plan(seed, size=4)) for seed in range(3))]
