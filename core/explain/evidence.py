"""A counterexample, and the further runs that the methods share."""

from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest
from random import Random
from typing import Any

from core.explain import mistakes
from core.explain.changes.catalogue import all_changes
from core.explain.lab import ENDLESS, Lab, chosen
from core.explain.mistakes import Observation, canonical
from core.explain.muting import quietened
from core.judge.tester import Budget, Tester, Trial
from core.model.lens import Parting, Watch
from core.model.problem import Failure, Problem
from core.sandbox.languages import Source
from core.sandbox.program import Program
from core.sandbox.rig import Rig
from core.sandbox.run import Verdict

__all__: list[str] = []

SURVEY_RUNS, NEIGHBOURS = 200, 16
FIRST_RUNS, FEW = 80, 8  # after which it goes on only for a known mistake, or with so few failures
PACE = 0.025  # each time that a run takes this many seconds, it counts as one more


@dataclass(frozen=True)
class Evidence:
    tester: Tester
    failure: Trial
    cases: Sequence[Any]  # that the judge would try
    source: Source | None  # a command has none
    knows_answers: bool = True  # a group's problem may have none
    has_every_case: bool = True  # or else `cases` are only the small ones
    is_thorough: bool = False  # whether a change is run on all of them, however long that takes

    @property
    def problem(self) -> Problem[Any]:
        return self.tester.problem

    @property
    def program(self) -> Program:
        return self.tester.program

    @property
    def text(self) -> str:
        return self.problem.write(self.failure.case)

    @cached_property
    def trials(self) -> list[Trial]:
        """The failure, its neighbours, and then mostly cases on which the likely mistakes differ or fail."""
        problem, failure = self.problem, self.failure
        budget, trials = Budget(FIRST_RUNS, PACE, 1), {failure.case: failure}

        def survey(cases: Sequence[Any]) -> None:
            large = (problem.cases.largest(), *problem.cases.large())
            fresh = (case for case in dict.fromkeys(cases) if case not in trials and case not in large)
            trials.update(
                (each.case, each) for each in budget.spend(self.tester.quick(fresh)) if self._counts(each)
            )

        if self.tester.is_small(failure.case):
            survey([*problem.samples, *islice(problem.cases.smaller(failure.case), NEIGHBOURS)])
        telling = self._telling_cases(trials.values())
        survey(telling)
        has_few = sum(each.verdict is not Verdict.RIGHT for each in trials.values()) < FEW
        if failure.verdict not in ENDLESS and (has_few or self._possible(trials.values())):
            budget.left += SURVEY_RUNS - FIRST_RUNS
            survey(telling)
        return sorted(trials.values(), key=lambda trial: problem.cases.weight(trial.case))

    @cached_property
    def studied(self) -> list[Trial]:
        return chosen(self.tester, self.failure, self.trials) if self.knows_answers else [self.failure]

    @cached_property
    def rig(self) -> Future[Rig | None]:
        """It is built while the first methods run."""
        outline, problem = self.program.outline, self.problem
        samples = (
            f"{problem.write(each)} {' '.join(islice(problem.output(each), 3))}" for each in problem.samples
        )
        words = [word for each in samples for word in each.split() if word.isalpha()]
        changes = all_changes(outline, words) if outline and self.knows_answers else []
        builder = ThreadPoolExecutor(1)
        try:
            return builder.submit(self.program.rig, changes)
        finally:
            builder.shutdown(wait=False)

    @cached_property
    def lab(self) -> Lab | None:
        """With the debug prints muted. None if the probes don't compile, or no run with them fails."""
        outline, rig = self.program.outline, self.rig.result()
        return quietened(Lab(self.tester, outline, rig, self.studied)) if outline and rig else None

    @cached_property
    def parting(self) -> Parting | None:
        """From the problem's own view of a program's variables, if it has one."""
        part, lab = self.problem.kit.lens.part, self.lab
        if not (part and lab and lab.failing and self.source) or lab.failing[0].case != self.failure.case:
            return None
        verdict = None if lab.base else self.failure.verdict  # muted, it may end otherwise
        return part(Watch(self.source.text, lab.record, verdict), self.failure.case)

    def _counts(self, trial: Trial) -> bool:
        """A hurried time-out counts only beside a proven one, on a case that is no simpler."""
        weight = self.problem.cases.weight
        if trial.verdict is Verdict.TIMEOUT:
            return self.failure.verdict is Verdict.TIMEOUT and weight(trial.case) > weight(self.failure.case)
        return not trial.verdict.is_unresolved

    def _possible(self, trials: Iterable[Trial]) -> Sequence[mistakes.Suspect]:
        seen = [observation(self.problem, each) for each in trials]
        return mistakes.still_possible(mistakes.suspects(self.problem), seen)

    def _telling_cases(self, trials: Iterable[Trial]) -> list[Any]:
        probes, possible, rng = mistakes.probes(self.problem), self._possible(trials), Random(0)
        exposing = [probe.case for probe in probes if any(map(probe.exposes, possible))]
        parting = [
            probe.case for probe in probes if len({probe.predictions[each] for each in possible} - {None}) > 1
        ]
        sorts = (parting, exposing, self.cases, [probe.case for probe in probes])
        shuffled = [rng.sample(sort, min(len(sort), SURVEY_RUNS)) for sort in sorts]
        mixed = [case for group in zip_longest(*shuffled) for case in group if case is not None]
        return [*exposing[:1], *self.problem.samples, *mixed]


def observation(problem: Problem[Any], trial: Trial) -> Observation:
    if trial.verdict in (Verdict.CRASH, Verdict.TIMEOUT, Verdict.MEMORY):
        return Observation(
            trial.case, Failure.TIMEOUT if trial.verdict is Verdict.TIMEOUT else Failure.CRASH, False
        )
    return Observation(trial.case, canonical(problem, answer_of(problem, trial)), trial.verdict.has_answer)


def answer_of(problem: Problem[Any], trial: Trial) -> str:
    """What it printed, without any fault of form."""
    return (
        "\n".join(problem.output(trial.case))
        if trial.verdict.has_answer
        else trial.answer or trial.run.output
    )
