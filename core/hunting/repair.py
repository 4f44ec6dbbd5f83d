"""Looks for one small edit that makes a Python program right, and for lines that only failing runs reach."""

import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from typing import Any

from core.debugging.catalogue import prints_much, probes
from core.debugging.compare import has_layout
from core.debugging.stress import Report, Trial
from core.hunting.edits import Edit, small_edits
from core.problem import Problem
from core.running.runnable import Python

__all__: list[str] = []

SCREENED = 30  # cases that an edit must get right before it counts as evidence
MOST_STEPS = 20_000
CHECKED = 3  # edits that are tried on every case


def _small(problem: Problem[Any], trials: Iterable[Trial]) -> list[Trial]:
    short = (each for each in trials if len(problem.write(each.case)) + len(each.run.output) < 400)
    return sorted(
        (each for each in short if not prints_much(problem, each.case)),
        key=lambda each: problem.cases.weight(each.case),
    )


def _numbers(value: object) -> list[int]:
    return [each for each in value if type(each) is int] if isinstance(value, list) else []


def only_when_failing(problem: Problem[Any], program: Python, trials: Sequence[Trial]) -> list[int]:
    """Lines that every failing run reaches, and no passing one."""
    small = _small(problem, trials)
    failing, passing = ([each for each in small if each.solved == side][:25] for side in (False, True))
    if not failing or len(passing) < 5:
        return []
    texts = [problem.write(each.case) for each in failing + passing]
    answer = program.ask("cover", 3 * program.slowness, texts=texts, steps=MOST_STEPS // 4).get("lines")
    reached = [set(_numbers(each)) for each in answer] if isinstance(answer, list) else []
    if len(reached) != len(texts):
        return []
    return sorted(set.intersection(*reached[: len(failing)]).difference(*reached[len(failing) :]))


def promising_edits(
    problem: Problem[Any], program: Python, report: Report, suspects: Sequence[int], seconds: float
) -> list[Edit]:
    """The edits that get a few dozen small cases right. Those on the suspected lines are tried first."""
    assert report.failure is not None
    small = _small(problem, report.trials)
    failing = [each.case for each in small if not each.solved]
    passing = [each.case for each in small if each.solved]
    spread = [cases[:: max(1, 2 * len(cases) // SCREENED)] for cases in (failing, passing)]
    others = (probe.case for probe in probes(problem)[:-1][::7])
    chosen = [*dict.fromkeys([report.failure.case, *problem.samples, *spread[0], *spread[1], *others])][
        : SCREENED + 5
    ]
    texts = [(problem.write(case), "\n".join(problem.output(case))) for case in chosen]
    if len(texts[0][0] + texts[0][1]) > 2000:
        return []
    # The first cases weed out the edits that loop, so they get few steps.
    cases = [
        (given, right, MOST_STEPS if index else MOST_STEPS // 4)
        for index, (given, right) in enumerate(texts)
        if len(given + right) < 2000
    ]
    edits = sorted(small_edits(program.text), key=lambda edit: edit.line not in suspects)
    answer = program.ask("screen", seconds + 2, edits=edits, cases=cases, seconds=seconds)
    return [edits[index] for index in _numbers(answer.get("passing")) if 0 <= index < len(edits)]


def checked_edit(
    problem: Problem[Any],
    program: Python,
    edits: Sequence[Edit],
    cases: Sequence[Any],
    timeout: float,
    pool: Executor,
) -> tuple[Edit | None, list[Edit]]:
    """The first edit that passes every case, and those that were seen to fail."""
    refuted: list[Edit] = []
    for edit in edits[:CHECKED]:
        source, failed = edit.applied(program.text), threading.Event()

        def attempt(case: Any, source: str = source, failed: threading.Event = failed) -> None:
            if not failed.is_set():
                run = program.run_source(source, problem.write(case), timeout)
                if run.failure or not has_layout(problem.output(case), run.output):
                    failed.set()

        list(pool.map(attempt, cases))
        if not failed.is_set():
            return edit, refuted
        refuted.append(edit)
    return None, refuted
