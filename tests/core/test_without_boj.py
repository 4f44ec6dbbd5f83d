"""Nothing needs BOJ to be open, and advice about it is only for its problems."""

import re
from pathlib import Path

import pytest

import core
from cogs.authoring.browse import known_card
from core.added.basis import Basis
from core.added.problem import FIRST_ID, AddedProblem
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
    ("say", "words"),
    [(ENGLISH, ("**Input**", "**Output**", "**Limits**")), (KOREAN, ("**입력**", "**출력**", "**제한**"))],
)
def test_every_built_in_problem_s_card_says_once_what_it_asks(say, words):
    for number in known():
        text = known_card(number, True, True, say).text
        assert all(text.count(each) == 1 for each in (*words, " MB")) and len(text) < 2000, number
        assert not re.search(r"\d\.\.|≤.* · .*≤|세요", text), number
        assert _samples_on(text, find_problem(str(number)), say)[0] == 1, number


def _samples_on(text, problem, say):
    """The numbers of those that it shows whole, under that number."""
    return [
        number
        for number, case in enumerate(problem.samples, 1)
        if f"{say('browse.sample_input', number=number)}\n```\n{problem.write(case)}```\n"
        f"{say('browse.sample_output', number=number)}\n```\n"
        + "\n".join(problem.output(case))
        in text
        or re.search(rf" {number}\W*\n```\n{re.escape(problem.write(case))}```\n[^*]", text)  # a lesson's own
    ]


@pytest.mark.parametrize(
    ("number", "shown"),
    [(2839, [1]), (7576, [1]), (3190, [1]), (20057, [1]), (16236, [1, 4]), (15684, [1, 6]), (14503, [1, 2])],
)
def test_a_nearly_empty_first_sample_is_followed_by_a_full_one(number, shown):
    assert (
        _samples_on(known_card(number, True, True, KOREAN).text, find_problem(str(number)), KOREAN) == shown
    )


# What a description needs in order to make inputs, and the problem doesn't say.
ONLY_OURS = {1012: "T", 9095: "T", 9465: "T", 9466: "T", 2606: "M"}


@pytest.mark.parametrize("say", [ENGLISH, KOREAN])
def test_a_statement_has_the_bounds_that_its_inputs_are_read_by(say):
    for number in entries():
        problem = find_problem(str(number))
        text = say(problem.statement or problem.key("lesson.problem"))
        text = re.sub(r"(?<=\d),(?=\d)", "", text).replace("2³¹ − 1", "2^31-1")
        description = problem.samples[0].file.input
        if ours := ONLY_OURS.get(number):
            description = re.sub(rf"{ours}=\S+", "", description)
            assert f"{ours} ≤" not in text, number
        for name, low, high in re.findall(r"(?:(\w)=)?(-?\w+)\.\.(\d+(?:\^31-1)?)(?!\w)", description):
            stated = re.findall(r"(\w+) ≤ (.+) ≤ ([\d^-]+)", text)
            named = [
                (least, most) for least, names, most in stated if name and name in re.findall(r"\w+", names)
            ]
            for least, most in named:  # a lower bound may be left to follow from a guarantee
                assert most == high and (low.isalpha() or int(least) <= int(low)), (number, name)
            assert (
                int(high.partition("^")[0]) < 10
                or re.search(rf"\b{re.escape(high)}(?!\d)", text)
                or (number, high) == (15684, "270")
            ), (number, high)


@pytest.mark.parametrize(("name", "words"), [("README.md", "{} Baekjoon"), ("README.ko.md", "백준 {}문제")])
def test_the_readme_counts_the_problems_as_the_list_does(name, words):
    assert words.format(len(known())) in (Path(__file__).parents[2] / name).read_text("utf-8")
