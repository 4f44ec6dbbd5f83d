"""The judge's steps: search, confirm, shrink."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, islice
from random import Random
from typing import Any

from core.judge.compare import compare
from core.judge.shrink import smallest
from core.judge.tester import HURRY, Budget, Tester, Trial
from core.model.problem import Problem
from core.sandbox.run import Run, Verdict

__all__ = ["stress_cases"]

CASES = 500
CHATTY = 1000  # characters of debug text in one run
LOUD = 100_000  # characters of an output with debug text
MOST_LOUD = 40  # such runs, after which the search ends, since each is slow to read and stays in memory
EDGE_PATIENCE = 2.5  # times the patience
MOST_SPOILT = 3  # runs that the host has killed or refused a thread, after which the rest would be too
STUCK_RUNS = 45  # a run that seems stuck costs eleven


class Stage(StrEnum):
    """Each is the end of a message's key."""

    STARTING = "starting"
    QUEUE = "queue"
    BUILD = "build"
    SEARCH = "search"
    SHRINK = "shrink"
    EXPLAIN = "explain"


@dataclass(frozen=True)
class Progress:
    stage: Stage
    done: int = 0
    total: int | None = None


@dataclass(frozen=True)
class Judgement:
    cases: int = 0  # that ran, up to the counterexample
    counterexample: Trial | None = None  # always from a clean run
    also: Verdict | None = None  # a fault of form that was passed over to find it
    unresolved: tuple[Trial, ...] = ()
    largest: Run | None = None


