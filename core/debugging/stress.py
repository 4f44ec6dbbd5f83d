"""Hunts for a program's counterexample, shrinks it and names the mistake. Running is someone else's job."""

import math
import re
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, islice, takewhile, zip_longest
from random import Random
from statistics import median
from typing import Any

from core.debugging import catalogue
from core.debugging.catalogue import Observation
from core.debugging.compare import (
    BURIED,
    LAYOUT,
    RIGHT,
    WRONG,
    answer_readers,
    canonical,
    has_layout,
    judge,
    normalise,
)
from core.debugging.shrink import shrink
from core.problem import Comparison, Failure, Problem

CRASH, TIMEOUT, FLOOD = Failure.CRASH.value, Failure.TIMEOUT.value, "output_limit"
MEMORY = "memory_limit"
SHRINK_SECONDS = 3.0
SURVEY_SECONDS = 1.5  # spent on further cases, once one has failed
HURRY = 0.4  # seconds after which a case is suspected of never ending
STUCK = 5.0  # seconds that prove it, on a tiny input to a program that answers others at once
TINY = 7.5  # the most that a tiny input is ever waited for
COSMETIC = (BURIED, LAYOUT)


@dataclass(frozen=True)
class Run:
    output: str
    errors: str
    seconds: float
    failure: str | None = None  # CRASH, TIMEOUT, MEMORY or FLOOD
    exit_code: int = 0
    memory: int = 0  # the most bytes that it was seen to use


@dataclass(frozen=True)
class Trial:
    case: Any
    run: Run
    kind: str  # RIGHT, or how it failed

    answer: str | None = None  # if it had to be read out of other text

    @property
    def solved(self) -> bool:
        return self.kind in (RIGHT, *COSMETIC)

    @property
    def observation(self) -> Observation:
        if self.kind in (CRASH, TIMEOUT, MEMORY):
            return Observation(self.case, Failure.TIMEOUT if self.kind == TIMEOUT else Failure.CRASH, False)
        return Observation(
            self.case, normalise(self.run.output if self.answer is None else self.answer), self.solved
        )


