"""What BOJ allows a program."""

from typing import Any

from core.model.problem import Problem
from core.sandbox.languages import Language
from core.sandbox.run import MB, Limits

__all__ = ["allowance"]

UNKNOWN_MEMORY = 1024  # MB, for a command whose runtime may need any amount just to start


def allowed_seconds(limit: float, language: Language | None) -> float:
    """A command of unknown language gets the time of the slowest."""
    factor, extra = (language or Language.PYTHON).profile.time
    return factor * limit + extra


def allowed_megabytes(limit: int, language: Language | None) -> int:
    factor, extra = language.profile.memory if language else (2, 0)
    return max(factor * limit + extra, 0 if language else UNKNOWN_MEMORY)


def allowance(problem: Problem[Any], language: Language | None) -> Limits:
    output = 2 * sum(map(len, problem.output(problem.cases.largest()))) + MB
    return Limits(
        allowed_seconds(problem.time_limit, language),
        allowed_megabytes(problem.memory_limit, language),
        output,
    )