def stress_cases(problem: Problem[Any], seed: int, limit: int) -> list[Any]:
    """The samples, the edges, the largest, generated ones, and then any large ones, the largest last.

    However few, the largest is among them.
    """
    cases = problem.cases
    large = list(cases.large()[-max(1, limit // 5) :])
    early = [] if large else [cases.largest()]
    stream = chain(problem.samples, cases.edges(), early, cases.generate(Random(seed)))
    chosen: dict[Any, None] = {}
    for case in islice(stream, 20 * limit + 1000):
        if len(chosen) == limit - len(large):
            break
        if case not in large:
            chosen[case] = None
    found = [*chosen, *large]
    return found if cases.largest() in found else [*found[:-1], cases.largest()]


def judge(
    tester: Tester,
    cases: Sequence[Any],
    tell: Callable[[Progress | Judgement], None] = lambda news: None,
    patience: float = math.inf,
) -> Judgement:
    """`tell` hears of each counterexample once it is proven, in case this is cut short.

    Once the program has had `patience` seconds, it is spared the generated cases, and later on the edges.
    """
    largest = tester.problem.cases.largest()
    if tester.problem.cases.large():
        trials = _small_then_large(tester, cases, patience)
    else:
        trials = _patiently(tester, cases, cases.index(largest), patience)
    judgement = replace(search(tester, trials, cases, len(cases), tell), largest=tester.clean_run(largest))
    found = judgement.counterexample
    if found is None or found.verdict is Verdict.TIMEOUT:
        return judgement
    tell(Progress(Stage.SHRINK))
    return replace(judgement, counterexample=smallest(tester, found, cases, tester.problem.cases.shrink_runs))


def search(
    tester: Tester,
    trials: Iterable[Trial],
    cases: Sequence[Any],
    total: int,
    tell: Callable[[Progress | Judgement], None],
) -> Judgement:
    """Stops at the first real fault. A fault of form is noted, and counts if there is no other."""
    judgement, loud = Judgement(), 0
    for done, trial in enumerate(trials, 1):
        tell(Progress(Stage.SEARCH, done, total))
        judgement = replace(judgement, cases=done)
        if _is_news(tester, trial, judgement.counterexample):
            trial = _confirmed(tester, trial, cases)
            judgement = _with(judgement, trial)
            if judgement.counterexample is trial:
                tell(judgement)
            spoilt = sum(each.run.is_chance for each in judgement.unresolved)
            if trial.verdict.is_fault or trial.verdict is Verdict.BUSY or spoilt >= MOST_SPOILT:
                break
        loud += trial.verdict is Verdict.DEBUG_OUTPUT and len(trial.run.output) > LOUD
        if judgement.counterexample and loud >= MOST_LOUD:
            break
    return judgement


def _patiently(tester: Tester, cases: Sequence[Any], largest_at: int, patience: float) -> Iterator[Trial]:
    """However slow the program, the largest is run."""
    spent = 0.0
    for done, trial in enumerate(_in_order(tester, cases, largest_at), 1):
        yield trial
        spent += (tester.clean_run(trial.case) or trial.run).duration
        if tester.clean_run(cases[largest_at]) and spent > patience * (
            1 if done > largest_at else EDGE_PATIENCE
        ):
            return


def _small_then_large(tester: Tester, cases: Sequence[Any], patience: float) -> Iterator[Trial]:
    """However slow the program, the samples and the large ones are run."""
    large, spent = tester.problem.cases.large(), 0.0
    for done, trial in enumerate(tester.quick(case for case in cases if case not in large), 1):
        yield trial
        spent += (tester.clean_run(trial.case) or trial.run).duration
        if spent > patience and done >= len(tester.problem.samples):
            break
    yield from (tester.clean(case) for case in cases if case in large)


def _with(judgement: Judgement, trial: Trial) -> Judgement:
    form = judgement.counterexample
    if trial.verdict.is_unresolved:
        return replace(judgement, unresolved=(*judgement.unresolved, trial))
    if trial.verdict.is_fault:
        also = form.verdict if form else Verdict.DEBUG_OUTPUT if trial.answer else None
        return replace(judgement, counterexample=trial, also=also)
    return judgement if form or trial.verdict is Verdict.RIGHT else replace(judgement, counterexample=trial)


def _in_order(tester: Tester, cases: Sequence[Any], largest_at: int) -> Iterator[Trial]:
    """The edges come before the largest, since they fail more plainly, unless the program is slow on all."""
    samples = min(len(tester.problem.samples), largest_at)
    yield from tester.quick(cases[:samples])
    before = samples if tester.hurry > HURRY else largest_at
    yield from tester.quick(cases[samples:before])
    yield tester.clean(cases[largest_at])
    yield from tester.quick([*cases[before:largest_at], *cases[largest_at + 1 :]])


def _is_news(tester: Tester, trial: Trial, form: Trial | None) -> bool:
    """Whether it shows more than the known fault of form. Debug prints can drown a large input."""
    if form is None:
        return trial.verdict is not Verdict.RIGHT
    is_drowned = trial.verdict in (Verdict.FLOOD, Verdict.TIMEOUT) and not tester.is_small(trial.case)
    return not (trial.verdict.has_answer or (is_drowned and tester.most_debug_text > CHATTY))


def _confirmed(tester: Tester, trial: Trial, cases: Sequence[Any]) -> Trial:
    """To wait a time-out out is dear, so that is done on the simplest case that seems stuck."""
    if trial.verdict is Verdict.TIMEOUT and tester.known(trial.case) is None:
        return smallest(tester, trial, cases, STUCK_RUNS)
    is_settled = trial.verdict is Verdict.UNSUPPORTED and not trial.run.is_chance
    return trial if is_settled else tester.confirm(trial)


def failures(tester: Tester, cases: Sequence[Any]) -> list[Trial]:
    """Each confirmed. Nobody waits for a time-out here, so none is among them."""
    quick = list(Budget(2 * len(cases)).spend(tester.quick(cases)))
    failed = (each.case for each in quick if each.verdict.is_fault and each.verdict is not Verdict.TIMEOUT)
    return [trial for trial in map(tester.clean, failed) if trial.verdict.is_fault]


def judge_tests(tester: Tester, tests: Sequence[tuple[str, str]]) -> tuple[int, Trial]:
    """On given inputs and outputs: how many ran, and the first that failed or else the last."""
    for done, test in enumerate(tests, 1):
        given, right = test
        run = tester.program.run_clean(given, tester.seconds)
        verdict = run.failure or run.unless_doubted(compare(tester.problem, right.splitlines(), run.output))
        trial = Trial(test, run, verdict)
        if trial.verdict not in (Verdict.RIGHT, Verdict.LAYOUT):  # which only BOJ minds
            return done, trial
    return len(tests), replace(trial, verdict=Verdict.RIGHT)
