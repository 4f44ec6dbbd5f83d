"""Makes a failing case as simple as it will go."""

from collections.abc import Callable, Iterable

from core.problem import Case, Cases


def shrink(cases: Cases[Case], case: Case, first_failing: Callable[[Iterable[Case]], Case | None]) -> Case:
    """Take the first simpler case that still fails, until none does."""
    while True:
        weight = cases.weight(case)
        simpler = first_failing(each for each in cases.smaller(case) if cases.weight(each) < weight)
        if simpler is None:
            return case
        case = simpler
