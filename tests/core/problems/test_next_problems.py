"""The robot, the whirl and the tornado."""

import pytest

from core.explain import mistakes
from core.judge.search import stress_cases
from core.problems import find_problem
from core.sandbox.languages import Language, Source
from core.submission.check import check, tell_check
from core.text.language import ENGLISH, KOREAN, Refusal
from tests.support import brute
from tests.support.fake_discord import ROOT
from tests.support.judging import explained

BRUTE = {
    "robot": lambda text: [str(brute.robot_answer(text))],
    "whirl": brute.whirl_output,
    "tornado": lambda text: [str(brute.tornado_answer(text))],
}


@pytest.mark.parametrize("name", BRUTE)
def test_the_solver_agrees_with_brute_force(name):
    problem = find_problem(name)
    cases = [case for case in stress_cases(problem, 1, 300) if problem.cases.weight(case)[0] < 110]
    assert len(cases) > 150
    for case in cases:
        assert list(problem.output(case)) == BRUTE[name](problem.write(case))


def test_the_samples():
    outputs = {
        name: ["/".join(find_problem(name).output(case)) for case in find_problem(name).samples]
        for name in BRUTE
    }
    assert outputs == {
        "robot": ["1", "57"],
        "whirl": [
            "37 36 35 34/38 17 16 15/39 18  5  4/40 19  6  1/41 20  7  8/42 21 22 23",
            "13 30/12 29/11 28",
            "18  5  4  3",
            "1",
        ],
        "tornado": ["10", "85", "139", "7501", "283", "22961"],
    }


ROOM = "/1 1 1 1 1/1 0 0 0 1/1 0 0 0 1/1 1 1 1 1"


@pytest.mark.parametrize(
    ("name", "key", "text", "wrong"),
    [
        ("robot", "east_west_swapped", f"4 5/1 2 1{ROOM}", "4"),
        ("robot", "backs_through_walls", "3 5/1 1 3/1 1 1 1 1/1 0 1 0 1/1 1 1 1 1", "2"),
        ("robot", "turns_right", f"4 5/1 1 2{ROOM}", "6"),
        ("robot", "flood_fill", f"4 5/1 1 2{ROOM}", "6"),
        ("robot", "five_turns", "3 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "2"),
        ("whirl", "width_past_largest", "1 1 1 1", "␣9"),
        ("tornado", "rest_is_55", "3/1 0 0/0 0 0/0 0 0", "0"),
        ("tornado", "overwrites", "3/1 0 0/0 0 0/0 0 0", "0"),
        ("tornado", "rounds", "3/0 6 0/0 0 0/0 0 0", "5"),
    ],
)
def test_known_mistakes(name, key, text, wrong):
    problem = find_problem(name)
    suspect = next(each for each in mistakes.suspects(problem) if each.key == key)
    assert suspect.behave(problem.parse(text).case) == [wrong]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("robot", "3 3/1 1 0/1 1 1/1 0 0/1 1 1", "Line 4: the cell (1, 2) is on the border"),
        ("robot", "3 3/0 0 0/1 1 1/1 0 1/1 1 1", "starts in a wall"),
        ("robot", "3 3/1 1 4/1 1 1/1 0 1/1 1 1", "from 0 to 3, but I found `4`"),
        ("robot", "3 3/1 1 0/1 1 1/1 0/1 1 1", "needs 3 numbers, but I found 2"),
        ("robot", "3 3 1 1 0 1 1 1 1 o 1 1 1 1", "I found `o`"),
        ("whirl", "0 0 0 5", "from 0 to 4, but I found `5`"),
        ("whirl", "0 0 1", "needs 4 numbers"),
        ("tornado", "4/0 0 0 0", "must be odd"),
        ("tornado", "3/0 0 0/0 1 0/0 0 0", "Line 3: the centre"),
        ("tornado", "3/0 0 0/0 0 0/0 0 1001", "from 0 to 1000"),
    ],
)
def test_refusals_name_the_cause(name, text, message):
    with pytest.raises(Refusal) as caught:
        find_problem(name).parse(text)
    assert message in ENGLISH(caught.value.message)


def test_padding_is_part_of_the_whirls_answer():
    whirl = find_problem("whirl")
    right, case = "\n".join(whirl.output(whirl.samples[0])), whirl.samples[0]
    assert check(whirl, case, right).verdict == "right"
    finding = check(whirl, case, right.replace("  ", " "))
    text, keys = tell_check(whirl, finding, ENGLISH), finding.clues.behaves_like
    assert text.startswith("❌") and "Line 3 should be `39·18··5··4`" in text and keys == ["no_padding"]


def test_a_robot_is_held_beside_the_right_one():
    robot = find_problem("robot")
    source = (ROOT / "tests/programs/robot.py").read_text().replace("if wall(q):", "if not dirty(q):")
    clues = explained(robot, Source(Language.PYTHON, source))
    assert clues.behaves_like == ["never_backs"] and "Your robot stops at" in ENGLISH(clues.parting)
    assert "🤖" in KOREAN(clues.frames[-1])
