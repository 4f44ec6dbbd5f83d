"""The judge, on stand-ins whose every run is known."""

import pytest

from core.explain import mistakes
from core.findings.finding import of_judgement
from core.judge.search import Judgement, judge, judge_tests, stress_cases
from core.model.problem import Failure
from core.problems import find_problem
from core.sandbox.run import Verdict
from tests.support.judging import StandIn

SNAKE, STONES, WHIRL = map(find_problem, ("snake", "stones", "whirl"))
GAMES = stress_cases(SNAKE, 0, 200)


def judged(program, limit=200, workers=1, **options):
    cases = GAMES if program.problem is SNAKE else stress_cases(program.problem, 0, limit)
    return judge(program.tester(workers), cases, **options)


def stones(behave, **options):
    return StandIn(STONES, lambda pile: behave(pile.count), **options)


def snake_with(key):
    behave = next(each.behave for each in mistakes.all_suspects(SNAKE) if each.key == key)
    return StandIn(
        SNAKE, lambda game: Verdict.CRASH if (does := behave(game)) is Failure.CRASH else does and does[0]
    )


def test_a_right_program_passes_every_case():
    program = stones(lambda count: None)
    assert judged(program) == Judgement(200, largest=program.run("1000", 1))


@pytest.mark.parametrize(
    "key", ["tail_first", "start_unmarked", "apple_stays", "row_column_swapped", "left_without_modulo"]
)
def test_a_counterexample_is_shrunk_within_its_budget_whatever_the_workers(key):
    program, proven = snake_with(key), []
    found = judged(program, tell=proven.append)
    first = next(each for each in proven if isinstance(each, Judgement)).counterexample
    assert SNAKE.write(found.counterexample.case).count("\n") <= 10
    assert SNAKE.cases.weight(found.counterexample.case) <= SNAKE.cases.weight(first.case)
    assert len(program.asked) <= found.cases + find_problem("snake").cases.shrink_runs + 3
    assert judged(snake_with(key), workers=3) == found


@pytest.mark.parametrize(("cells", "cases"), [(100, 60), (40_000, 40)])
def test_the_search_behind_debug_text_ends_early_only_if_each_run_prints_much(cells, cases):
    program = stones(lambda count: f"{[0] * cells}\n{'CY' if count % 7 in (0, 2) else 'SK'}")
    found = judged(program, limit=60)
    assert (found.counterexample.verdict, found.cases) == (Verdict.DEBUG_OUTPUT, cases)


def test_shrinking_goes_past_the_cases_at_hand():
    assert (
        judged(stones(lambda count: "?" if count >= 333 else None), limit=45).counterexample.case.count == 333
    )


def test_a_failure_of_the_warm_runtime_alone_is_no_counterexample():
    program = StandIn(STONES, lambda pile: None, warm=lambda pile: "?")
    assert judged(program).counterexample is None
    program = StandIn(STONES, lambda pile: "?" if pile.count == 6 else None, warm=lambda pile: "?")
    assert judged(program).counterexample.case.count == 6  # though every smaller pile fails when warm


def test_a_slow_program_meets_the_largest_input_and_every_edge_before_patience_ends():
    largest = WHIRL.cases.largest()
    program = StandIn(WHIRL, lambda window: Verdict.CRASH if window == largest else None, seconds=2)
    found = judged(program, patience=60)
    assert (found.counterexample.verdict, found.cases) == (Verdict.CRASH, 5) and len(program.asked) < 20
    last = list(WHIRL.cases.edges())[-1]
    program = StandIn(WHIRL, lambda window: Verdict.CRASH if window == last else None, seconds=2)
    assert judged(program, patience=60).counterexample.case == last
    passed = judged(StandIn(WHIRL, lambda window: None, seconds=2), patience=60)
    assert passed.counterexample is None and passed.cases == stress_cases(WHIRL, 0, 200).index(largest) + 1
    assert (
        judged(StandIn(SNAKE, lambda game: None, seconds=5), patience=60).cases == 31
    )  # within a hunt's deadline


def test_a_run_that_cannot_be_judged_hides_no_other_and_is_no_pass():
    found = judged(stones(lambda count: Verdict.UNSUPPORTED if count < 30 else "?" if count == 35 else None))
    assert found.counterexample.case.count == 35
    for verdict, cases in ((Verdict.UNSUPPORTED, 200), (Verdict.BUSY, 3)):
        program = stones(lambda count, verdict=verdict: verdict if count == 2 else None)
        finding = of_judgement(program.tester(), judged(program), 128)
        assert (finding.verdict, finding.cases, finding.unresolved, finding.input) == (verdict, cases, 1, "")


