"""What the failing inputs share, and the nearest one that passes."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from core.explain.clues import Clues
from core.explain.evidence import Evidence, answer_of
from core.judge.tester import Budget, Trial
from core.model.lens import stacked
from core.model.problem import Problem
from core.sandbox.errors import RECURSION
from core.sandbox.run import Verdict
from core.text.language import Message
from core.text.markup import copyable

__all__: list[str] = []

OVERVIEW_RUNS = 100
BY_CHANCE = 0.002  # a trait is told only if all failures would share it less often than this


def pattern(evidence: Evidence, clues: Clues) -> Clues:
    problem, failure = evidence.problem, evidence.failure
    budget = Budget(OVERVIEW_RUNS)

    def printed(case: Any) -> str | None:
        trial = next(budget.spend(evidence.tester.quick([case])), None)
        return answer_of(problem, trial) if trial and not trial.run.failure else None

    overview = problem.kit.lens.overview
    beside = overview(failure.case, printed) if overview and failure.verdict is Verdict.WRONG else None
    is_overflow = RECURSION.search(clues.error)  # the judge's stack ends elsewhere than ours
    near = None if beside or is_overflow else nearest_passing(problem, failure, evidence.trials)
    if near is not None:
        beside = stacked(Message(problem.kit.lens.nearest), copyable(problem.write(near)))
    return replace(clues, pattern=list(filter(None, [shared_trait(problem, evidence.trials), beside])))


def shared_trait(problem: Problem[Any], trials: Sequence[Trial]) -> Message | None:
    """The rarest trait that every failing input has."""
    traits = [(trial.verdict is Verdict.RIGHT, problem.kit.lens.traits(trial.case)) for trial in trials]
    failing = [own for solved, own in traits if not solved]
    shared = [key for key in failing[0] if all(own[key] for own in failing)] if failing else []
    share = {key: sum(own[key] for _, own in traits) / len(traits) for key in shared}
    telling = [key for key in shared if share[key] < 0.85 and share[key] ** len(failing) < BY_CHANCE]
    if not telling or len(failing) < 3:
        return None
    trait = Message(problem.key(f"trait.{min(telling, key=share.__getitem__)}"))
    return Message("clue.trait", trait=trait, count=len(trials))


def nearest_passing(problem: Problem[Any], failure: Trial, trials: Sequence[Trial]) -> Any | None:
    text, weight = problem.write(failure.case), problem.cases.weight

    def distance(case: Any) -> tuple[float, int]:
        likeness = SequenceMatcher(None, text.split(), problem.write(case).split(), autojunk=False).ratio()
        return -likeness, sum(abs(a - b) for a, b in zip(weight(case), weight(failure.case), strict=True))

    passing = [
        each.case for each in trials if each.verdict is Verdict.RIGHT and len(problem.write(each.case)) < 120
    ]
    return min(passing, key=distance, default=None) if len(text) < 120 else None
