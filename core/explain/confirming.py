"""Runs a changed source as it is, with no probes, so that what a member is shown has itself been tried."""

import math
from collections.abc import Sequence
from contextlib import closing

from core.explain.evidence import Evidence
from core.explain.remedy import Remedy, hunks_between
from core.sandbox.run import Verdict
from core.syntax.change import Change, applied
from core.syntax.outline import Outline

__all__: list[str] = []

SECONDS = 1.5  # of the program's CPU, after the counterexample
MOST_FAILURES = 20


def confirmed(evidence: Evidence, outline: Outline, changes: Sequence[Change]) -> Remedy | None:
    """None unless it mends the counterexample, and breaks no input that the program was seen to pass."""
    text, tester, failure = applied(outline, changes), evidence.tester, evidence.failure
    program = evidence.program.changed(text)
    if program is None:
        return None
    passing = {each.case for each in evidence.trials if each.verdict is Verdict.RIGHT}
    cases = list(dict.fromkeys([failure.case, *(each.case for each in evidence.studied), *evidence.cases]))
    tried = passed = 0
    left = math.inf if evidence.is_thorough else SECONDS
    with closing(program):
        for case in cases:
            allowed = tester.seconds_for(case)
            seconds = min(allowed, max(left, tester.hurry)) if tried else allowed
            run = program.run(tester.problem.write(case), seconds)
            verdict = tester.judged(case, run).verdict
            is_late = verdict is Verdict.TIMEOUT
            if verdict.is_unresolved or (is_late and seconds < allowed and case not in passing):
                break  # it had too little time to tell
            if verdict is not Verdict.RIGHT and (not tried or case in passing):
                return None
            left -= run.duration if tried else 0
            tried, passed = tried + 1, passed + (verdict is Verdict.RIGHT)
            if left <= 0 or is_late or tried - passed >= MOST_FAILURES:
                break
    is_every_case = evidence.has_every_case and tried == len(cases)
    return Remedy(hunks_between(outline.source, text), tried, passed, is_every_case) if tried else None
