"""The jury and the hunt, on stand-in programs that cost nothing."""

from dataclasses import replace

import pytest

from core.added.juror import KEPT_TEXT
from core.added.problem import AddedProblem, Solution, Test, is_only_a_function
from core.added.seating import Added, seated
from core.description.plans import Input
from core.findings.render import Renderer
from core.findings.stored import from_json, to_json
from core.sandbox.engines import Sandbox
from core.sandbox.java import Java
from core.sandbox.languages import Language, Source
from core.sandbox.python import Python
from core.sandbox.run import Run, Verdict
from core.submission.examination import Entry, on_added
from core.text.language import ENGLISH, KOREAN, Refusal

SUM = AddedProblem(
    "sum", "https://boj.kr/1000", description="N=1..3000\nN x 0..1000000", tests=[Test("2\n1 2\n", "3\n")]
)


class Fake:
    """A function of the input's numbers, giving an output or a verdict, with the seconds that it takes."""

    slowness, is_warm, on_timeout, outline = 1, False, (), None

    def rig(self, changes):
        return None

    def cautions(self, inputs):
        return []

    def __init__(self, behave, seconds=lambda numbers: 0.01, warm=None):
        self.behave, self.seconds, self.warm, self.asked = behave, seconds, warm, []
        self.is_warm = warm is not None

    def run(self, text, timeout):
        return self._run(self.warm or self.behave, text, timeout)

    def run_clean(self, text, timeout):
        return self._run(self.behave, text, timeout)

    def _run(self, behave, text, timeout):
        self.asked.append(numbers := [int(each) for each in text.split()[1:]])
        if self.seconds(numbers) > timeout:
            return Run("", "", timeout, Verdict.TIMEOUT)
        does = behave(numbers)
        return (
            Run("", "", 0.01, does)
            if isinstance(does, Verdict)
            else Run(f"{does}\n", "", self.seconds(numbers))
        )

    def prepare(self, *_):
        return self

    def close(self):
        pass

    stop = close


def when(test, does):
    return Fake(lambda numbers: does if test(numbers) else sum(numbers))


def with_solutions(problem, programs, kept=None):
    solutions = [Solution("python", f"code {at}", "ABCDEFG"[at], at + 1) for at in range(len(programs))]
    return Added(10**7, problem, solutions, kept or {}), lambda each: programs[each.user_id - 1]


def hunted(program, *programs, problem=SUM, cases=80, language=Language.CPP):
    added, engine_for = with_solutions(problem, programs)
    entry = Entry(Source(language, ""), program.prepare, cases=cases)
    with on_added(added, entry, Sandbox(), engine_for) as examination:
        finding = examination.finding(examination.judge(lambda news: None))
        assert to_json(from_json(to_json(finding))) == to_json(finding)
        return finding, list(examination.tester.jury.dissents())


def has_a_zero(numbers):
    return 0 in numbers


def test_with_one_solution_either_may_be_at_fault():
    finding, dissents = hunted(Fake(sum), when(has_a_zero, -1))
    assert (finding.input, finding.expected, finding.output, dissents) == ("1\n0\n", "-1", "0\n", [])
    for say in (ENGLISH, KOREAN):
        text = Renderer(say).verdict(finding)
        assert (
            say("added.either", name="A") in text
            and say("debug.kind.wrong_answer", problem="sum") not in text
        )


def test_the_majority_decides_and_the_outvoted_get_their_input():
    finding, dissents = hunted(
        Fake(sum),
        when(has_a_zero, -1),
        Fake(sum),
        Fake(sum),
        when(lambda each: len(each) > 2, Verdict.CRASH),
        Fake(sum),
    )
    assert finding.verdict is Verdict.RIGHT and finding.basis.is_thorough and finding.basis.compared == 79
    wrong, crashing = dissents
    assert (wrong.author, wrong.input, wrong.right, wrong.printed, wrong.crashed) == (
        "A",
        "1\n0\n",
        "0\n",
        "-1\n",
        False,
    )
    assert (crashing.author, crashing.crashed) == ("D", True) and int(crashing.input.split()[0]) > 2
    finding, _ = hunted(when(has_a_zero, -1), when(has_a_zero, -1), Fake(sum), Fake(sum))
    assert (finding.input, finding.basis.agreeing, finding.basis.voters) == ("1\n0\n", ["B", "C"], 3)


