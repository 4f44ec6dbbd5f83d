"""Runs a program on a problem's cases, and gives each run its verdict."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import Any

from core.judge.compare import compare
from core.judge.debug_text import Place, is_noisy, usual_places, words_by_place
from core.judge.printing import piecemeal_printing
from core.model.problem import Problem
from core.sandbox.program import Program
from core.sandbox.run import Run, Verdict
from core.text.language import Message

__all__: list[str] = []

HURRY = 0.4  # seconds after which a quick run is suspected of never ending
SLOW, SLOW_COST = 0.25, 10  # each time that a run takes this many seconds, it counts as this many more
CAUTION_RUNS = 5


@dataclass(frozen=True)
class Trial:
    case: Any
    run: Run
    verdict: Verdict
    answer: str | None = None  # if it was read out of other text


class Tester:
    def __init__(
        self,
        problem: Problem[Any],
        program: Program,
        seconds: float,
        workers: int = 1,
        stuck: float = math.inf,
    ) -> None:
        """`stuck` seconds prove a loop endless, on a small input to a program that answers others at once."""
        self.problem, self.program, self.seconds = problem, program, seconds
        self.hurry = min(HURRY, seconds)
        self.most_debug_text = 0  # characters, in any one run
        self._workers, self._stuck = workers, stuck
        self._pool = ThreadPoolExecutor(workers)
        self._trusts_warm = program.is_warm
        self._runs: dict[Any, Run] = {}
        self._clean: set[Any] = set()

    def close(self) -> None:
        """Leaves nothing running."""
        self.program.stop()
        self._pool.shutdown(cancel_futures=True)
        self.program.close()

    def quick(self, cases: Iterable[Any]) -> Iterator[Trial]:
        """Side by side and in a hurry, but in order. A failure here proves nothing until it is confirmed."""
        return (self.judged(case, run) for case, run in self._quick_runs(cases))

    def clean(self, case: Any) -> Trial:
        """Alone, in a fresh process, and with all its time."""
        if case not in self._clean:
            self._runs[case] = self.program.run_clean(self.problem.write(case), self.seconds_for(case))
            self._clean.add(case)
        return self.judged(case, self._runs[case])

    def clean_run(self, case: Any) -> Run | None:
        """If it has had one."""
        return self._runs[case] if case in self._clean else None

    def confirm(self, trial: Trial) -> Trial:
        clean = self.clean(trial.case)
        if clean.verdict is not trial.verdict and trial.verdict is Verdict.TIMEOUT:
            self.hurry = min(self.seconds, max(self.hurry, 3 * clean.run.duration))
        elif clean.verdict is not trial.verdict:  # the warm runtime doesn't suit this program
            self._trusts_warm = False
        return clean

    def known(self, case: Any) -> Verdict | None:
        """Its verdict, if it has had one."""
        return self.judged(case, self._runs[case]).verdict if case in self._runs else None

    def cautions(self, found: Trial | None) -> Sequence[Message]:
        """Where BOJ may judge otherwise."""
        if found is None:
            ended = (case for case, run in self._runs.items() if not run.failure)
            inputs = [*map(self.problem.write, islice(ended, CAUTION_RUNS))]
            return [*self.program.cautions(inputs), *self._printing()]
        is_only_slow = found.verdict is Verdict.TIMEOUT and not self.is_tiny(found.case)
        return [*self.program.on_timeout, *self._printing()] if is_only_slow else ()

    def _printing(self) -> list[Message]:
        problem = self.problem
        return piecemeal_printing([*self._runs.values()], lambda: problem.output(problem.cases.largest()))

    def is_small(self, case: Any) -> bool:
        weight = self.problem.cases.weight
        return weight(case) <= max(map(weight, self.problem.samples))

    def is_tiny(self, case: Any) -> bool:
        """Whether even a slow solution ends at once on it."""
        return (self.problem.cases.is_tiny or self.is_small)(case)

    def seconds_for(self, case: Any) -> float:
        is_brisk = any(not run.failure and run.duration < HURRY for run in self._runs.values())
        return min(self.seconds, self._stuck) if is_brisk and self.is_tiny(case) else self.seconds

    def judged(self, case: Any, run: Run) -> Trial:
        if run.failure:
            return Trial(case, run, run.failure)
        lines = self.problem.expected(case, run.output)
        verdict, right = run.unless_doubted(compare(self.problem, lines, run.output)), _one_word(lines)
        self.most_debug_text = max(
            self.most_debug_text, len(run.output) - sum(len(line) + 2 for line in lines)
        )
        if self.problem.prints_a_list or not (right and is_noisy(right, run.output) and self._places):
            return Trial(case, run, verdict)
        words = words_by_place(right, run.output)
        answers = [words[place] for place in self._places if place in words]
        if right in answers or not answers:
            return Trial(case, run, Verdict.DEBUG_OUTPUT if answers else verdict)
        return Trial(case, run, run.unless_doubted(Verdict.WRONG), answers[0])

    @cached_property
    def _places(self) -> list[Place]:
        problem = self.problem
        cases = islice(chain(problem.samples, problem.cases.edges()), 16)
        runs = self._quick_runs(case for case in cases if _one_word(problem.output(case)))
        return usual_places(
            (_one_word(problem.output(case)), run.output) for case, run in runs if not run.failure
        )

    def _quick_runs(self, cases: Iterable[Any]) -> Iterator[tuple[Any, Run]]:
        def attempt(case: Any) -> Run:
            run = self.program.run if self._trusts_warm else self.program.run_clean
            return self._runs.get(case) or run(self.problem.write(case), self.hurry)

        submitted = ((case, self._pool.submit(attempt, case)) for case in cases)
        running = deque(islice(submitted, self._workers))
        while running:
            case, future = running.popleft()
            run = future.result()
            if run.failure not in (Verdict.TIMEOUT, Verdict.BUSY):  # which a longer wait may change
                self._runs.setdefault(case, run)
            yield case, run
            running.extend(islice(submitted, 1))


def _one_word(lines: Iterable[str]) -> str:
    words = " ".join(islice(lines, 2)).split(maxsplit=1)
    return words[0] if len(words) == 1 else ""


class Budget:
    """Counted in runs, so that the host's load changes how long a step takes, and not what it finds."""

    def __init__(self, runs: int, slow: float = SLOW, cost: int = SLOW_COST) -> None:
        self.left, self._slow, self._cost = runs, slow, cost

    def spend(self, trials: Iterator[Trial]) -> Iterator[Trial]:
        while self.left > 0 and (trial := next(trials, None)):
            self.left -= 1 + self._cost * int(trial.run.duration / self._slow)
            yield trial
