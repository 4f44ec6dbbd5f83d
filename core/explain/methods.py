"""The methods, in the order in which their lines are ranked. Whatever no run backs is left out."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from core.explain import mistakes
from core.explain.clues import Clues
from core.explain.evidence import Evidence, observation
from core.explain.habits import habits
from core.explain.inputs import pattern
from core.explain.locating import locate
from core.explain.watching import parting
from core.judge.tester import Trial
from core.sandbox.errors import THREAD_DIED, read_crash
from core.sandbox.run import Verdict
from core.text.language import Message

__all__: list[str] = []

Method = Callable[[Evidence, Clues], Clues]


def is_explained(verdict: Verdict) -> bool:
    return verdict.is_fault or verdict is Verdict.DEBUG_OUTPUT


def first_clues(trial: Trial) -> Clues:
    """What the run itself said."""
    has_died = trial.verdict in (Verdict.CRASH, Verdict.MEMORY, Verdict.UNSUPPORTED)
    if not (has_died or (trial.verdict is Verdict.WRONG and THREAD_DIED.search(trial.run.errors))):
        return Clues()
    return Clues(*read_crash(trial.run.errors, trial.run.exit_code if trial.verdict is Verdict.CRASH else 0))


def start_building(evidence: Evidence, clues: Clues) -> Clues:
    _ = evidence.rig
    return clues


def known_mistakes(evidence: Evidence, clues: Clues) -> Clues:
    """Those that fit every run."""
    problem, failure = evidence.problem, evidence.failure
    seen = [observation(problem, trial) for trial in evidence.trials]
    names = mistakes.keys(mistakes.culprits(mistakes.suspects(problem), seen))
    if failure.verdict is Verdict.CRASH and failure.run.errors.strip():
        signs = {mistake.key: mistake.error for mistake in problem.mistakes}
        names = [name for name in names if re.search(signs[name], failure.run.errors)]
    return replace(clues, behaves_like=names, compared=len(seen))


def crash_site(evidence: Evidence, clues: Clues) -> Clues:
    """The line that the runtime names, or else the sanitizers."""
    verdict = evidence.failure.verdict
    if verdict in (Verdict.CRASH, Verdict.TIMEOUT, Verdict.MEMORY) and not clues.remarks:
        checked = read_crash(evidence.program.rerun_checked(evidence.text))
        if checked.line:
            errors = dict.fromkeys(filter(None, [clues.error, checked.error]))
            clues = replace(clues, error=" · ".join(errors), error_line=checked.line if errors else 0)
            key = "checked" if checked.error else "crash" if verdict is Verdict.CRASH else "stuck"
            return clues.with_lines(Message(f"clue.seen.{key}"), [checked.line])
    return clues.with_lines(Message("clue.seen.crash"), [clues.error_line])


METHODS: Sequence[Method] = (start_building, known_mistakes, habits, crash_site, pattern, parting, locate)
# For a group's problem, which has no known mistakes and no board, and may have no right answers either.
WITH_ANSWERS: Sequence[Method] = (start_building, habits, crash_site, pattern, locate)
WITHOUT_ANSWERS: Sequence[Method] = (crash_site, locate)


def explain(
    evidence: Evidence,
    failed: Callable[[Exception], None] = lambda error: None,
    methods: Sequence[Method] = METHODS,
) -> Iterator[Clues]:
    """The clues after each method. Only the last can be complete."""
    clues, complete = replace(first_clues(evidence.failure), complete=False), True
    for method in methods if is_explained(evidence.failure.verdict) else ():
        try:
            clues = method(evidence, clues)
        except Exception as error:  # the counterexample and the other methods stand without it
            failed(error)
            complete = False
        if evidence.source:
            clues = replace(
                clues, lines=[each for each in clues.lines if evidence.source.line(each.number).strip()]
            )
        clues = replace(clues, methods=clues.methods + 1)
        yield clues
    yield replace(clues, complete=complete)
