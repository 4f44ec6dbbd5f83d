"""What was found about a program, as facts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from core.added.basis import Basis
from core.explain.clues import Clues
from core.explain.methods import first_clues, is_explained
from core.judge.compare import describe_difference, describe_layout, is_accepted, normalise
from core.judge.search import Judgement
from core.judge.tester import Tester, Trial
from core.model.problem import Problem
from core.sandbox.run import CHANCES, MB, Run, Verdict
from core.text.language import Message

__all__: list[str] = []

SHOWN = 4000  # characters of an output that are kept


@dataclass(frozen=True)
class Finding:
    """Stored: a new field needs a default."""

    problem: int
    verdict: Verdict = Verdict.RIGHT
    cases: int = 0  # that ran
    # The counterexample
    input: str = ""
    expected: str = ""
    output: str = ""
    errors: str = ""
    exit_code: int = 0
    output_is_right: bool = False  # though it crashed
    difference: Message | None = None
    also: Verdict | None = None
    also_fails: Sequence[tuple[str, str]] = ()  # on homework: more short inputs, each with its right output
    clues: Clues = field(default_factory=Clues)
    # The limits, and what the largest input took
    seconds: float = 0
    megabytes: int = 0
    largest_seconds: float | None = None
    largest_megabytes: int = 0
    largest_ended: bool = True
    unresolved: int = 0  # cases that couldn't be judged
    doubt: str = ""  # why the last of them couldn't
    cautions: Sequence[Message] = ()  # where BOJ may judge otherwise
    basis: Basis | None = None  # on a group's problem
    is_elsewhere: bool = False  # on one that isn't known to be BOJ's

    def __post_init__(self) -> None:
        vars(self).update(verdict=Verdict(self.verdict), also=self.also and Verdict(self.also))  # from JSON

    @property
    def is_chance(self) -> bool:
        """Whether it is worth running again as it is."""
        return self.verdict is Verdict.BUSY or (self.verdict.is_unresolved and self.doubt in CHANCES)


def of_run(problem: Problem[Any], given: str, right: list[str], trial: Trial) -> Finding:
    run = trial.run
    return Finding(
        problem.number,
        trial.verdict,
        cases=1,
        input=given,
        expected=kept("\n".join(right)),
        output=kept(run.output),
        errors=run.errors,
        exit_code=run.exit_code,
        output_is_right=is_accepted(right, run.output),
        clues=first_clues(trial),
        doubt=run.doubt or "",
    )


def of_trial(problem: Problem[Any], trial: Trial) -> Finding:
    right = problem.expected(trial.case, trial.run.output)
    finding = of_run(problem, problem.write(trial.case), right, trial)
    return replace(finding, difference=_difference(problem, trial))


def of_judgement(tester: Tester, judgement: Judgement, megabytes: int) -> Finding:
    """With no counterexample, it is a pass only if every run could be judged."""
    problem, found = tester.problem, judgement.counterexample
    if found:
        finding = of_trial(problem, found)
        finding = replace(finding, clues=replace(finding.clues, complete=not is_explained(found.verdict)))
    elif judgement.unresolved:
        last = judgement.unresolved[-1]
        finding = Finding(problem.number, last.verdict, errors=last.run.errors, clues=first_clues(last))
        finding = replace(finding, doubt=last.run.doubt or "")
    else:
        finding = Finding(problem.number)
    return replace(
        with_largest(finding, judgement.largest) if judgement.largest else finding,
        cases=judgement.cases,
        also=judgement.also,
        unresolved=len(judgement.unresolved),
        seconds=tester.seconds_for(found.case) if found else tester.seconds,
        megabytes=megabytes,
        cautions=() if finding.verdict.is_unresolved else tester.cautions(found),
    )


def with_largest(finding: Finding, run: Run) -> Finding:
    return replace(
        finding,
        largest_seconds=run.seconds,
        largest_megabytes=run.memory // MB,
        largest_ended=not run.failure,
    )


def _difference(problem: Problem[Any], trial: Trial) -> Message | None:
    if trial.verdict not in (Verdict.WRONG, Verdict.LAYOUT) or trial.answer:
        return None
    words = normalise(trial.run.output)
    if len(words) < 100 and words != words.upper() and is_accepted(problem.output(trial.case), words.upper()):
        return Message("compare.case")
    return describe_difference(problem, trial.case, words) or describe_layout(
        problem, trial.case, trial.run.output
    )


def kept(output: str) -> str:
    """Its start and its last line."""
    last = output.rstrip()[-100:].rpartition("\n")[2]
    return output if len(output) < SHOWN else f"{output[:SHOWN]}\n…\n{last}"
