"""What `core.debugging` offered for outputs and mistakes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, cast

from core.explain import mistakes
from core.explain.interview import as_printed, observe
from core.explain.mistakes import Observation, Suspect, canonical
from core.findings.render import Renderer
from core.judge.compare import compare, is_accepted, normalise, same
from core.judge.debug_text import is_buried, words_by_place
from core.model.problem import Failure, Problem, Variant
from core.problems.snake.mistakes import SOLUTIONS, Solution
from core.problems.snake.rules import Game
from core.sandbox.run import Verdict
from core.submission import check as checking
from core.submission.diagnose import diagnosis
from core.text.language import Speaker
from core.text.markup import copyable, lines

__all__ = ["as_printed", "canonical", "is_buried"]

RIGHT, WRONG, BURIED, LAYOUT = Verdict.RIGHT, Verdict.WRONG, Verdict.DEBUG_OUTPUT, Verdict.LAYOUT
has_layout = is_accepted


def judge(problem: Problem[Any], case: Any, printed: str) -> str:
    """By the words alone."""
    right = list(problem.output(case))
    return RIGHT if same(map(normalise, right), normalise(printed)) else compare(problem, right, printed)


def answer_readers(right: str) -> list[Callable[[str], str]]:
    def pick(group: str, index: int, text: str) -> str:
        return words_by_place(right, text).get((group, index), "")

    return [partial(pick, group, index) for group in ("alone", "anywhere") for index in (-1, 0)]


def section(title: str, text: str | Failure, say: Speaker, most_lines: int = 8) -> str:
    if isinstance(text, Failure):
        return f"{say(title)}: {say(f'compare.{text.value}')}"
    return Renderer(say).section(title, text, most_lines)


def side_by_side(
    problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker, whose: str = "printed"
) -> str:
    right = section("compare.expected", "\n".join(problem.output(case)), say)
    return lines(
        say("compare.input"), copyable(problem.write(case)), right, section(f"compare.{whose}", printed, say)
    )


def check(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> tuple[str, list[str]]:
    finding = checking.check(problem, case, printed)
    return checking.tell_check(problem, finding, say), list(finding.clues.behaves_like)


def likely_mistake(
    problem: Problem[Any], suspect: Suspect, answers: Mapping[Any, str | Failure], say: Speaker
) -> tuple[str, Any]:
    failing = [case for case, printed in answers.items() if not observe(problem, case, printed).right]
    if not failing:
        case = mistakes.counterexample(problem, suspect)
        return lines(say("check.guesses"), copyable(problem.write(case))), case
    case = min(failing, key=problem.cases.weight)
    return diagnosis(problem, case, answers[case], True, say), case


def unknown_mistake(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> str:
    return diagnosis(problem, case, printed, False, say)


def pair_of_culprits(problem: Problem[Any], observations: Sequence[Observation]) -> list[str]:
    """None: a pair that fits may advise the opposite of the fix."""
    return []


def combine(first: Variant[Game], second: Variant[Game]) -> Variant[Game] | None:
    """A solution with both slips, unless they replace the same step."""
    by_behaviour = {each.behaviour: each for ways in SOLUTIONS.values() for each in ways}
    a, b = (by_behaviour[variant] for variant in (first, second))  # type: ignore[index]

    def steps(solution: type[Solution]) -> set[str]:
        return {name for each in solution.__mro__[:-2] for name in vars(each) if not name.startswith("_")}

    def prepare(self: Solution) -> None:
        a.prepare(self)
        b.prepare(self)

    if steps(a) & steps(b) - {"prepare"}:
        return None
    return cast("type[Solution]", type("Both", (a, b), {"prepare": prepare})).behaviour


def names(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return lines(*(f"• {mistakes.wording(problem, key, say).name}" for key in keys))
