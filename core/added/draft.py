"""A problem while it is being written, and who may save which changes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.added.files import as_test
from core.added.problem import AddedProblem, Solution, Test
from core.text.language import Refusal

__all__: list[str] = []

LONGEST_SAMPLE = 4000  # characters that a form can hold


@dataclass(frozen=True)
class Draft:
    """Stored: a new field needs a default."""

    id: int
    problem: AddedProblem
    number: int = 0  # of the problem that it changes
    version: int = 0  # that it started from
    solutions: Sequence[Solution] = ()  # from a file
    submission_id: int = 0  # code that waits for it
    is_checked: bool = False


def sample_of(problem: AddedProblem) -> Test | None:
    """The test that the form shows."""
    first = problem.tests[0] if problem.tests else None
    return first if first and max(len(first.input), len(first.output)) <= LONGEST_SAMPLE else None


def typed_test(given: str, output: str) -> list[Test]:
    """None if both boxes are empty."""
    if bool(given.strip()) != bool(output.strip()):
        raise Refusal("problem.half_a_sample")
    return [as_test(given, output)] if given.strip() else []


def with_sample(problem: AddedProblem, given: str, output: str) -> AddedProblem:
    others = problem.tests[1:] if sample_of(problem) else problem.tests
    return replace(problem, tests=[*typed_test(given, output), *others])


def only_fills_in(old: AddedProblem, new: AddedProblem, is_describer: bool) -> bool:
    """What any member may do: give the first test, or the first description with its limits."""
    allowed = old if old.tests else replace(old, tests=new.tests)
    if is_describer or not old.makes_inputs:
        limits = {name: getattr(new, name) for name in ("description", "seconds", "megabytes", "answers")}
        allowed = replace(allowed, **limits)
    return replace(allowed, tests=list(allowed.tests)) == replace(new, tests=list(new.tests))