@pytest.mark.parametrize("own", [-5, Verdict.CRASH])
@pytest.mark.parametrize("others", [[Verdict.CRASH], [-1, None], [None, Verdict.CRASH], [-1, -1, None, None]])
def test_an_input_on_which_they_crash_or_split_evenly_is_never_shown(own, others):
    def jury():
        return [Fake(sum) if each is None else when(has_a_zero, each) for each in others]

    finding, dissents = hunted(when(has_a_zero, own), *jury())
    assert finding.verdict is Verdict.RIGHT and finding.basis.left_out > 0 and not dissents
    assert finding.basis.left_out + finding.cases == 80
    finding, _ = hunted(when(lambda each: len(each) > 2, own), *jury())  # nor does shrinking lead there
    assert finding.input == "3\n1 1 1\n"


def test_a_slow_solution_abstains_and_is_waited_for_once():
    slow = Fake(sum, seconds=lambda numbers: 100 if len(numbers) > 2 else 0.01)
    finding, dissents = hunted(when(lambda each: len(each) > 3, -1), slow, Fake(sum))
    assert (finding.input, finding.basis.agreeing, finding.basis.voters, dissents) == (
        "4\n0 0 0 0\n",
        ["B"],
        1,
        [],
    )


def test_a_solution_that_fails_a_test_has_no_vote():
    finding, dissents = hunted(Fake(sum), Fake(max), Fake(lambda each: Verdict.CRASH), Fake(sum))
    assert [(each.author, each.input, each.agreeing) for each in dissents] == [
        (who, "2\n1 2\n", 0) for who in "AB"
    ]
    assert (
        finding.verdict is Verdict.RIGHT
        and finding.basis.solutions == ["C"]
        and len(finding.basis.set_aside) == 2
    )


def test_a_solutions_warm_run_accuses_nobody():
    stale = Fake(sum, warm=lambda numbers: sum(numbers) + (len(numbers) == 3))
    finding, _ = hunted(Fake(sum), stale)
    assert finding.verdict is Verdict.RIGHT and finding.cases == 80


def test_kept_outputs_spare_the_solutions_and_the_same_code_votes_once():
    first, second, case = Fake(sum), Fake(sum), Input("1\n7\n")
    kept = {}
    with seated(*with_solutions(SUM, [first]), kept.__setitem__) as jury:
        jury.ruling(case)
        jury.flush()
    added, engine_for = with_solutions(SUM, [second], kept)
    with seated(
        replace(added, solutions=[*added.solutions, Solution("python", "code 0 \n\n", "copy", 1)]), engine_for
    ) as jury:
        assert (jury.confirm(case).output, jury.confirm(case).voters) == ("7\n", 1)
    assert (first.asked, second.asked) == ([[1, 2], [7]], [])


@pytest.mark.sweep
def test_overflow_is_found_and_brought_down_to_about_the_least_size():
    finding, _ = hunted(Fake(lambda numbers: sum(numbers) % 2**31), Fake(sum))
    count, *numbers = map(int, finding.input.split())
    assert sum(numbers) >= 2**31 and count == len(numbers) < 2400


@pytest.mark.parametrize("language", [Language.PYTHON, Language.JAVA])
def test_a_time_out_says_where_it_begins(language):
    quadratic = Fake(sum, seconds=lambda numbers: (len(numbers) / 200) ** 2)
    quadratic.on_timeout = (Python if language is Language.PYTHON else Java).on_timeout
    finding, _ = hunted(quadratic, Fake(sum), language=language)
    begins, basis = 200 * finding.seconds**0.5, finding.basis
    finished, size = (int(each.removeprefix("N=")) for each in (basis.finished, basis.size))
    assert finding.verdict is Verdict.TIMEOUT and begins / 1.5 < finished <= begins < size < 1.5 * begins
    text = Renderer(ENGLISH, Source(language, "")).verdict(finding)
    assert f"`N={size}`" in text and ("PyPy3" in text) == (language is Language.PYTHON)


@pytest.mark.parametrize(("seconds", "warns"), [(7, False), (9, True)])
def test_a_pass_that_needed_the_sandbox_s_extra_time_says_so(seconds, warns):
    program = Fake(sum, seconds=lambda numbers: seconds if len(numbers) == 3000 else 0.01)
    program.slowness = 3
    finding, _ = hunted(program, Fake(sum), language=Language.PYTHON)
    text = Renderer(ENGLISH, Source(Language.PYTHON, "")).verdict(finding)
    assert finding.verdict is Verdict.RIGHT and "BOJ allows 8 s" in text
    assert (ENGLISH("added.may_be_slow", limit=24) in text) == warns


