"""A problem while it is being written, and who may save which changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.added.files import as_test
from core.added.problem import AddedProblem, Answers, Solution, Test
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
    """A form may trim what it was filled in with, which is no change."""
    shown = sample_of(problem)
    if shown and (shown.input.strip(), shown.output.strip()) == (given.strip(), output.strip()):
        return problem
    return with_tests(problem, [*typed_test(given, output), *problem.tests[bool(shown) :]])


def with_tests(problem: AddedProblem, tests: Sequence[Test]) -> AddedProblem:
    """First tests with long fractions make its answers decimal: no two programs print those alike."""
    has_fractions = any(
        re.search(r"(?<!\S)-?[0-9]+\.[0-9]{4,}(?!\S)", each.output[:10_000]) for each in tests
    )
    is_open = not problem.tests and not problem.makes_inputs and problem.answers == Answers.EXACT
    unique = list({each.input: each for each in tests}.values())
    return replace(
        problem, tests=unique, answers=Answers.DECIMAL if is_open and has_fractions else problem.answers
    )


def only_fills_in(old: AddedProblem, new: AddedProblem, is_describer: bool) -> bool:
    """What any member may do: give the first test, or the first description with its limits."""
    allowed = old if old.tests else replace(old, tests=new.tests)
    if is_describer or not old.makes_inputs:
        limits = {
            name: getattr(new, name)
            for name in ("description", "seconds", "megabytes", "answers", "tolerance")
        }
        allowed = replace(allowed, **limits)
    return replace(allowed, tests=list(allowed.tests)) == replace(new, tests=list(new.tests))