@dataclass(frozen=True)
class Report:
    failure: Trial | None
    behaves_like: list[str]
    cases: int  # run until the first failure
    evidence: int  # inputs on which the names were checked
    largest: Trial
    together: bool = False  # the names are two mistakes at once, not alternatives
    also: str | None = None  # a fault of form that was passed over to find this failure
    trials: Sequence[Trial] = ()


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
    confirm: Callable[[str, float], Run] | None = None  # a clean run, if `execute` is a short cut
    # For someone who is waiting: the search ends after this many seconds, tiny inputs get less time, and
    # the largest isn't timed once there is a counterexample.
    patience: float | None = None

    def __post_init__(self) -> None:
        self.trials: dict[Any, Trial] = {}
        self._hurry = min(HURRY, self.timeout)
        self._read: Callable[[str], str] | None = None
        self._known: Future[set[Any]] | None = None

    def find(self, seed: int, limit: int) -> Report:
        cases, largest = stress_cases(self.problem, seed, limit), self.problem.cases.largest()
        failure, untidy, done = self._search(cases)
        names: list[str] = []
        together, also = False, untidy.kind if untidy and failure else None
        if failure := failure or (untidy and self._simplest(untidy, cases)):
            if failure.kind in (WRONG, CRASH, TIMEOUT, MEMORY):
                self._survey(failure, cases, seed)
                names, together = self._name(failure)
            if self.patience:
                self.trials.setdefault(largest, failure)
        trials = [trial for case, trial in self.trials.items() if case == trial.case]
        timed = self.trials.get(largest) or self._try(largest, clean=True)
        return Report(failure, names, done, len(trials), timed, together, also, trials)

    def _search(self, cases: list[Any]) -> tuple[Trial | None, Trial | None, int]:
        """The simplest real failure, the first fault of form, and how many cases ran."""
        largest, untidy, done = self.problem.cases.largest(), None, 0
        cut, deadline = cases.index(largest), time.perf_counter() + (self.patience or math.inf)

        def by_itself() -> Iterator[Trial]:  # so that its time is fair
            yield self._try(largest, clean=True)

        for trial in chain(self._trials(cases[:cut]), by_itself(), self._trials(cases[cut + 1 :])):
            done += 1
            self.progress("search", done, len(cases))
            if untidy and untidy.kind == BURIED and trial.kind in (FLOOD, TIMEOUT) and self._is_large(trial):
                continue  # its debug prints may be to blame
            if trial.kind == TIMEOUT and trial.case != largest:
                trial = self._stuck_or_slow(trial, cases)
                if not trial.solved:
                    return trial, untidy, done
            elif trial.kind != RIGHT and not (untidy and trial.solved):
                trial = self._confirmed(trial, cases)
            self.trials[trial.case] = trial
            if not trial.solved:
                return self._simplest(trial, cases), untidy, done
            untidy = untidy or (trial if trial.kind != RIGHT else None)
            if time.perf_counter() > deadline:
                break
        return None, untidy, done

    def _confirmed(self, trial: Trial, cases: list[Any]) -> Trial:
        if self._read is None and trial.kind in (WRONG, BURIED) and len(trial.run.output.split(None, 1)) > 1:
            self._learn_to_read(cases)
            trial = self._judged(trial.case, trial.run)
        if self.confirm is None or trial.case == self.problem.cases.largest():
            return trial
        clean = self._try(trial.case, clean=True)
        if clean.kind != trial.kind:  # the short cut doesn't suit this program
            self.execute, self.confirm = self.confirm, None
            self.trials = {case: each for case, each in self.trials.items() if each.kind == RIGHT}
        return clean

    def _learn_to_read(self, cases: list[Any]) -> None:
        """Find where in its other text the program puts a one-word answer."""
        rights = {case: list(islice(self.problem.output(case), 2)) for case in cases[:12]}
        if any(len(" ".join(right).split()) > 1 for right in rights.values()):
            return
        runs = [(trial.run.output, rights[trial.case][0]) for trial in self._trials(rights)]
        scores = {
            read: sum(read(text) == right for text, right in runs) for read in answer_readers(runs[0][1])
        }
        best = max(scores, key=scores.__getitem__)
        if 3 * scores[best] >= len(runs) and 2 * sum(len(text.split()) > 1 for text, _ in runs) > len(runs):
            self._read = best
            self.trials = {case: self._judged(case, each.run) for case, each in self.trials.items()}

    def _stuck_or_slow(self, hurried: Trial, cases: list[Any]) -> Trial:
        """Wait in full for the simplest case that seems stuck, and only then for the one that was found."""
        self._prepare_names()
        simplest = self._shrunk(hurried, [cases], HURRY)
        for case in dict.fromkeys([simplest, hurried.case]):
            trial = self.trials[case] = self._try(case, clean=True)
            if not trial.solved:
                return trial
        self._hurry = min(self.timeout, max(2 * self._hurry, 3 * trial.run.seconds))
        return trial

    def _is_large(self, trial: Trial) -> bool:
        weight = self.problem.cases.weight
        return weight(trial.case) > max(map(weight, self.problem.samples))

    def timeout_for(self, case: Any) -> float:
        weight = self.problem.cases.weight
        if not self.patience or weight(case) > max(map(weight, self.problem.samples)):
            return self.timeout
        is_brisk = any(
            each.run.failure is None and each.run.seconds < HURRY for each in list(self.trials.values())
        )
        return min(self.timeout, STUCK if is_brisk else TINY)

    def _try(self, case: Any, clean: bool = False) -> Trial:
        execute = self.confirm if clean and self.confirm else self.execute
        return self._judged(
            case, execute(self.problem.write(case), self.timeout_for(case) if clean else self._hurry)
        )

    def _judged(self, case: Any, run: Run) -> Trial:
        if run.failure:
            return Trial(case, run, run.failure)
        if has_layout(self.problem.output(case), run.output):
            is_padded = self.problem.comparison is Comparison.PADDED
            return Trial(case, run, RIGHT, canonical(self.problem, run.output) if is_padded else None)
        kind = judge(self.problem, case, run.output)
        if self.problem.comparison is Comparison.PADDED:
            answer = "\n".join(self.problem.output(case)) if kind == BURIED else run.output
            return Trial(case, run, BURIED if kind == BURIED else WRONG, canonical(self.problem, answer))
        if kind == RIGHT:
            return Trial(case, run, LAYOUT)
        if self._read is None:
            return Trial(case, run, kind, "\n".join(self.problem.output(case)) if kind == BURIED else None)
        answer = self._read(run.output)
        return Trial(case, run, BURIED if [answer] == list(self.problem.output(case)) else WRONG, answer)

    def _trials(self, cases: Iterable[Any]) -> Iterator[Trial]:
        """Run cases side by side and in a hurry, and yield them in order, so that a seed gives one result."""
        running: deque[Future[Trial]] = deque()

        def attempt(case: Any) -> Trial:
            return self.trials.get(case) or self._try(case)

        def collect() -> Trial:
            trial = running.popleft().result()
            if self._read and trial.answer is None:  # it was started before its output could be read
                trial = self._judged(trial.case, trial.run)
            if trial.kind != TIMEOUT:  # a shortened time-out proves nothing
                self.trials[trial.case] = trial
            return trial

        for case in cases:
            running.append(self.pool.submit(attempt, case))
            if len(running) >= self.workers:
                yield collect()
        while running:
            yield collect()

    def _prepare_names(self) -> "Future[set[Any]]":
        """The known mistakes' counterexamples, which are worked out while the program runs."""
        if self._known is None:
            problem, thread = self.problem, ThreadPoolExecutor(1)
            self._known = thread.submit(
                lambda: {catalogue.first_exposing(problem, each) for each in catalogue.suspects(problem)}
            )
            thread.shutdown(wait=False)
        return self._known

    def _pace(self) -> float:
        """A slow start, as the JVM's, earns more time."""
        usual = median(
            [each.run.seconds for each in list(self.trials.values()) if each.kind != TIMEOUT] or [0.1]
        )
        return min(3, max(1, usual / 0.05))

    def _simplest(self, failure: Trial, cases: list[Any]) -> Trial:
        known = self._prepare_names().result()
        best = self._shrunk(
            failure, [known, cases], (1 if failure.kind == TIMEOUT else SHRINK_SECONDS) * self._pace()
        )
        confirmed = failure if best == failure.case else self._try(best, clean=True)
        return confirmed if confirmed.kind == failure.kind else failure

    def _shrunk(self, failure: Trial, pools: Iterable[Iterable[Any]], seconds: float) -> Any:
        self.progress("shrink", 0, None)
        shape, problem, deadline = self.problem.cases, self.problem, time.perf_counter() + seconds

        def first_failing(candidates: Iterable[Any]) -> Any:
            in_time = takewhile(lambda _: time.perf_counter() < deadline, candidates)
            return next((trial.case for trial in self._trials(in_time) if trial.kind == failure.kind), None)

        best = failure.case
        # Shrinking alone can stall far from the smallest, so it also starts from other small cases.
        for pool in pools:
            simpler = [case for case in pool if shape.weight(case) < shape.weight(best)]
            best = (
                first_failing(sorted(simpler, key=lambda case: (shape.weight(case), problem.write(case))))
                or best
            )
            best = shrink(shape, best, first_failing)
        return best

    def _survey(self, failure: Trial, cases: list[Any], seed: int) -> None:
        """Run on: first where the likely mistakes differ or fail, to refute them, then whatever is left."""
        self.progress("confirm", 0, None)
        self._prepare_names().result()
        problem, rng, weight = self.problem, Random(seed), self.problem.cases.weight
        self.trials[failure.case], probes = failure, catalogue.probes(problem)
        possible = catalogue.still_possible(catalogue.suspects(problem), self._observations())
        exposing = [probe.case for probe in probes if any(map(probe.exposes, possible))]
        telling = [
            probe.case for probe in probes if len({probe.predictions[each] for each in possible} - {None}) > 1
        ]
        sorts = [
            rng.sample(sort, min(len(sort), 150))
            for sort in (telling, exposing, cases, [each.case for each in probes])
        ]
        mixed = (
            case
            for group in zip_longest(*sorts)
            for case in group
            if case not in (None, problem.cases.largest())
        )
        further = [*exposing[:1], *islice(problem.cases.smaller(failure.case), 8), *mixed]
        deadline = time.perf_counter() + SURVEY_SECONDS * self._pace()
        if failure.kind in (TIMEOUT, MEMORY):
            further = exposing[:1]  # more would only make the member wait
        for trial in self._trials(takewhile(lambda _: time.perf_counter() < deadline, further)):
            if trial.kind == failure.kind == TIMEOUT and weight(trial.case) > weight(failure.case):
                self.trials[trial.case] = trial

    def _observations(self) -> list[Observation]:
        by_size = sorted(self.trials.values(), key=lambda trial: self.problem.cases.weight(trial.case))
        return [trial.observation for trial in by_size]

    def _name(self, failure: Trial) -> tuple[list[str], bool]:
        """The mistakes that fit every run, and whether they are a pair."""
        problem, seen = self.problem, self._observations()
        names = catalogue.keys(catalogue.culprits(catalogue.suspects(problem), seen))
        pair = [] if names else catalogue.pair_of_culprits(problem, seen)
        if failure.kind == CRASH and failure.run.errors.strip():
            signs = {mistake.key: mistake.error for mistake in problem.mistakes}
            names = [name for name in names if re.search(signs[name], failure.run.errors)]
        return names or pair, bool(pair)