def test_a_short_input_with_a_large_number_gets_all_its_time():
    problem = AddedProblem("count", description="1 N=1..1000")
    program = Fake(sum, seconds=lambda numbers: 1.9 * numbers[0] / 1000)
    added, engine_for = with_solutions(problem, [])
    with on_added(
        added, Entry(Source(Language.CPP, ""), program.prepare, cases=30, stuck=0.5), Sandbox(), engine_for
    ) as on:
        assert on.judge(lambda news: None).counterexample is None and [1000] in program.asked


@pytest.mark.parametrize("solutions", [0, 1])
def test_without_answers_only_crashes_and_limits_count(solutions):
    problem, jury = (
        replace(SUM, answers="several" if solutions else "exact", tests=()),
        [Fake(max)] * solutions,
    )
    finding, _ = hunted(Fake(sum), *jury, problem=problem)
    assert finding.verdict is Verdict.RIGHT and not finding.basis.is_thorough
    assert ENGLISH("added.ran.unread", count=80) in Renderer(ENGLISH).verdict(finding)
    finding, _ = hunted(when(lambda each: len(each) > 1, Verdict.CRASH), *jury, problem=problem)
    assert (finding.verdict, finding.input, finding.expected) == (Verdict.CRASH, "2\n0 0\n", "")


def test_a_failed_test_is_not_traded_for_one_solutions_word():
    finding, _ = hunted(Fake(max), when(has_a_zero, -1))
    assert (finding.input, finding.basis.is_test) == ("2\n1 2\n", True)
    finding, _ = hunted(Fake(max), Fake(sum), Fake(sum))
    assert finding.input == "2\n1 1\n" and ENGLISH("added.also_test", number=1) in Renderer(ENGLISH).verdict(
        finding
    )


def test_a_slow_solution_hides_no_time_out_and_its_hurried_ones_are_not_kept():
    def quadratic():
        return Fake(sum, seconds=lambda numbers: (len(numbers) / 100) ** 2)

    finding, _ = hunted(Fake(sum, seconds=lambda numbers: (len(numbers) / 400) ** 2), quadratic())
    assert finding.verdict is Verdict.TIMEOUT and ENGLISH("added.solutions_dont_end") in Renderer(
        ENGLISH
    ).verdict(finding)
    finding, _ = hunted(Fake(sum), quadratic())
    assert 0 < finding.basis.compared < finding.basis.generated
    kept = {}
    with seated(*with_solutions(SUM, [quadratic()]), lambda key, outcomes: kept.update(outcomes)) as jury:
        assert [jury.ruling(Input(f"{count}" + " 1" * count)).output for count in (900, 150)] == [None, None]
        jury.flush()
    assert [each.failure for each in kept.values()] == ["", "timeout"]


@pytest.mark.sweep
def test_long_outputs_are_let_go_once_they_agree():
    def wordy(numbers):
        return f"{sum(numbers)} " * 200_000

    added, engine_for = with_solutions(replace(SUM, tests=()), [Fake(wordy)])
    with on_added(added, Entry(None, Fake(wordy).prepare, cases=30), Sandbox(), engine_for) as on:
        assert on.finding(on.judge(lambda news: None)).basis.compared == 30
        (juror,) = on.tester.jury.jurors
        held = [*on.tester._runs.values(), *on.tester.jury._rulings.values(), *juror._outcomes.values()]
        assert sum(len(each.output) for each in held) <= KEPT_TEXT


def test_a_function_that_reads_nothing_is_neither_judged_nor_a_judge():
    function = "def solution(a, b):\n    return a + b\n"
    added = Added(10**7, replace(SUM, tests=()), [Solution("python", function, "A")])
    with seated(added, lambda _: Fake(sum)) as jury:
        assert [each.why for each in jury.set_aside] == ["function"]
    entry = Entry(Source(Language.PYTHON, function), Fake(sum).prepare)
    with pytest.raises(Refusal, match="only_a_function"), on_added(added, entry, Sandbox(), None):
        pass
    assert not is_only_a_function(function + "print(solution(*map(int, input().split())))")


def test_a_time_out_on_another_judge_s_problem_gives_no_advice_about_boj():
    slow = Fake(sum, seconds=lambda numbers: (len(numbers) / 200) ** 2)
    slow.on_timeout = Python.on_timeout
    finding, _ = hunted(
        slow, Fake(sum), problem=replace(SUM, link="https://cses.fi/1"), language=Language.PYTHON
    )
    assert finding.verdict is Verdict.TIMEOUT and "PyPy" not in Renderer(ENGLISH).verdict(finding)
