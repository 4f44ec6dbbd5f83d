"""Findings as chat messages."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.debugging import catalogue
from core.debugging.catalogue import Observation, Suspect, wording
from core.debugging.compare import (
    BURIED,
    RIGHT,
    WRONG,
    as_printed,
    canonical,
    describe_difference,
    describe_layout,
    has_layout,
    is_buried,
    judge,
    normalise,
    same,
)
from core.debugging.diagnose import observe
from core.problem import Comparison, Failure, Problem
from core.text.language import Speaker
from core.text.markup import block, copyable, excerpt, lines, quote


def section(title: str, text: str | Failure, say: Speaker, most_lines: int = 8) -> str:
    if isinstance(text, Failure):
        return f"{say(title)}: {say(f'compare.{text.value}')}"
    shown = excerpt(text, most_lines)
    if "\n" in shown:
        return f"{say(title)}\n{block(shown)}"
    return f"{say(title)}: {quote(shown) if shown else say('compare.nothing')}"


def _input(text: str, say: Speaker) -> str:
    """Whole, so that it can be copied, unless it is too long for a message."""
    if len(text) > 600:
        return lines(section("compare.input", text, say), say("compare.cut"))
    return (
        f"{say('compare.input')}\n{copyable(text)}"
        if text.count("\n") > 1
        else section("compare.input", text, say)
    )


def _pointer(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> str:
    """Where a wrong output first differs, or that only its capitals do."""
    if isinstance(printed, Failure):
        return ""
    outcome = normalise(printed)
    if len(outcome) < 100 and outcome != outcome.upper() and same(problem.output(case), outcome.upper()):
        return say("compare.case")
    found = describe_difference(problem, case, outcome) or describe_layout(problem, case, printed)
    return say(found) if found else ""


def side_by_side(
    problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker, whose: str = "printed"
) -> str:
    return lines(
        _input(problem.write(case), say),
        section("compare.expected", "\n".join(problem.output(case)), say),
        section(f"compare.{whose}", printed, say),
    )


def last_answer(printed: str | Failure, say: Speaker, number: int = 1) -> str:
    """Shown back, so that a slip of the thumb is noticed.

    It is no code block, which would pass for an input.
    """
    told = say(f"compare.{printed.value}") if isinstance(printed, Failure) else quote(printed, 60)
    return f"{say('diagnose.previous', number=number)}: {told}"


def names(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return lines(*(f"• {wording(problem, key, say).name}" for key in keys))


def explanations(problem: Problem[Any], keys: Sequence[str], say: Speaker) -> str:
    return "\n".join("**{}**\n{}\n💡 {}".format(*wording(problem, key, say)) for key in keys)


def check(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> tuple[str, list[str]]:
    """The verdict on one output, and the mistakes that give exactly that output."""
    printed = printed if isinstance(printed, Failure) else as_printed(problem, case, printed)
    verdict = printed.value if isinstance(printed, Failure) else judge(problem, case, printed)
    if verdict == RIGHT and problem.comparison is Comparison.PADDED:
        verdict = RIGHT if has_layout(problem.output(case), str(printed)) else WRONG
    if verdict == RIGHT:
        given = _input(problem.write(case), say)
        spacing = "" if has_layout(problem.output(case), str(printed)) else say("compare.spacing")
        return lines(say("check.agree", problem=problem.title), given, spacing, say("check.only_one")), []
    follow = problem.kit.lens.follow
    if follow and isinstance(printed, str) and (parting := follow(case, printed)):
        boards = [frame(say) for frame in parting.frames[-1:]]
        return lines(
            say("check.traced", problem=problem.title),
            _input(problem.write(case), say),
            parting.tell(say),
            *boards,
        ), []
    outcome = printed if isinstance(printed, Failure) else canonical(problem, printed)
    keys = catalogue.keys(
        catalogue.culprits(catalogue.suspects(problem), [Observation(case, outcome, False)])
    )
    pointer = "" if verdict == BURIED else _pointer(problem, case, printed, say)
    if keys:
        finding = lines(say("check.like"), names(problem, keys, say), say("check.narrow"))
    else:
        finding = say("check.buried" if verdict == BURIED else "check.like_none")
    heading = say("check.differ", problem=problem.title)
    return lines(heading, side_by_side(problem, case, printed, say), pointer, finding), keys


def likely_mistake(
    problem: Problem[Any], suspect: Suspect, answers: Mapping[Any, str | Failure], say: Speaker
) -> tuple[str, Any]:
    """A diagnosis that shows the simplest input on which the program failed, but doesn't give the mistake
    away.
    """
    failing = [case for case, printed in answers.items() if not observe(problem, case, printed).right]
    if not failing:
        case = catalogue.counterexample(problem, suspect)
        return lines(say("check.guesses"), _input(problem.write(case), say)), case
    case = min(failing, key=problem.cases.weight)
    return lines(
        say("diagnose.found", problem=problem.title), _seen_to_fail(problem, case, answers[case], say)
    ), case


def unknown_mistake(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> str:
    buried = isinstance(printed, str) and is_buried(list(problem.output(case)), printed)
    finding = say("check.buried") if buried else say("diagnose.like_none", number=problem.number)
    return lines(
        say("diagnose.failing", problem=problem.title), _seen_to_fail(problem, case, printed, say), finding
    )


def _seen_to_fail(problem: Problem[Any], case: Any, printed: str | Failure, say: Speaker) -> str:
    is_whole = not catalogue.prints_much(problem, case)
    return lines(
        side_by_side(problem, case, printed, say), _pointer(problem, case, printed, say) if is_whole else ""
    )
