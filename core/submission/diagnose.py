"""/diagnose: one turn, which is the next input to try or the result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from core.explain import mistakes
from core.explain.interview import MAX_INPUTS, conclusion, next_input, observe
from core.findings.finding import of_trial
from core.model.problem import Failure, Problem
from core.sandbox.run import Verdict
from core.submission.check import told_trial, told_verdict
from core.text.language import Speaker
from core.text.markup import copyable, lines, quote

__all__ = ["Consultation", "consult"]


@dataclass(frozen=True)
class Consultation:
    text: str
    case: Any | None  # the input to try, or the counterexample; None if every output was right
    finished: bool = True
    mistakes: Sequence[str] = ()


def consult(
    problem: Problem[Any], answers: Sequence[tuple[str, str | Failure]], say: Speaker
) -> Consultation:
    """`answers` are the inputs so far, each with what the member's program did."""
    printed = {problem.parse(text).case: output for text, output in answers}
    seen = [observe(problem, case, output) for case, output in printed.items()]
    if (case := next_input(problem, seen)) is not None:
        text = lines(
            last_answer(answers[-1][1], say, len(answers)) if answers else "",
            say("diagnose.ask", problem=problem.title, number=len(answers) + 1, most=MAX_INPUTS),
            copyable(problem.write(case)),
            say("diagnose.last_line", limit=problem.time_limit)
            if mistakes.prints_much(problem, case)
            else "",
        )
        return Consultation(text, case, finished=False)
    failing = [each.case for each in seen if not each.right]
    if not failing:
        return Consultation(
            say("diagnose.clear", problem=problem.title, count=len(seen), number=problem.number), None
        )
    case, keys = min(failing, key=problem.cases.weight), mistakes.keys(conclusion(problem, seen))
    return Consultation(diagnosis(problem, case, printed[case], bool(keys), say), case, mistakes=keys)


def diagnosis(problem: Problem[Any], case: Any, printed: str | Failure, is_named: bool, say: Speaker) -> str:
    """It shows the input on which the program failed, and doesn't give the mistake away."""
    finding = of_trial(problem, told_trial(problem, case, printed))
    if mistakes.prints_much(problem, case):  # only its last line was entered
        finding = replace(finding, difference=None)
    if is_named:
        return told_verdict(finding, "diagnose.found", say)
    key = "check.buried" if finding.verdict is Verdict.DEBUG_OUTPUT else "diagnose.like_none"
    return lines(told_verdict(finding, "diagnose.failing", say), say(key, number=problem.number))


def last_answer(printed: str | Failure, say: Speaker, number: int = 1) -> str:
    """Shown back, so that a slip of the thumb is noticed. A code block would pass for an input."""
    told = say(f"compare.{printed.value}") if isinstance(printed, Failure) else quote(printed, 60)
    return f"{say('diagnose.previous', number=number)}: {told}"