def test_a_counterexample_outlives_a_host_that_gets_busy():
    assert judged(stones(lambda count: "?" if count == 6 else Verdict.BUSY)).counterexample.case.count == 6


def answer(game):
    return int(SNAKE.output(game)[0])


NOISES = {
    "numbers after": lambda game, second: f"{second} at ({game.size}, 1)",
    "numbers around": lambda game, second: f"{game.size}\n{second}\n{len(game.apples) + 500}",
    "a label amid dumps": lambda game, second: f"1 2\n3 4 5\ntime: {second}\n[0, 1, 1, 0]\n7 7",
    "a long dump": lambda game, second: "0 0\n" * 30_000 * (game.size == 6) + f"{second}\n0 0",
    "prompts": lambda game, second: f"N?K?{'apple?' * len(game.apples)}{second}",
}


@pytest.mark.sweep
@pytest.mark.parametrize("noise", NOISES)
def test_the_answer_is_read_out_of_debug_text(noise):
    right = judged(StandIn(SNAKE, lambda game: NOISES[noise](game, answer(game))))
    assert (right.counterexample.verdict, right.cases) == (Verdict.DEBUG_OUTPUT, 200)
    wrong = judged(StandIn(SNAKE, lambda game: NOISES[noise](game, answer(game) + 7 * (game.size == 3))))
    assert (wrong.counterexample.verdict, wrong.also) == (Verdict.WRONG, Verdict.DEBUG_OUTPUT)
    assert (
        wrong.counterexample.case.size == 3
        and int(wrong.counterexample.answer) == answer(wrong.counterexample.case) + 7
    )


def test_a_printed_counter_does_not_excuse_an_answer_that_is_off_by_one():
    counting = StandIn(SNAKE, lambda game: "\n".join(map(str, range(1, answer(game) + 2))))
    assert judged(counting).counterexample.verdict is Verdict.WRONG


def test_a_prompt_that_names_the_answers_is_not_read_as_one():
    found = judged(stones(lambda count: f"Who wins, SK or CY? {'SK' if count % 2 else 'CY'}")).counterexample
    assert (found.verdict, found.case.count, found.answer) == (Verdict.WRONG, 4, "CY")


@pytest.mark.parametrize("prompt", ["Winner (CY/SK): ", "Winner (SK/CY): "])
@pytest.mark.parametrize(("always", "count"), [("SK", 2), ("CY", 1)])
def test_a_prompt_does_not_excuse_an_answer_that_never_changes(prompt, always, count):
    found = judged(stones(lambda _: prompt + always)).counterexample
    assert (found.verdict, found.case.count, found.answer) == (Verdict.WRONG, count, always)


@pytest.mark.parametrize("always", ["SK WINS", "SK\nDONE"])
def test_the_end_of_a_word_is_not_taken_for_an_answer_that_never_changes(always):
    found = judged(stones(lambda _: always)).counterexample
    assert (found.verdict, found.case.count, found.answer) == (Verdict.WRONG, 2, "SK")


def test_a_counter_does_not_excuse_an_answer_that_is_one_too_many():
    def play(game):
        return "".join(f"{second + 1}\n" for second in range(answer(game))) + f"time: {answer(game) + 1}"

    assert judged(StandIn(SNAKE, play)).counterexample.verdict is Verdict.WRONG


def test_a_forgotten_else_is_a_wrong_answer():
    assert (
        judged(stones(lambda count: "CY\nSK" if count % 7 in (0, 2) else "SK")).counterexample.verdict
        is Verdict.WRONG
    )


@pytest.mark.parametrize(
    ("noise", "verdict"),
    [("n\n", Verdict.TIMEOUT), ("n\n" * 900, Verdict.DEBUG_OUTPUT)],
    ids=["little", "much"],
)
def test_only_much_debug_text_excuses_a_time_out(noise, verdict):
    program = StandIn(
        STONES, lambda pile: Verdict.TIMEOUT if pile.count > 500 else noise + STONES.output(pile)[0]
    )
    assert judged(program).counterexample.verdict is verdict


def test_a_lessons_step_may_be_spaced_in_any_way():
    tester = stones(lambda count: " 4  1").tester()
    assert [judge_tests(tester, [("6", right)])[1].verdict for right in ("4 1", "4 2")] == [
        Verdict.RIGHT,
        Verdict.WRONG,
    ]
