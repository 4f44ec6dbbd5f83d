"""One turn of a diagnosis in chat: the next input to try, or the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from core.debugging import catalogue, report
from core.debugging.diagnose import MAX_INPUTS, conclusion, next_input, observe
from core.problem import Failure, Problem
from core.text.language import Speaker
from core.text.markup import copyable, lines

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
    case = next_input(problem, seen)
    if case is not None:
        text = lines(
            report.last_answer(answers[-1][1], say, len(answers)) if answers else "",
            say("diagnose.ask", problem=problem.title, number=len(answers) + 1, most=MAX_INPUTS),
            copyable(problem.write(case)),
            say("diagnose.last_line", limit=problem.time_limit)
            if catalogue.prints_much(problem, case)
            else "",
        )
        return Consultation(text, case, finished=False)
    failing = [each.case for each in seen if not each.right]
    if not failing:
        return Consultation(
            say("diagnose.clear", problem=problem.title, count=len(seen), number=problem.number), None
        )
    if found := conclusion(problem, seen):
        text, case = report.likely_mistake(problem, found[0], printed, say)
        return Consultation(text, case, mistakes=catalogue.keys(found))
    case = min(failing, key=problem.cases.weight)
    return Consultation(report.unknown_mistake(problem, case, printed[case], say), case)
