"""Hunts for a program's counterexample, shrinks it and names the mistake. Running is someone else's job."""

import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import chain, islice
from random import Random
from statistics import median
from typing import Any

from core.debugging import catalogue
from core.debugging.catalogue import Observation
from core.debugging.compare import RIGHT, WRONG, judge, normalise
from core.debugging.shrink import shrink
from core.problem import Failure, Problem

CRASH, TIMEOUT, FLOOD = Failure.CRASH.value, Failure.TIMEOUT.value, "output_limit"
SHRINK_SECONDS = 5.0
CONFIRMATIONS = 30  # of each sort: where suspects differ, where they fail, and fresh cases


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    seconds: float
    failure: str | None = None  # CRASH, TIMEOUT or FLOOD
    exit_code: int = 0


@dataclass(frozen=True)
class Trial:
    case: Any
    run: Run
    kind: str  # RIGHT, or how it failed

    @property
    def observation(self) -> Observation:
        outcome = Failure(self.kind) if self.kind in (CRASH, TIMEOUT) else normalise(self.run.output)
        return Observation(self.case, outcome, self.kind == RIGHT)


@dataclass(frozen=True)
class Report:
    failure: Trial | None
    behaves_like: list[str]
    cases: int  # run until the first failure
    evidence: int  # inputs on which the names were checked
    largest: Trial


def stress_cases(problem: Problem[Any], seed: int, limit: int) -> list[Any]:
    """The samples, the edges, the largest, then generated ones. However few, the largest is among them."""
    cases = problem.cases
    stream = chain(problem.samples, cases.edges(), [cases.largest()], cases.generate(Random(seed)))
    chosen: dict[Any, None] = {}
    for case in islice(stream, 20 * limit + 1000):
        if len(chosen) == limit:
            break
        chosen[case] = None
    return list(chosen) if cases.largest() in chosen else [*list(chosen)[:-1], cases.largest()]


@dataclass
class Hunt:
    problem: Problem[Any]
    execute: Callable[[str, float], Run]  # input and time-out; called from several threads
    pool: Executor
    workers: int
    timeout: float
    progress: Callable[[str, int, int | None], None]  # stage, done, total

    def __post_init__(self) -> None:
        self.trials: dict[Any, Trial] = {}

    def find(self, seed: int, limit: int) -> Report:
        cases, largest = stress_cases(self.problem, seed, limit), self.problem.cases.largest()
        cut = cases.index(largest)
        failure, done = None, 0
        # The largest runs by itself, so that its time is fair.
        for trial in chain(*map(self._trials, (cases[:cut], cases[cut : cut + 1], cases[cut + 1 :]))):
            if trial.kind == TIMEOUT and trial.case != largest:  # perhaps the machine was just busy
                trial = self.trials[trial.case] = self._try(trial.case, self.timeout)
            done += 1
            self.progress("search", done, len(cases))
            if trial.kind != RIGHT:
                failure = trial
                break
        names: list[str] = []
        if failure:
            failure = self._simplest(failure, cases)
            names = self._name(seed) if failure.kind in (WRONG, CRASH, TIMEOUT) else []
            if failure.kind == CRASH and failure.run.errors.strip():
                signs = {mistake.key: mistake.error for mistake in self.problem.mistakes}
                names = [name for name in names if re.search(signs[name], failure.run.errors)]
        evidence = len(self.trials)
        return Report(
            failure, names, done, evidence, self.trials.get(largest) or self._try(largest, self.timeout)
        )

    def _try(self, case: Any, timeout: float) -> Trial:
        run = self.execute(self.problem.write(case), timeout)
        return Trial(case, run, run.failure or judge(self.problem, case, run.output))

    def _trials(self, cases: Iterable[Any], timeout: float | None = None) -> Iterator[Trial]:
        """Run cases side by side, and yield them in order, so that a seed gives one result."""
        running: deque[Future[Trial]] = deque()

        def attempt(case: Any) -> Trial:
            return self.trials.get(case) or self._try(case, timeout or self.timeout)

        def collect() -> Trial:
            trial = running.popleft().result()
            if not (timeout and trial.kind == TIMEOUT):  # a shortened time-out proves nothing
                self.trials[trial.case] = trial
            return trial

        for case in cases:
            running.append(self.pool.submit(attempt, case))
            if len(running) >= self.workers:
                yield collect()
        while running:
            yield collect()

    def _simplest(self, failure: Trial, cases: list[Any]) -> Trial:
        self.progress("shrink", 0, None)
        shape, problem = self.problem.cases, self.problem
        usual = median([t.run.seconds for t in self.trials.values() if t.kind != TIMEOUT] or [0.1])
        hurried = min(self.timeout, max(0.5, 5 * usual))
        known = {catalogue.counterexample(problem, suspect) for suspect in catalogue.suspects(problem)}
        # A slow start, as the JVM's, earns more time; a program that hangs, less.
        budget = 2.0 if failure.kind == TIMEOUT else SHRINK_SECONDS * min(3, max(1, usual / 0.05))
        deadline = time.perf_counter() + budget

        def first_failing(candidates: Iterable[Any]) -> Any:
            for trial in self._trials(candidates, hurried):
                if trial.kind == failure.kind:
                    return trial.case
                if time.perf_counter() > deadline:
                    break
            return None

        best = failure.case
        # Shrinking alone can stall far from the smallest, so it also starts from other small cases.
        for pool in (known, cases):
            simpler = [case for case in pool if shape.weight(case) < shape.weight(best)]
            if time.perf_counter() < deadline:
                best = (
                    first_failing(sorted(simpler, key=lambda case: (shape.weight(case), problem.write(case))))
                    or best
                )
                best = shrink(
                    shape, best, lambda more: first_failing(more) if time.perf_counter() < deadline else None
                )
        confirmed = next(self._trials([best]))
        return confirmed if confirmed.kind == failure.kind else failure

    def _name(self, seed: int) -> list[str]:
        """The mistakes that fit every run so far, and further ones that are chosen to refute them."""
        self.progress("confirm", 0, None)
        problem = self.problem

        def observations() -> list[Observation]:
            by_size = sorted(self.trials.values(), key=lambda trial: problem.cases.weight(trial.case))
            return [trial.observation for trial in by_size]

        possible = catalogue.still_possible(catalogue.suspects(problem), observations())
        if not possible:
            return []
        rng, probes = Random(seed), catalogue.probes(problem)
        exposing = [probe.case for probe in probes if any(map(probe.exposes, possible))]
        telling = [
            probe.case for probe in probes if len({probe.predictions[each] for each in possible} - {None}) > 1
        ]
        sorts = (telling, exposing, list(islice(problem.cases.generate(rng), CONFIRMATIONS)))
        further = [case for sort in sorts for case in rng.sample(sort, min(len(sort), CONFIRMATIONS))]
        # Skip what would only make us wait, unless nothing else can bear the suspect out.
        quick = [
            case
            for case in further
            if all(each.behave(case) not in (None, Failure.TIMEOUT) for each in possible)
        ]
        for trial in self._trials([*exposing[:1], *quick]):
            possible = catalogue.still_possible(possible, [trial.observation])
            if not possible:
                break
        return catalogue.keys(catalogue.culprits(possible, observations()))
