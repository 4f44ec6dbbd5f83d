"""Findings as chat messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.debugging import catalogue
from core.debugging.catalogue import Observation, Suspect, wording
from core.debugging.compare import BURIED, RIGHT, describe_difference, is_buried, judge, normalise
from core.problem import Failure, Problem
from core.text.language import Speaker
from core.text.markup import block, excerpt, lines, quote


def _section(title: str, text: str | Failure, say: Speaker, most_lines: int = 8) -> str:
    if isinstance(text, Failure):
        return f"{say(title)}: {say(f'compare.{text.value}')}"
    shown = excerpt(text, most_lines)
    if "\n" in shown:
        return f"{say(title)}\n{block(shown)}"
    return f"{say(title)}: {quote(shown) if shown else say('compare.nothing')}"


def side_by_side(
    problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker, whose: str = "actual"
) -> str:
    return lines(
        _section("compare.input", problem.write(case), say, 16),
        _section("compare.expected", "\n".join(problem.output(case)), say),
        _section(f"compare.{whose}", printed, say),
    )


def last_answer(printed: str | Failure, say: Speaker) -> str:
    """Shown back, so that a slip of the thumb is noticed."""
    return _section("diagnose.previous", printed, say)


def names(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return lines(*(f"• {wording(problem, key, say).name}" for key in keys))


def explanations(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return "\n".join("**{}**\n{}\n💡 {}".format(*wording(problem, key, say)) for key in keys)


def check(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> tuple[str, list[str]]:
    """The verdict on one output, and the mistakes that give exactly that output."""
    verdict = printed.value if isinstance(printed, Failure) else judge(problem, case, printed)
    if verdict == RIGHT:
        given = _section("compare.input", problem.write(case), say, 16)
        return lines(say("check.agree", problem=problem.title), given, say("check.only_one")), []
    outcome = printed if isinstance(printed, Failure) else normalise(printed)
    keys = catalogue.keys(
        catalogue.culprits(catalogue.suspects(problem), [Observation(case, outcome, False)])
    )
    pointer = isinstance(outcome, str) and verdict != BURIED and describe_difference(problem, case, outcome)
    if keys:
        finding = lines(say("check.like"), names(problem, keys, say), say("check.narrow"))
    else:
        finding = say("check.buried" if verdict == BURIED else "check.like_none")
    heading = say("check.differ", problem=problem.title)
    return lines(
        heading, side_by_side(problem, case, printed, say), say(pointer) if pointer else "", finding
    ), keys


def likely_mistake(
    problem: Problem[Any], suspect: Suspect, answers: Mapping[Any, str | Failure], say: Speaker
) -> tuple[str, Any]:
    """A diagnosis that shows the smallest counterexample, but doesn't give the mistake away."""
    case = catalogue.counterexample(problem, suspect)
    behaviour = suspect.behave(case)
    printed = behaviour if isinstance(behaviour, Failure) else "\n".join(behaviour or ())
    text = side_by_side(
        problem, case, answers.get(case, printed), say, "actual" if case in answers else "predicted"
    )
    return lines(say("diagnose.found", problem=problem.title), text), case


def unknown_mistake(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> str:
    buried = isinstance(printed, str) and is_buried(list(problem.output(case)), printed)
    finding = say("check.buried") if buried else say("diagnose.like_none", number=problem.number)
    return lines(
        say("diagnose.failing", problem=problem.title), side_by_side(problem, case, printed, say), finding
    )
