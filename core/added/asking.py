"""The right output for one input, as `/solve` and `/check` ask for it."""

from dataclasses import dataclass, replace

from core.added.basis import Basis
from core.added.hunt import basis_of
from core.added.jury import Jury
from core.added.problem import AddedProblem, Answers
from core.description.plans import Input
from core.judge.compare import normalise
from core.text.language import Refusal

__all__: list[str] = []


@dataclass(frozen=True)
class Reference:
    output: str
    basis: Basis


def from_tests(problem: AddedProblem, text: str) -> Reference | None:
    words = normalise(text)
    test = next(
        (each for each in problem.tests if len(each.input) >= len(words) and normalise(each.input) == words),
        None,
    )
    return (
        Reference(test.output, Basis(problem.title, answers=problem.answers, is_test=True)) if test else None
    )


def from_jury(jury: Jury, text: str) -> Reference:
    """With several right answers, it is the first solution's."""
    case, basis = Input(text), basis_of(jury)
    if not jury.jurors:
        raise Refusal("added.no_jury", why=jury.set_aside[0].told() if jury.set_aside else "")
    ruling = jury.confirm(case)
    if ruling is None or not ruling.voters:
        raise Refusal("added.no_ruling")
    if jury.problem.answers == Answers.SEVERAL:
        first = next(each for each in jury.jurors if not each.outcome(case).failure)
        ruling = replace(ruling, output=first.outcome(case).output, agreeing=[first.solution.author])
    return Reference(ruling.output or "", replace(basis, agreeing=ruling.agreeing, voters=ruling.voters))
