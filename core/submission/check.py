"""/check: one pasted output."""

from dataclasses import replace
from typing import Any

from core.added.answers import compare_outputs, pointed
from core.added.asking import Reference
from core.added.hunt import size_of
from core.added.problem import AddedProblem
from core.description.plans import Input
from core.explain import mistakes
from core.explain.clues import Clues
from core.explain.evidence import observation
from core.explain.interview import as_printed
from core.explain.mistakes import wording
from core.findings.added import source_of
from core.findings.finding import Finding, kept, of_trial
from core.findings.render import Renderer, title_of
from core.judge.compare import compare
from core.judge.tester import Trial
from core.model.problem import Failure, Problem
from core.sandbox.run import Run, Verdict
from core.text.language import Message, Speaker
from core.text.markup import lines

__all__: list[str] = []


def told_trial(problem: Problem[Any], case: Any, printed: str | Failure) -> Trial:
    """A run that the member made."""
    if isinstance(printed, Failure):
        return Trial(case, Run("", "", 0), Verdict(printed.value))
    printed = as_printed(problem, case, printed)
    return Trial(case, Run(printed, "", 0), compare(problem, problem.expected(case, printed), printed))


def check(problem: Problem[Any], case: Any, printed: str | Failure) -> Finding:
    """With where a pasted trace parts, or else the mistakes that give exactly that output."""
    trial = told_trial(problem, case, printed)
    finding, follow = of_trial(problem, trial), problem.kit.lens.follow
    if trial.verdict in (Verdict.RIGHT, Verdict.LAYOUT):
        return finding
    if follow and (parting := follow(case, trial.run.output)):
        return replace(finding, clues=Clues(step=parting.step, parting=parting.tell, frames=parting.frames))
    seen = [observation(problem, trial)]
    return replace(
        finding, clues=Clues(behaves_like=mistakes.keys(mistakes.culprits(mistakes.suspects(problem), seen)))
    )


def told_verdict(finding: Finding, heading: str, say: Speaker) -> str:
    """The member has seen how it failed, so the heading needn't say."""
    text = Renderer(say).verdict(finding, Message(heading, problem=title_of(finding)), board=False)
    has_failed = finding.verdict in (Verdict.CRASH, Verdict.TIMEOUT)
    return lines(text, f"{say('compare.printed')}: {say(f'compare.{finding.verdict}')}" if has_failed else "")


def tell_check(problem: Problem[Any], finding: Finding, say: Speaker) -> str:
    keys = finding.clues.behaves_like
    if finding.verdict in (Verdict.RIGHT, Verdict.LAYOUT):
        spacing = say("compare.spacing") if finding.verdict is Verdict.LAYOUT else ""
        heading = "onefile.accepted" if problem.check else "check.agree"
        return lines(told_verdict(finding, heading, say), spacing, say("check.only_one"))
    if finding.clues.parting:
        return lines(
            say("check.traced", problem=problem.title),
            Renderer(say).input(finding),
            Renderer(say).step(finding, "second"),
        )
    if keys:
        guess = lines(say("check.like", name=wording(problem, keys[0], say).name), say("check.narrow"))
    elif finding.verdict is Verdict.DEBUG_OUTPUT:
        guess = say("check.buried")
    else:
        guess = say("check.like_none") if problem.mistakes else ""
    return lines(told_verdict(finding, "check.differ", say), guess)


def check_added(problem: AddedProblem, given: str, right: Reference, printed: str | Failure) -> Finding:
    """On a group's problem."""
    finding = Finding(
        0,
        cases=1,
        input=given,
        expected=kept(right.output),
        basis=replace(right.basis, size=size_of(Input(given))),
    )
    if isinstance(printed, Failure):
        return replace(finding, verdict=Verdict(printed.value))
    verdict = compare_outputs(problem, right.output, printed)
    pointer = pointed(problem, right.output, printed) if verdict is Verdict.WRONG else None
    return replace(finding, verdict=verdict, output=kept(printed), difference=pointer)


def tell_added(finding: Finding, say: Speaker) -> str:
    assert finding.basis
    agrees = finding.verdict.has_answer
    return lines(
        told_verdict(finding, "check.agree" if agrees else "check.differ", say),
        say("compare.spacing") if finding.verdict is Verdict.LAYOUT else "",
        *map(say, source_of(finding.basis)),
        say("check.only_one") if agrees else "",
    )
